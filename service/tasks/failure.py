"""Why a job ended without its result."""

from msgspec import Struct

from events.text import Text
from events.transcript import Mistake


class Failure(Struct, frozen=True):
    code: str
    text: Text
    mistakes: tuple[Mistake, ...] = ()
