from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from fractions import Fraction

import pytest

from events.proof.signing import Receipt
from service.application import edition_publisher

WIN = [9, 1, -3, -7]
TWO_TABLES = [[0, 1, 2, 3], [4, 5, 6, 7]]


def order(desk):
    """Each row as its index in the roster, its rank and what decided it."""
    ids = desk.ids
    return [(ids.index(p), row["rank"], row["decided_by"]) for p, row in desk.rows().items()]


def test_ties_share_points_exactly(tournament):
    desk = tournament(5, rounds=3, ranking_points=[0.3, 0.1, 0, "-1/7"])
    for number in (1, 2, 3):
        desk.play(number, [2, 2, 2, -6], tables=[[0, 1, 2, 3]], byes=[4])
    points = [Fraction(desk.rows()[player]["exact_points"]) for player in desk.ids]
    mean = (Fraction(2, 5) - Fraction(1, 7)) / 4
    assert points == [Fraction(2, 5)] * 3 + [Fraction(-3, 7), 3 * mean]
    assert [row[1:] for row in order(desk)] == [(1, None)] * 3 + [(4, "points"), (5, "points")]


@pytest.mark.parametrize(
    ("criterion", "ahead"),
    [
        ("score", 1),
        ("first_places", 0),
        ("best_match", 1),
        ("head_to_head", 0),
        ("opponents", 0),
        ("fewest_penalties", 1),
        ("last_round", 1),
    ],
)
def test_each_tie_break_parts_two_players_level_on_points(tournament, criterion, ahead):
    desk = tournament(8, rounds=2, ranking_points=[9, 5, 1, 0], ranked_by=["points", criterion])
    desk.play(1, [9, 8, -7, -10], [20, 1, -1, -20], tables=TWO_TABLES)
    desk.play(2, [30, 2, -2, -30], [21, 20, -1, -40], tables=[[4, 5, 0, 3], [2, 1, 6, 7]])
    desk.post("penalties", player=desk.ids[0], score=1, reason="迟到")
    desk.post("penalties", player=desk.ids[5], points="1/2", reason="迟到")
    desk.post("penalties", player=desk.ids[2], points="1/2", reason="迟到")
    assert order(desk)[:3] == [(4, 1, "points"), (ahead, 2, criterion), (1 - ahead, 3, criterion)]


def test_a_lot_leaves_no_tie_and_is_drawn_once(tournament):
    desk = tournament(4, ranked_by=["points", "lot"])
    desk.play(1, [0, 0, 0, 0])
    assert [row[1:] for row in order(desk)] == [(rank, "lot") for rank in (1, 2, 3, 4)]
    assert [row["player"] for row in desk.get("editions/1")["placings"]] == list(desk.rows())


@pytest.mark.parametrize(("carry_over", "expected"), [(False, [1, 5, 4, 0]), (True, [1, 4, 5, 0])])
def test_finalists_rank_above_the_rest_by_the_final_or_by_everything(
    tournament, carry_over, expected
):
    desk = tournament(8, rounds=1, cuts=[4], carry_over=carry_over)
    desk.play(1, WIN, [50, 1, -3, -48], tables=TWO_TABLES)
    ids, [final] = desk.ids, desk.open(2)
    scores = {1: 90, 5: 10, 4: 0, 0: -100}
    desk.totals(final, [scores[ids.index(seat["player"])] for seat in final["seats"]])
    desk.post("penalties", player=ids[0], points=10, reason="违纪")
    assert [row[0] for row in order(desk)[:4]] == expected


def test_teams_count_their_best_players(tournament):
    teams = ["西湖", "钱塘", "钱塘", "西湖", "西湖", "钱塘", "钱塘", None]
    desk = tournament([{"name": f"选手{n}", "team": team} for n, team in enumerate(teams)])
    desk.play(1, WIN, tables=TWO_TABLES)

    def table():
        return [
            (t["rank"], t["team"], t["points"], t["score"]) for t in desk.get("standings")["teams"]
        ]

    assert table() == [(1, "钱塘", 10, -4), (2, "西湖", 9, 11)]
    desk.configure(team_best=2)
    assert table() == [(1, "西湖", 8, 18), (2, "钱塘", 6, 2)]


def test_the_reconciliation_lists_penalties_and_byes_and_names_a_table_that_is_off(tournament):
    desk = tournament(5, bye_score=3)
    [card] = desk.play(1, WIN, tables=[[0, 1, 2, 3]], byes=[4])
    desk.rule(card, "penalty", seat=0, points=16)
    desk.post("penalties", player=desk.ids[1], score=20, reason="迟到")
    balance = desk.get("standings")["reconciliation"]
    listed = [(each["kind"], each["score"]) for each in balance["adjustments"]]
    assert listed == [("match_penalty", -16), ("bye", 3), ("penalty", -20)]
    assert (balance["total"], balance["balanced"]) == (-33, True)
    assert [desk.rows()[player]["points"] for player in desk.ids[:4]] == [1.5, 4, 3, 1.5]

    desk.totals(desk.open(2)[0], [9, 1, -3, -2])
    balance = desk.get("standings")["reconciliation"]
    assert (balance["balanced"], balance["unexplained"]) == (False, 5)
    assert [(off["round"], off["table"], off["score"]) for off in balance["imbalances"]] == [
        (2, 1, 5)
    ]


