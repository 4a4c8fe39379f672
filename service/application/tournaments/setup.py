"""Starting a tournament, changing its setup, and listing tournaments."""

from datetime import datetime
from functools import partial
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, or_, select, true

from events.proof.chain import new_stream_id, seal
from events.text import Text
from events.tournament import NIGHT_OPTIONS, STREAM_KIND, Configured, Setup, TournamentEvent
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
from service.db.projection_tables import StoredEntrant, StoredMatch, StoredNight, StoredTournament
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


def create(
    installation: Installation,
    caller: Caller,
    setup: Setup,
    key: str | None,
    *more: TournamentEvent,
) -> Changed:
    events = [attributed(event, caller) for event in (Configured(_checked(setup)), *more)]
    # There is no stream yet, so the kind stands for one.
    request = CommandContext(installation, caller, STREAM_KIND, key=key)
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, setup, Changed):
            return first
        [row] = seal(new_stream_id(), None, [batch_of(events)], caller.author)
        work.save(None, LoadedTournament.folded(row.stream, [row]))
        answer = Changed(row.stream, len(events), 1, None, installation.key.receipt(row))
        idempotency.remember(work.session, request, setup, answer)
    return answer


def configure(request: CommandContext, changes: dict[str, Any], rescore: bool = False) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Configured]:
        return reconfigured(tournament, replace(tournament.setup, **changes), rescore)

    return append(request, ["configure", changes, rescore], decide)


def reconfigured(tournament: Tournament, wanted: Setup, rescore: bool = False) -> list[Configured]:
    setup = _checked(wanted)
    if tournament.is_night:
        _keep_a_night(tournament, setup)
    _keep_opened_rounds(tournament, setup)
    return [Configured(setup, rescore)] if rescore or setup != tournament.setup else []


def listed(installation: Installation, caller: Caller, paging: Paging) -> Page[Listed]:
    """The tournaments in the caller's scope, and the published ones, without club nights."""
    listed = col(StoredTournament.id)
    query = select(StoredTournament).where(in_scope(caller), listed.not_in(select(StoredNight.id)))
    with installation.database.read() as session:
        if caller.role == "public" and session.exec(query.limit(1)).first() is None:
            raise policy.refusal(caller)
        build = partial(msgspec.convert, type=Listed, from_attributes=True)
        return page(session, query, (col(StoredTournament.created), listed), paging, build)


def in_scope(caller: Caller) -> ColumnElement[bool]:
    """The condition on a `StoredTournament` that the caller may read it."""
    if policy.runs_club(caller) or policy.spectates(caller, None):
        return true()
    listed = col(StoredTournament.id)
    of_match = select(StoredMatch.tournament_id).filter_by(id=caller.scope.match_id)
    own = (listed == caller.scope.tournament_id, listed.in_(of_match))
    ids = caller.player_ids if caller.is_member else ()
    entered = select(StoredEntrant.tournament_id).where(col(StoredEntrant.player_id).in_(ids))
    return or_(StoredTournament.published, listed.in_(entered), *own)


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


def _keep_a_night(tournament: Tournament, setup: Setup) -> None:
    old = asdict(tournament.setup)
    changed = {name for name, value in asdict(setup).items() if value != old[name]}
    if changed - NIGHT_OPTIONS or setup.date is None:
        raise _invalid(
            "A club night has a date, and no rounds, cuts, byes or clock.",
            "活动夜须有日期，且不设轮次、晋级、轮空和计时。",
        )
    if "date" in changed and tournament.match_ids:
        text = Text(
            "The night's games are recorded under its date, so that cannot change now.",
            "已有对局按活动夜的日期记录，不能再修改日期。",
        )
        raise ConflictError("night_has_games", text)
