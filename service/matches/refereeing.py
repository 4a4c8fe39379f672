"""Rulings, their previews, and second records."""

from collections.abc import Sequence
from typing import BinaryIO

from msgspec.structs import replace

from events.formats.reading import ReadOptions, read_matches
from events.play import Hand, PlayEvent
from events.review import Dispute, Evidence, Ruling
from events.text import Text
from events.transcript import Transcript
from replays.addresses import address_of, index_of, step_of
from replays.audit import Audit
from replays.directives import Removed
from replays.effects import Effect, effect
from replays.report import dispute_report, report
from replays.reseating import reseated, seat_map
from replays.secrecy import REFEREE, secret_from, with_entries
from replays.words.findings import happening
from service.errors import ConflictError, InvalidError
from service.matches.appending import Appended, Change, Request, append
from service.matches.opening import Opened, open_match
from service.matches.recording import signed

_ON_ONE_HAND = ("adopt_computed", "adopt_table", "adopt_stated", "dead_hand", "void_hand")
_NAMELESS = ("", "0", "1", "2", "3", "4", "东", "南", "西", "北", "E", "S", "W", "N")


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
    opened = open_match(request.installation, request.caller, request.match_id)
    if not opened.viewer.sees_all:
        raise request.caller.refusal()
    after = _checked(opened, ruling)[1]
    return effect(report(opened.seen, request.language), report(after, request.language))


def attach_file(
    request: Request, file: BinaryIO, options: ReadOptions, name: str | None, first_hand: int
) -> Appended:
    """Attaches the one match in the file that has this match's players."""
    players = open_match(request.installation, request.caller, request.match_id).entry.players
    fitting, count, last = [], 0, None
    for count, last in enumerate(read_matches(file, options), 1):  # noqa: B007
        seats = seat_map(last.match.players, players)
        if seats is not None:
            fitting.append((last, seats))
    if count == 1 and last and not fitting and all(p in _NAMELESS for p in last.match.players):
        fitting.append((last, [0, 1, 2, 3]))
    if len(fitting) != 1:
        names, found = "、".join(players), len(fitting)
        raise InvalidError(
            "players_differ",
            Text(
                f"The file must hold exactly one match between {names}, but it holds {found}.",
                f"文件里应当正好有一场{names}的对局，实际有 {found} 场。",
            ),
        )
    evidence = as_evidence(*fitting[0], name, first_hand)
    return append(request, ["evidence", evidence], lambda opened: attached(opened, evidence))


def as_evidence(
    transcript: Transcript, seats: Sequence[int], name: str | None, first_hand: int = 1
) -> Evidence:
    """`seats` gives the match's seat for each of the second record's."""
    play = [event for event in transcript.events if isinstance(event, PlayEvent)]
    return Evidence(tuple(reseated(event, seats) for event in play), name, first_hand)


def attached(opened: Opened, evidence: Evidence) -> Change:
    """The same record a second time adds nothing."""
    audit = opened.loaded.audit
    if not any(isinstance(event, Hand) for event in evidence.events):
        raise InvalidError(
            "empty_evidence", Text("That record has no hand.", "这份记录里没有任何一局。")
        )
    if evidence.first_hand > len(audit.hands) + 1:
        raise _no_such_hand(evidence.first_hand - 1)
    for _, earlier in audit.fold.reviews:
        if isinstance(earlier, Evidence) and evidence == replace(
            earlier, by=None, at=None, file=evidence.file
        ):
            return Change()
    return Change([signed(evidence, opened.caller)])


def hand_anchor(audit: Audit, hand: int) -> dict[str, int]:
    """The `step` and `index` that keep pointing at a hand, whatever number it comes to have."""
    if hand > len(audit.hands):
        raise _no_such_hand(hand)
    start = audit.hands[hand - 1].start
    return {"step": step_of(start), "index": index_of(start)}


def _no_such_hand(hand: int) -> InvalidError:
    return InvalidError(
        "no_such_hand", Text(f"The match has no hand {hand}.", f"本场没有第 {hand} 局。")
    )


def _refusal(text: Text) -> InvalidError:
    return InvalidError("invalid_ruling", text)


def _checked(opened: Opened, asked: Ruling) -> tuple[Ruling, Audit]:
    """The ruling as it is to be stored, and the match after it."""
    audit = opened.loaded.audit
    _require_subjects(audit, asked)
    if opened.entry.is_dealt_here:
        _keep_off_live_play(audit, asked)
    hand = asked.hand or (_hand_of_subject(audit, asked) if asked.kind in _ON_ONE_HAND else None)
    if hand is not None and asked.kind != "adopt_evidence":
        asked = replace(asked, hand=hand, **hand_anchor(audit, hand))
    ruling = signed(asked, opened.caller)
    after = with_entries(audit, REFEREE, [ruling])
    for finding in after.findings:
        if finding.code == "invalid_ruling" and finding.address == after.version:
            raise _refusal(happening(after, finding))
    if ruling.kind == "adopt_evidence" and after.version not in after.corrections.touched:
        raise _refusal(Text("The second record has no such hand.", "补充记录里没有这一局。"))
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
    for edit in ruling.edits:
        position = audit.record.positions.get(address_of(edit.step, edit.index))
        gone = position is not None and isinstance(audit.record.entries[position][1], Removed)
        if gone and edit.op != "insert":
            step = edit.step
            raise _refusal(
                Text(f"Step {step} is already taken out.", f"第 {step} 步已经被删除或替换了。")
            )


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
