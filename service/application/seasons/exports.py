"""A season's tables as rows for a spreadsheet."""

from typing import Literal

from events.formats.spreadsheets import Sheet
from events.text import Text
from replays.season.tie_breaks import NAMES
from service.application.context import CommandContext
from service.application.seasons import overview, tables
from service.application.seasons.tables import SeasonStandings
from service.application.tournaments.exports import Rows, said, team_rows

Subject = Literal["standings", "teams", "events"]

KINDS = {
    "tournament": Text("Tournament", "赛事"),
    "night": Text("Club night", "活动夜"),
    "ledger": Text("Old ledger", "旧账"),
    "casual": Text("Casual games", "友谊局"),
}
_TITLES: dict[Subject, Text] = {
    "standings": Text("Standings", "个人排名"),
    "teams": Text("Teams", "团体排名"),
    "events": Text("Events", "活动"),
}
_MATCHES, _NOTE = Text("Matches", "场数"), Text("Note", "备注")
_PROVISIONAL = Text("provisional", "暂定")


def sheets(request: CommandContext, subject: Subject | None, as_public: bool) -> list[Sheet]:
    """Without a subject, all of them."""
    table = tables.standings(request, as_public)
    rows = {
        "standings": _standings(request, table),
        "teams": team_rows(table.teams, {row.player: row.name for row in table.rows}),
        "events": _events(request, table),
    }
    return [
        Sheet(title.say(request.language), said(rows[name], request.language))
        for name, title in _TITLES.items()
        if subject in (None, name)
    ]


def _standings(request: CommandContext, table: SeasonStandings) -> Rows:
    yield [
        *(Text("Rank", "名次"), Text("Name", "姓名"), Text("Team", "队伍"), _MATCHES),
        *(Text("Matches that count", "计分场数"), Text("Ranking points", "名次分")),
        *(Text("Of which for attendance", "其中出勤分"), Text("Score", "得分")),
        *(Text("Average score", "场均得分"), Text("Average ranking points", "场均名次分")),
        *(Text("Average place", "平均名次"), Text("Firsts", "第一名次数")),
        *(Text("Rating", "等级分"), Text("Decided by", "排名依据"), _NOTE),
    ]
    for row in table.rows:
        marks = {
            _PROVISIONAL: row.provisional,
            Text("rank provisional", "名次暂定"): table.provisional and not row.provisional,
            Text("too few matches", "场数不足"): row.rank is None,
            Text("rating provisional", "等级分暂定"): row.rating_provisional,
        }
        note = "; ".join(mark.say(request.language) for mark, applies in marks.items() if applies)
        averages = row.average, row.average_points, row.average_place
        yield [
            *(row.rank, row.name, row.team, row.matches, row.counted, row.points),
            *(row.attendance_points, row.score),
            *(None if figure is None else round(figure, 3) for figure in averages),
            *(row.places[0], row.rating, row.decided_by and NAMES[row.decided_by], note),
        ]


def _events(request: CommandContext, table: SeasonStandings) -> Rows:
    day, name, kind = Text("Date", "日期"), Text("Event", "活动"), Text("Kind", "类别")
    yield [day, name, kind, _MATCHES, Text("Weight", "权重"), _NOTE]
    for each in overview.overview(request).events:
        if table.includes_hidden or not each.hidden:
            note = _PROVISIONAL if each.provisional else None
            yield [str(each.date), each.name, KINDS[each.kind], each.matches, each.weight, note]
