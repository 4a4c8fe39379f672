"""Starting a tournament, changing its setup, and listing tournaments."""

from datetime import datetime
from hashlib import sha256
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, or_, select

from events.proof.chain import new_stream_id
from events.store import idempotency
from events.store.statements import apply
from events.text import Text
from events.tournament import STREAM_KIND, Configured, Setup
from replays.match.state import DEFAULT_HANDS
from replays.rules.options import BadRulesError, resolve
from replays.tournament.state import Tournament
from replays.tournament.tallies import exact
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches.recording import attributed
from service.application.tournaments import loading
from service.application.tournaments.appending import Changed, append
from service.auth.principals import EVERYTHING, Caller
from service.db.paging import Page, Paging, page
from service.errors import ConflictError, InvalidError
from service.projections.catalog import MATCHES
from service.projections.tournaments import TOURNAMENTS


class Listed(msgspec.Struct):
    id: str
    name: str
    created: datetime
    published: bool
    finished: bool


def create(installation: Installation, caller: Caller, setup: Setup, key: str | None) -> Changed:
    event = attributed(Configured(_checked(setup)), caller)
    digest = sha256(msgspec.json.encode(setup, order="deterministic")).digest()
    with installation.database.write() as connection:
        # There is no stream yet, so the kind stands for one.
        first = key and idempotency.recall(connection, STREAM_KIND, caller.author, key, digest)
        if first:
            return msgspec.json.decode(first, type=Changed)
        [row] = loading.store(connection, new_stream_id(), [event], caller.author).rows
        answer = Changed(row.stream, 1, 1, None, installation.key.receipt(row))
        if key:
            encoded = msgspec.json.encode(answer)
            apply(
                connection,
                [idempotency.remembering(STREAM_KIND, caller.author, key, digest, encoded)],
            )
    return answer


def configure(request: CommandContext, changes: dict[str, Any], rescore: bool = False) -> Changed:
    def decide(_: Connection, tournament: Tournament) -> list[Configured]:
        setup = _checked(replace(tournament.setup, **changes))
        _keep_opened_rounds(tournament, setup)
        return [Configured(setup, rescore)] if rescore or setup != tournament.setup else []

    return append(request, ["configure", changes, rescore], decide)


def listed(installation: Installation, caller: Caller, paging: Paging) -> Page[Listed]:
    """The tournaments in the caller's scope, and the published ones."""
    query = select(*(TOURNAMENTS.c[name] for name in Listed.__struct_fields__))
    if not (caller.is_official and caller.scope == EVERYTHING):
        scope = caller.scope
        of_match = select(MATCHES.c.tournament_id).filter_by(id=scope.match_id).scalar_subquery()
        own = (TOURNAMENTS.c.id == scope.tournament_id, TOURNAMENTS.c.id == of_match)
        query = query.where(or_(TOURNAMENTS.c.published, *own))
    with installation.database.read() as connection:
        if caller.role == "public" and connection.execute(query.limit(1)).first() is None:
            raise caller.refusal()
        order = (TOURNAMENTS.c.created, TOURNAMENTS.c.id)
        return page(connection, query, order, paging, lambda row: Listed(*row))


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
