import pytest

from events.formats.pattern_words import parse_pattern
from events.text import ExplainedError

PAIRS = {"shape": "seven_pairs"}
FLOAT = {"floats": 1, "baotou": True}


@pytest.mark.parametrize(
    ("spellings", "fields"),
    [
        ("平胡|平糊|Standard|自摸", {"shape": "standard"}),
        ("爆头|暴头|爆頭| 爆 头 |BAOTOU|自摸爆头", {"baotou": True}),
        ("财飘|財飄|爆头+财飘|float", FLOAT),
        ("双财飘|财飘×2|财飘 x2|double float|财飘＋双财飘", {**FLOAT, "floats": 2}),
        ("杠开|杠上花|槓上開花|kong", {"kongs": 1}),
        ("三连杠|连杠×3|连杠*３|杠开 三连杠|three kongs", {"kongs": 3}),
        ("杠爆|杠暴|杠开+杠爆|杠开爆头|杠爆头|kong baotou", {"kongs": 1, "baotou": True}),
        ("杠飘|kong-float|杠开+杠飘", {**FLOAT, "kongs": 1, "replacement": False}),
        ("飘杠|float then kong", {**FLOAT, "kongs": 1, "replacement": True}),
        ("杠开+财飘|财飘杠开|kong + float", {**FLOAT, "kongs": 1}),
        ("七对|七對子|seven_pairs", PAIRS),
        ("豪华七对|luxury seven pairs", {**PAIRS, "quads": 1}),
        ("清七对|七对+无财神|pure seven pairs", {**PAIRS, "wildcards": 0}),
        ("双豪华清七对|清两豪华七对", {**PAIRS, "quads": 2, "wildcards": 0}),
        ("财神七对|seven pairs with a wildcard", {**PAIRS, "wildcards": 1}),
        ("三豪华财神七对", {**PAIRS, "quads": 3, "wildcards": 1}),
        ("七客|财神七对+爆头|七对爆头", {**PAIRS, "baotou": True}),
        ("清七对+杠开", {**PAIRS, "wildcards": 0, "kongs": 1}),
        ("四白板|4个白板|four wildcards", {"wildcards": 4}),
        ("双财飘+四白板", {**FLOAT, "floats": 2, "wildcards": 2}),
        ("十风|ten honours", {"shape": "ten_honours"}),
        ("双杠飘|二连杠+财飘|杠杠飘", {**FLOAT, "kongs": 2, "replacement": False}),
        ("杠双飘|杠飘飘|飘杠飘", {**FLOAT, "floats": 2, "kongs": 1, "replacement": False}),
        ("双杠爆|二连杠+爆头|连杠爆|杠杠爆", {"kongs": 2, "baotou": True}),
        ("飘爆|财飘爆", FLOAT),
        ("杠飘链×2", {"kongs": 1, "floats": 1}),
        ("十风带白|十风有财|十风带财神", {"shape": "ten_honours", "white": True}),
        ("流局|荒庄|黃莊|Draw|exhausted", {"winner": None}),
    ],
)
def test_every_spelling_of_a_pattern_gives_the_same_fields(spellings, fields):
    for spelling in spellings.split("|"):
        assert parse_pattern(spelling) == fields, spelling


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("报头", "爆头"), ("豪化七对", "豪华七对"), ("baoto", "baotou"), ("双刚飘", "双杠飘")],
)
def test_an_unknown_name_suggests_the_nearest(typed, meant):
    with pytest.raises(ExplainedError, match=f'Did you mean "{meant}"'):
        parse_pattern(typed)


@pytest.mark.parametrize(
    "typed", ["天胡", "大七对", "五财飘", "杠上杠开花", "龙七对", "超豪华七对", "清一色"]
)
def test_no_name_is_suggested_that_would_change_the_score(typed):
    with pytest.raises(ExplainedError, match="Write names such as"):
        parse_pattern(typed)


@pytest.mark.parametrize("typed", ["平胡+七对", "流局+爆头", "清七对+四白板", "杠飘+飘杠"])
def test_names_that_no_one_result_can_hold_are_refused(typed):
    with pytest.raises(ExplainedError, match="contradict"):
        parse_pattern(typed)


@pytest.mark.parametrize("typed", ["", "+", "杠开×2", "财飘×4", "爆头" * 200])
def test_nothing_is_guessed_from_an_empty_or_ambiguous_pattern(typed):
    with pytest.raises(ExplainedError):
        parse_pattern(typed)
