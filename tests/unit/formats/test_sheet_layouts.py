import pytest

from events.formats.sheets.headings import looks_like_sheet
from events.play import End, Hand, Match, Result, Score
from tests.support.formats.sheet_samples import (
    CLEAN,
    EVENTS,
    HANDS,
    HEADER,
    PLAYERS,
    TOTALS,
    events_of,
    mistakes_of,
    notes_of,
    read,
    workbook,
)

BODY = HANDS + TOTALS
SEATS = "局,庄家,胡家,牌型,承包,东,南,西,北\n"
OTHERS = str.maketrans("甲乙丙丁", "戊己庚辛")
BY_WIND = str.maketrans("甲乙丙丁", "东南西北")
FULL_WIDTH = str.maketrans("-0123456789", "－０１２３４５６７８９")


def columns(text, order):
    return "".join(",".join(r.split(",")[at] for at in order) + "\n" for r in text.splitlines())


def with_column(heading, *cells, text=CLEAN):
    rows = zip([heading, *cells], text.splitlines(), strict=True)
    return "".join(f"{cell},{row}\n" for cell, row in rows)


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "gbk": CLEAN.encode("gbk"),
    "byte order mark": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "full-width commas": CLEAN.replace(",", "，"),
    "full-width figures": CLEAN.translate(FULL_WIDTH),
    "minus signs": CLEAN.replace("-", "−").replace(",8", ",+8"),
    "stray spaces": CLEAN.replace(",", " ,\u3000").replace("庄家", "庄 家"),
    "titles and blanks": "周末友谊赛\n地点,活动室\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "footers": CLEAN + "签名,,,,,甲,乙,丙,丁\n记录员：,某某,裁判：,某某\n",
    "english": "Hand,Dealer,Winner,Pattern,Liability,甲,乙,丙,丁\n" + BODY.replace("合计", "Total"),
    "traditional": "局數,莊家,贏家,牌型,承包,甲,乙,丙,丁\n" + BODY.replace("合计", "總計"),
    "any order": columns(CLEAN, [3, 5, 6, 7, 8, 2, 4, 0, 1]),
    "seats out of order": columns(
        SEATS + "姓名,,,,,甲,乙,丙,丁\n" + BODY, [0, 1, 2, 3, 4, 8, 7, 5, 6]
    ),
    "names in headings": "局,庄家,胡家,牌型,承包,东(甲),南：乙,丙（西）,北家 丁\n" + BODY,
    "score suffix": "局,庄家,胡家,牌型,承包,甲得分,乙得分,丙 score,丁(得分)\n" + BODY,
    "names below": SEATS + ",,,,,甲,乙,丙,丁\n" + BODY,
    "names above": ",,,,,甲,乙,丙,丁\n" + SEATS + BODY,
    "seats below": HEADER + ",,,,,东,南,西,北\n" + BODY.translate(BY_WIND),
    "names in a line": "东：甲  南：乙  西：丙  北：丁\n" + SEATS + BODY,
    "names in cells": "东,甲,南,乙,西,丙,北,丁\n" + SEATS + BODY,
    "names in a column": "东家,甲\n南家,乙\n西家,丙\n北家,丁\n" + SEATS + BODY,
    "names in a list": "选手：甲、乙、丙、丁\n" + SEATS + BODY,
    "names in a table": "东,南,西,北\n甲,乙,丙,丁\n\n" + SEATS + BODY,
    "two-row header": "局,庄家,胡家,牌型,承包,得分,,,\n,,,,,甲,乙,丙,丁\n" + BODY,
    "players by wind": HEADER + BODY.translate(BY_WIND),
    "hands in words": CLEAN.replace("\n1,", "\n第一局,").replace("\n2,", "\n第2局,"),
    "newest first": HEADER + "".join(reversed(HANDS.splitlines(True))) + TOTALS,
    "a rule under the header": HEADER + "-,-,-,-,-,-,-,-,-\n" + BODY,
    "unused rows": HEADER + HANDS + "4,,,,,,,,\n5,,,,,,,,\n" + TOTALS,
    "second page": CLEAN.replace("3,乙", HEADER + "3,乙"),
    "blank zeros": CLEAN.replace("丙,0,0", "丙,,-"),
    "unlabelled totals": CLEAN.replace("合计", ""),
    "another number column": with_column("用时", "7", "12", "9", ""),
    "serial column": with_column("序号", "1", "2", "3", ""),
    "longer headings": "局,谁坐庄,胡牌方,胡的牌型,包牌者,甲,乙,丙,丁\n" + BODY,
    "liability as yes or no": CLEAN.replace("承包", "是否承包").replace("平胡,丙", "平胡,是"),
    "包牌 beside the name": CLEAN.replace("平胡,丙", "平胡,丙包牌"),
    "包牌 before the name": CLEAN.replace("平胡,丙", "平胡,包牌：丙"),
    "包三家": CLEAN.replace("平胡,丙", "平胡,丙包三家"),
    "包牌 in the pattern": CLEAN.replace("平胡,丙", "平胡（丙包牌）,"),
    "liability run into the pattern": CLEAN.replace("平胡,丙", "平胡丙承包,"),
    "liability in both columns": CLEAN.replace("平胡,丙", "平胡承包,丙"),
    "liability denied in words": CLEAN.replace("爆头,", "爆头,无承包"),
    "zero for no liability": CLEAN.replace("爆头,", "爆头,0"),
    "whether and who": with_column("是否承包", "否", "", "是", ""),
    "whether anyone won": with_column("是否胡牌", "是", "否", "是", ""),
    "a dealer marked as staying": CLEAN.replace("3,乙", "3,乙（连庄）"),
    "running totals": HEADER.replace("\n", ",甲累计,乙累计,丙累计,丁累计\n")
    + HANDS.replace("-2,-2", "-2,-2,-4,8,-2,-2")
    .replace("0,0,0,0", "0,0,0,0,-4,8,-2,-2")
    .replace("-10,10", "-10,10,-4,8,-12,8")
    + TOTALS,
    "workbook": workbook({"Sheet1": CLEAN, "Sheet2": ""}),
    "workbook with a margin": workbook({"Sheet1": CLEAN}, corner=(3, 2)),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_sheet_as_people_keep_it_reads_as_the_clean_one(form):
    assert events_of(SAME_AS_CLEAN[form]) == EVENTS


