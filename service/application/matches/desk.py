"""The referee's desk: what is open across matches, and the whole file on one of them."""

from contextlib import suppress
from itertools import islice

from msgspec import Struct

from events.play import Hand
from events.proof.signing import Receipt
from events.review import Evidence
from events.text import Language
from replays.messages.titles import title_in
from replays.rules.options import PRESETS
from replays.views.pattern_menu import PatternChoice, pattern_menu
from replays.views.report import report
from replays.views.report_types import Report
from replays.views.sanction_menu import usual_hand
from service.application.installation import Installation
from service.application.matches import consequences, listing
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.matters import Matter, count_open, open_matters
from service.application.repository import DamagedRecordError
from service.auth import policy
from service.auth.principals import Caller
from service.db.paging import Paging

# An uploaded archive can hold thousands of flagged matches, and the desk is read every few seconds.
MATCHES_A_PAGE = 100
MATTERS_A_MATCH = 20
MATTERS_A_FILE = 200


class Waiting(Struct):
    match: str
    title: str | None
    players: tuple[str, ...]
    matter: Matter


class Docket(Struct):
    """Oldest first. `next` is the cursor for matches older than these."""

    waiting: list[Waiting]
    next: str | None


class SecondRecord(Struct):
    step: int
    file: str | None
    hands: list[int]
    closed_by: int | None


class CaseFile(Struct):
    """For each seat in hand n: `seating[n]` is which of the `players`, `names[n]` who played.

    `matters` has the first 200 that are open, and `more_matters` counts the rest. `scores` are the
    totals before penalties, and `sum_of_hands` is what the hands alone give. `consequences` says,
    by a ruling's step, who moved in the standings and who would have been seated otherwise.
    `usual_hand` is the one that a sanction falls in by default. `is_stopped` if the service deals
    and an empty seat keeps it from going on.
    """

    report: Report
    matters: list[Matter]
    more_matters: int
    sum_of_hands: list[int]
    scores: list[int]
    consequences: dict[int, list[str]]
    second_records: list[SecondRecord]
    seating: list[list[int]]
    names: list[list[str]]
    patterns: list[PatternChoice]
    has_liability: bool
    usual_hand: int
    is_stopped: bool
    presets: list[str]
    receipt: Receipt


def docket(
    installation: Installation, caller: Caller, cursor: str | None, language: Language
) -> Docket:
    wanted, paging = listing.Filters(provisional=True), Paging(MATCHES_A_PAGE, cursor)
    with installation.database.read() as session:
        found = listing.stored_matches(session, caller, wanted, paging)
    waiting: list[Waiting] = []
    for entry in found.items:
        with suppress(DamagedRecordError):  # it takes no ruling, and must not hide the others
            matters = open_matters(open_match(installation, caller, entry.id), language)
            waiting += (
                Waiting(entry.id, title_in(entry.title, language), entry.players, matter)
                for matter in islice(matters, MATTERS_A_MATCH)
            )
    return Docket(sorted(waiting, key=lambda each: each.matter.at), found.next)


def case_file(installation: Installation, opened: AuthorisedMatch, language: Language) -> CaseFile:
    opened.require(policy.referees_match)
    audit = opened.seen
    return CaseFile(
        report=report(audit, language),
        matters=list(islice(open_matters(opened, language), MATTERS_A_FILE)),
        more_matters=max(0, count_open(audit) - MATTERS_A_FILE),
        sum_of_hands=audit.sum_of_hands,
        scores=audit.scores,
        consequences=consequences.of_rulings(installation, opened.entry, language, opened.caller),
        second_records=[
            SecondRecord(step, event.file, _hands_in(event), audit.decisions.closed_by.get(step))
            for step, event in audit.fold.reviews
            if isinstance(event, Evidence)
        ],
        seating=audit.seating,
        names=[audit.names(hand) for hand in range(len(audit.hands) + 1)],
        patterns=pattern_menu(audit.rules, language),
        has_liability=bool(audit.rules.liability_claims),
        usual_hand=usual_hand(audit),
        is_stopped=opened.entry.is_dealt_here and not audit.ended and audit.fold.lacks_a_player(),
        presets=list(PRESETS),
        receipt=installation.key.receipt(opened.loaded.head),
    )


def _hands_in(evidence: Evidence) -> list[int]:
    count = sum(isinstance(event, Hand) for event in evidence.events)
    return list(range(evidence.first_hand, evidence.first_hand + count))
