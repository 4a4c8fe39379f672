"""Plays one seat at a table that the service deals, using only the standard library.

python play_seat.py http://127.0.0.1:8000 MATCH_ID SEAT_TOKEN
"""

import json
import sys
import uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(state):
    """Wins if it can, else takes a kong or a pung, else discards its loneliest tile."""
    actions = state["legal_actions"]
    for wanted in ("win", "kong", "pung", "pass"):
        for action in actions:
            if action["type"] == wanted:
                return action
    hand = state["hands"][actions[0]["seat"]]

    def company(action):
        tile = action["tile"]
        if tile == state["wildcard"]:
            return 99
        suit = [other for other in hand if len(tile) == 2 and other[1:] == tile[1:]]
        return 2 * hand.count(tile) + sum(abs(int(other[0]) - int(tile[0])) < 3 for other in suit)

    return min(actions, key=company)


def play(server, match, token):
    def call(path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid.uuid4().hex}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server}/api/v1/matches/{match}{path}", data, headers)) as answer:
            return json.load(answer)

    while not (state := call("/state"))["ended"]:
        if not state["legal_actions"]:
            call(f"/events?after={state['version']}&wait=30")
            continue
        try:
            call("/events", {"expected_version": state["version"], "events": [choose(state)]})
        except HTTPError as refusal:
            if refusal.code != 409:  # 409: the time limit moved first, so look again
                raise
    print(dict(zip(state["players"], state["scores"], strict=True)))


if __name__ == "__main__":
    play(*sys.argv[1:])
