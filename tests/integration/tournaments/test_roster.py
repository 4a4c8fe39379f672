"""Telling applicants apart, removing entries, and players who leave, return or stand in."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.tournaments.desk import players_on

WIN = [6, -2, -2, -2]


def sheet(*rows):
    return "".join(f"{row}\n" for row in ("编号,姓名", *rows)).encode()


def questions_of(response):
    problem = response.json()
    assert (response.status_code, problem["code"]) == (409, "identity_unclear")
    return {
        problem["players"][question["index"]]["tag"]: [c["tag"] for c in question["candidates"]]
        for question in problem["questions"]
    }


@pytest.mark.parametrize("is_another_day", [False, True])
@pytest.mark.parametrize("is_same_person", [False, True])
def test_a_name_under_another_number_is_asked_about(tournament, is_another_day, is_same_person):
    first = tournament([{"name": "王伟", "tag": "7"}])
    [known], desk = first.ids, tournament(0) if is_another_day else first
    before, applicant = desk.ids, {"name": "王伟", "tag": "61"}
    assert questions_of(desk.send("POST", "players", players=[applicant])) == {"61": ["7"]}
    assert desk.ids == before

    [entered] = desk.enter(applicant | ({"id": known} if is_same_person else {"new": True}))
    assert (entered["id"] == known) == is_same_person
    assert desk.enter(applicant)[0]["id"] == entered["id"]


def test_a_sheet_whose_numbers_have_shifted_enters_nobody_twice(tournament):
    desk = tournament(0)
    desk.post("roster", content=sheet("1,甲", "2,甲", "3,乙"))
    before = desk.ids
    refusal = desk.send("POST", "roster", content=sheet("1,丙", "2,甲", "3,甲", "4,乙"))
    asked = {tag: sorted(tags) for tag, tags in questions_of(refusal).items()}
    assert asked == {"2": ["1", "2"], "3": ["1", "2"], "4": ["3"]}
    assert desk.ids == before

    new, *rest = refusal.json()["players"]
    desk.enter(new, *(row | {"id": player} for row, player in zip(rest, before, strict=True)))
    assert [player["label"] for player in desk.get()["players"]] == [
        "甲 (#2)",
        "甲 (#3)",
        "乙",
        "丙",
    ]


def test_an_entry_that_has_not_played_can_be_removed(tournament):
    desk = tournament(["甲", "乙", "乙", "丙", "丁", "戊"], rounds=2)
    ids = desk.ids
    [link] = desk.post("links", players=[ids[2]])["links"]
    desk.post("plan")
    desk.play(1, WIN, tables=[[0, 1, 3, 4]], byes=[5])
    assert {desk.refused("DELETE", f"players/{p}") for p in (ids[0], ids[5])} == {
        "player_has_played"
    }

    desk.ok("DELETE", f"players/{ids[2]}")
    shown = desk.get()
    assert [(p["number"], p["label"]) for p in shown["players"][:3]] == [
        (1, "甲"),
        (2, "乙"),
        (4, "丙"),
    ]
    assert (shown["rounds"][0]["absent"], shown["rounds"][1]["state"]) == ([], "unplanned")
    assert [player["id"] for player in desk.get("/players?name=乙")["players"]] == [ids[1]]
    assert desk.as_(link["token"]).refused("GET", "") == "invalid_token"
    assert ids[2] not in [*players_on(desk.open(2)[0]), *desk.rows()]
    assert "Entry removed · 乙" in desk.get("events")["lines"]


def test_adding_a_withdrawn_player_brings_them_back_but_a_sheet_does_not(tournament):
    desk = tournament(["甲", "乙"])
    desk.ok("PUT", f"players/{desk.ids[0]}/withdrawal")
    desk.ok("PUT", f"players/{desk.ids[1]}/withdrawal", disqualified=True)
    again = desk.post("roster", content="姓名\n甲\n乙\n".encode())
    assert [player["outcome"] for player in again["players"]] == ["withdrawn"] * 2
    assert [player["outcome"] for player in desk.enter("甲", "乙")] == ["brought_back", "withdrawn"]
    assert [player["withdrawn"] for player in desk.get()["players"]] == [False, True]


def test_two_withdrawn_players_are_swapped_out_one_at_a_time(tournament):
    desk = tournament(6)
    a, b, c, d, e, f = desk.ids
    desk.ok("PUT", "rounds/1/seating", tables=[[a, b, c, d]], byes=[e, f])
    for player in (a, b):
        desk.ok("PUT", f"players/{player}/withdrawal")
    desk.ok("PUT", "rounds/1/seating", tables=[[e, b, c, d]], byes=[f])
    assert desk.refused("POST", "rounds/1/open") == "seating_stale"
    assert desk.refused("PUT", "rounds/1/seating", tables=[[e, a, c, d]]) == "invalid_seating"
    desk.ok("PUT", "rounds/1/seating", tables=[[e, f, c, d]])
    assert players_on(desk.open(1)[0]) == [e, f, c, d]


@pytest.mark.parametrize("seating", ["fixed", "swiss"])
@pytest.mark.parametrize("stays", [False, True])
def test_a_stand_in_is_seated_later_only_if_they_stay(tournament, seating, stays):
    desk = tournament(4, rounds=2, seating=seating)
    [card] = desk.open(1)
    [helper] = desk.enter("替补")
    wish = {"stays": True} if stays else {}
    desk.post("rounds/1/tables/1/substitutes", seat=0, player=helper["id"], **wish)
    desk.totals(card, WIN)
    desk.post("rounds/1/close")
    desk.post("plan")
    later = desk.get("rounds/2")
    assert (helper["id"] in later["tables"][0]["players"] + later["byes"]) == stays
    assert desk.rows()[helper["id"]]["points"] == 4


def test_a_player_who_substitutes_during_their_bye_plays_on(tournament):
    desk = tournament(5, rounds=2)
    desk.open(1, [0, 1, 2, 3], byes=[4])
    version = desk.get()["version"]
    desk.post("rounds/1/tables/1/substitutes", seat=0, player=desk.ids[4])
    assert desk.get(f"events?after={version}")["events"] == []


def at_once(*calls):
    start = Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))


def test_two_tables_that_credit_one_substitute_at_once_do_not_both_get_them(tournament):
    desk = tournament(8)
    desk.open(1)
    for helper in desk.enter(*(f"替补{n}" for n in range(20))):
        answers = at_once(
            *(
                lambda table=table, player=helper["id"]: desk.send(
                    "POST", f"rounds/1/tables/{table}/substitutes", seat=0, player=player
                )
                for table in (1, 2)
            )
        )
        assert sorted(answer.status_code for answer in answers) == [201, 409]
        assert "already_seated" in [answer.json().get("code") for answer in answers]
        seated = [player for table in desk.get("rounds/1")["tables"] for player in table["players"]]
        assert seated.count(helper["id"]) == 1


def test_two_officials_do_not_double_a_penalty_or_a_forfeit(tournament):
    desk = tournament(4, forfeit_points=-1)
    desk.play(1, WIN, tables=[[0, 1, 2, 3]])
    late, absent = desk.ids[:2]
    answers = at_once(
        lambda: desk.send("POST", "penalties", player=late, score=8, reason="迟到"),
        lambda: desk.send("POST", "penalties", player=late, score=8, reason="来晚了"),
    )
    given, refused = sorted(answers, key=lambda answer: answer.status_code)
    first = refused.json()["penalty"]
    assert (refused.json()["code"], first["step"]) == ("already_settled", given.json()["step"])
    assert first["reason"] in refused.json()["detail"]
    repriced = {"player": late, "score": 4, "reason": first["reason"]}
    assert desk.refused("POST", "penalties", **repriced) == "already_settled"
    assert desk.rows()[late]["score"] == 6 - 8
    desk.post("penalties", player=late, score=8, reason="又迟到", again=True)
    assert desk.rows()[late]["score"] == 6 - 16

    forfeits = at_once(*[lambda: desk.post("forfeits", round=1, player=absent, reason="缺席")] * 2)
    assert sorted(answer["step"] is None for answer in forfeits) == [False, True]
    assert desk.rows()[absent]["points"] == -1


def test_a_penalty_given_at_the_table_is_not_given_again_by_the_tournament(tournament):
    desk = tournament(4)
    [card] = desk.open(1)
    desk.rule(card, "penalty", seat=2, points=8)
    refusal = desk.send("POST", "penalties", player=players_on(card)[2], score=8, reason="迟到")
    assert refusal.json()["penalty"]["match"] == card["match"]
    desk.post("penalties", player=players_on(card)[1], score=8, reason="迟到")
