import pytest

from events.play import Result
from tests.support.formats.sheet_samples import HEADER, WIDE, events_of, mistakes_of

PAID_BY_ONE = "0,8,-8,0"


def sheet(headings, cells, scores=PAID_BY_ONE):
    return f"局,庄家,胡家,牌型,甲,乙,丙,丁,{headings}\n1,甲,乙,爆头,{scores},{cells}\n"


@pytest.mark.parametrize(
    ("spellings", "links"),
    [
        (
            "丙|丙承包|承包：丙|西家|丙包|丙被承包|乙被丙承包|乙被承包|丙承包乙|"
            "丙喂乙三摊|乙吃丙3摊|丙被乙碰|丙 fed 乙|丙→乙|是",
            ((1, 2),),
        ),
        ("丙反承包|反承包（丙）|West reverse|乙喂丙|丙吃乙|反承包", ((2, 1),)),
        ("丙承包、丁反承包|丙承包 丁反承包", ((1, 2), (3, 1))),
        ("丙互包", ((1, 2), (2, 1))),
        ("无|-|no", ()),
    ],
)
def test_liability_is_read_as_who_claimed_from_whom(spellings, links):
    for spelling in spellings.split("|"):
        (result,) = events_of(f"{HEADER}1,甲,乙,爆头,{spelling},0,8,-8,0\n", Result)
        assert result.links == links, spelling


@pytest.mark.parametrize(
    "row",
    [
        *(f"爆头{words},,0,8,-8,0" for words in ("（丙承包）", " 丙包", "丙包", "+丙喂乙")),
        *(f"爆头,,0,8,-8,0,,,,{note}" for note in ("丙承包", "丙包", "好牌，丙全包了", "丙喂乙")),
        "爆头,,0,8,-8,0,,,,乙吃丙三摊",
        "爆头,,0,8,-8,0,丙包",
        "爆头,,-4,8,-2,-2,,,,丙包",
    ],
)
def test_liability_may_stand_with_the_pattern_or_in_the_note(row):
    assert events_of(f"{WIDE}1,甲,乙,{row}", Result) == [
        Result(winner=1, baotou=True, links=((1, 2),))
    ]


@pytest.mark.parametrize("spelling", ["乙承包", "戊承包", "是", "丙不承包", "丙喂丙", "丙被丁承包"])
def test_unclear_liability_is_refused(spelling):
    (mistake,) = mistakes_of(f"{HEADER}1,甲,乙,爆头,{spelling},-4,8,-2,-2\n")
    assert mistake.startswith("row 2: column E:")


def test_a_name_is_not_mistaken_for_the_words_in_it():
    text = (
        "局,胡家,牌型,承包,小东,包反,Ann,Ann Lee\n1,小东,平胡,包反承包\n2,Ann,平胡,ann lee reverse"
    )
    assert [one.links for one in events_of(text, Result)] == [((0, 1),), ((3, 2),)]


@pytest.mark.parametrize(
    ("headings", "cells", "links"),
    [
        ("被承包", "丙", ((1, 2),)),
        ("被承包人", "乙", ((1, 2),)),
        ("是否被包", "是", ((1, 2),)),
        ("承包,被承包", "丙,乙", ((1, 2),)),
        ("被承包方,承包方", "丙,是", ((1, 2),)),
        ("反承包,被承包", "丙,乙", ((2, 1),)),
        ("被反承包", "丙", ((2, 1),)),
        ("被承包", "无", ()),
    ],
)
def test_a_passive_column_names_either_end_of_the_liability(headings, cells, links):
    assert events_of(sheet(headings, cells), Result)[0].links == links


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sheet("被承包", "乙", "-4,8,-2,-2"), 'column I: "乙" does not say who is liable'),
        (sheet("承包,被承包", "丙,丁"), 'column J: "丁" does not say who is liable'),
        (sheet("承包,被承包", "乙,丙"), 'column I: "乙" makes the winner liable'),
        (sheet("备注", "好像是丙包的"), "does not say who is liable"),
        (sheet("吃三摊对象", "丙"), 'column I ("吃三摊对象") hold liability?'),
        (sheet("备注,说明", ",丙包"), 'column J ("说明") hold liability?'),
        (
            sheet("备注", "") + ",,,,,,,,丙承包",
            "row 3: column I: liability stands on a row with no",
        ),
    ],
    ids=["no payer", "third player", "winner pays", "prose", "heading", "second note", "own row"],
)
def test_liability_that_cannot_be_read_is_named_and_never_dropped(text, cause):
    (mistake,) = mistakes_of(text)
    assert cause in mistake


@pytest.mark.parametrize("note", ["丙包场", "包厢太吵", "丙不包", "丙喂乙", "小包", "东西包好"])
def test_other_uses_of_the_words_stay_a_note(note):
    text = sheet("备注", note, "-4,8,-2,-2").replace("丁", "小包")
    assert events_of(text, Result) == [Result(winner=1, baotou=True)]
