"""Sanctions as rulings: in a match, at a dealt table, and through a tournament."""

import pytest

from tests.support.commands.running import caishen
from tests.support.corrections.entering import enter, figures, try_entry
from tests.support.matches.tables import END, accepted, hand, move, refusal, result, score
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of

NOTHING = [0, 0, 0, 0]


def sanction(table, seat, offence, **more):
    return table.rule("sanction", seat=seat, offence=offence, **more)


def matters(table):
    return table.read("/case-file")["matters"]


def proposed(menu, offence):
    [choice] = [each for each in menu["offences"] if each["offence"] == offence]
    return choice["options"][choice["proposed"]]["words"]


def test_a_false_win_is_one_ruling_and_its_revocation_takes_back_every_part(new_table):
    table = new_table([hand(0), result(1), hand(1), result(2), hand(2), result(1)])
    before = table.report
    step = sanction(table, 1, "false_win", hand=1)
    assert figures(table) == [NOTHING, [-1, -2, 4, -1], NOTHING]
    assert (table.official, table.open_findings) == ([-1, -18, 4, -1], [])
    table.rule("revoke", ruling=step)
    assert (table.report["hands"], table.official) == (before["hands"], before["official_totals"])


def test_a_revocation_says_what_it_lifts_that_no_figure_shows(new_table):
    table = new_table([hand(0), result(1), hand(1)])
    dead = f"{table.report['players'][1]} cannot win from hand 1 on."
    step = sanction(table, 1, "false_win", hand=1)
    preview = table.post("/rulings/preview", kind="revoke", ruling=step, reason="看错了").json
    assert f"No longer holds: {dead}" in preview["changes"]
    table.rule("revoke", ruling=table.rule("revoke", ruling=step))
    assert dead in table.report["rulings"][-1]["changes"]


@pytest.mark.parametrize(
    "entered",
    [
        [hand(2), result(1)],
        [hand(2), result(1), score(-1, 4, -2, -1)],
        [hand(2), score(-1, 4, -2, -1)],
        [result(1), score(-1, 4, -2, -1)],
    ],
)
def test_a_dead_player_who_then_wins_is_flagged_and_not_paid(new_table, entered):
    table = new_table([hand(0), result(2), score(-2, -1, 4, -1)])
    table.rule("dead_hand", hand=1, seat=1, through="match")
    table.add(*entered)
    assert table.official == [-2, -1, 4, -1]
    assert ("false_win", 2) in table.open_findings
    assert ("score_mismatch", 2) not in table.open_findings


def test_a_dead_player_stays_dead_in_another_seat(new_table):
    table = new_table([hand(0), result(0), hand(0), result(1), hand(1), result(3)])
    table.rule("dead_hand", hand=1, seat=1, through="match")
    table.rule("swap_seats", hand=2, seats=[1, 3])
    assert [each["winner"] for each in table.report["hands"]] == [0, 1, None]


def test_a_substitute_has_none_of_the_sanctions_of_the_player_they_replace(tournament_table):
    desk, table = tournament_table()
    table.add(hand(0), result(0))
    sanction(table, 1, "false_win", hand=1)
    sanction(table, 1, "wrong_draw", hand=1)
    [player] = desk.enter("E")
    desk.post("rounds/1/tables/1/substitutes", seat=1, player=player["id"], hand=2)
    enter(table, result(1))
    assert figures(table)[1] == [-4, 6, -1, -1]
    assert table.read("/sanctions?seat=1")["earlier"] == []
    assert [each["name"] for each in table.report["sanctions"]] == ["B", "B"]


@pytest.mark.parametrize("credited", [False, True])
def test_a_lost_match_stays_lost_when_a_substitute_plays_on(tournament_table, credited):
    desk, table = tournament_table()
    table.add(hand(0), result(1))
    sanction(table, 1, "late_over_15")
    [player] = desk.enter("E")
    asked = {"seat": 1, "player": player["id"], "hand": 2, "credited": credited}
    desk.post("rounds/1/tables/1/substitutes", **asked)
    enter(table, result(1))
    assert figures(table) == [[-2, 4, -1, -1], [-2, 6, -2, -2]]
    rows = desk.rows()
    points = [rows[each]["points"] for each in (*desk.ids[:4], player["id"])]
    assert points == ([1, 0, 2.5, 2.5, 4] if credited else [2, 0, 3.5, 3.5, 0])


