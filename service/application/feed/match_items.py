"""The items that one append to a match gives.

Every figure comes from the match as the public saw it after that append. So neither an item nor
the number of items depends on concealed tiles, but for the updates that only referees get.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from events.play import Deal, Dice, Flip, Move, Shuffle, Win
from events.review import Dispute
from replays.engine.hand_state import HandState
from replays.match.practice import has_bots
from replays.match.secrecy import Viewer, open_version
from replays.match.state import MatchState
from replays.messages.titles import title_in
from replays.views.report import dispute_report, hand_report, ruling_report
from service.application.aggregates.match import LoadedMatch
from service.application.feed.items import Draft, FeedItem, bare_update
from service.projections.summary import FoldedSummary, summarise

_PUBLIC = Viewer(public=True)


def of_import(about: FeedItem, summary: FoldedSummary) -> list[Draft]:
    """A file of old matches is no news hand by hand. `about` has the time and the ids."""
    if has_bots(summary.player_ids or ()):
        return [Draft("open", about)]
    about = replace(_named(about, summary), imported=True)
    if not summary.ended:
        return [Draft("open", replace(about, type="match_started"))]
    result = _result(summary, summary.finished_hands)
    return [Draft("results", replace(about, type="match_ended", version=summary.version, **result))]


def of_append(about: FeedItem, before: LoadedMatch | None, after: LoadedMatch) -> list[Draft]:
    """`before` is None for the append that starts the match."""
    update = bare_update(about.at, about.tournament_id, about.match_id)
    if before is not None and _is_quiet_play(before, after):
        is_flagged = len(after.audit.findings) != len(before.audit.findings)
        return [Draft("referee", update)] if is_flagged else []
    drafts = list(_news(about, before, after))
    if drafts and has_bots(after.audit.transcript.match.player_ids or ()):
        # A practice game is no news, but the pages that list it must read again.
        return [Draft(access, update) for access in dict.fromkeys(each.access for each in drafts)]
    if drafts or before is None:
        return drafts
    is_open = _progress(before.audit) != _progress(after.audit)
    return [Draft("open" if is_open else "referee", update)]


def _is_quiet_play(before: LoadedMatch, after: LoadedMatch) -> bool:
    """Whether it only added moves to a hand that is still in play, as most appends do."""
    was, now = before.audit.fold.in_play(), after.audit.fold.in_play()
    if was is None or now is None or was.start != now.start:
        return False
    return all(
        isinstance(event, Move | Shuffle | Dice | Deal | Flip) and not isinstance(event, Win)
        for event in after.events[before.version :]
    )


def _progress(audit: MatchState) -> tuple[object, ...]:
    """What a page shows of a table beside its result."""
    return len(audit.hands), audit.confirmed_seats, len(audit.fold.reviews)


def _news(about: FeedItem, before: LoadedMatch | None, after: LoadedMatch) -> Iterator[Draft]:
    seen = after.seen_by(_PUBLIC)
    summary = summarise(seen)
    about = _named(about, summary)
    if before is None:
        yield Draft("open", replace(about, type="match_started"))
    result = _result(summary, after.audit.finished_hands)
    about = replace(about, version=after.version, **result)
    yield from _reviews(about, before.version if before else 0, after, seen)
    hands = _newly_finished(before, after, seen)
    yield from (Draft("results", _hand(about, seen, table)) for table in hands)
    was_ended = before is not None and before.audit.ended
    if seen.ended and not was_ended:
        yield Draft("results", replace(about, type="match_ended"))
    elif before is not None and (was_ended or not hands):
        earlier = summarise(before.seen_by(_PUBLIC))
        is_same = _result(earlier, before.audit.finished_hands) == result
        if not is_same or earlier.players != summary.players:
            yield Draft("results", replace(about, type="result_changed"))


def _named(about: FeedItem, summary: FoldedSummary) -> FeedItem:
    titles = {"title": title_in(summary.title, "en"), "title_zh": title_in(summary.title, "zh")}
    return replace(about, players=list(summary.players), **titles)


def _result(summary: FoldedSummary, finished_hands: int) -> dict[str, Any]:
    return {
        "official_totals": list(summary.official_totals),
        "finished_hands": finished_hands,
        "ended": summary.ended,
        "voided": summary.voided,
        "provisional": summary.provisional,
    }


def _newly_finished(
    before: LoadedMatch | None, after: LoadedMatch, seen: MatchState
) -> list[HandState]:
    """Hands are told apart by where they start, since a ruling can put one in between others."""
    known = before.audit.hands[: before.audit.finished_hands] if before else []
    finished = seen.hands[: after.audit.finished_hands]
    starts = {table.start for table in known}
    return [t for t in finished if t.start not in starts] if len(finished) > len(known) else []


def _hand(about: FeedItem, seen: MatchState, table: HandState) -> FeedItem:
    hand = hand_report(seen, table, "en")
    item = replace(
        about,
        type="hand_finished",
        hand=hand.hand,
        step=hand.step,
        outcome="void" if hand.voided else hand.outcome,
        payments=seen.decisions.by_player(hand.hand, hand.official),
    )
    if hand.winner is None or hand.voided:
        return item
    return replace(
        item,
        winner=seen.decisions.seated(hand.hand)[hand.winner],
        winner_name=seen.names(hand.hand)[hand.winner],
        multiplier=hand.multiplier or None,
        name=hand.name,
        name_zh=hand.name_zh,
    )


def _reviews(about: FeedItem, since: int, after: LoadedMatch, seen: MatchState) -> Iterator[Draft]:
    public_steps = {step for step, _ in seen.fold.reviews}
    for step, event in enumerate(after.events[since:], since + 1):
        if isinstance(event, Dispute):
            item = replace(
                about,
                type="dispute_opened",
                step=step,
                hand=dispute_report(after.audit, step, event).hand,
                reason=event.reason,
                by=event.by,
                provisional=not about.voided,
            )
            yield Draft("match" if step in public_steps else "table", item)
        elif ruling := seen.rulings.written.get(step):
            english = ruling_report(seen, step, ruling, "en")
            item = replace(
                about,
                type="ruling_made",
                step=step,
                hand=english.hand,
                kind=ruling.kind,
                summary=english.summary,
                summary_zh=ruling_report(seen, step, ruling, "zh").summary,
                reason=ruling.reason,
                by=ruling.by,
            )
            # A tournament's archive, which goes with its standings, stops before the hand in play.
            yield Draft("results" if step <= open_version(after.audit) else "match", item)
