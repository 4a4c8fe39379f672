"""What awaits a referee in one match: its open disputes, incidents and flags."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from events.review import Dispute, RulingKind
from events.sanction import Offence
from events.text import Language
from replays.engine.addresses import index_of, step_of
from replays.engine.findings import Finding
from replays.match.calls import names_at_call
from replays.match.offences import offence_of_call, offence_of_finding, offending_seat
from replays.match.state import MatchState
from replays.match.table_figure import has_own_price
from replays.messages.offences import NAMES
from replays.messages.steps import what_happened
from replays.views.report import dispute_report, finding_report
from service.application.matches.authorised import AuthorisedMatch

_FOR_TOTALS: list[RulingKind] = ["adopt_totals", "let_stand"]
_LACKS_A_DEALER = ("dealer", "any_dealer")
_FOR_FINDINGS: dict[str, list[RulingKind]] = {
    "evidence_differs": ["adopt_evidence", "let_stand"],
    "extra_hand": ["void_hand", "let_stand"],
    "late_entry": ["adopt_table", "void_hand"],
    "unpriced_win": ["amend", "adopt_stated"],
    "wrong_dealer": ["amend", "let_stand"],
    "invalid_ruling": ["let_stand"],
}


class Matter(Struct):
    """`step` and `index` are where to look. `id` is what a ruling names under the key `kind`.

    `usual` lists the rulings that most often answer it, and `evidence` is a second record's step.
    `offence` is the one that it points to, for a `sanction` of the player in `seat`.
    """

    kind: Literal["dispute", "incident", "finding"]
    id: int | str
    at: str
    hand: int | None
    step: int | None
    index: int
    words: str
    usual: list[RulingKind]
    detail: str | None = None
    seat: int | None = None
    points: int | None = None
    has_photo: bool = False
    evidence: int | None = None
    offence: Offence | None = None
    offence_name: str | None = None


def open_matters(opened: AuthorisedMatch, language: Language) -> Iterator[Matter]:
    """People's first, then the engine's. A voided match has none."""
    if opened.seen.provisional:
        yield from _disputes(opened)
        yield from _incidents(opened, language)
        yield from (_flag(opened, finding, language) for finding in opened.seen.open_findings)


def count_open(audit: MatchState) -> int:
    if not audit.provisional:
        return 0
    return len(audit.open_disputes) + len(audit.open_incidents) + len(audit.open_findings)


def _for_figures(audit: MatchState, hand: int | None) -> list[RulingKind]:
    if hand is None:
        return _FOR_TOTALS
    return ["adopt_computed" if has_own_price(audit.hands[hand - 1]) else "amend", "adopt_table"]


def _time(opened: AuthorisedMatch, address: int) -> str:
    return opened.loaded.row_of_step[step_of(address) - 1].time


def _disputes(opened: AuthorisedMatch) -> Iterator[Matter]:
    audit = opened.seen
    still_open = set(audit.open_disputes)
    misscored = {f.hand for f in audit.open_findings if f.code == "score_mismatch" and f.hand}
    for step, event in audit.fold.reviews:
        if step in still_open and isinstance(event, Dispute):
            told = dispute_report(audit, step, event)
            usual: list[RulingKind] = ["amend", "let_stand"] if told.hand else _FOR_TOTALS
            yield Matter(
                "dispute",
                step,
                _time(opened, step),
                told.hand,
                told.about_step,
                told.about_index,
                told.reason,
                _for_figures(audit, told.hand) if told.hand in misscored else usual,
                detail=told.by,
                has_photo=told.photo is not None,
            )


def _incidents(opened: AuthorisedMatch, language: Language) -> Iterator[Matter]:
    audit = opened.seen
    still_open = set(audit.open_incidents)
    for address, hand, incident in audit.fold.incidents:
        if address in still_open:
            offence = offence_of_call(incident)
            yield Matter(
                "incident",
                address,
                _time(opened, address),
                hand or None,
                step_of(address),
                index_of(address),
                what_happened(names_at_call(audit, address, hand), incident).say(language),
                ["sanction", "penalty", "let_stand"],
                detail=incident.note,
                seat=incident.seat,
                points=incident.points,
                offence=offence,
                offence_name=offence and NAMES[offence].say(language),
            )


def _flag(opened: AuthorisedMatch, finding: Finding, language: Language) -> Matter:
    told = finding_report(opened.seen, finding, language)
    usual = _FOR_FINDINGS.get(told.code, ["amend", "penalty", "let_stand"])
    if offence := offence_of_finding(opened.seen, finding):
        # An impossible move is more often a slip of the recorder's than a refused win is.
        usual = ["sanction", "amend"] if offence == "false_win" else ["amend", "sanction"]
        usual.append("let_stand")
    if told.code == "score_mismatch":
        usual = _for_figures(opened.seen, told.hand)
    address = finding.address
    if told.hand and finding.code != "evidence_differs" and finding.case in _LACKS_A_DEALER:
        address = opened.seen.hands[told.hand - 1].start
    return Matter(
        "finding",
        told.id,
        _time(opened, finding.address),
        told.hand,
        step_of(address),
        index_of(address),
        told.message,
        usual,
        detail=told.rule,
        seat=offending_seat(finding) if offence else told.seat,
        evidence=told.step if told.code == "evidence_differs" else None,
        offence=offence,
        offence_name=offence and NAMES[offence].say(language),
    )
