"""The process manager that makes a member of everybody who is entered in a tournament.

A member whom only one entry has made follows that entry's corrections, and goes with it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace
from sqlmodel import Session, col, select

from events import members as m
from events.tournament import Entered, Removed
from replays.match.reseating import name_key
from replays.tournament.members import Members
from service.application.aggregates.members import LoadedMembers
from service.application.edition_publisher import SERVICE
from service.application.unit_of_work import UnitOfWork
from service.db.projection_tables import StoredEntrant, StoredMember, StoredPlayer, StoredTournament
from service.db.sql import now
from service.projections import catalog
from service.projections.changes import Changes, TournamentChange


def enrol_entrants(work: UnitOfWork, changes: Changes) -> None:
    for change in changes.tournaments.values():
        players = [e.player for e in change.events if isinstance(e, Entered | Removed)]
        if players and not change.since:  # perhaps a rebuild, which corrects nobody
            listed = select(StoredMember.id).where(col(StoredMember.id).in_(players))
            enrolled = set(work.session.exec(listed))
            players = [each for each in players if each not in enrolled]
        if players:
            before = work.load(LoadedMembers, m.STREAM)
            events = _follow(work.session, before.members, change, dict.fromkeys(players))
            if stamped := [replace(event, at=now()) for event in events]:
                work.save(before, before.with_events(stamped, SERVICE))


def with_free_numbers(members: Members, newcomers: Sequence[m.Details]) -> list[m.Details]:
    """Sheets are often numbered afresh, so a number stays with whoever had it first."""
    taken: set[str] = set()
    found = []
    for each in newcomers:
        key = name_key(each.number or "")
        found.append(replace(each, number=None) if key in taken or members.numbered(key) else each)
        taken.add(key)
    return found


def has_matches(session: Session, player: str) -> bool:
    is_theirs = col(StoredPlayer.player).in_(catalog.participant_keys(player))
    return session.exec(select(StoredPlayer.match_id).where(is_theirs).limit(1)).first() is not None


def _follow(
    session: Session, members: Members, change: TournamentChange, players: Collection[str]
) -> Iterator[m.MemberEvent]:
    entries, tournament = _entries(session, players), change.after.id
    new = [each for each in players if each not in members and entries[each]]
    described = with_free_numbers(members, [_described(entries[each]) for each in new])
    for player, details in zip(new, described, strict=True):
        yield m.Enrolled(player, details, tournament)
    for player in players if change.since else ():
        if player not in members or members.sources[player] != tournament:
            continue
        if not entries[player] and not has_matches(session, player):
            yield m.Unenrolled(player)
        elif [each.tournament_id for each in entries[player]] == [tournament]:
            details = _described(entries[player])
            if members.numbered(details.number or "") not in ([], [player]):
                details = replace(details, number=members.details[player].number)
            if details != members.details[player]:
                yield m.Amended(player, details, tournament)


def _entries(session: Session, players: Collection[str]) -> dict[str, list[StoredEntrant]]:
    """Each player's entries, the latest first."""
    query = select(StoredEntrant).join(StoredTournament)
    query = query.where(col(StoredEntrant.player_id).in_(players))
    found = defaultdict(list)
    for row in session.exec(query.order_by(col(StoredTournament.created).desc())):
        found[row.player_id].append(row)
    return found


def _described(entries: Sequence[StoredEntrant]) -> m.Details:
    latest = entries[0]
    others = {each.name_key: each.name for each in entries if each.name_key != latest.name_key}
    return m.Details(
        name=latest.name,
        number=next((each.tag for each in entries if each.tag), None),
        team=next((each.team for each in entries if each.team), None),
        spellings=tuple(others.values())[: m.MAX_SPELLINGS],
    )
