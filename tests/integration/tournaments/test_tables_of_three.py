"""Forfeits that empty a seat, and tables that are planned for three. Figures are by hand."""

import json

import pytest

from events.tournament import Forfeited
from service.application.context import CommandContext
from service.application.tournaments.appending import append
from service.auth.tokens import CONFIGURED_DIRECTOR
from tests.support.commands.running import caishen
from tests.support.tournaments.desk import log, names_on, players_on, won

END = {"type": "end"}


def figures(desk):
    rows = desk.rows()
    return [(rows[player]["points"], rows[player]["score"]) for player in desk.ids]


def report(desk, card):
    return desk.get(f"/matches/{card['match']}/report")


def forfeit(desk, index, **more):
    return desk.post("forfeits", round=1, player=desk.ids[index], reason="离场", **more)["step"]


def is_balanced(desk):
    return desk.get("standings")["reconciliation"]["balanced"]


@pytest.fixture
def begun(tournament):
    """A table whose North seat has won the first hand from the dealer: -2, -1, -1, +4."""
    desk = tournament(4, rounds=1, hands=3)
    [card] = desk.open(1, [0, 1, 2, 3])
    desk.record(card, *won(0, 3))
    return desk, card


def test_three_play_on_after_a_forfeit_and_the_archive_verifies(begun, tmp_path):
    desk, card = begun
    forfeit(desk, 3)
    moves = [{"type": "hand", "dealer": 0}, {"type": "discard", "seat": 0, "tile": "1m"}]
    version, match = report(desk, card)["version"], f"/matches/{card['match']}"
    refusal = desk.send("POST", f"{match}/events", expected_version=version, events=moves).json()
    assert (refusal["code"], "table of three" in refusal["detail"]) == ("moves_with_three", True)
    desk.record(card, *won(0, 1), *won(1, 1), END)  # -2 +3 -1 0, then -2 +4 -2 0
    for seat in range(3):
        desk.post(f"{match}/confirmations", seat=seat)
    assert desk.get("rounds/1")["tables"][0]["confirmed"]
    desk.post("rounds/1/close")
    assert (figures(desk), is_balanced(desk)) == ([(2, -6), (4, 6), (3, -4), (0, 4)], True)
    assert desk.get(f"/players/{desk.ids[3]}")["hands"]["hands"] == 1
    archive = tmp_path / "archive.jsonl"
    archive.write_bytes(desk.send("GET", "archive").content)
    verified = caishen("verify", archive, "--json")
    rows = json.loads(verified.stdout.splitlines()[-1])["standings"]["rows"]
    assert (verified.exit_code, [row["score"] for row in rows]) == (0, [6, -4, -6, 4])


def test_a_forfeit_that_the_table_refuses_is_not_stored(begun):
    desk, _ = begun
    asked = {"round": 1, "player": desk.ids[3], "reason": "离场", "hand": 9}
    assert desk.refused("POST", "forfeits", **asked) == "no_such_hand"
    assert desk.get("rounds/1")["forfeits"] == []


def test_a_revoked_forfeit_gives_the_seat_back_and_keeps_what_three_played(begun):
    desk, card = begun
    desk.post("revocations", step=forfeit(desk, 0), reason="记错了")
    assert report(desk, card)["empty_seats"] == []
    step = forfeit(desk, 3)
    desk.record(card, *won(0, 1))  # -2 +3 -1 0
    desk.post("revocations", step=step, reason="回来了")
    desk.record(card, *won(1, 1), END)  # -2 +6 -2 -2
    assert figures(desk) == [(1, -6), (4, 8), (2, -4), (3, 2)]
    assert report(desk, card)["verdict"] == "clean"


@pytest.mark.parametrize("comes_first", [True, False])
def test_a_substitute_keeps_the_seat_filled(begun, comes_first):
    desk, card = begun
    [spare] = desk.enter("替补")
    acts = [
        lambda: desk.post("rounds/1/tables/1/substitutes", seat=3, player=spare["id"]),
        lambda: forfeit(desk, 3),
    ]
    for act in acts if comes_first else acts[::-1]:
        act()
    desk.record(card, *won(3, 0))  # +4 -1 -1 -2
    assert figures(desk)[:4] == [(4, 2), (2.5, -2), (2.5, -2), (0, 2)]


