"""What a user can tell a reader that the file does not."""

from typing import Final

from msgspec import Struct

from events.typed_tiles import NO_CONVENTION, Convention


class ReadOptions(Struct, frozen=True):
    """`base` replaces the file's. `convention` fills what the file does not declare.

    `answers` settles a preview's questions, by id.
    """

    base: int | None = None
    convention: Convention = NO_CONVENTION
    answers: dict[str, str] = {}


NO_OPTIONS: Final = ReadOptions()
