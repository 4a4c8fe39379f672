"""The child process's work on a file. It imports no SQL, and never touches the database."""

from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.batches import to_batches
from events.formats.export import transcribe_stream
from events.formats.pieces import Piece, count_lines, first_lines, log_pieces, read_piece
from events.formats.preview import Preview
from events.formats.reading import ReadOptions, preview_matches, read_matches
from events.formats.sheets.roster import preview_roster
from events.formats.signed import is_export
from events.proof.chain import Row, TamperedError, new_stream_id, seal
from events.proof.export import Origin, open_export
from events.review import Attributed, Ruling
from events.text import ExplainedError, Text
from events.transcript import LINES, Mistake, Transcript, UnreadableError
from replays.match.state import audit
from replays.rules.options import BadRulesError, pinned
from service.application.imports import parts
from service.application.imports.options import Options
from service.application.rule_errors import wrong_rule_option
from service.errors import Failure
from service.projections.summary import MatchFigures, figures_of

MAX_RECORDS = 500
PIECES_A_STRETCH = 8  # about 8 MB, which makes one part
READERS = 2  # child processes for one long log

NOT_DEALT_HERE = Text(
    "The file says that a service dealt this match. It is kept as the record of a table.",
    "文件注明本场由系统发牌；现按普通牌桌的记录保存。",
)
UNSIGNED_REVIEW = Text(
    "rulings, disputes and the like count only in a signed export. Upload that, or remove this",
    "裁定、申诉等内容只有在带签名的导出文件中才有效。请上传导出文件，或删去此项",
)
EXPORT_IS_FIXED = Text(
    "A signed export is imported unchanged, so its rules, base and names stay as they are.",
    "带签名的导出文件只能原样导入，不能更改规则、底分或姓名。",
)
BAD_TIME = Text("the time of the first entry cannot be read", "无法识别第一条记录的时间")


class Imported(Struct, frozen=True):
    """A signed export's match, which begins at `line`. `origin` is None if it was recorded here."""

    rows: list[Row]
    figures: MatchFigures
    line: int
    signer: str
    origin: Origin | None


class Stretch(NamedTuple):
    """What one child reads: a `piece` of a log from its `first_line`, or else the whole file."""

    first_line: int
    piece: Piece | None = None


class PartFile(NamedTuple):
    """The `number`th part of the stretch at `first_line`. The file was read up to `offset`."""

    first_line: int
    number: int
    matches: int
    offset: int

    @property
    def name(self) -> str:
        return "-".join(map(str, self)) + ".part"

    @classmethod
    def all_in(cls, folder: Path) -> "list[PartFile]":
        return sorted(cls(*map(int, path.stem.split("-"))) for path in folder.glob("*.part"))


def records_of(content: bytes, options: ReadOptions) -> Preview:
    """Gives at most one match more than MAX_RECORDS."""
    try:
        preview = preview_matches(BytesIO(content), options)
    except TamperedError as error:
        return Preview(mistakes=[Mistake(error.text)])
    return replace(preview, matches=preview.matches[: MAX_RECORDS + 1])


def roster_of(content: bytes, options: ReadOptions) -> Preview:
    return preview_roster(BytesIO(content), options.answers)


def stretches_of(path: Path, options: Options) -> list[Stretch]:
    """A long log's, which several children can read. Any other file is one stretch."""
    with path.open("rb") as file:
        # Answers number the matches of the whole file.
        pieces = [] if options.answers else log_pieces(file)
        firsts = first_lines(count_lines(piece.read(file)) for piece in pieces)
    if not firsts:
        return [Stretch(0)]
    return [
        Stretch(first, Piece(pieces[at].start, pieces[at : at + PIECES_A_STRETCH][-1].stop))
        for at, first in enumerate(firsts)
        if at % PIECES_A_STRETCH == 0
    ]


def cut_into_parts(
    path: Path, options: Options, author: str, own_key: str, begun: datetime, stretch: Stretch
) -> Imported | Failure | None:
    """Seals a stretch's matches, and writes them beside the file as `PartFile`s.

    Lists go by time, so the stamps run on from `begun` in the order of the file.
    An export comes back whole instead, since its stream may be here already.
    """
    first_line, piece = stretch
    try:
        with path.open("rb") as file:
            if piece is not None:
                transcripts = read_piece(
                    piece.read(file), first_line, options.for_reading.convention
                )
            elif is_export(file):
                return _export(file, options, own_key)
            else:
                transcripts = read_matches(file, options.for_reading)
            batches = (to_batches(as_record(each, options), bool(piece)) for each in transcripts)
            sealed = (
                seal(new_stream_id(), None, each, author, begun + timedelta(microseconds=place))
                for place, each in enumerate(batches, first_line)
            )
            for number, chunks in enumerate(parts.into_parts(sealed)):
                matches = sum(chunk.matches for chunk in chunks)
                part = PartFile(first_line, number, matches, file.tell())
                path.with_name(part.name).write_bytes(parts.encode(chunks))
    except UnreadableError as error:
        return Failure("unreadable_file", error.text, error.mistakes)
    except TamperedError as error:
        return Failure("tampered_export", error.text)
    except ExplainedError as error:
        return Failure("unreadable_file", error.text)
    return None


def as_record(transcript: Transcript, options: Options) -> Transcript:
    """The match as it is stored: its rules pinned, and with no claim to be more than a record."""
    events = transcript.events
    if any(issubclass(kind, Attributed) for kind in set(map(type, events))):
        for step, event in enumerate(events, 1):
            if isinstance(event, Attributed) and not _is_vacancy(event):
                where = transcript.source, transcript.place(step)
                raise UnreadableError(Mistake(UNSIGNED_REVIEW, *where))
    try:
        match = pinned(transcript.match, options.rules, options.base)
    except BadRulesError as error:
        cause = wrong_rule_option(error) or error.text
        raise UnreadableError(Mistake(cause, transcript.source, transcript.place(1))) from None
    notes = transcript.notes
    if match.dealing == "service":
        match = replace(match, dealing="table", time_limit=None)
        notes = (*notes, NOT_DEALT_HERE)
    return replace(transcript, events=[match, *transcript.events[1:]], notes=notes)


def _is_vacancy(event: Attributed) -> bool:
    """A sheet's empty seat is a fact of the table, so long as it claims no referee's name."""
    return isinstance(event, Ruling) and event.kind == "empty_seat" and event.by is None


def _export(file: BinaryIO, options: Options, own_key: str) -> Imported:
    if options.rules is not None or options.base is not None or options.answers:
        raise ExplainedError(EXPORT_IS_FIXED)
    export = open_export(file)
    exported = export.only_match
    if not _is_time(exported.rows[0].time):
        raise UnreadableError(Mistake(BAD_TIME, LINES, exported.lines[0]))
    figures, origin = figures_of(audit(transcribe_stream(exported))), export.origin_for(own_key)
    return Imported(exported.rows, figures, exported.lines[0], export.public_key, origin)


def _is_time(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return False
    return moment.tzinfo == UTC and 1970 <= moment.year < 9999
