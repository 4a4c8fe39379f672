"""A club's old ledger, in the layouts and spellings that people use."""

import io
import json
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from xlsxwriter import Workbook

from events.formats.ledgers.reader import preview_ledger
from tests.support.commands.running import caishen
from tests.support.formats.helpers import read

FILES = Path(__file__).parents[2] / "support/formats/files"
TWO_DAYS = [
    ("2024-03-02", {"甲": 20, "乙": -4, "丙": -16}),
    ("2024-03-09", {"甲": 0, "乙": 7, "丙": -7}),
]


def preview(content, answers=None):
    data = content.encode() if isinstance(content, str) else content
    return preview_ledger(io.BytesIO(data), answers or {})


def results(content, answers=None):
    rows = preview(content, answers).confirmed().results
    return [(str(row.date), dict(zip(row.names, row.scores, strict=True))) for row in rows]


def dated(*dates):
    return "日期,甲,乙\n" + "".join(f'"{each}",{n},-{n}\n' for n, each in enumerate(dates, 1))


def days(content, answers=None):
    return [day for day, _ in results(content, answers)]


def asked(content):
    return {one.id: [choice.value for choice in one.choices] for one in preview(content).questions}


def workbook(**sheets):
    file = io.BytesIO()
    with Workbook(file, {"default_date_format": "m/d/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return file.getvalue()


def test_a_blank_is_absent_and_a_zero_is_present():
    assert results((FILES / "ledger-unbalanced.csv").read_bytes()) == [
        ("2026-04-15", {"甲": 22, "乙": -125, "丁": 93, "戊": 10}),
        ("2026-04-18", {"甲": 128, "乙": -148, "丙": 43, "丁": 0, "戊": -23, "己": 15}),
        ("2026-04-22", {"乙": 30, "丙": -12}),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "日期,甲,乙,丙\n2024-03-02,20,-4,-16\n2024-03-09,0,7,-7\n合计,20,3,-23\n平均,10,1.5,-11.5",
        "2024年战绩\n序号,日期,星期,甲,乙,丙,丁,台费,合计,备注\n"
        "1,3月2日,六,20,-4,-16,请假,30,0,雨\n2,3月9日,六,0,7,-7,-,30,0,\n,3月小计,,20,3,-23",
        ",甲,乙,丙\n2024/3/2,20,-4,-16\n2024/3/9,0,7,-7",
        "年,月,日,甲,乙,丙\n2024,3,2,20,-4,-16\n,,9,0,7,-7",
        "日期,甲,乙,丙\n2024-03-02,20,-4,-16\n日期,丙,乙,甲\n2024-03-09,-7,7,0",
        "日期,甲,乙,丙\n2024-03-02,20,-4,-16\n,丙,乙,甲\n2024-03-09,-7,7,0",
        "2024年3月2日\n甲,乙,丙\n20,-4,-16\n2024年3月9日\n甲,乙,丙\n0,7,-7",
        "日期,甲得分,甲累计,乙得分,乙累计,丙得分,丙累计\n"
        "2024-03-02,20,20,-4,-4,-16,-16\n2024-03-09,0,20,7,3,-7,-23",
        "日期,甲,,乙,,丙,\n,得分,累计,得分,累计,得分,累计\n"
        "2024-03-02,20,20,-4,-4,-16,-16\n2024-03-09,0,20,7,3,-7,-23",
        "日期,姓名1,得分1,姓名2,得分2,姓名3,得分3,姓名4,得分4\n"
        "2024-03-02,甲,20,乙,-4,丙,-16,,\n2024-03-09,乙,7,甲,0,丙,-7,,",
        "Date,Player 1,Player 2,Player 3,Score 1,Score 2,Score 3\n"
        "2 Mar 2024,甲,乙,丙,20,-4,-16\n9 Mar 2024,乙,甲,丙,7,0,-7",
        "日期,东,得分,积分,南,得分,积分,西,得分,积分\n"
        "2024-03-02,甲,20,4,乙,-4,3,丙,-16,2\n2024-03-09,乙,7,4,甲,0,3,丙,-7,2",
        "日期,第一名,分数,第二名,分数,第三名,分数\n"
        "2024-03-02,甲,20,乙,-4,丙,-16\n2024-03-09,乙,7,甲,0,丙,-7",
        "序号,日期,姓名,得分\n1,2024-03-02,甲,20\n2,,乙,-4\n3,,丙,-16\n"
        "4,2024-03-09,甲,0\n5,2024-03-09,乙,7\n6,2024-03-09,丙,-7",
        "序号,姓名,2024-03-02,2024-03-09,合计\n1,甲,20,0,20\n2,乙,-4,7,3\n3,丙,-16,-7,-23\n"
        "4,丁,,,0\n,合计,0,0,0",
    ],
)
def test_each_layout_gives_the_same_results(content):
    assert results(content) == TWO_DAYS


@pytest.mark.parametrize(
    "written",
    [
        "2024.3.22",
        "2024年3月22日（周五）",
        "24年3月22号",
        "二〇二四年三月二十二日",
        "20240322",
        "240322",
        "45373",
        "22/3/2024",
        "3/22/24",
        "Mar 22, 2024",
        "Friday, 22nd March 2024",
        "22-Mar-24",
        "2024-03-22 19:30:00",
        "２０２４／３／２２",
        "2024-03-22T19:30:00+08:00",
        "2024/3/22 星期五 晚上",
    ],
)
def test_a_date_is_read_as_people_write_it(written):
    assert days(dated(written)) == ["2024-03-22"]


def test_the_order_of_day_and_month_is_asked_for_unless_another_date_shows_it():
    assert days(dated("2/3/2024", "16/3/2024")) == ["2024-03-02", "2024-03-16"]
    unclear = dated("2/3/2024", "9/3/2024")
    assert asked(unclear) == {"dates:order": ["mdy", "dmy"]}
    assert days(unclear, {"dates:order": "mdy"}) == ["2024-02-03", "2024-09-03"]
    assert (
        "another order" in preview(dated("16/3/2024", "17/3/2024", "3/18/2024")).mistakes[0].text.en
    )


def test_the_year_is_asked_for_and_turns_with_the_ledger():
    content = dated("12月21日", "12月28日", "1月4日")
    assert list(asked(content)) == ["dates:year"]
    assert days(content, {"dates:year": "2023"}) == ["2023-12-21", "2023-12-28", "2024-01-04"]
    newest_first = dated("2024年1月11日", "1月4日", "12月28日", "12月21日")
    assert days(newest_first) == ["2024-01-11", "2024-01-04", "2023-12-28", "2023-12-21"]


def test_a_workbook_gives_dates_by_cell_and_years_by_sheet():
    head = ["日期", "甲", "乙"]
    sheets = {
        "2023": [head, [4.15, 1, -1], [4.2, 2, -2]],
        "新": [head, [datetime(2024, 3, 2), 3, -3]],
    }
    content = workbook(**sheets)
    assert asked(content) == {"day:2023!A3": ["2", "20"]}
    assert days(content, {"day:2023!A3": "20"}) == ["2023-04-15", "2023-04-20", "2024-03-02"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2024-02-30,1,-1", 'row 3: column A: "2024-02-30" is not a date'),
        ("春节,1,-1", 'row 3: column A: "春节" is not a date'),
        ("2024-03-09,7.5,-7.5", 'row 3: column B: "7.5" is not a score'),
        ("2024-03-09,1O,-10", 'row 3: column B: "1O" is not a score'),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(row, cause):
    assert preview(dated("2024-03-02") + row).mistakes[0].text.en.startswith(cause)


def test_a_row_with_no_date_is_the_day_above_or_the_totals_or_a_question():
    three = dated("2024-03-02", "2024-03-09", "2024-03-16")
    assert len(days(three + ",6,-6")) == 3
    assert list(asked(three + ",5,-5")) == ["row:5"]
    assert days(three + ",5,-5", {"row:5": "read"})[-2:] == ["2024-03-16"] * 2
    assert (
        days(dated("2024-03-02", "", "2024-03-09", "")) == ["2024-03-02"] * 2 + ["2024-03-09"] * 2
    )


def test_totals_that_disagree_are_pointed_out():
    assert not preview(dated("2024-03-02", "2024-03-09") + "合计,3,-3").notes
    assert "row 4" in preview(dated("2024-03-02", "2024-03-09") + "合计,4,-4").notes[0].en


def test_a_column_that_may_be_no_player_is_asked_about():
    assert list(asked("日期,甲,乙,盒饭\n2024-03-02,1,-1,30\n2024-03-09,2,-2,30")) == ["column:盒饭"]
    assert list(asked("日期,甲,乙,罚分\n2024-03-02,1,2,-3")) == ["column:罚分"]
    assert list(asked("日期,甲,乙,\n2024-03-02,1,2,-3")) == ["unheaded:D"]


def test_a_name_that_resembles_a_heading_is_still_read():
    names = ["周三", "十一", "选手1", "Mary S", "东东", "A", "老庄"]
    content = f"日期,{','.join(names)}\n2024-03-02,1,2,3,4,5,6,-21"
    assert list(results(content)[0][1]) == names
    assert list(asked("日期,甲,乙,周\n2024-03-02,-1,-2,3")) == ["column:周"]
    surnames = "日期,赵,胡,吴,周\n2024-03-02,-1,-2,-1,4\n2024-03-09,-5,1,3,1"
    assert [list(scores) for _, scores in results(surnames)] == [[*"赵胡吴周"]] * 2


def test_a_days_subtotal_is_no_result():
    content = "日期,场次,甲,乙\n2024-03-02,1,1,-1\n2024-03-02,2,2,-2\n2024-03-02,小计,3,-3"
    assert len(days(content)) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("日期,姓名1,得分1,姓名2,得分2\n2024-03-02,甲,NaN,乙,-4", "甲 has no score"),
        ("日期,甲,乙,日期,丙,丁\n2024-03-02,1,-1,2024-04-06,2,-2", "two columns hold dates"),
        ("日期,东,南,西,北\n2024-03-02,6,-2,-2,-2", "under no names"),
        ("日期,甲,乙,甲\n2024-03-02,6,-2,-4", "甲 has two scores"),
        ("2024-03-02,6,-2,-4", "no header"),
    ],
)
def test_what_would_lose_a_score_is_refused(content, cause):
    assert cause in preview(content).mistakes[0].text.en


