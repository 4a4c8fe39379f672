"""Fields as bytes, for hashing and signing. Plain, so that mypyc compiles it."""


def framed(*fields: object) -> bytes:
    """The fields as netstrings, so that no two lists of fields give the same bytes.

    A forged row of SQLite's can hold any type, and must get a wrong hash and not an error.
    """
    parts: list[str] = []
    for field in fields:
        text = field if isinstance(field, str) else str(field)
        parts.append(f"{len(text.encode())}:{text},")
    return "".join(parts).encode()
