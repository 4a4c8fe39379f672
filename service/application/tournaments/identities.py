"""Which known player an applicant is, or the question to ask where that cannot be told."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from sqlmodel import Session, col, select

from events.play import Name
from events.text import Text
from events.tournament import Title
from replays.match.reseating import name_key
from replays.tournament.editions import first_few
from replays.tournament.members import Members
from service.db.projection_tables import StoredEntrant, StoredTournament
from service.db.sql import new_id
from service.errors import ConflictError, NotFoundError

Outcome = Literal["new", "returning", "already_entered", "brought_back", "withdrawn"]


class Roster(Protocol):
    """Those who are on a list already, such as a tournament's, numbered in order of entry."""

    @property
    def id(self) -> str: ...
    @property
    def players(self) -> Collection[str]: ...
    @property
    def numbers(self) -> Mapping[str, int]: ...


class Applicant(Struct, frozen=True, forbid_unknown_fields=True):
    """`id` says which known player this is. `new` says that it is none of them."""

    name: Title
    team: Title | None = None
    tag: Title | None = None
    filler: bool = False
    stand_in: bool = False
    id: Name | None = None
    new: bool = False


class Admission(Struct):
    """`returning` played in another tournament. `namesakes` are the known players it may be."""

    id: str
    name: str
    outcome: Outcome
    namesakes: list[str]


class Candidate(Struct):
    """A known player as last entered, or as `entered` in this tournament."""

    id: str
    tag: str | None
    team: str | None
    entered: bool


class Question(Struct):
    """Whether the applicant at `index` is one of the `candidates`, or somebody new."""

    index: int
    candidates: list[Candidate]


class Identification(NamedTuple):
    """`candidates` are all the known players of the name. An unclear admission is only a guess."""

    admission: Admission
    candidates: list[Candidate]
    is_unclear: bool


class _Known(Struct):
    latest: Candidate
    names: set[str] = set()
    tags: set[str] = set()
    teams: set[str] = set()

    def add(self, names: Sequence[str], tag: str | None, team: str | None) -> None:
        self.names.update(map(name_key, names))
        self.tags.update([name_key(tag)] if tag else [])
        self.teams.update([name_key(team)] if team else [])


def identify(
    session: Session, members: Members, roster: Roster, applicants: Sequence[Applicant]
) -> list[Admission]:
    matched = match_up(session, members, roster, applicants)
    if questions := [Question(n, m.candidates) for n, m in enumerate(matched) if m.is_unclear]:
        raise _asking(applicants, questions)
    return [each.admission for each in matched]


def match_up(
    session: Session, members: Members, roster: Roster, applicants: Sequence[Applicant]
) -> list[Identification]:
    known = _known(session, members, roster, applicants)
    by_name: dict[str, list[str]] = defaultdict(list)
    for player in sorted(known, key=lambda p: (roster.numbers.get(p, 0), p)):
        for key in known[player].names:
            by_name[key].append(player)

    def vagueness(pair: tuple[int, Applicant]) -> tuple[bool, ...]:
        applicant = pair[1]
        tags = {tag for p in by_name[name_key(applicant.name)] for tag in known[p].tags}
        has_known_tag = name_key(applicant.tag or "") in tags
        return not applicant.id, not has_known_tag, not applicant.tag, not applicant.team

    found: dict[int, Admission] = {}
    taken: set[str] = set()
    unclear: set[str] = set()
    # Whoever is described best chooses first, so that a bare namesake cannot take their identity.
    for index, applicant in sorted(enumerate(applicants), key=vagueness):
        namesakes = [p for p in by_name[name_key(applicant.name)] if p not in taken]
        if applicant.id is not None:
            fitting = [_entry_id(members, roster, applicant.id)]
            _require_free(fitting[0], known, taken)
        elif applicant.new:
            fitting = []
        else:
            fitting = _fitting(roster, applicant, namesakes, known)
            if _has_other_number(applicant, namesakes, fitting, known):
                unclear.add(name_key(applicant.name))
        if len(fitting) != 1:
            found[index] = Admission(new_id(), applicant.name, "new", fitting)
        elif fitting[0] in roster.players:
            found[index] = Admission(fitting[0], applicant.name, "already_entered", [])
        else:
            found[index] = Admission(fitting[0], applicant.name, "returning", [])
        taken.add(found[index].id)
    # Every row of a name is in doubt, since shifted numbers can fit the wrong namesake.
    return [
        Identification(
            found[index],
            [known[player].latest for player in by_name[name_key(each.name)]],
            name_key(each.name) in unclear and not each.id and not each.new,
        )
        for index, each in enumerate(applicants)
    ]


