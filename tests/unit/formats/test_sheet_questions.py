"""What a sheet does not settle is asked, and an answer settles it."""

import csv
import io
import zipfile
from datetime import date

import pytest
import xlwt

from events.play import End, Hand, Score
from events.review import Ruling
from replays.match.state import audit
from replays.views.report import report
from tests.support.formats.helpers import MATCH, read
from tests.support.formats.sheet_samples import (
    CLEAN,
    EVENTS,
    HEADER,
    events_of,
    mistakes_of,
    notes_of,
    preview,
    workbook,
)

SCORES = "局,甲,乙,丙,丁\n1,6,-2,-2,-2\n2,-2,6,-2,-2\n"


def answered(content, value):
    """The events, once the sheet's one question has this answer."""
    (question,) = preview(content).questions
    assert question.id in mistakes_of(content)[-1]
    return events_of(content, answers={question.id: value})


def payments(events):
    return [event.payments for event in events if isinstance(event, Score)]


def cells(text):
    rows = csv.reader(io.StringIO(text))
    return [[int(cell) if cell.lstrip("-").isdigit() else cell for cell in row] for row in rows]


def xlsx(text, hidden=None, merged=False):
    def finish(sheet):
        if hidden:
            sheet.set_row(hidden, None, None, {"hidden": True})
        if merged:
            sheet.merge_range("C2:E2", -2)

    return workbook({"Sheet1": text}, finish)


def xls(text, hidden=None, merged=False):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet1", cell_overwrite_ok=True)
    for at, row in enumerate(cells(text)):
        sheet.row(at).hidden = at == hidden
        for column, cell in enumerate(row):
            sheet.write(at, column, cell)
    if merged:
        sheet.write_merge(1, 1, 2, 4, -2)
    book.save(file)
    return file.getvalue()


def ods(text, hidden=None, merged=False):
    def cell(value, span):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        shown = f"<text:p>{value}</text:p>"
        return f"<table:table-cell {span} office:value-type={kind}>{shown}</table:table-cell>"

    rows = ""
    for at, row in enumerate(cells(text)):
        written = [cell(value, "") for value in row]
        if merged and at == 1:
            written[2:] = [cell(-2, 'table:number-columns-spanned="3"')]
        shown = "collapse" if at == hidden else "visible"
        rows += f'<table:table-row table:visibility="{shown}">{"".join(written)}</table:table-row>'
    names = ("office", "table", "text")
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


@pytest.mark.parametrize("saved", [xlsx, xls, ods])
class TestEveryKindOfWorkbook:
    def test_reads_as_the_csv_does(self, saved):
        assert events_of(saved(CLEAN)) == EVENTS

    def test_asks_whether_hidden_rows_count(self, saved):
        book = saved(SCORES, hidden=2)
        assert payments(answered(book, "read")) == [(6, -2, -2, -2), (-2, 6, -2, -2)]
        assert payments(answered(book, "skip")) == [(6, -2, -2, -2)]

    def test_asks_what_a_score_merged_across_players_means(self, saved):
        book = saved("局,甲,乙,丙,丁\n1,6\n", merged=True)
        assert payments(answered(book, "each")) == [(6, -2, -2, -2)]
        assert payments(answered(book, "first")) == [(6, -2, 0, 0)]


def test_a_formula_counts_by_its_saved_value_and_never_as_a_zero_that_stands_in():
    saved = workbook({"Sheet1": SCORES}, lambda sheet: sheet.write_formula("B2", "=2*3", None, 6))
    assert payments(events_of(saved))[0] == (6, -2, -2, -2)
    unsaved = workbook({"Sheet1": SCORES}, lambda sheet: sheet.write_formula("B2", "=2*3"))
    assert "row 2: column B: the formula has no saved value" in mistakes_of(unsaved)[0]


def test_points_alone_may_be_ranking_points():
    text = "桌号,姓名,积分\n1,甲,3\n1,乙,1\n1,丙,-1\n1,丁,-3"
    assert answered(text, "score")[1:] == [End(totals=(3, 1, -1, -3))]


@pytest.mark.parametrize("row", ["奖金,4,4,-4,-4", "上轮结转,6,-2,-2,-2", ",8,2,-5,-5"])
def test_a_row_with_no_hand_number_is_asked_about(row):
    assert len(payments(answered(SCORES + row, "hand"))) == 3
    assert len(payments(answered(SCORES + row, "skip"))) == 2
    assert isinstance(answered(SCORES + row, "total")[-1], End)


def test_a_column_may_be_given_its_meaning():
    text = CLEAN.replace("牌型", "怎么胡的")
    (column,) = (one for one in preview(text).columns if one.heading == "怎么胡的")
    assert 'the column "怎么胡的" is not read' in notes_of(text)
    assert events_of(text, answers={column.id: "pattern"}) == EVENTS


