"""What the pad lets a table take back, and how it notices a restored record."""

import pytest

from tests.integration.service.test_pad import CALL, DEALER, WIN, enter, new_match
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of


def undo(client, match, **body):
    body["expected_version"] = client.get(match).json["version"]
    return client.post(f"{match}/undo", json=body)


def rule(client, match, kind, **details):
    answer = client.post(f"{match}/rulings", json={"kind": kind, "reason": "示例", **details})
    assert answer.status_code == 201, answer.text


def called(client):
    """A match of one hand, and the step of the call that opened its second."""
    match = new_match(client)
    enter(client, match, DEALER)
    enter(client, match, WIN)
    return match, enter(client, match, CALL).json["version"]


@pytest.mark.parametrize(
    ("ruling", "totals"),
    [
        ({"kind": "let_stand"}, [-2, -1, -1, 4]),
        ({"kind": "penalty", "seat": 2, "points": 8}, [-2, -1, -9, 4]),
    ],
)
def test_undo_passes_over_a_call_that_has_been_ruled_on(client, ruling, totals):
    match, call = called(client)
    rule(client, match, incident=call, **ruling)
    assert undo(client, match, steps=[call]).json["code"] == "ruled_since"
    assert undo(client, match).status_code == 201
    enter(client, match, {"type": "result", "winner": 3})
    report = client.get(f"{match}/report").json
    assert (report["official_totals"], report["provisional"]) == (totals, False)
    assert (len(report["hands"]), len(report["incidents"])) == (1, 1)


def test_undo_cannot_move_a_dead_hand_to_the_hand_before(client):
    match, call = called(client)
    rule(client, match, "dead_hand", incident=call, hand=2, seat=2)
    assert undo(client, match).json["code"] == "ruled_since"


def test_after_its_round_closes_a_table_undoes_only_what_came_late(app, client, client_as):
    with client_of(app, DIRECTOR_TOKEN) as http:
        desk = Desk.start(http, 4)
        (card,) = desk.open(1)
        match, table = (
            f"/api/v1/matches/{card['match']}",
            client_as("recorder", match_id=card["match"]),
        )
        enter(table, match, DEALER)
        enter(table, match, WIN)
        assert not table.get(f"{match}/pad").json["round_closed"]
        desk.post("rounds/1/close", decision="场地到时")
    receipt = enter(table, match, WIN).json["receipt"]
    pad = table.get(f"{match}/pad").json
    assert (pad["round_closed"], pad["entries"][-1]["hash"]) == (True, receipt["hash"])
    assert undo(table, match, steps=pad["entries"][-1]["steps"]).status_code == 201
    refused = undo(table, match)
    assert (refused.status_code, refused.json["code"]) == (409, "round_closed")


def test_an_entry_made_on_a_record_that_is_gone_is_refused(client):
    match, other = new_match(client), new_match(client)
    known, gone = (client.get(f"{each}/pad").json["hash"] for each in (match, other))
    body = {"expected_version": 1, "event": DEALER}
    refused = client.post(f"{match}/entries", json={**body, "expected_hash": gone})
    assert (refused.status_code, refused.json["code"]) == (409, "record_diverged")
    assert client.get(f"{match}/pad?known_hash={gone}").json["chain"] == [known]
    assert client.post(f"{match}/entries", json={**body, "expected_hash": known}).status_code == 201
    assert client.get(f"{match}/pad?known_hash={known}").json["chain"] is None
