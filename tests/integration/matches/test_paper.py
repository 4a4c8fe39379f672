"""Typing in a paper sheet, through the API."""

import pytest

BAOTOU = {"dealer": "东", "pattern": "爆头", "scores": [-4, 8, -2, -2]}
PLAIN = {"winner": "3", "pattern": "standard"}


@pytest.fixture
def at(client):
    match = {"players": ["甲", "乙", "丙", "丁"], "hands": 2}
    return f"/api/v1/matches/{client.post('/api/v1/matches', json=match).json['id']}"


def test_hands_typed_after_the_totals_are_checked_against_them(client, at):
    assert client.post(f"{at}/paper", json={"totals": [-5, 6, 2, -3]}).status_code == 201
    assert client.post(f"{at}/paper", json={"rows": [BAOTOU]}).status_code == 201
    wrong = client.post(f"{at}/paper/preview", json={"after": 1, "rows": [{"pattern": "流局"}]})
    assert wrong.json["report"]["verdict"] == "flagged"
    saved = client.post(f"{at}/paper", json={"after": 1, "rows": [PLAIN]}).json
    assert (saved["official_totals"], saved["provisional"]) == ([-5, 6, 2, -3], False)


def test_a_second_typist_cannot_enter_the_same_sheet_again(client, at):
    sheet = {"rows": [BAOTOU]}
    assert [client.post(f"{at}/paper", json=sheet).status_code for _ in "12"] == [201, 409]
    totals = {"after": 1, "totals": BAOTOU["scores"]}
    assert [client.post(f"{at}/paper", json=totals).status_code for _ in "12"] == [201, 409]


def test_every_unreadable_cell_is_named_and_nothing_is_stored(client, at):
    rows = [BAOTOU, {**PLAIN, "winner": "戊"}, {}, {**BAOTOU, "pattern": "爆投"}]
    refused = client.post(f"{at}/paper", json={"rows": rows})
    cells = [(each["hand"], each["cell"]) for each in refused.json["mistakes"]]
    assert (refused.status_code, cells) == (422, [(2, "winner"), (3, "pattern"), (4, "pattern")])
    assert client.get(f"{at}/report").json["version"] == 1


def test_the_first_row_finishes_a_hand_that_a_recorder_began(client, at):
    begun = {"expected_version": 1, "events": [{"type": "hand", "dealer": 0}]}
    client.post(f"{at}/events", json=begun)
    client.post(f"{at}/paper", json={"rows": [BAOTOU], "ends": True})
    report = client.get(f"{at}/report").json
    assert ([hand["winner"] for hand in report["hands"]], report["ended"]) == ([1], True)


def test_a_row_cannot_quietly_lose_its_dealer_to_the_one_that_a_recorder_tapped(client, at):
    begun = {"expected_version": 1, "events": [{"type": "hand", "dealer": 2}]}
    client.post(f"{at}/events", json=begun)
    refused = client.post(f"{at}/paper", json={"rows": [{**PLAIN, "dealer": "甲"}]}).json
    [mistake] = refused["mistakes"]
    assert (mistake["hand"], mistake["cell"]) == (1, "dealer")
    assert "already has 丙 dealing" in mistake["cause"]
