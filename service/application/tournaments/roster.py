"""Entering players, and correcting, withdrawing or removing their entries."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace
from sqlmodel import Session, col, select

from events.text import Text
from events.tournament import Entered, Forfeited, Penalised, Removed, Returned, Withdrew
from replays.tournament.seating import MAX_PLAYERS
from replays.tournament.state import Tournament
from service.application.context import CommandContext
from service.application.members.enrolment import members_of
from service.application.tournaments.appending import Changed, append, append_answering
from service.application.tournaments.authorised import entry_of
from service.application.tournaments.identities import Admission, Applicant, identify
from service.auth import tokens
from service.db.projection_tables import StoredPlayer
from service.errors import ConflictError, InvalidError
from service.projections import catalog


class Admitted(Changed):
    players: list[Admission]


def enter(
    request: CommandContext, applicants: Sequence[Applicant], bring_back: bool = True
) -> Admitted:
    """Sent again, a list adds only whom it has gained. It never brings back the disqualified."""
    admissions: list[Admission] = []

    def decide(session: Session, tournament: Tournament) -> list[Entered | Returned]:
        members = members_of(request.installation, session)
        admissions[:] = identify(session, members, tournament, applicants)
        events: list[Entered | Returned] = []
        for applicant, admission in zip(applicants, admissions, strict=True):
            name, team, tag = applicant.name.strip(), applicant.team, applicant.tag
            old = tournament.players.get(admission.id)
            event = Entered(admission.id, name, team, tag, applicant.filler, applicant.stand_in)
            if old is not None:
                event = replace(old, team=team or old.team, tag=tag or old.tag)
            if event != old:
                events.append(event)
            if left := tournament.withdrawn.get(admission.id):
                admission.outcome = "withdrawn"
                if bring_back and not left.disqualified:
                    admission.outcome = "brought_back"
                    events.append(Returned(admission.id))
        require_room_for(tournament, [event.player for event in events])
        return events

    return append_answering(request, ["enter", applicants], decide, Admitted, players=admissions)


def require_room_for(tournament: Tournament, players: Iterable[str]) -> None:
    if len({*tournament.players, *players}) > MAX_PLAYERS:
        text = Text(
            f"A tournament takes at most {MAX_PLAYERS} players.",
            f"一项赛事最多 {MAX_PLAYERS} 名选手。",
        )
        raise InvalidError("too_many_players", text)


def amend(request: CommandContext, player: str, changes: dict[str, Any]) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Entered]:
        old = entry_of(tournament, player)
        return [] if replace(old, **changes) == old else [replace(old, **changes)]

    return append(request, ["amend", player, changes], decide)


def withdraw(request: CommandContext, withdrawal: Withdrew) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Withdrew]:
        entry_of(tournament, withdrawal.player)
        return [withdrawal]

    return append(request, withdrawal, decide)


def reinstate(request: CommandContext, player: str) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Returned]:
        entry_of(tournament, player)
        if player in tournament.suspended:
            name = tournament.labels[player]
            text = Text(
                f"A ruling suspended {name}. Find it in the penalty log, and revoke it.",
                f"{name}已被裁定停赛。如需恢复，请在处罚记录中找到那项裁定并撤销。",
            )
            raise ConflictError("player_suspended", text)
        return [Returned(player)] if player in tournament.withdrawn else []

    return append(request, Returned(player), decide)


def remove(request: CommandContext, player: str) -> Changed:
    """For an entry made by mistake. The player's links stop working."""

    def decide(session: Session, tournament: Tournament) -> list[Removed]:
        entry_of(tournament, player)
        if has_taken_part(session, tournament, player):
            name = tournament.labels[player]
            text = Text(
                f"{name} has had a seat, a bye or a penalty, so the entry stays. Withdraw them.",
                f"{name}已有座位、轮空或处罚记录，不能删除。请改为退赛。",
            )
            raise ConflictError("player_has_played", text)
        tokens.revoke_where(session, tournament_id=tournament.id, player_id=player)
        return [Removed(player)]

    return append(request, Removed(player), decide)


def has_taken_part(session: Session, tournament: Tournament, player: str) -> bool:
    sanctions: list[Penalised | Forfeited] = [
        *tournament.penalties.values(),
        *tournament.forfeits.values(),
    ]
    is_theirs = col(StoredPlayer.player).in_(catalog.participant_keys(player))
    matches = session.exec(select(StoredPlayer.match_id).where(is_theirs)).all()
    return (
        any(player in each.listed for each in tournament.opened)
        or any(each.player == player for each in sanctions)
        or not {*tournament.tables, *tournament.casual}.isdisjoint(matches)
    )
