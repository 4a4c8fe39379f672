"""What the routes that take or give a file share. It has no route of its own."""

from collections.abc import Iterator
from itertools import chain
from urllib.parse import quote

from flask import Response, request
from werkzeug.datastructures import FileStorage

from events.formats import spreadsheets
from events.formats.photos import media_type
from events.play import MAX_NAME_LENGTH
from events.text import Text
from service.application.matches.photos import NOT_KEPT
from service.errors import InvalidError, NotFoundError

BINARY = {"type": "string", "format": "binary"}
OCTETS = "application/octet-stream"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
CSV = "text/csv"
FILE_BODY = {
    "required": True,
    "content": {
        OCTETS: {"schema": BINARY},
        "multipart/form-data": {
            "schema": {"type": "object", "properties": {"file": BINARY}, "required": ["file"]}
        },
    },
}


def form_upload() -> FileStorage | None:
    """None where the file is the raw body."""
    if request.mimetype != "multipart/form-data":
        return None
    uploads = [upload for _, upload in request.files.items(multi=True)]
    if len(uploads) != 1:
        raise InvalidError(
            "one_file_needed", Text("Upload one file at a time.", "每次请上传一个文件。")
        )
    return uploads[0]


def kept_name(name: str | None) -> str | None:
    """A long name loses its start, so that it keeps its suffix."""
    return "".join(filter(str.isprintable, name or ""))[-MAX_NAME_LENGTH:] or None


def picture(pieces: Iterator[bytes]) -> Response:
    """A stored photo, sent piece by piece so that slow phones hold little memory."""
    first = next(pieces, b"")
    if (kind := media_type(first)) is None:
        raise NotFoundError("photo_not_found", NOT_KEPT)
    return Response(chain([first], pieces), mimetype=kind)


def attachment(content: bytes | Iterator[bytes], name: str, mimetype: str) -> Response:
    """`curl -OJ` reads only the plain form of a name."""
    quoted = quote(name, safe="")
    named = f'filename="{name}"' if quoted == name else f"filename*=UTF-8''{quoted}"
    headers = {"Content-Disposition": f"attachment; {named}"}
    return Response(content, headers=headers, mimetype=mimetype)


def spreadsheet(sheets: list[spreadsheets.Sheet], name: str, is_csv: bool) -> Response:
    """A workbook, or the first sheet as CSV."""
    name += f"-{sheets[0].title}" if len(sheets) == 1 else ""
    if is_csv:
        return attachment(spreadsheets.as_csv(sheets[0]), f"{name}.csv", CSV)
    return attachment(spreadsheets.as_xlsx(sheets), f"{name}.xlsx", XLSX)
