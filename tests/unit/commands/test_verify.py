import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands.running import CLEAN, UNDERPAID, caishen, log
from tests.support.real_games import DATA, needs_real_games


def reports(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(("played", "code"), [(CLEAN, 0), (UNDERPAID, 1)])
def test_the_exit_code_says_clean_or_flagged(tmp_path, played, code):
    result = caishen("verify", log(tmp_path / "a.jsonl", played), "--json")
    assert (result.exit_code, reports(result)[0]["verdict"]) == (code, ["clean", "flagged"][code])


def test_a_referee_can_read_the_report_aloud_in_either_language(tmp_path):
    file = log(tmp_path / "a.jsonl", UNDERPAID)
    english, chinese = (caishen("verify", file, "--lang", name).stdout for name in ("en", "zh"))
    for words in ("baotou (爆头), ×2", "乙 pays 甲 4", "(line 4)", "Baotou was left out."):
        assert words in english
    for words in ("甲胡牌：爆头，2 倍", "乙付给甲 4", "（第 4 行）", "漏算了爆头"):
        assert words in chinese


def test_a_folder_is_searched_and_one_bad_file_does_not_stop_the_rest(tmp_path):
    log(tmp_path / "a.jsonl", CLEAN, UNDERPAID)
    (tmp_path / "b.jsonl").write_text(
        log(tmp_path / "day" / "c.jsonl", CLEAN).read_text("utf-8") + "{\n", "utf-8"
    )
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    result = caishen("verify", tmp_path, "--json")
    assert [report["verdict"] for report in reports(result)] == ["clean", "flagged", "clean"]
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert "b.jsonl: line 5" in result.stderr
    assert "2 clean, 1 flagged, 1 could not be checked" in caishen("verify", tmp_path).stdout


@pytest.mark.parametrize("name", ["missing.jsonl", "empty.jsonl", "folder"])
def test_nothing_to_read_is_an_error_and_never_clean(tmp_path, name):
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "folder").mkdir()
    result = caishen("verify", tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr


def test_a_key_refuses_a_file_that_is_not_signed(tmp_path):
    result = caishen("verify", log(tmp_path / "a.jsonl", CLEAN), "--key", "any")
    assert (result.exit_code, "not signed" in result.stderr) == (2, True)


def test_rules_and_base_override_the_logs(tmp_path):
    file = log(tmp_path / "a.jsonl", CLEAN)
    (report,) = reports(caishen("verify", file, "--rules", "arena", "--base", 3, "--json"))
    assert (report["rules"], report["totals"]) == ("arena", [144, -48, -48, -48])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_house_rules_are_read_from_toml(tmp_path, encoding):
    rules = tmp_path / "house.toml"
    rules.write_text(
        '# 本馆规则\npreset = "mil-2025"\ncap = "none"\ndealer_factors = [3]\n', encoding
    )
    file = log(tmp_path / "a.jsonl", CLEAN)
    (report,) = reports(caishen("verify", file, "--rules", rules, "--json"))
    assert report["house_rules"] == {"cap": None, "dealer_factors": [3]}
    assert report["totals"] == [18, -6, -6, -6]


@pytest.mark.parametrize(
    ("written", "named"),
    [("cap = ", "TOML"), ("capp = 8", "cap?"), ('preset = "x"', "arena"), ("", "no rule")],
)
def test_bad_house_rules_are_refused_with_their_cause(tmp_path, written, named):
    (tmp_path / "house.toml").write_text(written)
    result = caishen("verify", log(tmp_path / "a.jsonl", CLEAN), "--rules", tmp_path / "house.toml")
    assert (result.exit_code, named in result.stderr) == (2, True)


def test_a_piped_log_is_verified_without_importing_the_server(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "service", "verify", "-", "--json"]
    piped = log(tmp_path / "a.jsonl", UNDERPAID).read_bytes()
    done = subprocess.run(command, input=piped, capture_output=True, check=False)
    assert (done.returncode, json.loads(done.stdout)["totals"]) == (1, [12, -4, -4, -4])
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "msgspec" in imported
    assert not imported & {"flask", "sqlalchemy", "celery"}


@needs_real_games
def test_the_real_games_are_clean_but_for_the_underpaid_one():
    found = reports(caishen("verify", DATA / "games", "--json"))
    assert sum(len(report["hands"]) for report in found) == 16
    (flagged,) = (report for report in found if report["findings"])
    assert flagged["file"].endswith("underpaid-baotou.jsonl")
    assert [(f["code"], f["step"]) for f in flagged["findings"]] == [("score_mismatch", 90)]
    assert flagged["hands"][0]["multiplier"] == 4
    assert "Likely slip: Baotou was left out." in caishen("verify", flagged["file"]).stdout


@needs_real_games
def test_the_real_exports_are_clean():
    result = caishen("verify", DATA / "arena", "--json")
    seven, eight, excerpt = reports(result)
    assert (result.exit_code, seven["base"], len(eight["hands"])) == (0, 7, 8)
    assert excerpt["hands"][-1]["multiplier"] == 4


@needs_real_games
def test_the_real_table_side_records_are_clean():
    result = caishen("verify", DATA / "table-side", "--json")
    found = reports(result)
    assert (result.exit_code, {report["verdict"] for report in found}) == (0, {"clean"})
    assert sum(report["file"].endswith("dealer-rotation.jsonl") for report in found) == 24
    by_result = [report for report in found if report["file"].endswith("wins-by-result.txt")]
    assert [report["totals"] for report in by_result] == [
        [20, -16, -2, -2],
        [-16, -16, -16, 48],
        [-32, -32, 96, -32],
    ]


def test_a_hand_that_a_sheet_skips_claims_no_evidence(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("hand,A,B,C,D\n1,6,-2,-2,-2\n3,-2,6,-2,-2\n")
    hands = json.loads(caishen("verify", sheet, "--json").stdout)["hands"]
    assert [hand["evidence"] for hand in hands] == ["score", "none", "score"]
    assert "Hand 2 · A deals · streak 2 · no play recorded" in caishen("verify", sheet).stdout


@pytest.mark.parametrize(
    "typed",
    [
        'preset = "ＣＬＵＢ"\ncap = "32"\nliability_claims = ["Chi", "kong"]',
        "preset\xa0=\xa0“club”\ncap ＝ ３２.0\nliability_claims = 【“chi”，“kong”】",
    ],
)
def test_house_rules_may_be_typed_on_a_chinese_keyboard(tmp_path, typed):
    house = tmp_path / "house.toml"
    house.write_text(typed, encoding="utf-8")
    verified = caishen("verify", log(tmp_path / "a.jsonl", CLEAN), "--rules", house, "--json")
    expected = {"cap": 32, "liability_claims": ["chi", "kong"]}
    assert json.loads(verified.stdout)["house_rules"] == expected


def test_the_documented_sheet_is_clean_and_its_incident_awaits_a_referee(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "score-sheets.md").read_text("utf-8")
    (tmp_path / "sheet.csv").write_text(page.split("```csv\n")[1].split("```")[0], "utf-8")
    printed = caishen("verify", tmp_path).stdout
    assert "(awaits a referee): 丙, false win, penalty noted 16: 丙诈和 罚16分" in printed
    assert "Verdict: clean." in printed
