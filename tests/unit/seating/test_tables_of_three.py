"""Plans that seat tables of three in place of byes."""

from collections import Counter
from itertools import chain

import pytest

from replays.tournament.seating import (
    History,
    fixed_plan,
    fixed_plan_with_threes,
    quality,
    swiss_round_with_threes,
)


def fixed(players, teams):
    return fixed_plan_with_threes(players, 4, "seed", History(), teams)


def swiss(players, teams):
    rounds = []
    for _ in range(4):
        rounds.append(swiss_round_with_threes(players, "seed", History(rounds), teams))
    return rounds


@pytest.mark.parametrize("method", [fixed, swiss])
@pytest.mark.parametrize(("count", "threes"), [(6, 2), (7, 1), (9, 3), (14, 2), (16, 0), (37, 3)])
def test_everyone_plays_every_round_and_takes_turns_at_the_tables_of_three(method, count, threes):
    players, turns = list(range(count)), Counter()
    for each in method(players, {}):
        sizes = [len(table) for table in each.tables]
        assert (sorted(chain(*each.tables)), each.byes) == (players, [])
        assert sizes == [4] * (len(sizes) - threes) + [3] * threes
        turns.update(chain(*(table for table in each.tables if len(table) == 3)))
    assert max(turns[p] for p in players) - min(turns[p] for p in players) <= 1


def test_a_large_field_has_no_repeats_and_team_mates_stay_apart():
    teams = {player: player // 3 for player in range(37)}
    found = quality(fixed(list(range(37)), teams), teams)
    assert (found.repeat_meetings, found.team_meetings) == (0, 0)


def test_one_of_five_players_still_has_a_bye():
    assert [len(each.byes) for each in fixed(list(range(5)), {})] == [1, 1, 1, 1]


def test_a_plan_of_fours_can_follow_a_round_with_tables_of_three():
    played = History(fixed(list(range(14)), {})[:1])
    [following] = fixed_plan(range(16), 1, "seed", played)
    assert sorted(chain(*following.tables)) == list(range(16))