def test_a_second_forfeit_voids_the_match_and_those_who_came_get_the_bye_points(begun):
    desk, _ = begun
    forfeit(desk, 3)
    step = forfeit(desk, 2)
    assert desk.get("rounds/1")["tables"][0]["status"] == "void"
    assert (figures(desk), is_balanced(desk)) == ([(2.5, 0), (2.5, 0), (0, 0), (0, 0)], True)
    desk.post("revocations", step=step, reason="记错了")
    assert figures(desk) == [(2, -2), (3.5, -1), (3.5, -1), (0, 4)]


def test_a_paper_sheet_is_priced_for_three_from_the_hand_that_the_forfeit_names(tournament):
    desk = tournament(4)
    [card] = desk.open(1, [0, 1, 2, 3])
    forfeit(desk, 2, hand=2)
    rows = [{"dealer": "东", "winner": "西", "pattern": "平胡"}]
    rows.append({"winner": "东", "pattern": "爆头", "liability": "南"})  # North deals: 2 + 4
    desk.post(f"/matches/{card['match']}/paper", after=0, rows=rows, ends=True)
    hands = report(desk, card)["hands"]
    assert [hand["official"] for hand in hands] == [[-2, -1, 4, -1], [6, -6, 0, 0]]


def test_a_dealt_table_waits_while_a_seat_is_empty(tournament):
    desk = tournament(4, dealing="service", time_limit=600, hands=1)
    [card] = desk.open(1, [0, 1, 2, 3])
    match = f"/matches/{card['match']}"
    dealer = desk.get(f"{match}/state")["dealer"]
    player = desk.as_(card["seats"][dealer]["token"])
    before = player.get(f"{match}/state")
    step = forfeit(desk, (dealer + 1) % 4)
    paused = player.get(f"{match}/state")
    assert (paused["legal_actions"], paused["deadline"], paused["ended"]) == ([], None, False)
    move = {"expected_version": paused["version"], "events": before["legal_actions"][-1:]}
    assert player.refused("POST", f"{match}/events", **move) == "moves_with_three"
    desk.post("revocations", step=step, reason="回来了")
    resumed = player.get(f"{match}/state")
    assert (resumed["legal_actions"], resumed["hands"]) == (
        before["legal_actions"],
        before["hands"],
    )
    assert resumed["deadline"] is not None

    forfeit(desk, (dealer + 1) % 4)
    desk.record(card, {"type": "result", "winner": dealer})
    final = report(desk, card)
    assert (final["ended"], sorted(final["official_totals"])) == (True, [-2, -2, 0, 4])


def test_a_director_seats_tables_of_three_instead_of_byes(tournament):
    desk = tournament(7, rounds=2)
    desk.post("plan")
    desk.configure(tables_of_three=True)
    assert desk.refused("POST", "rounds/1/open") == "seating_stale"
    assert desk.refused("PATCH", "", dealing="service") == "invalid_setup"
    desk.post("plan")
    four, three = desk.open(1)
    assert (len(three["seats"]), desk.get("rounds/1")["byes"]) == (3, [])
    empty_seat = report(desk, three)["rulings"][0]["step"]
    revoking = {"kind": "revoke", "ruling": empty_seat, "reason": "-"}
    assert (
        desk.refused("POST", f"/matches/{three['match']}/rulings", **revoking)
        == "seat_has_no_player"
    )

    desk.totals(four, [3, 1, -1, -3])
    east, south, west = names_on(three)
    ruling = {"type": "ruling", "kind": "empty_seat", "reason": "-", "hand": 1, "seat": 3}
    record = log([south, west, east, ""], ruling, *won(0, 2, baotou=True))  # South deals, East wins
    assert desk.post("rounds/1/uploads", content=record)["records"][0]["outcome"] == "recorded"
    desk.post("rounds/1/close")
    rows = desk.rows()
    assert [(rows[p]["points"], rows[p]["score"]) for p in players_on(three)] == [
        (4, 6),
        (2, -4),
        (3, -2),
    ]
    assert is_balanced(desk)
    assert desk.send("GET", "export").is_success
    assert len(desk.post("rounds/1/cards")["cards"][1]["seats"]) == 3


