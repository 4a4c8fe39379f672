"""Standings, seating and hands as rows for a spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

from events.formats.spreadsheets import Cell, Sheet
from events.text import Language, Text
from replays.engine.hand_state import OVER
from replays.messages.terms import EMPTY_SEAT, EVIDENCE
from replays.messages.titles import CASUAL
from replays.tournament.standings import TeamStanding
from replays.tournament.tie_breaks import NAMES
from replays.views.report import hand_report
from replays.views.sheet_columns import columns_of, seat_names
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.tournaments.authorised import visit, visit_results
from service.application.tournaments.overview import round_view

Subject = Literal["standings", "teams", "seating", "hands", "reconciliation"]
Rows = Iterator[list[Cell | Text]]

_ROUND, _TABLE = Text("Round", "轮次"), Text("Table", "桌号")
_GAME = Text("Game", "场次")
_RANK, _TEAM, _NAME = Text("Rank", "名次"), Text("Team", "队伍"), Text("Name", "姓名")
_POINTS, _SCORE = Text("Ranking points", "名次分"), Text("Score", "得分")
_PROVISIONAL, _BYE = Text("provisional", "暂定"), Text("bye", "轮空")
_NOTE = Text("Note", "备注")
_TOTALS_ONLY = Text("totals only", "仅有总分")
_BEYOND_THE_HANDS = Text("the totals less the hands above", "总分减去以上各局")
_WINDS = [Text("East", "东"), Text("South", "南"), Text("West", "西"), Text("North", "北")]
_ADJUSTMENTS = {
    "match_penalty": Text("penalty in a match", "对局内罚分"),
    "penalty": Text("penalty", "赛事罚分"),
    "bye": _BYE,
}


def sheets(request: CommandContext, subject: Subject | None) -> list[Sheet]:
    """Without a subject, all of them."""
    found = visit(request) if subject == "seating" else visit_results(request)
    return [
        Sheet(title.say(request.language), said(rows(request, found), request.language))
        for name, (title, rows) in _SHEETS.items()
        if subject in (None, name)
    ]


def said(rows: Rows, language: Language) -> list[list[Cell]]:
    return [[c.say(language) if isinstance(c, Text) else c for c in row] for row in rows]


def _joined(*parts: Text) -> Text:
    return Text(" ".join(part.en for part in parts), "".join(part.zh for part in parts))


def _place_headings(found: Snapshot) -> tuple[Text, Text]:
    """A club night has no rounds: it has numbered games, each at a table in the room."""
    return (_GAME if found.tournament.is_night else _ROUND), _TABLE


def _standings(request: CommandContext, found: Snapshot) -> Rows:
    """A club night has a pair of columns for each player's first game, second game and so on."""
    is_night, most_games = found.tournament.is_night, (len(r.rounds) for r in found.standings.rows)
    rounds = range(1, (max(most_games, default=0) if is_night else found.standings.round) + 1)
    names = [Text(f"G{n}", f"第{n}场") if is_night else Text(f"R{n}", f"第{n}轮") for n in rounds]
    by_round = [_joined(name, what) for name in names for what in (_POINTS, _SCORE)]
    penalties = [_joined(Text("Penalty:", "扣"), what) for what in (_POINTS, _SCORE)]
    number, decided = Text("No.", "编号"), Text("Decided by", "排名依据")
    if is_night:  # the order in which people were ticked means nothing
        number = Text("Member no.", "会员号")
    yield [_RANK, number, _NAME, _TEAM, _POINTS, _SCORE, decided, _NOTE, *penalties, *by_round]
    for row in found.standings.rows:
        marks = {
            _PROVISIONAL: row.provisional,
            Text("filler", "陪打"): row.filler,
            Text("withdrawn", "退赛"): row.withdrawn,
        }
        note = " ".join(mark.say(request.language) for mark, applies in marks.items() if applies)
        lines = {line.round: (line.points, line.score) for line in row.rounds}
        own: Cell = row.number
        if is_night:
            own = found.tournament.entries[row.player].tag
            lines = {n: (line.points, line.score) for n, line in enumerate(row.rounds, 1)}
        yield [
            *(row.rank, own, row.name, row.team, row.points, row.score),
            *(row.decided_by and NAMES[row.decided_by], note),
            *(row.penalty_points, row.penalty_score),
            *(figure for n in rounds for figure in lines.get(n, (None, None))),
        ]


def _teams(_: CommandContext, found: Snapshot) -> Rows:
    return team_rows(found.standings.teams, found.tournament.labels)


def team_rows(teams: Iterable[TeamStanding], labels: Mapping[str, str]) -> Rows:
    yield [_RANK, _TEAM, _POINTS, _SCORE, _NOTE, Text("Players who count", "计分队员")]
    for row in teams:
        names = (labels[player] for player in row.players)
        yield [
            row.rank,
            row.team,
            row.points,
            row.score,
            _PROVISIONAL if row.provisional else None,
            *names,
        ]


