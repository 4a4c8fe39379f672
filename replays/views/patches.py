"""A JSON value as its difference from another. static/js/offline/patches.js applies one.

A patch that is an object changes the members that it names, of an object or of a list, and with
the member `FRESH` starts from an empty object. Any other patch is the new value itself.
"""

from typing import Any, Final

FRESH: Final = ""


def patch_between(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        if not (isinstance(old, dict) and old.keys() == new.keys()):
            return {FRESH: 1} | {key: patch_between(None, value) for key, value in new.items()}
        return {key: patch_between(old[key], v) for key, v in new.items() if old[key] != v}
    # Tiles are kept sorted, so that one more moves all those after it.
    is_grown = isinstance(new, list) and isinstance(old, list) and 0 < len(old) <= len(new)
    if not is_grown or isinstance(new[0], str):
        return new
    return {
        str(at): patch_between(old[at] if at < len(old) else None, value)
        for at, value in enumerate(new)
        if at >= len(old) or old[at] != value
    }
