"""One signed JSON Lines file that holds streams' rows unchanged. docs/proof.md gives the format."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from io import SEEK_END
from typing import Annotated, BinaryIO, Final, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from events.formats.encoding import open_text
from events.play import MAX_MATCH_EVENTS
from events.proof.chain import Row, TamperedError, check_chain
from events.proof.framing import framed
from events.proof.receipts import confirm_receipts
from events.proof.signing import (
    PublicKey,
    Receipt,
    Signature,
    SigningKey,
    Word,
    is_signature,
    read_public_key,
)
from events.text import ExplainedError, Text
from events.transcript import LINES, Mistake, UnreadableError

EXPORT_FORMAT: Final = 1
MAX_EXPORT_BYTES: Final = 256 * 2**20

# An importer stores these as text, which on PostgreSQL cannot hold NUL.
_Label = Annotated[str, Meta(pattern=r"^[^\x00]*\Z", max_length=1000)]
_Line = TypeVar("_Line")


class Origin(Struct, frozen=True):
    """A match's steps up to `version` were imported, from exports that `public_key` signed."""

    public_key: PublicKey
    version: Annotated[int, Meta(ge=1, le=MAX_MATCH_EVENTS)]

    @property
    def caveat(self) -> Text:
        key, last = self.public_key, self.version
        return Text(
            f"Steps 1 to {last} were imported from a record signed with the key {key}. "
            "The importer does not vouch for them, their rulings or their authors' names.",
            f"第 1 至 {last} 步导入自另一份签名记录，其公钥为 {key}。"
            "导入方不为这些记录、其中的裁定及署名作保。",
        )


class _Header(Struct, omit_defaults=True):
    caishen: Literal["export"]
    format: int
    public_key: PublicKey
    imported: Origin | None = None
    photos: tuple[str, ...] = ()


class _StreamLine(Struct, forbid_unknown_fields=True):
    stream: Word
    kind: Word


class _RowLine(Struct, forbid_unknown_fields=True):
    position: int
    count: Annotated[int, Meta(le=2**20)]
    author: _Label
    time: _Label
    body: Raw
    salt: _Label
    previous: str
    hash: str


class _SignatureLine(Struct):
    signature: Signature


class ExportedStream(Struct, frozen=True):
    """`lines` says where each row stands in the file."""

    kind: str
    rows: list[Row]
    lines: list[int]


class Export(Struct, frozen=True):
    """A file that passed every check. `unrelated` are sound receipts for matches not in it.

    `origin` is where the signer says that the match came from, if it was not recorded there.
    `photos` are the files that were packed with it.
    """

    streams: tuple[ExportedStream, ...]
    public_key: str
    pinned: bool
    confirmed: tuple[Receipt, ...]
    unrelated: tuple[Receipt, ...]
    origin: Origin | None = None
    photos: tuple[str, ...] = ()

    def origin_for(self, own_key: str) -> Origin | None:
        """Only an installation's own word on where a match came from can be trusted there."""
        if self.public_key == own_key:
            return self.origin
        return Origin(self.public_key, self.rows[-1].version)

    @property
    def only_match(self) -> ExportedStream:
        if [stream.kind for stream in self.streams] != ["match"]:
            cause = Text(
                "This is a tournament's archive, not the export of a single match. "
                "Check it with `caishen verify FILE`, which also prints its standings.",
                "这是整个赛事的存档，不是单场对局的导出文件。"
                "请用 `caishen verify 文件名` 核验，核验时会列出排名。",
            )
            raise UnreadableError(Mistake(cause))
        return self.streams[0]

    @property
    def rows(self) -> list[Row]:
        """The rows of a single match's export."""
        return self.only_match.rows


def write_export(rows: Sequence[Row], key: SigningKey, origin: Origin | None = None) -> bytes:
    """One match, or its first rows."""
    return write_archive([("match", rows)], key, origin)


def write_archive(
    streams: Iterable[tuple[str, Sequence[Row]]],
    key: SigningKey,
    origin: Origin | None = None,
    photos: Sequence[str] = (),
) -> bytes:
    """Streams, each with its kind, under one signature. A broken chain is never signed."""
    lines: list[Struct] = [_Header("export", EXPORT_FORMAT, key.public_key, origin, tuple(photos))]
    for kind, rows in streams:
        check_chain(rows)
        lines.append(_StreamLine(rows[0].stream, kind))
        lines += [
            _RowLine(r.position, r.count, r.author, r.time, Raw(r.body), r.salt, r.previous, r.hash)
            for r in rows
        ]
    content = msgspec.json.Encoder().encode_lines(lines)
    signature = key.sign(_signed_message(sha256(content).hexdigest()))
    return content + msgspec.json.encode(_SignatureLine(signature)) + b"\n"


