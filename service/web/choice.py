"""Whom a browser has chosen to be, among the people who have signed in on it."""

import re
from contextlib import suppress

from flask import g, request

from replays.match.lineup import Person
from service.api.context import installation
from service.application.matches.authorised import open_match
from service.application.matches.participation import is_same_person
from service.application.members.enrolment import members_of
from service.auth import tokens
from service.auth.principals import Caller
from service.errors import NotFoundError
from service.web import keyring

_PLAYER_AUTHOR = re.compile(r"player:[0-9a-f]+")


def chosen() -> Caller | None:
    """A player stays chosen when their token is revoked, so that no page turns into another's."""
    if "chosen" not in g:
        author = request.cookies.get(keyring.choice_cookie(), "")
        held = (each for each in keyring.held().values() if each.author == author)
        g.chosen = next(held, None) or _former_player(author) or keyring.newest_person()
    found: Caller | None = g.chosen
    return found


def is_chosen(caller: Caller) -> bool:
    choice = chosen()
    return choice is not None and _is_same(caller, choice)


def usable() -> list[Caller]:
    """The browser's tokens, of players' only one person's: the chosen, or else the newest."""
    held = keyring.held().values()
    players = [each for each in (chosen(), *held) if each is not None and each.role == "player"]
    return [each for each in held if each.role != "player" or _is_same(each, players[0])]


def sign_out(author: str | None) -> None:
    """The choice stays only while that person has another token here."""
    keyring.remove(author)
    if not any(map(is_chosen, keyring.held().values())):
        keyring.choose(keyring.newest_person())


def person_of(player: Caller) -> Person:
    people: dict[str, Person] = g.setdefault("people", {})
    if player.author not in people:
        people[player.author] = _look_up_person(player)
    return people[player.author]


def _former_player(author: str) -> Caller | None:
    if not _PLAYER_AUTHOR.fullmatch(author):
        return None
    with installation().database.read() as session:
        return tokens.holder(session, author)


def _is_same(one: Caller, other: Caller) -> bool:
    if one.author == other.author:
        return True
    if not one.role == other.role == "player":
        return False
    if one.scope.match_id == other.scope.match_id and one.scope.seat != other.scope.seat:
        return False  # namesakes, where a match has no ids to tell them apart by
    if one.scope.player_id in other.player_ids or other.scope.player_id in one.player_ids:
        return True
    return is_same_person(person_of(one), person_of(other))


def _look_up_person(player: Caller) -> Person:
    scope, name = player.scope, player.label
    if player.is_member:
        members = members_of(installation())
        details = members.details.get(members.person_of(scope.player_id or ""))
        return Person(details.name if details else name, scope.player_id)
    if scope.tournament_id is not None:
        if not name and (found := installation().snapshot(scope.tournament_id)):
            name = found.tournament.labels.get(scope.player_id or "", "")
        return Person(name, scope.player_id)
    with suppress(NotFoundError):
        if participant := open_match(installation(), player, scope.match_id or "").participant:
            return participant.person
    return Person(name, scope.player_id)
