"""A club night through the API, from the first tick to its archive."""

import csv
from collections import Counter
from io import StringIO
from itertools import combinations
from random import Random

from click.testing import CliRunner
from sqlmodel import delete, select

from service.application import rebuilding
from service.cli.commands import verify
from service.db.projection_tables import StoredNight
from service.db.result_tables import StoredResult, StoredResultEvent
from tests.support.databases import projected_rows
from tests.support.tournaments.desk import Desk, won


def seated(games):
    return [player for game in games for player in game["players"]]


def pairs(games):
    return {frozenset(pair) for game in games for pair in combinations(game["players"], 2)}


def verified(tonight, tmp_path):
    (tmp_path / "night.jsonl").write_bytes(tonight.send("GET", "archive").content)
    return CliRunner().invoke(verify.command, [str(tmp_path / "night.jsonl"), "--lang", "en"])


def test_eighteen_all_play_at_the_tables_that_were_proposed(night):
    tonight = night(18, date="2026-03-04")
    proposed = tonight.view["proposed"]
    games = tonight.seat()

    assert [game["players"] for game in games] == [table["players"] for table in proposed]
    assert [(g["table"], len(g["players"])) for g in games] == [*enumerate([4, 4, 4, 3, 3], 1)]
    assert sorted(seated(games)) == sorted(tonight.ids)
    listed = tonight.get("/matches?from=2026-03-04&to=2026-03-04&lang=zh")["matches"]
    assert len(listed) == 5
    assert any(match["title"].endswith("第 5 场 5 号桌") for match in listed)
    # A second tap, or a second secretary, starts nothing.
    assert tonight.refused("POST", f"{tonight.at}/tables") == "cannot_seat"
    again = [games[0]["players"]]
    assert tonight.refused("POST", f"{tonight.at}/tables", tables=again) == "already_seated"


def test_a_retry_gets_the_first_answer(night):
    tonight = night(3)
    twice = [tonight.attend(newcomers=[{"name": "新人"}], key="a") for _ in range(2)]
    assert twice[0] == twice[1]
    assert tonight.seat(key="b") == tonight.seat(key="b")
    assert [len(game["players"]) for game in tonight.view["games"]] == [4]


def test_five_players_take_turns_to_wait(night):
    tonight, waited = night(5), []
    for _ in range(5):
        [game] = tonight.seat()
        waited += tonight.view["waiting"]
        tonight.finish(game)
    assert sorted(waited) == sorted(tonight.ids)


def test_a_latecomer_plays_before_those_who_have_just_played_at_the_table_that_is_free(night):
    tonight = night(8, tables=2)
    _, second = tonight.seat()
    late = tonight.attend(newcomers=[{"name": "晚到"}])["newcomers"]
    assert (tonight.view["waiting"], tonight.view["proposed"]) == (late, [])
    tonight.finish(second)
    [third] = tonight.seat()
    assert third["table"] == second["table"]
    assert late[0] in third["players"]
    tonight.attend(newcomers=[{"name": name} for name in "甲乙丙"])
    extra = [tonight.view["waiting"]]
    assert tonight.refused("POST", f"{tonight.at}/tables", tables=extra) == "no_table_free"


def test_nobody_meets_again_whom_they_met_last_week_if_that_can_be_helped(night):
    last_week = night(16, date="2026-03-04")
    earlier = last_week.seat()
    for game in earlier:
        last_week.finish(game)
    last_week.close()
    tonight = night(date="2026-03-11")
    tonight.attend(arrived=last_week.ids)
    assert not pairs(tonight.view["proposed"]) & pairs(earlier)

    tonight.attend(left=seated(earlier[1:]))
    assert [table["met_this_season"] for table in tonight.view["proposed"]] == [6]
    much_later = night(date="2028-03-11")
    much_later.attend(arrived=earlier[0]["players"])
    assert [table["met_this_season"] for table in much_later.view["proposed"]] == [0]


