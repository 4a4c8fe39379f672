"""Which items each token gets."""

import re

import pytest

from tests.support.feed import FEED, everything, types
from tests.support.matches.stacking import Stacker
from tests.support.matches.tables import API, END, Table, accepted, hand, move, result
from tests.support.matches.worlds import BEFORE, KONGS, WALLS, moves, opening
from tests.support.tournaments.desk import Desk, won

VARYING = re.compile(r"(?<![0-9a-z])[0-9a-f]{16,}|\d{4}-\d\d-\d\dT[^']+")


def token(desk, role, **scope):
    return desk.post("/tokens", role=role, **scope)["token"]


def test_hidden_standings_withhold_every_figure_until_they_are_shown(desk):
    desk.configure(standings="hidden")
    spectator = token(desk, "spectator")
    cards = desk.open(1)
    for card in cards:
        desk.record(card, *won(0, 1), END)
    desk.post("rounds/1/close")

    hidden = everything(desk.http, spectator, updates=True)
    assert set(types(hidden)) == {"match_started", "round_opened", "round_closed", "updated"}
    assert len(hidden) == len(everything(desk.http, updates=True))
    assert not any({"official_totals", "payments", "standings"} & item.keys() for item in hidden)
    seated = everything(desk.http, cards[0]["seats"][0]["token"], tournament=desk.id)
    assert [i["match_id"] for i in seated if "official_totals" in i] == [cards[0]["match"]] * 2

    desk.configure(standings="shown")
    assert types(everything(desk.http, spectator, after=hidden[-1]["cursor"])) == [
        "standings_shown"
    ]
    assert everything(desk.http, spectator) == everything(desk.http)


def test_a_token_follows_its_scope_and_the_public_what_is_published(desk, client_for):
    other = Desk.start(desk.http, 4)
    other.play(1, [3, 1, -1, -3])
    cards = desk.play(1, [3, 1, -1, -3])
    own = everything(desk.http, tournament=desk.id)
    limited = token(desk, "spectator", tournament_id=desk.id)
    assert everything(desk.http, limited) == own
    assert desk.as_(limited).refused("GET", f"/feed?tournament={other.id}") == "forbidden"
    seated = everything(desk.http, cards[1]["seats"][0]["token"])
    assert seated == [item for item in own if item.get("match_id") == cards[1]["match"]]

    assert client_for().get(FEED).status_code == 401
    desk.configure(published=True)
    assert everything(client_for()) == own
    assert client_for().get(f"{FEED}?tournament={other.id}").status_code == 401


def test_a_dispute_about_the_hand_in_play_stays_at_the_table(client, client_as):
    table = Table.start(client, [hand(0), result(1), hand(1), move(1, "discard", "1m")])
    accepted(table.seat(0).post("/disputes", hand=1, reason="算错了"))
    accepted(table.seat(0).post("/disputes", hand=2, reason="我手里有三张一万"))

    def reasons(reader, token=None):
        return [item["reason"] for item in everything(reader, token) if "reason" in item]

    assert reasons(client_as("spectator")) == ["算错了"]
    assert reasons(client) == reasons(client, table.created["seat_tokens"][1])
    assert reasons(client) == ["算错了", "我手里有三张一万"]


def recorded(client, world, _):
    """In the second world, the hidden tiles prove a discard impossible."""
    table = Table.start(client, BEFORE, opening(world), *([each] for each in moves(world)))
    table.rule("warning", seat=3)
    return table


def dealt(client, world, monkeypatch):
    """Seat 2 can claim the discard in the first world only, and its claim stays unanswered."""
    Stacker(monkeypatch).deal_next(WALLS[world])
    table = Table.start(client, dealing="service")
    accepted(table.move(1, "kong", KONGS[world], kind="concealed"))
    accepted(table.move(1, "discard", "5p"))
    accepted(table.move(0, "pass"))
    if world == 0:
        accepted(table.move(2, "pung", "5p"))
    table.rule("warning", seat=3)
    return table


@pytest.mark.parametrize("play", [recorded, dealt])
def test_two_deals_that_differ_in_hidden_tiles_give_a_spectator_one_feed(
    client, client_as, monkeypatch, play
):
    """The cursors' numbers are compared too, counted from each match's first."""
    spectator, feeds, secrets = client_as("spectator"), [], []
    for world in (0, 1):
        before = spectator.get(f"{FEED}?after=now").json["cursor"]
        table = play(client, world, monkeypatch)
        items = everything(spectator, after=before, updates=True)
        items.append(spectator.get(f"{FEED}?after=now").json)
        for item in items:
            item["cursor"] = int(item["cursor"].split("-")[0]) - int(before.split("-")[0])
        feeds.append(VARYING.sub("*", str(items)))
        answers = client.get(f"{API}/matches/{table.id}/answers").json["answers"]
        secrets.append((len(answers), len(table.report["findings"])))
    assert secrets[0] != secrets[1]
    assert "ruling_made" in feeds[0]
    assert feeds[0] == feeds[1]


def test_a_referee_learns_at_once_of_a_fault_that_only_hidden_tiles_prove(client):
    *legal, impossible, _ = moves(1)
    table = Table.start(client, opening(1), legal)
    seen = everything(client, updates=True)[-1]["cursor"]
    table.add(impossible)
    assert types(everything(client, after=seen, updates=True)) == ["updated"]
    assert everything(client, table.created["seat_tokens"][0], after=seen, updates=True) == []


def test_a_members_link_follows_their_events_and_no_other(desk):
    Desk.start(desk.http, ["甲", "乙", "丙", "丁"]).play(1, [3, 1, -1, -3])
    desk.play(1, [3, 1, -1, -3])
    member = token(desk, "player", player_id=desk.ids[0])
    assert everything(desk.http, member) == everything(desk.http, tournament=desk.id)


def test_another_kind_of_stream_gives_only_a_bare_update(client, client_as):
    accepted(client.post(f"{API}/members", json={"name": "甲"}))
    assert everything(client) == []
    [update] = everything(client_as("spectator"), updates=True)
    assert update.keys() == {"cursor", "type", "at"}
