"""Reads and verifies a submitted file in the child process, and seals its matches for storing."""

import os
import pickle
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from events.batches import to_batches
from events.formats.export import transcribe_stream
from events.formats.reading import read_matches
from events.formats.signed import is_export
from events.proof.chain import Row, TamperedError, new_stream_id, seal
from events.proof.export import LINES, open_export
from events.review import Signed
from events.text import ExplainedError, Text
from events.transcript import Mistake, Transcript, UnreadableError
from replays.audit import audit
from replays.rules import BadRulesError, pinned
from service.jobs.failure import Failure
from service.submissions.options import Options
from service.summary import Summary, summarise

# One transaction's worth: small enough that a recorder waiting behind it does not notice.
CHUNK_MATCHES = 40
CHUNK_BYTES = 2**19
PROGRESS_SECONDS = 0.2

NOT_DEALT_HERE = Text(
    "The file says that a service dealt this match. It is kept as the record of a table.",
    "文件注明本场由系统发牌；现按普通牌桌的记录保存。",
)
UNSIGNED_REVIEW = Text(
    "rulings, disputes and the like count only in a signed export. Upload that, or remove this",
    "裁决、申诉等内容只有在带签名的导出文件中才有效。请上传导出文件，或删去此项",
)
EXPORT_IS_FIXED = Text(
    "A signed export is imported unchanged, so it takes no `rules` or `base`.",
    "带签名的导出文件只能原样导入，不能另行指定 `rules` 或 `base`。",
)
BAD_TIME = Text("the time of the first entry cannot be read", "无法识别第一条记录的时间")


class Prepared(Struct, frozen=True):
    rows: list[Row]
    summary: Summary


class Chunk(Struct, frozen=True):
    """`share` is how much of the file is stored once this is."""

    matches: list[Prepared]
    share: float


def prepare(
    file: BinaryIO, options: Options, author: str, skip: int
) -> Iterator[float | Chunk | Prepared | Failure]:
    """The share read so far, now and then; then the matches past the first `skip`, in chunks.

    No match comes until the whole file has been read, because a stored one cannot be taken back.
    An export comes as one Prepared, since its stream may be here already.
    """
    try:
        if not is_export(file):
            yield from _plain(file, options, author, skip)
        elif not skip:
            yield _export(file, options)
    except UnreadableError as error:
        yield Failure("unreadable_file", error.text, error.mistakes)
    except TamperedError as error:
        yield Failure("tampered_export", error.text)
    except ExplainedError as error:
        yield Failure("unreadable_file", error.text)


def _plain(file: BinaryIO, options: Options, author: str, skip: int) -> Iterator[float | Chunk]:
    size = os.fstat(file.fileno()).st_size
    count = 0
    reported = time.monotonic()
    with tempfile.TemporaryFile() as spool:
        for transcript in islice(read_matches(file, options.for_reading), skip, None):
            record = _as_record(transcript, options)
            rows = seal(new_stream_id(), None, to_batches(record), author)
            pickle.dump(Prepared(rows, _verified(record)), spool)
            count += 1
            if time.monotonic() - reported > PROGRESS_SECONDS:
                reported = time.monotonic()
                yield file.tell() / size
        spool.seek(0)
        matches, held = [], 0
        for number in range(1, count + 1):
            matches.append(pickle.load(spool))
            held += sum(len(row.body) for row in matches[-1].rows)
            if number == count or len(matches) == CHUNK_MATCHES or held >= CHUNK_BYTES:
                yield Chunk(matches, (skip + number) / (skip + count))
                matches, held = [], 0


def _as_record(transcript: Transcript, options: Options) -> Transcript:
    """The match as it is stored: its rules pinned, and with no claim to be more than a record."""
    for step, event in enumerate(transcript.events, 1):
        if isinstance(event, Signed):
            where = transcript.source, transcript.place(step)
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


def _export(file: BinaryIO, options: Options) -> Prepared:
    if options.rules is not None or options.base is not None:
        raise ExplainedError(EXPORT_IS_FIXED)
    exported = open_export(file).only_match
    if not _is_time(exported.rows[0].time):
        raise UnreadableError(Mistake(BAD_TIME, LINES, exported.lines[0]))
    return Prepared(exported.rows, _verified(transcribe_stream(exported)))


def _is_time(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return False
    return moment.tzinfo == UTC and 1970 <= moment.year < 9999


def _verified(transcript: Transcript) -> Summary:

    return summarise(audit(transcript))
