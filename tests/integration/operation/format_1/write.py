"""Wrote this folder's files, using a checkout of commit 0bc4ced: `python write.py CHECKOUT`.

The backup is of the data folder, and the PostgreSQL database was restored from the backup.
"""

import base64
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import serving
from tests.support.databases import throwaway_postgresql
from tests.support.service.uploads import log, once, send
from tests.support.tournaments.desk import Desk, won

HERE = Path(__file__).parent
PHOTO = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="  # noqa: E501


def use(server):
    desk = Desk.start(server.http, 8, rounds=2, hands=2)
    first, second = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7])
    match, recorder = f"/matches/{first['match']}", first["recorder"]["token"]
    events = [*won(0, 1, shape="standard", baotou=True), *won(1, 1, shape="standard")]
    entry = {"key": "first", "expected_version": 1, "events": [*events, {"type": "end"}]}
    receipt = desk.as_(recorder).post(f"{match}/events", **entry)["receipt"]
    desk.totals(second, [30, -10, -15, -5])
    desk.post("rounds/1/close")
    desk.rule(first, "penalty", seat=1, points=8)
    desk.open(2)
    desk.post(f"/matches/{second['match']}/disputes", reason="少算了", photo=PHOTO)
    dealt = desk.post("/matches", players=list("甲乙丙丁"), dealing="service")
    referee, dismissed = (desk.post("/tokens", role="referee") for _ in range(2))
    desk.send("DELETE", f"/tokens/{dismissed['id']}")
    uploaded = once(server, send(server, log() + log(payments=(3, -1, -1, -1))))
    desk.send("PUT", f"/matches/{uploaded['matches'][0]}/publication")
    own = f"/tournaments/{desk.id}"
    asked = [
        *((referee["token"], path) for path in ("/key", "/me", "/players")),
        *((referee["token"], f"{own}/{path}") for path in ("standings", "editions/2")),
        (referee["token"], f"/players/{desk.ids[1]}"),
        (referee["token"], f"/submissions/{uploaded['id']}"),
        (recorder, f"{match}/events"),
        (dealt["seat_tokens"][2], f"/matches/{dealt['id']}/state"),
        *((referee["token"], f"/matches/{m['id']}") for m in desk.get("/matches")["matches"]),
    ]
    return {
        "answers": [[token, path, desk.as_(token).get(path)] for token, path in asked],
        "entry": [recorder, f"{match}/events", entry, receipt],
        "revoked": dismissed["token"],
        "published": uploaded["matches"][0],
        "file": [uploaded["id"], base64.b64encode(log() + log(payments=(3, -1, -1, -1))).decode()],
        "unread": send(server, log(title="未处理") * 300),
    }


def main():
    serving.PACKAGES = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as name, throwaway_postgresql() as url:

        def caishen(*arguments, **variables):
            command = [sys.executable, "-m", "service", *arguments, "--data", server.data]
            subprocess.run(command, cwd=sys.argv[1], env=os.environ | variables, check=True)

        with closing(serving.Process(Path(name), "serve")) as server:
            known = use(server)
        caishen("backup", backup := Path(name, "backup"))
        caishen("restore", backup, CAISHEN_DATABASE_URL=url)
        schema = url.rpartition("=")[2]
        dumping = ["pg_dump", "--inserts", "--no-owner", "--schema", schema, url]
        dump = subprocess.check_output(dumping, text=True).replace(f"{schema}.", "")
        dump = re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog|CREATE SCHEMA).*\n", "", dump)
        files = {
            file.name: file.read_bytes() for file in [backup, *server.data.glob("caishen.db*")]
        }
        files |= {"postgresql.sql": dump.encode(), "known.json": json.dumps(known).encode()}
        for file, content in files.items():
            (HERE / f"{file}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
