"""Ratings against openskill run by the test itself, on the places that the test has dealt out."""

import datetime
import random
import threading

import pytest
from openskill.models import PlackettLuce

from events.members import Merged, Parted
from service.application import ratings
from service.application.members.enrolment import append
from service.auth.principals import Caller

DIRECTOR = Caller("director", "director", "")
TOTALS = [[9, 1, -4, -6], [-3, -3, 7, -1], [0, 0, 0, 0], [-8, 2, 2, 4], [5, -9, 3, 1]]


def afresh(games, person_of=lambda player: player):
    """`games` are (date, number, {player: total}), in any order."""
    model, skills = PlackettLuce(), {}
    for *_, totals in sorted(games):
        people = [person_of(player) for player in totals]
        teams = [[skills.get(person, model.rating())] for person in people]
        rated = model.rate(teams, scores=list(totals.values()))
        skills |= {person: team[0] for person, team in zip(people, rated, strict=True)}
    return {person: round(1500 + 40 * (skill.mu - 25)) for person, skill in skills.items()}


def shown(installation, day=datetime.date.max):
    current = installation.ratings.current()
    found = {person: current.of(person, day) for person in current.histories}
    return {person: each.rating for person, each in found.items() if each}


def play(tournament, names, date, *rounds, **setup):
    desk = tournament(names, date=date, rounds=len(rounds), **setup)
    cards = [
        desk.play(number, totals, tables=[(0, 1, 2, 3)])[0]
        for number, totals in enumerate(rounds, 1)
    ]
    return desk, cards


def change_members(installation, event):
    with installation.unit_of_work() as work:
        append(work, DIRECTOR, [event])


@pytest.mark.parametrize("most_in_thread", [1000, 3], ids=["in the thread", "in a child"])
def test_late_results_rulings_and_merges_give_the_ratings_of_a_fresh_run(
    installation, tournament, monkeypatch, most_in_thread
):
    monkeypatch.setattr(ratings, "MOST_GAMES_IN_THREAD", most_in_thread)
    chance, games, tables = random.Random(7), [], []
    for number in range(8):
        date, totals = f"2026-03-0{chance.randint(1, 5)}", chance.choice(TOTALS)
        desk, [card] = play(tournament, chance.sample("甲乙丙丁戊己", 4), date, totals)
        games.append((date, number, dict(zip(desk.ids, totals, strict=True))))
        tables.append((desk, card))
        assert shown(installation) == afresh(games)

    _, number, totals = min(games)
    desk, card = tables[number]
    totals.update(zip(totals, [-20, 5, 6, 9], strict=True))
    desk.rule(card, "adopt_totals", totals=list(totals.values()))
    assert shown(installation) == afresh(games)
    assert shown(installation, datetime.date(2026, 3, 3)) == afresh(
        game for game in games if game[0] <= "2026-03-03"
    )

    misspelt, _ = play(tournament, ["申", "庚", "辛", "壬"], "2026-03-02", TOTALS[0])
    games.append(("2026-03-02", 8, dict(zip(misspelt.ids, TOTALS[0], strict=True))))
    double, person = misspelt.ids[0], desk.ids[0]
    change_members(installation, Merged(double, person))
    assert shown(installation) == afresh(games, lambda each: person if each == double else each)
    change_members(installation, Parted(double))
    assert shown(installation) == afresh(games)

    desk.rule(card, "void_match")
    assert shown(installation) == afresh(game for game in games if game[1] != number)


def test_hidden_standings_move_no_rating_until_they_are_shown(installation, tournament):
    desk, _ = play(tournament, 4, "2026-03-01", TOTALS[0], standings="hidden")
    assert shown(installation) == {}
    desk.configure(standings="shown")
    assert shown(installation) == afresh([("", 0, dict(zip(desk.ids, TOTALS[0], strict=True)))])


def test_a_rating_is_provisional_while_uncertain_or_disputed(installation, tournament):
    turns = [TOTALS[0][turn % 4 :] + TOTALS[0][: turn % 4] for turn in range(28)]
    desk, cards = play(tournament, 4, "2026-03-01", *turns)
    history = installation.ratings.current().histories[desk.ids[0]]
    assert [each.provisional for each in (history[0], history[14], history[-1])] == [
        True,
        True,
        False,
    ]
    desk.post(f"/matches/{cards[3]['match']}/disputes", reason="总分不对")
    assert installation.ratings.current().of(desk.ids[0]).provisional


def test_a_crowd_gets_provisional_ratings_while_they_are_worked_out(
    installation, tournament, monkeypatch
):
    monkeypatch.setattr(ratings, "MOST_GAMES_IN_THREAD", 0)
    desk, [card] = play(tournament, 4, "2026-03-01", TOTALS[0])
    old = installation.ratings.current().of(desk.ids[0]).rating
    desk.rule(card, "adopt_totals", totals=TOTALS[3])
    may_end, answers, call = threading.Event(), [], ratings.child_process.call

    def slowly(work):
        may_end.wait()
        return call(work)

    def ask():
        answers.append(installation.ratings.current())
        may_end.set()

    monkeypatch.setattr(ratings.child_process, "call", slowly)
    crowd = [threading.Thread(target=ask) for _ in range(3)]
    for each in crowd:
        each.start()
    for each in crowd:
        each.join()
    assert [each.outdated for each in answers] == [True, False, False]
    assert answers[0].of(desk.ids[0]).rating == old > answers[2].of(desk.ids[0]).rating
