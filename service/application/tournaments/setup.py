"""Starting a tournament, changing its setup, and listing tournaments."""

from datetime import datetime
from functools import partial
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlmodel import Session, col, or_, select

from events.proof.chain import new_stream_id, seal
from events.text import Text
from events.tournament import STREAM_KIND, Configured, Setup
from replays.match.state import DEFAULT_HANDS
from replays.rules.options import BadRulesError, resolve
from replays.tournament.state import Tournament
from replays.tournament.tallies import exact
from service.application import idempotency
from service.application.aggregates.tournament import LoadedTournament, batch_of
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches.recording import attributed
from service.application.tournaments.appending import Changed, append
from service.auth import policy
from service.auth.principals import Caller
from service.db.paging import Page, Paging, page
from service.db.projection_tables import StoredMatch, StoredTournament
from service.errors import ConflictError, InvalidError

DEALT_TO_FOUR = Text(
    "Tables that the service deals need four players.", "系统发牌的牌桌必须坐满四人。"
)


class Listed(msgspec.Struct):
    id: str
    name: str
    created: datetime
    published: bool
    finished: bool


def create(installation: Installation, caller: Caller, setup: Setup, key: str | None) -> Changed:
    event = attributed(Configured(_checked(setup)), caller)
    # There is no stream yet, so the kind stands for one.
    request = CommandContext(installation, caller, STREAM_KIND, key=key)
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, setup, Changed):
            return first
        [row] = seal(new_stream_id(), None, [batch_of([event])], caller.author)
        work.save(None, LoadedTournament.folded(row.stream, [row]))
        answer = Changed(row.stream, 1, 1, None, installation.key.receipt(row))
        idempotency.remember(work.session, request, setup, answer)
    return answer


def configure(request: CommandContext, changes: dict[str, Any], rescore: bool = False) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Configured]:
        setup = _checked(replace(tournament.setup, **changes))
        _keep_opened_rounds(tournament, setup)
        return [Configured(setup, rescore)] if rescore or setup != tournament.setup else []

    return append(request, ["configure", changes, rescore], decide)


def listed(installation: Installation, caller: Caller, paging: Paging) -> Page[Listed]:
    """The tournaments in the caller's scope, and the published ones."""
    query, listed = select(StoredTournament), col(StoredTournament.id)
    if not (policy.runs_club(caller) or policy.spectates(caller, None)):
        of_match = select(StoredMatch.tournament_id).filter_by(id=caller.scope.match_id)
        own = (listed == caller.scope.tournament_id, listed.in_(of_match))
        query = query.where(or_(StoredTournament.published, *own))
    with installation.database.read() as session:
        if caller.role == "public" and session.exec(query.limit(1)).first() is None:
            raise policy.refusal(caller)
        build = partial(msgspec.convert, type=Listed, from_attributes=True)
        return page(session, query, (col(StoredTournament.created), listed), paging, build)


def _checked(setup: Setup) -> Setup:
    """With every rule option written out, as a match has them."""
    if any(later > earlier for earlier, later in pairwise(setup.cuts)):
        raise _invalid(
            "A cut cannot take more players than the one before it.", "晋级人数不能多于上一轮。"
        )
    if any(exact(later) > exact(earlier) for earlier, later in pairwise(setup.ranking_points)):
        raise _invalid(
            "List the ranking points from first place to fourth, never rising.",
            "名次分应按第一名到第四名的顺序填写，后面的不能高于前面的。",
        )
    if len(set(setup.ranked_by)) < len(setup.ranked_by):
        raise _invalid("The ranking names a criterion twice.", "排名依据中有重复的项目。")
    if setup.time_limit is not None and setup.dealing != "service":
        raise _invalid(
            "Only tables that the service deals have a time limit for moves.",
            "只有系统发牌的牌桌才能设置出牌时限。",
        )
    if setup.tables_of_three and setup.dealing == "service":
        raise _invalid(DEALT_TO_FOUR.en, DEALT_TO_FOUR.zh)
    try:
        rules = msgspec.json.decode(msgspec.json.encode(asdict(resolve(setup.rules))))
    except BadRulesError as error:
        raise InvalidError("invalid_rules", error.text) from None
    hands = setup.hands or (None if setup.minutes else DEFAULT_HANDS)
    return replace(setup, name=setup.name.strip(), rules=rules, hands=hands)


def _invalid(english: str, chinese: str) -> InvalidError:
    return InvalidError("invalid_setup", Text(english, chinese))


def _keep_opened_rounds(tournament: Tournament, setup: Setup) -> None:
    played = len(tournament.opened)

    def schedule(of: Setup) -> list[int | None]:
        return [*[None] * of.rounds, *of.cuts][:played]

    if schedule(setup) != schedule(tournament.setup):
        text = Text(
            f"{played} rounds have been opened. The rounds and cuts must keep them as they are.",
            f"已经开始了 {played} 轮，修改轮数或晋级设置时不能改动这些轮次。",
        )
        raise ConflictError("round_already_opened", text)
