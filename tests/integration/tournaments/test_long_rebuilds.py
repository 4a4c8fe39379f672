"""A rebuild of many matches folds them in child processes, ahead of its transactions."""

import os
import re
import signal
import subprocess
import sys

import psutil
import pytest
from sqlalchemy import text
from sqlmodel import delete, update

from service.application import folding_ahead, rebuilding
from service.application.aggregates.match import LoadedMatch
from service.cli.commands import check
from service.cli.serving import CATCHING_UP
from service.db.projection_tables import StoredHandResults, StoredMatch
from tests.support.databases import projected_rows, unguard_events
from tests.support.service.uploads import listed, numbered_logs, upload
from tests.support.serving import PACKAGES, eventually
from tests.support.tournaments.desk import won


@pytest.fixture(autouse=True)
def few_are_many(monkeypatch):
    monkeypatch.setattr(folding_ahead, "FEWEST_MATCHES", 1)
    monkeypatch.setattr(folding_ahead, "MATCHES_A_CALL", 2)
    monkeypatch.setattr(rebuilding, "MATCHES_A_TRANSACTION", 5)


def test_it_mends_every_row_and_folds_no_match_itself(
    client, run_jobs, installation, tournament, monkeypatch
):
    upload(client, run_jobs, numbered_logs(12))
    desk = tournament(12)
    for seat, card in enumerate(desk.open(1), 1):
        desk.record(card, *won(0, seat, shape="standard"))
    live = projected_rows(installation.database)
    with installation.database.write() as session:
        session.exec(delete(StoredHandResults))
        wrong = {"verdict": "flagged", "published": True, "submission_id": "another"}
        session.exec(update(StoredMatch).values(wrong))
    monkeypatch.setattr(LoadedMatch, "folded", None)
    rebuilding.rebuild(installation)
    assert projected_rows(installation.database) == live


def test_a_hand_recorded_after_its_match_was_folded_is_not_lost(
    client, installation, tournament, monkeypatch
):
    desk = tournament(4)
    [card] = desk.open(1)
    changes_of, seen = folding_ahead.changes_of, []

    def overtaken(database, groups):
        folded = list(changes_of(database, groups))
        if not seen:
            desk.record(card, *won(0, 1, shape="standard"))
        for changes in folded:
            yield changes
            seen.append(listed(client)[0]["official_totals"])

    monkeypatch.setattr(folding_ahead, "changes_of", overtaken)
    rebuilding.rebuild(installation)
    assert {tuple(totals) for totals in seen} == {(-2, 4, -1, -1)}


def test_a_damaged_match_is_passed_over_and_the_rest_keep_their_own_figures(
    client, run_jobs, installation, caplog
):
    ids = upload(client, run_jobs, numbered_logs(7))["matches"]
    with installation.database.write() as session:
        unguard_events(session.connection())
        forge = text("UPDATE events SET author = 'x' WHERE stream = :match")
        session.connection().execute(forge, {"match": ids[2]})
        session.exec(update(StoredMatch).values(names=""))
    rebuilding.rebuild(installation)
    titles = {each["id"]: int(each["title"]) for each in listed(client, name="甲")}
    assert titles == {match: number for number, match in enumerate(ids) if number != 2}
    assert [record.fields["stream"] for record in caplog.records] == [ids[2]]


def has_started_python(child):
    return "spawn_main" in " ".join(child.cmdline()) and child.cpu_times().user >= 0.02


def test_ctrl_c_as_the_children_start_is_told_plainly_and_so_is_the_next_starts_work(
    client, run_jobs, installation, migrated_url, start
):
    upload(client, run_jobs, numbered_logs(400))
    live = projected_rows(installation.database)
    command = psutil.Popen(
        [sys.executable, "-m", "service", "check", "--rebuild", "--lang=zh"],
        cwd=PACKAGES,
        env=os.environ | {"CAISHEN_DATABASE_URL": migrated_url},
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A test run in the background ignores it, and would hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    eventually(lambda: any(map(has_started_python, command.children())))
    os.killpg(command.pid, signal.SIGINT)
    said = command.communicate()[1]
    assert (command.returncode, said.splitlines()[-1]) == (1, check.INTERRUPTED.zh)
    assert not re.search("spawn_main|Fatal Python error", said)

    assert CATCHING_UP.en in start("serve", CAISHEN_DATABASE_URL=migrated_url).output
    assert projected_rows(installation.database) == live
    assert CATCHING_UP.en not in start("serve", CAISHEN_DATABASE_URL=migrated_url).output
