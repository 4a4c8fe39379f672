"""Starting a club night's tables, and taking back or changing one before it has played."""

from collections.abc import Sequence
from itertools import chain, islice

from sqlmodel import Session

from events import tournament as t
from events.review import Ruling
from events.text import Text
from replays.messages.titles import game_name
from replays.tournament import nights
from replays.tournament.results import Results
from replays.tournament.state import Tournament
from service.application.context import CommandContext
from service.application.matches import refereeing
from service.application.members.enrolment import members_of
from service.application.nights.authorised import night_of, open_night
from service.application.nights.proposals import free_tables, propose
from service.application.tournaments import rounds, seating
from service.application.tournaments.appending import Changed, append, append_answering
from service.application.tournaments.authorised import entry_of
from service.errors import ConflictError, InvalidError, NotFoundError
from service.projections import catalog

MAX_GAMES = 500

_TAKEN_BACK = Text("The table was taken back before it played.", "本桌尚未开打，已撤销。")


class Started(Changed):
    games: list[t.TableStarted]


def start(
    request: CommandContext,
    tables: Sequence[t.Table] | None = None,
    replacing: Sequence[str] = (),
    numbers: Sequence[int] = (),
) -> Started:
    """Without `tables`, the proposed ones.

    They stand at these `numbers` in the room, or else in place of the matches `replacing`.
    """
    games: list[t.TableStarted] = []

    def decide(session: Session, tournament: Tournament) -> list[t.TableStarted]:
        night = open_night(tournament)
        vacated = [_take_back(request, session, tournament, match) for match in replacing]
        results = catalog.results_of(session, tournament.id)
        wanted = tables or _proposed(request, session, tournament, results)
        waiting = _left_waiting(tournament, results, wanted)
        seating.require_dealable(tournament, wanted)
        if len(night.starts) + len(wanted) > MAX_GAMES:
            raise ConflictError("too_many_games", _TOO_MANY)
        places = _places(tournament, results, list(numbers) or vacated, len(wanted))
        for number, (table, players) in enumerate(
            zip(places, wanted, strict=True), len(night.starts) + 1
        ):
            card = rounds.start_match(request, tournament, players, game_name(number, table))
            games.append(t.TableStarted(card.match, players, table, waiting))
        return games

    return append_answering(
        request, ["start", tables, replacing, numbers], decide, Started, games=games
    )


def take_back(request: CommandContext, match: str) -> Changed:
    """Its match stays on file, voided, so that a code already scanned leads to no play."""

    def decide(session: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        result = catalog.results_of(session, tournament.id).get(match)
        if not (tournament.is_night and result and result.voided):
            _take_back(request, session, tournament, match)
        return []

    return append(request, ["take back", match], decide)


_TOO_MANY = Text(f"A club night has at most {MAX_GAMES} games.", f"一次活动夜最多 {MAX_GAMES} 场。")


def _take_back(
    request: CommandContext, session: Session, tournament: Tournament, match: str
) -> int:
    """Gives the table in the room that it leaves free."""
    if (started := night_of(tournament).starts.get(match)) is None:
        text = Text("The night has no such game.", "本次活动夜没有这场对局。")
        raise NotFoundError("table_not_found", text)
    result = catalog.results_of(session, tournament.id)[match]
    if result.voided:
        text = Text("That table has been taken back already.", "这一桌已经撤销。")
        raise ConflictError("table_taken_back", text)
    # A table that the service deals has its first hand from the start.
    if result.counts or (result.hands and tournament.setup.dealing == "table"):
        text = Text(
            f"Table {started.table} has recorded play. A referee can void it at the desk.",
            f"{started.table} 号桌已有记录。如需作废，请由裁判在裁判台处理。",
        )
        raise ConflictError("table_has_results", text)
    ruling = Ruling("void_match", _TAKEN_BACK.say(request.language))
    with request.installation.unit_of_work() as work:
        refereeing.rule(request._replace(stream=match, key=None), ruling)
        work.flush()
    return started.table


def _proposed(
    request: CommandContext, session: Session, tournament: Tournament, results: Results
) -> list[t.Table]:
    members = members_of(request.installation, session)
    if proposed := propose(session, members, tournament, results):
        return [each.players for each in proposed]
    text = Text(
        "Too few people are free for a table, or no table is free.",
        "空闲的人不够一桌，或没有空桌。",
    )
    raise ConflictError("cannot_seat", text)


def _left_waiting(
    tournament: Tournament, results: Results, tables: Sequence[t.Table]
) -> tuple[str, ...]:
    """Refuses tables that seat anybody who is not free."""
    free, busy = nights.queue(tournament, results), nights.seated(tournament, results)
    listed = [player for table in tables for player in table]
    for index, player in enumerate(listed):
        gone = player in tournament.entries and player not in tournament.players
        name = tournament.labels[player if gone else entry_of(tournament, player).player]
        if player in listed[:index]:
            text = Text(f"{name} is seated twice.", f"{name}被安排了两次。")
            raise InvalidError("invalid_seating", text)
        if player in busy:
            at = busy[player].table
            text = Text(f"{name} is playing at table {at}.", f"{name}正在 {at} 号桌对局。")
            raise ConflictError("already_seated", text, player=player)
        if player not in free:
            text = Text(f"{name} has left, or may not play.", f"{name}已经离开，或不能上桌。")
            raise ConflictError("not_present", text, player=player)
    return tuple(player for player in free if player not in listed)


def _places(tournament: Tournament, results: Results, wanted: list[int], count: int) -> list[int]:
    """The tables in the room: those that are `wanted`, and then the lowest that are free."""
    taken = {start.table for start in nights.in_play(tournament, results)}
    room = night_of(tournament).tables
    if room is not None and len(taken) + count > room:
        text = Text(f"The room has only {room} tables.", f"场地只有 {room} 张桌子。")
        raise ConflictError("no_table_free", text)
    for table in wanted:
        if table in taken:
            text = Text(f"Table {table} is in use.", f"{table} 号桌正在使用。")
            raise ConflictError("no_table_free", text)
        taken.add(table)
    return list(islice(chain(wanted, free_tables(taken)), count))
