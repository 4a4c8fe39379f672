"""Games against bots."""

from contextlib import closing

import pytest

from service.application import rebuilding
from service.application.installation import Installation
from service.application.practice import bots, games
from service.projections import results
from tests.support.pages.games import PLAYERS
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import client_of

BOTS = ["efficient", None, "efficient", "efficient"]


@pytest.fixture
def club(app):
    return Club(client_of(app, DIRECTOR_TOKEN))


def play_to_the_end(player, match, installation):
    for _ in range(500):
        bots.play_due(installation)
        state = player.get(f"{match}/state")
        if moves := state["legal_actions"]:
            move = next((each for each in moves if each["type"] == "pass"), moves[0])
            player.post(f"{match}/events", expected_version=state["version"], events=[move])
        elif player.get(match)["ended"]:
            return
    pytest.fail("the game never ended")


def test_bots_play_on_after_a_restart_and_the_game_counts_for_nobody(club, installation):
    created = club.post("/matches", players=PLAYERS, dealing="service", hands=1, bots=BOTS)
    assert [token is None for token in created["seat_tokens"]] == [True, False, True, True]
    match, player = f"/matches/{created['id']}", club.as_(created["seat_tokens"][1])
    assert player.get(match)["players"] == ["甲 (bot)", "乙", "丙 (bot)", "丁 (bot)"]
    with closing(Installation.open(installation.settings)) as restarted:
        play_to_the_end(player, match, restarted)
    assert player.get(match)["verdict"] == "clean"
    answers = club.get(f"{match}/answers")["answers"]
    assert {each["move"]["seat"] for each in answers if each["author"] == "service:bot"} == {
        0,
        2,
        3,
    }
    assert club.get("/feed")["items"] == []
    updates = club.get("/feed?updates=true")["items"]
    assert {each["type"] for each in updates if each.get("match_id") == created["id"]} == {
        "updated"
    }
    rebuilding.rebuild(installation)
    with installation.database.read() as session:
        assert results.find(session) == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"dealing": "table"}, "invalid_bots"),
        ({"bots": ["expert"] * 4}, "invalid_bots"),
        ({"counted": True}, "invalid_bots"),
        ({"hands": 17}, "too_many_hands"),
    ],
)
def test_a_table_that_bots_cannot_play_is_refused(club, change, code):
    body = {"players": PLAYERS, "dealing": "service", "bots": BOTS, **change}
    assert club.send("POST", "/matches", **body).json()["code"] == code
    assert club.get("/matches")["matches"] == []


def test_a_member_starts_only_their_own_games_once_each_and_up_to_the_limit(club, monkeypatch):
    monkeypatch.setattr(games, "GAMES_A_DAY", 2)
    member, other = club.add("王芳"), club.add("李明")
    own, path = club.as_(club.link(member)), f"/members/{member}/practice"
    assert own.send("POST", f"/members/{other}/practice", hands=1).status_code == 403
    assert own.send("POST", path, rules="unheard of").json()["code"] == "invalid_rules"
    first = own.post(path, key="tap", hands=1)
    assert own.post(path, key="tap", hands=1) == first
    state = own.get(f"/matches/{first['id']}/state")
    assert [bool(hand) and None not in hand for hand in state["hands"]] == [True, *[False] * 3]
    assert club.as_(club.link(other)).send("GET", f"/matches/{first['id']}").status_code == 403
    second = own.post(path, hands=1)
    refused = own.send("POST", path, hands=1)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_much_practice")
    assert own.get(f"/members/{member}/tables")["tables"] == []
    listed = own.get(path)
    assert [game["id"] for game in listed["games"]] == [second["id"], first["id"]]
    assert listed["left_today"] == 0
