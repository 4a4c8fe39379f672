"""Every hand of a tournament or a season as tidy rows. A match is loaded when its rows are due."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from sqlmodel import select

from replays.match.lineup import Person
from replays.tournament.members import Members
from replays.tournament.state import Tournament
from replays.views.hand_rows import HandRow, Identify, as_entered_in, hand_rows, heading, ledger_row
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.members.enrolment import members_of
from service.application.seasons import authorised as seasons
from service.application.seasons.tables import sees_hidden, tallied
from service.application.tournaments.authorised import visit_results
from service.auth import policy
from service.db.result_tables import StoredResultEvent
from service.projections import catalog

_ORDER_OF_PLAY = attrgetter("date", "sequence", "result_id")


def of_tournament(request: CommandContext) -> tuple[str, Iterator[HandRow]]:
    """Its name and its rows. A refusal is raised before any row is read."""
    tournament, members = visit_results(request).tournament, members_of(request.installation)
    identify = _following_merges(as_entered_in(tournament), members)
    matches = (*tournament.tables, *tournament.casual)
    rows = (row for match in matches for row in _of_match(request, match, tournament, identify))
    return tournament.setup.name, rows


def of_season(request: CommandContext) -> tuple[str, Iterator[HandRow]]:
    """In order of play, and under the members' present names. A ledger's games have only totals.

    It is for those who read all the club's matches, which publishing a season does not open.
    """
    installation, caller = request.installation, request.caller
    with installation.database.read() as session:
        loaded = seasons.visit(request, session)
        if not policy.follows_club(caller):
            raise policy.refusal(caller)
        tallies, members, _ = tallied(installation, session, loaded, sees_hidden(request))
        names = dict(session.exec(select(StoredResultEvent.id, StoredResultEvent.name)).all())
    identify = _following_merges(_as_enrolled_in(members), members)
    played = (each for each in tallies.results if each.match_id or each.kind == "played")

    def rows() -> Iterator[HandRow]:
        for _, shares in groupby(sorted(played, key=_ORDER_OF_PLAY), _ORDER_OF_PLAY):
            first, *others = shares
            if first.match_id is None:
                by_place = sorted([first, *others], key=attrgetter("place", "player_id"))
                yield from (ledger_row(each, names, identify) for each in by_place)
            else:
                event = first.event_id and installation.load(LoadedTournament, first.event_id)
                tournament = event.tournament if event else None
                yield from _of_match(request, first.match_id, tournament, identify)

    return loaded.season.terms.name, rows()


def _of_match(
    request: CommandContext, match: str, event: Tournament | None, identify: Identify
) -> Iterator[HandRow]:
    with request.installation.database.read() as session:
        entry = catalog.find(session, match)
        assert entry is not None
        loaded = request.installation.repository.load(session, LoadedMatch, match, entry.version)
    return hand_rows(loaded.audit, heading(match, entry.date, event), identify, request.language)


def _as_enrolled_in(members: Members) -> Identify:
    def named(person: Person) -> Person:
        details = members.details.get(members.person_of(person.id or ""))
        return Person(details.name, person.id) if details else person

    return named


def _following_merges(named: Identify, members: Members) -> Identify:
    return lambda person: Person(named(person).name, person.id and members.person_of(person.id))
