"""Starting a season, changing its terms, removing it, and listing seasons."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace
from sqlmodel import Session, col, select

from events.proof.chain import new_stream_id, seal
from events.season import STREAM_KIND, Configured, Removed, SeasonEvent, Terms
from events.text import Text
from events.tournament import Exact
from replays.season.state import Season
from replays.season.tallies import KINDS
from replays.tournament.tallies import exact
from service.application import idempotency
from service.application.aggregates.season import LoadedSeason, batch_of
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches.recording import attributed
from service.application.seasons.authorised import readable_by, visit
from service.application.tournaments.appending import Changed
from service.auth import policy
from service.auth.principals import Caller
from service.db.projection_tables import StoredSeason
from service.db.result_tables import StoredResultEvent
from service.errors import InvalidError

MAX_WEIGHT = 100
MAX_WEIGHTS = 2000

Decide = Callable[[Session, Season], Sequence[SeasonEvent]]


class ListedSeason(Struct):
    id: str
    name: str
    first: date = field(name="from")
    last: date = field(name="to")
    published: bool


def create(installation: Installation, caller: Caller, terms: Terms, key: str | None) -> Changed:
    # There is no stream yet, so the kind stands for one.
    request = CommandContext(installation, caller, STREAM_KIND, key=key)
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, terms, Changed):
            return first
        event = attributed(Configured(_checked(work.session, terms)), caller)
        [row] = seal(new_stream_id(), None, [batch_of(event)], caller.author)
        work.save(None, LoadedSeason.folded(row.stream, [row]))
        answer = Changed(row.stream, 1, 1, None, installation.key.receipt(row))
        idempotency.remember(work.session, request, terms, answer)
    return answer


def configure(request: CommandContext, changes: dict[str, Any]) -> Changed:
    def decide(session: Session, season: Season) -> list[Configured]:
        return amended(session, season, replace(season.terms, **changes))

    return append(request, ["configure", changes], decide)


def weigh(request: CommandContext, event: str, weight: Exact | None) -> Changed:
    """Sets one weight and leaves the others. None gives an event the weight of its kind again."""

    def decide(session: Session, season: Season) -> list[Configured]:
        return amended(session, season, with_weight(season.terms, event, weight))

    return append(request, ["weigh", event, weight], decide)


def remove(request: CommandContext) -> Changed:
    return append(request, ["remove"], lambda *_: [Removed()])


def listed(installation: Installation, caller: Caller) -> list[ListedSeason]:
    """The latest first."""
    order = col(StoredSeason.first).desc(), col(StoredSeason.last), col(StoredSeason.id)
    with installation.database.read() as session:
        found = session.exec(select(StoredSeason).where(readable_by(caller)).order_by(*order)).all()
    if caller.role == "public" and not found:
        raise policy.refusal(caller)
    return [ListedSeason(s.id, s.name, s.first, s.last, s.published) for s in found]


def append(request: CommandContext, body: object, decide: Decide) -> Changed:
    """`decide` holds up all other writes. Commands that it runs commit with its events."""
    installation, caller, *_ = request
    policy.require(policy.runs_club, caller)
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, body, Changed):
            return first
        before = visit(request, work.session)
        events = [attributed(event, caller) for event in decide(work.session, before.season)]
        after = before.with_events(events, caller.author)
        work.save(before, after)
        editions = len(after.season.editions)
        answer = Changed(
            id=after.stream,
            version=after.version,
            step=before.version + 1 if events else None,
            edition=editions if editions > len(before.season.editions) else None,
            receipt=installation.key.receipt(after.head),
        )
        idempotency.remember(work.session, request, body, answer)
    return answer


def with_weight(terms: Terms, event: str, weight: Exact | None) -> Terms:
    weights = {**terms.weights, event: weight}
    return replace(terms, weights={key: w for key, w in weights.items() if w is not None})


def amended(session: Session, season: Season, terms: Terms) -> list[Configured]:
    terms = _checked(session, terms)
    return [Configured(terms)] if terms != season.terms else []


def _checked(session: Session, terms: Terms) -> Terms:
    if terms.last < terms.first:
        raise _invalid("The last day is before the first.", "结束日期早于开始日期。")
    if len(set(terms.ranked_by)) < len(terms.ranked_by):
        raise _invalid("The ranking names a criterion twice.", "排名依据中有重复的项目。")
    if exact(terms.attendance_points) < 0:
        raise _invalid("Attendance points cannot be negative.", "出勤分不能为负数。")
    if not all(0 <= exact(weight) <= MAX_WEIGHT for weight in terms.weights.values()):
        raise _invalid(
            f"A weight must be from 0 to {MAX_WEIGHT}.", f"权重应在 0 到 {MAX_WEIGHT} 之间。"
        )
    if len(terms.weights) > MAX_WEIGHTS:
        raise _invalid(
            f"A season takes at most {MAX_WEIGHTS} weights.",
            f"一个赛季最多设置 {MAX_WEIGHTS} 项权重。",
        )
    named = terms.weights.keys() - KINDS
    stored = col(StoredResultEvent.id)
    known = session.exec(select(stored).where(stored.in_([n for n in named if n.isprintable()])))
    if unknown := named - set(known):
        raise _invalid(
            f"A weight names “{min(unknown)}”, which is no event's id and none of "
            f"{', '.join(KINDS)}.",
            f"权重中的“{min(unknown)}”既不是活动的编号，也不是 {'、'.join(KINDS)} 之一。",
        )
    return replace(terms, name=terms.name.strip())


def _invalid(english: str, chinese: str) -> InvalidError:
    return InvalidError("invalid_season", Text(english, chinese))
