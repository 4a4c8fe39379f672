"""Any club's season equals a plain recomputation from its archives and its ledger."""

import json
from collections import defaultdict
from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

import pytest

from events.members import Merged, Parted
from events.play import Match
from service.application.matches.creating import create_match
from service.auth.tokens import CONFIGURED_DIRECTOR
from tests.support.commands.running import caishen
from tests.support.service.old_results import Club
from tests.support.tournaments.desk import Desk, won
from tests.support.tournaments.seasons import SeasonDesk

NAMES = list("赵钱孙李陈吴郑王冯")
DAYS = ["2024-12-31", "2025-01-01", "2025-05-05", "2025-12-31", "2026-01-01"]
CRITERIA = ["points", "score", "average", "matches", "first_places", "best_match"]


class Line(NamedTuple):
    player: str
    day: str
    event: str
    kind: str
    points: Fraction
    score: int
    place: int | None = None


class Year:
    """Plays at random. 趙 is 赵 under another spelling, and no event has both."""

    def __init__(self, chance, http, club):
        self.chance, self.desk, self.club = chance, Desk(http), club
        self.ids = dict(zip([*NAMES, "趙"], club.enrol(*NAMES, "趙"), strict=True))
        self.tournaments, self.cards, self.casual, self.ledger = {}, [], [], []
        self.is_merged = False

    def names(self, count):
        spelling = self.chance.choice("赵趙")
        return [name.replace("赵", spelling) for name in self.chance.sample(NAMES, count)]

    def totals(self, count=4):
        some = [self.chance.randint(-2, 2) * 4 for _ in range(count - 1)]
        return [*some, -sum(some)]

    def play_tournament(self):
        chance, day = self.chance, self.chance.choice(DAYS)
        entries = [{"name": n, "id": self.ids[n]} for n in self.names(chance.choice([4, 5, 9]))]
        points = chance.choice([[4, 3, 2, 1], ["7/3", 1, 0, -1.5]])
        desk = Desk.start(self.desk.http, entries, rounds=2, date=day, ranking_points=points)
        for number in (1, 2):
            seats = chance.sample(range(len(entries)), len(entries))
            tables = [seats[at : at + 4] for at in range(0, len(seats) - 3, 4)]
            for card in desk.open(number, *tables, byes=seats[4 * len(tables) :]):
                self.cards.append(card)
                if chance.random() < 0.85:
                    desk.totals(card, self.totals())
                else:
                    desk.record(card, *won(0, chance.randrange(4), shape="standard"))
            if chance.random() < 0.2:
                desk.post("forfeits", round=number, player=entries[seats[0]]["id"], reason="离场")
            desk.post(f"rounds/{number}/close", decision="时间到")
        if chance.random() < 0.5:
            desk.post("penalties", player=entries[0]["id"], reason="迟到", points="1/2", score=3)
        if chance.random() < 0.3:
            desk.ok("PUT", f"players/{entries[1]['id']}/withdrawal", disqualified=True)
        self.tournaments[desk] = day

    def play_casual_game(self):
        names, day = tuple(self.names(4)), date.fromisoformat(self.chance.choice(DAYS))
        match = Match(names, player_ids=tuple(map(self.ids.get, names)), date=day)
        card = {"match": create_match(self.club.installation, CONFIGURED_DIRECTOR, match).id}
        self.desk.totals(card, self.totals())
        self.casual.append((card, str(day)))
        self.cards.append(card)

    def import_ledger(self):
        for day in DAYS:
            names = self.names(self.chance.choice([3, 4, 6]))
            scores = [score + 1 for score in self.totals(len(names))]
            scores[0] -= len(names)
            self.ledger.append((day, dict(zip(names, scores, strict=True))))
        rows = [[day, *(scores.get(n, "") for n in self.ids)] for day, scores in self.ledger]
        text = "\n".join(",".join(map(str, row)) for row in [["日期", *self.ids], *rows])
        self.club.add(text.encode())

    def rule(self):
        card = self.cards.pop(self.chance.randrange(len(self.cards)))
        if self.chance.random() < 0.3:
            self.desk.rule(card, "void_match")
        else:
            self.desk.rule(card, "penalty", seat=self.chance.randrange(3), points=4)

    def merge_or_part(self):
        one, other = self.ids["赵"], self.ids["趙"]
        self.club.change_members(Parted(other) if self.is_merged else Merged(other, one))
        self.is_merged = not self.is_merged

    def terms(self):
        chance, events = self.chance, [desk.id for desk in self.tournaments]
        weighted = chance.sample([*events, "tournament", "casual", "ledger"], 2)
        return {
            "ranked_by": chance.sample(CRITERIA[:3], 1) + chance.sample(CRITERIA[3:], 1),
            "best": chance.choice([None, 2, 4]),
            "min_matches": chance.choice([0, 3]),
            "attendance_points": chance.choice([0, "1/3"]),
            "weights": {key: chance.choice([0, "1/2", 2]) for key in weighted},
        }


