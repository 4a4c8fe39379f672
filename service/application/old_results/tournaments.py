"""A finished tournament, seated as its file says and entered by the ordinary commands."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby, takewhile
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from events.formats.preview import LedgerRow, PreviewedMatch
from events.play import Hand
from events.review import Ruling
from events.text import Text
from events.tournament import Annulled, Seating, Setup
from replays.match.reseating import SAME_SEATS
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.imports.filing import change_for
from service.application.matches import appending, refereeing
from service.application.old_results.finals import Field, Finals, finals_of
from service.application.old_results.naming import Named
from service.application.old_results.planning import Plan
from service.application.old_results.reading import vacant_seat
from service.application.tournaments import roster, rounds, seating, setup
from service.application.tournaments.appending import append
from service.application.tournaments.identities import Applicant
from service.application.unit_of_work import UnitOfWork
from service.projections import catalog

MAX_ROUNDS = 30
MAX_TITLE = 80

_AS_IN_THE_FILE = Text("Imported as its file has it.", "按原文件导入。")
_TAKEN_BACK = Text("The import was taken back.", "导入已撤销。")
_RECORDED = Text(
    "this match was recorded here, in another event. Untick it",
    "这一场已在本系统的其他活动中记录过。请取消勾选",
)
_TWO_RULES = Text(
    "this table's rules or base differ from the first's. Choose one for the whole tournament",
    "这一桌的规则或底分与第一桌不同。请为整项赛事指定同一种",
)
_TOO_MANY_ROUNDS = Text(
    f"A tournament has at most {MAX_ROUNDS} rounds. Import this file as a ledger.",
    f"一项赛事最多 {MAX_ROUNDS} 轮。请把这个文件作为旧账导入。",
)


class Table(NamedTuple):
    match: PreviewedMatch
    row: LedgerRow


def rounds_of(plan: Plan) -> list[list[Table]]:
    """In order of play. Where the file numbers no rounds, one ends when a player comes again."""
    matches = {match.id: match for match in plan.read.matches}
    tables = [Table(matches[row.id], row) for row in plan.rows]
    # A final has a name in place of a number.
    numbered = list(takewhile(lambda table: table.match.round is not None, tables))
    if any(table.match.round is not None for table in tables[len(numbered) :]):
        numbered = []
    found = [list(group) for _, group in groupby(sorted(numbered, key=_round_of), _round_of)]
    seated = set[str]()
    for table in tables[len(numbered) :]:
        people = _people(plan, table)
        if not seated or seated & people or found[-1][0].row.date != table.row.date:
            found.append([])
            seated = set()
        found[-1].append(table)
        seated |= people
    return [sorted(each, key=_table_number) for each in found]


def _finals(plan: Plan, found: list[list[Table]]) -> Finals:
    fields = [
        Field(
            {person for table in tables for person in _people(plan, table)},
            [table.match.transcript.match.title or "" for table in tables],
        )
        for tables in found
    ]
    return finals_of(fields, plan.answers)


def _byes(plan: Plan, tables: list[Table]) -> list[Named]:
    ours = {table.match.id for table in tables}
    named = (plan.names[bye.written] for bye in plan.read.byes if bye.match in ours)
    return list({plan.members.person_of(one.id): one for one in named}.values())


def title_of(plan: Plan, file: str | None) -> str:
    days = [row.date for row in plan.rows if row.date]
    name = plan.answers.get("title", "").strip() or PurePath(file or "").stem.strip()
    return name[:MAX_TITLE] or str(min(days, default=""))


def is_here(plan: Plan) -> bool:
    """Whether every table is a match of a tournament that was imported before."""
    return all(outcome == "repeat" and plan.is_a_match(n) for outcome, n in plan.fates.values())


def check(plan: Plan, versions: Mapping[str, int]) -> None:
    """Adds what stands in a tournament's way. `versions` has each imported tournament's."""
    found = rounds_of(plan)
    if len(found) > MAX_ROUNDS:
        plan.refuse(_TOO_MANY_ROUNDS)
    finals = _finals(plan, found)
    if finals.question:
        plan.ask(finals.question)
    for number, tables in enumerate(found, 1):
        first, seated = found[0][0].match.transcript.match, set[str]()
        for table in tables:
            opening = table.match.transcript.match
            if (opening.rules, opening.base) != (first.rules, first.base):
                plan.refuse(_TWO_RULES, table.row)
            if plan.fates[table.row.id].outcome == "recorded":
                plan.refuse(_RECORDED, table.row)
            for name, player in zip(table.row.names, plan.players(table.row), strict=True):
                if plan.members.person_of(player) in seated:
                    text = Text(
                        f"{name} sits at two tables in round {number}",
                        f"{name}在第 {number} 轮坐了两桌",
                    )
                    plan.refuse(text, table.row)
            seated |= _people(plan, table)
        if number <= len(found) - len(finals.cuts):
            _check_byes(plan, number, _byes(plan, tables), seated)
            if len(tables) < len(found[0]) and not _byes(plan, tables):
                plan.read.notes.append(_fewer_tables(number))
    if not is_here(plan):
        _find_replaced(plan, versions)


def _check_byes(plan: Plan, number: int, byes: list[Named], seated: set[str]) -> None:
    for name in (one.name for one in byes if plan.members.person_of(one.id) in seated):
        text = Text(
            f"{name} has both a table and a bye in round {number}",
            f"{name}在第 {number} 轮既上了桌又轮空",
        )
        plan.refuse(text)
    if names := [one.name for one in byes]:
        text = Text(
            f"Byes in round {number}: {', '.join(names)}. A bye gives the mean of the ranking "
            "points and no score, which the tournament's setup can change.",
            f"第 {number} 轮轮空：{'、'.join(names)}。"
            "轮空得平均名次分，得分记 0，可在赛事设置里修改。",
        )
        plan.read.notes.append(text)


def _fewer_tables(number: int) -> Text:
    return Text(
        f"Round {number} has fewer tables than the first. Its points are added like any round's, "
        "and whoever sat out gets none.",
        f"第 {number} 轮的桌数比第一轮少。该轮的名次分照常累加，未上场的选手没有分。",
    )


def _find_replaced(plan: Plan, versions: Mapping[str, int]) -> None:
    """A later file of a tournament replaces the earlier one, if nothing would be lost by it."""
    imports = plan.imports
    matched = {
        imports.entries[fate.entry].result
        for fate in plan.fates.values()
        if fate.entry is not None and fate.outcome != "new"
    }
    for earlier in imports.standing:
        results = {entry.result for entry in earlier.entries if entry.players}
        if earlier.tournament is None or results.isdisjoint(matched):
            continue
        name = earlier.file or str(earlier.first)
        if results <= matched and versions[earlier.tournament] == earlier.version:
            plan.replaces.append(earlier.id)
            text = Text(
                f'This replaces the tournament that was imported from "{name}".',
                f"本次导入将取代此前从“{name}”导入的赛事。",
            )
            plan.read.notes.append(text)
        else:
            text = Text(
                f'Some of these tables were imported from "{name}". That tournament has other '
                "tables too, or has been changed here since. Take it back first, or rule on it.",
                f"其中有些桌已从“{name}”导入过，而那项赛事还有别的桌，或导入后有过改动。"
                "请先撤销那次导入，或直接在那项赛事中裁定。",
            )
            plan.refuse(text)


def enter(
    work: UnitOfWork, request: CommandContext, plan: Plan, title: str, ids: Mapping[str, str]
) -> tuple[LoadedTournament, dict[str, str]]:
    """The tournament, and each row's match. `ids` has the member for each of the plan's players."""
    found = rounds_of(plan)
    records = [table.match.transcript for tables in found for table in tables]
    finals = _finals(plan, found)
    terms = Setup(
        title,
        rules=records[0].match.rules or "club",
        base=records[0].match.base or 1,
        rounds=len(found) - len(finals.cuts),
        cuts=finals.cuts,
        carry_over=finals.carry_over,
        hands=max(sum(isinstance(e, Hand) for e in each.events) for each in records) or None,
        tables_of_three=any(vacant_seat(record) is not None for record in records),
        date=found[0][0].row.date,
    )
    request = request._replace(
        stream=setup.create(request.installation, request.caller, terms, None).id
    )
    work.flush()
    entrant = _entered(work, request, plan, ids)
    matches = {}
    for number, tables in enumerate(found, 1):
        setup.configure(request, {"date": tables[0].row.date})
        seats = [_seats(table) for table in tables]
        seated = [
            tuple(
                entrant[p]
                for _, p in sorted(zip(_taken(each, table), plan.players(table.row), strict=True))
            )
            for each, table in zip(seats, tables, strict=True)
        ]
        byes = [entrant[one.id] for one in _byes(plan, tables) if number <= terms.rounds]
        seating.reseat(request, number, Seating(tuple(seated), tuple(byes)))
        cards = rounds.open_round(request, number).cards
        for card, table, each in zip(cards, tables, seats, strict=True):
            _record(request._replace(stream=card.match), table, each)
            matches[table.row.id] = card.match
        rounds.close_round(request, number, _AS_IN_THE_FILE.say(request.language))
    return work.load(LoadedTournament, request.stream), matches


def take_back(work: UnitOfWork, request: CommandContext) -> None:
    """The tournament stays on file, annulled and with every match void, and its name says why."""
    name = work.load(LoadedTournament, request.stream).tournament.setup.name
    prefix = Text("(Taken back) ", "（已撤销）").say(request.language)
    append(request, Annulled(), lambda *_: [Annulled()])
    for match, result in catalog.results_of(work.session, request.stream).items():
        if not result.voided:
            ruling = Ruling("void_match", _TAKEN_BACK.say(request.language))
            refereeing.rule(request._replace(stream=match), ruling)
    setup.configure(request, {"name": (prefix + name)[:MAX_TITLE], "published": False})


def _entered(
    work: UnitOfWork, request: CommandContext, plan: Plan, ids: Mapping[str, str]
) -> dict[str, str]:
    """Enters each person once, and gives the entry for each of the plan's players."""
    spellings = defaultdict(list)
    for named in plan.names.values():
        spellings[plan.members.person_of(ids[named.id])].append(named)
    applicants = []
    for person, names in spellings.items():
        known = plan.members.details.get(person)
        described = (known.name, known.team, known.number) if known else (names[0].name, None, None)
        applicants.append(Applicant(*described, id=ids[names[0].id]))
    admitted = roster.enter(request, applicants).players
    return {
        n.id: one.id for one, names in zip(admitted, spellings.values(), strict=True) for n in names
    }


