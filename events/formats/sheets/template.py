"""A blank score sheet, to print or to fill in on a laptop."""

import csv
import io
from collections.abc import Sequence
from typing import Final, Literal

from events.formats.sheets.account import checked_name, refusal
from events.formats.sheets.grid import letter
from events.formats.sheets.headings import SEAT_NAMES
from events.play import MAX_HANDS
from events.text import Language, Text

FileFormat = Literal["xlsx", "csv"]

_LEADING: Final = Text("Hand|Dealer|Winner|Pattern|Liability", "局|庄家|胡家|牌型|承包")
_TRAILING: Final = Text("Incident|Offender|Penalty", "违规|违规者|罚分")
_SETTINGS: Final = Text("Round||Table||Rules||Base|", "轮次||桌号||规则||底分|")
_PATTERNS: Final = Text(
    "standard|baotou|float|double float|triple float|kong|double kong|kong baotou|kong then float"
    "|float then kong|seven pairs|pure seven pairs|wildcard seven pairs|luxury seven pairs"
    "|seven pairs + baotou|exhausted",
    "平胡|爆头|财飘|双财飘|三财飘|杠开|二连杠|三连杠|杠爆|杠飘|飘杠|清七对|豪华清七对|双豪华清七对"
    "|财神七对|豪华财神七对|双豪华财神七对|七客|十风|流局",
)
_INCIDENTS: Final = Text("false win|dead hand|late", "诈和|相公|迟到")
_HELP: Final = Text(
    "Note: name players or seats; join patterns with +. Under Liability write who pays, "
    'adding "reverse" where it applies. Keep penalties out of the four scores.',
    "说明：庄家、胡家写姓名或座位；多个牌型用 + 连接；承包栏写付分的人，反承包写“某某反承包”；"
    "罚分不要算进四家得分。",
)
_SHEET: Final = Text("Score sheet", "记分表")
_WIDTHS: Final = (7, 11, 11, 20, 14, 11, 11, 11, 11, 12, 11, 8)
_SCORES: Final = range(5, 9)
_TITLE_ROW, _SETTINGS_ROW, _HEADER_ROW, _NAMES_ROW, _FIRST_HAND = range(5)


def score_sheet_template(
    language: Language,
    file_format: FileFormat,
    players: Sequence[str] | None = None,
    title: str | None = None,
    hands: int = 8,
) -> bytes:
    """`players` are the four names from East to North."""
    if players is not None and len(players) != 4:
        raise refusal("a table has four players", "一桌应有四位选手")
    if not 1 <= hands <= MAX_HANDS:
        raise refusal(f"a sheet has 1 to {MAX_HANDS} hands", f"一张记分表可记 1 到 {MAX_HANDS} 局")
    names = [checked_name(name) for name in players or [""] * 4]
    rows = _rows(language, names, checked_name(title or ""), hands)
    return _as_xlsx(rows, language, hands) if file_format == "xlsx" else _as_csv(rows)


def _rows(language: Language, names: list[str], title: str, hands: int) -> list[list[str]]:
    def words(text: Text) -> list[str]:
        return text.say(language).split("|")

    rows = [
        words(Text("Title: ", "比赛："))
        if title
        else words(Text("Hangzhou mahjong", "杭州麻将记分表")),
        words(_SETTINGS),
        [*words(_LEADING), *SEAT_NAMES[language], *words(_TRAILING)],
        [*words(Text("Name||||", "姓名||||")), *names],
        *([str(number)] for number in range(1, hands + 1)),
        words(Text("Total", "合计")),
        words(Text("Signed", "签名")),
        words(_HELP),
    ]
    rows[_TITLE_ROW][0] += title
    return [row + [""] * (len(_WIDTHS) - len(row)) for row in rows]


def _as_csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Chinese Excel assumes GBK


def _guarded(cell: str) -> str:
    return f"'{cell.lstrip()}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _as_xlsx(rows: list[list[str]], language: Language, hands: int) -> bytes:
    from xlsxwriter import Workbook

    file, total_row = io.BytesIO(), _FIRST_HAND + hands
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(_SHEET.say(language))
        boxed = {"border": 1, "align": "center", "valign": "vcenter", "shrink": True}
        text = book.add_format({**boxed, "num_format": "@"})
        points = book.add_format({**boxed, "num_format": "+0;-0;0"})
        label = book.add_format({**boxed, "bold": True, "bg_color": "#E8E8E8"})
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width)
        for at, row in enumerate(rows):
            sheet.set_row(at, 30)
            if at in (_TITLE_ROW, len(rows) - 1):
                look = {"bold": True, "font_size": 16} if at == _TITLE_ROW else {"text_wrap": True}
                wide = book.add_format({**look, "valign": "vcenter"})
                sheet.merge_range(at, 0, at, len(row) - 1, "", wide)
                sheet.write_string(at, 0, row[0], wide)
                continue
            for column, cell in enumerate(row):
                if at == _NAMES_ROW and column in _SCORES:
                    sheet.write_string(at, column, cell, text)
                elif cell.isdigit():
                    sheet.write_number(at, column, int(cell), label)
                elif cell:
                    sheet.write_string(at, column, cell, label)
                else:
                    is_score = column in _SCORES and _FIRST_HAND <= at <= total_row
                    sheet.write_blank(at, column, None, points if is_score else text)
        for column in _SCORES:
            above = f"{letter(column)}{_FIRST_HAND + 1}:{letter(column)}{total_row}"
            sheet.write_formula(
                total_row, column, f'=IF(COUNT({above}),SUM({above}),"")', points, ""
            )
        names_given = all(rows[_NAMES_ROW][column] for column in _SCORES)
        who = "=$F${0}:$I${0}".format((_NAMES_ROW if names_given else _HEADER_ROW) + 1)
        patterns, incidents = (words.say(language).split("|") for words in (_PATTERNS, _INCIDENTS))
        for column, source in {1: who, 2: who, 3: patterns, 4: who, 9: incidents, 10: who}.items():
            # The lists only suggest: a combination of patterns is typed.
            choices = {"validate": "list", "source": source, "show_error": False}
            sheet.data_validation(_FIRST_HAND, column, total_row - 1, column, choices)
        sheet.freeze_panes(_FIRST_HAND, 0)
        sheet.repeat_rows(_HEADER_ROW, _NAMES_ROW)
        sheet.set_landscape()
        sheet.set_paper(9)  # A4
        sheet.fit_to_pages(1, 0)
        sheet.center_horizontally()
    return file.getvalue()
