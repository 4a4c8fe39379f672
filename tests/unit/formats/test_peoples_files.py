"""Files shaped after real sign-up lists and score sheets, each with its right result."""

import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from events.formats.sheets.roster import preview_roster
from events.transcript import UnreadableError
from replays.match.state import audit
from replays.views.explanation import explain
from service.cli.main import main
from tests.support.formats.helpers import read, read_roster

FILES = Path(__file__).parents[2] / "support" / "formats" / "files"
FOUR = ["张三", "李四", "王五", "赵六"]


def verify(name, *options):
    return CliRunner().invoke(main, ["verify", str(FILES / name), "--lang", "en", *options])


def report(name, *options):
    (line,) = verify(name, "--json", *options).stdout.splitlines()
    return json.loads(line)


def roster(name):
    return read_roster(io.BytesIO((FILES / name).read_bytes()))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("sheet-decimal-row.csv", 'row 3: column B: "7.5" is not a score'),
        ("sheet-decimal-last-row.csv", 'row 3: column B: "1.5" is not a score'),
        ("sheet-formula-without-value.xlsx", "row 2: column F: the formula has no saved value"),
    ],
)
def test_a_cell_that_is_no_score_is_refused_by_name(name, cause):
    result = verify(name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_hidden_draft_is_listed_and_read_only_when_asked_for():
    assert 'sheet "草稿": the sheet is hidden' in report("sheet-hidden-draft.xlsx")["notes"][0]
    both = verify("sheet-hidden-draft.xlsx", "--json", "--answer", "sheet:草稿=read")
    assert len(both.stdout.splitlines()) == 2


@pytest.mark.parametrize("name", ["points-and-score", "competition-headings"])
def test_ranking_points_are_not_scores(name):
    assert report(f"totals-{name}.csv")["totals"] == [24, -8, -10, -6]


@pytest.mark.parametrize(
    ("name", "multipliers", "verdict"),
    [
        ("kongs-then-float", [4], "flagged"),
        ("ten-honours", [16], "clean"),
        ("kong-chains", [8, 4], "clean"),
        ("arena-chain", [8], "clean"),
    ],
)
def test_a_pattern_scores_what_its_name_says(name, multipliers, verdict):
    found = report(f"pattern-{name}.csv")
    assert [hand["multiplier"] for hand in found["hands"]] == multipliers
    assert found["verdict"] == verdict


def test_a_multiplier_that_disagrees_with_possible_figures_is_the_cell_named():
    (finding,) = report("sheet-multiplier-column.csv", "--rules", "arena")["findings"]
    assert "(倍数) ×8 disagrees" in finding["message"]
    assert finding["message"].endswith("(row 2, at F2)")


@pytest.mark.parametrize(
    ("name", "code"),
    [("broken-float.txt", "float_miscounted"), ("pattern-kongs-then-float.csv", "kong_miscounted")],
)
def test_the_likely_slip_is_the_broken_chain(name, code):
    audited = audit(*read((FILES / name).read_bytes()))
    assert explain(audited, audited.hands[0], "en").slip.code == code


@pytest.mark.parametrize(
    "kind", ["", "-remarks", "-date", "-preamble", "-comma", "-one-line", "-reserves"]
)
def test_a_chat_list_gives_its_four_players(kind):
    assert [player.name for player in roster(f"chat-list{kind}.txt")] == FOUR


def test_remarks_are_kept_apart_and_an_absence_is_pointed_out():
    players = roster("chat-list-remarks.txt")
    assert [player.remark for player in players] == ["已付", "+1", "请假", None]
    assert (players[0].warning, players[2].warning.zh) == (None, "可能不来")


def test_a_reserve_is_shown_and_entered_only_when_ticked():
    content = (FILES / "chat-list-reserves.txt").read_bytes()
    reserve = preview_roster(io.BytesIO(content)).players[-1]
    assert (reserve.name, reserve.skipped) == ("孙七", True)
    assert len(read_roster(io.BytesIO(content), {reserve.id: "read"})) == 5


def test_a_short_list_in_gbk_is_read():
    names = (FILES / "roster-gbk.txt").read_text("gbk").split()
    assert [player.name for player in roster("roster-gbk.txt")] == names[-8:]


def test_a_surveys_words_for_no_answer_are_empty_cells():
    assert [player.team for player in roster("roster-survey.csv")] == ["西湖队", None, None, None]


def test_a_question_may_head_the_names():
    players = [(player.name, player.team) for player in roster("roster-question-heading.csv")]
    assert players == [("Ann Lee", "West"), ("Bob Smith", "East")]


def test_a_blank_form_has_no_players():
    with pytest.raises(UnreadableError, match="no player was found"):
        roster("roster-blank-form.csv")