def test_beside_a_round_column_a_second_one_numbers_the_hands():
    sheet = with_column("轮次", "2", "2", "2", "", text=CLEAN.replace("局,", "盘,", 1))
    assert events_of(sheet)[1:] == EVENTS[1:]


@pytest.mark.parametrize("written", ["爆头（2倍）", "爆头×2", "爆头 2番", "爆头 x2"])
def test_a_multiplier_after_the_pattern_is_the_tables_claim(written):
    sheet = CLEAN.replace("爆头", written)
    assert events_of(sheet, Result) == events_of(CLEAN, Result)
    assert events_of(sheet, Score)[0].multiplier == 2


def test_four_after_a_luxury_hand_is_its_multiplier_since_no_hand_has_four_quads():
    sheet = CLEAN.replace("爆头", "豪华七对×4")
    assert events_of(sheet, Result)[0].quads == 1
    assert events_of(sheet, Score)[0].multiplier == 4


def test_a_count_that_belongs_to_the_pattern_is_no_multiplier():
    sheet = CLEAN.replace("爆头", "连杠×3")
    assert events_of(sheet, Result)[0].kongs == 3
    assert events_of(sheet, Score)[0].multiplier is None


def test_a_note_may_give_or_deny_a_liability():
    sheet = with_column(
        "备注", "没有包牌", "", "丙包牌", "", text=CLEAN.replace("平胡,丙", "平胡,")
    )
    assert events_of(sheet, Result) == events_of(CLEAN, Result)


def test_a_name_that_starts_like_a_heading_is_still_a_name():
    assert events_of(CLEAN.replace("甲", "胡方"))[0].players[0] == "胡方"


def test_events_keep_their_real_sheet_rows_and_columns():
    (one,) = read(workbook({"上午": "标题行\n\n" + CLEAN}, corner=(1, 1)))
    assert one.places == [4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8]
    assert one.source.sheet == "上午"
    assert one.source.columns == dict(
        zip(["dealer", "winner", "pattern", "liability", *"0123"], "CDEFGHIJ", strict=True)
    )


