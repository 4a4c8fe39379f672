"""Second records: compared hand by hand, and counted only once adopted."""

from io import BytesIO

from tests.support.matches.tables import (
    API,
    END,
    PLAYERS,
    SECOND,
    THIRD,
    UNDERPAID,
    accepted,
    hand,
    log_of,
    refusal,
    result,
    score,
    simulated,
)

CORRECTED = [*UNDERPAID[:2], score(-4, -2, 8, -2)]
SHEET = """局,庄家,胡家,牌型,丁,丙,乙,甲
1,甲,丙,爆头,-2,8,-2,-4
2,丙,丙,平胡,-2,6,-2,-2
""".encode("gbk")


def attach(table, content, query=""):
    return accepted(table.attach(content, query))["step"]


def test_a_corrected_sheet_in_another_seat_order_is_flagged_then_adopted(new_table, client):
    table = new_table(UNDERPAID, SECOND)
    step = attach(table, SHEET)
    assert table.open_findings == [("score_mismatch", 1), ("evidence_differs", 1)]
    assert table.official == [-4, -3, 10, -3]
    ruling = table.rule("adopt_evidence", evidence=step)
    assert (table.official, table.report["verdict"]) == ([-6, -4, 14, -4], "clean")
    assert len(table.report["hands"]) == 2
    assert len(client.get(f"{API}/matches").json["matches"]) == 1
    table.rule("revoke", ruling=ruling)
    assert table.official == [-4, -3, 10, -3]


def test_the_same_record_attaches_once_and_adopted_twice_counts_once(new_table, client):
    table = new_table(UNDERPAID)
    content = log_of(CORRECTED, SECOND)
    step = attach(table, content)
    again = client.post(f"{table.path}/evidence", data={"file": (BytesIO(content), "again.jsonl")})
    assert accepted(again)["version"] == step
    for _ in range(2):
        table.rule("adopt_evidence", evidence=step)
        assert table.official == [-6, -4, 14, -4]


def test_a_video_replaces_the_play_and_keeps_the_written_score(new_table):
    played = simulated(1)
    table = new_table([played[0], score(0, 0, 0, 0)])
    step = attach(table, log_of(played[:-1]))
    assert table.open_findings == [("evidence_differs", 1)]
    table.rule("adopt_evidence", evidence=step)
    (adopted,) = table.report["hands"]
    assert (adopted["evidence"], adopted["claimed"]) == ("seeded", [0, 0, 0, 0])
    assert (table.official, table.open_findings) == (played[-1]["payments"], [])
    assert table.public.report == table.report


def test_a_seeded_record_that_starts_its_players_elsewhere_agrees(new_table):
    played = simulated(1)
    paid = played[-1]["payments"]
    table = new_table([hand((played[0]["dealer"] + 1) % 4), score(paid[3], *paid[:3])])
    attach(table, log_of(played, players=[*PLAYERS[1:], PLAYERS[0]]))
    assert table.report["verdict"] == "clean"


def test_an_adopted_sheet_that_is_itself_wrong_counts_as_written_and_is_flagged(new_table):
    table = new_table(CORRECTED)
    table.rule("adopt_evidence", evidence=attach(table, log_of(UNDERPAID)))
    assert (table.official, table.open_findings) == ([-2, -1, 4, -1], [("score_mismatch", 1)])


def test_one_hand_is_adopted_alone_and_the_rest_set_aside(new_table):
    table = new_table(UNDERPAID, SECOND, THIRD)
    theirs = log_of([hand(2), result(2, kongs=1)], [hand(2), result(0)])
    step = attach(table, theirs, "first_hand=2")
    table.rule("adopt_evidence", evidence=step, hand=2)
    assert table.official == [-10, -9, 28, -9]
    assert table.open_findings == [("score_mismatch", 1), ("evidence_differs", 3)]
    table.rule("let_stand", evidence=step)
    assert table.open_findings == [("score_mismatch", 1)]
    assert table.try_ruling("adopt_evidence", evidence=step, hand=1).status_code == 422


