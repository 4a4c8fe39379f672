import io
import os
from datetime import timedelta
from functools import partial

import pytest
from sqlmodel import select, update

from events.batches import to_transcript
from events.play import End, Match
from events.proof.export import write_export
from events.review import Ruling
from service.application import jobs, rebuilding
from service.application.aggregates.match import LoadedMatch
from service.application.imports import storing
from service.application.imports.parts import CHUNK_MATCHES, PART_MATCHES
from service.db import files
from service.db.sql import now
from service.db.tables import StoredJob, StoredPart
from service.projections import catalog
from service.runtime import child_process
from service.tasks.definitions import MAX_ATTEMPTS
from tests.support.service.jobs import run_job
from tests.support.service.uploads import (
    ELSEWHERE,
    SUBMISSIONS,
    chain,
    listed,
    log,
    numbered_logs,
    rows_of,
    upload,
)


def age_jobs(installation, seconds):
    with installation.database.write() as session:
        due = now() - timedelta(seconds=seconds)
        session.exec(update(StoredJob).where(StoredJob.due.is_not(None)).values(due=due))


def test_a_file_becomes_verified_matches_in_file_order(client, run_jobs, installation):
    done = upload(client, run_jobs, log() + log(payments=(3, -1, -1, -1)))
    assert (done["status"], done["progress"], done["error"]) == ("done", 1, None)
    by_id = {entry["id"]: entry for entry in listed(client, submission=done["id"])}
    assert [by_id[each]["verdict"] for each in done["matches"]] == ["clean", "flagged"]
    second = to_transcript(rows_of(installation, done["matches"][1]))
    assert list(second.places) == [5, 6, 7, 8]
    assert second.match.rules["dealer_factors"] == [2, 4, 8]


def test_any_content_type_and_a_form_upload_give_the_same_submission(client, run_jobs):
    form = {"file": (io.BytesIO(log()), "第三桌.jsonl")}
    first = client.post(SUBMISSIONS, data=form).json
    run_jobs()
    assert first["file_name"] == "第三桌.jsonl"
    for kind in ("application/x-www-form-urlencoded", "application/json", "text/plain"):
        again = client.post(SUBMISSIONS, data=log(), content_type=kind).json
        assert (again["id"], again["status"], len(again["matches"])) == (first["id"], "done", 1)
    assert len(listed(client)) == 1


def test_options_replace_the_files_own_and_make_another_submission(client, run_jobs):
    upload(client, run_jobs, log())
    upload(client, run_jobs, log(), rules="arena", base=2)
    form = {"file": (io.BytesIO(log()), "a"), "rules": '{"dealer_factors": [5]}'}
    client.post(SUBMISSIONS, data=form)
    run_jobs()
    assert [(m["rules"], m["totals"][0]) for m in listed(client)] == [
        ("club", 15),
        ("arena", 48),
        ("club", 6),
    ]


@pytest.mark.parametrize(
    "options", [{"rules": "riichi"}, {"rules": "{"}, {"tiles": "t=9"}, {"base": 0}]
)
def test_a_bad_option_is_refused_before_anything_is_stored(client, options):
    assert client.post(SUBMISSIONS, data=log(), query_string=options).status_code == 422
    assert client.get(SUBMISSIONS).json["submissions"] == []


def test_an_empty_upload_is_refused(client):
    assert client.post(SUBMISSIONS).json["code"] == "empty_file"
    form = client.post(SUBMISSIONS, data={"rules": "club"}, content_type="multipart/form-data")
    assert form.json["code"] == "one_file_needed"


