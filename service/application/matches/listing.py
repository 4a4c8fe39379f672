"""List entries as a caller may see them: a finding in a hand in play can rest on hidden tiles."""

from msgspec.structs import asdict, replace

from service.application.installation import Installation
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.auth.principals import EVERYTHING, Caller
from service.db.paging import Page, Paging
from service.projections import catalog
from service.projections.summary import summarise

# Past this a page is returned short, with its `next`.
PAGES_SEARCHED = 20


def as_seen(opened: AuthorisedMatch) -> catalog.MatchSummary:
    return replace(opened.entry, **asdict(summarise(opened.seen)))


def list_matches(
    installation: Installation, caller: Caller, wanted: catalog.Filters, paging: Paging
) -> Page[catalog.MatchSummary]:
    """The catalog's verdicts are a referee's, so for anyone else they are filtered as seen."""
    sees_all = caller.is_official and (caller.scope == EVERYTHING or not wanted.published)
    stored = wanted if sees_all else replace(wanted, verdict=None, provisional=None)
    fitting: list[catalog.MatchSummary] = []
    cursor = paging.cursor
    for _ in range(PAGES_SEARCHED):
        rest = Paging(paging.limit - len(fitting), cursor)
        with installation.database.read() as connection:
            found = catalog.entries(connection, caller, stored, rest)
        seen = (_entry_for(installation, caller, entry) for entry in found.items)
        fitting += [
            entry
            for entry in seen
            if wanted.verdict in (None, entry.verdict)
            and wanted.provisional in (None, entry.provisional)
        ]
        cursor = found.next
        if cursor is None or len(fitting) == paging.limit:
            break
    return Page(fitting, cursor)


def _entry_for(
    installation: Installation, caller: Caller, entry: catalog.MatchSummary
) -> catalog.MatchSummary:
    if entry.ended or (caller.is_official and entry.is_reached_by(caller)):
        return entry
    return as_seen(open_match(installation, caller, entry.id))
