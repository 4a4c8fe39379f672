"""Tables that the service deals."""

from datetime import timedelta
from hashlib import sha256

import pytest
from sqlalchemy import update

from service.application.matches import live
from service.application.matches.deadlines import StoredDeadline
from service.db.sql import now
from tests.support.matches.stacking import stacked_wall
from tests.support.matches.tables import accepted, hand, move, refusal, result

# The dealer is seat 1. On its 5p, seat 2 can chi and seat 3 can pung.
CONTESTED = stacked_wall(
    [
        "147m 258s 369s E S W N",
        "123m456m789m 5p 9p E C P",
        "46p 123s 789s C C F F N",
        "55p 234m 678p S S W W N",
    ],
    "1p 2p 3p 4p",
)
WINNING = stacked_wall(["", "123m456m789m 11p 234s", "", ""])


@pytest.fixture
def dealt(new_table, stacker):
    def start(*walls, **match):
        stacker.deal_next(*walls)
        return new_table(dealing="service", **match)

    return start


def offered(table, seat):
    return [action["type"] for action in table.seat(seat).read("/state")["legal_actions"]]


def kinds(table, after=0):
    return [event["type"] for event in table.read(f"/events?after={after}")["events"]]


@pytest.mark.parametrize("order", [(2, 3, 0), (3, 0, 2)])
def test_a_pung_beats_a_chi_whoever_is_quicker(dealt, order):
    table = dealt(CONTESTED)
    version = accepted(table.move(1, "discard", "5p"))["version"]
    assert [offered(table, seat) for seat in range(4)] == [
        ["pass"],
        [],
        ["chi", "pass"],
        ["pung", "pass"],
    ]
    answers = {0: move(0, "pass"), 2: move(2, "chi", "5p") | {"with": ["6p", "4p"]}}
    answers[3] = move(3, "pung", "5p")
    for seat in order[:2]:
        assert accepted(table.seat(seat).send(answers[seat]))["version"] == version
        assert offered(table, seat) == []
        assert refusal(table.move(seat, "pass")) == (422, "already_answered")
    assert accepted(table.seat(order[2]).send(answers[order[2]]))["version"] == version + 1
    assert table.read("/state")["event"] == answers[3]
    assert [given["move"]["seat"] for given in table.read("/answers")["answers"]] == list(order)


def test_an_illegal_move_names_its_rule_and_appends_nothing(dealt):
    table = dealt(CONTESTED)
    for seat, attempt, expected in [
        (1, move(1, "discard", "1s"), (422, "tile_not_held")),
        (1, move(1, "discard", "P", float=True), (422, "false_float")),
        (1, move(1, "win"), (422, "false_win")),
        (1, move(1, "kong", "5p", kind="added"), (422, "bad_meld")),
        (1, move(1, "draw"), (422, "out_of_turn")),
        (1, move(1, "pass"), (422, "out_of_turn")),
        (0, move(0, "discard", "E"), (422, "out_of_turn")),
        (0, move(0, "win"), (422, "win_without_draw")),
        (0, move(1, "discard", "5p"), (403, "not_your_seat")),
        (1, result(1), (403, "not_your_seat")),
    ]:
        assert refusal(table.seat(seat).send(attempt)) == expected, attempt
    assert table.recorder.send(move(1, "discard", "5p")).status_code == 403
    assert refusal(table.send(hand(0))) == (422, "one_move_only")
    assert refusal(table.undo()) == (409, "dealt_by_service")
    assert table.version == table.created["version"]
    accepted(table.move(1, "discard", "9p"))
    chi = move(3, "chi", "9p") | {"with": ["7p", "8p"]}
    assert refusal(table.seat(3).send(chi)) == (422, "chi_wrong_seat")
    assert table.read("/answers")["answers"] == []


def test_a_seat_sees_the_commitment_at_the_start_and_the_seed_at_the_end(dealt):
    table = dealt(WINNING, hands=2)
    seat = table.seat(0)
    before = seat.read("/state")
    assert before["seed"] is None
    accepted(table.move(1, "win"))
    seed = seat.read("/events")["events"][2]["seed"]
    assert sha256(bytes.fromhex(seed)).hexdigest() == before["commitment"]
    assert seed in seat.get("/export").text
    assert kinds(table, 5) == ["win", "score", "hand", "shuffle", "dice", "deal"]
    live_seed = table.read("/state")["seed"]
    assert live_seed in table.get("/export").text
    assert all(live_seed not in seat.get(route).text for route in ("/export", "/events", "/state"))
    assert (seat.read("/state")["streak"], seat.official) == (2, [-2, 6, -2, -2])


def test_the_match_ends_after_its_hands_and_takes_no_more_moves(dealt):
    table = dealt(WINNING, hands=1)
    accepted(table.move(1, "win"))
    assert table.read("/state")["event"] == {"type": "end", "totals": [-2, 6, -2, -2]}
    assert refusal(table.move(1, "discard", "1m")) == (422, "match_over")


def test_a_flipped_wildcard_is_turned_up_for_every_seat(dealt):
    table = dealt(CONTESTED, rules={"preset": "club", "wildcard": "flipped"})
    state = table.seat(2).read("/state")
    assert (state["event"]["type"], state["wildcard"], state["wall"]) == ("flip", "1p", 82)
    table.discard_and_pass(1, "P")
    assert table.seat(2).read("/state")["drawn"] == "2p"


