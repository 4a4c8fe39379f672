import json

import pytest

from tests.support.tournaments.desk import won

WIN = [9171, 1, -3, -9169]
RESULTS = (
    "standings",
    "editions",
    "editions/1",
    "export",
    "export?format=csv&sheet=hands",
    "archive",
    "site",
    "hands",
)


def outsiders(desk, card):
    [link] = desk.post("links", players=desk.ids[:1])["links"]
    return [
        desk.as_(t)
        for t in ("", link["token"], card["seats"][0]["token"], card["recorder"]["token"])
    ]


def test_nothing_is_public_until_it_is_published(tournament):
    desk = tournament(4)
    desk.play(1, WIN)
    public, player = desk.as_(""), desk.ids[0]
    paths = ("", "/tournaments", "rounds/1", f"players/{player}", f"/players/{player}", *RESULTS)
    assert {public.send("GET", path).status_code for path in paths} == {401}
    desk.configure(published=True)
    assert {public.send("GET", path).status_code for path in paths} == {200}
    assert public.send("GET", "events").status_code == 401


def test_another_tournaments_tokens_neither_read_nor_change_this_one(tournament):
    ours, theirs = tournament(4), tournament(["甲", "乙", "丙", "丁"])
    referee = theirs.post("/tokens", role="referee", tournament_id=theirs.id)["token"]
    penalty = {"player": ours.ids[0], "score": 1, "reason": "示例"}
    for token in (referee, theirs.open(1)[0]["recorder"]["token"]):
        stranger = ours.as_(token)
        assert stranger.refused("GET", "") == "forbidden"
        assert stranger.refused("GET", f"/players/{ours.ids[0]}") == "player_not_found"
        assert [each["id"] for each in stranger.get("/tournaments")["tournaments"]] == [theirs.id]
    ours.configure(published=True)
    assert ours.as_(referee).refused("POST", "penalties", **penalty) == "forbidden"
    assert ours.as_(referee).refused("GET", "/players") == "forbidden"


@pytest.mark.parametrize(("setting", "at_the_end"), [("hidden", 403), ("hidden_until_end", 200)])
def test_hidden_standings_reach_no_player_by_any_route(tournament, setting, at_the_end):
    desk = tournament(8, rounds=2, seating="swiss", published=True, standings=setting)
    card, _ = desk.play(1, WIN)
    desk.post("plan")
    winner = card["seats"][0]["player"]
    for outsider in outsiders(desk, card):
        assert {outsider.refused("GET", path) for path in RESULTS} == {"standings_hidden"}
        assert outsider.get("rounds/2")["tables"] == []
        assert [table["totals"] for table in outsider.get()["rounds"][0]["tables"]] == [None] * 2
        page = outsider.get(f"players/{winner}")
        assert (page["standing"], page["schedule"][0]["table"]["totals"]) == (None, None)
        record = outsider.get(f"/players/{winner}")
        assert (record["tournaments"], record["places"]) == ([], [0] * 4)
        assert "9171" not in outsider.send("GET", "export?format=csv&sheet=seating").text
    assert desk.rows()[winner]["score"] == 9171
    desk.play(2, WIN)
    assert desk.as_("").send("GET", "standings").status_code == at_the_end


def test_a_hand_in_play_is_in_no_archive_and_no_export(tournament):
    desk = tournament(4, dealing="service", published=True)
    [card] = desk.open(1)
    events = desk.get(f"/matches/{card['match']}/events")["events"]
    [seed] = [event["seed"] for event in events if event["type"] == "shuffle"]
    archive = desk.send("GET", "archive").text
    assert (card["match"] in archive, seed in archive, '"deal"' in archive) == (True, False, False)
    assert len(desk.send("GET", "export?format=csv&sheet=hands").text.splitlines()) == 1

    desk.post("rounds/1/close", decision="不等了")
    assert desk.refused("GET", "archive") == "hand_in_play"
    desk.rule(card, "end_match")
    assert seed in desk.send("GET", "archive").text


def test_a_flag_in_a_hand_in_play_shows_only_to_officials(tournament):
    desk = tournament(4, published=True)
    [card] = desk.open(1)
    short = {"type": "deal", "hands": [None, ["1m", "2m"], None, None]}
    desk.record(card, *won(0, 0), {"type": "hand", "dealer": 0}, short)
    assert desk.get("rounds/1")["tables"][0]["status"] == "flagged"
    assert "flagged" not in json.dumps(desk.as_("").get())


def test_the_order_of_swiss_tables_does_not_give_hidden_standings_away(tournament):
    desk = tournament(64, rounds=2, seating="swiss")
    desk.play(1, WIN)
    rows = desk.rows()

    def points_by_table():
        desk.post("plan", seed="1")
        tables = desk.get("rounds/2")["tables"]
        return [sum(rows[player]["points"] for player in table["players"]) for table in tables]

    shown = points_by_table()
    desk.configure(standings="hidden")
    hidden = points_by_table()
    assert shown == sorted(hidden, reverse=True) != hidden