def test_a_cell_may_be_retyped_and_a_line_unticked():
    text = SCORES.replace("1,6", "1,6.5")
    assert payments(events_of(text, answers={"cell:B2": "6"}))[0] == (6, -2, -2, -2)
    found = preview(text, {preview(text).lines[1].id: "skip"})
    assert payments(found.confirmed().matches[0].transcript.events) == [(-2, 6, -2, -2)]
    assert [(one.reason.en, len(one.cells)) for one in found.left_out] == [("unticked", 5)]


@pytest.mark.parametrize("text", [CLEAN + CLEAN, MATCH + MATCH])
def test_a_name_may_be_mended_and_a_match_unticked_in_any_format(text):
    answers = {"name:甲": "张三", "match:1": "skip"}
    assert [one.skipped for one in preview(text, answers).matches] == [True, False]
    assert preview(text, answers).matches[1].written[0] == "甲"
    assert [one.match.players[0] for one in read(text, answers=answers)] == ["张三"]


@pytest.mark.parametrize("content", [b"", b"\x00\x01\x02\xff" * 99, b"PK\x03\x04", b'{"type":'])
def test_a_preview_gives_a_bad_files_mistake_without_raising(content):
    assert preview(content).mistakes


def test_a_preview_gives_the_round_and_table_that_the_file_names():
    (match,) = preview("第二轮 3号桌\n" + CLEAN).matches
    assert (match.round, match.table) == (2, "3")


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{line}\n{SCORES}"
            for line in ("日期,2026-04-15", "周三小聚 2026年4月15日", "Date: 15/4/2026")
        ),
        SCORES + "日期：2026.4.15",
        "日期,甲,乙,丙,丁\n20260415,6,-2,-2,-2",
        "局,时间,甲,乙,丙,丁\n1,2026/4/15 23:50,6,-2,-2,-2\n2,2026/4/16 0:05,6,-2,-2,-2",
        MATCH + '{"type":"hand","dealer":0,"at":"2026-04-15T00:30:00+08:00"}',
    ],
)
def test_the_date_of_play_is_kept(text):
    assert [one.date for one in preview(text).confirmed().matches] == [date(2026, 4, 15)]


@pytest.mark.parametrize("written", ["4/5/2026", "4月15日", "2026-02-30"])
def test_an_unclear_date_is_listed_and_not_guessed(written):
    text = f"日期,{written}\n{SCORES}"
    assert read(text)[0].date is None
    assert "write a date year first" in notes_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "局,庄家,胡家,牌型,甲,乙,丙\n1,甲,甲,平胡,4,-2,-2\n2,甲,乙,平胡,-4,5,-1",
        "局,庄家,胡家,牌型,甲,乙,丙,空位\n1,甲,甲,平胡,4,-2,-2,\n2,甲,乙,平胡,-4,5,-1,0",
        "东：甲 南：乙 西：丙\n局,庄家,东,南,西,北\n1,甲,4,-2,-2\n2,甲,-4,5,-1",
        "局,庄家,甲,乙,丙,丁\n1,甲,4,-2,-2,缺席\n2,甲,-4,5,-1,",
        "桌号,姓名,总分\n1,甲,0\n1,乙,3\n1,丙,-3",
    ],
)
def test_a_table_of_three_has_an_empty_seat(text):
    (transcript,) = read(text)
    found = report(audit(transcript), "en")
    assert [(one.kind, one.seat, one.hand) for one in events_of(text, Ruling)] == [
        ("empty_seat", 3, 1)
    ]
    assert (found.verdict, list(found.totals)) == ("clean", [0, 3, -3, 0])


def test_scores_that_stop_are_asked_about():
    text = HEADER + "1,甲,甲,平胡,,6,-2,-2,-2\n2,甲,甲,平胡,,8,-4,-4,\n"
    events = answered(text, "empty")
    assert (events[4].kind, events[4].seat, events[4].hand) == ("empty_seat", 3, 2)
    assert isinstance(events[5], Hand)
    assert not any(isinstance(event, Ruling) for event in answered(text, "zero"))


def test_figures_in_words_are_no_names():
    assert '"负四" is not a score' in mistakes_of("甲,乙,丙,丁\n8,-4,-2,-2\n八,负四,负二,负二")[1]


def test_the_day_of_an_export_is_not_the_day_of_play():
    assert read(f"Exported on 2026-05-01\n{SCORES}")[0].date is None


def test_a_tables_totals_under_unknown_headings_are_asked_about():
    text = "桌号,姓名,战绩\n1,甲,3\n1,乙,1\n1,丙,-1\n1,丁,-3"
    assert answered(text, "score")[1:] == [End(totals=(3, 1, -1, -3))]


