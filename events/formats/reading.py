"""Reads any supported file, telling its format by its content. Each reader loads only if needed."""

import re
from collections.abc import Iterator
from typing import BinaryIO, Final

from msgspec.structs import replace

from events.formats.encoding import is_workbook, open_text
from events.formats.log import COMMENT_MARKS, is_one_event, read_log
from events.formats.options import NO_OPTIONS, ReadOptions
from events.formats.preview import SKIP, Answers, Preview, PreviewedMatch
from events.formats.signed import is_export
from events.play import MAX_NAME_LENGTH, four
from events.text import Text
from events.transcript import Mistake, Transcript, UnreadableError

__all__ = ["SUFFIXES", "ReadOptions", "preview_matches", "read_matches"]

SUFFIXES: Final = frozenset(
    {".jsonl", ".ndjson", ".json", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
)

_HEAD: Final = 1 << 16
_EMPTY: Final = Text("the file holds no match", "文件里没有对局")
_LONG_NAME: Final = Text(
    f"a name has at most {MAX_NAME_LENGTH} characters", f"姓名最多 {MAX_NAME_LENGTH} 个字"
)
_SIGNED_NAMES: Final = Text("a signed file's names cannot be changed", "已签名文件里的姓名不能修改")


def read_matches(stream: BinaryIO, options: ReadOptions = NO_OPTIONS) -> Iterator[Transcript]:
    """Each match of a seekable stream. Those before an unreadable place come before its error."""
    found = _reader(stream, options)
    if isinstance(found, Preview):
        found = iter(found.confirmed().matches)
    transcript = None
    for match in _answered(found, options.answers):
        if not match.skipped:
            yield (transcript := match.transcript)
    if transcript is None:
        raise UnreadableError(Mistake(_EMPTY))


def preview_matches(stream: BinaryIO, options: ReadOptions = NO_OPTIONS) -> Preview:
    """All that can be read from a seekable stream, with its mistakes and open questions."""
    preview, matches = Preview(), list[PreviewedMatch]()
    try:
        found = _reader(stream, options)
        if isinstance(found, Preview):
            preview, found = found, iter(found.matches)
        for match in _answered(found, options.answers):
            matches.append(replace(match, date=match.transcript.date))
    except UnreadableError as error:
        preview = replace(preview, mistakes=[*preview.mistakes, *error.mistakes])
    if not (matches or preview.mistakes or preview.questions):
        return replace(preview, mistakes=[Mistake(_EMPTY)])
    return replace(preview, matches=matches)


def _answered(matches: Iterator[PreviewedMatch], answers: Answers) -> Iterator[PreviewedMatch]:
    """Numbers the matches, and applies the unticking and the mended names."""
    for number, match in enumerate(matches, 1):
        transcript, id = match.transcript, f"match:{number}"
        written = transcript.match.players
        names = four(" ".join(answers.get(f"name:{name}", "").split()) or name for name in written)
        if names != written:
            if max(map(len, names)) > MAX_NAME_LENGTH:
                raise UnreadableError(Mistake(_LONG_NAME))
            opening = replace(transcript.match, players=names)
            transcript = replace(transcript, events=[opening, *transcript.events[1:]])
        skipped = answers.get(id) == SKIP
        yield replace(match, id=id, transcript=transcript, written=written, skipped=skipped)


def _reader(stream: BinaryIO, options: ReadOptions) -> Iterator[PreviewedMatch] | Preview:
    """A sheet is read whole, and anything else a match at a time."""
    if is_export(stream):
        from events.formats.export import read_export

        if any(id.startswith("name:") for id in options.answers):
            raise UnreadableError(Mistake(_SIGNED_NAMES))
        return iter([PreviewedMatch("", read_export(stream))])
    if is_workbook(stream):
        return _sheets(stream, options)
    text = open_text(stream)
    head = text.read(_HEAD)
    text.seek(0)
    lines = (line.strip() for line in head.split("\n"))
    first = next((line for line in lines if line and not line.startswith(COMMENT_MARKS)), "")
    if is_one_event(first):
        transcripts = read_log(text, options.convention)
    elif re.match(r"\{|\[\s*([\[\]{]|$)", first):
        from events.formats.json_items import read_json

        transcripts = read_json(text, options, in_array=first.startswith("["))
    else:
        from events.formats.notation.reader import looks_like_notation, read_notation
        from events.formats.sheets.headings import looks_like_sheet

        if not looks_like_notation(head) and looks_like_sheet(head):
            return _sheets(stream, options)
        transcripts = read_notation(text, options.convention)
    return (PreviewedMatch("", _with_base(transcript, options.base)) for transcript in transcripts)


def _sheets(stream: BinaryIO, options: ReadOptions) -> Preview:
    from events.formats.sheets.matches import preview_sheets

    preview = preview_sheets(stream, options)
    if not preview.matches:
        return preview
    # A reading with no preview tells what was left out in its first report.
    first, *others = preview.matches
    notes = (*first.transcript.notes, *(group.summary for group in preview.left_out))
    first = replace(first, transcript=replace(first.transcript, notes=notes))
    return replace(preview, matches=[first, *others])


def _with_base(transcript: Transcript, base: int | None) -> Transcript:
    if base is None:
        return transcript
    match = replace(transcript.match, base=base)
    return replace(transcript, events=[match, *transcript.events[1:]])
