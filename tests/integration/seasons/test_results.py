"""The `results` projection, against the standings and figures worked out by hand."""

from datetime import date
from fractions import Fraction

from sqlmodel import delete

from events.play import Match
from replays.season.results import When, of_totals
from service.application import rebuilding
from service.application.matches.creating import create_match
from service.auth.tokens import CONFIGURED_DIRECTOR
from service.db.result_tables import StoredResult
from service.projections import results
from tests.support.tournaments.desk import won


def stored(installation):
    with installation.database.read() as session:
        return set(results.find(session))


def revision(installation, *days):
    with installation.database.read() as session:
        return results.revision(session, *days)


def assert_agrees(installation, desk):
    rows = stored(installation)
    for player, line in desk.rows().items():
        own = [row for row in rows if row.player_id == player]
        assert sum(Fraction(row.points) for row in own) == Fraction(line["exact_points"])
        assert sum(row.score for row in own) == line["score"]
        assert any(row.provisional for row in own) == line["provisional"]


def test_the_rows_add_up_to_the_standings_at_every_step_and_a_rebuild_repeats_them(
    installation, tournament
):
    desk = tournament(9, rounds=2, ranking_points=["7/3", 1, 0, -1], date="2025-03-01")
    ids = desk.ids
    first, second = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7], byes=[8])
    for step in (
        lambda: desk.record(first, *won(0, 1, shape="standard")),
        lambda: desk.totals(second, [5, 5, -4, -6]),
        lambda: desk.post("forfeits", round=1, player=ids[3], reason="离场"),
        lambda: desk.post("penalties", player=ids[4], reason="迟到", points="1/2", score=3),
        lambda: desk.post("rounds/1/close", decision="时间到"),
        lambda: desk.rule(second, "penalty", seat=0, points=20),
        lambda: desk.post("casual-games", players=ids[:4]),
        lambda: desk.rule(second, "void_match"),
    ):
        step()
        assert_agrees(installation, desk)
    live = stored(installation)
    assert {row.kind for row in live} == {"played", "forfeit", "bye", "void", "penalty"}
    assert {row.date for row in live} == {date(2025, 3, 1)}
    with installation.database.write() as session:
        session.exec(delete(StoredResult))
    rebuilding.rebuild(installation)
    assert stored(installation) == live


def test_rows_are_hidden_for_as_long_as_the_standings_are(installation, tournament):
    desk = tournament(4, rounds=1, standings="hidden_until_end", date="2025-03-01")
    desk.totals(desk.open(1)[0], [3, 1, -1, -3])
    assert {row.hidden for row in stored(installation)} == {True}
    before = revision(installation)
    desk.post("rounds/1/close")
    assert {row.hidden for row in stored(installation)} == {False}
    assert revision(installation) > before
    assert revision(installation, date(2025, 3, 2), date(2025, 12, 31)) == 0


def test_a_match_with_player_ids_and_no_tournament_counts(installation, tournament):
    desk, match = tournament(0), Match(players=tuple("甲乙丙丁"), player_ids=tuple("abcd"))
    created = create_match(installation, CONFIGURED_DIRECTOR, match)
    desk.totals({"match": created.id}, [4, 4, -1, -7])
    rows = sorted((r.player_id, r.place, r.points, r.event_id) for r in stored(installation))
    assert rows == [
        ("a", 1, "7/2", None),
        ("b", 1, "7/2", None),
        ("c", 3, "2", None),
        ("d", 4, "1", None),
    ]


def test_points_fall_evenly_from_four_to_one_among_more_than_four():
    rows = of_totals("r", None, When(date.min, 0), {"a": 9, "b": 4, "c": 0, "d": 0, "e": -13})
    assert [row.points for row in rows] == ["4", "13/4", "17/8", "17/8", "1"]