def _known(
    session: Session, members: Members, roster: Roster, applicants: Sequence[Applicant]
) -> dict[str, _Known]:
    """Each person under the id that they are entered with here, or else under their own."""
    keys = {name_key(each.name) for each in applicants}
    entered_so = select(StoredEntrant.player_id).where(col(StoredEntrant.name_key).in_(keys))
    wanted = {*session.exec(entered_so), *(each.id for each in applicants if each.id)}
    wanted.update(person for key in keys for person in members.named(key))
    ids = {each for one in wanted if one in members for each in members.ids_of(one)}
    known: dict[str, _Known] = {}
    for member in sorted(ids, key=lambda each: each in members.merged_into):
        details, player = members.details[member], _entry_id(members, roster, member)
        latest = Candidate(player, details.number, details.team, player in roster.players)
        each = known.setdefault(player, _Known(latest))
        each.add([details.name, *details.spellings], details.number, details.team)
    query = (
        select(StoredEntrant).join(StoredTournament).where(col(StoredEntrant.player_id).in_(ids))
    )
    order = col(StoredTournament.id) == roster.id, col(StoredTournament.created)
    for row in session.exec(query.order_by(*order)):
        each = known[_entry_id(members, roster, row.player_id)]
        each.add([row.name], row.tag, row.team)
        each.latest.tag, each.latest.team = row.tag, row.team
    return known


def _entry_id(members: Members, roster: Roster, member: str) -> str:
    """A person is entered only once, whichever of their ids or names is given."""
    ids = members.ids_of(member)
    return next((each for each in (member, *ids) if each in roster.players), ids[0])


def _fitting(
    roster: Roster, applicant: Applicant, namesakes: list[str], known: dict[str, _Known]
) -> list[str]:
    """A number picks among namesakes, then being entered already, then a team."""
    tag, team = name_key(applicant.tag or ""), name_key(applicant.team or "")
    pool = [p for p in namesakes if tag in known[p].tags] or [
        p for p in namesakes if not (tag and known[p].tags)
    ]
    here = [p for p in pool if p in roster.players]
    pool = [p for p in here or pool if team in known[p].teams] or here or pool
    return pool[:1] if here else pool


def _has_other_number(
    applicant: Applicant, namesakes: list[str], fitting: list[str], known: dict[str, _Known]
) -> bool:
    """That may be another person, or the same one on a sheet that was numbered afresh."""
    tag = name_key(applicant.tag or "")
    if not tag:
        return False
    if not any(tag in known[player].tags for player in fitting):
        return any(known[player].tags for player in namesakes)
    # The number fits somebody from another day, while a namesake is entered here.
    here = [player for player in namesakes if known[player].latest.entered]
    return bool(here) and fitting[0] not in here


def _asking(applicants: Sequence[Applicant], questions: list[Question]) -> ConflictError:
    names = dict.fromkeys(applicants[question.index].name for question in questions)
    who = first_few([Text(name, name) for name in names])
    text = Text(
        f"Nobody was added. These names are known under another member number: {who.en}. "
        "Say for each whether it is the same person.",
        f"尚未加入任何人。以下姓名此前登记的会员号不同：{who.zh}。请逐一确认是否为同一人。",
    )
    return ConflictError("identity_unclear", text, players=applicants, questions=questions)


def _require_free(player: str, known: dict[str, _Known], taken: set[str]) -> None:
    if player not in known:
        text = Text("No known player has that id.", "没有这个编号的选手。")
        raise NotFoundError("player_not_found", text, player=player)
    if player in taken:
        text = Text("A player is listed twice.", "同一名选手出现了两次。")
        raise ConflictError("player_listed_twice", text, player=player)