def test_people_leave_and_come_back_and_are_never_withdrawn(night):
    tonight = night(5)
    *players, mistaken = tonight.ids
    [game] = tonight.seat(players)
    tonight.attend(left=[players[0], mistaken])
    tonight.finish(game)

    assert tonight.view["waiting"] == players[1:]
    assert tonight.refused("POST", f"{tonight.at}/tables", tables=[players]) == "not_present"
    rows = tonight.rows()
    assert list(rows) == players
    assert (rows[players[0]]["rank"], rows[players[0]]["withdrawn"]) == (1, False)
    tonight.attend(arrived=[players[0], mistaken])
    assert tonight.view["waiting"][0] == mistaken
    assert len(tonight.view["waiting"]) == 5


def test_regulars_are_listed_first_and_a_known_name_is_not_enrolled_twice(night):
    first = night(["甲", "乙", "丙"], date="2026-03-04")
    night(date="2026-03-11").attend(arrived=first.ids[2:])
    tonight = night(date="2026-03-18")
    listed = tonight.get(f"{tonight.at}/members")["members"]
    assert [(each["name"], each["recent"]) for each in listed] == [("丙", 2), ("甲", 1), ("乙", 1)]

    path = f"{tonight.at}/attendance"
    assert tonight.refused("POST", path, newcomers=[{"name": " 甲"}]) == "member_exists"
    assert tonight.refused("POST", path, arrived=["nobody"]) == "player_not_found"
    [other] = tonight.attend(newcomers=[{"name": "甲", "namesake": True}])["newcomers"]
    assert other not in first.ids


def test_a_table_is_changed_or_taken_back_until_it_has_played(night):
    tonight = night(9, tables_of_three=False)
    ids = tonight.ids
    one, two = tonight.seat(ids[:4], ids[4:8])
    [changed] = tonight.seat(ids[5:], replacing=[two["match"]])
    assert (changed["table"], tonight.view["waiting"]) == (2, [ids[4]])
    assert tonight.get(f"/matches/{two['match']}/report")["voided"]

    taken = {"tables": [ids[5:]], "replacing": [changed["match"]], "numbers": [1]}
    assert tonight.refused("POST", f"{tonight.at}/tables", **taken) == "no_table_free"
    # A change that is refused takes nothing back.
    clash = {"tables": [ids[:4]], "replacing": [changed["match"]]}
    assert tonight.refused("POST", f"{tonight.at}/tables", **clash) == "already_seated"
    assert len(tonight.view["games"]) == 2

    for _ in range(2):
        tonight.ok("DELETE", f"{tonight.at}/tables/{changed['match']}")
    tonight.record(one, *won(0, 1))
    assert tonight.refused("DELETE", f"{tonight.at}/tables/{one['match']}") == "table_has_results"
    assert [game["match"] for game in tonight.view["games"]] == [one["match"]]
    assert [tonight.rows()[player]["points"] for player in ids[4:]] == [0] * 5


def test_a_nights_table_is_the_sum_of_its_games_and_reaches_the_results(night, installation):
    chance, tonight = Random(7), night(11, date="2026-03-04")
    points, score, playing = Counter(), Counter(), []

    def finish(game):
        totals = chance.sample(range(1, 50), len(game["players"]) - 1)
        totals.append(-sum(totals))
        tonight.finish(game, [*totals, 0][:4])
        for player, total in zip(game["players"], totals, strict=True):
            points[player] += 4 - sum(other > total for other in totals)
            score[player] += total

    for _ in range(6):
        playing += tonight.seat()
        finish(playing.pop(chance.randrange(len(playing))))
    for game in playing:
        finish(game)
    tonight.close()

    rows = tonight.rows()
    assert {p: (row["points"], row["score"]) for p, row in rows.items()} == {
        player: (points[player], score[player]) for player in tonight.ids
    }
    with installation.database.read() as session:
        stored = Counter()
        for row in session.exec(select(StoredResult)):
            stored[row.player_id] += int(row.points)
        assert stored == points
        assert session.get(StoredResultEvent, tonight.id).kind == "night"
    sheet = tonight.send("GET", "export?format=csv&sheet=standings").content.decode("utf-8-sig")
    for line in csv.DictReader(StringIO(sheet)):
        games = [
            int(cell) for name, cell in line.items() if name[0] == "G" and "Score" in name and cell
        ]
        assert sum(games) == int(line["Score"])
    before = projected_rows(installation.database)
    with installation.database.write() as session:
        session.exec(delete(StoredNight))
    rebuilding.rebuild(installation)
    assert projected_rows(installation.database) == before