def test_only_officials_read_a_players_record_and_the_penalty_log(tournament_table, client_as):
    desk, table = tournament_table()
    menu, log = f"{table.path}/sanctions?seat=1", f"/api/v1/tournaments/{desk.id}/penalty-log"
    callers = [
        client_as("player", match_id=table.id, seat=0),
        client_as("referee", match_id=table.id),
        client_as("referee", tournament_id=desk.id),
    ]
    answers = [(each.get(menu).status_code, each.get(log).status_code) for each in callers]
    assert answers == [(403, 403), (200, 403), (200, 200)]


def test_a_hand_that_the_table_has_not_entered_yet_can_be_ruled_dead(new_table):
    table = new_table([hand(0), result(1)])
    sanction(table, 1, "wrong_tile_count")
    assert table.read("/pad")["dead"] == [None, "hand", None, None]
    enter(table, result(2))
    accepted(table.recorder.undo())
    accepted(try_entry(table, result(1), paid=[-2, 6, -2, -2]))
    assert (table.official, table.open_findings) == ([-2, 4, -1, -1], [("false_win", 2)])
    assert table.read("/pad")["dead"] == [None] * 4


def test_a_wrecked_wall_voids_the_recorded_hand_and_never_its_replay(new_table):
    table = new_table([hand(0)])
    sanction(table, 2, "wall_wrecked")
    sanction(table, 3, "wall_wrecked")
    enter(table, result(1))
    assert [each["voided"] for each in table.report["hands"]] == [True, False]
    assert table.official == [-2, 4, -17, -17]


def test_a_second_sixteen_empties_the_seat_from_the_hand_in_play(new_table):
    table = new_table([hand(0), result(0), hand(0), result(0), hand(0)])
    sanction(table, 1, "false_win", hand=1)
    step = sanction(table, 1, "false_win", hand=2)
    enter(table, result(0))
    assert figures(table) == [[6, -2, -2, -2], [12, -4, -4, -4], [16, 0, -8, -8]]
    assert table.official[1] == -38
    table.rule("revoke", ruling=step)
    assert table.report["empty_seats"] == []


@pytest.mark.parametrize(
    "ruling",
    [
        {"kind": "sanction", "seat": 1, "offence": "false_win", "sanction": {"points": 1}},
        {"kind": "sanction", "seat": 1, "offence": "false_win", "sanction": {}},
        {"kind": "sanction", "seat": 1, "offence": "late", "points": 8},
        {"kind": "sanction", "seat": 1, "offence": "late", "hand": 3},
        {"kind": "sanction", "seat": 1},
        {"kind": "penalty", "seat": 1, "points": 1, "through": "match"},
        {"kind": "penalty", "seat": 1, "points": 1, "serious": True},
        {"kind": "warning"},
    ],
)
def test_a_sanction_outside_its_clause_or_its_kind_is_refused(new_table, ruling):
    table = new_table([hand(0), result(1)])
    assert refusal(table.try_ruling(**ruling))[0] == 422
    assert table.report["rulings"] == []


def test_a_warning_shows_from_its_step_on_and_leaves_confirmations(new_table):
    table = new_table([hand(0), result(1)])
    step = table.rule("warning", seat=2)
    table.add(END)
    accepted(table.post("/confirmations"))
    sanction(table, 2, "not_called_aloud")
    shown = [table.seat(0).read(f"/state?step={at}")["warnings"][2] for at in range(step - 1, 8)]
    assert shown == [None, "warning", "warning", "warning", "serious"]
    assert (table.official, table.report["confirmed"]) == ([-2, 4, -1, -1], [0, 1, 2, 3])


def test_calls_and_findings_propose_their_offence(new_table):
    chi = move(2, "chi", "1m", **{"with": ["2m", "3m"]})
    table = new_table([hand(0), move(0, "discard", "1m"), chi])
    table.add({"type": "incident", "kind": "dead_hand", "seat": 3})
    table.add({"type": "incident", "kind": "other"})
    found = [(each["offence"], each["seat"]) for each in matters(table)]
    assert found == [("wrong_tile_count", 3), (None, None), ("wrong_meld", 2)]
    table.add(move(2, "discard", "9p"), move(3, "draw"))
    assert matters(table)[-1]["offence"] == "wrong_meld_played_on"


@pytest.fixture
def two_rounds(app):
    """A warned player and a finished first round, at one table of A, B, C and D."""

    def start(**setup):
        desk = Desk.start(http, list("ABCD"), rounds=2, **setup)
        [card] = desk.open(1, [0, 1, 2, 3])
        desk.rule(card, "sanction", seat=0, offence="wrong_draw")
        desk.totals(card, [30, 10, -10, -30])
        desk.post("rounds/1/close")
        return desk, card

    with client_of(app, DIRECTOR_TOKEN) as http:
        yield start


