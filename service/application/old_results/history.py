"""Lists the imports of old results, and takes one back."""

import datetime

from msgspec import Struct

from events.imports import STREAM, Imported, ImportEvent, Kind, Withdrawn
from events.members import Details
from events.text import Text
from replays.season.imports import Imports
from service.application.aggregates.imports import LoadedImports
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches.recording import attributed
from service.application.members import editing, enrolment
from service.application.old_results import tournaments
from service.application.unit_of_work import UnitOfWork
from service.auth import policy
from service.auth.principals import Caller
from service.errors import NotFoundError


class Import(Struct):
    """`outcomes` counts what became of the file's results, and `counted` those that count now
    under this import. `shared` of these would stay if it were taken back, since another has them.
    """

    id: str
    kind: Kind
    file_name: str | None
    created: datetime.datetime | None
    first: datetime.date | None
    last: datetime.date | None
    outcomes: dict[str, int]
    unbalanced: int
    new_members: int
    counted: int
    shared: int
    tournament: str | None
    withdrawn: datetime.datetime | None
    replaced_by: str | None


class ImportList(Struct):
    imports: list[Import]


def listed(installation: Installation, caller: Caller) -> ImportList:
    """The latest first."""
    policy.require(policy.runs_club, caller)
    imports = installation.load(LoadedImports, STREAM).imports
    return ImportList([_shown(imports, each) for each in reversed(imports.imported.values())])


def look_up(installation: Installation, caller: Caller, import_id: str) -> Import:
    policy.require(policy.runs_club, caller)
    imports = installation.load(LoadedImports, STREAM).imports
    return _shown(imports, _found(imports, import_id))


def withdraw(request: CommandContext) -> Import:
    """`request.stream` is the import's id. Taking it back again changes nothing."""
    policy.require(policy.runs_club, request.caller)
    with request.installation.unit_of_work() as work:
        imported = _found(_imports(work), request.stream)
        if imported.id not in _imports(work).withdrawn:
            withdraw_in(work, request, imported.id)
            _unenrol(work, request.caller)
        return _shown(_imports(work), imported)


def withdraw_in(
    work: UnitOfWork, request: CommandContext, import_id: str, replaced_by: str | None = None
) -> None:
    if tournament := _imports(work).imported[import_id].tournament:
        tournaments.take_back(work, request._replace(stream=tournament))
    append(work, request.caller, Withdrawn(import_id, replaced_by))


def append(work: UnitOfWork, caller: Caller, event: ImportEvent) -> None:
    before = work.load(LoadedImports, STREAM)
    work.save(before, before.with_events([attributed(event, caller)], caller.author))


def _imports(work: UnitOfWork) -> Imports:
    return work.load(LoadedImports, STREAM).imports


def _found(imports: Imports, import_id: str) -> Imported:
    if import_id not in imports.imported:
        raise NotFoundError("import_not_found", Text("There is no such import.", "没有这次导入。"))
    return imports.imported[import_id]


def _unenrol(work: UnitOfWork, caller: Caller) -> None:
    """Removes the members whom only withdrawn imports know, so that a wrong file leaves none."""
    imports, members = _imports(work), enrolment.members_in(work)
    named = {
        p
        for numbers in imports.versions.values()
        for n in numbers
        for p in imports.entries[n].players
    }
    made = {member for id in imports.withdrawn for member in imports.imported[id].enrolled}
    untouched = [
        member
        for member in sorted(made - named)
        if member in members and members.ids_of(member) == [member]
        if members.details[member] == Details(members.details[member].name)
    ]
    editing.remove_idle(work, caller, untouched)


def _shown(imports: Imports, imported: Imported) -> Import:
    withdrawn, counted = imports.withdrawn.get(imported.id), imports.counted[imported.id]
    return Import(
        id=imported.id,
        kind=imported.kind,
        file_name=imported.file,
        created=imported.at,
        first=imported.first,
        last=imported.last,
        outcomes=imported.outcomes,
        unbalanced=imported.unbalanced,
        new_members=len(imported.enrolled),
        counted=len(counted),
        shared=sum(imports.holders[entry.result] > 1 for entry in counted),
        tournament=imported.tournament,
        withdrawn=withdrawn.at if withdrawn else None,
        replaced_by=withdrawn.replaced_by if withdrawn else None,
    )
