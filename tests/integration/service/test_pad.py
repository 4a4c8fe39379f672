"""The recorder's entries, the pattern menu and the referee's docket, through the API."""

import pytest

from events.play import Hand, Result
from replays.engine.fold import Fold
from replays.engine.possible import possible_multipliers
from replays.rules.options import PRESETS, resolve
from replays.views.pattern_menu import pattern_menu

HOUSE = [resolve({"baotou_required": True}), resolve({"wildcard": "flipped", "cap": 32})]
DEALER = {"type": "hand", "dealer": 0}
WIN = {"type": "result", "winner": 1}
CALL = {"type": "incident", "kind": "dead_hand", "seat": 2}


def new_match(client, **options):
    created = client.post("/api/v1/matches", json={"players": list("甲乙丙丁"), **options})
    return f"/api/v1/matches/{created.json['id']}"


def enter(client, match, event, version=None, key=None):
    version = version or client.get(match).json["version"]
    headers = {"Idempotency-Key": key} if key else {}
    body = {"expected_version": version, "event": event}
    return client.post(f"{match}/entries", json=body, headers=headers)


@pytest.mark.parametrize("rules", [*PRESETS.values(), *HOUSE])
def test_the_menu_reaches_every_multiplier_and_each_choice_scores_as_it_says(rules):
    menu = pattern_menu(rules, "zh")
    for choice in menu:
        (table,) = Fold(rules, 1).run(enumerate([Hand(0), Result(1, **choice.result)], 1)).hands
        assert table.findings == []
        assert {reading.multiplier for reading in table.readings} == {choice.multiplier}
    assert {choice.multiplier for choice in menu} == set(possible_multipliers(rules))


def test_a_repeated_entry_gets_its_first_answer_however_play_has_moved_on(client):
    match = new_match(client)
    enter(client, match, DEALER)
    enter(client, match, {"type": "discard", "seat": 0, "tile": "E"})
    second = {"type": "discard", "seat": 1, "tile": "S"}
    first = enter(client, match, second, 3, "one")
    enter(client, match, WIN)
    assert enter(client, match, second, 3, "one").json == first.json
    assert enter(client, match, second, 3, "two").json["code"] == "version_conflict"


def test_a_call_falls_on_the_hand_being_played_and_makes_no_entry_stale(client):
    match = new_match(client)
    enter(client, match, DEALER)
    seen = enter(client, match, WIN).json["version"]
    assert enter(client, match, CALL, 1).status_code == 201
    assert enter(client, match, WIN, seen).status_code == 201
    report = client.get(f"{match}/report").json
    assert [hand["winner"] for hand in report["hands"]] == [1, 1]
    assert report["incidents"][0]["hand"] == 2


@pytest.mark.parametrize(("before", "late"), [(DEALER, DEALER), ({"type": "end"}, WIN)])
def test_an_entry_whose_moment_has_passed_is_refused(client, before, late):
    match = new_match(client)
    enter(client, match, before)
    assert enter(client, match, late).json["code"] == "misplaced_entry"


def test_a_whole_wall_of_discards_exhausts_cleanly_without_the_last(client):
    match = new_match(client)
    enter(client, match, DEALER)
    tiles = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] * 3
    for turn, tile in enumerate(tiles[:63]):
        enter(client, match, {"type": "discard", "seat": turn % 4, "tile": tile})
    enter(client, match, {"type": "exhausted"})
    pad = client.get(f"{match}/pad").json
    assert (pad["report"]["findings"], pad["dealer"], pad["streak"]) == ([], 0, 2)


def test_the_pad_shows_a_recorder_no_concealed_tile(client, client_as):
    match = new_match(client, dealing="service")
    pad = client_as("recorder", match_id=match.rpartition("/")[2]).get(f"{match}/pad").json
    assert (pad["table"]["hands"], pad["table"]["seed"]) == ([None] * 4, None)


def test_the_docket_is_oldest_first_and_keeps_to_the_referees_scope(client, client_as):
    one, other = new_match(client), new_match(client)
    for match in (other, one):
        enter(client, match, CALL)
    client.put(f"{other}/publication")
    ids = [match.rpartition("/")[2] for match in (other, one)]
    referee = client_as("referee", match_id=ids[1])
    for reader, listed in [(client, ids), (referee, ids[1:])]:
        assert [each["match"] for each in reader.get("/api/v1/docket").json["waiting"]] == listed
    assert referee.get(f"{other}/case-file").status_code == 403
    assert referee.get(f"{other}/pad").status_code == 403
    assert enter(referee, other, CALL).status_code == 403
