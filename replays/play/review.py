"""Reviews a match: every decision is valued from what its seat could see at the time."""

from collections.abc import Iterable

from events.play import Draw, Pass
from replays.engine.addresses import address_of, index_of, step_of
from replays.engine.hand_state import OVER
from replays.match.state import MatchState
from replays.play.reasons import move_name, reason, stated_chance
from replays.play.review_types import (
    REVIEW_VERSION,
    Choice,
    Decision,
    HandReview,
    HandSplits,
    PlayerReview,
    Review,
    Split,
)
from replays.play.seat_view import SeatView
from replays.play.turns import RecordedHand, Turn
from replays.play.values.odds import plain_win
from replays.play.values.valuation import value_moves

COSTLIEST = 5
# A cost is too close to call under this share of a plain win, or of the best choice's value.
CLOSE_SHARE_OF_WIN = 0.03
CLOSE_SHARE_OF_VALUE = 0.05


def reviewable_hands(audit: MatchState) -> list[int]:
    """The numbers of the finished hands that count. A hand in play is never among them."""
    if audit.decisions.voided_by is not None:
        return []
    return [table.number for table in audit.hands if table.phase == OVER and not table.voided]


def review_hand(audit: MatchState, hand: int) -> HandReview:
    recorded, players = RecordedHand(audit.record, hand), list(audit.decisions.seated(hand))
    decisions = [_decision(hand, players[turn.view.seat], turn) for turn in recorded.turns]
    decisions.sort(key=lambda each: audit.record.positions[address_of(each.step, each.index)])
    table = audit.hands[hand - 1]
    results = audit.decisions.official(table)
    splits: list[Split | None] = []
    for seat, view in enumerate(recorded.dealt):
        own = [decision for decision in decisions if decision.seat == seat]
        deal = None if view is None else _deal(view, own)
        is_whole = deal is not None and table.is_priced and not table.players[seat].dead
        play = -sum(decision.cost for decision in own)
        splits.append(_split(results[seat], deal or 0, play) if is_whole else None)
    return HandReview(hand, players, decisions, splits)


def review_match(audit: MatchState, hands: Iterable[HandReview] | None = None) -> Review:
    """`hands` are those of `reviewable_hands`, if they have been reviewed already."""
    if hands is None:
        hands = (review_hand(audit, hand) for hand in reviewable_hands(audit))
    reviewed = list(hands)
    decisions = [decision for hand in reviewed for decision in hand.decisions]
    by_hand = [
        HandSplits(hand.hand, [hand.splits[hand.players.index(player)] for player in range(4)])
        for hand in reviewed
    ]
    players = [
        _player(
            name,
            [decision for decision in decisions if decision.player == player],
            [split for hand in by_hand if (split := hand.splits[player]) is not None],
        )
        for player, name in enumerate(audit.players)
    ]
    return Review(REVIEW_VERSION, players, by_hand, decisions)


def _decision(hand: int, player: int, turn: Turn) -> Decision:
    view = turn.view
    values = value_moves(view, turn.moves, turn.played)
    ranked = sorted(zip(turn.moves, values, strict=True), key=lambda pair: -pair[1].points)
    choices = [
        Choice(move, move_name(move), _rounded(value.points), stated_chance(value))
        for move, value in ranked
        if not isinstance(move, Draw)
    ]
    place = [move for move, _ in ranked].index(turn.played)
    played = choices[place]
    cost = _rounded(choices[0].points - played.points)
    best = choices[0] if cost else played
    margin = max(CLOSE_SHARE_OF_WIN * plain_win(view), CLOSE_SHARE_OF_VALUE * abs(best.points))
    is_mistake = cost >= margin
    return Decision(
        hand=hand,
        step=step_of(turn.address),
        index=index_of(turn.address),
        seat=view.seat,
        player=player,
        played=played.move,
        best=best.move,
        played_name=played.name,
        best_name=best.name,
        cost=cost,
        too_close=0 < cost < margin,
        mistake=is_mistake,
        reason=reason(view, *ranked[0], *ranked[place]) if is_mistake else None,
        choices=[best, *(choice for choice in choices if choice is not best)],
    )


def _deal(view: SeatView, decisions: list[Decision]) -> float | None:
    """The dealer's tiles are worth their best first move, and the others' a wait for their turn."""
    if sum(view.held) % 3 == 1:
        return value_moves(view, [Pass(view.seat)])[0].points
    return decisions[0].choices[0].points if decisions else None


def _player(name: str, decisions: list[Decision], splits: list[Split]) -> PlayerReview:
    mistakes = sorted((d for d in decisions if d.mistake), key=lambda decision: -decision.cost)
    whole = _split(
        sum(split.result for split in splits),
        sum(split.deal for split in splits),
        sum(split.play for split in splits),
    )
    split = whole if splits else None
    return PlayerReview(
        name, len(decisions), len(mistakes), len(splits), split, mistakes[:COSTLIEST]
    )


def _split(result: int, deal: float, play: float) -> Split:
    deal, play = _rounded(deal), _rounded(play)
    return Split(result, deal, _rounded(result - deal - play), play)


def _rounded(points: float) -> float:
    return round(points, 2) + 0.0  # never a negative zero
