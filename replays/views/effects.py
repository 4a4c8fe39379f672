"""What a ruling or an entry would change, hand by hand."""

from datetime import datetime
from itertools import zip_longest

from msgspec import Struct

from replays.match.later_hands import LaterChoice
from replays.views.report_types import FindingReport, HandReport, Report


class HandChange(Struct):
    hand: int
    before: HandReport | None
    after: HandReport | None


class Effect(Struct):
    """`hands` lists only those that change. `raised` and `cleared` are open findings."""

    hands: list[HandChange]
    official_totals_before: list[int]
    official_totals: list[int]
    totals: list[int]
    raised: list[FindingReport]
    cleared: list[FindingReport]
    provisional: bool


class Repeated(Struct):
    """A sanction or a tournament's penalty that the player already has."""

    words: str
    by: str | None
    at: datetime | None


class RulingEffect(Effect):
    """`changes` is what the history would say. `later_hands` can be kept or priced anew.

    `repeats` lists what the player already has for what may be the same offence.
    """

    changes: list[str]
    later_hands: list[LaterChoice]
    repeats: list[Repeated]


def effect(before: Report, after: Report) -> Effect:
    was_open, is_open = (
        {finding.id: finding for finding in report.findings if finding.settled_by is None}
        for report in (before, after)
    )
    pairs = enumerate(zip_longest(before.hands, after.hands), 1)
    return Effect(
        hands=[HandChange(number, old, new) for number, (old, new) in pairs if old != new],
        official_totals_before=before.official_totals,
        official_totals=after.official_totals,
        totals=after.totals,
        raised=[finding for name, finding in is_open.items() if name not in was_open],
        cleared=[finding for name, finding in was_open.items() if name not in is_open],
        provisional=after.provisional,
    )