@pytest.mark.parametrize(("carry", "due"), [(False, "warning"), (True, "serious warning")])
def test_warnings_lapse_with_the_match_unless_the_setup_carries_them(two_rounds, carry, due):
    desk, _ = two_rounds(carry_warnings=carry)
    [card] = desk.open(2, [3, 2, 1, 0])
    menu = desk.get(f"/matches/{card['match']}/sanctions?seat=3")
    assert [(each["round"], each["lapsed"]) for each in menu["earlier"]] == [(1, not carry)]
    assert proposed(menu, "wrong_draw") == due
    desk.rule(card, "sanction", seat=3, offence="wrong_draw")
    assert [row["words"] for row in desk.get("penalty-log")["rows"]] == ["warning", due]


def test_standings_seating_and_editions_follow_a_suspension_and_its_revocation(two_rounds):
    desk, card = two_rounds()
    desk.enter("E")
    ids = desk.ids

    def state():
        rows = desk.rows()
        desk.post("plan")
        planned = desk.get("rounds/2")
        listed = [*(p for table in planned["tables"] for p in table["players"]), *planned["byes"]]
        edition = desk.get(f"editions/{len(desk.get('editions')['editions'])}")
        published = {row["player"]: row["rank"] for row in edition["placings"]}
        assert [published[player] for player in ids[:4]] == [rows[p]["rank"] for p in ids[:4]]
        return [(rows[p]["rank"], rows[p]["points"]) for p in ids[:4]], ids[0] in listed

    step = desk.rule(card, "sanction", seat=0, offence="cheating")["step"]
    assert state() == ([(None, 0), (1, 4), (2, 3), (3, 2)], False)
    assert desk.refused("DELETE", f"players/{ids[0]}/withdrawal") == "player_suspended"
    desk.rule(card, "revoke", ruling=step)
    assert state() == ([(1, 4), (2, 3), (3, 2), (4, 1)], True)
    log = [(row["name"], row["offence"], row["revoked"]) for row in desk.get("penalty-log")["rows"]]
    assert log == [("A", "wrong_draw", False), ("A", "cheating", True)]


def test_a_suspension_in_an_open_round_leaves_an_archive_that_verifies(two_rounds, tmp_path):
    desk, _ = two_rounds()
    [card] = desk.open(2, [0, 1, 2, 3])
    desk.ok("PUT", f"players/{desk.ids[0]}/withdrawal")
    step = desk.rule(card, "sanction", seat=0, offence="cheating")["step"]
    for is_suspended in (True, False):
        player = desk.get()["players"][0]
        assert (player["withdrawn"], player["disqualified"]) == (True, is_suspended)
        (tmp_path / "archive").write_bytes(desk.send("GET", "archive").content)
        assert caishen("verify", tmp_path / "archive").exit_code == 0
        step = desk.rule(card, "revoke", ruling=step)["step"]


def repeats(table, **ruling):
    answer = table.post("/rulings/preview", **{"reason": "another word", **ruling})
    return [each["words"] for each in answer.json["repeats"]]


def test_a_preview_names_what_the_player_already_has_for_a_like_offence(new_table):
    table = new_table([hand(0), result(0), hand(0), result(0)])
    step = sanction(table, 1, "false_win", hand=1)
    first = ["Hand 1 · False win · 16 points, dead for the rest of the match"]
    assert repeats(table, kind="sanction", seat=1, offence="false_win") == first
    assert repeats(table, kind="penalty", seat=1, points=16) == first
    assert repeats(table, kind="penalty", seat=1, points=8, reason="核实") == first
    assert repeats(table, kind="penalty", seat=1, points=8) == []
    assert repeats(table, kind="penalty", seat=2, points=16) == []
    assert repeats(table, kind="sanction", seat=1, offence="wall_wrecked") == []
    assert repeats(table, kind="end_match") == []
    stale = {"seat": 1, "offence": "false_win", "sanction": {"points": 16, "dead": "match"}}
    assert "already has a sanction" in table.try_ruling(kind="sanction", **stale).json["detail"]
    table.rule("revoke", ruling=step)
    assert repeats(table, kind="penalty", seat=1, points=16) == []


def test_a_preview_names_a_tournament_penalty_of_the_same_score(tournament_table):
    desk, table = tournament_table()
    desk.post("penalties", player=desk.ids[1], reason="迟到", score=2)
    late = {"kind": "sanction", "offence": "late_over_10"}
    assert repeats(table, seat=1, **late) == ["Tournament penalty · 迟到 · loses 2 score"]
    assert repeats(table, seat=2, **late) == []
