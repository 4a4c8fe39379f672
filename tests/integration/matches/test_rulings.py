"""Each kind of ruling. `Table.rule` also checks every one against its preview."""

from base64 import b64encode

import pytest

from tests.support.matches.tables import (
    SECOND,
    THIRD,
    UNDERPAID,
    accepted,
    hand,
    refusal,
    result,
    score,
)

WRITTEN = [-8, -7, 22, -7]
MISMATCH = [("score_mismatch", 1)]
REMOVE_SECOND = [{"op": "remove", "step": step} for step in (5, 6, 7)]
RULINGS = {
    "let_stand": ({"finding": "score_mismatch-4"}, WRITTEN, []),
    "adopt_computed": ({"finding": "score_mismatch-4"}, [-10, -8, 26, -8], []),
    "adopt_table": ({"hand": 1}, WRITTEN, []),
    "adopt_stated": ({"hand": 1, "payments": [-3, 0, 3, 0]}, [-9, -6, 21, -6], []),
    "amend": (
        {"edits": [{"op": "replace", "step": 3, "events": [result(2, links=[[2, 1]])]}]},
        [-6, -10, 22, -6],
        [],
    ),
    "swap_seats": ({"seats": [1, 2], "hand": 2}, [-8, 17, -2, -7], MISMATCH),
    "penalty": ({"seat": 1, "points": 16}, [-8, -23, 22, -7], MISMATCH),
    "dead_hand": ({"hand": 3, "seat": 2}, [-4, -3, 10, -3], MISMATCH),
    "void_hand": ({"hand": 2}, [-6, -5, 16, -5], [*MISMATCH, ("score_mismatch", 3)]),
    "void_match": ({}, [0, 0, 0, 0], []),
    "end_match": ({}, WRITTEN, MISMATCH),
}


@pytest.fixture
def table(new_table):
    return new_table(UNDERPAID, SECOND, THIRD)


def standing(table):
    report = table.report
    return report["official_totals"], report["hands"], report["ended"], table.open_findings


def test_what_the_table_wrote_counts_until_a_ruling_and_both_figures_show(table):
    report = table.report
    assert (report["provisional"], report["official_totals"]) == (True, WRITTEN)
    assert report["totals"] == [-10, -8, 26, -8]


@pytest.mark.parametrize("kind", RULINGS)
def test_a_ruling_takes_effect_is_revoked_and_comes_back(table, kind):
    fields, totals, still_open = RULINGS[kind]
    before, recorded = standing(table), table.report
    step = table.rule(kind, **fields)
    ruled = standing(table)
    assert (table.official, table.open_findings) == (totals, still_open)
    assert table.read("")["official_totals"] == totals
    assert table.report["ended"] == kind.endswith("_match")
    assert table.read("/report?version=10") == recorded
    assert table.read("/report?view=recorded") == {**recorded, "version": 11}
    revocation = table.rule("revoke", ruling=step)
    assert standing(table) == before
    assert refusal(table.try_ruling("revoke", ruling=step)) == (422, "invalid_ruling")
    table.rule("revoke", ruling=revocation)
    assert standing(table) == ruled


def test_a_ruling_is_stored_with_its_author_time_and_reason(table):
    table.rule("penalty", seat=0, points=1)
    (ruling,) = table.report["rulings"]
    assert ruling["reason"] == "核实"
    assert table.read("/events")["authors"][-1]["author"] in ruling["by"]
    assert ruling["at"].endswith("Z")