def test_ten_honours_is_declared_as_an_answer_to_ones_own_tenth_discard(dealt):
    honours = "E E E S S S W W W N"
    draws = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] * 2
    table = dealt(
        stacked_wall(["", f"{honours} 1m 1p 1s 9s", "", ""], " ".join(draws[:36])),
        rules="mil-2025",
        hands=1,
    )
    for tile in honours.split()[:9]:
        table.discard_and_pass(1, tile)
        for seat in (2, 3, 0):
            table.discard_and_pass(seat, table.read("/state")["drawn"])
    accepted(table.move(1, "discard", "N"))
    assert offered(table, 1) == ["win", "pass"]
    for seat in range(4):
        accepted(table.move(seat, "win" if seat == 1 else "pass"))
    assert table.report["hands"][0]["patterns"][0] == {"name": "ten_honours", "factor": 8}
    assert (table.report["verdict"], table.report["ended"]) == ("clean", True)


def test_the_time_limit_discards_the_draw_and_passes_but_honours_a_claim(dealt, installation):
    table = dealt(CONTESTED, time_limit=60)
    live.enforce_time_limits(installation)
    assert (table.version, bool(table.seat(0).read("/state")["deadline"])) == (5, True)

    def time_runs_out():
        with installation.database.write() as session:
            session.connection().execute(
                update(StoredDeadline).values(due=now() - timedelta(seconds=1))
            )
        live.enforce_time_limits(installation)
        live.enforce_time_limits(installation)
        return table.read("/state")["event"]

    accepted(table.move(1, "discard", "5p"))
    accepted(table.move(3, "pung", "5p"))
    assert time_runs_out() == move(3, "pung", "5p")
    assert [given["move"]["seat"] for given in table.read("/answers")["answers"]] == [3, 0, 2]
    assert time_runs_out()["type"] == "discard"
    assert time_runs_out() == move(0, "draw", "1p")
    assert time_runs_out() == move(0, "discard", "1p")


def test_a_dead_hand_plays_on_but_is_offered_no_win(dealt):
    table = dealt(WINNING)
    assert "win" in offered(table, 1)
    table.rule("dead_hand", hand=1, seat=1)
    assert set(offered(table, 1)) == {"discard"}
    assert refusal(table.move(1, "win")) == (422, "false_win")


def test_a_player_who_is_dead_for_the_match_is_offered_no_win_in_a_later_hand(dealt):
    table = dealt(WINNING, WINNING, hands=2)
    step = table.rule("sanction", seat=1, offence="false_win")
    table.rule("void_hand", hand=1)
    assert (table.read("/state")["hand"], set(offered(table, 1))) == (2, {"discard"})
    table.rule("revoke", ruling=step)
    assert "win" in offered(table, 1)


def test_a_dispute_or_penalty_does_not_disturb_the_answers_to_a_discard(dealt):
    table = dealt(CONTESTED)
    version = accepted(table.move(1, "discard", "5p"))["version"]
    accepted(table.move(3, "pung", "5p"))
    accepted(table.seat(0).post("/disputes", reason="太慢了"))
    table.rule("penalty", seat=0, points=1)
    assert (offered(table, 3), offered(table, 0)) == ([], ["pass"])
    for seat in (0, 2):
        passing = [move(seat, "pass")]
        accepted(table.seat(seat).post("/events", expected_version=version, events=passing))
    assert kinds(table, version) == ["dispute", "ruling", "pung"]


def test_a_voided_hand_is_dealt_again_by_the_same_dealer(dealt):
    table = dealt(CONTESTED, WINNING, hands=1)
    table.rule("void_hand", hand=1)
    accepted(table.move(1, "win"))
    report = table.report
    assert [(shown["streak"], shown["voided"]) for shown in report["hands"]] == [
        (1, True),
        (1, False),
    ]
    assert (report["verdict"], report["ended"]) == ("clean", True)


def test_a_hand_that_an_early_end_revealed_is_not_resumed(dealt):
    table = dealt(CONTESTED)
    ending = table.rule("end_match")
    assert table.seat(0).read("/state")["seed"] is not None
    table.rule("revoke", ruling=ending)
    state = table.seat(0).read("/state")
    assert (state["hand"], state["seed"], state["ended"]) == (2, None, False)


def test_a_finished_hand_can_be_amended_but_not_the_one_being_dealt(dealt):
    table = dealt(WINNING, CONTESTED)
    accepted(table.move(1, "win"))
    live_edit = table.try_ruling("amend", edits=[{"op": "remove", "step": 11}])
    assert refusal(live_edit) == (422, "invalid_ruling")
    table.rule("amend", edits=[{"op": "remove", "step": step} for step in range(2, 8)])
    assert (len(table.report["hands"]), table.seat(0).report["verdict"]) == (1, "clean")
    accepted(table.move(1, "discard", "5p"))


def test_taking_a_win_away_deals_no_extra_hand(dealt):
    table = dealt(WINNING, WINNING, hands=2)
    accepted(table.move(1, "win"))
    table.rule("dead_hand", hand=1, seat=1)
    accepted(table.move(1, "win"))
    assert (table.report["ended"], table.official) == (True, [-4, 12, -4, -4])
