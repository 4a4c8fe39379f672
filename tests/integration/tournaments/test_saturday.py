"""A club's Saturday through a real server, against a ledger that shares no code with it."""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import UTC, datetime
from fractions import Fraction
from random import Random

from tests.support.serving import ROOT
from tests.support.tournaments.desk import Desk, log, names_on, players_on, won

PATTERNS = {
    1: ("平胡", {}),
    2: ("爆头", {"baotou": True}),
    4: ("财飘", {"baotou": True, "floats": 1}),
}
WINDS = "东南西北"


class Ledger:
    """What a director would keep on paper."""

    def __init__(self):
        self.points, self.score = defaultdict(Fraction), Counter()

    def table(self, players, totals):
        for player, own in zip(players, totals, strict=True):
            others = [total for total in totals if total != own]
            ties = 3 - len(others)
            self.points[player] += 1 + sum(own > other for other in others) + Fraction(ties, 2)
            self.score[player] += own

    def figures(self, player):
        return self.points[player], self.score[player]

    def check(self, standings, finalists=()):
        rows = standings["rows"]
        found = {row["player"]: (Fraction(row["exact_points"]), row["score"]) for row in rows}
        assert found == {player: self.figures(player) for player in found}
        assert [row["player"] for row in rows[: len(finalists)]] == list(finalists)
        rest = [self.figures(row["player"]) for row in rows[len(finalists) :]]
        assert rest == sorted(rest, reverse=True)
        assert standings["reconciliation"]["balanced"]


def four_hands(random):
    """Each hand's dealer, winner, multiplier and payments under club rules."""
    dealer, streak = 0, 1
    for _ in range(4):
        winner, multiplier = random.randrange(4), random.choice([1, 1, 2, 4])
        factor = 2 ** min(streak, 3)
        pay = [-multiplier * (factor if dealer in (seat, winner) else 1) for seat in range(4)]
        pay[winner] -= sum(pay)
        yield dealer, winner, multiplier, pay
        dealer, streak = winner, streak + 1 if winner == dealer else 1


def on_paper(names, hands):
    lines = [",".join(["局", "庄家", "胡家", "牌型", *names])]
    for number, (dealer, winner, multiplier, pay) in enumerate(hands, 1):
        cells = [number, names[dealer], names[winner], PATTERNS[multiplier][0], *pay]
        lines.append(",".join(map(str, cells)))
    return "\r\n".join(lines) + "\r\n\r\n"


def record_live(desk, card, hands, during_first=()):
    recorder = desk.as_(card["recorder"]["token"])
    for number, (dealer, winner, multiplier, pay) in enumerate(hands):
        start, result = won(dealer, winner, **PATTERNS[multiplier][1])
        between = () if number else during_first
        recorder.record(card, start, *between, result, {"type": "score", "payments": pay})
    recorder.record(card, {"type": "end"})


def settle_incident(desk, card, number, kind, **ruling):
    assert desk.get(f"rounds/{number}")["tables"][0]["status"] == "flagged"
    assert desk.refused("POST", f"rounds/{number}/close") == "round_unsettled"
    [incident] = desk.get(f"/matches/{card['match']}/report")["incidents"]
    desk.rule(card, kind, incident=incident["step"], **ruling)


def play_round(desk, ledger, random, number):
    cards, sheets = desk.open(number), ""
    played = [list(four_hands(random)) for _ in cards]
    loser = (played[0][0][1] + 1) % 4
    incidents = {2: "false_win", 3: "dead_hand"}
    for index, (card, hands) in enumerate(zip(cards, played, strict=True)):
        totals = [sum(hand[3][seat] for hand in hands) for seat in range(4)]
        if index % 2:
            sheets += on_paper(names_on(card), hands)
        elif index == 0 and number in incidents:
            note = "诈和" if number == 2 else "手里只有 12 张牌"
            called = {"type": "incident", "kind": incidents[number], "seat": loser, "note": note}
            record_live(desk, card, hands, [called])
            totals[loser] -= 16 if number == 2 else 0
        else:
            record_live(desk, card, hands)
        ledger.table(players_on(card), totals)
    filed = desk.post(f"rounds/{number}/uploads", content=sheets.encode("gbk"))["records"]
    assert [(f["table"], f["outcome"], f["findings"]) for f in filed] == [
        (table, "recorded", []) for table in (2, 4, 6)
    ]
    if number == 2:
        settle_incident(desk, cards[0], number, "penalty", seat=loser, points=16)
    if number == 3:
        settle_incident(desk, cards[0], number, "dead_hand", seat=loser, hand=1)
    byes = desk.get(f"rounds/{number}")["byes"]
    for player in byes:
        ledger.points[player] += Fraction(5, 2)
    assert desk.post(f"rounds/{number}/close")["edition"] == number
    ledger.check(desk.get("standings"))
    return byes