def open_export(
    stream: BinaryIO, pinned_key: str | None = None, receipts: Sequence[Receipt] = ()
) -> Export:
    """Checks a seekable file. Raises TamperedError, or UnreadableError if it is no export."""
    lines = _numbered_lines(stream)
    number, line = next(lines, (1, b""))
    header = _read_header(number, line)
    public_key = header.public_key
    if pinned_key is not None and read_public_key(pinned_key) != public_key:
        raise TamperedError(
            Text(
                f"The export names the key {public_key}, which is not the key that you gave.",
                f"导出文件所用的公钥是 {public_key}，与你指定的公钥不符。",
            )
        )
    streams, digest, signature = _read_streams(line, lines)
    for exported in streams.values():
        check_chain(exported.rows)
    if not is_signature(signature, _signed_message(digest), public_key):
        raise TamperedError(
            Text(
                "The signature does not fit: the export was changed after it was signed.",
                "签名不符：导出文件在签署后被改动过。",
            )
        )
    rows = {name: exported.rows for name, exported in streams.items()}
    confirmed = confirm_receipts(receipts, rows, public_key)
    unrelated = tuple(receipt for receipt in receipts if receipt.match not in streams)
    pinned = pinned_key is not None
    return Export(
        tuple(streams.values()),
        public_key,
        pinned,
        confirmed,
        unrelated,
        header.imported,
        header.photos,
    )


def _signed_message(digest: str) -> bytes:
    return framed(f"caishen-export-{EXPORT_FORMAT}", digest)


def _numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """The lines as they were signed, whatever encoding and line endings they were saved with."""
    if stream.seek(0, SEEK_END) > MAX_EXPORT_BYTES:
        size = MAX_EXPORT_BYTES // 2**20
        cause = Text(f"An export may be at most {size} MB.", f"导出文件不能超过 {size} MB。")
        raise UnreadableError(Mistake(cause))
    for number, line in enumerate(open_text(stream), 1):
        if content := line.strip(" \t\n"):
            yield number, content.encode()


def _read_header(number: int, line: bytes) -> _Header:
    if not line.startswith(b'{"caishen":"export"'):
        cause = Text(
            "This is not an export as Caishen wrote it. A signature covers the exact text, "
            "so do not reformat the file or add to it.",
            "这不是 Caishen 导出的原始文件。签名针对的是原文，请不要重新排版或添加内容。",
        )
        raise UnreadableError(Mistake(cause, LINES, number))
    header = _decode(number, line, _Header)
    if header.format != EXPORT_FORMAT:
        cause = Text(
            f"This export is in format {header.format}, which this release cannot check.",
            f"这份导出文件的格式版本是 {header.format}，当前版本的 Caishen 无法核验。",
        )
        raise UnreadableError(Mistake(cause, LINES, number))
    return header


def _read_streams(
    header: bytes, lines: Iterator[tuple[int, bytes]]
) -> tuple[dict[str, ExportedStream], str, str]:
    """The streams by id, the digest of the signed lines, and the signature."""
    digest = sha256(header + b"\n")
    streams: dict[str, ExportedStream] = {}
    name: str | None = None
    for number, line in lines:
        if line.startswith(b'{"signature"'):
            last = _decode(number, line, _SignatureLine)
            if name is None or not streams[name].rows or line != msgspec.json.encode(last):
                raise _altered(number)
            if extra := next(lines, None):
                raise _altered(extra[0])
            return streams, digest.hexdigest(), last.signature
        digest.update(line + b"\n")
        if line.startswith(b'{"stream"'):
            opening = _decode(number, line, _StreamLine)
            if opening.stream in streams or (name is not None and not streams[name].rows):
                raise _altered(number)
            name = opening.stream
            streams[name] = ExportedStream(opening.kind, [], [])
        elif name is None:
            raise _altered(number)
        else:
            fields = msgspec.structs.asdict(_decode(number, line, _RowLine))
            streams[name].rows.append(Row(name, **{**fields, "body": bytes(fields["body"])}))
            streams[name].lines.append(number)
    raise TamperedError(
        Text(
            "The export has no signature at its end: it was cut short or not fully downloaded.",
            "导出文件末尾没有签名：文件被截短了，或者没有下载完整。",
        )
    )


def _decode(number: int, line: bytes, shape: type[_Line]) -> _Line:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _altered(number) from error


def _altered(number: int) -> ExplainedError:
    cause = Text(
        "this is not what Caishen wrote here. The export was edited or cut short.",
        "此处与 Caishen 写出的内容不符。导出文件被编辑过或被截短了。",
    )
    return TamperedError(Mistake(cause, LINES, number).text)
