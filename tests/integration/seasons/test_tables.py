"""A season's table. Figures are by hand."""

import csv
import io
from datetime import date

import pytest
from sqlmodel import delete

from service.application import rebuilding
from service.db.projection_tables import StoredSeason
from service.projections import seasons
from tests.support.databases import projected_rows
from tests.support.tournaments.desk import Desk, won
from tests.support.tournaments.seasons import YEAR, SeasonDesk, evening

FIGURES = ("name", "rank", "matches", "points", "score")


@pytest.fixture
def played(http):
    """甲乙丙丁 play twice on the first day, and 戊 takes 丁's place on the last."""
    first = evening(http, "2025-01-01", "甲乙丙丁", [9, 3, -4, -8], [-6, 10, -2, -2])
    second = evening(http, "2025-12-31", "甲乙丙戊", [1, -20, -1, 20])
    evening(http, "2026-01-01", "甲乙丙丁", [-90, 30, 30, 30])
    return first, second


def test_a_season_adds_up_the_events_in_its_range_and_follows_a_late_ruling(http, played):
    season = SeasonDesk.start(http)
    assert season.table(*FIGURES, "decided_by") == [
        ("甲", 1, 3, 8, 4, "score"),
        ("乙", 2, 3, 8, -7, "score"),
        ("丙", 3, 3, 6.5, -7, "points"),
        ("戊", 4, 1, 4, 20, "points"),
        ("丁", 5, 2, 3.5, -10, "points"),
    ]
    assert season.get("standings")["final"]
    ratings = dict(season.table("name", "rating"))
    assert ratings["戊"] > 1500 > ratings["丁"]
    desk, cards = played[0]
    desk.rule(cards[0], "penalty", seat=0, points=10)
    assert season.table(*FIGURES)[:2] == [("乙", 1, 3, 9, -7), ("甲", 2, 3, 7, -6)]


def test_best_matches_a_minimum_and_attendance(http, played):
    season = SeasonDesk.start(http, best=2, min_matches=2, attendance_points="1/2")
    assert season.table(*FIGURES) == [
        ("乙", 1, 3, 8, 13),
        ("甲", 2, 3, 8, 10),
        ("丙", 3, 3, 5.5, -3),
        ("丁", 4, 2, 4, -10),
        ("戊", None, 1, 4.5, 20),
    ]
    lines = season.get(f"players/{played[0][0].ids[0]}")["lines"]
    assert [(each["score"], each["counted"]) for each in lines] == [
        (1, True),
        (-6, False),
        (9, True),
    ]


def test_weights_multiply_points_and_score_and_an_average_is_weighted(http, played):
    season = SeasonDesk.start(http, ranked_by=["average"], weights={"tournament": 0.5})
    season.ok("PUT", f"weights/{played[1][0].id}", weight=2)
    assert season.table("name", "points", "score", "average")[:2] == [
        ("戊", 8, 40, 20),
        ("甲", 8.5, 3.5, 3.5 / 3),
    ]
    season.ok("PUT", f"weights/{played[1][0].id}", weight=0)
    assert "戊" not in dict(season.table("name", "rank"))
    assert [(e["matches"], e["weight"]) for e in season.get()["events"]] == [(1, 0), (2, 0.5)]


@pytest.mark.parametrize(
    ("criterion", "order"),
    [
        ("head_to_head", [("甲", 1), ("乙", 2)]),
        ("best_match", [("乙", 1), ("甲", 2)]),
        ("last_round", [("甲", 1), ("乙", 2)]),
        ("first_places", None),
        ("opponents", None),
    ],
)
def test_the_tournaments_tie_breaks_part_those_level_on_points(http, played, criterion, order):
    top = SeasonDesk.start(http, ranked_by=["points", criterion]).table("name", "rank")[:2]
    assert top == order if order else set(top) == {("甲", 1), ("乙", 1)}


def test_teams_add_up_their_best_players_and_can_be_fixed_for_the_season(http):
    teams = zip("甲乙丙丁", ["西湖", "钱塘", "钱塘", "钱塘"], strict=True)
    desk, _ = evening(
        http, "2025-03-01", [{"name": n, "team": t} for n, t in teams], [9, 3, -4, -8]
    )
    season = SeasonDesk.start(http, team_best=2)

    def table():
        return [(t["team"], t["points"], t["score"]) for t in season.get("standings")["teams"]]

    assert table() == [("钱塘", 5, -1), ("西湖", 4, 9)]
    season.configure(teams={desk.ids[3]: "灵隐"})
    assert table() == [("灵隐", 1, -8)]


