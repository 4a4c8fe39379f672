"""Styles, scripts and pictures, under an address that changes whenever any of them does."""

import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Response, abort
from markupsafe import Markup

from service.access.callers import EVERYONE
from service.api.blueprint import allow

RULE = "/static/<edition>/<path:name>"
FOLDER = Path(__file__).with_name("static")
# Named here, since Windows takes its types from the registry and often has .js as plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _edition() -> str:
    digest = sha256()
    for name, content in _files().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()[:10]


def asset_url(name: str) -> str:
    return f"/static/{_edition()}/{name}"


@cache
def script_tags(name: str) -> Markup:
    """A module and all that it imports, which a browser would find out one round trip at a time.

    iOS before 17 ignores `modulepreload`. A module runs once, so the later tags only fetch.
    """
    names = [name]
    for module in names:
        for relative in IMPORT.findall(_files()[module].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in names:
                names.append(imported)
    tag = Markup('<script type="module" src="{}"></script>')
    return Markup("").join(tag.format(asset_url(module)) for module in names)


@allow(*EVERYONE)
def asset(edition: str, name: str) -> Response:
    """The guard does not look at who asks, so the answer is the same whatever the cookies."""
    content = _files().get(name) or abort(404)
    response = Response(content, mimetype=TYPES[Path(name).suffix])
    if edition == _edition():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
