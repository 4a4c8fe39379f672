"""The limits of docs/limits.md, tried past its edge in processes with capped memory and time."""

import base64
import io
import json
import subprocess
import sys
import zipfile
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.faults.servers import require
from tests.support.formats import sheet_samples
from tests.support.service.uploads import SUBMISSIONS, log, once, send
from tests.support.serving import DIRECTOR_TOKEN, ROOT, Process, bearer

# Python 3.13 lets C code recurse deeper than a stack of 1 MB can hold.
CAPPED = ["prlimit", f"--data={2**30}", f"--stack={2**22}"]
SECONDS = 30
MB = 2**20
MATCHES = "/api/v1/matches"
PLAYERS = {"players": ["甲", "乙", "丙", "丁"]}
HAND = {"type": "hand", "dealer": 0}
DISCARD = {"type": "discard", "seat": 0, "tile": "E"}
REMOVE = {"op": "remove", "step": 2}
HEADER = "局,庄家,和牌者,牌型,甲,乙,丙,丁\n"
NOTED = HEADER[:-1] + ",备注\n1,甲,甲,平胡,6,-2,-2,-2,\n"
NOTATION = "players: 甲 乙 丙 丁\n"


def appended(*events):
    return "/events", {"expected_version": 1, "events": events}


def amended(*edits):
    return "/rulings", {"kind": "amend", "reason": "x", "edits": edits}


