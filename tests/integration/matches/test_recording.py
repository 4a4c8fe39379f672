"""Recording a real table by API."""

import pytest

from tests.support.matches.tables import (
    API,
    END,
    PLAYERS,
    SECOND,
    THIRD,
    UNDERPAID,
    Table,
    accepted,
    hand,
    refusal,
    result,
    score,
    simulated,
)


def test_creating_a_match_writes_its_match_event_with_every_rule_option(new_table):
    table = new_table(rules={"preset": "club", "cap": 32}, base=5)
    listed = table.read("/events")
    (match,) = listed["events"]
    assert table.created["version"] == listed["version"] == 1
    assert len(set(table.created["seat_tokens"])) == 4
    assert (match["players"], match["base"], match["hands"]) == (PLAYERS, 5, 8)
    assert (match["rules"]["cap"], match["rules"]["dealer_factors"]) == (32, [2, 4, 8])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"players": PLAYERS[:3]}, "invalid_request"),
        ({"players": PLAYERS, "base": 1.5}, "invalid_request"),
        ({"players": PLAYERS, "rules": "riichi"}, "invalid_rules"),
        ({"players": PLAYERS, "time_limit": 5}, "time_limit_needs_dealing"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(client, body, code):
    assert refusal(client.post(f"{API}/matches", json=body)) == (422, code)


def test_an_append_answers_with_only_its_new_findings(new_table):
    table = new_table().recorder
    first, second = table.add(*UNDERPAID), table.add(*SECOND)
    assert [(f["code"], f["step"]) for f in first["findings"]] == [("score_mismatch", 4)]
    assert (second["version"], second["step"], second["findings"]) == (7, 5, [])


def test_a_malformed_event_refuses_its_whole_batch(new_table):
    table = new_table()
    for wrong in ({"type": "ruling", "kind": "void_match", "reason": "x"}, result(0, baotuo=True)):
        assert refusal(table.send(hand(0), wrong)) == (422, "invalid_request")
    assert table.version == 1


def test_only_a_change_of_play_makes_a_version_stale(new_table):
    table = new_table(UNDERPAID)

    def status(version):
        passing = [{"type": "pass", "seat": 0}]
        return table.post("/events", expected_version=version, events=passing).status_code

    assert [status(0), status(3), status(5)] == [409, 409, 409]
    accepted(table.seat(2).post("/disputes", reason="少算了", hand=1))
    table.rule("revoke", ruling=table.rule("penalty", seat=1, points=2))
    table.rule("adopt_computed", hand=1)
    assert status(4) == 201
    amendment = table.amend("replace", 3, result(2))
    assert status(amendment - 1) == 409
    table.rule("revoke", ruling=amendment)
    assert status(amendment) == 409
    conflict = table.post("/events", expected_version=1, events=SECOND).json
    assert (conflict["code"], conflict["version"]) == ("version_conflict", table.version)


def test_a_match_has_no_version_before_its_match_event(new_table):
    assert new_table().post("/events", expected_version=0, events=SECOND).status_code == 409


def test_a_repeat_gets_the_first_answer_only_with_the_same_token_key_and_body(new_table):
    table = new_table()
    body = {"expected_version": 1, "events": UNDERPAID}
    first = accepted(table.recorder.post("/events", "k", **body))
    table.add(*SECOND)
    assert accepted(table.recorder.post("/events", "k", **body)) == first
    assert refusal(table.post("/events", "k", **body)) == (409, "version_conflict")
    other = table.recorder.post("/events", "k", expected_version=7, events=THIRD)
    assert refusal(other) == (422, "idempotency_key_reused")
    assert table.version == 7


def test_a_repeated_ruling_or_dispute_is_made_once(new_table):
    table = new_table(UNDERPAID)
    for _ in range(2):
        accepted(table.post("/rulings", "a", kind="penalty", reason="迟到", seat=0, points=1))
        accepted(table.post("/disputes", "b", reason="少算了"))
    assert (table.version, table.official) == (6, [-3, -1, 4, -1])


def test_only_the_tables_own_recorder_and_referees_write(new_table, client_as):
    table, other = new_table(), new_table()
    outsider = Table(client_as("referee", match_id=other.id), table.created)
    writers = [table.seat(0), table.held_by(other.created["recorder_token"]), outsider]
    assert table.public.read("/report")["version"] == 1
    for writer in writers:
        assert writer.post("/events", expected_version=1, events=SECOND).status_code == 403
        assert writer.try_ruling("void_match").status_code == 403
    assert outsider.post("/rulings/preview", kind="void_match", reason="x").status_code == 403
    assert outsider.post("/disputes", reason="x").status_code == 403
    assert outsider.get("/answers").status_code == 403


def at_level(events, level):
    if level == "seeded":
        return events
    events = [event for event in events if event["type"] != "shuffle"]
    if level == "open":
        return events
    if level == "score":
        return [events[0], events[-1]]
    return [
        {"type": "draw", "seat": event["seat"]} if event["type"] == "draw" else event
        for event in events
        if event["type"] != "deal"
    ]


@pytest.mark.parametrize("level", ["seeded", "open", "table", "result", "score"])
def test_one_hand_pays_the_same_at_every_level(new_table, level):
    events = simulated(1)
    full = new_table(events)
    won, state = full.report["hands"][0], full.read(f"/state?step={len(events)}")
    tiles = state["hands"][won["winner"]]
    tiles.remove(state["drawn"])
    shown = {"hand": tiles, "tile": state["drawn"]}
    events[-2] |= shown
    if level == "result":
        chain = state["chains"][won["winner"]]
        facts = {
            "kongs": chain.count("kong"),
            "floats": chain.count("float"),
            "links": won["links"],
        }
        events = [events[0], {"type": "result", "winner": won["winner"], **shown, **facts}]
    else:
        events = at_level(events, level)
    table = new_table().recorder
    for start in range(0, len(events), 25):
        assert table.add(*events[start : start + 25])["findings"] == []
    (entered,) = table.report["hands"]
    assert (entered["evidence"], entered["payments"]) == (level, won["payments"])


def test_totals_handed_in_first_count_until_their_hands_are_all_in(new_table):
    table = new_table([{"type": "end", "totals": [-6, -4, 14, -4]}])
    assert (table.report["unchecked"], table.open_findings) == (["hands"], [])
    table.add(hand(0), result(2, baotou=True))
    assert (table.official, table.open_findings) == ([-6, -4, 14, -4], [("score_mismatch", None)])
    table.rule("let_stand", finding=table.report["findings"][0]["id"])
    assert table.official == [-6, -4, 14, -4]
    table.add(*SECOND)
    assert (table.official, table.report["verdict"]) == ([-6, -4, 14, -4], "clean")


def test_a_preview_prices_a_result_and_stores_nothing(new_table):
    table = new_table().recorder
    effect = accepted(table.post("/events/preview", events=UNDERPAID[:2]), 200)
    assert effect["hands"][0]["after"]["payments"] == [-4, -2, 8, -2]
    assert table.version == 1


def test_a_preview_takes_the_appends_own_body(new_table):
    table = new_table().recorder
    body = {"expected_version": 1, "events": UNDERPAID}
    foreseen = accepted(table.post("/events/preview", **body), 200)
    assert foreseen["official_totals"] == accepted(table.post("/events", **body))["official_totals"]
    assert refusal(table.post("/events/preview", **body)) == (409, "version_conflict")


def test_undo_takes_back_one_request_at_a_time_and_erases_nothing(new_table):
    table = new_table().recorder
    table.add(*UNDERPAID)
    table.add(*SECOND, *THIRD)
    accepted(table.undo())
    assert (len(table.report["hands"]), len(table.read("/events")["events"])) == (1, 11)
    assert table.read("/state?step=6")["removed_by"] == 11
    accepted(table.undo(steps=[4]))
    table.add(score(-4, -2, 8, -2))
    assert (table.official, table.report["verdict"]) == ([-4, -2, 8, -2], "clean")
    assert table.read("/report?version=10")["official_totals"] == [-8, -7, 22, -7]


def test_nobody_undoes_anothers_entry_or_one_already_undone(new_table):
    table = new_table(UNDERPAID)
    assert refusal(table.recorder.undo()) == (403, "not_your_entry")
    for steps in ([1], [4, 99]):
        assert refusal(table.undo(steps=steps)) == (403, "not_your_entry")
    accepted(table.undo(steps=[4]))
    assert refusal(table.undo(steps=[4])) == (403, "not_your_entry")


def test_a_ruling_stops_undo_only_in_its_own_hand(new_table):
    table = new_table()
    table.recorder.add(*UNDERPAID)
    table.recorder.add(*SECOND)
    table.rule("let_stand", finding="score_mismatch-4")
    table.rule("penalty", seat=0, points=1, hand=2)
    accepted(table.recorder.undo())
    assert refusal(table.recorder.undo()) == (409, "ruled_since")


def test_undo_works_until_all_four_confirm_and_a_change_asks_them_again(new_table):
    table = new_table()
    recorder = table.recorder
    recorder.add(*UNDERPAID)
    assert refusal(recorder.post("/confirmations")) == (409, "match_not_over")
    recorder.add(END)
    accepted(table.seat(0).post("/confirmations"))
    assert table.seat(0).post("/confirmations", seat=1).status_code == 403
    assert table.report["confirmed"] == [0]
    accepted(recorder.undo())
    recorder.add(END)
    assert table.report["confirmed"] == []
    for seat in range(4):
        accepted(table.seat(seat).post("/confirmations"))
    assert refusal(recorder.undo()) == refusal(recorder.send(*SECOND)) == (409, "sheet_confirmed")
    table.rule("adopt_computed", hand=1)
    assert table.official == [-4, -2, 8, -2]
    assert (table.report["confirmed"], recorder.read("/pad")["locked"]) == ([], True)
    assert refusal(recorder.undo()) == refusal(recorder.send(*SECOND)) == (409, "sheet_confirmed")
    accepted(recorder.post("/confirmations"))
    assert table.report["confirmed"] == [0, 1, 2, 3]


def test_a_ruling_on_the_figures_asks_again_and_one_that_leaves_them_does_not(new_table):
    table = new_table(UNDERPAID, SECOND, [END])

    def survives(kind, **body):
        accepted(table.seat(2).post("/confirmations"))
        before = table.official
        table.rule(kind, **body)
        assert (table.report["confirmed"] == [2]) == (table.official == before)
        return table.report["confirmed"] == [2]

    assert survives("let_stand", finding="score_mismatch-4")
    assert survives("revoke", ruling=table.version)
    assert survives("adopt_table", hand=1)
    assert not survives("penalty", seat=2, points=50)
    assert not survives("revoke", ruling=table.version)
    assert not survives("adopt_computed", hand=1)
    assert not survives("adopt_table", hand=1)
    assert not survives("swap_seats", seats=[1, 2])
    assert not survives("void_hand", hand=2)


def test_a_confirmation_that_crosses_a_penalty_is_refused(new_table):
    table = new_table(SECOND, [END])
    seen = table.version
    for seat in (0, 1):
        accepted(table.seat(seat).post("/confirmations", expected_version=seen))
    table.rule("penalty", seat=2, points=50)
    late = table.seat(2).post("/confirmations", expected_version=seen)
    assert refusal(late) == (409, "version_conflict")
    accepted(table.seat(2).post("/confirmations", expected_version=table.version))
    assert table.report["confirmed"] == [2]
