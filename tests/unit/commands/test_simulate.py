import json

import pytest

from replays.rules.options import PRESETS
from tests.support.commands.running import caishen


def test_the_same_seed_gives_the_same_log():
    first, again, other = (caishen("simulate", "--hands", 1, "--seed", s).stdout for s in "aab")
    assert first == again != other


@pytest.mark.parametrize("rules", [*PRESETS, "house.toml"])
def test_a_simulated_log_verifies_clean(tmp_path, monkeypatch, rules):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.toml").write_text('wildcard = "flipped"\nbaotou_required = true')
    caishen(
        "simulate", "--matches", 2, "--hands", 3, "--rules", rules, "--base", 2, "-o", "a.jsonl"
    )
    result = caishen("verify", "a.jsonl", "--json")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [[hand["evidence"] for hand in r["hands"]] for r in reports] == [["seeded"] * 3] * 2
    assert (reports[0]["base"], bool(reports[0]["house_rules"])) == (2, rules not in PRESETS)


def test_the_bots_claim_kong_float_and_win():
    events = [json.loads(line) for line in caishen("simulate", "--matches", 20).stdout.splitlines()]
    assert {"chi", "pung", "kong", "win"} <= {event["type"] for event in events}
    assert sum(event.get("float", False) for event in events) >= 4
