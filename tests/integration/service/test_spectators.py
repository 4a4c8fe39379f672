"""What a spectator's token reads."""

import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of, won


@pytest.fixture
def desk(app):
    return Desk.start(client_of(app, DIRECTOR_TOKEN), 4)


def spectator(desk, **scope):
    return desk.as_(desk.post("/tokens", role="spectator", **scope)["token"])


@pytest.mark.parametrize("is_limited", [False, True])
def test_a_spectator_reads_finished_hands_unless_the_standings_are_hidden(desk, is_limited):
    other = Desk.start(desk.http, 4)
    [card] = desk.open(1)
    match = f"/matches/{card['match']}"
    in_play = [{"type": "hand", "dealer": 1}, {"type": "discard", "seat": 1, "tile": "1m"}]
    desk.record(card, *won(0, 1), *in_play)
    watching = spectator(desk, tournament_id=desk.id if is_limited else None)

    kinds = [event["type"] for event in watching.get(f"{match}/events")["events"]]
    assert kinds == ["match", "hand", "result"]
    assert [each["id"] for each in watching.get("/matches")["matches"]] == [card["match"]]
    listed = {each["id"] for each in watching.get("/tournaments")["tournaments"]}
    assert listed == ({desk.id} if is_limited else {desk.id, other.id})
    assert watching.send("GET", f"/tournaments/{other.id}").is_success != is_limited
    assert watching.refused("POST", f"{match}/disputes", reason="示例") == "forbidden"

    desk.configure(standings="hidden")
    assert watching.get()["standings_hidden"]
    assert watching.refused("GET", "standings") == "standings_hidden"
    assert watching.refused("GET", f"{match}/report") == "forbidden"
    assert watching.get("/matches")["matches"] == []