def test_a_sheet_of_hands_is_no_ledger():
    content = "日期,局,庄家,胡家,甲,乙,丙,丁\n2024-03-02,1,甲,甲,6,-2,-2,-2"
    assert "finished tournament" in preview(content).mistakes[0].text.en


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.none() | st.integers(-999, 999), min_size=6, max_size=6), max_size=5),
    st.sampled_from(["", "7.5", "合计", "丙", "2024-05-01", "45000", "?"]),
    st.tuples(st.integers(0, 6), st.integers(0, 6)),
)
def test_a_score_is_stored_or_listed_or_the_file_is_refused(scores, stray, place):
    rows = [["日期", *"甲乙丙丁戊己"]]
    for n, row in enumerate([[1, -1, 2, -2, 3, -3], *scores]):
        rows.append(
            [str(date(2024, 3, 2) + timedelta(n)), *("" if s is None else str(s) for s in row)]
        )
    rows[place[0] % len(rows)][place[1]] = stray
    found = preview("\n".join(map(",".join, rows)))
    if not (found.mistakes or found.questions):
        left = {cell for group in found.left_out for cell in group.cells}
        figures = [
            int(text)
            for number, row in enumerate(rows[1:], 2)
            for column, text in zip("BCDEFG", row[1:], strict=True)
            if text and f"{column}{number}" not in left
        ]
        assert [score for row in found.results for score in row.scores] == figures


