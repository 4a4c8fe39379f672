"""A long log is read in stretches, by several processes. Nobody should be able to tell."""

import json

import pytest
from msgspec import msgpack
from sqlmodel import select, text

from events.batches import to_transcript
from events.formats.pieces import PIECE_BYTES
from service.application.imports import parts, storing
from service.application.imports.options import Options
from service.application.imports.parsing import PIECES_A_STRETCH, stretches_of
from service.db import schema
from service.db.tables import StoredPart
from tests.support.service.jobs import run_job
from tests.support.service.uploads import SUBMISSIONS, listed, log, numbered_logs, rows_of, upload

COUNT = 90
# Comments make the file long at little cost. Each match then takes five lines.
PADDING = b"#" * (PIECE_BYTES * PIECES_A_STRETCH * 5 // 2 // COUNT) + b"\n"
MATCHES = [log(title=str(number)) + PADDING for number in range(COUNT)]


def stored(installation, shown):
    assert shown["status"] == "done", shown["error"]
    return [to_transcript(rows_of(installation, match)) for match in shown["matches"]]


def test_its_matches_keep_their_order_and_their_lines(client, run_jobs, installation, tmp_path):
    (file := tmp_path / "long.jsonl").write_bytes(b"".join(MATCHES))
    assert len(stretches_of(file, Options())) == 3
    matches = stored(installation, upload(client, run_jobs, file.read_bytes(), base=2))
    assert [(each.match.title, each.match.base, list(each.places)) for each in matches] == [
        (str(number), 2, [5 * number + line for line in (1, 2, 3, 4)]) for number in range(COUNT)
    ]
    newest_first = [int(each["title"]) for each in listed(client, limit=COUNT)]
    assert newest_first == [*reversed(range(COUNT))]


def test_the_first_mistake_is_named_and_nothing_is_kept(client, run_jobs, installation):
    wrong = log(more=[{"type": "discard", "seat": 0, "tile": "0z"}])
    failed = upload(client, run_jobs, b"".join([*MATCHES[:60], wrong, *MATCHES[60:], wrong]))
    assert (failed["status"], failed["error"]["line"]) == ("failed", 60 * 5 + 5)
    assert listed(client) == []
    with installation.database.read() as session:
        assert session.exec(select(StoredPart.start)).all() == []


def test_an_answer_counts_the_matches_of_the_whole_file(client, run_jobs, installation):
    answers = json.dumps({"match:2": "skip"})
    matches = stored(installation, upload(client, run_jobs, b"".join(MATCHES), answers=answers))
    assert [int(each.match.title) for each in matches] == [0, *range(2, COUNT)]


def test_a_part_that_an_earlier_release_left_half_stored_is_finished(
    client, run_jobs, installation
):
    location = client.post(SUBMISSIONS, data=numbered_logs(5)).location
    run_job(installation, *installation.jobs.due())
    with installation.unit_of_work() as work:
        part = work.session.exec(select(StoredPart)).one()
        [chunk] = parts.decode(part.content)
        storing._store(work, part.submission_id, 0, chunk.rows()[:2], chunk.verify()[:2])
        part.content = msgpack.encode(chunk.rows())
        work.session.flush()
        work.session.connection().execute(text("UPDATE alembic_version SET version_num = '0017'"))
        schema.upgrade(work.session.connection(), "0018")
    run_jobs()
    matches = stored(installation, client.get(location).json)
    assert [int(each.match.title) for each in matches] == [0, 1, 2, 3, 4]
    assert len(listed(client)) == 5


def in_gbk(number):
    return MATCHES[number].decode().encode("gbk")


def on_one_line(number):
    return log(title=str(number)).replace(b"\n", b"") + b" " * len(PADDING) * (number > 0) + b"\n"


@pytest.mark.parametrize("written", [in_gbk, on_one_line])
def test_another_way_of_writing_it_gives_the_same(client, run_jobs, installation, written):
    matches = stored(installation, upload(client, run_jobs, b"".join(map(written, range(COUNT)))))
    assert [(each.match.title, each.match.players[0]) for each in matches] == [
        (str(number), "甲") for number in range(COUNT)
    ]
