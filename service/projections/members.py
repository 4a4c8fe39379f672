"""A projection of the members, through which other tables follow renames and merges."""

import msgspec
from msgspec.structs import asdict

from events.store.bulk import Values
from replays.tournament.members import Members
from service.db.projection_tables import StoredMember
from service.db.sql import upsert
from service.projections.changes import Changes

_DERIVED = ("person_id", "name", "number", "team", "spellings", "removed")


def project(changes: Changes) -> None:
    if change := changes.members:
        rows = [_row(change.after, member) for member in change.changed]
        upsert(changes.session, StoredMember, rows, _DERIVED)


def _row(members: Members, member: str) -> Values:
    details = members.details[member]
    return asdict(details) | {
        "id": member,
        "person_id": members.person_of(member),
        "spellings": msgspec.json.encode(details.spellings),
        "removed": member in members.removed,
    }
