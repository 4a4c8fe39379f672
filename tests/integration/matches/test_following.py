"""Following a hand in play by its new steps alone."""

import pytest

from tests.support.matches.tables import UNDERPAID, accepted, hand, move, simulated


@pytest.mark.parametrize("query", ["", "seat=1", "view=recorded"])
def test_new_steps_are_the_last_of_the_hands_steps(new_table, query):
    events = simulated(1)
    table = new_table(events[:4])
    for start in range(4, 40, 3):
        after = table.version
        table.add(*events[start : start + 3])
        for caller in (table, table.seat(1)):
            news = caller.read(f"/steps?after={after}&{query}")
            assert (news["after"], news["version"]) == (after, after + 3)
            assert news["steps"] == caller.read(f"/hands/1?{query}")["steps"][-3:]
    assert table.read(f"/steps?after={table.version}")["steps"] == []


def test_at_a_dealt_table_the_last_step_offers_the_seat_its_moves(new_table):
    table = new_table(dealing="service", time_limit=600)
    before = table.read("/state")
    discard = next(move for move in before["legal_actions"] if move["type"] == "discard")
    accepted(table.send(discard))
    seat = (discard["seat"] + 1) % 4
    [step] = table.seat(seat).read(f"/steps?after={before['version']}")["steps"]
    assert step == table.seat(seat).read("/state")
    assert move(seat, "pass") in step["legal_actions"]
    assert [tiles is not None for tiles in step["hands"]] == [each == seat for each in range(4)]


def test_anything_but_a_plain_move_asks_for_the_match_to_be_read_again(new_table):
    table = new_table([hand(0), move(0, "discard", "E")])
    for change in (
        lambda: table.add(move(2, "draw"), move(2, "discard", "S")),  # out of turn: a finding
        lambda: accepted(table.undo()),
        lambda: table.rule("penalty", seat=0, points=1),
        lambda: table.add({"type": "exhausted"}),
    ):
        after = table.version
        change()
        assert table.read(f"/steps?after={after}")["steps"] is None
    for after in (0, table.version + 1):
        assert table.read(f"/steps?after={after}")["steps"] is None


def test_the_public_learns_nothing_of_the_hand_in_play(new_table):
    table = new_table(UNDERPAID, [hand(2), move(2, "discard", "E"), move(3, "draw", "S")])
    for after, steps in [(4, []), (6, None)]:
        news = table.public.read(f"/steps?after={after}")
        assert (news["version"], news["steps"]) == (4, steps)
