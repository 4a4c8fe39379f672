"""The club's members, folded from their stream."""

from collections.abc import Sequence
from typing import Self

import msgspec

from events.members import STREAM, STREAM_KIND, MemberEvent, decode_events
from events.proof.chain import Batch, Row
from replays.tournament.members import Members
from service.application.aggregates.base import Aggregate
from service.projections.changes import MembersChange


class LoadedMembers(Aggregate):
    """Until somebody is enrolled it has no rows."""

    kind = STREAM_KIND

    def __init__(self, rows: Sequence[Row], members: Members) -> None:
        super().__init__(STREAM, rows)
        self.members = members

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls([], Members()).extended(rows)

    def extended(self, rows: Sequence[Row]) -> Self:
        events = (event for row in rows for event in decode_events(row.body))
        return type(self)([*self.rows, *rows], Members(events, self.members))

    def with_events(self, events: Sequence[MemberEvent], author: str) -> Self:
        return self.extended(self.sealed([Batch(len(events), msgspec.json.encode(events))], author))

    def change_since(self, before: Self | None) -> MembersChange:
        return MembersChange(before.members if before else None, self.members)
