"""A match's review and a hand's, for whoever may read the match. Asking queues what is missing."""

from typing import Literal

from msgspec import Struct, convert

from events.text import Language, Text
from replays.play.review import review_match, reviewable_hands
from replays.play.review_output import in_language
from replays.play.review_types import Decided, HandReview, HandSplits, Split
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.reading import require_hand
from service.application.play_reviews import queueing, storage
from service.errors import ConflictError

Status = Literal["done", "working", "failed", "no_finished_hand", "no_tiles"]


class ValuedChoice(Struct):
    """`points` is the expected payment after this move, and `chance` that of winning the hand."""

    move: Decided
    name: str
    points: float
    chance: float


class ReviewedDecision(Struct):
    """`cost` is the points that `played` gave up. One `too_close` to call is no `mistake`.

    `player` is a place in the match's list. `choices` has the best first.
    """

    hand: int
    step: int
    index: int
    seat: int
    player: int
    played: Decided
    best: Decided
    played_name: str
    best_name: str
    cost: float
    too_close: bool
    mistake: bool
    reason: str | None
    choices: list[ValuedChoice]


class ReviewedPlayer(Struct):
    """`split` sums the `hands` whose record shows all of the player's turns."""

    name: str
    decisions: int
    mistakes: int
    hands: int
    split: Split | None
    costliest: list[ReviewedDecision]


class PlayReview(Struct):
    """`reviewed` of the `wanted` hands are ready. `players` and `hands` are empty until `done`."""

    status: Status
    reviewed: int
    wanted: int
    players: list[ReviewedPlayer] = []
    hands: list[HandSplits] = []


class HandPlayReview(Struct):
    """`decisions` is empty until `done`."""

    status: Status
    decisions: list[ReviewedDecision] = []


def of_match(match: AuthorisedMatch, language: Language) -> PlayReview:
    audit = match.loaded.audit
    wanted = storage.wanted_hands(audit)
    if not wanted:
        return PlayReview("no_tiles" if reviewable_hands(audit) else "no_finished_hand", 0, 0)
    status, reviews = _stored(match, wanted)
    if status != "done":
        return PlayReview(status, len(reviews), len(wanted))
    whole = review_match(audit, reviews)
    players = convert(in_language(whole.players, language), list[ReviewedPlayer])
    return PlayReview(status, len(reviews), len(wanted), players, whole.hands)


def of_hand(match: AuthorisedMatch, hand: int, language: Language) -> HandPlayReview:
    require_hand(match.seen, hand)
    audit = match.loaded.audit
    in_play = audit.fold.in_play()
    if in_play is not None and hand >= in_play.number:
        text = Text("A hand is reviewed once it has ended.", "本局结束后才能复盘。")
        raise ConflictError("hand_in_play", text)
    if hand not in storage.wanted_hands(audit):
        return HandPlayReview("no_tiles")
    status, reviews = _stored(match, [hand])
    decisions = in_language([each for review in reviews for each in review.decisions], language)
    return HandPlayReview(status, convert(decisions, list[ReviewedDecision]))


def _stored(match: AuthorisedMatch, hands: list[int]) -> tuple[Status, list[HandReview]]:
    installation = match.installation
    with installation.database.read() as session:
        reviews = list(storage.stored(session, match.entry.id, match.loaded.audit, hands).values())
    if len(reviews) == len(hands):
        return "done" if any(each.decisions for each in reviews) else "no_tiles", reviews
    is_public = match.caller.role == "public"
    priority = queueing.Priority.PUBLIC if is_public else queueing.Priority.SIGNED_IN
    return "working" if queueing.ask(installation, match.entry.id, priority) else "failed", reviews