def test_a_malformed_ruling_is_refused_and_appends_nothing(table):
    for kind, fields in [
        ("penalty", {"seat": 0}),
        ("penalty", {"seat": 0, "points": 1, "payments": [0, 0, 0, 0]}),
        ("adopt_stated", {"hand": 1, "payments": [1, 0, 0, 0]}),
        ("adopt_computed", {}),
        ("adopt_evidence", {"evidence": 3}),
        ("swap_seats", {"seats": [1, 1]}),
        ("let_stand", {"finding": "false_win-3"}),
        ("let_stand", {"incident": 3}),
        ("revoke", {"ruling": 3}),
        ("revoke", {"ruling": 11}),
        ("amend", {"edits": [{"op": "remove", "step": 1}]}),
        ("amend", {"edits": [{"op": "insert", "step": 11, "events": [hand(0)]}]}),
        ("amend", {"edits": [{"op": "replace", "step": 3}]}),
        ("amend", {"edits": [{"op": "replace", "step": 3, "events": [result(1)]}] * 2}),
    ]:
        assert refusal(table.try_ruling(kind, **fields)) == (422, "invalid_ruling"), fields
    assert refusal(table.try_ruling("void_hand", hand=4)) == (422, "no_such_hand")
    assert table.post("/rulings", kind="void_match", reason=" ").status_code == 422
    assert refusal(table.try_ruling("void_match", expected_version=9)) == (409, "version_conflict")
    assert table.version == 10


def test_a_preview_shows_the_later_hands_that_a_new_winner_upsets(table):
    edit = {"op": "replace", "step": 6, "events": [result(1)]}
    effect = table.post("/rulings/preview", kind="amend", reason="记错", edits=[edit]).json
    assert [change["hand"] for change in effect["hands"]] == [2]
    assert [(f["code"], f["hand"]) for f in effect["raised"]] == [("wrong_dealer", 3)]


def test_a_corrected_score_counts_as_written(table):
    table.amend("replace", 4, score(-6, -3, 12, -3))
    assert (table.official, table.open_findings) == ([-12, -9, 30, -9], MISMATCH)


def test_taking_out_a_whole_hand_decides_nothing_about_the_hand_before(table):
    table.rule("amend", edits=REMOVE_SECOND)
    assert table.report["hands"][0]["official"] == [-2, -1, 4, -1]
    assert table.open_findings == [*MISMATCH, ("score_mismatch", 2)]


def test_a_ruling_follows_its_hand_when_an_earlier_one_is_put_in(table):
    table.rule("adopt_stated", hand=3, payments=[-1, 0, 1, 0])
    table.amend("insert", 1, hand(0), {"type": "exhausted"})
    assert table.report["hands"][3]["official"] == [-1, 0, 1, 0]
    assert table.report["rulings"][0]["hand"] == 4


def test_a_swap_whose_first_hand_is_taken_out_starts_with_the_next(table):
    table.rule("swap_seats", seats=[1, 2], hand=2)
    table.rule("amend", edits=REMOVE_SECOND)
    assert table.official == [-6, 11, 0, -5]
    state = table.read("/state")
    assert (state["players"], state["scores"]) == (["甲", "丙", "乙", "丁"], [-6, 0, 11, -5])


def test_edits_of_neighbouring_steps_keep_their_order(new_table):
    table = new_table([hand(0), score(0, 0, 0, 0)])
    replace = {"op": "replace", "step": 3, "events": [score(-2, -1, 4, -1)]}
    table.rule("amend", edits=[replace, {"op": "insert", "step": 2, "events": [result(2)]}])
    assert (table.report["hands"][0]["evidence"], table.report["verdict"]) == ("result", "clean")


def test_a_ruling_that_a_later_amendment_builds_on_is_not_revoked_from_under_it(table):
    first = table.amend("replace", 3, result(2))
    second = table.amend("replace", first, result(2, kongs=1), index=1)
    assert refusal(table.try_ruling("revoke", ruling=first)) == (409, "ruling_relied_on")
    table.rule("revoke", ruling=second)
    revocation = table.rule("revoke", ruling=first)
    table.amend("replace", 3, result(2, kongs=1))
    assert refusal(table.try_ruling("revoke", ruling=revocation)) == (409, "ruling_relied_on")


