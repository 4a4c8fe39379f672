"""The officials' archive: a ZIP file of a signed archive, and of the photos that it names."""

import zlib
from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO, BinaryIO, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from events.formats.export import transcribe_stream
from events.formats.photos import MAX_PHOTO_BYTES, media_type
from events.formats.signed import PACKED_ARCHIVE
from events.proof.chain import Row, TamperedError
from events.proof.export import MAX_EXPORT_BYTES, Export, open_export, write_archive
from events.proof.signing import Receipt, SigningKey
from events.review import Photo
from events.text import Text

_DAMAGED: Final = Text(
    "The ZIP file is damaged, or was not fully downloaded.", "ZIP 文件已损坏，或者没有下载完整。"
)


def write_photo_archive(
    file: IO[bytes],
    streams: Iterable[tuple[str, Sequence[Row]]],
    key: SigningKey,
    photos: Iterable[tuple[str, str, bytes]],
) -> None:
    """Each photo comes with its match and its hash on record. A damaged one is never signed."""
    with ZipFile(file, "w") as packed:
        for match, digest, content in photos:
            suffix = (media_type(content) or "").removeprefix("image/")
            name = f"{_path(match, digest)}.{suffix}"
            _check_photo(name, content)
            packed.writestr(name, content)
        packed.writestr(PACKED_ARCHIVE, write_archive(streams, key, photos=packed.namelist()))


def open_photo_archive(
    stream: BinaryIO, pinned_key: str | None = None, receipts: Sequence[Receipt] = ()
) -> Export:
    """Checks the archive, and that the files beside it are exactly the photos that it names."""
    try:
        with ZipFile(stream) as packed:
            signed = BytesIO(_read(packed, PACKED_ARCHIVE, MAX_EXPORT_BYTES))
            export = open_export(signed, pinned_key, receipts)
            names = [each.filename for each in packed.infolist() if not each.is_dir()]
            if odd := {PACKED_ARCHIVE, *export.photos}.symmetric_difference(names):
                raise TamperedError(
                    Text(
                        f"{min(odd)!r} was added or removed after the archive was signed.",
                        f"存档签署后，{min(odd)!r} 被加入或删除了。",
                    )
                )
            if len(set(names)) < len(names):
                raise TamperedError(_DAMAGED)
            recorded = recorded_photos(export)
            for name in set(export.photos):
                if name.rpartition(".")[0] not in recorded:
                    raise _not_recorded(name)
                _check_photo(name, _read(packed, name, MAX_PHOTO_BYTES))
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise TamperedError(_DAMAGED) from error
    return export


def recorded_photos(export: Export) -> set[str]:
    """The path, without its suffix, of each photo that the matches' records name."""
    return {
        _path(stream.rows[0].stream, event.sha256)
        for stream in export.streams
        if stream.kind == "match"
        for event in transcribe_stream(stream).events
        if isinstance(event, Photo)
    }


def _path(match: str, digest: str) -> str:
    return f"photos/{match}/{digest}"


def _read(packed: ZipFile, name: str, most: int) -> bytes:
    """Stops just past the limit, where the check of what was read then fails."""
    if packed.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise TamperedError(_DAMAGED)  # zipfile unpacks the other kinds with no limit
    with packed.open(name) as member:
        return member.read(most + 1)


def _check_photo(name: str, content: bytes) -> None:
    if sha256(content).hexdigest() != PurePosixPath(name).stem:
        raise _not_recorded(name)


def _not_recorded(name: str) -> TamperedError:
    return TamperedError(
        Text(f"The photo {name!r} is not one that was recorded.", f"照片 {name!r} 与记录不符。")
    )