def test_a_late_arrival_takes_the_empty_seat_of_a_table_of_three_and_its_result(tournament):
    desk = tournament(4)
    [card] = desk.open(1, [0, 1, 2])
    desk.record(card, *won(0, 1))  # -2 +3 -1 0
    desk.post("rounds/1/tables/1/substitutes", seat=3, player=desk.ids[3])
    desk.record(card, *won(1, 3), END)  # -1 -2 -1 +4
    assert (figures(desk), is_balanced(desk)) == ([(1, -3), (3, 1), (2, -2), (4, 4)], True)


def test_totals_that_pay_a_seat_with_no_player_do_not_balance(tournament):
    desk = tournament(4)
    [card] = desk.open(1, [0, 1, 2])
    desk.totals(card, [6, -2, -2, -2])
    assert (desk.get("rounds/1")["tables"][0]["status"], is_balanced(desk)) == ("flagged", False)


def test_a_forfeit_stored_with_no_ruling_leaves_its_seat_paying(begun, installation):
    desk, card = begun
    stored = Forfeited(1, desk.ids[3], "离场")
    step = append(
        CommandContext(installation, CONFIGURED_DIRECTOR, desk.id), None, lambda *_: [stored]
    ).step
    desk.record(card, *won(3, 0), END)  # +4 -1 -1 -2
    assert figures(desk) == [(4, 2), (2.5, -2), (2.5, -2), (0, 2)]
    desk.post("revocations", step=step, reason="记错了")
    assert figures(desk) == [(3.5, 2), (1.5, -2), (1.5, -2), (3.5, 2)]


def test_a_sheet_of_three_columns_is_filed_at_its_table(tournament):
    desk = tournament(list("甲乙丙"))
    desk.open(1, [0, 1, 2])
    sheet = "局,庄家,胡家,牌型,甲,乙,丙\n1,甲,乙,平胡,-2,3,-1\n"
    [filed] = desk.post("rounds/1/uploads", content=sheet.encode())["records"]
    assert (filed["outcome"], filed["findings"]) == ("recorded", [])
    assert (figures(desk), is_balanced(desk)) == ([(2, -2), (4, 3), (3, -1)], True)


def test_a_sheet_that_a_player_leaves_waits_for_their_forfeit(tournament):
    desk = tournament(list("甲乙丙丁"))
    desk.open(1, [0, 1, 2, 3])
    sheet = "局,庄家,胡家,牌型,甲,乙,丙,丁\n1,甲,乙,平胡,-2,4,-1,-1\n2,乙,甲,平胡,3,-2,-1,弃权\n"
    [refused] = desk.post("rounds/1/uploads", content=sheet.encode())["records"]
    assert "Record the forfeit first" in refused["reason"]
    forfeit(desk, 3, hand=2)
    [filed] = desk.post("rounds/1/uploads", content=sheet.encode())["records"]
    assert (filed["outcome"], filed["findings"]) == ("recorded", [])
    assert (figures(desk), is_balanced(desk)) == ([(3, 1), (4, 2), (2, -2), (0, -1)], True)


def test_a_swiss_tournament_of_nine_is_played_out_at_tables_of_three(tournament, tmp_path):
    desk = tournament(9, rounds=2, seating="swiss", cuts=[4], tables_of_three=True)
    desk.open(1)
    desk.post("rounds/1/cancel", reason="重排")
    desk.play(1, [5, -1, -4, 0])
    desk.play(2, [7, -3, -4, 0])
    desk.play(3, [3, 1, -1, -3])
    assert (sum(points for points, _ in figures(desk)), is_balanced(desk)) == (6 * 9 + 10, True)
    assert [desk.get(f"/players/{player}")["id"] for player in desk.ids] == desk.ids
    seating = desk.send("GET", "export?format=csv&sheet=seating").text
    assert seating.count("Empty seat") == 6
    archive = tmp_path / "archive.jsonl"
    archive.write_bytes(desk.send("GET", "archive").content)
    assert caishen("verify", archive).exit_code == 0
