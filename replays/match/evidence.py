"""Compares a match with a second record of it, hand by hand."""

from msgspec.structs import replace

from events.play import Hand
from events.review import Evidence
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.engine.vacancies import Vacancy
from replays.match.decisions import Decisions
from replays.match.reseating import in_our_seats
from replays.match.swaps import Swaps

_SUMMARIES = ("result", "score")


def differences(fold: Fold, step: int, evidence: Evidence, decisions: Decisions) -> list[Finding]:
    findings: list[Finding] = []
    second = _fold_second(fold, evidence, decisions.swaps)
    for number, theirs in enumerate(second.hands, evidence.first_hand):
        ours = fold.hands[number - 1] if number <= len(fold.hands) else None
        # Comparing a hand in play would tell its players something of it.
        if ours is not None and ours is fold.in_play():
            continue
        if ours is None:
            finding: Finding | None = _differs("missing", theirs)
        else:
            finding = _difference(ours, theirs, decisions.official(ours))
        if finding is not None:
            finding.hand = finding.earlier = number
            finding.address = step
            findings.append(finding)
    return findings


def _fold_second(fold: Fold, evidence: Evidence, swaps: Swaps) -> Fold:
    events = [event for _, _, event in in_our_seats(evidence, swaps)]
    # A record that starts midway cannot know the streak that led up to it.
    if events and isinstance(events[0], Hand) and evidence.first_hand <= len(fold.hands):
        stakes = fold.hands[evidence.first_hand - 1].stakes[0]
        if events[0].dealer in (None, stakes.dealer):
            events[0] = replace(events[0], dealer=stakes.dealer, streak=stakes.streak)
    skipped = evidence.first_hand - 1
    # It cannot show when a player left during a hand, so all that hand's moves are taken.
    vacancies = tuple(
        Vacancy(each.seat, each.first_hand - skipped, each.until - skipped, len(events) + 1)
        for each in fold.vacancies
    )
    return Fold(fold.rules, fold.base, vacancies).run(enumerate(events, 1))


def _differs(case: str, theirs: HandState) -> Finding:
    return Finding("evidence_differs", case=case, figures=theirs.payments)


def _difference(ours: HandState, theirs: HandState, official: list[int]) -> Finding | None:
    """A second record may agree with what the table wrote, or with what a ruling made of it."""
    if ours.dealer() not in [stakes.dealer for stakes in theirs.stakes] and len(ours.stakes) == 1:
        return _differs("dealer", theirs)
    if _is_the_dead_hands_win(ours, theirs):
        return None
    if (ours.outcome, ours.winner) != (theirs.outcome, theirs.winner):
        return _differs("winner", theirs)
    if theirs.is_priced and ours.payments != theirs.payments:
        return _differs("payments", theirs)
    if (
        ours.score
        and theirs.score
        and theirs.score.payments not in (ours.score.payments, tuple(official))
    ):
        return Finding("evidence_differs", case="score", figures=list(theirs.score.payments))
    if ours.evidence not in _SUMMARIES and theirs.evidence not in _SUMMARIES:
        if _public_play(ours) != _public_play(theirs):
            return _differs("moves", theirs)
        if _contradict(ours, theirs):
            return _differs("tiles", theirs)
    if {f.code for f in theirs.findings} - {f.code for f in ours.findings}:
        return _differs("foul", theirs)
    return None


def _is_the_dead_hands_win(ours: HandState, theirs: HandState) -> bool:
    """Whether both records end on one win, which a ruling has taken away."""
    refused = [(finding.code, finding.case, finding.seat) for finding in ours.findings]
    return ours.outcome == "unfinished" and ("false_win", "dead", theirs.winner) in refused


def _public_play(table: HandState) -> list[object]:
    discards = [(discard.seat, discard.kind, discard.claimer) for discard in table.river]
    return [discards, [[meld.kind for meld in player.melds] for player in table.players]]


def _contradict(ours: HandState, theirs: HandState) -> bool:
    """Whether some seat ends the hand with more different tiles than one hand can hold."""
    return any(
        sum(map(max, one.counts, other.counts)) > sum(one.counts) + one.unseen
        for one, other in zip(ours.players, theirs.players, strict=True)
    )
