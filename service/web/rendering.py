"""What every template is given."""

from typing import Any

from flask import render_template

from events.text import Language, Text
from replays.messages.options import PRESET_WORDS
from service.api import context
from service.api.routes.desktop import is_at_the_app
from service.auth.principals import PUBLIC
from service.web import keyring
from service.web.assets import asset_url, script_tag
from service.web.homes import home_of
from service.web.inlining import inlined_answer

ROLES = {
    "director": Text("Director", "赛事主管"),
    "referee": Text("Referee", "裁判"),
    "recorder": Text("Recorder", "记录员"),
    "player": Text("Player", "选手"),
    "spectator": Text("Spectator", "观众"),
}


def names_in(spoken: Language) -> dict[str, dict[str, str]]:
    return {
        "roles": {role: name.say(spoken) for role, name in ROLES.items()},
        "presets": {preset: name.say(spoken) for preset, (name, _) in PRESET_WORDS.items()},
    }


def render(template: str, data: dict[str, Any] | None = None, **values: Any) -> str:
    """`values` are the template's. Its script reads `data` as `page`, from lib/page.js."""
    spoken, caller = context.language(), context.caller()
    held = list(keyring.held().values())
    if caller is not PUBLIC and caller not in held:
        held.insert(0, caller)
    return render_template(
        template,
        t=lambda en, zh: Text(en, zh).say(spoken),
        language=spoken,
        asset=asset_url,
        script=script_tag,
        answer=inlined_answer,
        caller=caller,
        held=held,
        in_wechat="MicroMessenger" in context.request.user_agent.string,
        home_of=home_of,
        page=(data or {})
        | {"caller": caller, "names": names_in(spoken), "isAtApp": is_at_the_app()},
        **values,
    )
