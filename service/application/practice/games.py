"""Starts and lists practice games."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace
from sqlmodel import Session, col, select

from events.play import DEFAULT_HANDS, MAX_NAME_LENGTH, Match, four
from events.text import Text
from replays.match.practice import SeatBot, bot_id
from service.application import idempotency
from service.application.context import CommandContext
from service.application.matches.creating import Created, create_in
from service.application.members.authorised import visit_member
from service.application.unit_of_work import UnitOfWork
from service.auth import policy
from service.db.review_tables import StoredPracticeGame
from service.db.sql import new_id, now
from service.errors import InvalidError, TooManyRequestsError
from service.projections import catalog

MAX_HANDS = 16
GAMES_A_DAY = 20
OFFICIAL_GAMES_A_DAY = 200
LISTED = 5

TITLE = Text("Practice", "练习")
_DAY = timedelta(days=1)
_MARK = Text(" (bot)", "（机器人）")
_EXPERTS: Sequence[SeatBot | None] = (None, "expert", "expert", "expert")


class StartedPractice(Struct):
    id: str


class PracticeGame(Struct):
    id: str
    created: datetime
    ended: bool
    finished_hands: int
    score: int


class PracticeGames(Struct):
    """The latest five, newest first. `left_today` more may be started."""

    games: list[PracticeGame]
    left_today: int


def create_with_bots(
    request: CommandContext, match: Match, bots: Sequence[SeatBot | None], is_counted: bool
) -> Created:
    policy.require(policy.runs_club, request.caller)
    if is_counted:
        text = Text(
            "A game with bots is practice, and cannot count for members.",
            "有机器人的对局是练习，不能计入会员成绩。",
        )
        raise InvalidError("invalid_bots", text)
    if match.dealing != "service" or all(bots):
        text = Text(
            "Bots play only at a table that Caishen deals, and with at least one person.",
            "机器人只能坐系统发牌的牌桌，而且桌上至少要有一名真人。",
        )
        raise InvalidError("invalid_bots", text)
    owner = request.caller.author
    with request.installation.unit_of_work() as work:
        _require_room(work.session, [owner], OFFICIAL_GAMES_A_DAY)
        return _create(work, request, match, bots, owner)


def start_for_member(
    request: CommandContext, member: str, hands: int, rules: str
) -> StartedPractice:
    """The member plays three experts, with their own link."""
    members = visit_member(request, member)
    ids, body = members.ids_of(member), ["practice", member, hands, rules]
    experts = [Text(f"Expert {n}", f"高手{n}").say(request.language) for n in (1, 2, 3)]
    match = Match(
        four([members.details[ids[0]].name, *experts]), rules=rules, dealing="service", hands=hands
    )
    with request.installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, body, StartedPractice):
            return first
        _require_room(work.session, ids, GAMES_A_DAY)
        started = StartedPractice(_create(work, request, match, _EXPERTS, ids[0], ids[0]).id)
        idempotency.remember(work.session, request, body, started)
    return started


def of_member(request: CommandContext, member: str) -> PracticeGames:
    ids = visit_member(request, member).ids_of(member)
    query = select(StoredPracticeGame.match_id).where(col(StoredPracticeGame.owner).in_(ids))
    query = query.order_by(col(StoredPracticeGame.created).desc()).limit(LISTED)
    with request.installation.database.read() as session:
        found = [catalog.find(session, match) for match in session.exec(query).all()]
        left = max(0, GAMES_A_DAY - len(_started_today(session, ids)))
    games = [
        PracticeGame(each.id, each.created, each.ended, each.finished_hands, each.scores[0])
        for each in found
        if each is not None
    ]
    return PracticeGames(games, left)


def _create(
    work: UnitOfWork,
    request: CommandContext,
    match: Match,
    bots: Sequence[SeatBot | None],
    owner: str,
    member: str | None = None,
) -> Created:
    """A bot is marked by its id for programs, and in its name wherever a person reads it."""
    if (match.hands or DEFAULT_HANDS) > MAX_HANDS:
        text = Text(
            f"A practice game has at most {MAX_HANDS} hands.", f"练习每场最多 {MAX_HANDS} 局。"
        )
        raise InvalidError("too_many_hands", text)
    mark = _MARK.say(request.language)
    names = [
        name[: MAX_NAME_LENGTH - len(mark)] + mark if bot else name
        for name, bot in zip(match.players, bots, strict=True)
    ]
    ids = [bot_id(bot, seat) if bot else member or new_id() for seat, bot in enumerate(bots)]
    title = match.title or TITLE.say(request.language)
    seated = replace(match, players=four(names), player_ids=four(ids), title=title)
    created = create_in(work, request.installation.key, request.caller, seated)
    work.session.add(StoredPracticeGame(match_id=created.id, owner=owner, created=now(), due=now()))
    return created


def _started_today(session: Session, owners: Sequence[str]) -> Sequence[datetime]:
    """In the last 24 hours, newest first."""
    created = col(StoredPracticeGame.created)
    query = select(created).where(col(StoredPracticeGame.owner).in_(owners), created > now() - _DAY)
    return session.exec(query.order_by(created.desc())).all()


def _require_room(session: Session, owners: Sequence[str], most: int) -> None:
    if len(started := _started_today(session, owners)) >= most:
        text = Text(
            f"At most {most} practice games can be started in 24 hours. Try again later.",
            f"24 小时内最多只能开 {most} 场练习，请稍后再试。",
        )
        seconds = int((started[most - 1] + _DAY - now()).total_seconds()) + 1
        raise TooManyRequestsError("too_much_practice", text, retry_after=seconds)
