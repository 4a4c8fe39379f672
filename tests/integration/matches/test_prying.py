"""No entry or undo of a recorder's opens concealed tiles that somebody else entered."""

import pytest

from events.typed_tiles import parse_tiles
from tests.support.matches.stacking import DEALER, DICE
from tests.support.matches.tables import (
    END,
    Table,
    accepted,
    hand,
    log_of,
    move,
    refusal,
    result,
    score,
)
from tests.support.matches.worlds import BEFORE, WALLS, moves, opening

REFUSED = (403, "hidden_tiles")
EXHAUSTED = {"type": "exhausted"}
CALL = {"type": "incident", "kind": "false_win", "seat": 2}
START, DEAL = opening(0)
ENDINGS = [
    [EXHAUSTED],
    [result(2)],
    [score(0, 0, 0, 0)],
    [move(DEALER, "win")],
    [hand(DEALER)],
    [END],
    [CALL, END],
    [hand(DEALER), result(2)],
]


def dealt(tiles):
    return [START, {"type": "deal", "hands": [None, parse_tiles(tiles), None, None]}]


def typed(table, client_as):
    table.add(START, DEAL)


def taken_back(table, client_as):
    table.add(START, DEAL)
    accepted(table.undo())
    table.recorder.add(START)


def by_a_ruling(table, client_as):
    table.amend("insert", table.recorder.add(START)["step"], DEAL)


def in_a_second_record(table, client_as):
    table.recorder.add(START)
    accepted(table.attach(log_of(BEFORE, [START, DEAL])))


def one_kong(table, client_as):
    table.recorder.add(START)
    table.add(moves(0)[0])


def by_another_recorder(table, client_as):
    Table(client_as("recorder", match_id=table.id), table.created).add(START, DEAL)


@pytest.mark.parametrize(
    "enter", [typed, taken_back, by_a_ruling, in_a_second_record, one_kong, by_another_recorder]
)
def test_a_referee_ends_a_hand_that_holds_the_tiles_of_others(new_table, client_as, enter):
    table = new_table(BEFORE)
    enter(table, client_as)
    recorder = table.recorder
    recorder.add(move(DEALER, "discard", "5p"), move(2, "draw"))
    entry = {"expected_version": table.version, "event": EXHAUSTED}
    for events in ENDINGS:
        assert refusal(recorder.send(*events)) == REFUSED, events
    assert refusal(recorder.post("/events/preview", events=[EXHAUSTED])) == REFUSED
    assert refusal(recorder.post("/entries/preview", **entry)) == REFUSED
    assert refusal(recorder.post("/entries", **entry)) == REFUSED
    assert "请找裁判" in recorder.post("/entries?lang=zh", **entry).json["detail"]
    assert recorder.post("/paper", ends=True).status_code == 403
    accepted(recorder.undo())
    accepted(recorder.post("/entries", expected_version=table.version, event=CALL))
    assert "9p" not in recorder.get("/events").text
    table.add(EXHAUSTED)
    assert "9p" in recorder.get("/events").text
    recorder.add(score(0, 0, 0, 0), hand(DEALER), result(2), END)


def test_a_recorder_who_entered_the_tiles_ends_the_hand_and_takes_it_back(new_table):
    table = new_table(BEFORE)
    step = table.recorder.add(START, DEAL)["step"]
    table.add(move(DEALER, "discard", "5p"), move(2, "draw"))
    accepted(table.seat(0).post("/disputes", reason="看不清"))
    table.recorder.add(EXHAUSTED)
    accepted(table.recorder.undo())
    accepted(table.recorder.undo(steps=[step + 1]))


def test_undoing_a_hands_start_cannot_drop_its_tiles_into_the_hand_before(new_table):
    table = new_table(BEFORE)
    table.recorder.add(START)
    table.add(*moves(0)[:2])
    assert refusal(table.recorder.undo()) == REFUSED


def test_why_a_hand_in_play_does_not_win_is_told_only_to_a_referee(new_table):
    table = new_table(dealt("123m456m789m123p EN"))
    table.add(move(DEALER, "win", "N"))
    assert table.report["findings"][0]["why"]["waits"] == ["E", "P"]
    for viewer in (table.recorder, table.seat(2)):
        assert [finding["why"] for finding in viewer.report["findings"]] == [None]


def test_an_undo_cannot_make_good_a_false_win_that_a_referee_entered(new_table):
    table = new_table(dealt("123m456m789m123p EE"))
    table.recorder.add(move(DEALER, "discard", "E"), move(2, "draw"))
    table.add(move(DEALER, "win"))
    assert table.recorder.read("/state")["hands"] == [None] * 4
    assert refusal(table.recorder.undo()) == REFUSED


@pytest.mark.parametrize("tiles", ["123m456m789m123p PP", "147m258p369s ESW PP"])
def test_a_recorder_cannot_try_whether_a_hand_wins_or_floats(new_table, tiles):
    table = new_table(dealt(tiles))
    for tried in (move(DEALER, "win"), move(DEALER, "discard", "P")):
        assert refusal(table.recorder.send(tried)) == REFUSED


def test_a_recorder_cannot_draw_through_a_wall_whose_seed_is_hidden(new_table, stacker):
    table = new_table(opening(0, stacker.seed_for(WALLS[0]))[:2])
    assert refusal(table.recorder.send({"type": "dice", "dice": DICE})) == REFUSED
    table.add({"type": "dice", "dice": DICE}, move(DEALER, "discard", "5p"))
    assert refusal(table.recorder.send(move(2, "draw"))) == REFUSED
    table.recorder.add(CALL)
