"""What it costs to put two players at one table. Players here are places in a roster."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations

from replays.tournament.seating.rounds import Draft, History, Teams, are_team_mates, pairs_at

# A second meeting costs 3, a third 4, and so on: few repeats first, evenly spread second.
REPEAT = 3
# Team-mates at a table can help each other, which is worse than any repeat.
_TEAM_MATES = 1000


def price(meetings: int) -> int:
    """The cost of one more meeting for a pair who already have so many."""
    return meetings and meetings + REPEAT - 1


class Costs:
    def __init__(self, roster: Sequence[int], history: History, teams: Teams) -> None:
        self.met = [[0] * len(roster) for _ in roster]
        self.joining = [[0] * len(roster) for _ in roster]  # what one more meeting would cost
        self.parting = [[0] * len(roster) for _ in roster]  # what one fewer would save
        place = {player: index for index, player in enumerate(roster)}
        for (one, other), times in history.meetings.items():
            if one in place and other in place:
                self.change(place[one], place[other], times)
        for one, other in combinations([player for player in roster if player in teams], 2):
            if are_team_mates(teams, one, other):
                self.change(place[one], place[other], _TEAM_MATES)

    def change(self, one: int, other: int, by: int) -> None:
        times = self.met[one][other] = self.met[other][one] = self.met[one][other] + by
        self.joining[one][other] = self.joining[other][one] = price(times)
        self.parting[one][other] = self.parting[other][one] = times and price(times - 1)

    def of(self, tables: Iterable[Sequence[int]]) -> int:
        """What one more round of these tables would cost."""
        return sum(self.joining[a][b] for a, b in pairs_at(tables))

    def of_plan(self, draft: Draft) -> int:
        cost = self.add(draft)
        self.remove(draft)
        return cost

    def floor(self, tables: int) -> int:
        """No plan of so many tables costs less: each meeting goes to a pair who have met least."""
        pairs = Counter(chain(*(row[:index] for index, row in enumerate(self.met))))
        cost, meetings = 0, 6 * tables
        while meetings:
            times = min(pairs)
            taken = min(pairs.pop(times), meetings)
            pairs[times + 1] += taken
            cost += taken * price(times)
            meetings -= taken
        return cost

    def add(self, draft: Draft) -> int:
        """Counts the draft's meetings in, and returns their cost."""
        cost = 0
        for tables in draft:
            cost += self.of(tables)
            for one, other in pairs_at(tables):
                self.change(one, other, 1)
        return cost

    def remove(self, draft: Draft) -> None:
        for one, other in pairs_at(chain(*draft)):
            self.change(one, other, -1)

    def exchange(self, here: list[int], seat: int, there: list[int], other_seat: int) -> None:
        """Swaps two players between tables that have been added."""
        one, other = here[seat], there[other_seat]
        for table, leaver, comer in ((here, one, other), (there, other, one)):
            for stayer in table:
                if stayer != leaver:
                    self.change(stayer, leaver, -1)
                    self.change(stayer, comer, 1)
        here[seat], there[other_seat] = other, one
