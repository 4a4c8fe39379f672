"""What goes into the file of a tournament or of a match. It is the same whoever asks for it."""

from typing import NamedTuple

from sqlmodel import col

from events.text import Text
from replays.tournament.standings import Standings
from replays.tournament.state import Tournament
from service.application.context import CommandContext
from service.application.matches.authorised import open_match
from service.application.sharing.packer import Wanted
from service.application.tournaments.authorised import visit_results
from service.application.tournaments.overview import RoundView, round_view
from service.auth.principals import PUBLIC
from service.db.projection_tables import StoredMatch
from service.errors import ConflictError
from service.projections import catalog


class TournamentSite(NamedTuple):
    """While the standings are hidden there are none, and no match, since matches add up to them."""

    tournament: Tournament
    standings: Standings | None
    rounds: list[RoundView]
    finished: dict[str, catalog.MatchSummary]
    wanted: list[Wanted]


def tournament_site(request: CommandContext) -> TournamentSite:
    while True:
        found = visit_results(request)
        with request.installation.database.read() as session:
            its_own = catalog.SUMMARIES.where(col(StoredMatch.tournament_id) == request.stream)
            entries = {each.id: each for each in map(catalog.summary_of, session.exec(its_own))}
        # Or a ruling between the two reads would be in a replay, and not in the standings.
        if visit_results(request).revision == found.revision:
            break
    tournament = found.tournament
    rounds = [round_view(found, PUBLIC, each.number) for each in tournament.opened]
    if tournament.hides_standings:
        return TournamentSite(tournament, None, rounds, {}, [])
    matches = (entries[match] for match in (*tournament.tables, *tournament.casual))
    finished = {entry.id: entry for entry in matches if entry.ended}
    wanted = [Wanted(e.id, e.version, request.language, False) for e in finished.values()]
    return TournamentSite(tournament, found.standings, rounds, finished, wanted)


def match_site(request: CommandContext) -> tuple[catalog.MatchSummary, Wanted]:
    """Only a single match has hints, which take longer to work out than all the rest."""
    entry = open_match(request.installation, request.caller, request.stream).entry
    if not entry.ended:
        text = Text("The replay can be downloaded once the match ends.", "本场结束后才能下载回放。")
        raise ConflictError("match_in_play", text)
    return entry, Wanted(entry.id, entry.version, request.language, True)
