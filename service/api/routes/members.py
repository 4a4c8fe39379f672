"""The club's members, their merges and their lasting links."""

from typing import Annotated, Any

from marshmallow import Schema, fields
from msgspec import Meta

from events.members import STREAM, Details
from events.play import MAX_NAME_LENGTH, Name
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request_for
from service.api.fields import CommandSchema, Typed, at_most, field_for, fields_of, schema_of, whole
from service.api.match_schemas import IdempotencySchema
from service.api.routes.transfers import FILE_BODY
from service.api.sent_files import AnswersSchema, sent_file
from service.api.tournament_schemas import SAMPLE_IDS, RosterPreviewSchema
from service.application.imports import member_lists
from service.application.imports.rosters import RosterPreview
from service.application.members import directory, editing, merging
from service.application.members.directory import MAX_LISTED, Member
from service.application.tournaments.links import PlayerLink
from service.auth.principals import OFFICIALS

blueprint = Blueprint("members", "The club's members. A member's id is their player id.")

MEMBER = "/members/<member_id>"
MemberSchema = schema_of(Member)
TwoMembersSchema = schema_of(merging.TwoMembers)


class MemberQuerySchema(Schema):
    q = fields.String(
        load_default="",
        validate=at_most(MAX_NAME_LENGTH),
        metadata={"description": "Part of a name, a spelling, their pinyin or a team; a number."},
    )
    limit = whole(1, MAX_LISTED, load_default=MAX_LISTED)
    offset = whole(load_default=0)


class NewMemberSchema(CommandSchema):
    commands = {"details": Details}

    class Meta:
        include = fields_of(Details)

    new = field_for(bool, "This is somebody else than the member of that name.", load_default=False)


class MemberChangeSchema(Schema):
    class Meta:
        include = fields_of(Details, partial=True)


class OtherMemberSchema(Schema):
    player = field_for(Name, "The other member's id.", required=True)


class MemberLinksRequestSchema(Schema):
    players = field_for(
        Annotated[list[Name], Meta(min_length=1, max_length=MAX_LISTED)], required=True
    )
    revoke = field_for(bool, "Stops their earlier lasting links.", load_default=False)


class MemberLinksSchema(Schema):
    links = Typed(list[PlayerLink], required=True)


@blueprint.get("/members")
@allow(*OFFICIALS)
@blueprint.arguments(MemberQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(directory.Directory))
def search(q: str, limit: int, offset: int) -> directory.Directory:
    """List or search the members

    Those who were merged are listed under the member that they were merged into.
    """
    return directory.search(installation(), caller(), q, limit, offset)


@blueprint.post("/members")
@allow("director")
@blueprint.arguments(NewMemberSchema, as_kwargs=True, example={"name": "甲", "number": "61"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, MemberSchema)
def add(key: str | None, details: Details, new: bool) -> Member:
    """Add a member

    A name that a member has gets 409, until `new` says that this is a namesake.
    """
    return editing.add(request_for(STREAM, key), details, new)


@blueprint.post("/members/list/preview")
@allow("director")
@blueprint.arguments(AnswersSchema, as_kwargs=True, location="query")
@blueprint.response(200, RosterPreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_list(**options: Any) -> RosterPreview:
    """See whom a sheet or a pasted list would add"""
    return member_lists.preview(request_for(STREAM), sent_file(AnswersSchema, options))


@blueprint.post("/members/list")
@allow("director")
@blueprint.arguments(AnswersSchema, as_kwargs=True, location="query")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(member_lists.ListAdded))
@blueprint.doc(requestBody=FILE_BODY)
def add_list(key: str | None, **options: Any) -> member_lists.ListAdded:
    """Add the members of a sheet or a pasted list

    Sent again, it adds only those it has gained.
    """
    return member_lists.add_list(request_for(STREAM, key), sent_file(AnswersSchema, options))


@blueprint.get("/members/doubles")
@allow("director")
@blueprint.response(200, schema_of(directory.Doubles))
def doubles() -> directory.Doubles:
    """List up to 50 pairs of members who may be one person"""
    return directory.likely_doubles(installation(), caller())


@blueprint.patch(MEMBER)
@allow("director")
@blueprint.arguments(MemberChangeSchema, as_kwargs=True, example={"name": "乙"})
@blueprint.response(200, MemberSchema)
def amend(member_id: str, **changes: object) -> Member:
    """Rename a member, or change their number, team or spellings

    Unless `spellings` is given too, the former name becomes one.
    """
    return editing.amend(request_for(STREAM), member_id, changes)


@blueprint.delete(MEMBER)
@allow("director")
@blueprint.response(204)
def remove(member_id: str) -> None:
    """Remove a member who has no entry, result or merge"""
    editing.remove(request_for(STREAM), member_id)


@blueprint.post("/players/<player_id>/merges")
@allow("director")
@blueprint.arguments(OtherMemberSchema, as_kwargs=True, example={"player": SAMPLE_IDS[1]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(merging.Merge))
def merge(key: str | None, player_id: str, player: str) -> merging.Merge:
    """Merge `player`, who turns out to be the same person, into this member

    Records, seasons and ratings then count them as one. Two who sat at one table get 409.
    """
    return merging.merge(request_for(STREAM, key), player_id, player)


@blueprint.delete("/players/<player_id>/merges/<other_id>")
@allow("director")
@blueprint.response(200, TwoMembersSchema)
def part(player_id: str, other_id: str) -> merging.TwoMembers:
    """Part two members who were merged"""
    return merging.part(request_for(STREAM), player_id, other_id)


@blueprint.post("/players/<player_id>/namesakes")
@allow("director")
@blueprint.arguments(OtherMemberSchema, as_kwargs=True, example={"player": SAMPLE_IDS[1]})
@blueprint.response(201, TwoMembersSchema)
def distinguish(player_id: str, player: str) -> merging.TwoMembers:
    """Say that `player` is somebody else, so that the two are no longer suggested as doubles"""
    return merging.distinguish(request_for(STREAM), player_id, player)


@blueprint.post("/members/links")
@allow("director")
@blueprint.arguments(MemberLinksRequestSchema, as_kwargs=True, example={"players": SAMPLE_IDS[:1]})
@blueprint.response(201, MemberLinksSchema)
def make_links(players: list[str], revoke: bool) -> dict[str, list[PlayerLink]]:
    """Make members' lasting links

    Each is shown this once. It opens the member's page, their seat at every table, and the
    finished matches of the events that they have played in.
    """
    return {"links": editing.make_links(request_for(STREAM), players, revoke)}


@blueprint.delete(f"{MEMBER}/links")
@allow("director")
@blueprint.response(204)
def revoke_links(member_id: str) -> None:
    """Revoke all of a member's lasting links"""
    editing.revoke_links(request_for(STREAM), member_id)