def test_closing_publishes_an_edition_that_rulings_and_reopening_follow(night, tmp_path):
    tonight = night(4)
    [game] = tonight.seat()
    assert tonight.refused("POST", f"{tonight.at}/close") == "night_unsettled"
    tonight.finish(game, [3, 1, -1, -3])
    assert tonight.close()["edition"] == 1
    assert tonight.refused("POST", f"{tonight.at}/tables") == "night_closed"

    tonight.rule(game, "penalty", seat=0, points=10)
    assert (tonight.get()["edition"], tonight.rows()[game["players"][0]]["rank"]) == (2, 4)
    tonight.post(f"{tonight.at}/reopen")
    tonight.finish(*tonight.seat())
    assert verified(tonight, tmp_path).exit_code == 0
    assert tonight.close()["edition"] == 3
    assert verified(tonight, tmp_path).exit_code == 0
    assert tonight.get("editions/3")["number"] == 3
    assert "Game 2, table 1" in tonight.send("GET", "events").text


def test_a_substitute_is_anybody_who_is_not_playing_now(night):
    tonight = night(8)
    one, two = tonight.seat()
    change = {"seat": 0, "player": two["players"][0]}
    assert tonight.refused("POST", "rounds/1/tables/1/substitutes", **change) == "already_seated"
    tonight.finish(two)
    tonight.post("rounds/1/tables/1/substitutes", **change)
    assert set(tonight.view["waiting"]) == {one["players"][0], *two["players"][1:]}


def test_a_tables_link_records_it_and_sees_no_more_than_it_should(night):
    tonight = night(8, standings="hidden_until_end")
    [game] = tonight.seat(tonight.ids[:4])
    [card] = tonight.post("rounds/1/cards", table=1)["cards"]
    phone = tonight.as_(card["recorder"]["token"])
    phone.record(game, *won(0, 1))

    seen = phone.get(tonight.at)
    assert (seen["proposed"], seen["games"][0]["totals"]) == ([], None)
    assert tonight.view["games"][0]["totals"] == [-2, 4, -1, -1]
    assert phone.refused("GET", f"{tonight.at}/members") == "forbidden"
    other = night(name="Another")
    assert phone.refused("GET", other.at) == "forbidden"
    assert [each["id"] for each in phone.get("/nights")["nights"]] == [tonight.id]


def test_a_night_takes_after_the_last_and_is_no_tournament(night, http):
    first = night(4, date="2026-03-04", base=5, tables=3, published=True)
    assert first.refused("POST", "/nights", date="2026-03-04") == "night_already_open"
    second = night(date="2026-03-11")
    view = second.view
    assert (view["setup"]["base"], view["tables"], view["setup"]["published"]) == (5, 3, False)
    listed = second.get("/nights?limit=1")
    rest = second.get(f"/nights?cursor={listed['next']}")["nights"]
    assert [(each["date"], each["players"]) for each in listed["nights"] + rest] == [
        ("2026-03-11", 0),
        ("2026-03-04", 4),
    ]

    tournament = Desk.start(http)
    assert [each["id"] for each in first.get("/tournaments")["tournaments"]] == [tournament.id]
    assert first.refused("POST", f"/nights/{tournament.id}/tables") == "night_not_found"
    first.seat()
    assert first.refused("PATCH", "", rounds=2) == "invalid_setup"
    assert first.refused("PATCH", first.at, date="2026-03-05") == "night_has_games"
    assert first.refused("POST", "rounds/1/cancel", reason="x") == "night_has_no_rounds"
    forfeit = {"round": 1, "player": first.ids[0], "reason": "x"}
    assert first.refused("POST", "forfeits", **forfeit) == "night_has_no_rounds"
