"""What every kind of folded stream has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from events.proof.chain import Batch, Row, seal
from service.projections.changes import Change

_BYTES_A_ROW = 600


class Aggregate(ABC):
    """One version of a stream. It never changes, so threads share it."""

    kind: ClassVar[str]

    def __init__(self, stream: str, rows: Sequence[Row]) -> None:
        self.stream = stream
        self.rows = rows
        self.version = rows[-1].version if rows else 0

    @classmethod
    @abstractmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self: ...

    @abstractmethod
    def extended(self, rows: Sequence[Row]) -> Self:
        """The version after these further rows."""

    def change_since(self, before: Self | None) -> Change | None:
        """What the projections are told of this version, if anything."""
        return None

    @property
    def head(self) -> Row:
        return self.rows[-1]

    @property
    def size(self) -> int:
        """Roughly how many bytes it keeps in memory."""
        return sum(_BYTES_A_ROW + 8 * len(row.body) for row in self.rows)

    def sealed(self, batches: Iterable[Batch], author: str) -> list[Row]:
        """The rows that would put these batches next."""
        return seal(self.stream, self.head if self.rows else None, batches, author)
