import os
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import PureWindowsPath

import pytest
from click.testing import CliRunner
from sqlalchemy import select, update
from sqlmodel import SQLModel

from service.app import create_app
from service.application.installation import Installation
from service.application.matches import deadlines, live
from service.auth.tokens import has_director
from service.cli.main import main
from service.db import copying, schema
from service.db.database import connect
from service.db.sql import now
from service.db.tables import StoredToken
from service.settings import Settings
from tests.support.databases import empty_database
from tests.support.matches.tables import SECOND, THIRD, Table, accepted, refusal
from tests.support.service.jobs import run_due_jobs
from tests.support.service.uploads import SUBMISSIONS, log, upload
from tests.support.serving import DIRECTOR_TOKEN, bearer

PLAYERS = {"players": ["甲", "乙", "丙", "丁"]}


@pytest.fixture(params=["sqlite", "postgresql"])
def new_url(request, tmp_path):
    with empty_database(request.param, tmp_path / "restored.db") as url:
        yield url


@pytest.fixture
def caishen(tmp_path):
    def run(url, *args):
        variables = {"CAISHEN_DATABASE_URL": url, "CAISHEN_DATA": str(tmp_path / "other")}
        result = CliRunner().invoke(main, [*map(str, args), "--lang", "en"], env=variables)
        assert result.exception is None or isinstance(result.exception, SystemExit), result.exc_info
        return result

    return run


@pytest.fixture
def backup(caishen, tmp_path):
    """Of a SQLite installation with one match."""
    settings = Settings(tmp_path / "first", director_token=DIRECTOR_TOKEN)
    with closing(Installation.open(settings)) as first:
        client = create_app(first).test_client()
        client.post("/api/v1/matches", json=PLAYERS, headers=bearer(DIRECTOR_TOKEN))
    assert caishen(None, "backup", tmp_path / "备份 #1%", "--data", settings.data).exit_code == 0
    return tmp_path / "备份 #1%"


def everything_in(database):
    with database.read() as session:
        return {
            name: sorted(session.connection().execute(select(table)), key=lambda row: str(row[:3]))
            for name, table in SQLModel.metadata.tables.items()
        }


def test_every_table_comes_back_on_either_database_and_work_goes_on(
    installation, client, run_jobs, database_url, new_url, caishen, tmp_path
):
    upload(client, run_jobs, log())
    waiting = client.post(SUBMISSIONS, data=log(title="waiting")).location
    dealt = {**PLAYERS, "dealing": "service", "time_limit": 600}
    match = client.post("/api/v1/matches", json=dealt).json
    path = f"/api/v1/matches/{match['id']}"
    penalty = {"kind": "penalty", "seat": 1, "points": 5, "reason": "迟到"}
    client.post(f"{path}/rulings", json=penalty, headers={"Idempotency-Key": "1"})
    assert caishen(database_url, "backup", tmp_path / "one").exit_code == 0
    restored = caishen(new_url, "restore", tmp_path / "one")
    assert installation.key.public_key in restored.output
    assert restored.output.endswith("Records checked: 2. Damaged: 0.\n")
    with closing(Installation.open(replace(installation.settings, database_url=new_url))) as new:
        there = create_app(new).test_client()
        director = bearer(DIRECTOR_TOKEN)
        suspended = there.get("/api/v1/tokens?suspended=true", headers=director).json["tokens"]
        with new.database.write() as session:
            session.connection().execute(update(StoredToken).values(suspended=False))
        assert len(suspended) == 5
        assert everything_in(new.database) == everything_in(installation.database)
        assert there.get(f"{path}/state", headers=bearer(match["seat_tokens"][0])).json["hands"][0]
        assert there.post(f"{path}/rulings", json=penalty, headers=director).status_code == 201
        run_due_jobs(new)
        assert there.get(waiting, headers=director).json["status"] == "done"


@pytest.fixture
def back_up(installation, database_url, new_url, caishen, tmp_path):
    """Gives a context in which that backup is restored: its installation and director's client."""

    def make():
        assert caishen(database_url, "backup", tmp_path / "one").exit_code == 0
        return restored

    @contextmanager
    def restored():
        assert "review them" in caishen(new_url, "restore", tmp_path / "one").output
        with closing(
            Installation.open(replace(installation.settings, database_url=new_url))
        ) as new:
            client = create_app(new).test_client()
            client.environ_base["HTTP_AUTHORIZATION"] = bearer(DIRECTOR_TOKEN)["Authorization"]
            yield new, client

    return make


def test_after_a_restore_only_the_tokens_that_the_director_keeps_work(client, back_up):
    table = Table.start(client)
    roles = ("director", "referee", "referee")
    issued = [client.post("/api/v1/tokens", json={"role": role}).json for role in roles]
    dismissed, lost, earlier = issued
    client.delete(f"/api/v1/tokens/{earlier['id']}")
    restored = back_up()
    for token in (dismissed, lost):
        client.delete(f"/api/v1/tokens/{token['id']}")
    with restored() as (new, there):
        table = Table(there, table.created)
        holders = [table.recorder, *(table.held_by(token["token"]) for token in issued)]
        assert [refusal(each.get(""))[1] for each in holders] == [
            *["token_suspended"] * 3,
            "invalid_token",
        ]
        with new.database.read() as session:
            assert not has_director(session)  # so `caishen serve` makes one
        cards = [
            card["id"] for card in there.get(f"/api/v1/tokens?match_id={table.id}").json["tokens"]
        ]
        review = {"keep": [*cards, earlier["id"], lost["id"]], "revoke": [lost["id"]]}
        assert there.post("/api/v1/tokens/review", json=review).json == {"suspended": 1}
        assert [refusal(each.get("")) for each in holders] == [
            (200, None),
            (401, "token_suspended"),
            (401, "invalid_token"),
            (401, "invalid_token"),
        ]


