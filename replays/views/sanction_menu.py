"""What a referee chooses a sanction from: the player's record, and a proposal for each offence."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.review import Ruling
from events.sanction import Offence, Sanction
from events.text import ExplainedError, Language, Text
from replays.match.conduct import Given, against_seats, sanctions_given
from replays.match.state import MatchState
from replays.messages.offences import CLAUSE_WORDS, GROUNDS, NAMES, sanction_words
from replays.rules.sanctions import CLAUSES, Earlier, Proposal, propose
from replays.views.report import sanction_report
from replays.views.report_types import SanctionReport

_PUNISHED = Text(
    "This match already has a sanction for that. Give another only for a further offence. ",
    "本场已就此犯规处罚过该选手，只有另有犯规时才应再次处罚。",
)


class Occasion(NamedTuple):
    """`game` counts the games of a club night, which has only one round."""

    round: int
    game: int | None


class EarlierMatches(NamedTuple):
    """The sanctions that stand from a tournament's earlier rounds or a night's earlier games."""

    given: Sequence[tuple[Occasion, Given]] = ()
    carry_warnings: bool = False


class PastSanction(Struct):
    """`round` is null for this match, and only a club night has a `game`.

    One that has `lapsed` does not raise the next step.
    """

    round: int | None
    game: int | None
    lapsed: bool
    sanction: SanctionReport


class Option(Struct):
    sanction: Sanction
    words: str


class OffenceChoice(Struct):
    """`proposed` is an index into `options`, and `ground` says why it is above the usual one."""

    offence: Offence
    name: str
    clause: str
    text: str
    options: list[Option]
    proposed: int
    ground: str | None


class SanctionMenu(Struct):
    name: str
    earlier: list[PastSanction]
    offences: list[OffenceChoice]


class OutsideClauseError(ExplainedError):
    """The sanction is not one that the offence's clause allows for this player now."""


class PlayerRecord:
    """The sanctions that stand against whoever plays for the listed `player` in `hand`."""

    def __init__(self, audit: MatchState, player: int, hand: int, before: EarlierMatches) -> None:
        self._person = person = audit.lineup.playing(player, hand)
        self._carry = before.carry_warnings
        seat = audit.decisions.seated(hand).index(player)
        self._given: list[tuple[Occasion | None, Given]] = [
            *((at, each) for at, each in before.given if each.person.id == person.id),
            *((None, each) for each in against_seats(audit, sanctions_given(audit), hand)[seat]),
        ]

    def proposal(self, offence: Offence) -> Proposal:
        earlier = [Earlier(g.sanction, g.ruling.offence, at is None) for at, g in self._given]
        return propose(offence, earlier, self._carry)

    def has_offended(self, offence: Offence) -> bool:
        """In this match."""
        return any(at is None and each.ruling.offence == offence for at, each in self._given)

    def menu(self, language: Language) -> SanctionMenu:
        earlier = [
            PastSanction(
                at.round if at else None,
                at.game if at else None,
                at is not None and given.sanction.warning is not None and not self._carry,
                sanction_report(given, language),
            )
            for at, given in self._given
        ]
        choices = [self._choice(offence, language) for offence in CLAUSES]
        return SanctionMenu(self._person.name, earlier, choices)

    def _choice(self, offence: Offence, language: Language) -> OffenceChoice:
        proposed, allowed, ground = self.proposal(offence)
        why = GROUNDS[ground]
        return OffenceChoice(
            offence=offence,
            name=NAMES[offence].say(language),
            clause=CLAUSES[offence].number,
            text=CLAUSE_WORDS[offence].say(language),
            options=[Option(each, sanction_words(each).say(language)) for each in allowed],
            proposed=allowed.index(proposed),
            ground=None if why is None else why.say(language),
        )


def usual_hand(audit: MatchState) -> int:
    """The hand that an offence falls in unless the referee names one."""
    return max(1, len(audit.hands)) if audit.ended else audit.current_hand


def with_its_parts(audit: MatchState, ruling: Ruling, before: EarlierMatches) -> Ruling:
    """A `sanction` ruling as it is stored. One that names no parts gets the proposed ones."""
    if ruling.seat is None or ruling.offence is None:
        return ruling
    hand = ruling.hand or usual_hand(audit)
    record = PlayerRecord(audit, ruling.seat, hand, before)
    proposed, allowed, _ = record.proposal(ruling.offence)
    sanction = proposed if ruling.sanction is None else ruling.sanction
    if sanction not in allowed:
        words, number = [sanction_words(each) for each in allowed], CLAUSES[ruling.offence].number
        english, chinese = "; ".join(w.en for w in words), "；".join(w.zh for w in words)
        first = _PUNISHED if record.has_offended(ruling.offence) else Text("", "")
        raise OutsideClauseError(
            Text(
                f"{first.en}For this player, clause {number} now allows only: {english}.",
                f"{first.zh}按第 {number} 条，对该选手目前只能给予：{chinese}。",
            )
        )
    # The hands that the player has finished stand, even those after the offence.
    empty_from = audit.current_hand if sanction.excluded_from else None
    return replace(ruling, hand=hand, sanction=sanction, empty_from=empty_from)
