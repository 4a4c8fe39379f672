"""Review hints."""

from marshmallow import Schema

from events.text import Text
from replays.views.hints import StepHints, hints
from replays.views.step_state import Replay
from service.api.blueprint import Blueprint, allow
from service.api.fields import Typed
from service.api.match_schemas import PerspectiveSchema, opened
from service.application.matches.hand_limits import require_listable
from service.application.matches.reading import Perspective, audit_from, require_hand
from service.auth.principals import EVERYONE
from service.errors import ConflictError

blueprint = Blueprint("hints", "Reviewing a finished hand.")


class HintsSchema(Schema):
    steps = Typed(list[StepHints], required=True)


@blueprint.get("/matches/<match_id>/hands/<int:hand>/hints")
@allow(*EVERYONE)
@blueprint.arguments(PerspectiveSchema, as_kwargs=True, location="query")
@blueprint.response(200, HintsSchema)
def hand_hints(match_id: str, hand: int, perspective: Perspective) -> dict[str, list[StepHints]]:
    """Get review hints for each step of a finished hand

    Nobody gets them for a hand in play, a referee included.
    """
    match = opened(match_id)
    audit = audit_from(match, perspective)
    require_hand(audit, hand)
    in_play = match.loaded.audit.fold.in_play()
    if in_play is not None and hand >= in_play.number:
        text = Text("Hints come once the hand has ended.", "本局结束后才提供复盘提示。")
        raise ConflictError("hand_in_play", text)
    require_listable(audit, hand)
    return {"steps": hints(Replay(audit), hand)}
