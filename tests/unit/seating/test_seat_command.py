import json

import pytest
from click.testing import CliRunner

from service.cli.main import main


def seat(arguments):
    return CliRunner().invoke(main, ["seat", *arguments.split()])


def test_json_has_the_tables_and_the_seed_that_gives_them_again():
    first = json.loads(seat("--players 42 --rounds 3 --json").stdout)
    assert len(first["rounds"]) == 3
    for tables, byes in zip(first["rounds"], first["byes"], strict=True):
        assert sorted(sum(tables, byes)) == list(range(42))
    assert first["quality"]["repeat_meetings"] == 0
    assert (
        json.loads(seat(f"--players 42 --rounds 3 --json --seed {first['seed']}").stdout) == first
    )


@pytest.mark.parametrize(("language", "bye"), [("en", "Bye: "), ("zh", "轮空：")])
def test_the_printed_plan_numbers_players_from_one(language, bye):
    plan = json.loads(seat("--players 5 --rounds 1 --seed 3 --json").stdout)
    lines = seat(f"--players 5 --rounds 1 --seed 3 --lang {language}").stdout.splitlines()
    assert lines[4].split() == ["1", *(str(player + 1) for player in plan["rounds"][0][0])]
    assert lines[5] == f"{bye}{plan['byes'][0][0] + 1}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players -3 --rounds 1 --lang en", "4 to 500 players, not -3"),
        (f"--players {10**30} --rounds 1 --lang en", "4 to 500 players"),
        ("--players 8 --rounds 31 --lang zh", "1 至 30 轮"),
    ],
)
def test_counts_past_the_limits_are_refused(arguments, message):
    result = seat(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
