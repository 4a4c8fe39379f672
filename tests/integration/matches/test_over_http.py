"""Against real `caishen serve` processes."""

import json
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx

from replays.rules.options import PRESETS
from tests.support.matches.tables import API, END, SECOND, UNDERPAID, Table, accepted, log_of, move
from tests.support.service.uploads import once, send
from tests.support.serving import ROOT, Process, eventually

play = runpy.run_path(ROOT / "docs/examples/play_seat.py")["play"]


def verify(folder, content, *options):
    """The exit status and the report, with no server."""
    path = folder / "export.jsonl"
    path.write_bytes(content)
    command = [sys.executable, "-m", "service", "verify", "--json", path, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    return done.returncode, json.loads(done.stdout or "{}")


def submitted(server, content):
    (match_id,) = once(server, send(server, content))["matches"]
    return Table(server.http, {"id": match_id})


def token(server, role, **scope):
    return accepted(server.http.post(f"{API}/tokens", json={"role": role, **scope}))["token"]


def test_a_disputed_score_is_explained_ruled_on_exported_and_verified(server, tmp_path):
    table = submitted(server, log_of(UNDERPAID, SECOND, [END]))
    player = table.held_by(token(server, "player", match_id=table.id, seat=2))
    referee = table.held_by(token(server, "referee"))
    assert (player.open_findings, player.official) == ([("score_mismatch", 1)], [-4, -3, 10, -3])

    dispute = accepted(player.post("/disputes", reason="这局不止这么多", hand=1))
    explained = referee.read(f"/disputes/{dispute['step']}")["explanation"]
    assert "baotou" in explained["slip"]["text"].lower()
    assert [transfer["points"] for transfer in explained["transfers"]] == [4, 2, 2]
    before_ruling = player.get("/export").content

    referee.rule("adopt_computed", dispute=dispute["step"])
    ruled = player.report
    assert (ruled["official_totals"], ruled["provisional"]) == ([-6, -4, 14, -4], False)

    export, key = player.get("/export").content, server.http.get(f"{API}/key").json()["public_key"]
    receipts = tmp_path / "receipts.json"
    receipts.write_text(json.dumps(dispute["receipt"]))
    status, offline = verify(tmp_path, export, "--key", key, "--receipt", receipts)
    assert (status, offline["proof"]["pinned"], offline["proof"]["receipts_confirmed"]) == (
        1,
        True,
        1,
    )
    for name in ("hands", "official_totals", "rulings", "disputes", "provisional"):
        assert offline[name] == ruled[name]
    assert "No key was pinned" in verify(tmp_path, export)[1]["notes"][0]
    assert verify(tmp_path, export.replace(b"adopt_computed", b"adopt_table"))[0] == 2

    (tmp_path / "other").mkdir()
    with closing(Process(tmp_path / "other", "serve")) as other:
        assert submitted(other, before_ruling).official == [-4, -3, 10, -3]
        imported = submitted(other, export)
        assert (imported.id, imported.report) == (table.id, ruled)
        assert verify(tmp_path, imported.get("/export").content, "--key", key)[0] == 2


def test_four_example_clients_finish_a_match_under_each_preset(server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    tables = [Table.start(server.http, dealing="service", rules=preset) for preset in PRESETS]
    seats = [(table.id, token) for table in tables for token in table.created["seat_tokens"]]
    with ThreadPoolExecutor(len(seats)) as pool:
        scores = list(pool.map(lambda seat: play(server.url, *seat), seats))
    for table, seen in zip(tables, scores[::4], strict=True):
        status, report = verify(tmp_path, table.seat(0).get("/export").content)
        assert (status, report["ended"], report["totals"]) == (0, True, list(seen.values()))
        assert [shown["evidence"] for shown in report["hands"]] == ["seeded"] * 8


def test_a_kill_loses_no_acknowledged_append_and_no_time_limit(start):
    server = start("serve")
    table, acknowledged = Table.start(server.http, UNDERPAID[:1]), []

    def append_until_killed():
        with suppress(httpx.TransportError):
            while True:
                body = {"expected_version": len(acknowledged) + 2, "events": [move(0, "pass")]}
                acknowledged.append(accepted(table.post("/events", str(body), **body)))

    with ThreadPoolExecutor(1) as pool:
        appending = pool.submit(append_until_killed)
        eventually(lambda: len(acknowledged) >= 20 or appending.done())
        timed = Table.start(server.http, dealing="service", time_limit=0.5)
        server.kill()
        appending.result()

    table.client = timed.client = start("serve").http
    last = acknowledged[-1]
    assert table.version in (last["version"], last["version"] + 1)
    assert last["receipt"]["hash"] in table.get("/export").text
    body = {"expected_version": last["version"] - 1, "events": [move(0, "pass")]}
    assert accepted(table.post("/events", str(body), **body)) == last
    moved = timed.read(f"/events?after={timed.version}&wait=30")
    assert moved["authors"][0]["author"].startswith("service")