def _record(request: CommandContext, table: Table, seats: list[int]) -> None:
    """A seat that was emptied during the match is ruled on after its hands are in."""
    record = table.match.transcript
    placed = [(event, record.place(step)) for step, event in enumerate(record.events, 1)]
    kept = [pair for pair in placed if not isinstance(pair[0], Ruling)]
    play = replace(record, events=[event for event, _ in kept], places=[place for _, place in kept])
    appending.append(
        request, None, lambda opened: change_for(opened, play, seats, None, request.language)[1]
    )
    for ruling in (event for event, _ in placed if isinstance(event, Ruling) and event.hand != 1):
        refereeing.rule(request, replace(ruling, seat=seats[ruling.seat or 0]))


def _seats(table: Table) -> list[int]:
    """The match's seat for each of the record's. A table of three is turned to leave North."""
    vacant = vacant_seat(table.match.transcript)
    return SAME_SEATS if vacant is None else [(seat + 3 - vacant) % 4 for seat in range(4)]


def _taken(seats: list[int], table: Table) -> list[int]:
    return [seat for seat in seats if seat < len(table.row.names)]


def _people(plan: Plan, table: Table) -> set[str]:
    return set(map(plan.members.person_of, plan.players(table.row)))


def _round_of(table: Table) -> tuple[str, int]:
    """A second day may count its rounds from 1 again."""
    return str(table.row.date), table.match.round or 0


def _table_number(table: Table) -> int:
    number = table.match.table or ""
    return int(number) if number.isdecimal() else 0
