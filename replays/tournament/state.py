"""A tournament, folded from its events."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from events import tournament as t
from replays.tournament import labels, revisions
from replays.tournament.clock import Clock

_RESCORED = ("ranking_points", "bye_points", "bye_score", "forfeit_points")


class Round:
    """Tables count from 1. `setup` is the one in force when the round was opened."""

    def __init__(self, number: int, seating: t.Seating, recipe: t.Recipe | None) -> None:
        self.number = number
        self.seating = seating
        self.recipe = recipe
        self.by_hand = False
        self.matches: tuple[str, ...] = ()
        self.setup: t.Setup | None = None
        self.clock = Clock(None)
        self.closed: t.Closed | None = None

    @property
    def seated(self) -> list[str]:
        return [player for table in self.seating.tables for player in table]

    @property
    def listed(self) -> set[str]:
        """Those with a seat or a bye."""
        return {*self.seated, *self.seating.byes}


class Night:
    """What a club night has beside its one round. `present` is in the order of arrival."""

    def __init__(self) -> None:
        self.tables: int | None = None
        self.present: dict[str, int] = {}  # with the number of games started before they came
        self.starts: dict[str, t.TableStarted] = {}  # by match


class Tournament:
    """Never changed once made. Step N is `events[N - 1]`, and the first is `Configured`."""

    def __init__(self, tournament_id: str, events: Sequence[t.TournamentEvent]) -> None:
        first = events[0]
        assert isinstance(first, t.Configured)
        self.id = tournament_id
        self.events = events
        self.setup = first.setup
        self.players: dict[str, t.Entered] = {}
        self.entries: dict[str, t.Entered] = {}  # the removed too
        self.withdrawn: dict[str, t.Withdrew] = {}
        self.suspensions: set[tuple[str, str]] = set()  # player and match
        self.rounds: dict[int, Round] = {}
        self.opened: list[Round] = []
        self.penalties: dict[int, t.Penalised] = {}
        self.forfeits: dict[int, t.Forfeited] = {}
        self.casual: list[str] = []
        self.night: Night | None = None
        self.annulled = False
        self.match_ids: list[str] = []  # those of cancelled rounds too
        self.editions: dict[int, t.Edition | t.Revised] = {}  # by step
        for step, event in enumerate(events, 1):
            self._apply(step, event)
        # Laid over the roster last, so that lifting a suspension leaves the player as they were.
        for player in self.suspended:
            self.withdrawn[player] = t.Withdrew(player, disqualified=True)

    @property
    def suspended(self) -> list[str]:
        return sorted({player for player, _ in self.suspensions})

    @property
    def is_night(self) -> bool:
        return self.night is not None

    @property
    def version(self) -> int:
        return len(self.events)

    @property
    def total_rounds(self) -> int:
        return self.setup.rounds + len(self.setup.cuts)

    @property
    def open_round(self) -> Round | None:
        return self.opened[-1] if self.opened and self.opened[-1].closed is None else None

    @property
    def closed_rounds(self) -> int:
        return len(self.opened) - (self.open_round is not None)

    @property
    def finished(self) -> bool:
        return self.closed_rounds == self.total_rounds

    @property
    def published(self) -> bool:
        return self.setup.published

    @property
    def hides_standings(self) -> bool:
        shown = self.setup.standings
        return shown == "hidden" or (shown == "hidden_until_end" and not self.finished)

    @cached_property
    def latest_edition(self) -> t.Edition | None:
        return self.edition(len(self.editions))

    def edition(self, number: int) -> t.Edition | None:
        stored = list(self.editions.values())
        return revisions.in_full(stored[:number]) if 1 <= number <= len(stored) else None

    @cached_property
    def numbers(self) -> dict[str, int]:
        """From 1, in the order of entry."""
        return {player: number for number, player in enumerate(self.entries, 1)}

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each player's name. Namesakes add their team, else member number, else entry number."""
        return self.numbered_labels | labels.described(self.players.values())

    @cached_property
    def numbered_labels(self) -> dict[str, str]:
        """Each player's name, with their entry number where another has the same."""
        names = {player: entry.name for player, entry in self.entries.items()}
        return names | labels.numbered(self.players.values(), self.numbers)

    @cached_property
    def tables(self) -> dict[str, tuple[Round, int]]:
        """The round and table of each match that counts."""
        return {
            match: (each, table)
            for each in self.opened
            for table, match in enumerate(each.matches, 1)
        }

    def cut_of(self, number: int) -> int | None:
        """How many play in this round, if it follows a cut."""
        beyond = number - self.setup.rounds
        return self.setup.cuts[beyond - 1] if beyond > 0 else None

    def is_due(self, player: str) -> bool:
        """Whether the rounds to come should seat this player. A night has none."""
        if self.is_night:
            return False
        return player not in self.withdrawn and not self.players[player].stand_in

    def is_ranked(self, player: str) -> bool:
        left = self.withdrawn.get(player)
        return not (self.annulled or self.players[player].filler or (left and left.disqualified))

    def _apply(self, step: int, event: t.TournamentEvent) -> None:
        match event:
            case t.Entered():
                self.players[event.player] = self.entries[event.player] = event
            case t.Removed():
                self._remove(event.player)
            case t.Configured():
                self._configure(event)
            case t.Withdrew():
                self.withdrawn[event.player] = event
            case t.Returned():
                self.withdrawn.pop(event.player, None)
            case t.Suspended(lifted=True):
                self.suspensions.discard((event.player, event.match))
            case t.Suspended():
                self.suspensions.add((event.player, event.match))
            case t.Penalised():
                self.penalties[step] = event
            case t.Forfeited():
                self.forfeits[step] = event
            case t.Revoked():
                self.penalties.pop(event.step, None)
                self.forfeits.pop(event.step, None)
            case t.Casual():
                self.casual.append(event.match)
                self.match_ids.append(event.match)
            case t.Annulled():
                self.annulled = True
            case t.Edition() | t.Revised():
                self.editions[step] = event
            case t.NightSetUp() | t.Arrived() | t.Departed() | t.TableStarted() | t.Reopened():
                self._apply_to_night(event)
            case _:
                self._apply_to_round(event)

    def _apply_to_night(self, event: t.TournamentEvent) -> None:
        if self.night is None:
            self.night = Night()
            self.rounds[1] = Round(1, t.Seating(()), None)
            self._apply_to_round(t.Opened(1, ()))
        night, only = self.night, self.rounds[1]
        match event:
            case t.NightSetUp():
                night.tables = event.tables
            case t.Arrived():
                night.present.setdefault(event.player, len(night.starts))
            case t.Departed():
                night.present.pop(event.player, None)
            case t.TableStarted():
                night.starts[event.match] = event
                only.seating = t.Seating((*only.seating.tables, event.players))
                only.matches += (event.match,)
                self.match_ids.append(event.match)
            case t.Reopened():
                only.closed = None

    def _configure(self, event: t.Configured) -> None:
        old, self.setup = self.setup, event.setup
        if self.is_night:  # each of its matches holds its own rules
            self.rounds[1].setup = self.setup
            return
        if event.rescore:
            points = {name: getattr(event.setup, name) for name in _RESCORED}
            for each in self.opened:
                each.setup = replace(each.setup or event.setup, **points)
        if (old.seating, old.cuts) != (self.setup.seating, self.setup.cuts):
            self._unplan(1 if old.seating != self.setup.seating else self.setup.rounds + 1)
        if old.rounds != self.setup.rounds:
            self._unplan(min(old.rounds, self.setup.rounds) + 1)

    def _remove(self, player: str) -> None:
        """A planned round that lists the player is dropped, with those after it."""
        del self.players[player]
        self.withdrawn.pop(player, None)
        if self.night is not None:
            self.night.present.pop(player, None)
        if listing := [n for n, each in self.rounds.items() if player in each.listed]:
            self._unplan(min(listing))
        for each in self.rounds.values():
            absent = tuple(other for other in each.seating.absent if other != player)
            each.seating = replace(each.seating, absent=absent)
            if each.recipe is not None:
                players = tuple(other for other in each.recipe.players if other != player)
                each.recipe = replace(each.recipe, players=players)

    def _unplan(self, first: int) -> None:
        self.rounds = {n: each for n, each in self.rounds.items() if n < first or each.matches}

    def _apply_to_round(self, event: t.TournamentEvent) -> None:
        match event:
            case t.Planned(recipe=recipe):
                self._unplan(recipe.round)
                for number, seating in enumerate(event.seatings, recipe.round):
                    self.rounds[number] = Round(number, seating, recipe)
            case t.Reseated(round=number):
                each = self.rounds.setdefault(number, Round(number, event.seating, None))
                each.seating, each.by_hand = event.seating, True
            case t.Opened():
                each = self.rounds[event.round]
                each.matches, each.setup = event.matches, self.setup
                each.clock = Clock(self.setup.minutes)
                self.opened.append(each)
                self.match_ids += event.matches
            case t.Cancelled():
                each = self.opened.pop()
                each.matches, each.setup, each.clock = (), None, Clock(None)
                self.forfeits = {s: f for s, f in self.forfeits.items() if f.round != each.number}
            case t.Timed():
                self.rounds[event.round].clock.apply(event)
            case t.ClockSet():
                self.rounds[event.round].clock.set(event)
            case t.Closed():
                self.rounds[event.round].closed = event
                self.rounds[event.round].clock.stop(event.at)
