"""Starting a club night, changing its setup, closing it and opening it again."""

import datetime
from typing import Any

from msgspec.structs import replace
from sqlmodel import Session, col, select

from events import tournament as t
from events.text import Text, listed
from replays.messages.titles import game_name
from replays.tournament.state import Tournament
from service.application import idempotency
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.nights.authorised import night_of, open_night
from service.application.tournaments import setup
from service.application.tournaments.appending import Changed, append
from service.application.unit_of_work import UnitOfWork
from service.db.projection_tables import StoredNight
from service.errors import ConflictError
from service.projections import catalog

# What a request names where there is no stream yet.
NEW_NIGHT = "night"

_FIRST_NIGHT = t.Setup("", rounds=1, separate_teams=False, tables_of_three=True)


def create(request: CommandContext, choices: dict[str, Any]) -> Changed:
    """What is not chosen is as on the latest night, except that nothing is published."""
    installation, caller = request.installation, request.caller
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, choices, Changed):
            return first
        day = choices.get("date") or datetime.date.today()
        if "name" not in choices:
            _require_none_open(work.session, day)
        earlier, tables = _latest(work)
        name = Text(f"Club night {day}", f"活动夜 {day}").say(request.language)
        wanted = {"name": name, "published": False, "tables": tables, **choices, "date": day}
        room = t.NightSetUp(wanted.pop("tables"))
        created = setup.create(installation, caller, _with(earlier, wanted), None, room)
        idempotency.remember(work.session, request, choices, created)
    return created


def configure(request: CommandContext, changes: dict[str, Any]) -> Changed:
    """New rules are for the tables still to start. New ranking points are for the whole night."""

    def decide(_: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        night, wanted = night_of(tournament), dict(changes)
        tables = wanted.pop("tables", night.tables)
        room = [] if tables == night.tables else [t.NightSetUp(tables)]
        return [*setup.reconfigured(tournament, _with(tournament.setup, wanted)), *room]

    return append(request, ["configure", changes], decide)


def close(request: CommandContext, decision: str | None = None) -> Changed:
    decision = (decision or "").strip() or None

    def decide(session: Session, tournament: Tournament) -> list[t.Closed]:
        starts, results = open_night(tournament).starts, catalog.results_of(session, tournament.id)
        games = enumerate(starts.values(), 1)
        unsettled = {n: start for n, start in games if not results[start.match].settled}
        if unsettled and decision is None:
            names = listed([game_name(number, start.table) for number, start in unsettled.items()])
            text = Text(
                f"Unfinished, or awaiting a referee: {names.en}. "
                "Settle them, or say why the night closes all the same.",
                f"{names.zh}尚未结束或有待裁判处理。请先处理，或写明仍然结束活动夜的理由。",
            )
            raise ConflictError("night_unsettled", text, games=list(unsettled))
        return [t.Closed(1, decision, tuple(unsettled))]

    return append(request, ["close", decision], decide)


def reopen(request: CommandContext) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[t.Reopened]:
        night_of(tournament)
        return [t.Reopened()] if tournament.finished else []

    return append(request, ["reopen"], decide)


def _with(earlier: t.Setup, choices: dict[str, Any]) -> t.Setup:
    """A change in the way of dealing drops what only suited the other way."""
    if choices.get("dealing", earlier.dealing) != earlier.dealing:
        earlier = replace(earlier, time_limit=None, tables_of_three=choices["dealing"] == "table")
    return replace(earlier, **choices)


def _latest(work: UnitOfWork) -> tuple[t.Setup, int | None]:
    query = select(StoredNight.id).order_by(col(StoredNight.played).desc()).limit(1)
    if (latest := work.session.exec(query).first()) is None:
        return _FIRST_NIGHT, None
    tournament = work.load(LoadedTournament, latest).tournament
    return tournament.setup, night_of(tournament).tables


def _require_none_open(session: Session, day: datetime.date) -> None:
    """Two people who both start tonight must not split the club between two nights."""
    query = select(StoredNight.id).filter_by(day=day, closed=False)
    if other := session.exec(query).first():
        text = Text(
            "That day has a club night open already. For a second one, give it a name.",
            "这一天已有一次活动夜在进行。如需另开一次，请为它填写名称。",
        )
        raise ConflictError("night_already_open", text, night=other)