@pytest.mark.parametrize(
    ("name", "imbalances"), [("five-players", [0, 0]), ("unbalanced", [0, 15, 18])]
)
def test_verify_lists_a_ledger_and_says_what_is_over(name, imbalances):
    run = caishen("verify", FILES / f"ledger-{name}.csv", "--json")
    reports = [json.loads(line) for line in run.stdout.splitlines()]
    assert (run.exit_code, [report["imbalance"] for report in reports]) == (0, imbalances)
    assert reports[1]["date"] == "2026-04-18"
    assert ("add up to +15" in caishen("verify", FILES / f"ledger-{name}.csv").stdout) == any(
        imbalances
    )


@pytest.mark.parametrize(("name", "count"), [("three-evenings", 3), ("row-a-match", 2)])
def test_balanced_totals_of_four_are_matches_too(name, count):
    content = (FILES / f"ledger-{name}.csv").read_bytes()
    assert [str(match.date) for match in read(content)] == days(content)
    assert len(days(content)) == count


def test_the_preview_says_that_guests_are_left_out():
    ledger = "日期,甲,乙,客人\n2024-03-02,5,-15,10\n2024-03-09,5,-3,-2\n"
    assert results(ledger)[0] == ("2024-03-02", {"甲": 5, "乙": -15})
    assert "“客人”一列不计入，名次只在会员之间排" in preview(ledger).notes[0].zh


