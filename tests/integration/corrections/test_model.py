"""Random matches, entered with random mistakes and mended in random order, come out as played."""

import os
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

import pytest

from tests.support.corrections.entering import replacing, try_entry
from tests.support.corrections.truth import PATTERNS, play, some_win
from tests.support.matches.tables import END, accepted, hand, log_of, refusal, score

MATCHES = int(os.environ.get("MODEL_MATCHES", 24))
NAMES = list("ABCD")


def result_of(deal):
    if deal.winner is None:
        return {"type": "result", "winner": None}
    links = [] if deal.feeder is None else [[deal.winner, deal.feeder]]
    return {"type": "result", "winner": deal.winner, "links": links, **PATTERNS[deal.multiplier][1]}


def row_of(deal, names_dealer, scores):
    row = {"dealer": str(deal.dealer + 1) if names_dealer else "", "scores": scores}
    if deal.winner is None:
        return {**row, "pattern": "流局"}
    liable = "" if deal.feeder is None else str(deal.feeder + 1)
    won = {"winner": str(deal.winner + 1), "pattern": PATTERNS[deal.multiplier][0]}
    return {**row, **won, "liability": liable}


class Evening:
    """One table's match on its way into a tournament. `mends` are the rulings that it needs."""

    def __init__(self, random, truth, desk, table):
        self.random, self.truth, self.desk, self.table = random, truth, desk, table
        self.credited = desk.ids
        self.mends = []
        self.is_swapped = truth.swap is None

    def chance(self, probability):
        return self.random.random() < probability

    def change(self, act):
        """Anything but a ruling may change a final figure only by making it provisional."""
        before = self.table.report
        act()
        after = self.table.report
        if before["ended"] and not before["provisional"] and not after["provisional"]:
            assert after["official_totals"] == before["official_totals"]

    def rule(self, kind, **body):
        """`Table.rule` holds it to its preview. Later hands are priced anew."""
        asked = self.table.post("/rulings/preview", kind=kind, reason="-", **body)
        later = [each["hand"] for each in accepted(asked, 200)["later_hands"]]
        before = self.table.official
        self.table.rule(kind, reprice=later, **body)
        report = self.table.report
        said = report["rulings"][-1]["changes"][-1]
        for name, was, now in zip(
            report["players"], before, report["official_totals"], strict=True
        ):
            shown = f"{name} {was:+d} → {now:+d}".replace("+0", "0")
            assert (said.startswith("Totals") and shown in said) == (was != now)

    # Entering

    def as_entered(self, number, deal):
        """The hand and any written score, with their mistakes."""
        entered, written = deal, deal.paid if self.chance(0.5) else None
        if not deal.dead and self.chance(0.35):
            entered = some_win(self.random, deal.dealer, deal.streak, deal.empty)
        if number == 1 and self.chance(0.2):
            others = [seat for seat in range(4) if seat not in (deal.dealer, deal.empty)]
            entered = replace(entered, dealer=others[0])
            self.mends.append(lambda: self.amend("hand", 1, hand(deal.dealer)))
        if deal.winner is not None and self.chance(0.15):
            written = replace(deal, multiplier=2 * deal.multiplier).paid
        if deal.wrecker is not None:
            self.mends.append(partial(self.sanction, deal.wrecker, "wall_wrecked", hand=number))
        elif deal.void:
            self.mends.append(partial(self.rule, "void_hand", hand=number))
        elif result_of(entered) != result_of(deal):
            self.mends.append(partial(self.mend_result, number, deal))
        elif written not in (None, deal.paid):
            self.mends.append(partial(self.rule, "adopt_computed", hand=number))
        if deal.dead and not self.truth.is_barred(number, deal.winner):
            self.mends.append(partial(self.rule, "dead_hand", hand=number, seat=deal.winner))
        return entered, written

    def by_phone(self, number, deal, written):
        if number == 1:
            accepted(try_entry(self.table, hand(deal.dealer)))
        paid = {"paid": written} if written and deal.winner is not None else {}
        accepted(try_entry(self.table, result_of(deal), **paid))

    def by_paper(self, number, deal, written):
        row = row_of(deal, number == 1 or self.chance(0.5), written)
        accepted(self.table.post("/paper", after=number - 1, rows=[row]))

    def by_file(self, entered):
        events = []
        for deal, written in entered:
            events += [hand(deal.dealer), result_of(deal), *([score(*written)] if written else [])]
        filed = self.desk.post("rounds/1/uploads", content=log_of(events, players=NAMES))
        assert filed["records"][0]["outcome"] == "recorded"

    def type_totals(self):
        totals = self.truth.scores
        if self.chance(0.4):
            totals = [totals[0] + 10, totals[1] - 10, *totals[2:]]
        accepted(self.table.post("/paper", totals=totals))

    def enter(self):
        entered = [self.as_entered(*each) for each in enumerate(self.truth.deals, 1)]
        if self.chance(0.25):
            acts = [partial(self.by_file, entered)]
        else:
            phoned = self.random.randint(0, len(entered))
            acts = [
                partial(self.by_phone if number <= phoned else self.by_paper, number, *each)
                for number, each in enumerate(entered, 1)
            ]
        if self.truth.left and self.is_swapped and self.chance(0.5):
            acts.insert(self.truth.left[1] - 1 if len(acts) > 1 else 0, self.empty_seat)
        elif self.truth.left:
            self.mends.append(self.empty_seat)
        if self.chance(0.5):
            acts.insert(self.random.randint(0, len(acts)), self.type_totals)
        for act in acts:
            self.change(act)
        if not self.table.report["ended"]:
            self.change(lambda: accepted(try_entry(self.table, END)))

    # Mending

    def amend(self, kind, number, event):
        self.rule("amend", edits=replacing(self.table, kind, number, event))

    def mend_result(self, number, deal):
        # A second record goes by names, so a later swap would move what was adopted from it.
        if not self.is_swapped or self.chance(0.6):
            return self.amend("result", number, result_of(deal))
        names = self.truth.by_player(number, NAMES)
        record = log_of([hand(deal.dealer), result_of(deal)], players=names)
        step = accepted(self.table.attach(record, f"first_hand={number}"))["step"]
        return self.rule("adopt_evidence", evidence=step, hand=number)

    def swap(self):
        if not self.is_swapped:
            self.rule("swap_seats", hand=self.truth.swap[0], seats=self.truth.swap[1])
        self.is_swapped = True

    def empty_seat(self):
        self.rule("empty_seat", seat=self.truth.left[0], hand=self.truth.left[1])

    def sanction(self, player, offence, **body):
        """Takes the step that the service proposes."""
        self.rule("sanction", seat=player, offence=offence, **body)

    def bar(self, player, number, is_false_win):
        self.swap()  # the referee knows where the player sat
        if is_false_win:
            return self.sanction(player, "false_win", hand=number)
        seat = self.truth.by_player(number, range(4)).index(player)
        return self.rule("dead_hand", hand=number, seat=seat, through="match")

    def reprimand(self, player, count):
        for given in range(count):
            if given < 2 and self.chance(0.5):
                self.rule("warning", seat=player, serious=given == 1)
            else:
                self.sanction(player, self.random.choice(["not_called_aloud", "call_withdrawn"]))

    def sanctions(self):
        truth = self.truth
        mends = [partial(self.bar, *truth.barred)] if truth.barred else []
        mends += [partial(self.reprimand, *truth.careless)] if truth.careless else []
        cheats = [] if truth.cheat is None else [truth.cheat]
        return mends + [partial(self.sanction, player, "cheating") for player in cheats]

    def penalise(self, player, points):
        call = self.table.add({"type": "incident", "kind": "late"})["step"]
        penalty = {"seat": player, "points": points, "incident": call}
        self.rule("penalty", **penalty)
        assert refusal(self.table.try_ruling("penalty", **penalty)) == (409, "already_settled")

    def substitute(self):
        [player] = self.desk.enter("E")
        truth = self.truth
        offenders = [*truth.sixteens, truth.cheat, *(truth.barred or ())[:1]]
        offenders += (truth.careless or ())[:1] + (truth.left or ())[:1]
        seat = self.random.choice([each for each in range(4) if each not in offenders])
        credited = self.chance(0.5)
        asked = {"seat": seat, "player": player["id"], "hand": 2, "credited": credited}
        self.change(lambda: self.desk.post("rounds/1/tables/1/substitutes", **asked))
        if credited:
            self.credited[seat] = player["id"]

    def blunder(self):
        """A wrong ruling, and its revocation."""
        before = self.table.official
        number = self.random.randint(1, len(self.truth.deals))
        if self.chance(0.5):
            self.rule("void_hand", hand=number)
        elif self.chance(0.3):
            self.table.rule("empty_seat", seat=self.random.randrange(4), hand=number)
        else:
            offence = self.random.choice(["false_win", "wall_wrecked", "cheating"])
            self.sanction(self.random.randrange(4), offence, hand=number)
        self.table.rule("revoke", ruling=self.table.version)
        assert self.table.official == before

    def mend(self):
        mends = self.mends + [partial(self.penalise, *each) for each in self.truth.penalties]
        mends += [self.swap, *self.sanctions()]
        mends += [each for each in (self.substitute, self.blunder) if self.chance(0.3)]
        mends.append(lambda: self.desk.post("rounds/1/close", decision="-"))
        self.random.shuffle(mends)
        for mend in mends:
            mend()
        for finding in self.table.report["findings"]:
            if finding["hand"] is None and not finding["settled_by"]:
                self.rule("adopt_totals", totals=self.truth.scores)


@pytest.mark.parametrize("seed", range(MATCHES))
def test_a_match_comes_out_as_it_was_played_once_every_mistake_is_mended(tournament_table, seed):
    random = Random(seed)
    hands = random.randint(2, 5)
    truth = play(random, hands)
    desk, table = tournament_table(hands=hands)
    evening = Evening(random, truth, desk, table)
    evening.enter()
    evening.mend()

    report, rows = table.report, desk.rows()
    assert [each["official"] for each in report["hands"]] == [d.counted for d in truth.deals]
    assert (report["official_totals"], table.open_findings) == (truth.totals, [])
    placed = [rows[player] for player in evening.credited]
    assert [row["score"] for row in placed] == truth.totals
    assert [Fraction(row["points"]).limit_denominator(12) for row in placed] == truth.points
    assert not any(row["provisional"] for row in placed)
    assert [row["rank"] is None for row in placed] == [seat == truth.cheat for seat in range(4)]
