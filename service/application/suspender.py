"""The process manager that tells a tournament whom its matches' rulings suspend."""

from events.tournament import Suspended
from service.application.aggregates.tournament import LoadedTournament
from service.application.edition_publisher import SERVICE
from service.application.unit_of_work import UnitOfWork
from service.db.sql import now
from service.projections.changes import Changes


def follow_suspensions(work: UnitOfWork, changes: Changes) -> None:
    for tournament_id, matches in changes.by_tournament.items():
        events = [
            Suspended(player, match, lifted=player in change.before.suspended, at=now())
            for match, change in matches.items()
            if change.before
            for player in sorted({*change.before.suspended} ^ {*change.after.suspended})
        ]
        if events:
            loaded = work.load(LoadedTournament, tournament_id)
            if entered := [each for each in events if each.player in loaded.tournament.entries]:
                work.save(loaded, loaded.with_events(entered, SERVICE))
