"""Opening disputes, with a photo if there is one, and reading them with their explanation."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from io import BytesIO

from msgspec import Struct
from msgspec.structs import replace

from events.formats.photos import NotAPhotoError, media_type, without_metadata
from events.review import Dispute
from events.text import Language, Text
from replays.engine.addresses import address_of
from replays.match.secrecy import view
from replays.views.explanation import explain_in_full
from replays.views.explanation_types import Explanation
from replays.views.report import dispute_report
from replays.views.report_types import DisputeReport
from service.application.context import CommandContext
from service.application.matches.appending import Appended, Change, append
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.recording import attributed
from service.application.matches.refereeing import hand_anchor
from service.auth import policy
from service.db import files
from service.errors import ConflictError, InvalidError, NotFoundError

MAX_OPEN_DISPUTES_EACH = 20


class ExplainedDispute(Struct):
    """`explanation` is of the hand as it stood when the dispute was opened."""

    dispute: DisputeReport
    explanation: Explanation | None


def open_dispute(request: CommandContext, asked: Dispute, photo: bytes | None) -> Appended:
    if photo is not None:
        photo = _cleaned(photo)
        asked = replace(asked, photo=sha256(photo).hexdigest())

    def decide(opened: AuthorisedMatch) -> Change:
        dispute = _anchored(opened, asked)
        opened.require_party_to(dispute.hand)
        _require_few_open(opened)
        if photo is not None:
            files.store(request.installation.database, BytesIO(photo))
        return Change([attributed(dispute, opened.caller)])

    return append(request, ["dispute", asked], decide)


def explained_dispute(opened: AuthorisedMatch, step: int, language: Language) -> ExplainedDispute:
    dispute = _dispute_at(opened, step)
    then = view(opened.loaded.audit, opened.viewer, version=step)
    hand = dispute_report(then, step, dispute).hand
    known = hand is not None and hand <= len(then.hands)
    explanation = explain_in_full(then, then.hands[hand - 1], language) if hand and known else None
    return ExplainedDispute(dispute_report(opened.seen, step, dispute), explanation)


def photo_of(opened: AuthorisedMatch, step: int) -> Iterator[bytes]:
    """Its sender was promised that only referees would see it, so it is withheld for good."""
    dispute, sender = _dispute_at(opened, step), opened.loaded.row_of_step[step - 1].author
    policy.require(policy.sees_photo, opened.caller, opened.entry, sender, True)
    return files.pieces(opened.installation.database, (dispute.photo or "").lower())


def _cleaned(photo: bytes) -> bytes:
    """A dispute also takes HEIC or a damaged file, which can only be kept as it came."""
    if media_type(photo) is None:
        text = Text(
            "A photo must be JPEG, PNG, WebP or HEIC.", "照片须为 JPEG、PNG、WebP 或 HEIC 格式。"
        )
        raise InvalidError("not_a_photo", text)
    with suppress(NotAPhotoError):
        return without_metadata(photo)
    return photo


def _dispute_at(opened: AuthorisedMatch, step: int) -> Dispute:
    event = dict(opened.seen.fold.reviews).get(step)
    if not isinstance(event, Dispute):
        raise NotFoundError(
            "dispute_not_found", Text("No dispute is at that step.", "这一步不是申诉。")
        )
    return event


def _anchored(opened: AuthorisedMatch, dispute: Dispute) -> Dispute:
    audit = opened.seen
    if not dispute.reason.strip():
        raise InvalidError("reason_needed", Text("Say what is disputed.", "请写明申诉的理由。"))
    if dispute.step is None:
        return replace(dispute, **hand_anchor(audit, dispute.hand)) if dispute.hand else dispute
    position = audit.record.positions.get(address_of(dispute.step, dispute.index))
    hand = None if position is None else audit.record.hand_at(position) or None
    if position is None or dispute.hand not in (None, hand):
        text = Text("The match, or that hand, has no such step.", "本场或该局没有这一步。")
        raise InvalidError("no_such_step", text)
    return replace(dispute, hand=hand)


def _require_few_open(opened: AuthorisedMatch) -> None:
    loaded = opened.loaded
    authors = [loaded.row_of_step[step - 1].author for step in loaded.audit.open_disputes]
    if authors.count(opened.caller.author) >= MAX_OPEN_DISPUTES_EACH:
        raise ConflictError(
            "too_many_disputes",
            Text(
                f"You have {MAX_OPEN_DISPUTES_EACH} disputes open here. Wait for a ruling.",
                f"你在本场已有 {MAX_OPEN_DISPUTES_EACH} 项申诉未处理，请等待裁定。",
            ),
        )