def test_a_dealt_tables_clock_plays_for_nobody_until_its_cards_are_reviewed(
    client, back_up, monkeypatch
):
    table = Table.start(client, dealing="service", time_limit=600)
    restored = back_up()
    with restored() as (new, there):
        later = now() + timedelta(hours=1)
        for module in (deadlines, live):
            monkeypatch.setattr(module, "now", lambda: later)
        table = Table(there, table.created)
        before = table.version
        live.enforce_time_limits(new)
        assert table.version == before
        cards = [card["id"] for card in there.get("/api/v1/tokens").json["tokens"]]
        there.post("/api/v1/tokens/review", json={"keep": cards})
        live.enforce_time_limits(new)
        assert table.version == before + 1


def test_a_writer_ahead_of_the_restored_record_is_told_which_steps_are_missing(client, back_up):
    table = Table.start(client, SECOND)
    restored = back_up()
    table.add(*THIRD)
    with restored() as (_, there):
        table = Table(there, table.created)
        ahead = table.post("/events", expected_version=7, events=[{"type": "end"}])
        assert (refusal(ahead), ahead.json["version"]) == ((409, "ahead_of_record"), 4)
        assert "steps 5 to 7" in ahead.json["detail"]
        assert accepted(table.post("/events", expected_version=4, events=THIRD))["version"] == 7


def test_no_table_numbers_its_own_rows_since_a_restore_sets_no_sequence(app):
    tables = SQLModel.metadata.tables.values()
    assert [table.name for table in tables if table.autoincrement_column is not None] == []


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(
    client, database_url, caishen, tmp_path, monkeypatch
):
    copy = copying._copy

    def copy_then_record(*args):
        copy(*args)
        assert client.post("/api/v1/matches", json=PLAYERS).status_code == 201

    client.post("/api/v1/matches", json=PLAYERS)
    monkeypatch.setattr(copying, "_copy", copy_then_record)
    caishen(database_url, "backup", tmp_path / "one")
    with closing(sqlite3.connect(tmp_path / "one")) as file:
        for table in ("streams", "events", "matches"):
            assert file.execute(f"SELECT count(*) FROM {table}").fetchone() == (1,)


def test_a_backup_is_private_and_never_overwrites(backup, caishen, tmp_path):
    before, source = backup.read_bytes(), ("--data", tmp_path / "first")
    assert "exists already" in caishen(None, "backup", backup, *source).output
    assert backup.read_bytes() == before
    (folder := tmp_path / "backups").mkdir()
    caishen(None, "backup", folder, *source)
    [named] = folder.iterdir()
    assert named.match("caishen-2*.backup")
    if os.name == "posix":
        assert named.stat().st_mode & 0o777 == 0o600
    assert "cannot be written" in caishen(None, "backup", folder / "no/where", *source).output
    assert "There is no database" in caishen(None, "backup", folder / "two").output
    assert list(folder.iterdir()) == [named]


def test_an_installation_in_use_is_never_restored_over(installation, database_url, backup, caishen):
    before = everything_in(installation.database)
    refused = caishen(database_url, "restore", backup)
    assert (refused.exit_code, "in use" in refused.output) == (2, True)
    assert everything_in(installation.database) == before


def test_a_file_that_is_no_whole_backup_restores_nothing(backup, caishen, tmp_path):
    whole = backup.read_bytes()
    for content in (b"", log(), whole[: len(whole) // 2], whole[:-4096] + b"\xff" * 4096):
        (tmp_path / "bad").write_bytes(content)
        refused = caishen(None, "restore", tmp_path / "bad")
        assert (refused.exit_code, "not a Caishen backup" in refused.output) == (2, True)
    assert caishen(None, "restore", backup).exit_code == 0
    assert backup.read_bytes() == whole


def test_an_edited_record_is_named_after_the_restore(backup, caishen):
    backup.write_bytes(backup.read_bytes().replace("甲".encode(), "戊".encode()))
    with closing(sqlite3.connect(backup)) as file:
        file.execute("REINDEX")
    restored = caishen(None, "restore", backup)
    assert (restored.exit_code, restored.output.endswith("Damaged: 1.\n")) == (2, True)


def test_a_windows_share_is_named_to_sqlite_without_a_host():
    address = copying.sqlite_uri(PureWindowsPath(r"\\server\club\a #1.backup"), "ro")
    assert address == "file:////server/club/a%20%231.backup?mode=ro"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # not "invalid uri"
        sqlite3.connect(address, uri=True)


def test_a_newer_releases_backup_is_refused(backup, caishen):
    with closing(sqlite3.connect(backup)) as file, file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in caishen(None, "restore", backup).output


def test_an_older_releases_database_is_backed_up_as_it_is_and_upgraded_on_restoring(
    new_url, caishen, tmp_path
):
    url = f"sqlite:///{tmp_path / 'old.db'}"
    with closing(connect(url)) as old:
        with old.write() as session:
            schema.upgrade(session.connection(), "0002")
        assert caishen(url, "backup", tmp_path / "one").exit_code == 0
        with old.read() as session:
            assert schema.revision_of(session.connection()) == "0002"
    assert caishen(new_url, "restore", tmp_path / "one").exit_code == 0
