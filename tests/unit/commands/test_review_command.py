import json

import pytest

from tests.support.commands.running import CLEAN, caishen, log
from tests.support.real_games import DATA, needs_real_games

TAKEN = "hand:0 deal:123m456m789m12pNP3p 0win score:6:-2:-2:-2"


def test_json_has_a_line_for_each_match(tmp_path):
    result = caishen("review", log(tmp_path / "a.jsonl", TAKEN, CLEAN), "--json")
    known, unknown = map(json.loads, result.stdout.splitlines())
    [decision] = known["decisions"]
    assert (result.exit_code, decision["step"], decision["seat"]) == (0, 4, 0)
    assert decision["played"] == {"type": "win", "seat": 0}
    assert decision["best"] == {"type": "discard", "seat": 0, "tile": "N"}
    assert decision["cost"] == pytest.approx(decision["choices"][0]["points"] - 6)
    assert known["players"][0]["costliest"] == [decision]
    assert unknown["decisions"] == []


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["hand 1, step 4: win; better: discard N", "baotou", "Nothing to review"]),
        ("zh", ["第 1 局第 4 步：实战胡，更好是打北风", "这样打是爆头", "无法复盘"]),
    ],
)
def test_the_costliest_are_told_in_words(tmp_path, language, said):
    printed = caishen("review", log(tmp_path / "a.jsonl", TAKEN, CLEAN), "--lang", language).stdout
    assert [words for words in said if words not in printed] == []


@pytest.mark.parametrize("command", ["review", "verify"])
@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "club rules (Highest multiplier: 32; Claims that count to liability: Chi, Pung, "),
        ("zh", "规则（封顶倍数：32；计入承包的摊：吃、碰、点杠；漏碰：否） · 底分 1"),
    ],
)
def test_the_heading_has_house_rules_in_words(tmp_path, command, language, said):
    house = tmp_path / "house.toml"
    house.write_text('cap = 32\nliability_claims = ["chi", "pung", "kong"]\nmissed_pung = false')
    played = log(tmp_path / "a.jsonl", TAKEN)
    assert said in caishen(command, played, "--rules", house, "--lang", language).stdout


def test_faultless_play_has_no_plus_sign(tmp_path):
    played = log(tmp_path / "a.jsonl", "hand:0 deal:123m456m789m34p11s5p 0win score:6:-2:-2:-2")
    assert "+6 in 1 hand: deal +6.00, draws 0.00, play 0.00" in caishen("review", played).stdout


def test_an_unreadable_file_does_not_stop_the_rest(tmp_path):
    (tmp_path / "bad.jsonl").write_text("{")
    files = tmp_path / "none.jsonl", tmp_path / "bad.jsonl", log(tmp_path / "a.jsonl", TAKEN)
    result = caishen("review", *files, "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 1)
    assert "none.jsonl: cannot be read" in result.stderr and "bad.jsonl" in result.stderr


def test_a_ledger_is_refused_in_words(tmp_path):
    ledger = tmp_path / "ledger.csv"
    ledger.write_text("日期,甲,乙,丙,丁,戊\n2026.4.15,22,-125,0,93,10\n", encoding="utf-8")
    result = caishen("review", ledger)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "nothing to review" in result.stderr


@needs_real_games
def test_a_real_float_is_the_best_move():
    result = caishen("review", DATA / "games" / "chi-then-float.jsonl", "--json")
    decisions = json.loads(result.stdout)["decisions"]
    [floated] = [each for each in decisions if each["played"].get("float")]
    assert floated["cost"] == 0
    assert {each["seat"] for each in decisions} == {0, 1, 2, 3}


def test_the_bots_play_a_clean_match(tmp_path):
    played = tmp_path / "a.jsonl"
    caishen("simulate", "--hands", 1, "--bots", "efficient, Expert，simple,efficient", "-o", played)
    assert caishen("verify", played).exit_code == 0
    assert played.read_text() != caishen("simulate", "--hands", 1).stdout


@pytest.mark.parametrize("bots", ["expert,expert", "expert,simple,simple,clever", ""])
def test_wrong_bots_are_refused(bots):
    result = caishen("simulate", "--bots", bots)
    assert result.exit_code == 2
    assert "simple, efficient, expert" in result.stderr