@pytest.mark.parametrize(
    "header",
    [
        "日期,甲,,乙,\n,赢,输,赢,输",
        "日期,甲赢,甲输,乙赢,乙输",
        "日期,甲（赢）,甲（输）,乙（赢）,乙（输）",
        "Date,Ann,,Bob,\n,Won,Lost,Won,Lost",
    ],
)
def test_wins_and_losses_in_separate_columns_are_refused_with_what_to_do(header):
    [mistake] = preview(f"{header}\n2024-03-02,5,,,5\n2024-03-09,,4,4,\n").mistakes
    assert "合成一列，输的记为负数" in mistake.cause.zh


@pytest.mark.parametrize(
    "header, first, second",
    [
        ("日期", "2024-03-02", "2024-03-09"),
        ("年,月,日", "2024,3,2", "2024,3,9"),
    ],
)
def test_an_unticked_row_still_dates_the_rows_below_it(header, first, second):
    blank = "," * header.count(",")
    ledger = (
        f"{header},场次,甲,乙\n{first},1,5,-5\n{blank},2,6,-6\n{second},1,7,-7\n{blank},2,8,-8\n"
    )
    assert days(ledger, {"row:4": "skip"}) == ["2024-03-02", "2024-03-02", "2024-03-09"]
    assert days(ledger, {"row:2": "skip"}) == ["2024-03-02", "2024-03-09", "2024-03-09"]


def test_an_unticked_player_still_numbers_the_match_below():
    ledger = "日期,场次,姓名,得分\n2024-03-02,1,甲,5\n,,乙,-5\n,2,客,1\n,,丙,2\n,,丁,-3\n"
    assert [scores for _, scores in results(ledger, {"row:4": "skip"})] == [
        {"甲": 5, "乙": -5},
        {"丙": 2, "丁": -3},
    ]


@pytest.mark.parametrize("note", ["作废", "练习赛不计", "Void"])
@pytest.mark.parametrize(
    "ledger",
    [
        "日期,甲,乙,备注\n2024-03-02,5,-5,\n2024-03-09,7,-7,{}\n",
        "日期,甲,乙\n2024-03-02,5,-5\n2024-03-09,7,-7,{}\n",
        "日期,姓名,得分,备注\n2024-03-02,甲,5\n,乙,-5\n2024-03-09,甲,7\n,乙,-7,{}\n",
    ],
)
def test_a_result_whose_note_strikes_it_out_is_asked_about(ledger, note):
    [id] = asked(ledger.format(note))
    assert days(ledger.format(note), {id: "skip"}) == ["2024-03-02"]
    assert days(ledger.format(note), {id: "read"}) == ["2024-03-02", "2024-03-09"]
    assert not asked(ledger.format("国庆"))
