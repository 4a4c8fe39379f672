"""Restoring an uploaded backup into a running installation."""

import gzip
import io
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from service.app import create_app
from service.application import rebuilding
from service.application.backups import restoring
from service.application.backups.files import back_up
from service.application.installation import Installation
from service.db import copying
from service.settings import Settings
from tests.support.serving import DIRECTOR_TOKEN, bearer
from tests.support.tournaments.desk import Desk, client_of

PLAYERS = ["甲", "乙", "丙", "丁"]
RELEASED = Path(__file__).parents[1] / "operation/format_1/backup.gz"


@pytest.fixture
def install(tmp_path):
    with ExitStack() as opened:

        def make(name, **more):
            settings = Settings(tmp_path / name, director_token=DIRECTOR_TOKEN, **more)
            made = opened.enter_context(closing(Installation.open(settings)))
            rebuilding.catch_up(made)
            app = create_app(made)
            return SimpleNamespace(
                installation=made, app=app, desk=Desk(client_of(app, DIRECTOR_TOKEN))
            )

        yield make


@pytest.fixture
def old(install, tmp_path):
    """With one match, and a phone that is signed in."""
    made = install("old")
    made.match = made.desk.post("/matches", players=PLAYERS)["id"]
    made.referee = made.desk.post("/tokens", role="referee")
    made.phone = client_of(made.app, made.referee["token"])
    made.phone.post("/sign-in").raise_for_status()
    back_up(made.installation.settings, tmp_path / "backup")
    made.backup = (tmp_path / "backup").read_bytes()
    return made


def test_the_key_comes_back_its_tokens_wait_and_the_director_stays_signed_in(old, install):
    new = install("new", upload_megabytes=0)  # the limit on uploads is not a backup's
    own = new.desk.post("/tokens", role="director")
    browser = client_of(new.app, own["token"])
    browser.post("/sign-in").raise_for_status()
    del browser.headers["Authorization"]
    browser.headers["Caishen-As"] = own["author"]
    director = Desk(browser)

    restored = director.post("/restores", content=old.backup)
    key = old.desk.get("/key")["public_key"]
    assert (restored["public_key"], restored["damaged"]) == (key, [])
    assert director.get("/key")["public_key"] == key
    assert director.get(f"/matches/{old.match}/report")["players"] == PLAYERS
    assert director.post("/matches", players=PLAYERS)["version"] == 1

    phone = client_of(new.app, "")
    phone.headers = {"Caishen-As": old.referee["author"]}
    phone.cookies = old.phone.cookies
    assert Desk(phone).refused("GET", "/me") == "token_suspended"
    director.post("/tokens/review", keep=[old.referee["id"]])
    assert Desk(phone).get("/me")["role"] == "referee"
    assert director.refused("POST", "/restores", content=old.backup) == "installation_in_use"


def test_a_record_made_while_the_backup_is_checked_is_kept(old, install, monkeypatch):
    new, checked, made = install("new"), restoring._checked, []
    key = new.desk.get("/key")

    def record_meanwhile(scratch):
        made.append(new.desk.post("/matches", players=PLAYERS)["id"])
        return checked(scratch)

    monkeypatch.setattr(restoring, "_checked", record_meanwhile)
    assert new.desk.refused("POST", "/restores", content=old.backup) == "installation_in_use"
    assert [match["id"] for match in new.desk.get("/matches")["matches"]] == made
    assert new.desk.get("/key") == key


def test_one_that_ends_half_way_changes_nothing_and_can_be_tried_again(old, install, monkeypatch):
    new, replace = install("new"), copying.replace_from_file
    key = new.desk.get("/key")

    def replace_and_end(*arguments):
        replace(*arguments)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(copying, "replace_from_file", replace_and_end)
        restoring.restore_upload(new.installation, io.BytesIO(old.backup))
    (left := new.installation.settings.data / "unfinished-restore-x").mkdir()

    again = install("new")
    assert (again.desk.get("/key"), again.desk.get("/matches")["matches"]) == (key, [])
    again.desk.post("/restores", content=old.backup)
    assert len(again.desk.get("/matches")["matches"]) == 1
    assert not left.exists()


def test_a_file_that_is_no_whole_backup_is_refused(old, install):
    new = install("new")
    for content in (b"", "甲,乙\n".encode(), gzip.compress(old.backup), old.backup[:-9000]):
        assert new.desk.refused("POST", "/restores", content=content) == "unreadable_backup"
    assert new.desk.get("/backups")["restore_refusal"] is None


def test_a_damaged_record_is_named(old, install, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as file, file:
        triggers = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
        for (name,) in file.execute(triggers).fetchall():
            file.execute(f"DROP TRIGGER {name}")
        file.execute("UPDATE events SET author = 'another' WHERE stream = ?", [old.match])
    content = (tmp_path / "backup").read_bytes()
    assert install("new").desk.post("/restores", content=content)["damaged"] == [old.match]


def test_an_older_releases_backup_is_upgraded_from_a_form(install):
    new = install("new")
    files = {"file": gzip.decompress(RELEASED.read_bytes())}
    restored = new.desk.http.post("/api/v1/restores", files=files).raise_for_status().json()
    assert restored["damaged"] == []
    assert new.desk.get("/matches")["matches"]


def test_a_database_that_servers_may_share_is_left_to_the_command(old, installation, client):
    answer = client.post("/api/v1/restores", data=old.backup, headers=bearer(DIRECTOR_TOKEN))
    is_shared = installation.database.is_postgresql
    assert answer.json.get("code") == ("several_servers" if is_shared else None)