def test_an_unreadable_file_names_its_line_leaves_nothing_and_downloads(
    client, run_jobs, installation
):
    good = numbered_logs(PART_MATCHES + 1)
    content = good + b'{"type": "discard", "seat": 0, "tile": "0z"}\n' + b" " * files.PIECE_BYTES
    failed = upload(client, run_jobs, content)
    assert (failed["status"], failed["matches"]) == ("failed", [])
    assert failed["error"]["line"] == good.count(b"\n") + 1
    assert "0z" in failed["error"]["detail"]
    assert listed(client) == []
    with installation.database.read() as session:
        assert session.exec(select(StoredPart)).all() == []
    location = f"{SUBMISSIONS}/{failed['id']}"
    assert "行" in client.get(f"{location}?lang=zh").json["error"]["detail"]
    assert client.get(f"{location}/file").data == content
    assert [s["id"] for s in client.get(f"{SUBMISSIONS}?status=failed").json["submissions"]] == [
        failed["id"]
    ]
    assert client.get(f"{SUBMISSIONS}?status=done").json["submissions"] == []


def test_unknown_rules_in_a_file_fail_at_their_line(client, run_jobs):
    assert upload(client, run_jobs, log() + log(rules="riichi"))["error"]["line"] == 5


def test_a_plain_file_cannot_start_a_dealt_table(client, run_jobs):
    upload(client, run_jobs, log(dealing="service"))
    assert listed(client)[0]["dealing"] == "table"


def test_a_plain_file_cannot_bring_its_own_ruling(client, run_jobs):
    ruling = {"type": "ruling", "kind": "penalty", "reason": "x", "seat": 1, "points": 99}
    failed = upload(client, run_jobs, log(more=[ruling]))
    assert (failed["status"], failed["error"]["line"]) == ("failed", 5)


def test_a_failure_halfway_is_resumed_when_the_file_is_sent_again(client, run_jobs, monkeypatch):
    content, store = numbered_logs(CHUNK_MATCHES + 5), storing._store

    def store_the_first_chunk_only(work, submission_id, first, *matches):
        store(work, submission_id, first, *matches)
        assert first == 0

    with monkeypatch.context() as patch:
        patch.setattr(storing, "_store", store_the_first_chunk_only)
        failed = upload(client, run_jobs, content)
    assert (failed["error"]["code"], failed["match_count"]) == ("internal_error", CHUNK_MATCHES)
    done = upload(client, run_jobs, content)
    titles = {entry["id"]: int(entry["title"]) for entry in listed(client, limit=500)}
    assert [titles.pop(each) for each in done["matches"]] == list(range(CHUNK_MATCHES + 5))
    assert (titles, done["error"]) == ({}, None)


def split_in_three(client, installation):
    location = client.post(SUBMISSIONS, data=numbered_logs(2 * PART_MATCHES + 1)).location
    run_job(installation, *installation.jobs.due())
    return location


def test_parts_stored_in_any_order_and_twice_give_the_matches_in_file_order(client, installation):
    location = split_in_three(client, installation)
    progress = []
    for job in reversed(installation.jobs.due()):
        shown = client.get(location).json
        assert (shown["status"], shown["matches"]) == ("running", [])
        progress.append(shown["progress"])
        run_job(installation, job)
        run_job(installation, job)
    done = client.get(location).json
    assert (done["status"], done["match_count"]) == ("done", 2 * PART_MATCHES + 1)
    assert [*progress, done["progress"]] == pytest.approx([0.4, 0.6, 0.8, 1])
    with installation.database.read() as session:
        titles = [int(catalog.find(session, each).title) for each in done["matches"]]
        assert session.exec(select(StoredPart.content)).all() == [b""] * 3
    assert titles == list(range(2 * PART_MATCHES + 1))


def test_a_small_file_goes_ahead_of_a_large_ones_later_parts(client, installation, monkeypatch):
    monkeypatch.setattr(jobs, "PARTS_AT_ONCE", 1)
    large = split_in_three(client, installation).rpartition("/")[2]
    small = client.post(SUBMISSIONS, data=log()).json["id"]
    assert [job.subject for job in installation.jobs.due()] == [f"{large}/0", small]
    run_job(installation, installation.jobs.due()[0])
    assert [job.subject for job in installation.jobs.due()] == [small, f"{large}/{PART_MATCHES}"]


