"""Plays a sample club's year: members, weekly nights, counted games, a tournament and seasons."""

import csv
from collections.abc import Sequence
from datetime import date, timedelta
from io import StringIO
from itertools import chain
from random import Random

from events.members import Details
from events.play import End, Hand, Match, PlayEvent, Result, four
from events.review import Ruling
from events.season import Terms
from events.text import Language, Text
from events.tournament import TableStarted
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.demo import DIRECTOR, HANDS, play_demo, record, sample_players
from service.application.demo_games import hands_at
from service.application.imports.reading import SentFile
from service.application.installation import Installation
from service.application.matches import refereeing
from service.application.members.counted_games import create_counted
from service.application.members.enrolment import enrol
from service.application.nights import attendance, setup, tables
from service.application.old_results import importing
from service.application.play_reviews import queueing
from service.application.seasons import terms

NIGHTS = 12
GAMES_EACH = 2
LEDGER_WEEKS = 20
WEEK = timedelta(weeks=1)

_THIS_SEASON = Text("Sample season", "示例赛季")
_LAST_SEASON = Text("The season before, from an old ledger", "上一赛季（旧账）")
_LEDGER = Text("old-ledger.csv", "旧账.csv")
_DATE = Text("Date", "日期")
_PHONE = Text("A phone rang at the table.", "对局中手机响铃。")


def play_club(installation: Installation, language: Language, today: date) -> str:
    """The tournament is today's. Gives the id of one of its matches that has every tile.

    That match's review and the ledger are left to the worker.
    """
    club = _Club(installation, language)
    first = today - NIGHTS * WEEK
    for week in range(NIGHTS):
        club.play_night(first + week * WEEK, has_replays=week == NIGHTS - 1)
        if week % 4 == 1:
            club.play_counted_game(first + week * WEEK + timedelta(days=2))
    tournament = installation.load(LoadedTournament, play_demo(installation, language)).tournament
    earlier = first - LEDGER_WEEKS * WEEK
    importing.submit(installation, DIRECTOR, "ledger", club.ledger(earlier))
    for season in (
        Terms(_LAST_SEASON.say(language), earlier, first - timedelta(days=1), ("score",)),
        Terms(
            _THIS_SEASON.say(language),
            first,
            first + 26 * WEEK,
            best=12,
            min_matches=6,
            attendance_points=1,
            weights={"tournament": 2},
        ),
    ):
        terms.create(installation, DIRECTOR, season, None)
    reviewed = tournament.opened[-1].matches[0]
    queueing.ask(installation, reviewed, queueing.Priority.SIGNED_IN)
    return reviewed


class _Club:
    """Its members differ in how often they come and win, so that tables and ratings differ too."""

    def __init__(self, installation: Installation, language: Language) -> None:
        self.installation, self.language, self.chance = installation, language, Random("demo")
        players = sample_players(language)
        details = [Details(name, str(n), team) for n, (name, team) in enumerate(players, 1)]
        with installation.unit_of_work() as work:
            ids = enrol(work, DIRECTOR, details)
        self.names = {member: each.name for member, each in zip(ids, details, strict=True)}
        self.skill = {member: self.chance.uniform(1, 3) for member in self.names}
        self.keenness = {member: 0.9 - 0.03 * n for n, member in enumerate(self.names)}

    def play_night(self, day: date, has_replays: bool) -> None:
        created = setup.create(self._request(setup.NEW_NIGHT), {"date": day, "hands": HANDS})
        night = self._request(created.id)
        attendance.change(night, arrived=self._comers())
        for _ in range(GAMES_EACH):
            games = tables.start(night).games
            for game in games:
                record(night, game.match, self._play(game, has_replays))
        setup.close(night)
        if has_replays:
            ruling = Ruling("penalty", _PHONE.say(self.language), seat=0, points=4)
            refereeing.rule(self._request(games[0].match), ruling)

    def play_counted_game(self, day: date) -> None:
        players = self.chance.sample(list(self.names), 4)
        match = Match(four(self.names[each] for each in players), hands=HANDS, date=day)
        created = create_counted(self.installation, DIRECTOR, match, players)
        record(self._request(created.id), created.id, self._results(players))

    def ledger(self, first: date) -> SentFile:
        """A row for each week, with a column for each member."""
        text = StringIO()
        sheet = csv.DictWriter(text, [_DATE.say(self.language), *self.names.values()])
        sheet.writeheader()
        for week in range(LEDGER_WEEKS):
            *others, last = self._comers()
            scores = {m: round(self.chance.gauss(8 * (self.skill[m] - 2), 20)) for m in others}
            scores[last] = -sum(scores.values())
            row = {self.names[member]: score for member, score in scores.items()}
            sheet.writerow({_DATE.say(self.language): first + week * WEEK, **row})
        return SentFile(text.getvalue().encode(), _LEDGER.say(self.language))

    def _request(self, stream: str) -> CommandContext:
        return CommandContext(self.installation, DIRECTOR, stream, self.language)

    def _comers(self) -> list[str]:
        return [member for member, keen in self.keenness.items() if self.chance.random() < keen]

    def _play(self, game: TableStarted, in_full: bool) -> list[PlayEvent]:
        if in_full and game.table == 1 and len(game.players) == 4:
            return [*chain(*hands_at("table", f"demo night {self.chance.random()}", HANDS)), End()]
        return self._results(game.players)

    def _results(self, players: Sequence[str]) -> list[PlayEvent]:
        """Each hand as a phone records it: its dealer, and who won with what."""
        events: list[PlayEvent] = []
        dealer, skills = 0, [self.skill[each] for each in players]
        for _ in range(HANDS):
            [winner] = self.chance.choices(range(len(players)), skills)
            [result] = self.chance.choices(
                [
                    Result(winner),
                    Result(winner, baotou=True),
                    Result(winner, shape="seven_pairs"),
                    Result(winner, baotou=True, floats=1),
                    Result(None),
                ],
                (12, 5, 1, 1, 1),
            )
            events += [Hand(dealer), result]
            dealer = dealer if result.winner is None else result.winner
        return [*events, End()]
