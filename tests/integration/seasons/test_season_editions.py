"""A season's signed editions, its archive and its final."""

import json

import pytest
from msgspec.structs import replace

from service.application.context import CommandContext
from service.application.seasons.terms import append
from service.auth.tokens import CONFIGURED_DIRECTOR
from tests.support.commands.running import caishen
from tests.support.tournaments.desk import Desk, won
from tests.support.tournaments.seasons import SeasonDesk, evening


@pytest.fixture
def verify(tmp_path):
    def run(season, *options):
        response = season.send("GET", "archive")
        assert response.is_success, response.text
        (file := tmp_path / "season.jsonl").write_bytes(response.content)
        return caishen("verify", file, "--key", season.get("/key")["public_key"], *options)

    return run


def states(season):
    return [(each["final"], each["outdated"]) for each in season.get("editions")["editions"]]


def test_a_late_ruling_outdates_an_edition_and_the_archive_bears_out_both(http, verify):
    desk, [card] = evening(http, "2025-03-01", "甲乙丙丁", [9, 3, -4, -8])
    evening(http, "2025-04-01", "甲乙丙戊", [1, -20, -1, 20])
    season = SeasonDesk.start(http)
    assert season.refused("GET", "archive") == "no_edition"
    assert [season.post("editions")["edition"] for _ in range(2)] == [1, None]
    assert states(season) == [(True, False)]
    desk.rule(card, "penalty", seat=0, points=10)
    assert states(season) == [(False, True)]
    season.post("editions")
    assert states(season) == [(False, True), (True, False)]
    assert [season.get(f"editions/{n}")["placings"][0]["points"] for n in (1, 2)] == ["7", "6"]
    checked = json.loads(verify(season, "--json").stdout.splitlines()[-1])
    assert (checked["editions"], checked["rows"]) == (2, season.get("editions/2")["placings"])
    printed = verify(season)
    assert (printed.exit_code, "示例赛季: edition 2, final" in printed.stdout) == (0, True)


def test_a_signed_edition_that_its_records_do_not_give_is_caught(http, installation, verify):
    evening(http, "2025-03-01", "甲乙丙丁", [9, 3, -4, -8])
    season = SeasonDesk.start(http)
    season.post("editions")

    def favour(_, stored):
        first, *rest = stored.latest_edition.placings
        placings = (replace(first, points="5"), *rest)
        return [replace(stored.latest_edition, number=2, pins=(), placings=placings)]

    append(CommandContext(installation, CONFIGURED_DIRECTOR, season.id), None, favour)
    printed = verify(season)
    assert (printed.exit_code, "Edition 2 of the season" in printed.stderr) == (2, True)


def test_no_archive_holds_a_hand_in_play(http):
    desk = Desk.start(http, 4, date="2025-03-01")
    moves = [{"type": "hand", "dealer": 1}, {"type": "discard", "seat": 1, "tile": "1m"}]
    desk.record(desk.open(1)[0], *won(0, 1, shape="standard"), *moves)
    season = SeasonDesk.start(http)
    season.post("editions")
    assert (states(season), season.refused("GET", "archive")) == ([(False, False)], "hand_in_play")


def test_a_final_is_seeded_once_by_rank_and_does_not_move_the_table(http):
    evening(http, "2025-03-01", "甲乙丙丁", [8, 6, 4, -18])
    evening(http, "2025-03-02", "戊己庚辛", [7, 5, 3, -15])
    season = SeasonDesk.start(http, ranked_by=["score"])
    before, wanted = (
        season.table("name", "score"),
        {"name": "决赛", "size": 8, "date": "2025-12-31"},
    )
    [made] = {season.post("finals", key="tap", **wanted)["id"] for _ in range(2)}
    final = Desk(http, made)
    assert final.ids == list(season.rows())
    cards = final.play(1, [30, -10, -10, -10])
    tables = ["".join(seat["name"] for seat in card["seats"]) for card in cards]
    assert tables == ["甲己丙丁", "戊乙庚辛"]
    assert season.table("name", "score") == before
    assert season.get()["finals"] == [{"tournament": made, "name": "决赛"}]


def test_a_final_is_not_seeded_across_a_tie_or_unawares_from_provisional_results(http):
    desk, _ = evening(http, "2025-03-01", "甲乙丙丁", [8, 6, 1, -15])
    evening(http, "2025-03-02", "戊己庚辛", [7, 1, -3, -5])
    season = SeasonDesk.start(http, ranked_by=["score"])
    assert season.refused("POST", "finals", name="决赛") == "tie_at_cut"
    assert season.refused("POST", "finals", name="决赛", size=12) == "too_few_players"
    Desk.start(http, list("甲乙丙丁"), date="2025-06-01").open(1)
    wanted = {"name": "决赛", "without": desk.ids[:1]}
    assert season.refused("POST", "finals", **wanted) == "standings_provisional"
    assert len(season.get("/tournaments")["tournaments"]) == 3
    final = Desk(http, season.post("finals", **wanted, provisional=True)["id"])
    assert {player["name"] for player in final.get()["players"]} == set("戊乙丙己")
