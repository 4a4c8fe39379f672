"""Styles, scripts and pictures, under an address that changes whenever any of them does."""

import posixpath
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Response, abort, send_from_directory
from markupsafe import Markup

from service.access.callers import EVERYONE
from service.api.blueprint import allow

FOLDER = Path(__file__).with_name("static")
# Named here, since Windows takes its types from the registry and often has .js as plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def _edition() -> str:
    digest = sha256()
    for path in sorted(FOLDER.rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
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
        for relative in IMPORT.findall((FOLDER / module).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in names:
                names.append(imported)
    tag = Markup('<script type="module" src="{}"></script>')
    return Markup("").join(tag.format(asset_url(module)) for module in names)


@allow(*EVERYONE)
def asset(edition: str, name: str) -> Response:
    mimetype = TYPES.get(Path(name).suffix) or abort(404)
    response = send_from_directory(FOLDER, name, mimetype=mimetype)
    if edition == _edition():
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
