"""What the top bar says of a browser's sign-ins, and of who is acting."""

from typing import NamedTuple

from replays.messages.titles import title_in
from service.api.context import caller, installation, language
from service.auth.principals import PUBLIC, Caller, Role
from service.auth.suspension import count_suspended
from service.db.projection_tables import StoredTournament
from service.projections import catalog
from service.web import choice, keyring
from service.web.homes import home_of


class SignIn(NamedTuple):
    """`reach` names the match or the tournament that the token is limited to."""

    role: Role
    author: str
    name: str
    reach: str


class Account(NamedTuple):
    """`homes` has a link for each role: a player's is to the page of the one who is chosen.

    `suspension` is what to tell a browser whose token waits for review, and `to_review` is how
    many tokens wait for this one's.
    """

    sign_ins: list[SignIn]
    acting: SignIn | None
    homes: dict[Role, str]
    cookie: str
    chosen: str
    suspension: str | None
    to_review: int


def account() -> Account:
    held, usable = list(keyring.held().values()), choice.usable()
    if caller() is not PUBLIC and caller() not in held:  # its token came in a header
        held.insert(0, caller())
        usable.insert(0, caller())
    sign_ins = {each.author: _sign_in(each) for each in held}
    homes: dict[Role, str] = {}
    for each in sorted(usable, key=_is_less_of_a_home):
        homes.setdefault(each.role, _link_home(each))
    to_review = 0
    if "director" in homes:
        with installation().database.read() as session:
            to_review = count_suspended(session)
    chosen, waiting = choice.chosen(), () if to_review else keyring.suspensions()
    return Account(
        sign_ins=list(sign_ins.values()),
        acting=sign_ins.get(caller().author),
        homes=homes,
        cookie=keyring.choice_cookie(),
        chosen=chosen.author if chosen else "",
        suspension=next((each.text.say(language()) for each in waiting), None),
        to_review=to_review,
    )


def reach_of(match_id: str | None, tournament_id: str | None) -> str:
    with installation().database.read() as session:
        if match_id is not None and (entry := catalog.find(session, match_id)):
            return title_in(entry.title, language()) or " · ".join(entry.players)
        if tournament_id is not None and (found := session.get(StoredTournament, tournament_id)):
            return found.name
    return ""


def _sign_in(holder: Caller) -> SignIn:
    name = title_in(holder.label, language()) or ""
    if holder.role == "player":
        name = choice.person_of(holder).name
    reach = reach_of(holder.scope.match_id, holder.scope.tournament_id)
    return SignIn(holder.role, holder.author, "" if name == reach else name, reach)


def _is_less_of_a_home(holder: Caller) -> bool:
    """A player's home is their tournament page, and a recorder's is their table."""
    return (holder.scope.match_id is None) == (holder.role == "recorder")


def _link_home(holder: Caller) -> str:
    if holder.role == "recorder" or choice.chosen() is None or choice.is_chosen(holder):
        return home_of(holder)
    return f"/act-as/{holder.author}"
