"""List entries as a caller may see them: a finding in a hand in play can rest on hidden tiles."""

from msgspec.structs import asdict, replace

from service import catalog
from service.access.callers import Caller
from service.installation import Installation
from service.matches.opening import Opened, open_match, viewer_of
from service.paging import Page, Paging
from service.summary import summarise


def as_seen(opened: Opened) -> catalog.Entry:
    return replace(opened.entry, **asdict(summarise(opened.seen)))


def list_matches(
    installation: Installation, caller: Caller, wanted: catalog.Filters, paging: Paging
) -> Page[catalog.Entry]:
    with installation.database.read() as connection:
        found = catalog.entries(connection, caller, wanted, paging)
    seen = [
        entry
        if entry.ended or viewer_of(entry, caller).sees_all
        else as_seen(open_match(installation, caller, entry.id))
        for entry in found.items
    ]
    fitting = [
        entry
        for entry in seen
        if wanted.verdict in (None, entry.verdict)
        and wanted.provisional in (None, entry.provisional)
    ]
    return Page(fitting, found.next)