def test_a_worker_that_lost_its_lease_can_write_nothing(client, installation):
    client.post(SUBMISSIONS, data=log())
    [job] = installation.jobs.due()
    slow = installation.jobs.claim(job.id)
    assert installation.jobs.claim(job.id) is None
    age_jobs(installation, 1)
    assert installation.jobs.claim(job.id).number == 2
    with pytest.raises(jobs.LeaseLostError), slow.write():
        pass


@pytest.mark.parametrize(("kills", "status"), [(30, "done"), (MAX_ATTEMPTS, "failed")])
def test_a_job_outlasts_many_killed_workers_but_not_endless_ones(
    client, installation, run_jobs, kills, status
):
    location = client.post(SUBMISSIONS, data=log()).headers["Location"]
    for _ in range(kills):
        installation.jobs.claim(installation.jobs.due()[0].id)
        age_jobs(installation, 1)
    run_jobs()
    assert client.get(location).json["status"] == status


@pytest.mark.parametrize(("crashes", "error"), [(3, None), (4, "too_many_attempts")])
def test_a_file_that_keeps_killing_the_child_process_is_soon_given_up(
    client, run_jobs, monkeypatch, crashes, error
):
    call, fatal = child_process.call, iter([partial(os._exit, 1)] * crashes)
    monkeypatch.setattr(child_process, "call", lambda work, *rest: call(next(fatal, work), *rest))
    shown = upload(client, run_jobs, log())
    assert (shown["error"] and shown["error"]["code"], len(shown["matches"])) == (error, not error)


def test_the_health_check_notices_an_overdue_job(client, installation, run_jobs):
    client.post(SUBMISSIONS, data=log())
    assert client.get("/healthz").status_code == 200
    age_jobs(installation, 61)
    assert client.get("/healthz").json["code"] == "jobs_overdue"
    run_jobs()
    assert client.get("/healthz").status_code == 200


def test_a_referee_of_one_match_neither_submits_nor_reads_submissions(client, client_as):
    location = client.post(SUBMISSIONS, data=log()).headers["Location"]
    referee = client_as("referee", match_id="1")
    assert referee.post(SUBMISSIONS, data=log()).status_code == 403
    for path in (SUBMISSIONS, location, f"{location}/file"):
        assert referee.get(path).status_code == 403


def test_an_export_imports_whole_grows_with_its_chain_and_never_forks(
    client, run_jobs, installation
):
    start = chain(Match(("甲", "乙", "丙", "丁"), dealing="service"))
    longer = chain(Ruling("penalty", "迟到", seat=1, points=5), after=start)
    for rows, stored in [(start, start), (longer, longer)]:
        assert upload(client, run_jobs, write_export(rows, ELSEWHERE))["matches"] == ["abc123"]
        assert rows_of(installation, "abc123") == stored
    earlier = upload(client, run_jobs, write_export(start, installation.key))
    fork = upload(client, run_jobs, write_export(chain(End(), End(), after=start), ELSEWHERE))
    assert (earlier["matches"], fork["error"]["code"]) == (["abc123"], "forked_export")
    assert rows_of(installation, "abc123") == longer
    rebuilding.rebuild(installation)
    with installation.database.read() as session:
        entry = catalog.find(session, "abc123")
    assert (entry.official_totals, entry.is_dealt_here) == ((0, -5, 0, 0), False)


def test_an_export_cannot_add_moves_to_a_table_dealt_here(client, run_jobs, installation):
    start = chain(Match(("甲", "乙", "丙", "丁"), dealing="service"))
    with installation.unit_of_work() as work:
        work.save(None, LoadedMatch.folded("abc123", start))
    longer = upload(client, run_jobs, write_export(chain(End(), after=start), ELSEWHERE))
    assert longer["error"]["code"] == "forked_export"


def test_an_export_that_was_edited_or_is_given_other_rules_is_refused(client, run_jobs):
    export = write_export(chain(Match(("甲", "乙", "丙", "丁"))), ELSEWHERE)
    edited = export.replace("甲".encode(), "戊".encode())
    assert upload(client, run_jobs, edited)["error"]["code"] == "tampered_export"
    assert "unchanged" in upload(client, run_jobs, export, base=2)["error"]["detail"]
    assert listed(client) == []
