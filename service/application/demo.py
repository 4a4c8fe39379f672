"""Plays a sample tournament through the same use cases that the API calls."""

from itertools import chain

from events.play import End, PlayEvent, Score, four
from events.review import Dispute, Ruling
from events.text import Language, Text
from events.tournament import Setup, Timed
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.demo_games import LEVELS, hand_with_a_foul, hands_at
from service.application.installation import Installation
from service.application.matches import disputes, recording, refereeing
from service.application.tournaments import discipline, roster, rounds, seating, setup
from service.application.tournaments.identities import Applicant
from service.application.tournaments.links import Card
from service.auth.principals import Caller, Scope

HANDS = 4
ROUNDS = 4
PLAYERS = 16
DIRECTOR = Caller("director", "director:demo", "")

_MARKS = Text("ABCDEFGHIJKLMNOPQRSTUV", "甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉戌亥")
_TEAMS = (
    Text("West Lake", "西湖队"),
    Text("Qiantang", "钱塘队"),
    Text("Grand Canal", "运河队"),
    Text("Lingyin", "灵隐队"),
)
_TITLE = Text("Sample Saturday", "周六示例赛")
_LATE = Text("Five minutes late", "迟到五分钟")
_TOO_MUCH = Text("We paid double for this hand.", "这一局多算了一倍。")
_AGREED = Text("The computed figure counts.", "经核对，以计算结果为准。")


def sample_players(language: Language) -> list[tuple[str, str]]:
    """Each one's name and team. The first `PLAYERS` play in the tournament."""
    return [
        (Text(f"Player {mark}", f"选手{mark}").say(language), _TEAMS[n % 4].say(language))
        for n, mark in enumerate(_MARKS.say(language))
    ]


def play_demo(installation: Installation, language: Language) -> str:
    """The tournament's id. Its last round before the final is left in play."""
    plan = Setup(_TITLE.say(language), rounds=ROUNDS, cuts=(4,), hands=HANDS, minutes=60)
    created = setup.create(installation, DIRECTOR, plan, None)
    request = CommandContext(installation, DIRECTOR, created.id, language)
    players = [Applicant(*each) for each in sample_players(language)[:PLAYERS]]
    entered = roster.enter(request, players).players
    seating.plan(request, "demo")
    for number in range(1, ROUNDS):
        for table, card in enumerate(rounds.open_round(request, number).cards):
            level = LEVELS[((number - 1) * 4 + table) % len(LEVELS)]
            hands = hands_at(level, f"demo {number} {table}", HANDS)
            if (number, table) == (1, 3):
                _overpay_and_settle(request, card, hands)
            else:
                record(request, card.match, [*chain(*hands), End()])
        if number == 2:
            discipline.penalise(request, entered[5].id, _LATE.say(language), score=8)
        rounds.close_round(request, number, None)
    _leave_in_play(request)
    return created.id


def _leave_in_play(request: CommandContext) -> None:
    finished, fouled, disputed, playing = rounds.open_round(request, ROUNDS).cards
    rounds.time_round(request, Timed(ROUNDS, "start"))
    record(request, finished.match, [*chain(*hands_at("seeded", "demo finished", HANDS)), End()])
    earlier = [*chain(*hands_at("table", "demo fouled", HANDS - 1))]
    record(request, fouled.match, [*earlier, *hand_with_a_foul(earlier), End()])
    hands = hands_at("result", "demo disputed", HANDS)
    hand = _overpay(hands)
    record(request, disputed.match, [*chain(*hands), End()])
    _dispute(request, disputed, hands, hand)
    record(request, playing.match, [*chain(*hands_at("result", "demo playing", 2))])


def _overpay_and_settle(request: CommandContext, card: Card, hands: list[list[PlayEvent]]) -> None:
    hand = _overpay(hands)
    record(request, card.match, [*chain(*hands), End()])
    step = _dispute(request, card, hands, hand)
    ruling = Ruling("adopt_computed", _AGREED.say(request.language), dispute=step)
    refereeing.rule(_at(request, card, DIRECTOR), ruling)


def _overpay(hands: list[list[PlayEvent]]) -> int:
    """Doubles the first score that pays anything, and gives that hand's number."""
    hand = next(number for number, events in enumerate(hands, 1) if any(_paid(events)))
    hands[hand - 1][-1] = Score(four(2 * payment for payment in _paid(hands[hand - 1])))
    return hand


def _paid(events: list[PlayEvent]) -> tuple[int, ...]:
    score = events[-1]
    assert isinstance(score, Score)
    return score.payments


def _dispute(
    request: CommandContext, card: Card, hands: list[list[PlayEvent]], hand: int
) -> int | None:
    paid = _paid(hands[hand - 1])
    seat = paid.index(min(paid))
    player = Caller("player", "player:demo", card.seats[seat].name, Scope(card.match, seat))
    dispute = Dispute(_TOO_MUCH.say(request.language), hand)
    return disputes.open_dispute(_at(request, card, player), dispute, None).step


def record(request: CommandContext, match: str, events: list[PlayEvent]) -> None:
    """As the table's recorder, in a match that has no play yet."""
    recorder = Caller("recorder", "recorder:demo", "", Scope(match))
    version = request.installation.load(LoadedMatch, match).version
    recording.record(request._replace(caller=recorder, stream=match), version, events)


def _at(request: CommandContext, card: Card, caller: Caller) -> CommandContext:
    return CommandContext(request.installation, caller, card.match, request.language)
