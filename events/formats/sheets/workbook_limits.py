"""Measures a workbook before calamine, which allocates whatever the file asks for, sees it."""

import io
import re
import zipfile
import zlib
from typing import BinaryIO, Final, NoReturn
from xml.parsers import expat

from events.formats.sheets.grid import MAX_CELLS, MAX_CHARACTERS, TOO_MANY_CELLS, TOO_MUCH_TEXT
from events.text import Text
from events.transcript import Mistake, UnreadableError

MAX_UNPACKED_BYTES: Final = 50_000_000
MAX_SHEETS: Final = 2000
_MAX_DEPTH: Final = 64

DAMAGED: Final = Text(
    "this is not an .xlsx workbook (.ods is not read), or it is damaged. "
    "Open it and save it again as .xlsx or CSV",
    "这不是 .xlsx 工作簿（不支持 .ods），或文件已损坏。请打开后另存为 .xlsx 或 CSV",
)
_TOO_LARGE: Final = Text(
    f"a workbook may have at most {MAX_SHEETS:,} sheets and unpack to at most "
    f"{MAX_UNPACKED_BYTES // 10**6} MB, pictures aside. Split the file",
    f"一个工作簿最多 {MAX_SHEETS:,} 个工作表，解压后（不含图片）最多 "
    f"{MAX_UNPACKED_BYTES // 10**6} MB。请把文件拆开",
)
_NEEDED: Final = re.compile(
    r"_rels/\.rels|xl/(_rels/)?[^/]+\.(xml|rels)|xl/(work|chart|dialog)sheets/[^/]+\.xml",
    re.IGNORECASE,
)
_REFERENCE: Final = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")


def measured_copy(stream: BinaryIO) -> io.BytesIO:
    """The parts that hold cells, packed afresh, so that what is read is what was measured."""
    copy, meter = io.BytesIO(), _Meter()
    try:
        with zipfile.ZipFile(stream) as book, zipfile.ZipFile(copy, "w") as packed:
            named = {part.filename.replace("\\", "/"): part for part in book.infolist()}
            parts = {name: part for name, part in named.items() if _NEEDED.fullmatch(name)}
            size = sum(part.file_size for part in parts.values())
            if size > MAX_UNPACKED_BYTES or len(parts) > MAX_SHEETS + 20:
                _refuse(_TOO_LARGE)
            for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
                if parts[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    _refuse(DAMAGED)
                with book.open(parts[name]) as part:
                    content = part.read(parts[name].file_size)
                meter.measure(content)
                packed.writestr(name, content)
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise UnreadableError(Mistake(DAMAGED)) from error
    copy.seek(0)
    return copy


def _refuse(cause: Text) -> NoReturn:
    raise UnreadableError(Mistake(cause))


class _Meter:
    """Counts the rectangle round each sheet's filled cells, and each use of a shared string."""

    def __init__(self) -> None:
        self.cells = self.characters = 0
        self.string_lengths: list[int] = []
        self.sheet_links: set[str] = set()

    def measure(self, content: bytes) -> None:
        self.path: list[str] = []
        self.row = self.column = self.area = 0
        self.box: tuple[int, int, int, int] | None = None
        self.shared = False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self.path.pop()
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = lambda *_: _refuse(DAMAGED)
        parser.Parse(content, True)
        self.cells += self.area

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if self.path and self.path[-1] == "c":
            self._fill()
        self.path.append(name)
        if name == "c":
            self._move(attributes.get("r"))
            self.shared = attributes.get("t") == "s"
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "si":
            self.string_lengths.append(0)
        elif name == "sst" and int(attributes.get("uniqueCount", 0)) > MAX_CELLS:
            _refuse(TOO_MANY_CELLS)
        elif name == "sheet":
            self._link(*(value for key, value in attributes.items() if key.endswith(":id")))
        elif name == "Relationship" and "sheets/" in attributes.get("Target", ""):
            self._link(attributes["Target"].rpartition("xl/")[2].lower())
        if len(self.path) > _MAX_DEPTH:
            _refuse(DAMAGED)

    def _link(self, *links: str) -> None:
        """Sheets that shared one part would be measured once and read many times."""
        if not self.sheet_links.isdisjoint(links):
            _refuse(DAMAGED)
        self.sheet_links.update(links)

    def _move(self, reference: str | None) -> None:
        if reference is None:
            self.column += 1
            return
        found = _REFERENCE.fullmatch(reference) or _refuse(DAMAGED)
        self.row, self.column = int(found[2]), 0
        for character in found[1].upper():
            self.column = self.column * 26 + ord(character) - ord("A") + 1

    def _fill(self) -> None:
        row, column = self.row, self.column
        top, left, bottom, right = self.box or (row, column, row, column)
        self.box = box = min(top, row), min(left, column), max(bottom, row), max(right, column)
        self.area = (box[2] - box[0] + 1) * (box[3] - box[1] + 1)
        if self.cells + self.area > MAX_CELLS:
            _refuse(TOO_MANY_CELLS)

    def _text(self, text: str) -> None:
        if self.shared and self.path[-1] == "v":
            self.characters += self.string_lengths[int(text)]
        elif "si" in self.path:
            self.string_lengths[-1] += len(text)
        elif "c" in self.path:
            self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            _refuse(TOO_MUCH_TEXT)
