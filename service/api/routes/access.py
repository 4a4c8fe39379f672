"""Tokens, and the key that the service signs with."""

from typing import Annotated

from marshmallow import Schema, fields
from msgspec import Meta
from msgspec.structs import replace

from events.play import Name, Seat
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation
from service.api.fields import CommandSchema, Typed, field_for, one_of, schema_of
from service.api.match_schemas import opened
from service.api.paging import PageSchema, PagingSchema
from service.application.matches.participation import holder_of
from service.auth import suspension, tokens
from service.auth.principals import TOKEN_HOLDERS, Caller, Role, Scope
from service.db.paging import Page, Paging

blueprint = Blueprint("access", "Tokens, and the key that signs receipts and exports.")

TokenIds = Annotated[list[Name], Meta(max_length=suspension.MAX_REVIEWED)]


class KeySchema(Schema):
    public_key = fields.String(required=True)


class NewTokenSchema(CommandSchema):
    commands = {"scope": Scope}

    role = fields.String(required=True, validate=one_of(TOKEN_HOLDERS))
    label = field_for(Name, "Whose token this is.", load_default="")
    match_id = field_for(Name, allow_none=True)
    seat = field_for(Seat, allow_none=True)
    tournament_id = field_for(Name, allow_none=True)
    player_id = field_for(Name, allow_none=True)


class TokenFilterSchema(PagingSchema):
    role = fields.String(validate=one_of(TOKEN_HOLDERS))
    match_id = fields.String()
    tournament_id = fields.String()
    suspended = fields.Boolean()


class TokenReviewSchema(Schema):
    keep = field_for(TokenIds, "These work again.", load_default=())
    revoke = field_for(TokenIds, "These never do.", load_default=())


class ReviewedSchema(Schema):
    suspended = fields.Integer(required=True, metadata={"description": "How many still wait."})


class TokenPageSchema(PageSchema):
    tokens = Typed(list[tokens.Grant], required=True, attribute="items")


@blueprint.get("/key")
@allow(*TOKEN_HOLDERS)
@blueprint.response(200, KeySchema, example={"public_key": "ed25519:" + "3b" * 32})
def key() -> dict[str, str]:
    """Get the public key, in the form that `caishen verify --key` takes"""
    return {"public_key": installation().key.public_key}


@blueprint.get("/me")
@allow(*TOKEN_HOLDERS)
@blueprint.response(200, schema_of(Caller))
def me() -> Caller:
    """See your own token's role and scope"""
    return caller()


@blueprint.post("/tokens")
@allow("director")
@blueprint.arguments(NewTokenSchema, as_kwargs=True, example={"role": "referee", "label": "裁判甲"})
@blueprint.response(201, schema_of(tokens.Issued))
def issue_token(role: Role, label: str, scope: Scope) -> tokens.Issued:
    """Make a token

    The token is shown this once. A player's needs `match_id` and `seat`, or `tournament_id` and
    `player_id`, or for a member's lasting link `player_id` alone.
    A recorder's needs `match_id` or `tournament_id`; a referee's may have either.
    A spectator's only reads, and may have `tournament_id`.

    A seat's token is for one person. After a substitution that is whoever `player_id` or else
    `label` names, and by default the seat's latest player.
    """
    if scope.match_id is not None:
        lineup = opened(scope.match_id).loaded.audit.lineup
        if scope.seat is not None and scope.player_id is None:
            scope = replace(scope, player_id=holder_of(lineup, scope.seat, label).id)
    with installation().database.write() as session:
        return tokens.issue(session, role, label, scope)


@blueprint.get("/tokens")
@allow("director")
@blueprint.arguments(TokenFilterSchema, as_kwargs=True, location="query")
@blueprint.response(200, TokenPageSchema)
def list_tokens(paging: Paging, **filters: str | bool) -> Page[tokens.Grant]:
    """List tokens, newest first, revoked ones too"""
    with installation().database.read() as session:
        return tokens.grants(session, paging, **filters)


@blueprint.post("/tokens/review")
@allow("director")
@blueprint.arguments(TokenReviewSchema, as_kwargs=True, example={"keep": ["51e8a0c3d97b2f46"]})
@blueprint.response(200, ReviewedSchema)
def review_tokens(keep: list[str], revoke: list[str]) -> dict[str, int]:
    """Keep or revoke the tokens that a restore suspended

    Give their ids, from `GET /tokens?suspended=true`. Any other id is passed over, and one in
    both lists is revoked.
    """
    with installation().database.write() as session:
        return {"suspended": suspension.review(session, keep, revoke)}


@blueprint.delete("/tokens/<token_id>")
@allow("director")
@blueprint.response(204)
def revoke_token(token_id: str) -> None:
    """Revoke a token at once"""
    with installation().database.write() as session:
        tokens.revoke(session, token_id)
