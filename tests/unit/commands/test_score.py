import csv
import json

import pytest

from tests.support.commands.running import caishen
from tests.support.real_games import DATA, needs_real_games


def scored(*arguments):
    result = caishen("score", *arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


@needs_real_games
def test_every_answer_of_the_arenas_calculator_comes_out():
    lines = (DATA / "arena-scores.tsv").read_text("utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    assert len(rows) == 215
    for row in rows:
        options = [f"--{name}={row[name]}" for name in ("draw", "kongs", "floats")]
        answer = scored(row["hand"], *options, "--rules=arena")
        assert answer["multiplier"] == int(row["multiplier"]), row


def test_fewer_tiles_mean_melds_and_each_pattern_appears_once():
    assert scored("一万", "二万三万", "白板", "--draw", "东", "--kongs", 2)["patterns"] == [
        {"name": "standard", "factor": 1},
        {"name": "baotou", "factor": 2},
        {"name": "kong", "factor": 4},
    ]


def test_no_win_is_a_multiplier_of_zero_and_no_error():
    answer = scored("135mE", "--draw", "E")
    assert (answer["multiplier"], answer["patterns"]) == (0, [])


@pytest.mark.parametrize(("language", "words"), [("en", "float (财飘), ×4"), ("zh", "财飘，4 倍")])
def test_the_win_is_named_in_either_language(language, words):
    result = caishen("score", "123mP", "--draw", "E", "--floats", 1, "--lang", language)
    assert result.stdout.splitlines()[0] == words


@pytest.mark.parametrize(
    ("hand", "draw", "cause"),
    [
        ("123m", "E", "3 tiles were given"),
        ("1111m", "1m", "only four of 1m"),
        ("123mE", "EE", "exactly one"),
        ("123tE", "E", "--tiles"),
    ],
)
def test_tiles_that_cannot_be_scored_are_refused_with_the_cause(hand, draw, cause):
    result = caishen("score", hand, "--draw", draw)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_declared_habit_is_read():
    assert scored("123t5z", "--draw", "E", "--tiles", "t=s,5z=P")["multiplier"] == 2
    assert scored("123t5z", "--draw", "E", "--tiles", "t=s,5z=C")["multiplier"] == 0


@pytest.mark.parametrize(
    ("hand", "draw", "options", "multiplier", "cause"),
    [
        ("1122m3344p5566sE", "E", "--kongs 2", 16, "Each kong is a meld"),
        ("123m456p789sE", "E", "--kongs 2", 4, "Each kong is a meld"),
        ("135mE", "E", "--kongs 4", 0, "Each kong is a meld"),
        ("123mE", "E", "--floats 1", 4, "had none"),
        ("123mE", "P", "--floats 1 --kongs 1", 8, "had none"),
        ("12mEEEPS", "S", "--floats 1", 4, "wins on any draw"),
        ("123mP", "P", "--floats 3", 16, "more than there are"),
        ("123mP", "E", "--floats 3 --kongs 3", 128, None),
        ("123m456p789sE", "E", "--kongs 1", 2, None),
        ("1122m3344p5566sP", "E", "--floats 1", 8, None),
        ("135mE", "E", "", 0, None),
    ],
)
def test_a_hand_that_no_play_gives_keeps_its_multiplier_and_says_why(
    hand, draw, options, multiplier, cause
):
    arguments = [hand, "--draw", draw, *options.split()]
    answer = scored(*arguments)
    assert (answer["multiplier"], answer["possible"]) == (multiplier, cause is None)
    said = caishen("score", *arguments).stdout
    assert cause in said if cause else "Impossible" not in said


def test_the_cap_is_named_only_where_it_lowers_the_multiplier():
    arguments = ["123mP", "--draw", "E", "--rules", "mil-2025", "--floats", 3]
    assert scored(*arguments)["capped_from"] is None
    capped = scored(*arguments, "--kongs", 1)
    assert (capped["multiplier"], capped["capped_from"]) == (16, 32)
    assert "come to ×32" in caishen("score", *arguments, "--kongs", 1).stdout


@pytest.mark.parametrize(
    ("hand", "waits"),
    [("23mEE", ["1m", "4m", "P"]), ("1111m23mE", ["E", "P"]), ("159mE", [])],
)
def test_the_waits_are_the_tiles_that_would_have_won(hand, waits):
    assert scored(hand, "--draw", "N")["waits"] == waits


def test_no_win_shows_the_nearest_split_and_the_group_that_fails():
    assert caishen("score", "123m78s11p", "--draw", "N", "--lang", "zh").stdout.splitlines() == [
        "不成胡",
        "  离面子加一对将还差一张牌。七条 八条 北风 不成面子：北风须换成六条或九条。"
        "只有摸到六条、九条或白板才能胡。",
        "  一万 二万 三万 | 一筒 一筒 | ✗ 七条 八条 北风",
    ]


@pytest.mark.parametrize("hand", ["123m456p1sPPPPPP --draw P", "123mPPPP --draw E --floats 3"])
def test_no_play_gives_seven_wildcards(hand):
    answer = scored(*hand.split())
    assert (answer["possible"], "come to 7" in answer["impossible_because"]) == (False, True)
