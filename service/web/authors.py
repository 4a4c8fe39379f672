"""An event's author as a reader knows them."""

import re

from events.text import Language, Text
from replays.messages.titles import title_in
from service.web.rendering import ROLES

_KINDS = {**ROLES, "service": Text("Caishen", "系统")}
_AUTHOR = re.compile(rf"(?:(.*) \()?({'|'.join(_KINDS)})(?::[\w-]+)?\)?", re.DOTALL)


def author_name(by: str, language: Language) -> str:
    """The role and the link's label, without the token's id."""
    found = _AUTHOR.fullmatch(by)
    if found is None:
        return by
    label, role = found.groups()
    return " · ".join(filter(None, [_KINDS[role].say(language), title_in(label, language)]))
