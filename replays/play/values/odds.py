"""What the rest of a hand holds for one seat: its chances of each tile, and of being too late."""

from typing import Final

from events.tiles import FIRST_HONOUR, KINDS
from replays.play.seat_view import Rival, SeatView
from replays.play.values import measured
from replays.play.values.holdings import centrality
from replays.rules.options import Rules
from replays.rules.payments import CLAIMS_FOR_A_LINK, Link, Stakes
from replays.rules.scoring import Facts, Reading
from replays.rules.shapes import WILD
from replays.rules.wall import RESERVE

NEGLIGIBLE: Final = 0.03  # a chance that the hand is still going, after which rounds are left out
FLOAT_WINS: Final = 0.9  # a floater's next draw is sure to win, but may be floated on
MOST_MELDS: Final = 4
MOST_MARKS: Final = 4
CLAIMING: Final = 1.25  # stands in for the turns that a pung skips, and for claims that only widen

_NO_RUNS: Final = 127 << FIRST_HONOUR
_ONES: Final = 1 | 1 << 9 | 1 << 18 | _NO_RUNS
_NINES: Final = 1 << 8 | 1 << 17 | 1 << 26 | _NO_RUNS


class Odds:
    """A round is the other seats' turns and then this seat's. Lists are by round or by tile.

    The first round has only the turns of the last `waiting` rivals. `left` is the wall, and
    `links` are those that will stand.
    """

    def __init__(self, view: SeatView, waiting: int, left: int, links: list[Link]) -> None:
        stakes = _stakes(view)
        self.payout = 0 if view.dead else stakes.payments(view.seat, 1, links)[view.seat]
        self.survival: list[float] = []  # the chance that nobody else wins in the round
        self.loss: list[float] = []  # the points to be expected from those who do
        self.pungs: list[float] = []  # the share of the three rivals' discards that it may claim
        self.chis: list[float] = []
        self.thinning: list[float] = []  # each miss makes the next draw likelier to hit
        self.last = 0.0  # the points to be expected after the last round
        self.kong_at_last = True  # whether the last draw leaves a tile to replace a kong
        self._count_rounds(view, stakes, waiting, left, links)
        self.rounds = len(self.survival)

        stage = sum([rival.discards for rival in view.rivals]) * 4 // 3 // measured.DISCARDS_A_STAGE
        stage = min(stage + 1, len(measured.DRAWN) - 1)  # most draws are still some turns away
        # For each unseen copy: the chance that a draw is it, and that a rival's discard is.
        marks = unwanted(view)
        self.drawn = _chances(view, marks, measured.DRAWN[stage], measured.DRAWN_BY_MARKS)
        discarded = _chances(view, marks, measured.DISCARDED[stage], measured.DISCARDED_BY_MARKS)
        self.discarded = [CLAIMING * chance for chance in discarded]

        # The search leaves out a later claim that would make a link. It is valued when it comes.
        last = CLAIMS_FOR_A_LINK - 1
        liable = view.rules.liability_claims
        self.feeders = len([r for r in view.rivals if r.claims != last or "pung" not in liable])
        limit, claims = view.rules.chi_limit, view.rivals[-1].claims
        self.chi_room = MOST_MELDS if limit is None else limit - view.chis
        if "chi" in liable and claims <= last:
            self.chi_room = min(self.chi_room, last - claims)

    def losses_from(self, first: int) -> float:
        """The points to be expected from this round on, by a seat that never wins."""
        points = self.last
        for now in range(self.rounds - 1, first - 1, -1):
            points = self.loss[now] + self.survival[now] * points
        return points

    def _count_rounds(
        self, view: SeatView, stakes: Stakes, waiting: int, left: int, links: list[Link]
    ) -> None:
        threats = [_Threat(view, rival, stakes, links) for rival in view.rivals]
        tiles, unseen, going = left - RESERVE, sum(view.unseen), 1.0
        while True:
            survival, loss = 1.0, 0.0
            for threat in threats[3 - waiting :][: max(0, tiles)]:
                cost, chance = threat.cost, threat.take_turn()
                loss += survival * chance * cost
                survival *= 1 - chance
            tiles -= waiting + 1
            if tiles < 0 or going < NEGLIGIBLE:
                self.last = loss if tiles < 0 else loss / max(1 - survival, NEGLIGIBLE)
                self.kong_at_last = tiles + waiting + 1 > int(view.rules.kong_takes_stack)
                return
            is_barred = view.barred and not self.survival
            self.pungs.append(0.0 if is_barred else waiting / 3)
            self.chis.append(0.0 if is_barred or not waiting else 1.0)
            self.thinning.append(unseen / max(1, unseen - len(self.survival)))
            self.survival.append(survival)
            self.loss.append(loss)
            going *= survival
            waiting = 3


