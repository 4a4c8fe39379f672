"""Matches that are recorded after their day's ledger row never count twice without a word."""

from datetime import date

import pytest
from click.testing import CliRunner

from events.members import Merged, Parted
from events.play import End, Match
from service.application import rebuilding
from service.application.demo import DIRECTOR
from service.application.matches.creating import create_in
from service.cli.commands import verify
from tests.support.databases import projected_rows
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import client_of
from tests.support.tournaments.night import Night

LEDGER = "日期,甲,乙,丙,丁,戊\n2024-03-02,12,9,-8,-13,\n2024-03-09,1,,,,-1\n"
GAMES = (20, -4, -6, -10), (-8, 13, -2, -3)
API = "/api/v1"


@pytest.fixture
def season(client):
    terms = {"name": "2024", "from": "2024-01-01", "to": "2024-12-31"}
    return f"{API}/seasons/{client.post(f'{API}/seasons', json=terms).json['id']}"


def play(club, games=GAMES, day=date(2024, 3, 2), names="甲乙丙丁"):
    ids = tuple(club.members[name] for name in names)
    for totals in games:
        with club.installation.unit_of_work() as work:
            match = Match(tuple(names), player_ids=ids, date=day)
            create_in(work, club.installation.key, DIRECTOR, match, End(totals=totals))


def table(client, season):
    """Whether it is final, 甲's score, who is provisional, and the days in doubt."""
    shown = client.get(f"{season}/standings").json
    rows = {row["name"]: row for row in shown["rows"]}
    provisional = {name for name, row in rows.items() if row["provisional"]}
    days = [(each["date"], len(each["players"])) for each in shown["doubtful_days"]]
    return shown["final"], rows["甲"]["score"], provisional, days


def settle(client, count, row=0):
    return client.put(f"{API}/ledger-rows/{row}", json={"count": count})


def in_doubt(score):
    return False, score, set("甲乙丙丁"), [("2024-03-02", 4)]


def test_later_matches_make_the_row_provisional_until_the_director_says(club, client, season):
    club.add(LEDGER)
    assert table(client, season) == (True, 13, set(), [])
    play(club)
    assert table(client, season) == in_doubt(25)
    assert client.post(f"{season}/editions").status_code == 409
    [row] = client.get(f"{API}/ledger-rows?overlapping=true").json["rows"]
    assert (row["status"], row["players"]) == ("doubtful", list("甲乙丙丁"))
    assert row["scores"] == row["recorded"] == [12, 9, -8, -13]

    club.add(LEDGER + "2024-03-16,,2,,,-2\n")  # a longer file answers nothing
    assert table(client, season) == in_doubt(25)

    for _ in range(2):
        assert settle(client, "matches").json["status"] == "set_aside"
    club.add(LEDGER + "2024-03-23,,3,,,-3\n")
    assert table(client, season) == (True, 13, set(), [])
    assert len(club.installation.ratings.current().histories[club.members["丙"]]) == 2
    assert client.post(f"{season}/editions").status_code < 300

    assert settle(client, "both").json["status"] == "counted"
    assert table(client, season) == (True, 25, set(), [])
    play(club, [(1, 1, 1, -3)])
    assert table(client, season) == in_doubt(26)
    settle(client, "both")
    assert table(client, season) == (True, 26, set(), [])


def test_other_days_other_people_and_earlier_matches_raise_no_doubt(club, client, season):
    club.enrol(*"甲乙丙丁子丑寅")
    play(club, [(1, 1, 1, -3)])
    club.add(LEDGER)
    play(club, day=date(2024, 3, 3))
    play(club, names="乙子丑寅")
    assert table(client, season) == (True, 26, set(), [])


def test_a_merge_can_bring_the_doubt_and_parting_ends_it(club, client, season):
    club.add(LEDGER)
    club.enrol(*"子丑寅")
    play(club, names="乙子丑寅")
    kept, other = club.members["丙"], club.members["子"]
    club.change_members(Merged(other, kept))
    assert table(client, season) == in_doubt(13)
    club.change_members(Parted(other))
    assert table(client, season) == (True, 13, set(), [])


def test_a_back_dated_night_a_rebuild_and_the_signed_archive(club, client, season, app, tmp_path):
    club.add(LEDGER)
    with client_of(app, DIRECTOR_TOKEN) as http:
        night = Night.begin(http, date="2024-03-02")
        players = [club.members[name] for name in "甲乙丙丁"]
        night.attend(arrived=players)
        [game] = night.seat(players)
        night.finish(game, [5, 5, 5, -15])
        night.close()
    assert table(client, season) == in_doubt(18)
    record = client.get(f"{API}/members/{players[0]}").json
    assert record["totals"]["provisional"] == 1
    assert club.installation.ratings.current().histories[players[0]][-1].unsettled
    assert_a_rebuild_agrees(club.installation)

    settle(client, "matches")
    assert table(client, season) == (True, 6, set(), [])
    assert_a_rebuild_agrees(club.installation)
    client.post(f"{season}/editions")
    (tmp_path / "season.jsonl").write_bytes(client.get(f"{season}/archive").data)
    checked = CliRunner().invoke(verify.command, [str(tmp_path / "season.jsonl")])
    assert checked.exit_code == 0, checked.output


def assert_a_rebuild_agrees(installation):
    before = projected_rows(installation.database)
    rebuilding.rebuild(installation)
    assert projected_rows(installation.database) == before


def test_a_script_finds_the_rows_by_date(club, client):
    imported = club.add(LEDGER)
    [row] = client.get(f"{API}/ledger-rows?from=2024-03-03&to=2024-03-09").json["rows"]
    assert (row["date"], row["players"], row["scores"]) == ("2024-03-09", ["甲", "戊"], [1, -1])
    assert (row["import_id"], row["recorded"]) == (imported["id"], [None, None])
    club.take_back(imported)
    assert client.get(f"{API}/ledger-rows").json["rows"] == []
    assert settle(client, "both").status_code == 404
