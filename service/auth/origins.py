"""The other sites whose pages the director lets call the API."""

import re
from collections.abc import Sequence

from sqlmodel import Session, col, delete, select

from events.text import Text
from service.db.feed_tables import StoredAllowedOrigin
from service.db.sql import insert_all
from service.errors import InvalidError

ANY = "*"
MAX_ORIGINS = 50

_ORIGIN = re.compile(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def allowed(session: Session) -> list[str]:
    return sorted(session.exec(select(StoredAllowedOrigin.origin)))


def is_allowed(session: Session, origin: str) -> bool:
    query = select(StoredAllowedOrigin).where(col(StoredAllowedOrigin.origin).in_((origin, ANY)))
    return origin.isprintable() and session.exec(query).first() is not None


def replace(session: Session, typed: Sequence[str]) -> list[str]:
    origins = sorted(set(map(_as_a_browser_sends_it, typed)))
    session.exec(delete(StoredAllowedOrigin))
    insert_all(session, StoredAllowedOrigin, [{"origin": origin} for origin in origins])
    return origins


def _as_a_browser_sends_it(typed: str) -> str:
    if typed.strip() == ANY:
        return ANY
    found = _ORIGIN.fullmatch(typed.strip().lower())
    if found is None:
        text = Text(
            f"“{typed}” is not an origin. Give a site's address with no path, such as "
            "https://club.example.org, or * for any site.",
            f"“{typed}”不是有效的来源。请填写不带路径的网站地址，"
            "如 https://club.example.org；填 * 表示任何网站。",
        )
        raise InvalidError("invalid_origin", text)
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")
