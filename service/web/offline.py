"""A tournament or a match as one HTML file that needs no server, with the pages' own viewer.

These routes belong to the API, and are here because they render templates.
"""

from base64 import b64encode
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import Any

from flask import Response, current_app, render_template
from markupsafe import Markup

from events.text import Text
from replays.messages.titles import title_in
from replays.tournament.tie_breaks import NAMES
from service.api.blueprint import Blueprint, allow
from service.api.context import language, request_for
from service.api.fields import schema_of
from service.api.routes.transfers import attachment
from service.api.tournament_schemas import AT
from service.api.waiting import until_done
from service.application.sharing import sites
from service.application.sharing.packer import Packer, SiteProgress, Wanted
from service.auth.principals import EVERYONE, PUBLIC
from service.projections.catalog import MatchSummary
from service.web import assets
from service.web.joining import in_running_order, joined
from service.web.pages.matches import viewer_terms
from service.web.rendering import names_in

blueprint = Blueprint("offline", "Files that need no server.")

HTML = "text/html"
OPENING, VIEWER = "js/offline/main.js", "js/viewer/main.js"
STYLES = ("base", "components", "tiles", "table", "viewer", "board", "offline")
ProgressSchema = schema_of(SiteProgress)


@blueprint.get(f"{AT}/site")
@allow(*EVERYONE)
@blueprint.response(200, {"type": "string"}, content_type=HTML)
def tournament_site(tournament_id: str) -> Response:
    """Download one HTML file with the standings and every finished match's replay

    It needs no server, and is the same whoever asks. While the standings are hidden, only
    officials get it, and it has the seating alone.
    """
    site = sites.tournament_site(request_for(tournament_id))
    deciders = {key: words.say(language()) for key, words in NAMES.items()}
    name = site.tournament.setup.name
    entries = list(site.finished.values())
    return _file(tournament_id, name, entries, site.wanted, site=site, deciders=deciders)


@blueprint.get(f"{AT}/site/progress")
@allow(*EVERYONE)
@blueprint.response(200, ProgressSchema)
def tournament_site_progress(tournament_id: str) -> SiteProgress:
    """Have the tournament's HTML file made, and see how far that has come"""
    wanted = sites.tournament_site(request_for(tournament_id)).wanted
    return _packer().progress(tournament_id, wanted)


@blueprint.get("/matches/<match_id>/site")
@allow(*EVERYONE)
@blueprint.response(200, {"type": "string"}, content_type=HTML)
def match_site(match_id: str) -> Response:
    """Download a finished match's replay as one HTML file that needs no server"""
    entry, wanted = sites.match_site(request_for(match_id))
    return _file(match_id, _title(entry), [entry], [wanted], entry=entry)


@blueprint.get("/matches/<match_id>/site/progress")
@allow(*EVERYONE)
@blueprint.response(200, ProgressSchema)
def match_site_progress(match_id: str) -> SiteProgress:
    """Have the match's HTML file made, and see whether it is ready"""
    return _packer().progress(match_id, [sites.match_site(request_for(match_id))[1]])


def _packer() -> Packer:
    packer: Packer = current_app.extensions["packer"]
    return packer


def _file(
    stream: str, name: str, entries: Sequence[MatchSummary], wanted: Sequence[Wanted], **values: Any
) -> Response:
    """It is told nothing of the caller, so that no sign-in can reach the file."""
    packed, spoken = _packer().packed(stream, wanted, until_done), language()
    page = {
        "isFile": True,
        "hasHints": all(each.with_hints for each in wanted),
        "isPublic": True,
        "isDealtHere": False,
        "seat": None,
        "place": None,
        "caller": PUBLIC,
        "names": names_in(spoken),
        "terms": viewer_terms(spoken),
    }
    content = render_template(
        "viewer.html",
        layout="offline/file.html",
        t=lambda en, zh: Text(en, zh).say(spoken),
        language=spoken,
        asset=lambda _: "",
        caller=PUBLIC,
        page=page,
        title=name,
        made=datetime.now().astimezone(),
        replays=[
            (entry.id, _title(entry), b64encode(content).decode())
            for entry, content in zip(entries, packed, strict=True)
        ],
        **_embedded(),
        **{"entry": None} | values,
    )
    return attachment(content.encode(), f"{name}.html", HTML)


def _title(entry: MatchSummary) -> str:
    return title_in(entry.title, language()) or " · ".join(filter(None, entry.players))


@cache
def _embedded() -> dict[str, str]:
    """The viewer's modules read the page as they load, so they run only once a match is chosen."""
    files = assets.files()
    first = in_running_order(files, [OPENING])
    later = [name for name in in_running_order(files, [VIEWER]) if name not in first]
    code = (
        f"const modules = {{}};\n{joined(files, first)}"
        f'modules["{OPENING}"].start(() => {{\n{joined(files, later)}}});\n'
    )
    return {
        "code": Markup(code),
        "code_hash": b64encode(sha256(code.encode()).digest()).decode(),
        "styles": Markup("".join(files[f"css/{name}.css"] for name in STYLES)),
        # Or an icon would share its id with a button, such as `next`.
        "sprites": Markup(files["tiles.svg"] + files["icons.svg"].replace(' id="', ' id="icon-')),
        "logo": b64encode(files["logo.svg"].encode()).decode(),
    }
