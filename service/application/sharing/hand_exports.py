"""Every hand of a tournament as tidy rows. Each match is loaded only when its rows are due."""

from collections.abc import Iterator

from replays.match.lineup import Person
from replays.tournament.members import Members
from replays.tournament.state import Tournament
from replays.views.hand_rows import HandRow, Identify, as_entered_in, hand_rows, heading
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.members.enrolment import members_of
from service.application.tournaments.authorised import visit_results
from service.projections import catalog


def of_tournament(request: CommandContext) -> tuple[str, Iterator[HandRow]]:
    """Its name and its rows. A refusal is raised before any row is read."""
    tournament, members = visit_results(request).tournament, members_of(request.installation)
    matches = (*tournament.tables, *tournament.casual)
    rows = (row for match in matches for row in _of_match(request, match, tournament, members))
    return tournament.setup.name, rows


def _of_match(
    request: CommandContext, match: str, event: Tournament | None, members: Members
) -> Iterator[HandRow]:
    with request.installation.database.read() as session:
        entry = catalog.find(session, match)
        assert entry is not None
        loaded = request.installation.repository.load(session, LoadedMatch, match, entry.version)
    identify = _following_merges(as_entered_in(event), members)
    return hand_rows(loaded.audit, heading(match, entry.date, event), identify, request.language)


def _following_merges(named: Identify, members: Members) -> Identify:
    return lambda person: Person(named(person).name, person.id and members.person_of(person.id))