def test_seats_stand_in_for_names_that_are_not_given():
    assert events_of(SEATS + BODY.translate(BY_WIND)) == [
        Match(players=tuple("东南西北")),
        *EVENTS[1:],
    ]


@pytest.mark.parametrize("digits", ["0123", "1234"])
def test_seat_numbers_are_read_as_the_headings_or_the_scores_prove(digits):
    body = BODY.translate(str.maketrans("甲乙丙丁", digits))
    headed = "局,庄家,胡家,牌型,承包," + ",".join(f"seat {n}" for n in digits) + "\n"
    assert events_of(headed + body)[1:] == EVENTS[1:]
    assert events_of(HEADER + body) == EVENTS
    fed = body.replace(f"平胡,{digits[2]}", f"平胡,{digits[2]}->{digits[3]}")
    assert events_of(HEADER + fed) == EVENTS


def test_a_seat_number_that_could_count_from_either_end_is_asked_about():
    (mistake,) = mistakes_of(HEADER + "1,2,,流局,,0,0,0,0\n")
    assert mistake.startswith("row 1: do the seats count from 0 or from 1?")
    for first, dealer in (("0", 2), ("1", 1)):
        (one,) = read(HEADER + "1,2,,流局,,0,0,0,0\n", answers={"seats:first": first})
        assert one.events[1] == Hand(dealer=dealer)


MANY_TABLES = {
    "sheets": workbook({"第1桌": CLEAN, "第2桌": CLEAN.translate(OTHERS)}),
    "blocks": "第1桌\n" + CLEAN + "\n第2桌\n" + CLEAN.translate(OTHERS),
    "one header": f"桌号：1\n{SEATS},,,,,甲,乙,丙,丁\n{BODY}桌号：2\n,,,,,戊,己,庚,辛\n"
    + BODY.translate(OTHERS),
    "table column": with_column("桌号", "1", "", "", "")
    + with_column("桌号", "2", "2", "2", "2", text=CLEAN.translate(OTHERS)),
    "a column for every player": "桌,局,庄家,胡家,牌型,承包,甲,乙,丙,丁,戊,己,庚,辛\n"
    + "".join(f"1,{row}\n" for row in BODY.splitlines())
    + "".join(
        "2," + ",".join([*row.split(",")[:5], *[""] * 4, *row.split(",")[5:]]) + "\n"
        for row in BODY.translate(OTHERS).splitlines()
    ),
}


@pytest.mark.parametrize("form", MANY_TABLES)
def test_each_table_of_a_file_is_its_own_match(form):
    first, second = read(MANY_TABLES[form])
    assert first.match == Match(players=PLAYERS, title="第1桌")
    assert second.match == Match(players=tuple("戊己庚辛"), title="第2桌")
    assert first.events[1:] == second.events[1:] == EVENTS[1:]


def test_rows_of_different_tables_may_alternate():
    rows = (f"2,{table},{row}\n" for row in BODY.splitlines() for table in "AB")
    first, second = read("轮次,桌号," + HEADER + "".join(rows))
    assert (first.match.title, second.match.title) == ("第2轮 第A桌", "第2轮 第B桌")
    assert first.events[1:] == second.events[1:] == EVENTS[1:]


def test_a_total_of_all_the_tables_is_not_the_last_tables():
    rows = "".join(f"{table},{row}\n" for table in "12" for row in HANDS.splitlines())
    text = f"桌号,{HEADER}{rows}总计,,,,,,-8,16,-24,16"
    assert [one.events[1:] for one in read(text)] == [EVENTS[1:-1]] * 2
    assert "A8, G8, H8, I8, J8: a total of several tables" in notes_of(text)


def test_numbering_that_starts_again_starts_another_match():
    assert [one.events for one in read(HEADER + HANDS + HANDS)] == [EVENTS[:-1]] * 2