def _seating(request: CommandContext, found: Snapshot) -> Rows:
    labels = found.tournament.labels
    yield [*_place_headings(found), *_WINDS]
    for number in sorted(found.tournament.rounds):
        view = round_view(found, request.caller, number)
        for table in view.tables:
            if view.night and table.status == "void":
                continue
            names = dict(zip(table.seats, map(labels.get, table.players), strict=False))
            place = (table.table, table.room_table) if view.night else (number, table.table)
            yield [*place, *(names.get(seat, EMPTY_SEAT) for seat in range(4))]
        if view.byes:
            yield [number, _BYE, *(labels[player] for player in view.byes)]


def _hands(request: CommandContext, found: Snapshot) -> Rows:
    """Finished hands only, with the figures that count. Casual games come last.

    Where a table's totals count and its hands do not make them up, one more row holds the rest.
    """
    yield [
        *_place_headings(found),
        *(Text("Hand", "局"), Text("Dealer", "庄家"), Text("Streak", "连庄")),
        *(Text("Winner", "胡家"), Text("Pattern", "牌型"), Text("Multiplier", "倍数")),
        *_WINDS,
        *(_joined(wind, _SCORE) for wind in _WINDS),
        *(Text("Evidence", "记录级别"), _NOTE, Text("Match", "对局编号")),
    ]
    places: dict[str, tuple[int | Text, int | None]] = {
        match: (each.number, table) for match, (each, table) in found.tournament.tables.items()
    }
    if night := found.tournament.night:
        places = {match: (n, each.table) for n, (match, each) in enumerate(night.starts.items(), 1)}
    places |= dict.fromkeys(found.tournament.casual, (CASUAL, None))
    for match, (number, table) in places.items():
        audit = request.installation.load(LoadedMatch, match).audit
        flagged = {finding.hand for finding in audit.open_findings}
        for played in audit.hands:
            if played is audit.fold.in_play():
                continue
            hand = hand_report(audit, played, request.language)
            seated = enumerate(seat_names(audit, played.number, found.tournament))
            names = [EMPTY_SEAT if seat == played.empty else name for seat, name in seated]
            note = _PROVISIONAL if hand.hand in flagged else None
            if hand.voided or audit.decisions.voided_by:
                note = Text("voided", "作废")
            elif played.phase != OVER:
                note = Text("unfinished", "未打完")
            dealer, winner = (None if s is None else names[s] for s in (hand.dealer, hand.winner))
            pattern = Text("exhausted", "流局") if hand.outcome == "exhausted" else hand.name
            yield [
                *(number, table, hand.hand, dealer, hand.streak),
                *(winner, pattern, hand.multiplier or None, *names, *hand.official),
                *(EVIDENCE[hand.evidence], note, match),
            ]
        rest = [total - part for total, part in zip(audit.scores, audit.sum_of_hands, strict=True)]
        if any(rest) or (not audit.hands and audit.ended):
            what = _BEYOND_THE_HANDS if any(audit.sum_of_hands) else _TOTALS_ONLY
            players = (column.name or EMPTY_SEAT for column in columns_of(audit, found.tournament))
            yield [number, table, *[None] * 6, *players, *rest, what, None, match]


def _reconciliation(_: CommandContext, found: Snapshot) -> Rows:
    balance, labels = found.standings.reconciliation, found.tournament.labels
    is_night = found.tournament.is_night
    yield [Text("Item", "项目"), _place_headings(found)[0], _NAME, _SCORE, _POINTS, _NOTE]
    for each in balance.adjustments:
        name, number = labels[each.player], None if is_night else each.round
        yield [_ADJUSTMENTS[each.kind], number, name, each.score, each.points, each.reason]
    for table in balance.imbalances:
        what = Text(
            f"table {table.table} does not sum to zero", f"第 {table.table} 桌得分之和不为零"
        )
        if is_night:
            what = Text("the game does not sum to zero", "该场得分之和不为零")
        yield [what, table.table if is_night else table.round, None, table.score]
    yield [Text("Sum of all scores", "全部得分之和"), None, None, balance.total]
    yield [
        Text("Not explained by penalties or byes", "罚分和轮空之外的差额"),
        None,
        None,
        balance.unexplained,
    ]


_SHEETS: dict[Subject, tuple[Text, Callable[[CommandContext, Snapshot], Rows]]] = {
    "standings": (Text("Standings", "个人排名"), _standings),
    "teams": (Text("Teams", "团体排名"), _teams),
    "seating": (Text("Seating", "座位表"), _seating),
    "hands": (Text("Hands", "逐局记录"), _hands),
    "reconciliation": (Text("Reconciliation", "对账"), _reconciliation),
}
