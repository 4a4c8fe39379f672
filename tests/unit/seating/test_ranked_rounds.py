from itertools import chain
from random import Random

import pytest

from replays.tournament.seating import History, Round, SeatingError, cut_round, quality, swiss_round


def groups(seating):
    return [sorted(table) for table in seating.tables]


def test_neighbours_in_the_standings_sit_together_and_the_last_has_the_bye():
    seating = swiss_round([8, 7, 6, 5, 4, 3, 2, 1, 0], 1)
    assert (groups(seating), seating.byes) == ([[5, 6, 7, 8], [1, 2, 3, 4]], [0])


def test_the_leader_sits_with_the_best_placed_players_who_are_strangers():
    history = History([swiss_round(range(32), 1)])
    assert groups(swiss_round(range(32), 1, history))[:2] == [[0, 4, 8, 12], [1, 5, 9, 13]]


def test_a_filler_has_the_bye_wherever_placed():
    assert swiss_round(range(9), 1, byes_first={2}).byes == [2]


@pytest.mark.parametrize(("players", "rounds"), [(26, 4), (63, 8), (500, 6)])
def test_a_swiss_tournament_has_no_repeats_or_team_mates_and_fair_byes(players, rounds):
    teams = {player: player // 2 for player in range(players)}
    results, points, played = Random(1), [0] * players, []
    for _ in range(rounds):
        ranking = sorted(range(players), key=lambda player: -points[player])
        played.append(swiss_round(ranking, 1, History(played), teams))
        assert sorted(chain(played[-1].byes, *played[-1].tables)) == list(range(players))
        points = [total + results.random() for total in points]
    found = quality(played, teams)
    assert (found.repeat_meetings, found.team_meetings) == (0, 0)
    assert found.bye_spread <= 1
    assert found.seat_imbalance <= 2


def test_semi_final_tables_are_equally_strong():
    seating = cut_round(range(1, 21), 8, 1)
    assert (groups(seating), seating.byes) == ([[1, 4, 5, 8], [2, 3, 6, 7]], [])


def test_finalists_get_the_seats_that_they_have_not_had():
    history = History(Round([t]) for t in [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1)])
    assert cut_round(range(9), 4, 1, history).tables == [(3, 0, 1, 2)]


@pytest.mark.parametrize("places", [-4, 0, 6, 12])
def test_a_cut_that_does_not_fill_tables_is_refused(places):
    with pytest.raises(SeatingError, match="from 4 to 8"):
        cut_round(range(10), places, 1)
