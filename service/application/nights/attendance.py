"""Who has come to a club night, and who has left."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from sqlmodel import Session

from events import tournament as t
from events.members import Details
from events.text import Text
from replays.match.reseating import name_key
from replays.tournament.members import Members
from replays.tournament.state import Tournament
from service.application.context import CommandContext
from service.application.members.authorised import require_member
from service.application.members.enrolment import enrol, members_in
from service.application.nights.authorised import open_night
from service.application.tournaments import roster
from service.application.tournaments.appending import Changed, append_answering
from service.errors import ConflictError, InvalidError


class Newcomer(Struct, frozen=True, forbid_unknown_fields=True):
    """`namesake` says that this is not the member who has the name."""

    name: t.Title
    namesake: bool = False


class Attended(Changed):
    """`newcomers` are the new members' ids."""

    newcomers: list[str]


def change(
    request: CommandContext,
    arrived: Sequence[str] = (),
    left: Sequence[str] = (),
    newcomers: Sequence[Newcomer] = (),
) -> Attended:
    """Whoever leaves during a game keeps that seat. Who never had one leaves no entry."""
    enrolled: list[str] = []

    def decide(session: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        present = open_night(tournament).present
        with request.installation.unit_of_work() as work:
            _require_new(members_in(work), newcomers)
            details = [Details(each.name.strip()) for each in newcomers]
            enrolled[:] = enrol(work, request.caller, details)
            members = members_in(work)
        coming, going = (
            _players(tournament, members, ids) for ids in ([*arrived, *enrolled], left)
        )
        if not coming.keys().isdisjoint(going):
            text = Text("Nobody can arrive and leave at once.", "同一个人不能同时签到和离开。")
            raise InvalidError("invalid_attendance", text)
        roster.require_room_for(tournament, coming)
        return [
            *_arrivals(tournament, members, [each for each in coming if each not in present]),
            *(
                t.Departed(each)
                if roster.has_taken_part(session, tournament, each)
                else t.Removed(each)
                for each in going
                if each in present
            ),
        ]

    body = ["attendance", arrived, left, newcomers]
    return append_answering(request, body, decide, Attended, newcomers=enrolled)


def entered_as(tournament: Tournament, members: Members, member: str) -> str:
    """The id that the night knows this person by, which a later merge does not change."""
    ids = [member, *members.ids_of(member)]
    return next((each for each in ids if each in tournament.players), members.person_of(member))


def _players(tournament: Tournament, members: Members, ids: Sequence[str]) -> dict[str, None]:
    for member in ids:
        if member not in tournament.players:
            require_member(members, member)
    return dict.fromkeys(entered_as(tournament, members, member) for member in ids)


def _arrivals(
    tournament: Tournament, members: Members, players: Sequence[str]
) -> Iterator[t.TournamentEvent]:
    for player in players:
        if player not in tournament.players:
            details = members.details[player]
            yield t.Entered(player, details.name, details.team, details.number)
        yield t.Arrived(player)


def _require_new(members: Members, newcomers: Sequence[Newcomer]) -> None:
    seen: set[str] = set()
    for each in newcomers:
        known = members.named(each.name)
        if not each.namesake and (known or name_key(each.name) in seen):
            text = Text(
                f"{each.name} is a member already. Tick them, or say that this is somebody else.",
                f"已有名为“{each.name}”的会员。请直接勾选，或确认这是另一个人。",
            )
            raise ConflictError("member_exists", text, members=known)
        seen.add(name_key(each.name))
