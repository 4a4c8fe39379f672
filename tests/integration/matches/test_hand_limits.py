"""A hand's length and the number of hands are limited, however their events arrive."""

import json

import pytest

from events.batches import to_batches
from events.formats.limits import MAX_MATCH_HANDS
from events.play import MAX_HAND_EVENTS, Hand, Match, Pass
from events.proof.chain import seal
from events.proof.export import write_export
from events.proof.signing import SigningKey
from events.transcript import Transcript
from tests.support.formats import helpers as files
from tests.support.matches.tables import (
    END,
    PLAYERS,
    accepted,
    hand,
    log_of,
    move,
    refusal,
    result,
    score,
)

TOO_LONG = (413, "hand_too_long")
PASS = move(0, "pass")
FULL = [hand(0), *[PASS] * (MAX_HAND_EVENTS - 1)]


def test_a_full_hand_takes_no_more_but_can_be_left_ruled_on_and_exported(new_table):
    table = new_table(FULL)
    call = {"type": "incident", "kind": "late"}
    assert refusal(table.recorder.send(PASS)) == TOO_LONG
    assert refusal(table.post("/events/preview", events=[PASS])) == TOO_LONG
    assert refusal(table.post("/entries", expected_version=1, event=call)) == TOO_LONG
    assert refusal(table.post("/paper", rows=[{"scores": [0, 0, 0, 0]}])) == TOO_LONG
    assert refusal(table.attach(log_of(FULL, [PASS])))[0] == 422
    table.rule("void_hand", hand=1)
    assert refusal(table.send(*FULL, PASS)) == TOO_LONG
    table.add(*FULL, END)
    assert len(files.events_of(table.get("/export").data)) == table.version


def test_undoing_their_starts_cannot_join_hands_without_end(new_table):
    table = new_table().recorder
    starts = [table.add(*FULL[:-10])["step"] for _ in range(3)]
    accepted(table.undo(steps=starts[1:2]))
    assert refusal(table.undo(steps=starts[2:])) == TOO_LONG
    accepted(table.undo(steps=[starts[2] + 1]))


def test_a_hand_that_rulings_made_endless_is_not_laid_out_all_at_once(new_table):
    table = new_table(FULL, [END])
    edit = {"op": "insert", "step": 2, "events": FULL[1:]}
    accepted(table.try_ruling("amend", edits=[edit, edit]))
    for route in ("/hands/1", "/hands/1/hints"):
        assert refusal(table.get(route)) == (422, "hand_too_long")
    assert table.read("/state?step=900")["hand"] == 1


def as_log(count):
    return log_of([hand(0)] * 3, [PASS] * (count - 1))


def as_array(count):
    return json.dumps([json.loads(line) for line in as_log(count).splitlines()])


def as_notation(count):
    return "match 甲 乙 丙 丁\nhand 甲\n" + "乙 pass\n" * (count - 1)


def as_export(count):
    events = [Match(tuple(PLAYERS)), Hand(0), *[Pass(0)] * (count - 1)]
    rows = seal("match", None, to_batches(Transcript(events)), "test")
    return write_export(rows, SigningKey(bytes(32)))


@pytest.mark.parametrize(
    ("write", "place"),
    [
        (as_log, "line 1004"),
        (as_array, "item 1004"),
        (as_notation, "line 1002"),
        (as_export, "line 4"),
    ],
)
def test_a_files_hand_may_reach_the_limit_but_not_pass_it(write, place):
    assert len(files.events_of(write(MAX_HAND_EVENTS))) > MAX_HAND_EVENTS
    refused = str(files.refusal(write(MAX_HAND_EVENTS + 1)))
    assert refused.startswith(f"{place}: a hand may have at most 1,000 events")


@pytest.mark.parametrize("unannounced", [0, 99])
def test_a_match_may_reach_its_last_hand_but_not_pass_it(new_table, unannounced):
    won = [result(0), score(6, -2, -2, -2)]
    full = [hand(0), *won * (1 + unannounced)] * (MAX_MATCH_HANDS // (1 + unannounced))
    table = new_table(full)
    assert table.read("")["hands"] == MAX_MATCH_HANDS
    for more in (hand(0), result(0)):
        assert refusal(table.send(more)) == (413, "too_many_hands")
    table.add(END)
    assert len(files.events_of(table.get("/export").data)) == table.version
    refused = str(files.refusal(log_of(full, [hand(0)])))
    assert refused.startswith(f"line {len(full) + 2}: a match may have at most 2,000 hands")


def test_a_case_file_lists_its_first_matters_and_counts_the_rest(new_table):
    table = new_table([hand(0), *[{"type": "incident", "kind": "late"}] * 150])
    table.add(*[move(0, "win")] * 150)
    file = table.read("/case-file")
    assert len(file["matters"]) == 200
    assert file["more_matters"] == 150 + len(table.open_findings) - 200 > 0
    table.rule("let_stand", incident=file["matters"][0]["id"])
    assert table.read("/case-file")["more_matters"] == file["more_matters"] - 1
    table.rule("void_match")
    assert table.read("/case-file")["more_matters"] == 0
