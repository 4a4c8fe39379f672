"""Posts each match's result to a group chat's webhook, using only the standard library.

CAISHEN_TOKEN=SPECTATOR_TOKEN python post_results.py http://127.0.0.1:8000 WEBHOOK_URL cursor.txt
"""

import json
import os
import sys
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def words(item):
    """None for an item that is no result."""
    is_result = item["type"] in ("match_ended", "result_changed") and item["ended"]
    if not is_result or item.get("imported"):
        return None
    totals = zip(item["players"], item["official_totals"], strict=True)
    result = ", ".join(f"{name} {total:+}" for name, total in totals if name)
    return "{}{}: {}{}".format(
        item.get("title", "Match"),
        " (update)" if item["type"] == "result_changed" else "",
        "void" if item["voided"] else result,
        " (provisional)" if item["provisional"] else "",
    )


def call(url, headers, body=None):
    """Tries until it is answered, and raises if it is refused."""
    while True:
        try:
            with urlopen(Request(url, body, headers), timeout=40) as answer:
                return answer.read()
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code < 500 and error.code != 429:
                raise
            time.sleep(2)


def follow(server, webhook, kept):
    """The cursor is kept in a file, so that a restart goes on where this left off."""
    kept, draft = Path(kept), Path(f"{kept}.new")
    cursor = kept.read_text() if kept.exists() else "now"
    token = {"Authorization": f"Bearer {os.environ['CAISHEN_TOKEN']}"}

    def keep(cursor):
        draft.write_text(cursor)
        draft.replace(kept)

    while True:
        wait = 0 if cursor == "now" else 30
        answer = json.loads(call(f"{server}/api/v1/feed?after={cursor}&wait={wait}", token))
        for item in answer["items"]:
            if text := words(item):
                message = json.dumps({"msgtype": "text", "text": {"content": text}})
                call(webhook, {"Content-Type": "application/json"}, message.encode())
                keep(item["cursor"])
        keep(cursor := answer["cursor"])
        if not answer["items"]:
            time.sleep(1)  # a crowded server answers at once


if __name__ == "__main__":
    follow(*sys.argv[1:])
