from collections import Counter
from itertools import chain, combinations

import pytest

from replays.tournament.seating import History, Quality, Round, SeatingError, fixed_plan, quality
from replays.tournament.seating.designs import design_for

PROMISED = [(16, 5), (20, 5), (24, 5), (28, 7), (32, 8), (36, 7), (64, 10), (200, 12)]


def repeats(rounds):
    pairs = [frozenset(p) for each in rounds for t in each.tables for p in combinations(t, 2)]
    return len(pairs) - len(set(pairs))


def assert_everyone_is_placed_once(plan, players):
    for each in plan:
        assert sorted(chain(each.byes, *each.tables)) == sorted(players)
        assert len(each.tables) == len(players) // 4


def teams_of(size, players):
    return {player: f"team {player // size}" for player in range(players)}


@pytest.mark.parametrize(("players", "rounds"), PROMISED)
def test_nobody_meets_twice_and_seats_are_even_whatever_the_seed(players, rounds):
    for seed in [*range(8), "春季赛"]:
        plan = fixed_plan(range(players), rounds, seed)
        assert len(plan) == rounds
        assert_everyone_is_placed_once(plan, range(players))
        assert repeats(plan) == 0
        seats = Counter(place for each in plan for t in each.tables for place in enumerate(t))
        assert len(seats) == 4 * players
        assert set(seats.values()) <= {rounds // 4, (rounds + 3) // 4}


def test_every_design_seats_everyone_and_has_no_repeat():
    lengths = {}
    for players in range(4, 133, 4):
        if design := design_for(players):
            plan = [Round(tables) for tables in design.rounds]
            assert_everyone_is_placed_once(plan, range(players))
            assert repeats(plan) == 0
            lengths[players] = len(plan)
    for players in (16, 24, 28, 36, 40, 52, 64, 76, 88):
        assert lengths[players] == (players - 1) // 3  # the most that counting allows


@pytest.mark.parametrize(
    ("players", "rounds", "unavoidable"), [(4, 30, 174), (8, 7, 56), (16, 10, 120), (499, 30, 0)]
)
def test_there_are_no_more_repeats_than_counting_forces(players, rounds, unavoidable):
    plan = fixed_plan(range(players), rounds, 1)
    assert repeats(plan) == unavoidable
    assert quality(plan).seat_imbalance <= 1


@pytest.mark.parametrize(("players", "rounds"), [(5, 12), (6, 6), (7, 7), (26, 5), (43, 8)])
def test_nobody_has_a_second_bye_before_everyone_has_had_one(players, rounds):
    plan = fixed_plan(range(players), rounds, 2)
    assert_everyone_is_placed_once(plan, range(players))
    assert all(quality(plan[:end]).bye_spread <= 1 for end in range(1, rounds + 1))
    assert quality(plan).seat_imbalance <= 1


def test_fillers_take_the_byes_in_turn():
    plan = fixed_plan(range(25), 4, 1, byes_first={3, 9})
    assert Counter(chain(*(each.byes for each in plan))) == {3: 2, 9: 2}


def test_a_seed_gives_one_plan_on_every_machine_in_whatever_order_players_come():
    assert fixed_plan(range(26), 5, 7)[4].tables[0] == (1, 15, 20, 4)
    assert fixed_plan(range(25, -1, -1), 5, 7) == fixed_plan(range(26), 5, 7)
    assert fixed_plan(range(26), 5, 8) != fixed_plan(range(26), 5, 7)


@pytest.mark.parametrize(("players", "first", "more"), [(20, 2, 3), (24, 3, 4), (36, 7, 4)])
def test_a_plan_extended_under_another_seed_still_has_no_repeat(players, first, more):
    plan = fixed_plan(range(players), first, 1)
    plan += fixed_plan(range(players), more, 2, History(plan))
    assert (len(plan), repeats(plan)) == (first + more, 0)


def test_replanning_an_unchanged_roster_under_its_seed_changes_nothing():
    plan = fixed_plan(range(26), 5, 1)
    assert fixed_plan(range(26), 3, 1, History(plan[:2])) == plan[2:]


def test_a_changed_roster_is_planned_round_what_was_played():
    played = fixed_plan(range(28), 6, 1)[:3]
    roster = [*range(1, 28), 40, 41, 42]
    rest = fixed_plan(roster, 3, 1, History(played))
    assert_everyone_is_placed_once(rest, roster)
    assert repeats(played + rest) == 0
    assert all(player < 40 for each in rest for player in each.byes)


@pytest.mark.parametrize(
    ("players", "rounds", "size"), [(16, 4, 4), (20, 5, 5), (24, 7, 3), (28, 8, 4), (26, 5, 3)]
)
def test_team_mates_are_kept_apart_with_no_repeat_even_when_replanned(players, rounds, size):
    teams = teams_of(size, players)
    plan = fixed_plan(range(players), rounds, 1, teams=teams)
    replanned = plan[:2] + fixed_plan(range(players), rounds - 2, 2, History(plan[:2]), teams)
    for each in (plan, replanned):
        assert repeats(each) == 0
        assert all(len({teams[p] for p in t}) == 4 for one in each for t in one.tables)


def test_keeping_team_mates_apart_comes_before_avoiding_repeats():
    teams = teams_of(4, 16)
    assert quality(fixed_plan(range(16), 5, 1, teams=teams), teams).team_meetings == 0


def test_quality_counts_what_is_wrong_and_no_team_is_not_a_team():
    rounds = [Round([(0, 1, 2, 3)], [4]), Round([(0, 2, 1, 4)], [3])]
    assert quality(rounds, {0: "a", 1: "a", 2: None, 3: None}) == Quality(3, 2, 2, 1)
    assert quality([]) == Quality(0, 0, 0, 0)


@pytest.mark.parametrize(
    ("players", "rounds"),
    [(range(3), 1), (range(501), 1), (range(8), 0), (range(8), 31), ([0, 1, 2, 2], 1)],
)
def test_what_cannot_be_seated_is_refused(players, rounds):
    with pytest.raises(SeatingError):
        fixed_plan(players, rounds, 1)
