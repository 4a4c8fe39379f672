"""Attaching photos and a video's address to a match, and reading the photos."""

from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO

from msgspec import Struct
from msgspec.structs import asdict, replace

from events.formats.photos import NotAPhotoError, without_metadata
from events.review import Photo, Recording
from events.text import Text
from replays.match.photos import AttachedPhoto, attached_photos, last_photographable_hand
from service.application.context import CommandContext
from service.application.matches.appending import Appended, Change, append
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.recording import attributed
from service.application.matches.refereeing import hand_anchor, no_such_hand
from service.auth import policy
from service.db import files
from service.db.database import Database
from service.errors import InvalidError, NotFoundError, TooLargeError

MAX_PHOTOS_EACH = 100
NOT_KEPT = Text("No such photo is kept here.", "这里没有保存这张照片。")


class PhotoAppended(Appended):
    """`sha256` is of the photo as it is kept, without its metadata."""

    sha256: str


class PhotoList(Struct):
    photos: list[AttachedPhoto]


def attach(
    request: CommandContext, content: bytes, hand: int | None, ruling: int | None
) -> PhotoAppended:
    try:
        content = without_metadata(content)
    except NotAPhotoError as error:
        raise InvalidError("not_a_photo", error.text) from None
    photo = Photo(sha256(content).hexdigest(), hand, ruling)
    # Decided twice, so that a refused photo is not stored and no write waits for a large one.
    _attached(open_match(request.installation, request.caller, request.stream), photo)
    files.store(request.installation.database, BytesIO(content), f"{request.stream}/")
    appended = append(request, ["photo", photo], lambda opened: _attached(opened, photo))
    return PhotoAppended(**asdict(appended), sha256=photo.sha256)


def visible(opened: AuthorisedMatch) -> list[AttachedPhoto]:
    opened.require(policy.lists_photos)
    rows = opened.loaded.row_of_step
    return [
        photo
        for photo in attached_photos(opened.loaded.audit)
        if policy.sees_photo(
            opened.caller, opened.entry, rows[photo.step - 1].author, photo.withheld
        )
    ]


def content_of(opened: AuthorisedMatch, digest: str) -> Iterator[bytes]:
    """In pieces, of which there are none if the photo is not kept here."""
    if not any(photo.sha256 == digest for photo in visible(opened)):
        raise NotFoundError("photo_not_found", NOT_KEPT)
    return files.pieces(opened.installation.database, f"{opened.entry.id}/{digest}")


def stored(database: Database, match_id: str, digest: str) -> bytes:
    """Empty for an imported match, whose export brought only the hashes."""
    return b"".join(files.pieces(database, f"{match_id}/{digest}"))


def set_recording(request: CommandContext, recording: Recording) -> Appended:
    def decide(opened: AuthorisedMatch) -> Change:
        return Change([attributed(recording, opened.caller)])

    return append(request, ["recording", recording], decide)


def _attached(opened: AuthorisedMatch, photo: Photo) -> Change:
    """The same photo of the same thing a second time adds nothing."""
    opened.require(policy.attaches_photos)
    audit, rows = opened.loaded.audit, opened.loaded.row_of_step
    if photo.ruling is not None and (photo.hand or photo.ruling not in audit.rulings.written):
        text = Text("Give a hand, or else a ruling's step.", "请指定一局，或者一项裁定所在的步数。")
        raise InvalidError("no_such_ruling", text)
    if photo.hand is not None and photo.hand > last_photographable_hand(audit):
        raise no_such_hand(photo.hand)
    earlier = attached_photos(audit)
    kept = {Photo(each.sha256, None if each.ruling else each.hand, each.ruling) for each in earlier}
    if photo in kept:
        return Change()
    if sum(rows[e.step - 1].author == opened.caller.author for e in earlier) >= MAX_PHOTOS_EACH:
        text = Text(
            f"You can attach at most {MAX_PHOTOS_EACH} photos to a match.",
            f"每人在一场对局中最多只能附 {MAX_PHOTOS_EACH} 张照片。",
        )
        raise TooLargeError("too_many_photos", text)
    if photo.hand is not None and photo.hand <= len(audit.hands):
        photo = replace(photo, **hand_anchor(audit, photo.hand))
    return Change([attributed(photo, opened.caller)])
