"""The state of one hand: the tiles in play, whose turn it is, and how it was settled."""

from typing import Final

from mypy_extensions import mypyc_attr

from events.play import Move, Score
from events.tiles import KINDS
from replays.engine.findings import NOBODY, Finding
from replays.engine.player import UNSEEN, Player
from replays.rules.options import Rules
from replays.rules.payments import Link, Stakes
from replays.rules.scoring import Reading
from replays.rules.shapes import WILD
from replays.rules.wall import DEALT_TILES, WALL_TILES

# What the seat whose `turn` it is did last.
BEFORE_DEAL: Final = 0
DREW: Final = 1
CLAIMED: Final = 2
DISCARDED: Final = 3
KONGED: Final = 4
OVER: Final = 5

FINDINGS_FROM_A_SLIP: Final = 3


@mypyc_attr(acyclic=True)
class Discarded:
    """`circle` is the owner of the circle that stood while this tile could be claimed."""

    def __init__(self, seat: int, kind: int, address: int, circle: int, floated: bool) -> None:
        self.seat = seat
        self.kind = kind
        self.address = address
        self.circle = circle
        self.floated = floated
        self.claimer = NOBODY

    def claimed_by(self, seat: int) -> "Discarded":
        claimed = Discarded(self.seat, self.kind, self.address, self.circle, self.floated)
        claimed.claimer = seat
        return claimed


@mypyc_attr(acyclic=True)
class HandState:
    def __init__(self, rules: Rules, number: int, address: int, stakes: list[Stakes]) -> None:
        self.rules = rules
        self.number = number
        self.start = address
        self.address = address
        # More than one only while the record leaves the dealer or the streak open.
        self.stakes = stakes
        self.empty = stakes[0].empty
        # The empty seat, if its player dealt this hand before leaving.
        self.dealt_by = NOBODY
        self.players = [Player(0), Player(1), Player(2), Player(3)]
        self.phase = BEFORE_DEAL
        self.turn = stakes[0].dealer
        self.last_move: Move | None = None
        self.river: list[Discarded] = []
        self.circle = NOBODY

        self.commitment: str | None = None
        self.seed: str | None = None
        self.dice: tuple[int, int] | None = None
        self.wall: bytes | None = None
        self.flips = rules.wildcard == "flipped"
        self.flip_recorded = False
        self.wildcard = UNSEEN if self.flips else WILD
        self.front = DEALT_TILES + (1 if self.flips else 0)
        self.left = WALL_TILES - self.front
        self.replacements = 0
        self.copies_seen: list[int] = [0] * KINDS

        self.evidence = "none"
        self.findings: list[Finding] = []
        self.unchecked: set[str] = set()
        self.slipped_at = 0
        self.findings_before_slip = 0
        self.turn_in_doubt = False
        self.reserve_breached = False
        self.wall_contradicted = False
        self.moves_after_end = 0
        self.moved_after_score = False

        self.outcome = "unfinished"
        self.ended_at = 0
        self.voided = False
        # For a voided hand that the wrong seat dealt: the stakes that were due, which carry on.
        self.due_stakes: list[Stakes] = []
        self.winner = NOBODY
        # Who dealt next at the table, where a correction has since taken this hand's ending away.
        self.next_dealer: int | None = None
        # The winner's concealed tiles before the winning draw, and that draw, by role.
        self.winning_tiles: list[int] | None = None
        self.winning_draw = UNSEEN
        # Empty when the winning tiles are not known; several when the record allows several.
        self.readings: list[Reading] = []
        self.links: list[Link] = []
        self.multiplier = 0
        # False for a win whose payments the record does not give. They are then zero.
        self.is_priced = True
        self.payments = [0, 0, 0, 0]
        self.score: Score | None = None
        self.score_at = 0
        self.scored_early = False

    def dealer(self) -> int:
        return self.stakes[0].dealer

    def first_drawer(self) -> int:
        """Who was dealt the fourteenth tile."""
        return self.dealer() if self.dealt_by == NOBODY else self.dealt_by

    def carried_stakes(self) -> list[Stakes]:
        """Those from which the next hand's follow."""
        return self.due_stakes or self.stakes

    def known_dealer(self) -> int | None:
        """None while the record allows more than one."""
        return self.dealer() if self.stakes[-1].dealer == self.dealer() else None

    def known_streak(self) -> int | None:
        streak = self.stakes[0].streak
        return streak if all(other.streak == streak for other in self.stakes) else None

    def played_on(self) -> bool:
        """One move after the end is a stray. More, and this was not how play ended."""
        return self.moves_after_end > 1

    def role(self, kind: int) -> int:
        """What a printed face plays as, and back: the flipped kind and white trade places."""
        if self.wildcard == UNSEEN:
            return kind
        if kind == self.wildcard:
            return WILD
        return self.wildcard if kind == WILD else kind

    def by_role(self, counts: bytearray) -> list[int]:
        roles = [0] * KINDS
        for kind in range(KINDS):
            roles[kind] = counts[kind]
        white = self.role(WILD)
        roles[white], roles[WILD] = counts[WILD], counts[white]
        return roles

    def flag(self, finding: Finding) -> None:
        since_slip = len(self.findings) - self.findings_before_slip
        if self.slipped_at and since_slip >= FINDINGS_FROM_A_SLIP:
            self.unchecked.add("further_findings")
            return
        finding.hand = self.number
        finding.address = self.address
        self.findings.append(finding)

    def slip(self, finding: Finding) -> None:
        """Flags a contradiction in the record: one for a step, or for a seat's tile count."""
        if self.slipped_at == self.address and finding.code != "wrong_tile_count":
            return
        if not self.slipped_at:
            self.findings_before_slip = len(self.findings)
        self.slipped_at = self.address
        self.flag(finding)

    def finish(self, outcome: str, winner: int = NOBODY) -> None:
        self.phase = OVER
        self.outcome = outcome
        self.winner = winner
        self.ended_at = self.address