def workbook(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        for name, content in parts.items():
            book.writestr(f"xl/worksheets/{name}.xml", content)
    return file.getvalue()


# What is posted to a match, and what the refusal says.
BODIES = {
    "body": (lambda: ("/events", " " * 8 * MB), "8 MB"),
    "nesting": (lambda: ("/events", json.loads("[" * 34 + "]" * 34)), "32 levels"),
    "append": (lambda: appended(*[DISCARD] * 10_001), "10000"),
    "hand": (lambda: appended(HAND, *[DISCARD] * 1000), "1000"),
    "undo": (lambda: ("/undo", {"expected_version": 1, "steps": [2] * 10_001}), "10000"),
    "paper": (lambda: ("/paper", {"rows": [{"scores": [0] * 4}] * 201}), "200"),
    "text": (lambda: appended({**HAND, "note": "长" * 2001}), "2000"),
    "points": (lambda: appended({"type": "score", "payments": [10**12 + 1] * 4}), str(10**12)),
    "edits": (lambda: amended(*[REMOVE] * 101), "100"),
    "edit": (lambda: amended({**REMOVE, "op": "insert", "events": [DISCARD] * 1001}), "1000"),
    "photo": (
        lambda: (
            "/disputes",
            {"reason": "x", "photo": base64.b64encode(bytes(16 * MB + 1)).decode()},
        ),
        str(16 * MB),
    ),
}
# What is uploaded, and what the failure says.
FILES = {
    "line": (lambda: log() + b"x" * 4_000_001, "4,000,000"),
    "nesting": (lambda: log(rules={"a": json.loads("[" * 17 + "]" * 17)}), "16 deep"),
    "endless nesting": (lambda: log() + b'{"type":' + b"[" * 10**6, "16 deep"),
    "match": (lambda: log(more=[HAND] * 49_997), "50,000"),
    "hand": (lambda: log(more=[DISCARD] * 998), "1,000 events"),
    "hand of a sheet": (lambda: (NOTED + "1,,,,,,,,乙诈和\n" * 1000).encode(), "1,000 events"),
    "name": (lambda: log("长" * 101, "乙", "丙", "丁"), "100 characters"),
    "notation": (lambda: (NOTATION + "x " * 10_001).encode(), "20,000"),
    "pattern": (lambda: (HEADER + f"1,甲,甲,{'爆' * 201},6,-2,-2,-2").encode(), "200"),
    "unpacked": (lambda: workbook({"sheet1": b" " * 50_000_001}), "50 MB"),
    "cells": (
        lambda: sheet_samples.workbook({"a": HEADER}, lambda sheet: sheet.write("A1000001", 1)),
        "1,000,000 cells",
    ),
    "characters": (lambda: (HEADER + "\n" * 16_000_000).encode(), "16,000,000"),
    "columns": (lambda: (HEADER + "1," * 257).encode(), "256 filled"),
    "cell": (lambda: (HEADER + "长" * 2001).encode(), "2,000 characters"),
}


@pytest.fixture(scope="module", autouse=True)
def prlimit():
    require("prlimit")


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with closing(Process(tmp_path_factory.mktemp("capped"), "serve", under=CAPPED)) as server:
        server.http.timeout = SECONDS
        yield server


@pytest.fixture
def match(capped):
    return capped.http.post(MATCHES, json=PLAYERS).headers["Location"]


def refusal(answer):
    assert answer.is_client_error, answer.text[:300]
    assert len(answer.content) < 4000
    return answer.json()["detail"]


@pytest.mark.parametrize("limit", BODIES)
def test_a_request_past_a_limit_is_told_the_limit_in_either_language(capped, match, limit):
    make, figure = BODIES[limit]
    path, body = make()
    assert figure in refusal(capped.http.post(match + path, json=body)).replace(",", "")
    chinese = refusal(capped.http.post(f"{match}{path}?lang=zh", json=body))
    assert figure.split()[0] in chinese.replace(",", "")
    assert not chinese.isascii()


def test_the_costliest_bodies_within_the_limits_get_short_refusals(capped, match):
    empties = b"[" + b"{}," * (8 * MB // 3 - 2) + b"{}]"
    unknown = json.dumps(dict.fromkeys(map(str, range(600_000)), 0)).encode()
    for body in (empties, unknown, b'{"' + b"x" * MB + b'": 0}'):
        assert refusal(capped.http.post(f"{match}/events", content=body))


@pytest.mark.parametrize("limit", FILES)
def test_a_file_past_a_limit_fails_with_the_limit(capped, limit):
    make, figure = FILES[limit]
    failed = once(capped, send(capped, make()), seconds=SECONDS)
    assert figure in failed["error"]["detail"]


def test_an_upload_past_the_limit_is_refused_whether_or_not_it_says_its_length(capped):
    with closing(HTTPConnection("127.0.0.1", capped.port, timeout=SECONDS)) as connection:
        headers = {**bearer(DIRECTOR_TOKEN), "Content-Length": 256 * MB + 1}
        connection.request("POST", SUBMISSIONS, headers=headers)
        assert b"256 MB" in connection.getresponse().read()
    endless = iter([b" " * MB] * 256 + [b" "])
    assert "256 MB" in refusal(capped.http.post(SUBMISSIONS, content=endless))


def test_a_second_record_sent_in_chunks_is_never_cut_to_the_limit(capped, match):
    padded = iter([log(), *[b"\n" * MB] * 8])
    assert "8 MB" in refusal(capped.http.post(f"{match}/evidence", content=padded))


def test_a_tournament_has_its_limits(capped):
    def post(path, **details):
        return capped.http.post(f"/api/v1/tournaments{path}", **details)

    def roster(players):
        return "\n".join(["姓名", *(f"选手{number}" for number in range(players))])

    assert "80" in refusal(post("", json={"name": "长" * 81}))
    assert "30" in refusal(post("", json={"name": "周六赛", "rounds": 31}))
    assert "8" in refusal(post("", json={"name": "周六赛", "cuts": [4] * 9}))
    assert "1,440" in refusal(post("", json={"name": "周六赛", "minutes": 1441}))
    at = f"/{post('', json={'name': '周六赛'}).json()['id']}"
    assert "10,000" in refusal(post(f"{at}/roster", content=roster(10_001)))
    assert "500" in refusal(post(f"{at}/roster", content=roster(501)))
    post(f"{at}/roster", content=roster(4))
    post(f"{at}/plan", json={})
    post(f"{at}/rounds/1/open")
    assert "500" in refusal(post(f"{at}/rounds/1/uploads", content=log() * 501))


@pytest.mark.parametrize("field", [{"base": 10**6 + 1}, {"hands": 201}, {"time_limit": 86_401}])
def test_a_match_with_a_figure_past_its_limit_is_not_started(capped, field):
    [value] = field.values()
    assert f"{value - 1:,}" in refusal(capped.http.post(MATCHES, json=PLAYERS | field))


def test_a_match_full_of_full_hands_can_still_be_read_and_ruled_on(capped, match):
    def append(version, events):
        body = {"expected_version": version, "events": events}
        return capped.http.post(f"{match}/events", json=body)

    events = ([HAND, *[DISCARD] * 999] * 49)[:-1]
    for start in range(0, len(events), 10_000):
        assert append(start + 1, events[start : start + 10_000]).is_success
    assert "49000" in refusal(append(49_000, [HAND]))
    for page in ("report", "state", "state?step=30000", "hands/1", "hands/1/hints", "export"):
        assert capped.http.get(f"{match}/{page}").is_success
    voided = {"kind": "void_hand", "hand": 1, "reason": "x"}
    assert capped.http.post(f"{match}/rulings", json=voided).is_success


def test_disputes_pages_and_failed_sign_ins_have_their_limits(capped, match):
    disputes = [capped.http.post(f"{match}/disputes", json={"reason": "x"}) for _ in range(21)]
    assert disputes[-2].is_success and "20 disputes" in refusal(disputes[-1])
    assert "500" in refusal(capped.http.get(f"{MATCHES}?limit=501"))
    assert "50" in refusal(capped.http.post("/api/v1/qr-codes", json={"links": ["x"] * 51}))
    guesses = [capped.http.get(match, headers=bearer("wrong")).status_code for _ in range(31)]
    assert guesses[-2:] == [401, 429]


@pytest.mark.parametrize(
    ("command", "size", "figure"),
    [
        ("verify {big}", 256 * MB + 1, "256 MB"),
        ("verify {export} --receipt {big}", 16 * MB + 1, "16 MB"),
        ("verify {export} --rules {big}", 65_000, "64000"),
        ("seat --players 501 --rounds 1", 0, "500"),
        ("seat --players 8 --rounds 31", 0, "30"),
        ("score 1m --draw 1m --kongs 17", 0, "16"),
    ],
)
def test_a_command_past_a_limit_says_the_limit(capped, match, tmp_path, command, size, figure):
    files = {"export": tmp_path / "export", "big": tmp_path / "big.toml"}
    export = capped.http.get(f"{match}/export").content
    files["export"].write_bytes(export)
    files["big"].write_bytes(export.ljust(size))
    words = [word.format(**files) for word in command.split()]
    whole = [*CAPPED, sys.executable, "-m", "service", *words, "--lang", "en"]
    ended = subprocess.run(whole, cwd=ROOT, capture_output=True, text=True, timeout=SECONDS)
    files["big"].unlink()
    assert (ended.returncode, figure in ended.stdout + ended.stderr) == (2, True), ended.stderr
