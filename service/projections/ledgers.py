"""A projection of imported ledgers into `results`. An imported tournament's matches are there."""

from replays.season.results import of_ledger
from service.projections import results
from service.projections.changes import Changes


def project(changes: Changes) -> None:
    if changes.imports is None:
        return
    before, after = changes.imports.before, changes.imports.after
    for id, entries in after.counted.items():
        imported = after.imported[id]
        if imported.kind != "ledger" or (before and before.counted.get(id, []) == entries):
            continue
        rows = of_ledger(id, entries)
        results.write_event(changes.session, results.Event(id, "ledger", imported.title), rows)
