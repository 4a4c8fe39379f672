"""Only the key that a match came from may add to it, and an imported match says whose that is."""

from contextlib import closing

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import delete

from events.batches import to_batches
from events.play import End, Match
from events.proof.chain import seal
from events.proof.export import Origin, write_export
from events.proof.signing import SigningKey
from events.review import Ruling
from events.transcript import Transcript
from service.app import create_app
from service.application import rebuilding
from service.application.installation import Installation
from service.db import schema
from service.db.projection_tables import StoredMatch, StoredPlayer
from service.settings import Settings
from tests.support.commands.running import caishen
from tests.support.matches.tables import PLAYERS, SECOND, Table
from tests.support.service.jobs import run_due_jobs
from tests.support.service.uploads import ELSEWHERE, chain, listed, log, rows_of, upload
from tests.support.serving import DIRECTOR_TOKEN, bearer

STRANGER = SigningKey(bytes([1]) * 32)
PENALTY = Ruling("penalty", "迟到", seat=1, points=5, by="裁判长")
START = chain(Match(tuple(PLAYERS)))
RULED = chain(PENALTY, after=START)
IMPORTED = "/api/v1/matches/abc123"


def test_a_ruling_made_elsewhere_on_our_match_is_refused_here(client, run_jobs, tmp_path):
    ours = Table.start(client, SECOND)
    before = ours.get("/export").data
    with closing(
        Installation.open(Settings(tmp_path / "b", director_token=DIRECTOR_TOKEN))
    ) as other:
        there = create_app(other).test_client()
        there.environ_base["HTTP_AUTHORIZATION"] = bearer(DIRECTOR_TOKEN)["Authorization"]
        upload(there, lambda: run_due_jobs(other), before)
        theirs = Table(there, ours.created)
        theirs.rule("penalty", seat=1, points=5)
        error = upload(client, run_jobs, theirs.get("/export").data)["error"]
    assert error["code"] == "foreign_export" and other.key.public_key in error["detail"]
    assert (ours.official, ours.get("/export").data) == ([-2, -2, 6, -2], before)
    assert ours.read("")["imported"] is None


def test_only_the_key_that_a_match_came_from_extends_it(client, run_jobs, installation):
    upload(client, run_jobs, write_export(START, ELSEWHERE))
    assert upload(client, run_jobs, write_export(START, STRANGER))["matches"] == ["abc123"]
    refused = upload(client, run_jobs, write_export(RULED, STRANGER))
    assert (refused["error"]["code"], rows_of(installation, "abc123")) == ("foreign_export", START)
    upload(client, run_jobs, write_export(RULED, ELSEWHERE))
    with installation.database.write() as session:
        session.exec(delete(StoredPlayer))
        session.exec(delete(StoredMatch))
    rebuilding.rebuild(installation)
    [entry] = listed(client)
    assert entry["official_totals"] == [0, -5, 0, 0]
    assert entry["imported"] == {"public_key": ELSEWHERE.public_key, "version": 2}
    assert ELSEWHERE.public_key in client.get("/matches/abc123").text
    assert ELSEWHERE.public_key in client.get("/desk/abc123/report").text


def test_an_export_cannot_borrow_the_right_of_a_key_that_it_names(client, run_jobs):
    upload(client, run_jobs, write_export(START, ELSEWHERE))
    origin = Origin(ELSEWHERE.public_key, 2)
    refused = upload(client, run_jobs, write_export(RULED, STRANGER, origin))
    assert refused["error"]["code"] == "foreign_export"


def test_our_export_of_an_imported_match_vouches_only_for_our_own_steps(
    client, run_jobs, installation, tmp_path
):
    upload(client, run_jobs, write_export(RULED, STRANGER))
    Table(client, {"id": "abc123"}).rule("penalty", seat=2, points=1)
    (file := tmp_path / "ours.jsonl").write_bytes(client.get(f"{IMPORTED}/export").data)
    pinned = ("verify", file, "--key", installation.key.public_key)
    said = " ".join(caishen(*pinned).stdout.split())
    assert "Steps 1 to 2 were imported" in said and STRANGER.public_key in said
    assert f'"imported":{{"public_key":"{STRANGER.public_key}"' in "".join(
        caishen(*pinned, "--json").stdout.split()
    )


def test_our_own_export_brings_back_what_a_restore_lost_and_hides_no_origin(
    client, run_jobs, installation
):
    origin = Origin(STRANGER.public_key, 1)
    for rows in (START, RULED):
        upload(client, run_jobs, write_export(rows, installation.key, origin))
    shown = client.get(IMPORTED).json
    assert shown["imported"] == {"public_key": STRANGER.public_key, "version": 1}
    assert shown["version"] == 2


def test_an_export_cannot_take_the_place_of_a_dealt_tables_answers(client, run_jobs):
    dealt = Table.start(client, dealing="service")
    rows = seal(f"{dealt.id}-answers", None, to_batches(Transcript([Match(tuple(PLAYERS))])), "x")
    assert upload(client, run_jobs, write_export(rows, STRANGER))["status"] == "failed"


@pytest.fixture
def upgrade_from_the_release(installation):
    """Takes out a table that the first release lacked, and runs the migration that adds it."""

    def upgrade():
        with installation.database.write() as session:
            session.connection().exec_driver_sql("DROP TABLE origins")
            with Operations.context(MigrationContext.configure(session.connection())):
                ScriptDirectory(schema.MIGRATIONS).get_revision("0007").module.upgrade()

    return upgrade


def test_an_upgrade_finds_the_keys_of_what_was_uploaded_before(
    client, run_jobs, upgrade_from_the_release
):
    [plain] = upload(client, run_jobs, log("Ann Lee", "乙", "丙", "丁"))["matches"]
    upload(client, run_jobs, write_export(START, ELSEWHERE).decode().encode("utf-16"))
    upload(client, run_jobs, write_export(RULED, ELSEWHERE))
    upload(client, run_jobs, write_export(START, STRANGER))
    upgrade_from_the_release()
    assert {entry["id"]: entry["imported"] for entry in listed(client)} == {
        plain: None,
        "abc123": {"public_key": ELSEWHERE.public_key, "version": 2},
    }
    longer = chain(End(), after=RULED)
    assert upload(client, run_jobs, write_export(longer, STRANGER))["status"] == "failed"
    assert upload(client, run_jobs, write_export(longer, ELSEWHERE))["status"] == "done"