def test_a_match_in_play_makes_its_players_and_the_table_provisional(http, played):
    desk = Desk.start(http, list("甲乙丙丁"), date="2025-06-01")
    desk.record(desk.open(1)[0], *won(0, 1, shape="standard"))
    season = SeasonDesk.start(http)
    standings = season.get("standings")
    assert (standings["provisional"], standings["final"]) == (True, False)
    assert [row["name"] for row in standings["rows"] if not row["provisional"]] == ["戊"]
    sheet = season.send("GET", "export?format=csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert len(rows) == 5
    assert all(row["Note"].startswith(("provisional", "rank provisional")) for row in rows)


def test_hidden_standings_reach_only_officials(http, played):
    season = SeasonDesk.start(http, published=True)
    public, before = season.as_(""), season.get("standings")["rows"]
    desk, _ = evening(http, "2025-06-01", "甲乙丙己", [77, 1, -2, -76], standings="hidden")
    assert season.get("standings")["includes_hidden"]
    assert dict(season.table("name", "score"))["甲"] == 81
    for seen in (public.get("standings"), season.get("standings?public=true")):
        assert seen["rows"] == before
        assert (seen["hidden_events"], seen["provisional"], seen["final"]) == (1, True, False)
    assert len(public.get(f"players/{desk.ids[0]}")["lines"]) == 3
    assert public.refused("GET", f"players/{desk.ids[3]}") == "player_not_found"
    assert desk.id not in public.send("GET", "").text
    assert "己" not in public.send("GET", "export?format=csv").text
    assert season.refused("POST", "editions") == "standings_hidden"
    desk.configure(standings="shown")
    season.post("editions")
    assert len(public.get("editions/1")["placings"]) == len(public.rows()) == 6
    desk.configure(standings="hidden")
    assert public.refused("GET", "editions/1") == "standings_hidden"


def test_an_unpublished_season_is_for_those_who_played_in_it(http, played):
    season = SeasonDesk.start(http)
    other = SeasonDesk.start(http, **{"from": "2020-01-01", "to": "2020-12-31"})
    token = played[0][0].post("links")["links"][0]["token"]
    assert [each["id"] for each in season.as_(token).get("/seasons")["seasons"]] == [season.id]
    assert len(season.as_(token).rows()) == 5
    assert other.as_(token).refused("GET", "standings") == "forbidden"
    assert season.as_("").refused("GET", "standings") == "token_required"
    limited = season.post("/tokens", role="referee", label="裁判", tournament_id=played[0][0].id)
    assert season.as_(limited["token"]).refused("GET", "archive") == "forbidden"


@pytest.mark.parametrize(
    "terms",
    [
        {"to": "2024-12-31"},
        {"from": "2025-02-30"},
        {"name": " "},
        {"name": "a\0b"},
        {"best": 0},
        {"ranked_by": ["score", "score"]},
        {"ranked_by": ["luck"]},
        {"weights": {"night": -1}},
        {"weights": {"nights": 2}},
        {"attendance_points": "1/0"},
    ],
)
def test_bad_terms_are_refused(http, terms):
    assert (
        Desk(http).send("POST", "/seasons", **{"name": "赛季", **YEAR, **terms}).status_code == 422
    )
    assert Desk(http).get("/seasons") == {"seasons": []}


def test_seasons_are_made_once_and_edited_and_removed_and_a_rebuild_agrees(http, installation):
    desk = Desk(http)
    [made] = {desk.post("/seasons", key="tap", name="一", **YEAR)["id"] for _ in range(2)}
    kept, removed = SeasonDesk(http, made), SeasonDesk.start(http, **{"from": "2025-06-01"})
    kept.configure(name="二", to="2025-09-30")
    removed.ok("DELETE", "")
    assert removed.refused("GET", "standings") == "season_not_found"
    listed = {"id": made, "name": "二", **YEAR, "to": "2025-09-30", "published": False}
    assert desk.get("/seasons") == {"seasons": [listed]}
    live = projected_rows(installation.database)
    with installation.database.write() as session:
        assert seasons.covering(session, date(2025, 9, 30)).id == made
        assert seasons.covering(session, date(2025, 10, 1)) is None
        session.exec(delete(StoredSeason))
    rebuilding.rebuild(installation)
    assert projected_rows(installation.database) == live
