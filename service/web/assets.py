"""Styles, scripts and pictures, under an address that changes whenever any of them does."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Response, abort, request
from markupsafe import Markup

from service.api.blueprint import allow
from service.auth.principals import EVERYONE
from service.web.joining import in_running_order, joined

RULE = "/static/<edition>/<path:name>"
FOLDER = Path(__file__).with_name("static")
# Named here, since Windows takes its types from the registry and often has .js as plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Before a module's name, this asks for it together with what it imports.
JOINED = "joined/"
SHELL = "js/shell.js"


@cache
def files() -> dict[str, str]:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in paths}


@cache
def _edition() -> str:
    digest = sha256()
    for name, content in files().items():
        digest.update((name + content).encode())
    return digest.hexdigest()[:10]


def asset_url(name: str) -> str:
    return f"/static/{_edition()}/{name}"


def script_tag(name: str) -> Markup:
    return Markup('<script type="module" src="{}"></script>').format(asset_url(JOINED + name))


@cache
def _with_imports(entry: str) -> str:
    """The shell brings the whole of lib/, which a browser then keeps for every page."""
    library = [name for name in files() if name.startswith("js/lib/")]
    shared = in_running_order(files(), [SHELL, *library])
    if entry == SHELL:
        return "export const modules = {};\n" + joined(files(), shared)
    own = [name for name in in_running_order(files(), [entry]) if name not in shared]
    return f'import {{ modules }} from "{asset_url(JOINED + SHELL)}";\n' + joined(files(), own)


@cache
def _compressed(content: str) -> bytes:
    """Once and at the highest level, since a whole hall fetches the same files over slow Wi-Fi."""
    return gzip.compress(content.encode())


@allow(*EVERYONE)
def asset(edition: str, name: str) -> Response:
    """The guard does not look at who asks, so the answer is the same whatever the cookies."""
    file = name.removeprefix(JOINED) if name.endswith(".js") else name
    if file not in files():
        abort(404)
    content = files()[file] if file == name else _with_imports(file)
    is_compressed = request.accept_encodings["gzip"] > 0
    kept = "public, max-age=31536000, immutable" if edition == _edition() else "no-cache"
    headers = {"Cache-Control": kept, "Vary": "Accept-Encoding"}
    response = Response(content, mimetype=TYPES[Path(name).suffix], headers=headers)
    if is_compressed:
        response.data, response.content_encoding = _compressed(content), "gzip"
    return response
