"""Data that engine version 1 wrote: `released/` has a dump of its backup, and its archive.

A to L played round 1, and the final was opened for I, C, J and G. At table 1, by phone, B dealt,
D won and then C won by baotou. D's hand was ruled dead, and hand 2 was priced as if A had dealt it.
At table 2 a dealer was tapped and the totals -10 30 5 -25 were typed in, but 0 0 0 0 counted.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from events.proof.signing import SigningKey
from service.application.backups import files as backups
from service.settings import Settings
from tests.integration.tournaments.test_files import resigned, verified
from tests.support.tournaments.desk import Desk

RELEASED = Path(__file__).with_name("released")
ARCHIVE = (RELEASED / "archive.jsonl").read_bytes()
SCORES = dict(zip("ABCDEFGHIJKL", [-2, -2, 8, -4, -10, 30, 5, -25, 9, 1, -3, -7], strict=True))


def desks(server):
    listed = Desk(server.http).get("/tournaments")["tournaments"]
    return {each["name"]: Desk(server.http, each["id"]) for each in listed}


def test_the_first_start_publishes_one_edition_that_says_why(start, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as backup:
        backup.executescript((RELEASED / "backup.sql").read_text(encoding="utf-8"))
    backups.restore(Settings(tmp_path / "data", database_url), tmp_path / "backup")
    start("serve", CAISHEN_DATABASE_URL=database_url).close()
    found = desks(start("serve", CAISHEN_DATABASE_URL=database_url))
    desk = found["示例赛"]

    assert {row["name"]: row["score"] for row in desk.rows().values()} == SCORES
    editions = [(each["cause"], each["engine"]) for each in desk.get("editions")["editions"]]
    assert editions == [("round_closed", 1), ("ruling", 1), ("engine", 2)]
    assert found["未受影响"].get()["edition"] == 1
    said = " ".join(desk.get("editions/3")["changes"]["sentences"])
    assert "upgraded from scoring version 1 to 2" in said
    assert "Round 1, table 1. Totals: A -4 → -2, D -2 → -4." in said
    assert "Round 1, table 2. Totals: E 0 → -10, F 0 → +30, G 0 → +5, H 0 → -25." in said
    assert "F would have made the cut for round 2 in place of J" in said
    checked = verified(tmp_path, desk.send("GET", "archive").content)
    assert checked.exit_code < 2, checked.output
    assert "found right: 1" in checked.output


def test_an_honest_archive_of_the_earlier_engine_is_not_called_tampered_with(tmp_path):
    checked = verified(tmp_path, ARCHIVE)
    assert checked.exit_code < 2, checked.output
    assert "an earlier version of Caishen scored otherwise: 1, 2" in checked.output
    assert "   5        4      +30  F" in checked.output


def rows(events):
    names = {event["player"]: event["name"] for event in events if event["type"] == "entered"}
    return {names[row["player"]]: row for row in last_edition(events)["placings"]}


def last_edition(events):
    return next(event for event in reversed(events) if event["type"] == "edition")


def transfer(events, giver, taker):
    rows(events)[giver]["score"] -= 1
    rows(events)[taker]["score"] += 1


@pytest.mark.parametrize(
    "forge",
    [
        lambda e: rows(e)["I"].update(score=10),
        lambda e: rows(e)["C"].update(score=9),
        lambda e: rows(e)["A"].update(points="2"),
        lambda e: rows(e)["A"].update(rank=1),
        lambda e: rows(e)["I"].update(provisional=True),
        lambda e: transfer(e, "L", "K"),
        lambda e: transfer(e, "A", "F"),
        lambda e: transfer(e, "B", "D"),
        lambda e: last_edition(e).update(engine=2),
        lambda e: e.remove(last_edition(e)),
    ],
)
def test_a_forged_archive_of_the_earlier_engine_is_caught(tmp_path, forge):
    forged = resigned(ARCHIVE, SigningKey(bytes(32)), lambda events, _: forge(events))
    checked = verified(tmp_path, forged)
    assert checked.exit_code == 2
    assert "does not follow" in checked.output or "no edition says so" in checked.output
