"""Runs docs/examples/post_results.py against a real server and a mock of a chat's webhook."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue

import pytest

from tests.support.feed import page
from tests.support.serving import ROOT, eventually
from tests.support.tournaments.desk import Desk

NAMES = ["甲", "乙", "丙", "丁", "戊", "己", "庚", "辛"]


@pytest.fixture
def chat():
    class Webhook(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.posted.put(body["text"]["content"])
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Webhook) as mock:
        mock.posted = Queue()
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        yield mock
        mock.shutdown()


def test_each_result_is_posted_once_across_a_restart_of_the_program(server, chat, tmp_path):
    desk, kept = Desk.start(server.http, NAMES), tmp_path / "cursor.txt"
    token = desk.post("/tokens", role="spectator")["token"]
    first, second = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7])

    @contextmanager
    def running():
        webhook = f"http://127.0.0.1:{chat.server_port}/"
        command = [
            sys.executable,
            ROOT / "docs/examples/post_results.py",
            server.url,
            webhook,
            kept,
        ]
        variables = os.environ | {"CAISHEN_TOKEN": token, "no_proxy": "127.0.0.1"}
        with subprocess.Popen(command, env=variables) as program:
            try:
                eventually(kept.exists)
                yield
                eventually(lambda: kept.read_text() == page(server.http, after="now")["cursor"])
            finally:
                program.kill()

    with running():
        desk.totals(first, [9, 1, -4, -6])
        assert chat.posted.get(timeout=60) == "示例赛 · R1 T1: 甲 +9, 乙 +1, 丙 -4, 丁 -6"
    desk.totals(second, [3, -1, -1, -1])
    desk.rule(first, "penalty", seat=0, points=5)
    with running():
        assert [chat.posted.get(timeout=60) for _ in range(2)] == [
            "示例赛 · R1 T2: 戊 +3, 己 -1, 庚 -1, 辛 -1",
            "示例赛 · R1 T1 (update): 甲 +4, 乙 +1, 丙 -4, 丁 -6",
        ]
    assert chat.posted.empty()