def test_a_whole_record_adopted_over_bare_totals_takes_their_place(new_table):
    table = new_table([{"type": "end", "totals": [-4, -3, 10, -3]}])
    step = attach(table, log_of(CORRECTED, SECOND, [END]))
    assert table.official == [-4, -3, 10, -3]
    ruling = table.rule("adopt_evidence", evidence=step)
    assert (table.official, table.report["verdict"]) == ([-6, -4, 14, -4], "clean")
    assert table.report["ended"]
    table.rule("revoke", ruling=ruling)
    assert (table.official, table.report["hands"]) == ([-4, -3, 10, -3], [])


def test_bare_totals_give_way_only_when_every_hand_has_been_adopted(new_table):
    table = new_table([{"type": "end", "totals": [-4, -3, 10, -3]}], hands=2)
    step = attach(table, log_of(CORRECTED, SECOND))
    assert table.try_ruling("adopt_evidence", evidence=step, hand=2).status_code == 422
    table.rule("adopt_evidence", evidence=step, hand=1)
    assert (table.official, table.report["provisional"]) == ([-4, -3, 10, -3], True)
    table.rule("adopt_evidence", evidence=step, hand=2)
    assert (table.official, table.report["provisional"]) == ([-6, -4, 14, -4], False)


def test_a_missing_hand_goes_in_before_the_end(new_table):
    table = new_table(CORRECTED, [END])
    table.rule("adopt_evidence", evidence=attach(table, log_of(SECOND), "first_hand=2"))
    assert (table.official, table.report["verdict"]) == ([-6, -4, 14, -4], "clean")


def test_a_record_that_cannot_be_lined_up_is_refused(new_table):
    table = new_table(UNDERPAID[1:])
    for content, query, code in [
        (log_of(SECOND, players=list("甲乙丙戊")), "", "players_differ"),
        (log_of(SECOND) * 2, "", "players_differ"),
        (log_of([END]), "", "empty_evidence"),
        (log_of(SECOND[1:]), "", "hand_event_missing"),
        (log_of(SECOND), "first_hand=3", "no_such_hand"),
        (b"{broken", "", "invalid_request"),
    ]:
        assert refusal(table.attach(content, query)) == (422, code)
    adoption = table.try_ruling("adopt_evidence", evidence=attach(table, log_of(CORRECTED)))
    assert refusal(adoption) == (422, "hand_event_missing")


def test_second_records_and_their_adoption_cannot_grow_a_match_without_end(new_table):
    table = new_table(SECOND)
    padded = [*SECOND, *[{"type": "pass", "seat": 0}] * 997] * 26
    step = attach(table, log_of(padded))
    assert refusal(table.attach(log_of(padded, THIRD))) == (413, "too_much_evidence")
    accepted(table.try_ruling("adopt_evidence", evidence=step))
    assert refusal(table.try_ruling("adopt_evidence", evidence=step)) == (422, "invalid_ruling")


def test_a_second_record_that_agrees_with_a_correction_is_no_difference(new_table):
    table = new_table([hand(0), result(1), score(-2, 4, -1, -1)])
    table.amend("replace", 3, result(2))
    attach(table, log_of([hand(0), result(2), score(-2, -1, 4, -1)]))
    assert (table.open_findings, table.official) == ([], [-2, -1, 4, -1])
    attach(table, log_of([hand(0), result(2), score(-4, -2, 8, -2)]))
    assert table.open_findings == [("evidence_differs", 1)]


def test_a_second_record_of_a_win_that_was_ruled_dead_is_no_difference(new_table):
    played = [hand(1), result(3), score(-1, -2, -1, 4)], [hand(3), result(2), score(-1, -1, 4, -2)]
    table = new_table(*played)
    table.rule("dead_hand", hand=1, seat=3)
    attach(table, log_of(*played))
    assert (table.open_findings, table.official) == ([], [-1, -1, 4, -2])
    attach(table, log_of([hand(1), result(0)]))
    assert table.open_findings == [("evidence_differs", 1)]
