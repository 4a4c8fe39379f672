import csv
import json

import pytest

from tests.commands.running import caishen
from tests.engine.hands import DATA, needs_data


def scored(*arguments):
    result = caishen("score", *arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


@needs_data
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
