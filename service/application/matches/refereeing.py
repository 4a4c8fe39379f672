"""Rulings and their previews."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from events.review import Ruling
from events.text import Text
from replays.engine.addresses import address_of, index_of, step_of
from replays.engine.hand_state import HandState
from replays.match.changes import figure_changes
from replays.match.later_hands import LaterHands
from replays.match.sanctions import may_precede_its_hand
from replays.match.secrecy import REFEREE, secret_from, with_entries
from replays.match.state import MatchState
from replays.match.tables_of_three import last_hand_to_empty, seats_nobody
from replays.messages.findings import happening
from replays.views.effects import RulingEffect, effect
from replays.views.repeats import repeated
from replays.views.report import report
from replays.views.sanction_menu import OutsideClauseError, usual_hand, with_its_parts
from service.application.context import CommandContext
from service.application.matches.appending import Appended, Change, append, require_known_version
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.recording import attributed
from service.application.matches.sanctioning import earlier_matches
from service.application.matches.subjects import hand_of_subject, refusal, require_open_subjects
from service.auth import policy
from service.errors import ConflictError, InvalidError

_ON_ONE_HAND = (
    "adopt_computed",
    "adopt_table",
    "adopt_stated",
    "dead_hand",
    "void_hand",
    "let_stand",
    "sanction",
    "warning",
)


class Choices(NamedTuple):
    """The later hands that keep their figures, and those that are priced anew."""

    keep: Collection[int] = ()
    reprice: Collection[int] = ()


NO_CHOICES = Choices()


def rule(
    request: CommandContext,
    asked: Ruling,
    expected_version: int | None = None,
    chosen: Choices = NO_CHOICES,
) -> Appended:
    """With `expected_version`, only if nothing at all was added since the preview."""

    def decide(opened: AuthorisedMatch) -> Change:
        version = opened.loaded.version
        # Being told of the first ruling helps more than being told that something changed.
        require_open_subjects(opened.loaded.audit, asked, request.language)
        require_known_version(opened.loaded, expected_version or 0)
        if expected_version not in (None, version):
            text = Text(
                "The match has changed. Preview the ruling again.", "本场记录已有变动，请重新预览。"
            )
            raise ConflictError("version_conflict", text, version=version)
        return Change([_completed(opened, asked, chosen)])

    return append(request, ["ruling", asked, expected_version, chosen], decide)


def preview(request: CommandContext, asked: Ruling, chosen: Choices) -> RulingEffect:
    opened = open_match(request.installation, request.caller, request.stream)
    opened.require(policy.referees_match)
    audit, language = opened.loaded.audit, request.language
    require_open_subjects(audit, asked, language)
    ruling = _completed(opened, asked, chosen)
    ruled = with_entries(audit, REFEREE, [ruling])
    after, round_number = report(ruled, language), opened.place[0].number if opened.place else 0
    return RulingEffect(
        **asdict(effect(report(audit, language), after)),
        changes=after.rulings[-1].changes,
        later_hands=LaterHands(audit, replace(ruling, later=())).choices(),
        repeats=repeated(ruled, opened.tournament, round_number, language),
    )


def hand_anchor(audit: MatchState, hand: int) -> dict[str, int]:
    """The `step` and `index` that keep pointing at a hand, whatever number it comes to have."""
    if hand > len(audit.hands):
        raise no_such_hand(hand)
    start = audit.hands[hand - 1].start
    return {"step": step_of(start), "index": index_of(start)}


def no_such_hand(hand: int) -> InvalidError:
    return InvalidError(
        "no_such_hand", Text(f"The match has no hand {hand}.", f"本场没有第 {hand} 局。")
    )


def require_hand_events(hands: Sequence[HandState]) -> None:
    """Two records are lined up by their `hand` events."""
    for table in hands:
        if any(finding.case == "no_hand" for finding in table.findings):
            text = Text(
                f"Hand {table.number} has no recorded start. Put in “Start of a hand” first.",
                f"第 {table.number} 局缺少“开局”这一步，请先补上。",
            )
            raise InvalidError("hand_event_missing", text)


def _completed(opened: AuthorisedMatch, asked: Ruling, chosen: Choices) -> Ruling:
    """The ruling as it is to be stored."""
    audit = opened.loaded.audit
    ruling = attributed(_anchored(opened, asked), opened.caller)
    after = with_entries(audit, REFEREE, [ruling])
    _require_valid(audit, after)
    if ruling.kind == "adopt_evidence" and after.version not in after.corrections.touched:
        raise refusal(
            Text(
                "The second record has no such hand, or an earlier one is missing here.",
                "补充记录里没有这一局，或本场还缺少它之前的局。",
            )
        )
    if chosen.keep or chosen.reprice:
        ruling = _with_later_hands(audit, ruling, chosen)
        after = with_entries(audit, REFEREE, [ruling])
    ruling = replace(ruling, outcome=figure_changes(audit, after))
    return _settling_only_what_it_mends(audit, ruling) if ruling.edits else ruling


def _anchored(opened: AuthorisedMatch, asked: Ruling) -> Ruling:
    audit = opened.loaded.audit
    if not asked.reason.strip():
        raise refusal(Text("A ruling needs a reason.", "裁定必须写明理由。"))
    if asked.kind == "adopt_evidence":
        require_hand_events(audit.hands)
    if opened.entry.is_dealt_here:
        _keep_off_live_play(audit, asked)
    if asked.kind == "empty_seat":
        if asked.hand and asked.hand > last_hand_to_empty(audit):
            raise no_such_hand(asked.hand)
        return asked
    hand = asked.hand or (hand_of_subject(audit, asked) if asked.kind in _ON_ONE_HAND else None)
    if asked.kind == "sanction":
        asked = _with_its_parts(opened, replace(asked, hand=hand))
        hand = asked.hand
    if hand is None or asked.kind == "adopt_evidence":
        return asked
    if may_precede_its_hand(asked) and hand == len(audit.hands) + 1 == usual_hand(audit):
        return replace(asked, hand=hand)
    return replace(asked, hand=hand, **hand_anchor(audit, hand))


def _with_its_parts(opened: AuthorisedMatch, asked: Ruling) -> Ruling:
    try:
        return with_its_parts(opened.loaded.audit, asked, earlier_matches(opened))
    except OutsideClauseError as error:
        raise InvalidError("outside_clause", error.text) from None


def _with_later_hands(audit: MatchState, ruling: Ruling, chosen: Choices) -> Ruling:
    later, keep, reprice = LaterHands(audit, ruling), set(chosen.keep), set(chosen.reprice)
    choices = later.choices()
    wrong = keep - {each.hand for each in choices}
    wrong |= reprice - {each.hand for each in choices if each.repriced}
    if hand := min(wrong | (keep & reprice), default=None):
        raise refusal(
            Text(
                f"That choice is not open for hand {hand}. The preview lists the later hands.",
                f"第 {hand} 局不能这样处理。受影响的后续各局见预览。",
            )
        )
    return replace(ruling, later=later.decided(keep, reprice))


def _settling_only_what_it_mends(audit: MatchState, amendment: Ruling) -> Ruling:
    """An amendment settles a flag by mending it, so naming one that it leaves settles nothing."""
    named = next((f for f in audit.findings if f.identity() == amendment.finding), None)
    if named is None:
        return amendment
    unnamed = replace(amendment, finding=None)
    remaining = with_entries(audit, REFEREE, [unnamed]).open_findings
    before, after = (
        sum((each.code, each.hand) == (named.code, named.hand) for each in findings)
        for findings in (audit.open_findings, remaining)
    )
    if after >= before and (amendment.outcome is None or not amendment.outcome.hands):
        raise refusal(
            Text(
                "This correction does not mend what is flagged, and changes no figure. Correct the "
                "flagged step, or let the flag stand.",
                "这处更正没有解决所标出的问题，分数也没有变化。请更正有问题的那一步，或维持原样。",
            )
        )
    is_left = any(each.identity() == amendment.finding for each in remaining)
    return unnamed if is_left else amendment


def _require_valid(before: MatchState, after: MatchState) -> None:
    """A revocation can also pull the ground from under a later amendment."""
    if seats_nobody(after):
        text = Text(
            "That seat has no player. Seat a substitute to play on with four.",
            "这个座位没有选手。如需四人对局，请安排替补。",
        )
        raise ConflictError("seat_has_no_player", text)
    known = {finding.address for finding in before.findings if finding.code == "invalid_ruling"}
    for finding in reversed(after.findings):
        step = finding.address
        if finding.code != "invalid_ruling" or step in known:
            continue
        if step == after.version:
            raise refusal(happening(after, finding))
        text = Text(
            f"The amendment at step {step} would no longer fit the record. Revoke it first.",
            f"第 {step} 步的更正将与记录不符，请先撤销那项裁定。",
        )
        raise ConflictError("ruling_relied_on", text, ruling=step)


def _keep_off_live_play(audit: MatchState, ruling: Ruling) -> None:
    """The service cannot deal on from a hand whose moves were rewritten under it."""
    if audit.ended:
        return
    edited = [audit.record.positions.get(address_of(e.step, e.index), 0) for e in ruling.edits]
    if ruling.kind == "adopt_evidence" or any(at >= secret_from(audit) for at in edited):
        raise refusal(
            Text(
                "The service is dealing this hand, so it cannot be rewritten. Void it, or wait.",
                "系统正在为这一局发牌，不能改写。请将本局作废，或等它结束。",
            )
        )
