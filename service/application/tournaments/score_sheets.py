"""The paper sheets of a round's tables, to print them and to type in their totals."""

from msgspec import Struct

from events.tournament import Setup
from replays.views.sheet_columns import Column, SheetTotals, columns_of, totals_of
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.tournaments.authorised import opened_round, visit_as_official


class TableSheet(Struct):
    table: int
    match: str
    version: int
    ended: bool
    columns: list[Column]
    totals: SheetTotals


class RoundSheets(Struct):
    """`setup` is the one that the round was opened with."""

    setup: Setup
    tables: list[TableSheet]


def round_sheets(request: CommandContext, number: int) -> RoundSheets:
    tournament = visit_as_official(request).tournament
    each = opened_round(tournament, number)

    def sheet(table: int, match: str) -> TableSheet:
        audit = request.installation.load(LoadedMatch, match).audit
        columns = columns_of(audit, tournament)
        return TableSheet(table, match, audit.version, audit.ended, columns, totals_of(audit))

    return RoundSheets(
        each.setup or tournament.setup,
        [sheet(table, match) for table, match in enumerate(each.matches, 1)],
    )
