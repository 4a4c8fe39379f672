"""The report that `caishen verify --json` prints and the API returns."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from events.review import Recording
from events.sanction import Offence, Sanction
from replays.views.group_types import Diagnosis


class Pattern(Struct, frozen=True, gc=False):
    name: str
    factor: int


class HandReport(Struct, gc=False):
    """`payments` is computed, `claimed` is what the table wrote, and `official` is what counts."""

    hand: int
    step: int
    dealer: int | None
    streak: int | None
    evidence: str
    outcome: str
    winner: int | None
    multiplier: int
    name: str | None
    name_zh: str | None
    patterns: list[Pattern]
    links: list[tuple[int, int]]
    payments: list[int]
    claimed: list[int] | None
    claimed_dealer: int | None
    claimed_streak: int | None
    official: list[int]
    unchecked: list[str]
    assumed: dict[str, int]
    voided: bool
    empty_seat: int | None


class FindingReport(Struct):
    """`place` is the line, row or `seq` in the submitted file; `settled_by` is a ruling's step.

    `why` says why the tiles do not win, or are not baotou, where that bears on the finding.
    """

    id: str
    code: str
    hand: int | None
    step: int
    index: int
    seat: int | None
    message: str
    rule: str
    place: int | None
    settled_by: int | None
    why: Diagnosis | None = None


class IncidentReport(Struct):
    """Its `points` count only once a referee gives the penalty."""

    step: int
    hand: int | None
    kind: str
    seat: int | None
    points: int | None
    note: str | None
    settled_by: int | None


class DisputeReport(Struct):
    step: int
    hand: int | None
    about_step: int | None
    about_index: int
    reason: str
    photo: str | None
    by: str | None
    at: datetime | None
    settled_by: int | None


class RulingReport(Struct):
    """`changes` says what it did when it was made: each edit, and each figure before and after."""

    step: int
    kind: str
    hand: int | None
    seat: int | None
    points: int | None
    summary: str
    changes: list[str]
    reason: str
    by: str | None
    at: datetime | None
    revoked_by: int | None


class SanctionReport(Struct):
    """A ruling against `name`, who played for `players[seat]`. `words` says its `parts`."""

    step: int
    seat: int
    name: str
    hand: int
    offence: Offence | None
    offence_name: str | None
    clause: str | None
    parts: Sanction
    words: str
    reason: str
    by: str | None
    at: datetime | None
    revoked_by: int | None


class SubstitutionReport(Struct):
    step: int
    seat: int
    name: str
    hand: int
    credited: bool


class EmptySeatReport(Struct):
    """Nobody plays for `players[seat]` from `hand` on, until a substitute does from `until`."""

    step: int
    seat: int
    hand: int
    until: int | None


class Report(Struct):
    """`totals` is computed and `official_totals` is what counts, both for each of `players`.

    `verdict` judges the record; `provisional` says whether anything still awaits a referee.
    """

    verdict: Literal["clean", "flagged"]
    provisional: bool
    rules: str
    house_rules: dict[str, Any]
    base: int
    title: str | None
    players: list[str]
    version: int
    ended: bool
    voided: bool
    confirmed: list[int]
    totals: list[int]
    official_totals: list[int]
    written_totals: list[int] | None
    adopted_totals_by: int | None
    hands: list[HandReport]
    findings: list[FindingReport]
    incidents: list[IncidentReport]
    disputes: list[DisputeReport]
    rulings: list[RulingReport]
    sanctions: list[SanctionReport]
    substitutions: list[SubstitutionReport]
    empty_seats: list[EmptySeatReport]
    unchecked: list[str]
    notes: list[str]
    photo_count: int = 0
    recording: Recording | None = None
    file: str | None = None
    proof: dict[str, Any] | None = None
