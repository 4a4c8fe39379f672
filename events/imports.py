"""The events of the stream that holds a club's imported old results."""

from datetime import date as Date  # noqa: N812
from typing import Final, Literal

import msgspec

from events.play import Hex32, Name
from events.review import Attributed
from events.tournament import Part

STREAM_KIND: Final = "imports"
# An installation has one such stream. No generated id looks like this one.
STREAM: Final = "imports"

Kind = Literal["ledger", "old_tournament"]
Counting = Literal["matches", "both"]


class Entry(Part, frozen=True, omit_defaults=True, gc=False):
    """One version of a result. Entries are numbered from 0 through the stream.

    `result` is the number of the result's first entry. An entry with no players strikes the result
    out. `place` is its row in the file. With a `match`, that match counts in its stead.
    """

    result: int
    date: Date
    players: tuple[Name, ...]
    scores: tuple[int, ...]
    place: str = ""
    match: Name | None = None


class Imported(Attributed, frozen=True):
    """One file. `id` is its submission's, and `repeated` numbers the earlier entries that it has.

    `names` gives the member for each name as it was written, and `enrolled` those whom it made.
    `tournament` is the one that it made, and `version` that tournament's when it was done.
    `compared` has the matches that had ended on the days of its new results.
    """

    id: Name
    kind: Kind
    sha256: Hex32
    file: Name | None
    entries: tuple[Entry, ...]
    repeated: tuple[int, ...]
    names: dict[str, Name]
    enrolled: tuple[Name, ...]
    outcomes: dict[str, int]
    first: Date | None
    last: Date | None
    unbalanced: int
    tournament: Name | None = None
    version: int = 0
    compared: dict[Date, tuple[Name, ...]] = msgspec.field(default_factory=dict)

    @property
    def title(self) -> str:
        """The file's name without its suffix, or else the days that it covers."""
        name = (self.file or "").rpartition("/")[2]
        return name.rpartition(".")[0] or name or f"{self.first} – {self.last}"


class Withdrawn(Attributed, frozen=True):
    """Takes an import back. `replaced_by` is the import of a later file of its tournament."""

    id: Name
    replaced_by: Name | None = None


class Settled(Attributed, frozen=True):
    """Says whether a ledger's result counts beside these matches of its day, or they alone do."""

    result: int
    count: Counting
    matches: tuple[Name, ...]


ImportEvent = Imported | Withdrawn | Settled

# A stored row's body is a JSON array of events.
decode_events: Final = msgspec.json.Decoder(list[ImportEvent]).decode
