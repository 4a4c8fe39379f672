import csv
import json
from collections import Counter

import pytest
from click.testing import CliRunner

from service.cli.commands.convert import command
from tests.support.pages.games import simulated
from tests.support.service.old_results import Club
from tests.support.tournaments.desk import players_on, won

NAMES = ["=甲", '乙,"', *"丙丁戊己庚辛"]


def rows_of(desk, path="hands"):
    lines = desk.send("GET", f"{path}?format=jsonl").raise_for_status().text.splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture
def day(tournament):
    """A round with hands and a penalty at one table and totals at the other, and one in play."""
    desk = tournament(NAMES, rounds=2, hands=2, date="2026-03-07")
    by_hand, on_paper = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7])
    desk.record(by_hand, *won(0, 1), *won(1, None), {"type": "end"})
    desk.rule(by_hand, "penalty", seat=3, points=8)
    desk.totals(on_paper, [5, 0, -2, -3])
    desk.post("rounds/1/close")
    playing, _ = desk.open(2)
    moves = simulated(3, 2)
    desk.record(playing, *moves[: [m["type"] for m in moves].index("hand", 1) + 9])
    return desk, by_hand


def test_there_is_a_row_for_each_player_in_each_finished_hand(day):
    desk, card = day
    rows = rows_of(desk)
    assert Counter((r["round"], r["table"], r["kind"], r["hand"]) for r in rows) == {
        (1, 1, "hand", 1): 4,
        (1, 1, "hand", 2): 4,
        (1, 1, "penalty", None): 1,
        (1, 2, "totals", None): 4,
        (2, 1, "hand", 1): 4,
    }
    first = [(r["member_id"], r["score"], r["dealer"], r["won"]) for r in rows[:4]]
    figures = [(-2, True, False), (4, False, True), (-1, False, False), (-1, False, False)]
    assert first == [(id, *own) for id, own in zip(players_on(card), figures, strict=True)]
    assert {r["date"] for r in rows} == {"2026-03-07"}
    assert all(r["provisional"] == (r["round"] == 2) for r in rows)
    for player, standing in desk.rows().items():
        assert sum(r["score"] for r in rows if r["credited_id"] == player) == standing["score"]


def test_the_csv_has_the_same_rows_and_runs_no_formula(day):
    desk, _ = day
    content = desk.send("GET", "hands").content
    assert content.startswith(b"\xef\xbb\xbfdate,")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows[:2]] == ["'=甲", '乙,"']
    assert [int(row["score"]) for row in rows] == [row["score"] for row in rows_of(desk)]


def test_swapped_seats_and_a_substitute_keep_each_score_with_its_player(tournament):
    desk = tournament(5, rounds=1, hands=2)
    [card], ids = desk.open(1, [0, 1, 2, 3], byes=[4]), desk.ids
    desk.record(card, *won(0, 0))
    desk.rule(card, "swap_seats", seats=[0, 1], hand=1)
    desk.post("rounds/1/tables/1/substitutes", seat=2, player=ids[4], hand=2, credited=False)
    desk.record(card, *won(0, 2), {"type": "end"})
    winners = [(r["member_id"], r["credited_id"]) for r in rows_of(desk) if r["won"]]
    assert winners == [(ids[1], ids[1]), (ids[4], ids[2])]


@pytest.mark.parametrize("archive", ["archive", "archive.zip"])
def test_convert_gives_the_same_from_an_archive(day, tmp_path, archive):
    desk, _ = day
    (file := tmp_path / "archive").write_bytes(desk.send("GET", archive).content)

    def converted(*arguments):
        result = CliRunner().invoke(command, [str(file), "--lang", "en", *arguments])
        assert result.exit_code == 0, result.output
        return result.stdout_bytes

    assert converted("--to", "hands-csv") == desk.send("GET", "hands").content
    assert [*map(json.loads, converted("--to", "hands-jsonl").splitlines())] == rows_of(desk)
    assert converted().count(b'"type":"match"') == 4


def test_convert_refuses_an_altered_archive(day, tmp_path):
    altered = day[0].send("GET", "archive").content.replace(b"[5,0,-2,-3]", b"[6,0,-3,-3]")
    (tmp_path / "archive").write_bytes(altered)
    result = CliRunner().invoke(command, [str(tmp_path / "archive"), "-o", tmp_path / "out.csv"])
    assert result.exit_code != 0 and "Traceback" not in result.output
    assert isinstance(result.exception, SystemExit) and not (tmp_path / "out.csv").exists()


def test_a_seasons_rows_follow_merges_and_add_up_to_its_table(
    tournament, client, run_jobs, installation, tmp_path
):
    spring = tournament(list("甲乙丙丁"), rounds=1, hands=1, date="2026-03-07")
    spring.record(spring.open(1, [0, 1, 2, 3])[0], *won(0, 1), {"type": "end"})
    hidden = tournament(list("申乙丙丁"), rounds=1, date="2026-04-04", standings="hidden")
    hidden.play(1, [9, 1, -3, -7], tables=[[0, 1, 2, 3]])
    tournament(list("甲乙丙丁"), rounds=1, date="2025-12-31").play(1, [9, 1, -3, -7])
    Club(client, run_jobs, installation).add("日期,甲,乙,丙,戊\n2026-01-10,20,-4,-6,-10")
    season = spring.post("/seasons", name="示例", **{"from": "2026-01-01", "to": "2026-12-31"})
    at, person, double = f"/seasons/{season['id']}", spring.ids[0], hidden.ids[0]
    spring.post(f"/players/{person}/merges", player=double)

    rows = rows_of(spring, f"{at}/hands")
    own = [(r["date"], r["name"], r["kind"], r["score"]) for r in rows if r["member_id"] == person]
    assert own == [
        ("2026-01-10", "甲", "totals", 20),
        ("2026-03-07", "甲", "hand", -2),
        ("2026-04-04", "甲", "totals", 9),
    ]
    assert rows_of(hidden)[0]["member_id"] == person
    scores = Counter()
    for row in rows:
        scores[row["credited_id"]] += row["score"]
    assert scores == {row["player"]: row["score"] for row in spring.get(f"{at}/standings")["rows"]}

    spectator = spring.as_(spring.post("/tokens", role="spectator")["token"])
    assert rows_of(spectator, f"{at}/hands") == rows[:8]
    spring.ok("PATCH", at, published=True)
    limited = spring.post("/tokens", role="referee", tournament_id=spring.id)["token"]
    assert spring.as_(limited).refused("GET", f"{at}/hands") == "forbidden"

    hidden.configure(standings="shown")
    spring.post(f"{at}/editions")
    (file := tmp_path / "season").write_bytes(spring.send("GET", f"{at}/archive").content)
    converted = CliRunner().invoke(command, [str(file), "--lang", "en", "--to", "hands-jsonl"])
    assert [*map(json.loads, converted.stdout.splitlines())] == rows
    assert CliRunner().invoke(command, [str(file)]).stdout.count('"type":"match"') == 2
