"""What a club night's sheets and pages say, and what its members may read."""

import csv
from io import StringIO

from tests.support.tournaments.club import Club


def sheet(tonight, name):
    content = tonight.send("GET", f"export?format=csv&sheet={name}").content
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def test_sheets_give_games_tables_and_member_numbers(night, http):
    tonight = night("乙丙丁")
    tonight.attend(arrived=[Club(http).add("甲", number="042")])
    for _ in range(2):
        [game] = tonight.seat(tonight.ids)
        tonight.finish(game, [-8, 3, -4, 9])

    for name in ("seating", "hands"):
        places = [line[:2] for line in sheet(tonight, name)]
        assert places == [["Game", "Table"], ["1", "1"], ["2", "1"]]
    heading, first, *_ = sheet(tonight, "standings")
    assert (heading[1], first[1:3]) == ("Member no.", ["042", "甲"])


def test_pages_speak_of_the_night(night, http):
    assert "Welcome to Caishen" in http.get("/").text
    [game] = night(4).seat()

    assert "Welcome to Caishen" not in http.get("/").text
    assert "This club night has closed" in http.get(f"/matches/{game['match']}/record").text


def test_a_member_reads_another_s_record_only_for_nights_that_they_shared(night, http):
    club, shared, missed = Club(http), night("甲乙丙丁"), night("戊己庚", date="2020-01-01")
    me, other = shared.ids[:2]
    missed.attend(arrived=[other])
    for each in (shared, missed):
        each.finish(each.seat()[0])
    reader = club.as_(club.link(me))

    record = reader.get(f"/players/{other}")
    assert [each["tournament"] for each in record["tournaments"]] == [shared.id]
    assert reader.send("GET", f"/players/{missed.ids[0]}").status_code == 404
    shared.configure(standings="hidden")
    assert reader.get(f"/players/{other}")["tournaments"] == []


def test_an_edition_names_the_game_that_changed_it(night):
    tonight = night("甲乙丙丁")
    [game] = tonight.seat()
    tonight.finish(game)
    tonight.close()
    tonight.post(f"/matches/{game['match']}/rulings", kind="void_match", reason="Wrong tiles")

    said = tonight.get("editions/2")["changes"]["sentences"]
    assert said[0].startswith("Game 1. ")


def test_a_referee_sees_a_players_sanctions_from_the_nights_earlier_games(night):
    tonight, games = night("甲乙丙丁"), []
    for _ in range(2):
        [game] = tonight.seat(tonight.ids)
        at = f"/matches/{game['match']}"
        seat = tonight.get(f"{at}/report")["players"].index("甲")
        tonight.rule(game, "sanction", seat=seat, offence="defying_referee")
        tonight.finish(game)
        games.append(f"{at}/sanctions?seat={seat}")

    first, second = (tonight.get(menu)["earlier"] for menu in games)
    assert [each["game"] for each in first] == [None]
    assert [each["game"] for each in second] == [1, None]
    assert second[1]["sanction"]["parts"]["excluded_from"] == "tournament"  # for the repeat


def test_a_suspended_player_is_seated_no_more_that_night(night):
    tonight = night("甲乙丙丁")
    [game] = tonight.seat(tonight.ids)
    seat = tonight.get(f"/matches/{game['match']}/report")["players"].index("甲")
    tonight.rule(game, "sanction", seat=seat, offence="cheating")
    tonight.rule(game, "end_match")

    assert tonight.refused("POST", f"{tonight.at}/tables", tables=[tonight.ids]) == "not_present"
    [game] = tonight.seat(tonight.ids[1:])
    assert len(game["players"]) == 3
