"""The child process's work on a submission: reading, sealing and verifying its matches."""

import os
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import BinaryIO, NamedTuple

from msgspec import Struct, msgpack
from msgspec.structs import replace

from events.batches import to_batches, to_transcript
from events.formats.export import transcribe_stream
from events.formats.reading import read_matches
from events.formats.signed import is_export
from events.proof.chain import Row, TamperedError, new_stream_id, seal
from events.proof.export import Origin, open_export
from events.review import Attributed
from events.text import ExplainedError, Text
from events.transcript import LINES, Mistake, Transcript, UnreadableError
from replays.match.state import audit
from replays.rules.options import BadRulesError, pinned
from service.application.aggregates import answers
from service.application.imports.options import Options
from service.projections.summary import MatchFigures, figures_of
from service.tasks.failure import Failure

# One transaction's worth: small enough that a recorder waiting behind it does not notice.
CHUNK_MATCHES = 40
CHUNK_BYTES = 2**20
# One job's worth: well under a second, so that workers share a large file evenly.
PART_MATCHES = 1000
PART_BYTES = 2**22

NOT_DEALT_HERE = Text(
    "The file says that a service dealt this match. It is kept as the record of a table.",
    "文件注明本场由系统发牌；现按普通牌桌的记录保存。",
)
UNSIGNED_REVIEW = Text(
    "rulings, disputes and the like count only in a signed export. Upload that, or remove this",
    "裁定、申诉等内容只有在带签名的导出文件中才有效。请上传导出文件，或删去此项",
)
EXPORT_IS_FIXED = Text(
    "A signed export is imported unchanged, so other rules or another base cannot be chosen.",
    "带签名的导出文件只能原样导入，不能另选规则或底分。",
)
RESERVED_ID = Text("no match can have this id", "对局不能使用这个编号")
BAD_TIME = Text("the time of the first entry cannot be read", "无法识别第一条记录的时间")


class Prepared(Struct, frozen=True):
    rows: list[Row]
    figures: MatchFigures


class Imported(Prepared, frozen=True):
    """A signed export's match. `origin` is None if it was recorded here."""

    signer: str
    origin: Origin | None


class Part(NamedTuple):
    """The sealed rows of a file's matches numbered from `start` to before `stop`, packed."""

    start: int
    stop: int
    content: bytes


def read_file(
    file: BinaryIO, options: Options, author: str, skip: int, own_key: str
) -> Iterator[float | Part | Imported | Failure]:
    """The matches past the first `skip` in parts, each followed by the share of the file read.

    An export comes whole, since its stream may be here already.
    """
    try:
        if not is_export(file):
            yield from _plain(file, options, author, skip)
        elif not skip:
            yield _export(file, options, own_key)
    except UnreadableError as error:
        yield Failure("unreadable_file", error.text, error.mistakes)
    except TamperedError as error:
        yield Failure("tampered_export", error.text)
    except ExplainedError as error:
        yield Failure("unreadable_file", error.text)


def verify_part(content: BinaryIO, skip: int) -> Iterator[list[Prepared]]:
    """A part's matches past the first `skip`, a transaction's worth at a time."""
    matches = msgpack.decode(content.read(), type=list[list[Row]])
    for chunk in _grouped(matches[skip:], CHUNK_MATCHES, CHUNK_BYTES):
        yield [Prepared(rows, _verified(to_transcript(rows))) for rows in chunk]


def _plain(file: BinaryIO, options: Options, author: str, start: int) -> Iterator[float | Part]:
    size = os.fstat(file.fileno()).st_size
    sealed = (
        seal(new_stream_id(), None, to_batches(_as_record(transcript, options)), author)
        for transcript in islice(read_matches(file, options.for_reading), start, None)
    )
    for matches in _grouped(sealed, PART_MATCHES, PART_BYTES):
        yield Part(start, start + len(matches), msgpack.encode(matches))
        yield file.tell() / size
        start += len(matches)


def _grouped(
    matches: Iterable[list[Row]], most_matches: int, most_bytes: int
) -> Iterator[list[list[Row]]]:
    group, held = [], 0
    for rows in matches:
        group.append(rows)
        held += sum(len(row.body) for row in rows)
        if len(group) == most_matches or held >= most_bytes:
            yield group
            group, held = [], 0
    if group:
        yield group


def _as_record(transcript: Transcript, options: Options) -> Transcript:
    """The match as it is stored: its rules pinned, and with no claim to be more than a record."""
    kinds = list(map(type, transcript.events))
    reviews = [kinds.index(kind) for kind in set(kinds) if issubclass(kind, Attributed)]
    is_sheet = transcript.source is not None and transcript.source.unit == "row"
    if reviews and not is_sheet:  # a sheet's only ruling is the empty seat of a table of three
        where = transcript.source, transcript.place(min(reviews) + 1)
        raise UnreadableError(Mistake(UNSIGNED_REVIEW, *where))
    try:
        match = pinned(transcript.match, options.rules, options.base)
    except BadRulesError as error:
        raise UnreadableError(Mistake(error.text, transcript.source, transcript.place(1))) from None
    notes = transcript.notes
    if match.dealing == "service":
        match = replace(match, dealing="table", time_limit=None)
        notes = (*notes, NOT_DEALT_HERE)
    return replace(transcript, events=[match, *transcript.events[1:]], notes=notes)


def _export(file: BinaryIO, options: Options, own_key: str) -> Imported:
    if options.rules is not None or options.base is not None:
        raise ExplainedError(EXPORT_IS_FIXED)
    export = open_export(file)
    exported = export.only_match
    if answers.is_answers_stream(exported.rows[0].stream):
        raise UnreadableError(Mistake(RESERVED_ID, LINES, exported.lines[0]))
    if not _is_time(exported.rows[0].time):
        raise UnreadableError(Mistake(BAD_TIME, LINES, exported.lines[0]))
    figures = _verified(transcribe_stream(exported))
    return Imported(exported.rows, figures, export.public_key, export.origin_for(own_key))


def _is_time(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return False
    return moment.tzinfo == UTC and 1970 <= moment.year < 9999


def _verified(transcript: Transcript) -> MatchFigures:
    return figures_of(audit(transcript))
