"""The table at any step of a stored match, as the caller may see it."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.play import Exhausted, Move
from events.text import Language, Text
from replays.engine.addresses import address_of, label
from replays.match.secrecy import through_seat
from replays.match.state import MatchState
from replays.views.explanation_types import Explanation
from replays.views.report import report
from replays.views.step_state import Linker, Replay
from replays.views.step_state_types import State
from service.application.installation import Installation
from service.application.matches import deadlines, hand_limits, live
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.reading import (
    AS_IT_STANDS,
    Perspective,
    audit_from,
    explanation,
    require_hand,
    visible_version,
)
from service.errors import ForbiddenError, InvalidError, NotFoundError


class Spot(NamedTuple):
    """A step, or a hand and perhaps a turn. With neither, the latest step."""

    step: int | None = None
    inserted: int = 0
    hand: int | None = None
    turn: int | None = None


class HandSteps(Struct):
    """`hands` is how many the match has. The steps carry no legal actions.

    Hand 0 is the steps before the first hand, and has no explanation.
    """

    hand: int
    hands: int
    version: int
    steps: list[State]
    explanation: Explanation | None


class NewSteps(Struct):
    """The moves made in the hand in play since version `after`.

    Where the service deals, the last step has the legal actions and the deadline. `steps` is null
    if anything else has changed: read the report and the hand again. `own_seat` is the caller's
    seat now, which a substitution or a swap can change.
    """

    after: int
    version: int
    steps: list[State] | None
    own_seat: int | None


def state(
    installation: Installation,
    opened: AuthorisedMatch,
    perspective: Perspective,
    spot: Spot,
    seat: int | None,
    language: Language,
    link: Linker,
) -> State:
    replay = _replay(opened, perspective)
    position = _position(replay, spot)
    is_now = position == replay.steps[-1] and replay.audit.version == opened.loaded.version
    address = replay.record.entries[position][0]
    hand = replay.record.hand_at(position)
    replay = _through(opened, replay, hand, seat)
    shown = replay.state(replay.record.positions[address], language, link)
    seats = _acting_seats(opened, seat)
    if is_now and opened.entry.is_dealt_here:
        _offer_moves(installation, opened, shown, seats)
    elif len(seats) < 4:
        shown.legal_actions = [move for move in shown.legal_actions if _is_by(move, seats)]
    return shown


def hand_steps(
    opened: AuthorisedMatch,
    perspective: Perspective,
    hand: int,
    seat: int | None,
    language: Language,
    link: Linker,
) -> HandSteps:
    replay = _replay(opened, perspective)
    audit = replay.audit
    explained = explanation(audit, hand, language) if hand else None
    hand_limits.require_listable(audit, hand)
    steps = list(_through(opened, replay, hand, seat).hand_states(hand, language, link))
    return HandSteps(hand, len(audit.hands), audit.version, steps, explained)


def new_steps(
    installation: Installation,
    opened: AuthorisedMatch,
    perspective: Perspective,
    after: int,
    seat: int | None,
    language: Language,
    link: Linker,
) -> NewSteps:
    version, own_seat = visible_version(opened), opened.viewer.seat
    if version == after:
        return NewSteps(after, version, [], own_seat)
    replay = _replay(opened, perspective)
    if not _has_only_moved_on(opened, perspective, replay.audit, after):
        return NewSteps(after, version, None, own_seat)
    hand = len(replay.audit.hands)
    hand_limits.require_listable(replay.audit, hand)
    replay = _through(opened, replay, hand, seat)
    steps = list(replay.hand_states(hand, language, link, replay.record.positions[after + 1]))
    if opened.entry.is_dealt_here:
        _offer_moves(installation, opened, steps[-1], _acting_seats(opened, seat))
    return NewSteps(after, version, steps, own_seat)


def _has_only_moved_on(
    opened: AuthorisedMatch, perspective: Perspective, audit: MatchState, after: int
) -> bool:
    """Whether all since version `after` is moves that leave the report as it was."""
    if opened.viewer.public or not 0 < after < audit.version or audit.fold.in_play() is None:
        return False
    if not all(isinstance(event, Move) for event in opened.loaded.events[after:]):
        return False
    if opened.entry.is_dealt_here and not audit.findings:
        return True  # a legal move changes no report, and the comparison folds the whole match
    earlier = report(audit_from(opened, perspective._replace(version=after)))
    return replace(earlier, version=audit.version) == report(audit)


def _offer_moves(
    installation: Installation, opened: AuthorisedMatch, latest: State, seats: list[int]
) -> None:
    latest.legal_actions = [*live.open_moves(opened, seats)]
    if opened.loaded.audit.transcript.match.time_limit and not opened.viewer.public:
        with installation.database.read() as session:
            latest.deadline = deadlines.due(session, opened.entry.id)


def _replay(opened: AuthorisedMatch, perspective: Perspective) -> Replay:
    if perspective == AS_IT_STANDS:
        return opened.loaded.replay_for(opened.viewer)
    return Replay(audit_from(opened, perspective))


def _through(opened: AuthorisedMatch, replay: Replay, hand: int, seat: int | None) -> Replay:
    if seat is None:
        return replay
    audit, viewer = replay.audit, opened.viewer
    in_play = opened.loaded.audit.fold.in_play()
    if in_play is not None and hand == in_play.number and not viewer.sees_all:
        if seat == viewer.seat:
            return replay
        raise ForbiddenError(
            "hand_in_play",
            Text(
                "Another seat's tiles are hidden until the hand ends.",
                "本局结束前不能查看别家的手牌。",
            ),
        )
    return Replay(through_seat(audit, hand, seat))


def _acting_seats(opened: AuthorisedMatch, seat: int | None) -> list[int]:
    """Whose legal actions the caller gets. A recorder writes down everyone's."""
    if opened.viewer.public:
        return []
    if opened.caller.role == "player":
        return [own for own in [opened.viewer.seat] if own is not None and seat in (None, own)]
    if not opened.viewer.sees_all and opened.entry.is_dealt_here:
        return []
    return [0, 1, 2, 3] if seat is None else [seat]


def _is_by(action: Move | Exhausted, seats: list[int]) -> bool:
    return not isinstance(action, Exhausted) and action.seat in seats


def _position(replay: Replay, spot: Spot) -> int:
    if (spot.step is not None and spot.hand is not None) or (
        spot.turn is not None and not spot.hand
    ):
        text = Text(
            "Ask for a `step`, or for a `hand` and a `turn`.",
            "请指定 `step`，或同时指定 `hand` 和 `turn`。",
        )
        raise InvalidError("step_or_hand", text)
    if spot.hand is not None:
        require_hand(replay.audit, spot.hand)
        position = replay.turn_start(spot.hand, spot.turn or 0)
        missing = Text(f"That hand has no turn {spot.turn}.", f"这一局没有第 {spot.turn} 手。")
    elif spot.step is not None:
        address = address_of(min(spot.step, replay.audit.version + 1), spot.inserted)
        position = replay.record.positions.get(address)
        step = label(address) if spot.inserted else spot.step
        missing = Text(f"The match has no step {step}.", f"本场没有第 {step} 步。")
    else:
        return replay.steps[-1]
    if position is None:
        raise NotFoundError("step_not_found", missing)
    return position
