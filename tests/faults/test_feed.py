"""Followers that drop out at random, through a whole tournament whose server is killed."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice

import httpx

from tests.support.feed import FEED, events_in, everything
from tests.support.serving import bearer, eventually
from tests.support.tournaments.desk import Desk, won

ROUNDS, HANDS = 3, 3


class Follower:
    """Takes a few items, by long poll or from a stream, and cuts the connection."""

    def __init__(self, venue, token, seed):
        self.venue, self.token, self.chance = venue, token, random.Random(seed)
        self.items, self.connections = [], 0

    def follow(self):
        with httpx.Client(headers=bearer(self.token), trust_env=False) as http:
            while not self.venue.is_over.wait(self.chance.uniform(0, 0.05)):
                cursor = self.items[-1]["cursor"] if self.items else "0"
                take = self.chance.choice([self.poll, self.stream])
                http.timeout = self.chance.uniform(0.02, 0.5)
                with suppress(httpx.TransportError):
                    take(http, self.venue.server.url + FEED, cursor, self.chance.randint(1, 4))

    def poll(self, http, url, cursor, count):
        answer = http.get(url, params={"after": cursor, "wait": 20}).raise_for_status()
        self.connections += 1
        self.items += answer.json()["items"][:count]

    def stream(self, http, url, cursor, count):
        headers = {"Accept": "text/event-stream", "Last-Event-ID": cursor}
        with http.stream("GET", url, headers=headers) as response:
            self.connections += 1
            for item in islice(events_in(response.raise_for_status().iter_lines()), count):
                self.items.append(item)


class Venue:
    """Plays a tournament, and notes what happened apart from the feed."""

    def __init__(self, start):
        self.start, self.server = start, start()
        self.desk = Desk.start(self.server.http, 8, rounds=ROUNDS)
        self.is_over, self.happened = threading.Event(), []

    def kill_and_restart(self):
        self.server.kill()
        self.server = self.start()
        self.desk.http = self.server.http

    def play_round(self, number, chance):
        """The kill comes straight after a hand's commit, so often before its item is made."""
        cards = self.desk.open(number)
        self.happened += [("match_started", card["match"], None) for card in cards]
        self.happened.append(("round_opened", None, None))
        killed_after = chance.randint(1, HANDS), chance.choice(cards)
        for hand in range(1, HANDS + 1):
            for card in cards:
                self.desk.record(card, *won(0, 0))
                if (hand, card) == killed_after:
                    self.kill_and_restart()
                self.happened.append(("hand_finished", card["match"], hand))
        for card in cards:
            self.desk.record(card, {"type": "end"})
            self.happened.append(("match_ended", card["match"], None))
        match = cards[0]["match"]
        dispute = self.desk.post(f"/matches/{match}/disputes", hand=1, reason="示例")
        self.desk.rule(cards[0], "let_stand", dispute=dispute["step"], hand=1)
        for kind in ("dispute_opened", "ruling_made"):
            self.happened += [(kind, match, 1), ("result_changed", match, None)]
        self.desk.post(f"rounds/{number}/close")
        self.happened += [("round_closed", None, None), ("edition_published", None, None)]


def test_followers_get_each_item_once_and_in_order(start, database_url):
    venue = Venue(lambda: start("serve", CAISHEN_DATABASE_URL=database_url))
    token = venue.desk.post("/tokens", role="spectator", tournament_id=venue.desk.id)["token"]
    followers, chance = [Follower(venue, token, seed) for seed in range(3)], random.Random(1)
    with ThreadPoolExecutor() as background:
        following = [background.submit(each.follow) for each in followers]
        try:
            for number in range(1, ROUNDS + 1):
                venue.play_round(number, chance)
            eventually(
                lambda: (
                    any(each.done() for each in following)
                    or all(len(each.items) >= len(venue.happened) for each in followers)
                )
            )
        finally:
            venue.is_over.set()
    for each in following:
        each.result()
    whole = everything(venue.server.http, token)
    assert [(i["type"], i.get("match_id"), i.get("hand")) for i in whole] == venue.happened
    for each in followers:
        assert each.items == whole
        assert each.connections > 10