def test_an_xls_formula_with_no_saved_value_is_named():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet1")
    for at, row in enumerate(cells(SCORES)):
        for column, cell in enumerate(row):
            sheet.write(at, column, xlwt.Formula("2*3") if (at, column) == (1, 1) else cell)
    book.save(file)
    (mistake,) = mistakes_of(file.getvalue())
    assert "row 2: column B: the formula has no saved value" in mistake


@pytest.mark.parametrize(
    "text",
    [
        SCORES + ",4,4,-4,-4\n名次,1,1,3,3",
        SCORES + ",4,4,-4,-4\n,3,3,1,1",
        "甲,乙,丙,丁\n6,-2,-2,-2\n-2,6,-2,-2\n4,4,-4,-4\n3,3,1,1",
    ],
)
def test_totals_with_no_label_are_asked_about_whatever_stands_below_them(text):
    assert preview(text).questions[0].id == "row:4"
    events = events_of(text, answers={"row:4": "total", "row:5": "skip"})
    assert (payments(events), events[-1]) == (
        [(6, -2, -2, -2), (-2, 6, -2, -2)],
        End(totals=(4, 4, -4, -4)),
    )


@pytest.mark.parametrize("note", ["作废", "这局不算", "Void, dealt again"])
def test_a_hand_whose_note_strikes_it_out_is_asked_about(note):
    text = f'局,甲,乙,丙,丁,备注\n1,6,-2,-2,-2\n2,-2,6,-2,-2,"{note}"'
    assert payments(answered(text, "skip")) == [(6, -2, -2, -2)]
    assert payments(answered(text, "read")) == [(6, -2, -2, -2), (-2, 6, -2, -2)]


def test_totals_in_which_nobody_loses_may_be_ranking_points():
    text = "桌号,姓名,总分\n1,甲,4\n1,乙,3\n1,丙,2\n1,丁,1"
    assert answered(text, "score")[1:] == [End(totals=(4, 3, 2, 1))]
    assert "a question is open" in preview(text).left_out[0].reason.en


@pytest.mark.parametrize("players", ["东 南 西 北", "选手1 选手2 选手3 选手4"])
def test_ranking_points_beside_each_seats_score_are_no_seat_numbers(players):
    header = ",".join(f"{player},得分,积分" for player in players.split())
    (match,) = read(f"桌号,{header}\n1,甲,-7,1,乙,4,3,丙,-5,2,丁,8,4")
    assert (match.match.players, match.events[-1].totals) == (tuple("甲乙丙丁"), (-7, 4, -5, 8))


def test_columns_can_be_named_where_no_heading_is_known():
    text = "月赛成绩\n雀友,战果\n甲,24\n乙,-8\n丙,-10\n丁,-6"
    names, scores = preview(text).columns
    events = events_of(text, answers={names.id: "player", scores.id: "score"})
    assert (events[0].players, events[1:]) == (tuple("甲乙丙丁"), [End(totals=(24, -8, -10, -6))])


def test_an_unticked_row_still_gives_its_day_and_round_to_the_rows_below():
    text = (
        "日期,轮次,桌号,姓名1,得分1,姓名2,得分2,姓名3,得分3,姓名4,得分4\n"
        "2024-03-02,1,1,甲,10,乙,-5,丙,-5,丁,0\n"
        "2024-03-09,2,1,甲,1,乙,-1,丙,-5,丁,5\n"
        ",,2,戊,10,己,-5,庚,-5,辛,0\n"
    )
    last = read(text, answers={"file": "sheet", "row:3": "skip"})[-1].match
    assert (str(last.date), last.title) == ("2024-03-09", "第2轮 第2桌")


def test_an_unticked_first_hand_still_starts_its_table():
    text = "桌号,甲,乙,丙,丁\n1,6,-2,-2,-2\n,3,-1,-1,-1\n2,-2,6,-2,-2\n,-1,3,-1,-1\n,-1,-1,3,-1\n"
    assert [payments(each.events) for each in read(text, answers={"row:4": "skip"})] == [
        [(6, -2, -2, -2), (3, -1, -1, -1)],
        [(-1, 3, -1, -1), (-1, -1, 3, -1)],
    ]


def test_a_listed_table_whose_note_strikes_it_out_is_asked_about():
    text = (
        "桌号,姓名,得分,备注\n1,甲,9\n1,乙,-3,本桌作废\n1,丙,-3\n1,丁,-3\n"
        "2,戊,6\n2,己,-2\n2,庚,-2\n2,辛,-2\n"
    )
    [question] = preview(text).questions
    for answer, firsts in (("skip", ["戊"]), ("read", ["甲", "戊"])):
        matches = read(text, answers={question.id: answer})
        assert [each.match.players[0] for each in matches] == firsts
