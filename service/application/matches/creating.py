"""Starts a match."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from events.play import DEFAULT_HANDS, Match
from events.proof.chain import new_stream_id
from events.proof.signing import Receipt, SigningKey
from events.review import Ruling
from events.text import Text
from events.tournament import NO_PLAYER
from events.transcript import Transcript
from replays.match.practice import bot_of
from replays.match.state import audit
from replays.rules.options import BadRulesError, pinned
from service.application.aggregates.match import LoadedMatch
from service.application.installation import Installation
from service.application.matches import deadlines
from service.application.matches.appending import rows_after
from service.application.matches.dealing import DEALER, deal_on
from service.application.unit_of_work import UnitOfWork
from service.auth import policy, tokens
from service.auth.principals import Caller, Scope
from service.errors import InvalidError


class Created(Struct):
    """The tokens cannot be shown again. A bot's seat has none."""

    id: str
    version: int
    seat_tokens: list[str | None]
    recorder_token: str
    receipt: Receipt


def create_match(installation: Installation, caller: Caller, match: Match) -> Created:
    policy.require(policy.runs_club, caller)
    with installation.unit_of_work() as work:
        return create_in(work, installation.key, caller, match)


def create_in(
    work: UnitOfWork, key: SigningKey, caller: Caller, match: Match, *rulings: Ruling
) -> Created:
    """For a caller who has been authorised."""
    match_id, match = new_stream_id(), _complete(match)
    audited = audit(Transcript([match, *rulings]))
    rows = rows_after(None, match_id, [match], caller.author)
    rows += rows_after(rows[-1], match_id, rulings, caller.author)
    if match.dealing == "service":
        dealt, audited = deal_on(audited)
        rows += rows_after(rows[-1], match_id, dealt, DEALER)
    loaded, session = LoadedMatch(rows, audited), work.session
    work.save(None, loaded)
    deadlines.restart(session, loaded)
    seats = [
        None
        if bot_of(audited.lineup.listed[seat].id)
        else tokens.issue(session, "player", name, Scope(match_id, seat)).token
        for seat, name in enumerate(match.players)
        if audited.lineup.listed[seat].id != NO_PLAYER
    ]
    label = "" if match.player_ids else match.title or ""  # a table's title is in English
    recorder = tokens.issue(session, "recorder", label, Scope(match_id)).token
    return Created(match_id, audited.version, seats, recorder, key.receipt(rows[-1]))


def _complete(match: Match) -> Match:
    if match.time_limit is not None and match.dealing != "service":
        raise InvalidError(
            "time_limit_needs_dealing",
            Text(
                "Only a table that Caishen deals has a time limit for moves.",
                "只有系统发牌的牌桌才能设置出牌时限。",
            ),
        )
    day = match.date or date.today()
    try:
        return pinned(replace(match, hands=match.hands or DEFAULT_HANDS, date=day))
    except BadRulesError as error:
        raise InvalidError("invalid_rules", error.text) from None
