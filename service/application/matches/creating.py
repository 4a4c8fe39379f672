"""Starts a match."""

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from events.play import DEFAULT_HANDS, Match
from events.proof.chain import new_stream_id
from events.proof.signing import Receipt, SigningKey
from events.store import streams
from events.store.statements import apply
from events.text import Text
from events.transcript import Transcript
from replays.match.state import audit
from replays.rules.options import BadRulesError, pinned
from service.application.installation import Installation
from service.application.matches import deadlines
from service.application.matches.appending import rows_after
from service.application.matches.dealing import DEALER, deal_on
from service.auth import tokens
from service.auth.principals import EVERYTHING, Caller, Scope
from service.errors import InvalidError
from service.projections import catalog
from service.projections.summary import summarise


class Created(Struct):
    """The tokens cannot be shown again."""

    id: str
    version: int
    seat_tokens: list[str]
    recorder_token: str
    receipt: Receipt


def create_match(installation: Installation, caller: Caller, match: Match) -> Created:
    if caller.scope != EVERYTHING:
        raise caller.refusal()
    with installation.database.write() as connection:
        return create_in(connection, installation.key, caller, match)


def create_in(
    connection: Connection,
    key: SigningKey,
    caller: Caller,
    match: Match,
    tournament_id: str | None = None,
) -> Created:
    """Inside the caller's transaction, which has checked that they may."""
    match_id, match = new_stream_id(), _complete(match)
    audited = audit(Transcript([match]))
    rows = rows_after(None, match_id, [match], caller.author)
    if match.dealing == "service":
        dealt, audited = deal_on(audited)
        rows += rows_after(rows[-1], match_id, dealt, DEALER)
        apply(connection, deadlines.restarting(match_id, audited))
    streams.append(connection, catalog.STREAM_KIND, rows)
    summary = summarise(audited)
    catalog.add(connection, [(rows[0], summary)], tournament_id=tournament_id)
    seats = [
        tokens.issue(connection, "player", name, Scope(match_id, seat)).token
        for seat, name in enumerate(match.players)
    ]
    label = "" if tournament_id else match.title or ""  # a table's title is in English
    recorder = tokens.issue(connection, "recorder", label, Scope(match_id)).token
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
    try:
        return pinned(replace(match, hands=match.hands or DEFAULT_HANDS))
    except BadRulesError as error:
        raise InvalidError("invalid_rules", error.text) from None