def placed(day, event, scores):
    """Each place's points, from 4 down to 1, shared among those who tie."""
    order = sorted(scores.values(), reverse=True)
    prizes = [4 - Fraction(3 * place, max(len(order), 4) - 1) for place in range(len(order))]
    for player, score in scores.items():
        shared = [prize for prize, other in zip(prizes, order, strict=True) if other == score]
        points = sum(shared) / len(shared)
        yield Line(player, day, event, "played", points, score, order.index(score) + 1)


def archived_lines(year, verify):
    for desk, day in year.tournaments.items():
        for row in verify(desk.send("GET", "archive"))["standings"]["rows"]:
            if row["rank"] is None:
                continue
            own = row["player"], day, desk.id
            for each in row["rounds"]:
                points = Fraction(each["points"]).limit_denominator(1000)
                yield Line(*own, each["kind"], points, each["score"], each["place"])
            if row["penalty_points"]:
                yield Line(*own, "penalty", -Fraction(row["penalty_points"]), -3)
    for card, day in year.casual:
        report = verify(year.desk.send("GET", f"/matches/{card['match']}/export"))
        if not any(ruling["kind"] == "void_match" for ruling in report["rulings"]):
            ids = map(year.ids.get, report["players"])
            scores = dict(zip(ids, report["official_totals"], strict=True))
            yield from placed(day, "casual", scores)
    for day, scores in year.ledger:
        yield from placed(day, "ledger", {year.ids[name]: score for name, score in scores.items()})


def figures(lines, terms):
    """One person's, from lines that each come with their weight."""

    def merit(pair):
        line, weight = pair
        both = line.points * weight, line.score * weight
        return *(both if terms["ranked_by"][0] == "points" else both[::-1]), weight

    lines, most = sorted(lines, key=merit, reverse=True), terms["best"] or len(lines)
    matches = [line for line, _ in lines if line.kind == "played"]
    best = [pair for pair in lines if pair[0].kind == "played"][:most]
    spare = [pair for pair in lines if pair[0].kind in ("bye", "void", "forfeit")]
    counted = best + spare[: most - len(best)] + [p for p in lines if p[0].kind == "penalty"]
    attendance = len({line.day for line in matches}) * Fraction(terms["attendance_points"])
    score = sum(line.score * weight for line, weight in counted)
    return {
        "points": sum(line.points * weight for line, weight in counted) + attendance,
        "score": score,
        "average": score / sum(weight for _, weight in best) if best else None,
        "matches": len(matches),
        "first_places": sum(line.place == 1 for line in matches),
        "best_match": max((line.score for line in matches), default=None),
    }


def recomputed(year, lines, terms):
    weights, by_person = terms["weights"], defaultdict(list)
    for line in lines:
        kind = line.event if line.event in ("casual", "ledger") else "tournament"
        weight = Fraction(weights.get(line.event, weights.get(kind, 1)))
        if weight and line.day.startswith("2025"):
            is_merged = year.is_merged and line.player == year.ids["趙"]
            by_person[year.ids["赵"] if is_merged else line.player].append((line, weight))
    table = {person: figures(own, terms) for person, own in by_person.items()}
    keys = {
        person: [own[criterion] for criterion in terms["ranked_by"]]
        for person, own in table.items()
        if own["matches"] >= max(terms["min_matches"], 1)
    }
    ranks = {person: 1 + sum(k > key for k in keys.values()) for person, key in keys.items()}
    return {p: (ranks.get(p), f["matches"], f["points"], f["score"]) for p, f in table.items()}


@pytest.mark.parametrize("seed", range(4))
def test_a_season_equals_a_plain_recomputation(
    seed, http, client, run_jobs, installation, tmp_path
):
    def verify(response):
        (file := tmp_path / "archive.jsonl").write_bytes(response.raise_for_status().content)
        verified = caishen("verify", file, "--json")
        assert verified.exit_code < 2, verified.stderr
        return json.loads(verified.stdout.splitlines()[-1])

    chance = Random(f"{seed} {installation.database.is_postgresql}")
    year, season = Year(chance, http, Club(client, run_jobs, installation)), SeasonDesk.start(http)
    year.play_tournament()
    terms = year.terms()
    season.configure(**terms)
    steps = [year.play_tournament, year.play_casual_game, year.merge_or_part] * 2
    steps += [year.import_ledger, year.rule, year.rule]
    for step in chance.sample(steps, len(steps)):
        step()
        if chance.random() < 0.4:  # otherwise the table that is kept must be found stale
            season.configure(**(terms := year.terms()))
        shown = season.table("player", "rank", "matches", "exact_points", "exact_score")
        table = {p: (rank, count, *map(Fraction, exact)) for p, rank, count, *exact in shown}
        assert table == recomputed(year, archived_lines(year, verify), terms), step.__name__
        for row in year.desk.get("/ledger-rows?overlapping=true")["rows"]:
            year.desk.ok("PUT", f"/ledger-rows/{row['id']}", count="both")
        season.post("editions")
    checked = verify(season.send("GET", "archive"))
    assert [(row["player"], row["points"]) for row in checked["rows"]] == [
        (player, points) for player, _, _, points, _ in shown
    ]
