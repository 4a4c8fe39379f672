"""Plays one seat at a table that the service deals, using only the standard library.

python play_seat.py http://127.0.0.1:8000 MATCH_ID SEAT_TOKEN
"""

import json
import sys
import uuid
from functools import cache
from urllib.error import HTTPError
from urllib.request import Request, urlopen


@cache
def worth(tiles):
    """The best split of sorted tiles: 10 for a set, less for the start of one."""
    if not tiles:
        return 0
    first = tiles[0]
    groups = [(0, []), (4, [first]), (10, [first, first])]
    if len(first) == 2:
        second, third = (f"{int(first[0]) + gap}{first[1]}" for gap in (1, 2))
        groups += [(3, [second]), (2, [third]), (10, [second, third])]
    rests = ((points, without(tiles[1:], group)) for points, group in groups)
    return max(points + worth(rest) for points, rest in rests if rest is not None)


def without(tiles, taken):
    if any(tiles.count(tile) < taken.count(tile) for tile in taken):
        return None
    rest = list(tiles)
    for tile in taken:
        rest.remove(tile)
    return tuple(rest)


def choose(state):
    """Takes a win, or else the action that leaves the best hand. It keeps its wildcards."""
    actions, wildcard = state["legal_actions"], state["wildcard"]
    hand = tuple(sorted(tile for tile in state["hands"][actions[0]["seat"]] if tile != wildcard))

    def value(action):
        kind, tile = action["type"], action.get("tile")
        if kind in ("win", "kong"):
            return 200 if kind == "win" else 100
        if tile == wildcard:
            return -1
        given = {"pass": [], "discard": [tile], "pung": [tile, tile], "chi": action.get("with")}
        return worth(without(hand, given[kind])) + (9 if kind in ("chi", "pung") else 0)

    return max(actions, key=value)


def play(server, match, token):
    def call(path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid.uuid4().hex}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server}/api/v1/matches/{match}{path}", data, headers)) as answer:
            return json.load(answer)

    while not (state := call("/state"))["ended"]:
        version = state["version"]
        try:
            if state["legal_actions"]:
                moved = call("/events", {"expected_version": version, "events": [choose(state)]})
                if moved["version"] > version:
                    continue
            call(f"/events?after={version}&wait=30")
        except HTTPError as refusal:
            if refusal.code != 409:  # 409: the time limit moved first, so look again
                raise
    return dict(zip(state["players"], state["scores"], strict=True))


if __name__ == "__main__":
    print(play(*sys.argv[1:]))
