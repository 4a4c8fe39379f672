"""Distances and waits, checked against the shapes that decide a win."""

from random import Random

import msgspec
import pytest

from events.play import Chi, Deal, Discard, Draw, Hand, Match
from events.tiles import KIND
from events.transcript import Transcript
from events.typed_tiles import parse_tiles
from replays.match.state import audit
from replays.play.simulation import simulate_match
from replays.rules import shanten, shapes
from replays.rules.options import resolve
from replays.rules.scoring import read_tiles
from replays.views.hints import hints
from replays.views.step_state import Replay

PLAYERS = ("甲", "乙", "丙", "丁")


def counts(text):
    return tuple(shapes.counted([KIND[tile] for tile in parse_tiles(text)]))


def random_hands(count):
    random = Random(7)
    for _ in range(count):
        kinds = random.choice([range(9), range(18), [0, 1, 2, 8, 9, 27, 28, 29], range(33)])
        pool = [kind for kind in [*kinds, shapes.WILD] for _ in range(4)]
        yield tuple(shapes.counted(random.sample(pool, random.choice([1, 4, 7, 10, 13, 13]))))


def exchanges(hand):
    """Every hand after giving one tile for a wildcard, the best draw there is."""
    for out in range(shapes.WILD):
        if hand[out]:
            yield (*hand[:out], hand[out] - 1, *hand[out + 1 : -1], hand[-1] + 1)


@pytest.mark.parametrize(
    ("hand", "to_win", "to_baotou"),
    [
        ("123m456p789sEEEP", 1, 0),
        ("123m456p789sEEES", 1, 1),
        ("1122m3344p5566sP", 1, 0),
        ("123m456p78sEEESS", 1, 2),
        ("147m147p147sESWN", 7, 7),
    ],
)
def test_a_hand_is_so_many_draws_from_a_win_and_from_baotou(hand, to_win, to_baotou):
    assert (shanten.missing(counts(hand)), shanten.to_baotou(counts(hand))) == (to_win, to_baotou)


def test_distances_fall_one_draw_at_a_time_to_what_the_engine_calls_waiting_or_ready():
    for hand in random_hands(400):
        waiting = read_tiles(resolve(None), list(hand), shapes.WILD, 0, 0, False) is not None
        nearer = [shanten.missing(other) + 1 for other in exchanges(hand)]
        assert shanten.missing(hand) == (1 if waiting else min(nearer)), hand
        nearer = [shanten.to_baotou(other) + 1 for other in exchanges(hand)]
        assert shanten.to_baotou(hand) == (0 if shapes.is_ready(list(hand)) else min(nearer)), hand


def dealt(rules, *hands):
    deal = Deal(tuple(tuple(parse_tiles(hand)) if hand else None for hand in hands))
    return [Match(PLAYERS, rules=rules), Hand(0), deal]


def last_hint(events):
    return hints(Replay(audit(Transcript(events))), 1)[-1]


def test_the_best_discard_keeps_most_unseen_copies():
    hint = last_hint(dealt("club", "123m456p78sEEESSN", None, "99s666s1m1p3pWWWNN", None))
    (best,) = hint.best_discards
    assert (best.tile, best.to_win, best.chances) == ("N", 1, 12)
    assert [wait.tile for wait in best.waits] == ["6s", "9s", "P"]
    assert hint.outlooks[1] is None


def test_a_copy_in_the_river_is_no_longer_a_chance():
    events = dealt("club", "123m456p78sEEESSN", None, None, None)
    hint = last_hint([*events, Discard(0, "N"), Draw(1), Discard(1, "9s")])
    assert [(w.tile, w.unseen) for w in hint.outlooks[0].waits] == [("6s", 4), ("9s", 3), ("P", 4)]


def test_where_baotou_is_required_a_wildcard_is_no_winning_draw():
    rules = {"preset": "club", "baotou_required": True}
    hint = last_hint([*dealt(rules, "123m456p78sEEESSN", None, None, None), Discard(0, "N")])
    assert [wait.tile for wait in hint.outlooks[0].waits] == ["6s", "9s"]


@pytest.mark.parametrize(("third", "now"), [("3s", True), ("9s", False)])
def test_a_third_claim_that_would_make_a_link_is_marked(third, now):
    events = dealt("club", None, "12m12p12sEESSWNC", None, None)
    for suit, spare, filler in (("m", "W", "9m"), ("p", "N", "9p")):
        events += [Discard(0, f"3{suit}"), Chi(1, f"3{suit}", (f"1{suit}", f"2{suit}"))]
        events += [
            Discard(1, spare),
            Draw(2),
            Discard(2, filler),
            Draw(3),
            Discard(3, filler),
            Draw(0),
        ]
    (risk,) = last_hint([*events, Discard(0, third)]).liability_risks
    assert (risk.claimer, risk.feeder, risk.now) == (1, 0, now)


def test_the_api_gives_hints_for_each_step_of_a_finished_hand_only(client):
    events = msgspec.to_builtins(simulate_match(resolve("club"), 1, hands=2)[1:-10])
    match = client.post("/api/v1/matches", json={"players": PLAYERS}).json["id"]
    path = f"/api/v1/matches/{match}"
    client.post(f"{path}/events", json={"expected_version": 1, "events": events})
    found = client.get(f"{path}/hands/1/hints").json["steps"]
    steps = client.get(f"{path}/hands/1").json["steps"]
    assert [hint["step"] for hint in found] == [state["step"] for state in steps]
    winner, last_draw = steps[-1]["result"]["winner"], steps[-3]["event"]
    assert last_draw["tile"] in [wait["tile"] for wait in found[-4]["outlooks"][winner]["waits"]]
    assert client.get(f"{path}/hands/2/hints").json["code"] == "hand_in_play"


@pytest.mark.parametrize(("drawn", "to_win", "discards"), [("6s", 0, []), ("N", 1, ["N"])])
def test_a_winning_draw_is_called_a_win_and_gets_no_discard(drawn, to_win, discards):
    events = dealt("club", None, "123m456p78sEEESS", None, None)
    hint = last_hint([*events, Discard(0, "W"), Draw(1, drawn)])
    assert hint.outlooks[1].to_win == to_win
    assert [best.tile for best in hint.best_discards] == discards


def test_winning_tiles_that_may_not_be_declared_still_get_a_discard():
    events = dealt("club", None, "123m456p78sEEESS", None, None)
    hint = last_hint([*events, Discard(0, "6s"), Chi(1, "6s", ("7s", "8s"))])
    assert hint.outlooks[1].to_win == 1
    assert hint.best_discards
