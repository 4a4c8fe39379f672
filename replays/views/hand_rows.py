"""A match as tidy rows: one for each player in each finished hand."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from events.text import Language
from replays.match.lineup import Person
from replays.match.secrecy import Viewer, view
from replays.match.state import MatchState
from replays.season.results import Result
from replays.tournament.state import Tournament
from replays.views.report import hand_report

Identify = Callable[[Person], Person]


class HandRow(Struct, kw_only=True, gc=False):
    """A match's `score`s add up, by `credited_id`, to its official totals.

    For that, a row of the `kind` "totals" holds what the totals have besides the hands, and one
    of the kind "penalty" a player's penalties. Neither has a hand.
    """

    date: datetime.date | None
    event_id: str | None = None
    event: str | None = None
    round: int | None = None
    table: int | None = None
    match_id: str | None = None
    kind: Literal["hand", "totals", "penalty"] = "hand"
    hand: int | None = None
    seat: int | None = None
    member_id: str | None = None
    name: str = ""
    credited_id: str | None = None
    score: int = 0
    dealer: bool | None = None
    streak: int | None = None
    outcome: str | None = None
    won: bool | None = None
    pattern: str | None = None
    multiplier: int | None = None
    evidence: str | None = None
    rules: str | None = None
    base: int | None = None
    void: bool = False
    provisional: bool = False


def heading(match: str | None, day: datetime.date | None, event: Tournament | None) -> HandRow:
    """What all of a match's rows share. A casual game has no round and no table."""
    row = HandRow(date=day, match_id=match)
    if event is not None:
        row.event_id, row.event = event.id, event.setup.name
        if place := event.tables.get(match or ""):
            row.round, row.table = place[0].number, place[1]
    return row


def as_entered_in(event: Tournament | None) -> Identify:
    """A match keeps the name that it started with, which the roster may since have corrected."""
    labels = event.labels if event else {}
    return lambda person: Person(labels.get(person.id or "", person.name), person.id)


def ledger_row(result: Result, events: Mapping[str, str], identify: Identify) -> HandRow:
    name, member = identify(Person("", result.player_id))
    return HandRow(
        date=result.date,
        event_id=result.event_id,
        event=events.get(result.event_id or ""),
        match_id=result.result_id,
        kind="totals",
        member_id=member,
        name=name,
        credited_id=member,
        score=result.score,
    )


def hand_rows(
    whole: MatchState, shared: HandRow, identify: Identify, language: Language
) -> Iterator[HandRow]:
    """Nothing of a hand in play is in them. A match is provisional until it has ended."""
    audit = view(whole, Viewer(public=True))
    shared = replace(shared, rules=audit.rules.preset, base=audit.base)
    shared.void = audit.decisions.voided_by is not None
    shared.provisional = not shared.void and (audit.provisional or not audit.ended)
    credited = [identify(person) for person in audit.lineup.credited]

    def row_of(player: int, person: Person, score: int) -> HandRow:
        own = credited[player].id
        return replace(shared, member_id=person.id, name=person.name, credited_id=own, score=score)

    for table in audit.hands:
        hand = hand_report(audit, table, language)
        for seat, player in enumerate(audit.decisions.seated(hand.hand)):
            if seat == hand.empty_seat and not hand.official[seat]:
                continue
            person = identify(audit.lineup.playing(player, hand.hand))
            yield replace(
                row_of(player, person, hand.official[seat]),
                hand=hand.hand,
                seat=seat,
                dealer=None if hand.dealer is None else seat == hand.dealer,
                streak=hand.streak,
                outcome=hand.outcome,
                won=None if hand.outcome == "win" and hand.winner is None else seat == hand.winner,
                pattern=hand.name,
                multiplier=hand.multiplier or None,
                evidence=hand.evidence,
                void=shared.void or hand.voided,
            )
    has_totals = audit.scores != audit.sum_of_hands or (audit.ended and not audit.hands)
    for player, person in enumerate(credited):
        rest = audit.scores[player] - audit.sum_of_hands[player]
        if has_totals and (person.name or rest):
            yield replace(row_of(player, person, rest), kind="totals")
        if penalty := audit.official_totals[player] - audit.scores[player]:
            yield replace(row_of(player, person, penalty), kind="penalty")
