"""A casual game that counts."""

import pytest
from sqlmodel import select

from service.db.result_tables import StoredResult


@pytest.fixture
def club(night):
    return night(["王国强", "李明", "张伟", "陈静"])


def results(installation):
    with installation.database.read() as session:
        return {r.player_id: (r.points, r.score) for r in session.exec(select(StoredResult))}


def play(club, **match):
    created = club.post("/matches", **match)
    club.post(f"/matches/{created['id']}/paper", totals=[9, 3, -4, -8])
    return club.get(f"/matches/{created['id']}")


def test_only_a_counted_game_reaches_the_members_results(club, installation):
    names = ["王国强", "李 明", "张伟", "陈静"]
    play(club, players=names)
    assert results(installation) == {}
    play(club, players=names, counted=True)
    figures = [("4", 9), ("3", 3), ("2", -4), ("1", -8)]
    assert results(installation) == dict(zip(club.ids, figures, strict=True))


def test_a_name_that_is_not_one_members_is_asked_about_and_nothing_starts(club):
    wang, _, zhang, _ = club.ids
    [namesake] = club.attend(newcomers=[{"name": "张伟", "namesake": True}])["newcomers"]
    names = ["王國強", "新人", "张伟", "张伟"]
    refusal = club.send("POST", "/matches", players=names, counted=True).json()
    asked = [([c["id"] for c in q["candidates"]], q["may_be_new"]) for q in refusal["questions"]]
    assert asked == [([wang], True), ([], True), *[([zhang, namesake], False)] * 2]
    assert club.get("/matches")["matches"] == []

    answers = [wang, "new", namesake, zhang]
    first, retry = (play(club, players=names, members=answers) for _ in range(2))
    assert first["players"] == ["王国强", "新人", "张伟 (3)", "张伟 (4)"]
    assert first["player_ids"] == retry["player_ids"]
    assert first["player_ids"][2:] == [namesake, zhang]


def test_one_member_cannot_take_two_seats_and_a_refusal_enrols_nobody(club):
    twice = {"players": ["新人", "李明", "李明", "陈静"], "members": ["new", None, None, None]}
    assert club.refused("POST", "/matches", **twice) == "invalid_seating"
    assert len(club.get(f"{club.at}/members")["members"]) == 4
