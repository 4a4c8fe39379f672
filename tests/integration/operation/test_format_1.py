"""What the first release stored opens whole. `format_1/write.py` says how it was made."""

import base64
import gzip
import json
from pathlib import Path

import psycopg

from service.application.backups import files as backups
from service.settings import Settings
from tests.support.feed import everything, types
from tests.support.service.uploads import once
from tests.support.tournaments.desk import Desk

WRITTEN = Path(__file__).with_name("format_1")


def unpacked(name):
    return gzip.decompress((WRITTEN / f"{name}.gz").read_bytes())


KNOWN = json.loads(unpacked("known.json"))


def as_far_as(then, now):
    """`now` without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


def assert_whole(server):
    desk = Desk(server.http)
    for token, path, then in KNOWN["answers"]:
        assert as_far_as(then, desk.as_(token).get(path)) == then, path
    items = everything(server.http)
    totals = {i["match_id"]: i["official_totals"] for i in items if "official_totals" in i}
    assert {"hand_finished", "ruling_made", "edition_published"} <= set(types(items))
    for match, told in list(totals.items())[:20]:
        assert told == desk.get(f"/matches/{match}")["official_totals"]
    token, path, entry, receipt = KNOWN["entry"]
    assert desk.as_(token).post(path, **entry)["receipt"] == receipt
    assert desk.as_(KNOWN["revoked"]).refused("GET", "/me") == "invalid_token"
    assert [each["id"] for each in desk.as_("").get("/matches")["matches"]] == [KNOWN["published"]]
    submission, content = KNOWN["file"]
    assert desk.send("GET", f"/submissions/{submission}/file").content == base64.b64decode(content)
    assert once(server, KNOWN["unread"])["match_count"] == 300


def test_a_data_folder_opens_whole(start, tmp_path):
    (tmp_path / "data").mkdir()
    for file in WRITTEN.glob("caishen.db*"):
        (tmp_path / "data" / file.stem).write_bytes(unpacked(file.stem))
    assert_whole(start("serve"))


def test_a_postgresql_database_opens_whole(start, postgresql_url):
    with psycopg.connect(postgresql_url) as connection:
        connection.execute(unpacked("postgresql.sql"))
    assert_whole(start("serve", CAISHEN_DATABASE_URL=postgresql_url))


def test_a_backup_opens_whole_once_its_tokens_are_reviewed(start, database_url, tmp_path):
    (tmp_path / "backup").write_bytes(unpacked("backup"))
    backups.restore(Settings(tmp_path / "data", database_url), tmp_path / "backup")
    server = start("serve", CAISHEN_DATABASE_URL=database_url)
    desk = Desk(server.http)
    suspended = desk.get("/tokens?suspended=true")["tokens"]
    desk.post("/tokens/review", keep=[token["id"] for token in suspended])
    assert_whole(server)
