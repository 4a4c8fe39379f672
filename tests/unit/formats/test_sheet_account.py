"""Whatever is done to a sheet, no cell is lost unseen and no figure becomes a name."""

import io
import random

import msgspec
import pytest

from events.formats.sheets.roster import preview_roster
from events.transcript import Event
from tests.support.formats.sheet_samples import CLEAN, preview
from tests.unit.formats.test_sheet_layouts import MANY_TABLES, SAME_AS_CLEAN

WORDS = [
    *["", "", "", "0", "1", "4", "-8", "7.5", "-0.5", "999999999999", "1e9", "2026/4/15", '"', "²"],
    *[
        "甲",
        "乙",
        "东",
        "N",
        "合计",
        "罚分",
        "姓名",
        "得分",
        "积分",
        "桌号",
        "局",
        "底分",
        "规则",
        "手牌",
        "连庄",
        "违规",
        "备注",
        "胡家",
        "倍数",
    ],
    *[
        "日期",
        "流局",
        "诈和",
        "甲诈和-9",
        "乙反承包",
        "丙喂甲",
        "四白板+三财飘",
        "123m",
        "第十十局",
        "东:",
        "Ｅ",
        "İ",
        "ſ",
        "选手:",
    ],
    *["十十", "seat 1", "陪打", "编号", "、", "('=", "\n", "\ue000", "缺席", "替补", "2. "],
]
SHEETS = [
    *(text for text in (SAME_AS_CLEAN | MANY_TABLES).values() if isinstance(text, str)),
    "桌号,姓名,得分,罚分\n1,甲,1\n,乙,-1\n,丙,0\n,丁,0",
    "违规,罚分," + CLEAN.replace("\n", "\n,,"),
    "日期,甲,乙,丙,丁\n2026/4/15,8,-4,-2,-2\n2026/4/15,-2,8,-4,-2",
    "局,甲,乙,丙\n1,4,-2,-2\n2,-2,3,-1",
]
ROSTERS = [
    "序号,姓名,队伍,备注\n1,张三,红队,\n2,李四,,请假\n3,王五,蓝队,",
    "#接龙\n周六\n1. 张三 已付\n2. 李四\n替补：\n1. 王五",
    "张三\n李四\n王五",
]


def mutated(seeds, runs):
    chance = random.Random(1)
    for _ in range(runs):
        rows = [line.split(",") for line in chance.choice(seeds).splitlines()]
        for _ in range(chance.randint(1, 4)):
            row = chance.choice(rows)
            at = chance.randint(0, len(row))
            if chance.random() < 0.2:
                rows.insert(chance.randint(0, len(rows)), row[:at])
            elif chance.random() < 0.2:
                for other in rows:
                    other.insert(at, chance.choice(WORDS))
            else:
                row[at : at + 1] = ["".join(chance.choices(WORDS, k=chance.choice([1, 1, 2])))]
        yield "\n".join(map(",".join, rows))


def is_number(text):
    return text.lstrip("+-").replace(".", "", 1).isdecimal()


def used_cells(found):
    return {f"{at}{line.row}": line.cells[at] for line in found.lines for at in line.used}


def assert_accounted(found, text):
    left = [cell for group in found.left_out for cell in group.cells]
    filled = [f"{at}{line.row}" for line in found.lines for at in line.cells]
    assert sorted([*left, *used_cells(found)]) == sorted(filled), text
    if found.lines and not set('"；，;\t|') & set(text):
        written = [cell for line in text.split("\n") for cell in line.split(",") if cell.strip()]
        assert len(filled) == len(written), text


def outcome(found):
    return [one.transcript.events for one in found.matches], found.mistakes, found.questions


def test_every_cell_of_a_mutated_sheet_is_used_or_listed(runs=1200):
    settled = 0
    for text in mutated(SHEETS, runs):
        found = preview(text)
        assert_accounted(found, text)
        if not found.mistakes and not found.questions:
            settled += 1
            for events in (one.transcript.events for one in found.matches):
                assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events
                assert not any(map(is_number, events[0].players)), text
    assert runs / 10 < settled < runs


def test_a_figure_is_called_used_only_if_the_result_depends_on_it(runs=400):
    tried = 0
    for text in mutated(SHEETS, runs):
        found = preview(text)
        if found.mistakes or found.questions or not found.lines:
            continue
        labels = {one.letter for one in found.columns if one.meaning in ("hand", "table", "round")}
        headers = {one.row + below for one in found.columns for below in (-1, 0)}
        used = used_cells(found)
        for cell in (cell for cell in used if is_number(used[cell])):
            if cell[0] not in labels and int(cell[1:]) not in headers:
                tried += 1
                assert outcome(preview(text, {f"cell:{cell}": "4321"})) != outcome(found), (
                    cell,
                    text,
                )
    assert tried > runs


@pytest.mark.parametrize("pick", [0, -1])
def test_answering_every_question_leaves_none(pick, runs=400):
    asked = 0
    for text in mutated(SHEETS, runs):
        answers = {}
        while questions := preview(text, answers).questions:
            asked += 1
            assert questions[0].id not in answers, text
            answers[questions[0].id] = questions[0].choices[pick].value
    assert asked > 10


def test_every_cell_of_a_mutated_roster_is_used_or_listed(runs=1200):
    settled = 0
    for text in mutated(ROSTERS, runs):
        found = preview_roster(io.BytesIO(text.encode()))
        assert_accounted(found, text)
        if not found.mistakes and not found.questions:
            settled += 1
            assert not any(is_number(one.name) for one in found.confirmed().players), text
    assert runs / 10 < settled < runs
