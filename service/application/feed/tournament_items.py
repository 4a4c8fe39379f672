"""The items that one append to a tournament or a club night gives."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from events import tournament as t
from replays.tournament.state import Tournament
from service.application.feed.items import Draft, FeedItem, FeedPlacing, FeedTable, bare_update

MAX_PLACINGS = 128


def of_append(at: str, current: Tournament, first_step: int, last_step: int) -> list[Draft]:
    """`current` may have grown since."""
    then, events = _at_version(current, last_step), current.events[first_step - 1 : last_step]
    update = bare_update(at, current.id, None)
    about = replace(update, tournament_name=then.setup.name)
    drafts = [draft for event in events for draft in _news(about, then, event)]
    may_show = first_step > 1 and any(isinstance(e, t.Configured | t.Closed) for e in events)
    if may_show and _at_version(current, first_step - 1).hides_standings > then.hides_standings:
        drafts.append(Draft("results", replace(about, type="standings_shown")))
    return drafts or [Draft("open", update)]


def placed(about: FeedItem, tournament: Tournament) -> FeedItem:
    """A match's item with its round and table, and the tournament's name when it started."""
    name = ""
    for event in tournament.events:
        match event:
            case t.Configured():
                name = event.setup.name
            case t.Opened() if about.match_id in event.matches:
                table = event.matches.index(about.match_id) + 1
                return replace(about, tournament_name=name, round=event.round, table=table)
            case t.TableStarted() if event.match == about.match_id:
                return replace(about, tournament_name=name, table=event.table)
            case t.Casual() if event.match == about.match_id:
                break
    return replace(about, tournament_name=name)


def _at_version(current: Tournament, version: int) -> Tournament:
    is_current = version == current.version
    return current if is_current else Tournament(current.id, current.events[:version])


def _news(about: FeedItem, then: Tournament, event: t.TournamentEvent) -> Iterator[Draft]:
    match event:
        case t.Opened():
            seating, labels = then.rounds[event.round].seating, then.labels
            tables = [
                FeedTable(number, match, [labels[player] for player in seating.tables[number - 1]])
                for number, match in enumerate(event.matches, 1)
            ]
            byes = [labels[player] for player in seating.byes]
            opened = replace(about, type="round_opened", tables=tables, byes=byes)
            yield Draft("open", replace(opened, round=event.round))
        case t.Cancelled():
            yield Draft("open", replace(about, type="round_cancelled", round=event.round))
        case t.Closed():
            yield Draft("open", replace(about, type="round_closed", round=event.round))
        case t.Edition() | t.Revised() if edition := then.edition(event.number):
            yield Draft("results", _edition(about, then, edition))


def _edition(about: FeedItem, then: Tournament, edition: t.Edition) -> FeedItem:
    standings = [
        FeedPlacing(
            row.player, then.labels[row.player], row.rank, float(Fraction(row.points)), row.score
        )
        for row in edition.placings[:MAX_PLACINGS]
    ]
    return replace(
        about,
        type="edition_published",
        edition=edition.number,
        round=edition.round,
        cause=edition.cause,
        provisional=edition.provisional,
        standings=standings,
    )