def test_a_dead_hand_excuses_no_wrong_score_but_its_own(new_table):
    table = new_table(UNDERPAID[:1])
    table.rule("dead_hand", hand=1, seat=1)
    table.add(*UNDERPAID[1:])
    table.rule("dead_hand", hand=1, seat=3)
    assert (table.official, table.open_findings) == ([-2, -1, 4, -1], MISMATCH)


def test_a_correction_does_not_leave_the_written_totals_flagged(table):
    table.add({"type": "end", "totals": WRITTEN})
    table.amend("replace", 4, score(-4, -2, 8, -2))
    assert (table.official, table.report["provisional"]) == ([-10, -8, 26, -8], False)


def test_an_incident_costs_nothing_until_a_referee_gives_the_penalty(new_table):
    table = new_table(SECOND, [{"type": "incident", "kind": "false_win", "seat": 1, "points": 16}])
    assert (table.official, table.report["provisional"]) == ([-2, -2, 6, -2], True)
    step = table.rule("penalty", seat=1, points=16, incident=5)
    assert (table.official, table.report["provisional"]) == ([-2, -18, 6, -2], False)
    assert table.report["incidents"][0]["settled_by"] == step


def test_a_what_if_rescores_and_stores_nothing(table):
    before = table.report
    assert table.read("/report?rules=arena&base=2")["hands"][0]["payments"] == [-32, -4, 40, -4]
    capped = table.read('/hands/1/explanation?rules={"preset":"club","cap":1}')
    assert capped["capped_from"] == 2
    assert refusal(table.get("/report?rules=/etc/rules.toml")) == (422, "invalid_option")
    assert table.report == before


def test_a_clean_hand_can_be_disputed_and_stays_provisional_until_a_ruling(new_table):
    table = new_table(SECOND)
    step = accepted(table.seat(2).post("/disputes", reason="是爆头", step=3))["step"]
    assert (table.report["verdict"], table.report["provisional"]) == ("clean", True)
    edit = {"op": "replace", "step": 3, "events": [result(2, baotou=True)]}
    ruling = table.rule("amend", edits=[edit], dispute=step)
    shown = table.seat(0).read(f"/disputes/{step}")
    assert (shown["dispute"]["hand"], shown["dispute"]["settled_by"]) == (1, ruling)
    assert shown["explanation"]["result"]["multiplier"] == 1
    assert (table.official, table.report["provisional"]) == ([-4, -4, 12, -4], False)


def test_a_dispute_needs_a_reason_and_something_that_exists(table):
    for fields, code in [
        ({"reason": " "}, "reason_needed"),
        ({"reason": "x", "hand": 9}, "no_such_hand"),
        ({"reason": "x", "hand": 2, "step": 3}, "no_such_step"),
        ({"reason": "x", "photo": "PHN2Zz4="}, "not_a_photo"),
    ]:
        assert refusal(table.seat(0).post("/disputes", **fields)) == (422, code)
    assert refusal(table.get("/disputes/3")) == (404, "dispute_not_found")


def test_one_player_cannot_flood_a_match_with_disputes(table):
    statuses = [table.seat(0).post("/disputes", reason="x").status_code for _ in range(21)]
    assert statuses == [201] * 20 + [409]


def test_a_photo_goes_only_to_referees_and_its_sender(table):
    photo = b"\x89PNG\r\n\x1a\n" + bytes(9 * 2**20)
    sent = table.seat(0).post("/disputes", reason="见照片", photo=b64encode(photo).decode())
    route = f"/disputes/{accepted(sent)['step']}/photo"
    assert table.get(route).data == table.seat(0).get(route).data == photo
    assert table.get(route).mimetype == "image/png"
    assert table.seat(1).get(route).status_code == table.recorder.get(route).status_code == 403
    bare = accepted(table.post("/disputes", reason="x"))["step"]
    assert refusal(table.get(f"/disputes/{bare}/photo")) == (404, "photo_not_found")
