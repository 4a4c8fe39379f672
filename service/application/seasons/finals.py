"""Seeds a final from a season's best players."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct
from sqlmodel import Session

from events.play import Name
from events.season import SeasonEvent, Seeded
from events.text import Text
from events.tournament import Seating, Setup, Title
from replays.season.standings import SeasonStanding
from replays.season.state import Season
from service.application.context import CommandContext
from service.application.members.enrolment import members_of
from service.application.seasons import tables, terms
from service.application.seasons.authorised import visit
from service.application.tournaments import roster, seating, setup
from service.application.tournaments.identities import Applicant
from service.errors import ConflictError


class Final(Struct, frozen=True, forbid_unknown_fields=True):
    """The best `size` play, but for those `without`. `provisional` accepts an unsettled table."""

    name: Title
    size: Annotated[int, Meta(ge=4, le=500, multiple_of=4)] = 4
    rounds: Annotated[int, Meta(ge=1, le=30)] = 1
    date: datetime.date | None = None
    without: Annotated[tuple[Name, ...], Meta(max_length=500)] = ()
    provisional: bool = False


class SeededFinal(Struct):
    """`id` is the new tournament's. Its `players` are the best first."""

    id: str
    players: list[str]


def seed(request: CommandContext, final: Final) -> SeededFinal:
    """The final has a weight of 0, so that it does not move the table that it was seeded from."""
    installation, caller, *_ = request

    def decide(session: Session, season: Season) -> list[SeasonEvent]:
        players = _finalists(tables.unrated(request), final)
        wanted = Setup(final.name, rounds=final.rounds, date=final.date)
        created = setup.create(installation, caller, wanted, None)
        made = CommandContext(installation, caller, created.id)
        details = members_of(installation, session).details
        people = [(player, details[player]) for player in players]
        with installation.unit_of_work() as work:
            work.flush()
        roster.enter(made, [Applicant(d.name, d.team, d.number, id=p) for p, d in people])
        seating.reseat(made, 1, _snaked(players))
        unweighted = terms.with_weight(season.terms, made.stream, 0)
        return [Seeded(made.stream, players), *terms.amended(session, season, unweighted)]

    changed = terms.append(request, ["seed", final], decide)
    seeded = visit(request).season.events[(changed.step or 0) - 1]
    assert isinstance(seeded, Seeded)
    return SeededFinal(seeded.tournament, list(seeded.players))


def _finalists(table: tables.SeasonStandings, final: Final) -> tuple[str, ...]:
    if table.provisional and not final.provisional:
        text = Text(
            "Some of the season's results are provisional, so its best players may yet change.",
            "本赛季还有暂定的成绩，入围名单可能会变。",
        )
        raise ConflictError("standings_provisional", text)
    ranked = [row for row in table.rows if row.rank and row.player not in final.without]
    if len(ranked) < final.size:
        text = Text(
            f"The final needs {final.size} players, and only {len(ranked)} have a rank.",
            f"决赛需要 {final.size} 人，但有名次的选手只有 {len(ranked)} 人。",
        )
        raise ConflictError("too_few_players", text)
    last = ranked[final.size - 1].rank
    if any(row.rank == last for row in ranked[final.size :]):
        raise _tied([row for row in ranked if row.rank == last])
    return tuple(row.player for row in ranked[: final.size])


def _tied(rows: list[SeasonStanding]) -> ConflictError:
    names = [row.name for row in rows]
    text = Text(
        f"{', '.join(names)} are tied at the last place in the final. "
        "Add a tie-break to the season, or leave somebody out.",
        f"{'、'.join(names)}并列，无法确定最后的决赛名额。请给赛季增加排名依据，或指定不参加的选手。",
    )
    return ConflictError("tie_at_cut", text)


def _snaked(players: tuple[str, ...]) -> Seating:
    """Equal tables: of eight players, seeds 1, 4, 5 and 8 meet, and 2, 3, 6 and 7."""
    count = len(players) // 4
    bands = [players[band * count : (band + 1) * count] for band in range(4)]
    return Seating(tuple(zip(bands[0], bands[1][::-1], bands[2], bands[3][::-1], strict=True)))
