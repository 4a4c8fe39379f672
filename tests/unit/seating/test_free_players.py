from itertools import combinations
from random import Random

import pytest

from replays.tournament.seating.free_players import Meetings, seat_free_players, table_sizes

NOBODY_MET = Meetings()


def level(players):
    return dict.fromkeys(players, 0)


def meetings_again(tables, earlier):
    pairs = [set(pair) for table in tables for pair in combinations(table, 2)]
    return sum(pair <= set(table) for pair in pairs for table in earlier)


def every_seating(players):
    if not players:
        yield []
        return
    first, *rest = players
    for three in combinations(rest, 3):
        for others in every_seating([each for each in rest if each not in three]):
            yield [(first, *three), *others]


@pytest.mark.parametrize(
    ("players", "free_tables", "threes", "sizes"),
    [
        (2, None, True, []),
        (3, None, True, [3]),
        (5, None, True, [4]),
        (6, None, True, [3, 3]),
        (9, None, True, [3, 3, 3]),
        (18, None, True, [4, 4, 4, 3, 3]),
        (18, None, False, [4, 4, 4, 4]),
        (18, 4, True, [4, 4, 4, 4]),
        (6, 1, True, [4]),
        (7, 2, True, [4, 3]),
        (8, 0, True, []),
    ],
)
def test_as_many_play_as_the_room_allows(players, free_tables, threes, sizes):
    assert table_sizes(players, free_tables, threes) == sizes


@pytest.mark.parametrize("seed", range(6))
def test_no_seating_of_twelve_has_fewer_earlier_meetings(seed):
    players = [f"p{n}" for n in range(12)]
    chance = Random(seed)
    earlier = [chance.sample(players, 4) for _ in range(4 + 6 * seed)]
    cost = {
        frozenset(table): meetings_again([table], earlier) for table in combinations(players, 4)
    }
    least = min(sum(cost[frozenset(t)] for t in tables) for tables in every_seating(players))

    tables = seat_free_players(level(players), [4, 4, 4], Meetings(earlier), NOBODY_MET, seed)

    assert sorted(player for table in tables for player in table) == sorted(players)
    assert meetings_again(tables, earlier) == least


def test_whoever_is_ahead_in_the_queue_plays_whomever_they_have_met():
    queue = {"a": 0, "b": 0, "c": 0, "d": 1, "e": 2}
    [table] = seat_free_players(queue, [4], Meetings(["abcd"] * 9), NOBODY_MET, 1)
    assert set(table) == set("abcd")


def test_of_players_with_equal_turns_the_one_who_has_met_the_others_waits():
    queue = {"a": 0, "b": 0, "c": 0, "d": 1, "e": 1}
    [table] = seat_free_players(queue, [4], Meetings(["abcd"]), NOBODY_MET, 1)
    assert set(table) == set("abce")


def test_players_take_turns_at_the_table_of_three():
    tonight = Meetings(["abcd", "efg"])
    _, three = seat_free_players(level("abcdefg"), [4, 3], NOBODY_MET, tonight, 1)
    assert set(three) < set("abcd")


def test_nobody_starts_in_the_same_seat_twice_where_that_can_be_helped():
    [table] = seat_free_players(level("abcd"), [4], NOBODY_MET, Meetings(["abcd", "badc"]), 1)
    assert set(table[:2]) == set("cd")
