"""Every sanction of a tournament in one list: its matches', and its own penalties and forfeits."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from msgspec import Struct

from events.sanction import Offence, Sanction
from events.text import Language, Text
from events.tournament import Forfeited, Penalised
from replays.match.conduct import sanctions_given
from replays.match.state import MatchState
from replays.messages.titles import game_name, place_name
from replays.messages.tournament_log import losses
from replays.tournament.state import Tournament
from replays.views.report import sanction_report


class LogRow(Struct, kw_only=True):
    """`step` is in `match`, or without one in the tournament. `words` says the sanction.

    `round` is 0 for what belongs to none.
    """

    player: str | None
    name: str
    round: int
    table: int | None = None
    hand: int | None = None
    where: str
    match: str | None = None
    step: int
    offence: Offence | None = None
    offence_name: str | None = None
    clause: str | None = None
    parts: Sanction | None = None
    words: str
    reason: str
    by: str | None
    at: datetime | None
    revoked: bool


class PenaltyLog(Struct):
    """By round, and then in the order given. What was revoked stays, marked so."""

    name: str
    carry_warnings: bool
    rows: list[LogRow]


def penalty_log(
    tournament: Tournament, audits: Mapping[str, MatchState], language: Language
) -> PenaltyLog:
    """`audits` are the tournament's matches that have any ruling."""
    rows = [*_own_rows(tournament, language)]
    for match, audit in audits.items():
        rows += _table_rows(tournament, match, audit, language)
    rows.sort(key=lambda row: (row.round, row.at.timestamp() if row.at else 0))
    return PenaltyLog(tournament.setup.name, tournament.setup.carry_warnings, rows)


def _table_rows(
    tournament: Tournament, match: str, audit: MatchState, language: Language
) -> Iterator[LogRow]:
    each, table = tournament.tables.get(match, (None, None))
    if tournament.night is not None and table is not None:
        place = game_name(table, tournament.night.starts[match].table)
    elif each is not None and table is not None:
        place = place_name(each.number, table)
    elif match in tournament.casual:
        place = Text("Casual game", "友谊局")
    else:
        place = Text("A round that was taken back", "已撤销的轮次")
    for given in sanctions_given(audit):
        told = sanction_report(given, language)
        where = Text(f"{place.en}, hand {told.hand}", f"{place.zh}第 {told.hand} 局")
        yield LogRow(
            player=given.person.id,
            name=tournament.labels.get(given.person.id or "", told.name),
            round=each.number if each else 0,
            table=table,
            hand=told.hand,
            where=where.say(language),
            match=match,
            step=told.step,
            offence=told.offence,
            offence_name=told.offence_name,
            clause=told.clause,
            parts=told.parts,
            words=told.words,
            reason=told.reason,
            by=told.by,
            at=told.at,
            revoked=told.revoked_by is not None,
        )


def _own_rows(tournament: Tournament, language: Language) -> Iterator[LogRow]:
    for step, event in enumerate(tournament.events, 1):
        if not isinstance(event, Penalised | Forfeited):
            continue
        words, where = Text("forfeit", "弃权"), Text("Before round 1", "第 1 轮之前")
        if isinstance(event, Penalised):
            lost = losses(event.score, event.points)
            words = Text(f"loses {lost.en}", f"扣除{lost.zh}")
        if tournament.is_night:
            where = Text("Club night", "活动夜")
        elif event.round:
            where = Text(f"Round {event.round}", f"第 {event.round} 轮")
        yield LogRow(
            player=event.player,
            name=tournament.labels[event.player],
            round=event.round,
            where=where.say(language),
            step=step,
            words=words.say(language),
            reason=event.reason,
            by=event.by,
            at=event.at,
            revoked=step not in tournament.penalties and step not in tournament.forfeits,
        )