class _Threat:
    """One rival's chance of winning on each coming turn, and what the viewer would then pay."""

    def __init__(self, view: SeatView, rival: Rival, stakes: Stakes, links: list[Link]) -> None:
        strict = int(view.rules.baotou_required)
        self.wins, self.claims = measured.WINS[strict], measured.CLAIMS[strict]
        self.factor = measured.BY_WILDCARDS[strict][view.unseen[WILD]] if rival.can_win else 0.0
        self.discards = rival.discards
        self.melds = [float(n == min(rival.melds, MOST_MELDS)) for n in range(MOST_MELDS + 1)]
        self.has_floated = rival.floats > 0 and rival.can_win and view.unseen[WILD] > 0
        multiplier = _usual_multiplier(view.rules)
        if self.has_floated:
            facts = Facts("standard", baotou=True, wildcards=1, floats=rival.floats)
            multiplier = float(Reading(view.rules, facts).multiplier)
        self.cost = multiplier * stakes.payments(rival.seat, 1, links)[view.seat]

    def take_turn(self) -> float:
        """The chance that it wins now. If it does not, it may have made another meld."""
        if self.has_floated:
            return FLOAT_WINS
        turn = min(self.discards, len(self.wins[0]) - 1)
        self.discards += 1
        after, won = [0.0] * (MOST_MELDS + 2), 0.0
        for melds in range(MOST_MELDS + 1):
            share = self.melds[melds]
            wins, claims = (
                share * self.wins[melds][turn] * self.factor,
                share * self.claims[melds][turn],
            )
            won += wins
            after[melds] = after[melds] + share - wins - claims
            after[melds + 1] = claims
        self.melds = [share / (1 - won) for share in after]
        return won


def plain_win(view: SeatView) -> int:
    """What a multiplier of 1 pays this seat, leaving liability aside."""
    return sum(_stakes(view).owed(view.seat, 1))


def _stakes(view: SeatView) -> Stakes:
    return Stakes(view.rules, view.base, view.dealer, view.streak, view.empty)


def _usual_multiplier(rules: Rules) -> float:
    total = shares = 0.0
    for shape, baotou, wildcards, kongs, share in measured.KINDS_OF_WIN[rules.baotou_required]:
        facts = Facts(shape, 0, baotou, wildcards, kongs, replacement=kongs > 0)
        total += share * Reading(rules, facts).multiplier
        shares += share
    return total / shares


def tile_group(tile: int) -> int:
    return 4 if tile == WILD else centrality(tile)


def unwanted(view: SeatView) -> list[int]:
    """For each tile, 2 for a rival who has discarded it and 1 for one who has a tile beside it."""
    marks = [0] * KINDS
    for rival in view.rivals:
        shed = 0
        for tile in rival.shed:
            shed |= 1 << tile
        beside = (shed & ~_NINES) << 1 | (shed & ~_ONES) >> 1
        for tile in range(WILD):
            marks[tile] = marks[tile] + (2 if shed >> tile & 1 else beside >> tile & 1)
    return [min(mark, MOST_MARKS) for mark in marks]


def _chances(
    view: SeatView, marks: list[int], by_group: list[float], by_marks: list[list[float]]
) -> list[float]:
    """The group settles how likely its tiles are together, and the marks how they share that."""
    weights = [by_marks[_GROUPS[tile]][marks[tile]] for tile in range(KINDS)]
    copies, sums = [0] * len(by_group), [0.0] * len(by_group)
    for tile in range(KINDS):
        group = _GROUPS[tile]
        copies[group] = copies[group] + view.unseen[tile]
        sums[group] = sums[group] + view.unseen[tile] * weights[tile]
    total = sum([factor * copies[group] for group, factor in enumerate(by_group)])
    scales = [
        factor * copies[group] / (sums[group] * total) if sums[group] * total else 0.0
        for group, factor in enumerate(by_group)
    ]
    return [weights[tile] * scales[_GROUPS[tile]] for tile in range(KINDS)]


_GROUPS: Final = [tile_group(tile) for tile in range(KINDS)]
