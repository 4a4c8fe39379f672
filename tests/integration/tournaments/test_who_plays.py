"""By every kind of link, a player sees and plays only the hands that they sit for."""

import re

import pytest

from service.auth import tokens
from service.auth.principals import Scope
from tests.support.tournaments.desk import won

NAMES = ["甲", "乙", "丙", "丁", {"name": "替补", "filler": True}]
SUBSTITUTES = "rounds/1/tables/1/substitutes"


class Seated:
    """乙 has seat 1, and holds a link of each kind."""

    def __init__(self, tournament, installation, **setup):
        self.desk = desk = tournament(NAMES, **setup)
        self.installation = installation
        [self.card] = desk.open(1, [0, 1, 2, 3])
        self.match = f"/matches/{self.card['match']}"
        self.starter, self.reserve = desk.ids[1], desk.ids[4]
        self.links = {link["player"]: link["token"] for link in desk.post("links")["links"]}
        self.starters = [
            self.links[self.starter],
            self.card["seats"][1]["token"],
            self.seat_token(),
        ]

    def seat_token(self, **body):
        made = self.desk.post("/tokens", role="player", match_id=self.card["match"], seat=1, **body)
        return made["token"]

    def substitute(self, **body):
        link = self.desk.post(SUBSTITUTES, seat=1, player=self.reserve, **body)["link"]
        with self.installation.database.write() as session:  # one that only its label names
            named = tokens.issue(session, "player", "替补", Scope(self.card["match"], 1))
        self.reserves = [self.links[self.reserve], link["token"], named.token, self.seat_token()]
        self.starters.append(self.seat_token(label="乙"))

    def seats_shown(self, token):
        """The seats whose concealed tiles any route gives for the hand in play."""
        player = self.desk.as_(token)
        hand = len(self.desk.get(f"{self.match}/report")["hands"])
        events = player.get(f"{self.match}/events")["events"]
        views = [
            [event for event in events if event["type"] == "deal"][-1]["hands"],
            player.get(f"{self.match}/state")["hands"],
            player.get(f"{self.match}/state?view=recorded")["hands"],
            player.get(f"{self.match}/hands/{hand}")["steps"][-1]["hands"],
        ]
        shown = [[seat for seat, tiles in enumerate(hands) if tiles] for hands in views]
        asked = [player.send("GET", f"{self.match}/state?seat={seat}") for seat in range(4)]
        shown.append([seat for seat, answer in enumerate(asked) if answer.is_success])
        assert shown == shown[:1] * len(shown)
        return shown[0]

    def next_move(self):
        """Plays on, never winning or claiming, until seat 1 is to move."""
        while True:
            state = self.desk.get(f"{self.match}/state")
            moves = [m for m in state["legal_actions"] if m["type"] in ("discard", "pass")]
            if own := [move for move in moves if move["seat"] == 1]:
                return {"expected_version": state["version"], "events": own[:1]}
            self.desk.record(self.card, moves[0])

    def assert_plays(self, *held):
        for token in held:
            move, player = self.next_move(), self.desk.as_(token)
            assert self.seats_shown(token) == [1]
            assert move["events"][0] in player.get(f"{self.match}/state")["legal_actions"]
            player.post(f"{self.match}/events", **move)

    def assert_watches(self, *held, code="not_your_seat"):
        move = self.next_move()
        for token in held:
            player = self.desk.as_(token)
            assert self.seats_shown(token) == []
            assert player.get(f"{self.match}/state")["legal_actions"] == []
            assert player.refused("POST", f"{self.match}/events", **move) == code


@pytest.fixture
def dealt(tournament, installation):
    return Seated(tournament, installation, dealing="service")


@pytest.fixture
def recorded(tournament, installation):
    return Seated(tournament, installation)


@pytest.mark.parametrize("credited", [False, True])
def test_a_seat_passes_to_the_substitute_with_their_first_hand(dealt, credited):
    dealt.substitute(hand=2, credited=credited)
    dealt.assert_plays(*dealt.starters)
    dealt.assert_watches(*dealt.reserves)
    dealt.desk.rule(dealt.card, "void_hand", hand=1)
    dealt.assert_watches(*dealt.starters)
    dealt.assert_plays(*dealt.reserves)
    for player in (dealt.starter, dealt.reserve):
        listed = dealt.desk.as_(dealt.links[player]).get("/matches")["matches"]
        assert [entry["id"] for entry in listed] == [dealt.card["match"]]


def test_a_mistaken_substitution_that_is_put_right_gives_the_seat_back(dealt):
    dealt.substitute(hand=1)
    dealt.desk.post(SUBSTITUTES, seat=1, player=dealt.starter, hand=1)
    dealt.assert_plays(*dealt.starters)
    dealt.assert_watches(*dealt.reserves)


def test_a_disqualified_player_neither_sees_nor_plays_until_reinstated(dealt):
    withdrawal = f"players/{dealt.starter}/withdrawal"
    dealt.desk.ok("PUT", withdrawal, reason="早退")
    dealt.assert_plays(*dealt.starters)
    dealt.desk.ok("PUT", withdrawal, reason="作弊", disqualified=True)
    dealt.assert_watches(*dealt.starters, code="disqualified")
    dealt.desk.ok("DELETE", withdrawal)
    dealt.assert_plays(*dealt.starters)


def test_after_a_seat_swap_a_link_shows_the_tiles_of_where_its_player_sits(dealt):
    dealt.desk.rule(dealt.card, "swap_seats", seats=[1, 2], hand=1)
    assert [dealt.seats_shown(token) for token in dealt.starters] == [[2]] * 3


def test_a_replaced_player_disputes_only_their_own_hands_and_confirms_nothing(recorded):
    desk, match = recorded.desk, recorded.match
    recorded.substitute(hand=2, credited=True)
    desk.record(recorded.card, *won(0, 0), *won(0, 1), {"type": "end"})
    for starter in map(desk.as_, recorded.starters):
        for subject in ({"hand": 2}, {"step": desk.get(f"{match}/state?hand=2")["step"]}):
            refusal = starter.refused("POST", f"{match}/disputes", reason="有误", **subject)
            assert refusal == "not_your_hand"
        starter.post(f"{match}/disputes", reason="有误", hand=1)
        assert starter.refused("POST", f"{match}/confirmations") == "forbidden"
        assert starter.refused("POST", f"{match}/confirmations", seat=1) == "forbidden"
    assert desk.get(f"{match}/report")["confirmed"] == []
    for reserve in map(desk.as_, recorded.reserves):
        reserve.post(f"{match}/confirmations")
    assert desk.get(f"{match}/report")["confirmed"] == [1]


def test_a_substitute_who_plays_for_another_disputes_in_their_own_name(recorded):
    desk, match = recorded.desk, recorded.match
    recorded.substitute(hand=2)
    desk.record(recorded.card, *won(0, 0), *won(0, 1), {"type": "end"})
    reserve = desk.as_(recorded.links[recorded.reserve])
    assert reserve.refused("POST", f"{match}/disputes", reason="有误", hand=1) == "not_your_hand"
    reserve.post(f"{match}/disputes", reason="有误", hand=2)
    desk.as_(recorded.links[recorded.starter]).post(f"{match}/disputes", reason="有误", hand=2)
    disputes = desk.get(f"{match}/report")["disputes"]
    assert [re.match(r"\w+", dispute["by"])[0] for dispute in disputes] == ["替补", "乙"]
