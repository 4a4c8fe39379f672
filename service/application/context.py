"""Who gives a command or asks a query, and about which match or tournament."""

from typing import NamedTuple

from events.text import Language
from service.application.installation import Installation
from service.auth.principals import Caller


class CommandContext(NamedTuple):
    """`stream` is the match's or the tournament's id. `key` is the caller's idempotency key."""

    installation: Installation
    caller: Caller
    stream: str
    language: Language = "en"
    key: str | None = None
