"""Rulings and their previews."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.review import Dispute, Ruling
from events.text import Text
from replays.addresses import address_of, index_of, step_of
from replays.audit import Audit
from replays.effects import Effect, effect
from replays.engine.table import Table
from replays.report import dispute_report, report
from replays.secrecy import REFEREE, secret_from, with_entries
from replays.words.findings import happening
from service.asking import Request
from service.errors import ConflictError, InvalidError
from service.matches.appending import Appended, Change, append
from service.matches.opening import Opened, open_match
from service.matches.recording import signed

_ON_ONE_HAND = (
    "adopt_computed",
    "adopt_table",
    "adopt_stated",
    "dead_hand",
    "void_hand",
    "let_stand",
)


def rule(request: Request, ruling: Ruling, expected_version: int | None = None) -> Appended:
    """With `expected_version`, only if nothing at all was added since the preview."""

    def decide(opened: Opened) -> Change:
        version = opened.loaded.version
        if expected_version not in (None, version):
            text = Text(
                "The match has changed. Preview the ruling again.", "本场记录已有变动，请重新预览。"
            )
            raise ConflictError("version_conflict", text, version=version)
        return Change([_checked(opened, ruling)[0]])

    return append(request, ["ruling", ruling, expected_version], decide)


def preview(request: Request, ruling: Ruling) -> Effect:
    opened = open_match(request.installation, request.caller, request.stream)
    if not opened.viewer.sees_all:
        raise request.caller.refusal()
    after = _checked(opened, ruling)[1]
    return effect(report(opened.seen, request.language), report(after, request.language))


def hand_anchor(audit: Audit, hand: int) -> dict[str, int]:
    """The `step` and `index` that keep pointing at a hand, whatever number it comes to have."""
    if hand > len(audit.hands):
        raise no_such_hand(hand)
    start = audit.hands[hand - 1].start
    return {"step": step_of(start), "index": index_of(start)}


def no_such_hand(hand: int) -> InvalidError:
    return InvalidError(
        "no_such_hand", Text(f"The match has no hand {hand}.", f"本场没有第 {hand} 局。")
    )


def require_hand_events(hands: Sequence[Table]) -> None:
    """Two records are lined up by their `hand` events."""
    for table in hands:
        if any(finding.case == "no_hand" for finding in table.findings):
            text = Text(
                f"Hand {table.number} does not start with a `hand` event. Put one in first.",
                f"第 {table.number} 局开头缺少 `hand` 事件，请先补上。",
            )
            raise InvalidError("hand_event_missing", text)


def _refusal(text: Text) -> InvalidError:
    return InvalidError("invalid_ruling", text)


def _checked(opened: Opened, asked: Ruling) -> tuple[Ruling, Audit]:
    """The ruling as it is to be stored, and the match after it."""
    audit = opened.loaded.audit
    _require_subjects(audit, asked)
    if asked.kind == "adopt_evidence":
        require_hand_events(audit.hands)
    if opened.entry.is_dealt_here:
        _keep_off_live_play(audit, asked)
    hand = asked.hand or (_hand_of_subject(audit, asked) if asked.kind in _ON_ONE_HAND else None)
    if hand is not None and asked.kind != "adopt_evidence":
        asked = replace(asked, hand=hand, **hand_anchor(audit, hand))
    ruling = signed(asked, opened.caller)
    after = with_entries(audit, REFEREE, [ruling])
    _require_valid(audit, after)
    if ruling.kind == "adopt_evidence" and after.version not in after.corrections.touched:
        raise _refusal(
            Text(
                "The second record has no such hand, or an earlier one is missing here.",
                "补充记录里没有这一局，或本场还缺少它之前的局。",
            )
        )
    return ruling, after


def _require_subjects(audit: Audit, ruling: Ruling) -> None:
    if not ruling.reason.strip():
        raise _refusal(Text("A ruling needs a reason.", "裁定必须写明理由。"))
    if ruling.finding is not None and all(f.identity() != ruling.finding for f in audit.findings):
        raise _refusal(
            Text("The report has no finding with that id.", "报告里没有这个编号的问题。")
        )
    if ruling.incident is not None and all(
        at != ruling.incident for at, _, _ in audit.fold.incidents
    ):
        raise _refusal(Text("There is no incident at that step.", "这一步不是上报的情况。"))
    if ruling.ruling in audit.rulings.revoked_by:
        raise _refusal(Text("That ruling is already revoked.", "这项裁定已经撤销了。"))


def _require_valid(before: Audit, after: Audit) -> None:
    """A revocation can also pull the ground from under a later amendment."""
    known = {finding.address for finding in before.findings if finding.code == "invalid_ruling"}
    for finding in reversed(after.findings):
        step = finding.address
        if finding.code != "invalid_ruling" or step in known:
            continue
        if step == after.version:
            raise _refusal(happening(after, finding))
        text = Text(
            f"The amendment at step {step} would no longer fit the record. Revoke it first.",
            f"第 {step} 步的更正将与记录不符，请先撤销那项裁定。",
        )
        raise ConflictError("ruling_relied_on", text, ruling=step)


def _keep_off_live_play(audit: Audit, ruling: Ruling) -> None:
    """The service cannot deal on from a hand whose moves were rewritten under it."""
    if audit.ended:
        return
    edited = [audit.record.positions.get(address_of(e.step, e.index), 0) for e in ruling.edits]
    if ruling.kind == "adopt_evidence" or any(at >= secret_from(audit) for at in edited):
        raise _refusal(
            Text(
                "The service is dealing this hand, so it cannot be rewritten. Void it, or wait.",
                "系统正在为这一局发牌，不能改写。请将本局作废，或等它结束。",
            )
        )


def _hand_of_subject(audit: Audit, ruling: Ruling) -> int | None:
    """The hand of the finding, incident or dispute that the ruling answers."""
    hands: list[int | None] = [f.hand for f in audit.findings if f.identity() == ruling.finding]
    hands += [hand for at, hand, _ in audit.fold.incidents if at == ruling.incident]
    hands += [
        dispute_report(audit, step, event).hand
        for step, event in audit.fold.reviews
        if step == ruling.dispute and isinstance(event, Dispute)
    ]
    return next(filter(None, hands), None)
