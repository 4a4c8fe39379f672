"""A submission's sealed matches until they are stored: a part for a job, a chunk for a transaction.

It imports no SQL, so that a child process can use it.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct, msgpack

from events.proof.chain import Row
from service.projections.summary import MatchFigures, verify_each

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_Item = TypeVar("_Item")

# Whole chunks, and well under a second of work, so that workers share a large file evenly.
PART_MATCHES = 960
PART_BYTES = 12 * 2**20
# Small enough that a recorder waiting behind one does not notice.
CHUNK_MATCHES = 80
CHUNK_BYTES = 3 * 2**20
FAST_LEVEL = -1


class Chunk(Struct, frozen=True, array_like=True):
    """So many `matches`, whose rows take `size` bytes, compressed as `content`."""

    matches: int
    size: int
    content: bytes

    def rows(self) -> list[list[Row]]:
        return msgpack.decode(zstd.decompress(self.content), type=list[list[Row]])

    def verify(self) -> list[MatchFigures]:
        return verify_each(self.rows())


def into_parts(matches: Iterable[list[Row]]) -> Iterator[list[Chunk]]:
    groups = _grouped(matches, _size_of_match, CHUNK_MATCHES, CHUNK_BYTES)
    return _grouped(map(_chunk_of, groups), _size_of_chunk, PART_MATCHES, PART_BYTES)


def encode(part: list[Chunk]) -> bytes:
    return msgpack.encode(part)


def decode(content: bytes) -> list[Chunk]:
    return msgpack.decode(content, type=list[Chunk])


def _chunk_of(matches: list[list[Row]]) -> Chunk:
    encoded = msgpack.encode(matches)
    return Chunk(len(matches), len(encoded), zstd.compress(encoded, FAST_LEVEL))


def _size_of_match(rows: list[Row]) -> tuple[int, int]:
    return 1, sum(len(row.body) for row in rows)


def _size_of_chunk(chunk: Chunk) -> tuple[int, int]:
    return chunk.matches, chunk.size


def _grouped(
    items: Iterable[_Item],
    size_of: Callable[[_Item], tuple[int, int]],
    most_matches: int,
    most_bytes: int,
) -> Iterator[list[_Item]]:
    """`size_of` gives an item's matches and bytes. A group ends once it reaches either limit."""
    group, matches, held = [], 0, 0
    for item in items:
        group.append(item)
        more_matches, more_bytes = size_of(item)
        matches, held = matches + more_matches, held + more_bytes
        if matches >= most_matches or held >= most_bytes:
            yield group
            group, matches, held = [], 0, 0
    if group:
        yield group