def test_a_voided_match_is_worth_a_bye(tournament):
    desk = tournament(4)
    desk.rule(desk.play(1, WIN)[0], "void_match")
    assert {(row["points"], row["score"]) for row in desk.rows().values()} == {(2.5, 0)}


def test_standings_are_shown_as_they_stood_at_any_time(tournament):
    desk, seen = tournament(4, rounds=2), []

    def look():
        seen.append((f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}", desk.get("standings")))

    look()
    [card] = desk.open(1)
    look()
    desk.totals(card, WIN)
    look()
    desk.post("rounds/1/close")
    desk.enter("迟到者")
    desk.rule(card, "penalty", seat=0, points=16)
    look()
    desk.post("plan")
    desk.play(2, WIN)
    assert all(desk.get(f"standings?at={at}") == then for at, then in seen)
    assert desk.refused("GET", "standings?at=2020-01-01T00:00:00Z") == "before_the_tournament"


def test_an_edition_is_signed_pins_its_matches_and_never_changes(tournament):
    desk = tournament(4)
    [card] = desk.open(1)
    receipt = desk.totals(card, WIN)["receipt"]
    desk.post("rounds/1/close")
    first = desk.get("editions/1")
    assert first["pins"] == [{name: receipt[name] for name in ("match", "version", "hash")}]
    assert Receipt(**first["receipt"]).is_signed_by(desk.get("/key")["public_key"])

    desk.post(f"/matches/{card['match']}/confirmations")
    desk.configure(name="改名")
    ruled = desk.rule(card, "penalty", seat=0, points=16)["receipt"]
    assert [each["cause"] for each in desk.get("editions")["editions"]] == [
        "round_closed",
        "ruling",
    ]
    assert desk.get("editions/2")["pins"][0]["hash"] == ruled["hash"]
    assert desk.get("editions/1") == first


def test_a_ruling_and_its_edition_are_stored_together_or_not_at_all(tournament, monkeypatch):
    desk = tournament(4)
    [card] = desk.play(1, WIN)
    publish = edition_publisher.publish_edition

    def crash(*arguments):
        publish(*arguments)
        raise OSError

    with monkeypatch.context() as patched:
        patched.setattr(edition_publisher, "publish_edition", crash)
        ruling = {"kind": "penalty", "seat": 0, "points": 16, "reason": "示例"}
        assert desk.send("POST", f"/matches/{card['match']}/rulings", **ruling).status_code == 500
    assert (desk.get(f"/matches/{card['match']}/report")["rulings"], desk.get()["edition"]) == (
        [],
        1,
    )
    desk.rule(card, "penalty", seat=0, points=16)
    assert desk.get()["edition"] == 2


def test_rulings_that_race_a_closing_all_reach_the_last_edition(tournament):
    desk = tournament(24)
    cards = desk.open(1)
    for card in cards:
        desk.totals(card, WIN)
    work = [lambda card=card: desk.rule(card, "penalty", seat=0, points=16) for card in cards]
    work.insert(2, lambda: desk.post("rounds/1/close"))
    with ThreadPoolExecutor(len(work)) as pool:
        list(pool.map(lambda each: each(), work))
    last = desk.get(f"editions/{desk.get()['edition']}")
    assert sum(row["score"] for row in last["placings"]) == -16 * len(cards)


def test_a_ruling_warns_of_a_cut_that_it_would_have_changed_and_the_cut_stays(tournament):
    desk = tournament(8, rounds=1, cuts=[4])
    first, _ = desk.play(1, WIN, tables=TWO_TABLES)
    desk.play(2, WIN)
    ids, final = desk.ids, desk.get("rounds/2")
    desk.rule(first, "penalty", seat=3, points=1)
    assert desk.get("editions/3")["warnings"] == []
    desk.rule(first, "penalty", seat=1, points=5)
    [warning] = desk.get("editions/4")["warnings"]
    assert (warning["kind"], warning["round"], warning["players"]) == ("cut", 2, [ids[2], ids[1]])
    assert "选手03 would have made the cut" in warning["message"]
    assert (desk.get()["warnings"], desk.get("rounds/2")) == ([warning], final)
    assert desk.rows()[ids[1]]["rank"] <= 4


def test_a_ruling_warns_of_a_swiss_round_unless_that_round_is_then_cancelled(tournament):
    desk = tournament(16, rounds=2, seating="swiss")
    cards = desk.play(1, WIN)
    desk.open(2)
    desk.rule(cards[0], "penalty", seat=0, points=100)
    assert [(each["kind"], each["round"]) for each in desk.get()["warnings"]] == [("seating", 2)]
    desk.post("rounds/2/cancel", reason="按新成绩重排")
    assert (desk.get()["warnings"], desk.get("rounds/2")["stale"]) == ([], True)


def test_bye_points_that_are_set_blank_again_are_the_mean(tournament):
    desk = tournament(5, bye_points=1)
    desk.configure(bye_points=None)
    desk.play(1, WIN, tables=[[0, 1, 2, 3]], byes=[4])
    rows = desk.get("standings")["rows"]
    assert [row["points"] for row in rows if row["player"] == desk.ids[4]] == [2.5]
