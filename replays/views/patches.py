"""A JSON value as its difference from another. static/js/offline/patches.js applies one.

A patch that is an object changes the members that it names, of an object or of a list. With the
member `FRESH` it starts from an empty object, and with `SPLICE` it holds the arguments of
JavaScript's `splice`. Any other patch is the new value itself.
"""

from typing import Any, Final

FRESH: Final = ""
SPLICE: Final = "~"


def patch_between(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        if not (isinstance(old, dict) and old.keys() == new.keys()):
            return {FRESH: 1} | {key: patch_between(None, value) for key, value in new.items()}
        return {key: patch_between(old[key], v) for key, v in new.items() if old[key] != v}
    if not (isinstance(new, list) and isinstance(old, list)):
        return new
    if len(old) == len(new):
        return {str(at): patch_between(old[at], v) for at, v in enumerate(new) if old[at] != v}
    start = _shared_length(old, new)
    end = _shared_length(old[start:][::-1], new[start:][::-1])
    return {SPLICE: [start, len(old) - start - end, *new[start : len(new) - end]]}


def _shared_length(old: list[Any], new: list[Any]) -> int:
    shorter = min(len(old), len(new))
    return next((at for at in range(shorter) if old[at] != new[at]), shorter)