@pytest.mark.parametrize(
    "text",
    [
        "春季赛 第二轮 3号桌 规则：mil-2025 底分：5\n" + CLEAN,
        "轮次,2,桌号,3,规则,MIL-2025,底分,5\n" + CLEAN,
        with_column("轮次,桌号,规则,底分", "2,3,mil-2025,5", *[",,,"] * 3),
    ],
)
def test_settings_come_from_a_title_line_or_from_columns(text):
    assert read(text)[0].match == Match(
        players=PLAYERS, rules="mil-2025", base=5, title="第2轮 第3桌"
    )
    assert read(text, base=2)[0].match.base == 2


@pytest.mark.parametrize("header", ["甲,乙,丙,丁\n", "东 甲,南 乙,西 丙,北 丁\n"])
def test_a_sheet_of_scores_alone_gives_hands_with_no_result(header):
    assert events_of(header + "-4,8,-2,-2\n0,0,-10,10\n") == [
        Match(players=PLAYERS),
        Hand(dealer=None),
        Score(payments=(-4, 8, -2, -2)),
        Hand(dealer=None),
        Score(payments=(0, 0, -10, 10)),
    ]


def test_a_sheet_of_results_needs_no_scores():
    text = "选手：甲、乙、丙、丁\n" + columns(HEADER + HANDS, range(5))
    assert events_of(text, Result) == events_of(CLEAN, Result)


@pytest.mark.parametrize(
    "text",
    [
        ",甲,乙,丙,丁\n合计,-4,8,-12,8\n",
        "甲,乙,丙,丁\n-4,8,-12,8\n",
        "桌号,甲,乙,丙,丁\n1,-4,8,-12,8\n",
        "桌号,东,得分,南,得分,西,得分,北,得分\n1,甲,-4,乙,8,丙,-12,丁,8\n",
        "table,East,South,West,North,East score,South score,West score,North score\n"
        "1,甲,乙,丙,丁,-4,8,-12,8\n",
        "桌号,座位,姓名,总分\n1,南,乙,8\n,东,甲,-4\n,西,丙,-12\n,北,丁,8\n",
    ],
)
def test_a_sheet_of_totals_alone_gives_no_hands(text):
    match, end = events_of(text)
    assert (match.players, end) == (PLAYERS, End(totals=(-4, 8, -12, 8)))


def test_a_summary_sheet_is_not_counted_as_another_match():
    book = workbook({"Sheet1": CLEAN, "汇总": "姓名,总分\n乙,8\n丁,8\n甲,-4\n丙,-12\n"})
    assert events_of(book) == EVENTS
    assert 'of sheet "汇总": these totals repeat' in notes_of(book)


def test_figures_that_are_not_read_are_always_mentioned():
    assert 'sheet "奖金"' in notes_of(workbook({"一": CLEAN, "奖金": "冠军,300\n亚军,200\n"}))
    assert "I6: neither a hand nor the totals" in notes_of(CLEAN + "名次,,,,,3,1,4,1\n")
    assert 'A2, A3, A4: the column "用时" is not read' in notes_of(
        SAME_AS_CLEAN["another number column"]
    )
    mistake, _ = mistakes_of(workbook({"一": CLEAN, "二": HANDS}))
    assert mistake.startswith('sheet "二", row 1: these scores have no header')


def test_tables_side_by_side_are_refused():
    doubled = "".join(f"{row},,{row}\n" for row in CLEAN.splitlines())
    assert "cannot stand side by side" in mistakes_of(doubled)[0]


def test_prose_with_commas_is_no_sheet():
    assert not looks_like_sheet("players 甲, 乙, 丙, 丁\nhand dealer 甲\nscore -2, -2, 6, -2\n")


@pytest.mark.parametrize(("second", "titles"), [(1, ["Table 1"]), (2, ["Table 1", "Table 2"])])
def test_a_totals_row_that_sums_every_column_starts_no_table(second, titles):
    text = (
        "hand,table,base,A,B,C,D\n1,1,1,6,-2,-2,-2\n"
        f"2,{second},1,-2,6,-2,-2\ntotal,{1 + second},2,4,4,-4,-4"
    )
    assert [(one.match.title, one.match.base) for one in read(text)] == [(t, 1) for t in titles]
