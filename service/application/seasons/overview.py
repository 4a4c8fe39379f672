"""A season's terms, the events in its range, and its finals."""

from datetime import date

from msgspec import Struct
from sqlmodel import col, select

from events.season import Terms
from replays.season.tallies import CASUAL, weight_of
from service.application.context import CommandContext
from service.application.seasons.authorised import visit
from service.application.seasons.tables import sees_hidden
from service.db.projection_tables import StoredTournament
from service.db.result_tables import StoredResultEvent


class SeasonEventView(Struct):
    """`date` is its first day in the season. All casual games are one event, whose id is `casual`.

    `matches` counts a ledger's rows too.
    """

    id: str
    kind: str
    name: str | None
    date: date
    matches: int
    weight: float
    hidden: bool
    provisional: bool


class SeasonFinal(Struct):
    tournament: str
    name: str


class SeasonOverview(Struct):
    """`events` are the latest first. Only officials get the `finals`."""

    id: str
    version: int
    terms: Terms
    events: list[SeasonEventView]
    finals: list[SeasonFinal]


def overview(request: CommandContext) -> SeasonOverview:
    installation, is_official = request.installation, sees_hidden(request)
    with installation.database.read() as session:
        loaded = visit(request, session)
        terms, seeded = loaded.season.terms, [each.tournament for each in loaded.season.finals]
        results = installation.results.between(session, terms.first, terms.last)
        stored = {event.id: event for event in session.exec(select(StoredResultEvent))}
        query = select(StoredTournament.id, StoredTournament.name)
        query = query.where(col(StoredTournament.id).in_(seeded if is_official else []))
        finals = session.exec(query.order_by(col(StoredTournament.created))).all()
    events: dict[str | None, SeasonEventView] = {}
    played: set[str] = set()
    for result in results:
        if (view := events.get(result.event_id)) is None:
            event = stored.get(result.event_id or "")
            key, kind, name = (
                (event.id, event.kind, event.name) if event else (CASUAL, CASUAL, None)
            )
            weight = float(weight_of(terms, result.event_id, kind))
            view = SeasonEventView(key, kind, name, result.date, 0, weight, result.hidden, False)
            events[result.event_id] = view
        view.date = min(view.date, result.date)
        view.provisional |= result.provisional
        if result.place and result.result_id not in played:
            played.add(result.result_id)
            view.matches += 1
    shown = [view for view in events.values() if is_official or not view.hidden]
    shown.sort(key=lambda view: (view.date, view.id), reverse=True)
    listed = [SeasonFinal(*each) for each in finals]
    return SeasonOverview(loaded.stream, loaded.version, terms, shown, listed)