def final_transcript(names):
    """In hand 2 South pungs three times from East and wins, but the table shares the cost."""

    def turns(*discards):
        for seat, tile in discards:
            yield from (
                {"type": "draw", "seat": seat},
                {"type": "discard", "seat": seat, "tile": tile},
            )

    def punged(tile, then):
        return {"type": "pung", "seat": 1, "tile": tile}, {
            "type": "discard",
            "seat": 1,
            "tile": then,
        }

    return log(
        names,
        *won(0, 0, baotou=True),
        {"type": "score", "payments": [12, -4, -4, -4]},
        {"type": "hand", "dealer": 0},
        {"type": "discard", "seat": 0, "tile": "1m"},
        *punged("1m", "E"),
        *turns((2, "S"), (3, "W"), (0, "2p")),
        *punged("2p", "N"),
        *turns((2, "S"), (3, "W"), (0, "3s")),
        *punged("3s", "C"),
        *turns((2, "F"), (3, "F"), (0, "9s")),
        {"type": "draw", "seat": 1},
        {"type": "win", "seat": 1, "tile": "9p", "hand": ["4m", "5m", "6m", "P"]},
        {"type": "score", "payments": [-8, 12, -2, -2]},
        *won(1, 0),
        {"type": "score", "payments": [4, -2, -1, -1]},
        {"type": "end", "totals": [8, 6, -7, -7]},
    )


def test_a_saturday_with_a_ruling_on_sunday_that_changes_the_winner(start, database_url, tmp_path):
    server = start("serve", CAISHEN_DATABASE_URL=database_url)
    desk, ledger, random = (
        Desk.start(server.http, 0, rounds=5, cuts=[4], hands=4),
        Ledger(),
        Random(5),
    )
    roster = "周六赛报名表\n序号,姓名\n" + "".join(f"{n},选手{chr(64 + n)}\n" for n in range(1, 26))
    assert len(desk.post("roster", content=roster.encode("gbk"))["players"]) == 25
    desk.post("plan", seed="saturday")
    byes = play_round(desk, ledger, random, 1)

    desk.enter("选手Z")
    assert desk.refused("POST", "rounds/2/open") == "seating_stale"
    desk.post("plan", seed="saturday")
    for number in range(2, 6):
        byes += play_round(desk, ledger, random, number)
    assert len(byes) == len(set(byes)) == 1 + 4 * 2
    assert len(desk.get("standings")["rows"]) == 26

    [final] = desk.open(6)
    east, south, west, north = finalists = players_on(final)
    best = sorted(map(ledger.figures, ledger.points), reverse=True)[:4]
    assert sorted(map(ledger.figures, finalists), reverse=True) == best
    others = sorted([west, north], key=ledger.figures, reverse=True)
    desk.totals(final, [8, 6, -7, -7])
    assert desk.post("rounds/6/close")["edition"] == 6
    ledger.table(finalists, [8, 6, -7, -7])
    on_saturday, evening = desk.get("standings"), datetime.now(UTC)
    ledger.check(on_saturday, [east, south, *others])

    [filed] = desk.post("rounds/6/uploads", content=final_transcript(names_on(final)))["records"]
    [finding] = filed["findings"]
    assert (finding["code"], finding["hand"], finding["place"]) == ("score_mismatch", 2, 33)
    assert [row["provisional"] for row in desk.get("standings")["rows"]] == [True] * 4 + [
        False
    ] * 22

    desk.rule(final, "adopt_computed", hand=2)
    for player, points, score in zip(finalists, (-1, 1, 0, 0), (-4, 0, 2, 2), strict=True):
        ledger.points[player] += points
        ledger.score[player] += score
    on_sunday = desk.get("standings")
    ledger.check(on_sunday, [south, east, *others])
    assert not on_sunday["provisional"]
    assert desk.get(f"/players/{east}")["hands"]["liability_paid"] == 12
    assert desk.get(f"standings?at={evening:%Y-%m-%dT%H:%M:%S.%fZ}") == on_saturday
    editions = [desk.get(f"editions/{number}") for number in (6, 7, 8)]
    assert [(e["cause"], e["provisional"], e["placings"][0]["player"]) for e in editions] == [
        ("round_closed", False, east),
        ("record", True, east),
        ("ruling", False, south),
    ]

    archive = tmp_path / "saturday.jsonl"
    archive.write_bytes(desk.send("GET", "archive").content)
    key = desk.get("/key")["public_key"]
    command = [sys.executable, "-m", "service", "verify", "--json", "--key", key, archive]
    verified = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    assert (verified.returncode, verified.stderr) == (1, b"")  # the final was flagged, and ruled on
    *matches, checked = map(json.loads, verified.stdout.splitlines())
    assert (len(matches), checked["editions"], checked["standings"]) == (31, 8, on_sunday)
