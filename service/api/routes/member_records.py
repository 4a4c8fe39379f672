"""What a member's own page shows."""

from marshmallow import Schema

from events.members import STREAM
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import schema_of, whole
from service.application.members import history, next_tables, record
from service.auth.principals import OFFICIALS
from service.db.paging import DEFAULT_LIMIT

blueprint = Blueprint(
    "member_records",
    "A member's record, for that member and for those who run the club. An event that hides its "
    "standings is in none of it.",
)

MEMBER = "/members/<member_id>"


class ResultsQuerySchema(Schema):
    limit = whole(1, history.MAX_RESULTS, load_default=DEFAULT_LIMIT)
    offset = whole(load_default=0)


@blueprint.get(MEMBER)
@allow(*OFFICIALS, "player")
@blueprint.response(200, schema_of(record.MemberRecord))
def member_record(member_id: str) -> record.MemberRecord:
    """Get a member's totals, ratings, figures beside the club's, opponents and tournaments"""
    return record.member_record(request_for(STREAM), member_id)


@blueprint.get(f"{MEMBER}/results")
@allow(*OFFICIALS, "player")
@blueprint.arguments(ResultsQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(history.MemberResults))
def member_results(member_id: str, limit: int, offset: int) -> history.MemberResults:
    """List a member's results, newest first"""
    return history.member_results(request_for(STREAM), member_id, limit, offset)


@blueprint.get(f"{MEMBER}/tables")
@allow(*OFFICIALS, "player")
@blueprint.response(200, schema_of(next_tables.NextTables))
def member_tables(member_id: str) -> next_tables.NextTables:
    """See where a member is playing, or is to play next"""
    return next_tables.next_tables(request_for(STREAM), member_id)
