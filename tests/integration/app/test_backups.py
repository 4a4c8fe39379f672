"""The backups that a server makes by itself."""

import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from service.application.backups import folder, schedule
from service.application.backups.schedule import BackupSchedule
from service.runtime import child_process
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of

TOTALS = [30, 10, -15, -25]


@pytest.fixture(autouse=True)
def no_child(monkeypatch):
    """`test_day.py` has the real child process."""
    monkeypatch.setattr(child_process, "call", lambda work: work())


@pytest.fixture
def kept(app):
    return app.extensions["backups"]


@pytest.fixture
def desk(app):
    started = Desk.start(client_of(app, DIRECTOR_TOKEN), 4, rounds=3)
    started.post("plan")
    return started


def occasions(kept):
    return sorted(backup.occasion for backup in kept.listed())


def test_an_empty_installation_makes_none(installation, kept):
    BackupSchedule(installation, kept).poll()
    assert kept.listed() == []


def test_one_is_made_after_each_round_and_each_day_across_restarts(
    installation, kept, desk, monkeypatch
):
    running = BackupSchedule(installation, kept)
    running.poll()
    [card] = desk.open(1)
    desk.totals(card, TOTALS)
    running.poll()
    assert occasions(kept) == ["daily"]

    desk.post("rounds/1/close")
    running.poll()
    running.poll()
    BackupSchedule(installation, kept).poll()
    assert occasions(kept) == ["daily", "round"]
    with closing(sqlite3.connect(kept.path / kept.listed()[0].name)) as copy:
        assert sorted(score for (score,) in copy.execute("SELECT score FROM placings")) == sorted(
            TOTALS
        )

    desk.play(2, TOTALS)  # and the server is killed before it looks
    restarted = BackupSchedule(installation, kept)
    restarted.poll()
    assert occasions(kept) == ["daily", "round", "round"]

    tomorrow = date.today() + timedelta(days=1)
    monkeypatch.setattr(schedule, "date", SimpleNamespace(today=lambda: tomorrow))
    restarted.poll()
    assert occasions(kept).count("daily") == 2


def test_the_oldest_of_an_occasion_go_and_other_files_stay(kept):
    (kept.path / "unfinished-backup-x").mkdir(parents=True)
    # The last ones are from a clock that was set wrongly.
    rounds = [f"caishen-{year}-01-01-120000-round-1.backup" for year in range(2095, 2107)]
    others = ["caishen-2020-01-01-120000-daily-1.backup", "caishen-2020-01-01-120000.backup"]
    for name in rounds + others:
        (kept.path / name).write_text("x")
    made = kept.make("round")
    assert {path.name for path in kept.path.glob("[!.]*")} == {made.name, *rounds[-9:], *others}


def test_a_failure_is_shown_loses_no_backup_and_is_made_up_for(
    installation, kept, desk, client, client_as, monkeypatch
):
    monkeypatch.setattr(schedule, "RETRY_SECONDS", 0)
    running = BackupSchedule(installation, kept)
    running.poll()
    desk.play(1, TOTALS)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=folder.SPARE_BYTES))
        running.poll()
        assert client.post("/api/v1/backups").json["code"] == "backup_failed"
    assert occasions(kept) == ["daily"]
    assert "too full" in desk.get("/backups")["failure"]
    assert "备份失败" in client.get("/matches?lang=zh").text
    assert "too full" not in client_as("referee").get("/matches").text

    running.poll()
    assert (occasions(kept), desk.get("/backups")["failure"]) == (["daily", "round"], None)


def test_recording_goes_on_in_the_middle_of_a_backup(kept, desk, monkeypatch):
    from service.db import copying

    copy, [card], recorded = copying._copy, desk.open(1), []

    def copy_after_an_entry(*arguments):
        if not recorded:
            entry = threading.Thread(target=lambda: recorded.append(desk.totals(card, TOTALS)))
            entry.start()
            entry.join(20)
            assert recorded
        copy(*arguments)

    monkeypatch.setattr(copying, "_copy", copy_after_an_entry)
    made = kept.make("manual")
    with closing(sqlite3.connect(kept.path / made.name)) as backup:
        assert backup.execute("SELECT max(position) FROM feed").fetchone() == (made.position,)


def test_only_a_listed_backup_can_be_downloaded(client, kept):
    made = client.post("/api/v1/backups").json
    sent = client.get(f"/api/v1/backups/{made['name']}")
    assert sent.data == (kept.path / made["name"]).read_bytes()
    assert client.get("/api/v1/backups/.lock").json["code"] == "backup_not_found"
