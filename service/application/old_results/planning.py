"""What importing a file would do. Its preview shows this, and its job carries it out."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace
from sqlmodel import Session, col

from events.formats.preview import Answers, Choice, LedgerRow, Preview, Question
from events.imports import STREAM, Entry, Kind
from events.text import Text
from events.transcript import Mistake
from replays.season.imports import Imports
from replays.season.reconciling import CORRECTION, NEW, RECORDED, Fate, Reconciled, Row, reconcile
from replays.tournament.members import Members
from service.application.aggregates.imports import LoadedImports
from service.application.installation import Installation
from service.application.members.enrolment import members_of
from service.application.old_results.naming import Named, name_all
from service.db.result_tables import StoredResult
from service.projections import results

MAX_NAME_LENGTH = 80
MAX_NAMES = 2000
REMOVE, KEEP = "remove", "keep"

_LONG_NAME = Text(
    f"a member's name has at most {MAX_NAME_LENGTH} characters",
    f"会员姓名最多 {MAX_NAME_LENGTH} 个字",
)
_TOO_MANY_NAMES = Text(
    f"A file may name at most {MAX_NAMES:,} players.", f"一个文件最多 {MAX_NAMES:,} 名选手。"
)
_CHOICES = (
    Choice(CORRECTION, Text("it corrects that result", "是对那条成绩的更正")),
    Choice(NEW, Text("it is another result", "是另一次成绩")),
)
_SUMS_UP = Text(
    "its players have results here on this day, whose scores or sums are nearly these. "
    "Is this the same play?",
    "这些选手当天已有成绩，其得分或合计与此行大多相同。此行记的是同一批对局吗？",
)
_SAME_PLAY_OR_NOT = (
    Choice(RECORDED, Text("the same play: do not count it again", "是同一批对局，不重复计入")),
    _CHOICES[1],
)
_REPLACE_OR_KEEP = (
    Choice(REMOVE, Text("count the matches in its place", "改按各场计入，不再计这条合计")),
    Choice(KEEP, Text("it is other play: count both", "是另外的对局，都计入")),
)
_MOST_DAYS_NAMED = 10


@dataclass
class Plan:
    """`read` has the plan's own mistakes and questions too. `fates` are the ticked rows', by id.

    `missing` numbers the entries that the file has lost, and `replaces` is the import of an
    earlier file of this tournament. `itemised` numbers the days' sums that its rows replace.
    """

    kind: Kind
    read: Preview
    answers: Answers
    members: Members
    imports: Imports
    names: dict[str, Named]
    fates: dict[str, Fate] = field(default_factory=dict)
    missing: list[int] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    itemised: list[int] = field(default_factory=list)

    @property
    def rows(self) -> list[LedgerRow]:
        return [row for row in self.read.results if row.id in self.fates]

    @property
    def removed(self) -> list[int]:
        ticked = [number for number in self.missing if self.answers.get(f"gone:{number}") == REMOVE]
        return ticked + self.itemised

    def players(self, row: LedgerRow) -> tuple[str, ...]:
        return tuple(self.names[written].id for written in row.written)

    def is_a_match(self, number: int | None) -> bool:
        """Whether an imported tournament's match counts for this entry's result."""
        imports = self.imports
        return number is not None and bool(imports.current(imports.entries[number].result).match)

    def refuse(self, cause: Text, row: LedgerRow | None = None) -> None:
        self.read.mistakes.append(Mistake(cause, row.source, row.place) if row else Mistake(cause))

    def ask(self, question: Question) -> None:
        (self.read.questions if question.answer is None else self.read.settled).append(question)

    def worded(self, entry: Entry) -> list[str]:
        return [f"{n} {s:+}" for n, s in zip(self.names_in(entry), entry.scores, strict=True)]

    def names_in(self, entry: Entry) -> list[str]:
        members = self.members
        return [members.details[members.person_of(player)].name for player in entry.players]


def plan_for(
    installation: Installation,
    session: Session,
    kind: Kind,
    read: Preview,
    answers: Answers,
    digest: str,
) -> Plan:
    # Read first, so that every member whom it names is in what follows.
    imports = installation.repository.load(session, LoadedImports, STREAM).imports
    members = members_of(installation, session)
    ticked = [row for row in read.results if not row.skipped]
    names = name_all(ticked, read.byes, members, imports, answers)
    own = {
        name: list(getattr(read, name)) for name in ("mistakes", "questions", "settled", "notes")
    }
    plan = Plan(kind, replace(read, **own), answers, members, imports, names)
    for question in filter(None, (named.question for named in names.values())):
        plan.ask(question)
    if any(len(names[bye.written].name) > MAX_NAME_LENGTH for bye in read.byes):
        plan.refuse(_LONG_NAME)
    if len(names) > MAX_NAMES:
        plan.refuse(_TOO_MANY_NAMES)
    dated = {
        row.id: Row(
            row.date, plan.players(row), row.scores, place_of(row), answers.get(f"as:{row.id}")
        )
        for row in ticked
        if row.date
    }
    recorded = _recorded(session, imports, {row.date for row in dated.values()})
    found = reconcile(imports, list(dated.values()), members.person_of, digest, recorded)
    plan.fates = dict(zip(dated, found.fates, strict=True))
    plan.missing = [number for number in found.missing if not plan.is_a_match(number)]
    _check_days(plan, found)
    for id, (outcome, number) in plan.fates.items() if kind == "ledger" else ():
        if outcome == "correction" and plan.is_a_match(number):  # only a ruling corrects a match
            plan.fates[id] = Fate("recorded", number)
    for row in plan.rows:
        _check(plan, row, plan.fates[row.id])
    return plan


def place_of(row: LedgerRow) -> str:
    """Without the sheet's name, which another format may lack."""
    return row.id.replace("!", ":").rpartition(":")[2]


def _check_days(plan: Plan, found: Reconciled) -> None:
    """Matches replace a sum that they add up to, and one that they nearly do is asked about."""
    for number, agreement in found.sums.items():
        id, entry = f"gone:{number}", plan.imports.entries[number]
        answer = plan.answers.get(id)
        if answer not in (REMOVE, KEEP):
            answer = REMOVE if agreement == "exact" else None
        was = plan.worded(entry)
        text = Text(
            f"{entry.date} already has {', '.join(was)}. Is it the sum of this file's matches?",
            f"{entry.date} 已有一条成绩：{'，'.join(was)}。它是这份文件里当天各场的合计吗？",
        )
        plan.ask(Question(id, text, _REPLACE_OR_KEEP, answer))
        plan.itemised += [number] * (answer == REMOVE)
    if days := [str(day) for day in found.shared_days[:_MOST_DAYS_NAMED]]:
        days += ["…"] * (len(found.shared_days) > len(days))
        text = Text(
            f"The same players have matches recorded here on {', '.join(days)}, with other "
            "scores. Both will count, so untick any row that is the same play.",
            f"这些选手在 {'、'.join(days)} 已有本系统记录的对局，但得分不同，两边都会计入。"
            "如果记的是同一批对局，请取消勾选。",
        )
        plan.read.notes.append(text)


def _check(plan: Plan, row: LedgerRow, fate: Fate) -> None:
    if any(len(name) > MAX_NAME_LENGTH for name in row.names):
        plan.refuse(_LONG_NAME, row)
    # Two who were merged may have been in one row all along.
    people = list(map(plan.members.person_of, plan.players(row)))
    if len(set(people)) < len(people) and fate.outcome not in ("repeat", "outdated"):
        twice = [
            w for w, person in zip(row.written, people, strict=True) if people.count(person) > 1
        ]
        text = Text(
            f"{' and '.join(twice)} are one member, who cannot have two scores in one result",
            f"{'、'.join(twice)}是同一位会员，不能在同一次成绩里有两个得分",
        )
        plan.refuse(text, row)
    if fate.outcome == "unclear" and fate.entry is not None:
        entry = plan.imports.entries[fate.entry]
        was = plan.worded(entry)
        text = Text(
            f"{entry.date} already has {', '.join(was)}. Is this the same result, corrected?",
            f"{entry.date} 已有一条成绩：{'，'.join(was)}。此行是对它的更正吗？",
        )
        plan.ask(Question(f"as:{row.id}", Mistake(text, row.source, row.place).text, _CHOICES))
    said = plan.answers.get(f"as:{row.id}")
    if fate == Fate("unclear") or (fate.outcome == said == RECORDED):
        text, answer = Mistake(_SUMS_UP, row.source, row.place).text, said == RECORDED
        plan.ask(Question(f"as:{row.id}", text, _SAME_PLAY_OR_NOT, RECORDED if answer else None))
    if row.date and row.date > datetime.date.today() + datetime.timedelta(days=1):
        text = Text(f"{row.date} is in the future", f"{row.date} 还没到，请核对日期")
        plan.read.notes.append(Mistake(text, row.source, row.place).text)


def _recorded(session: Session, imports: Imports, days: set[datetime.date]) -> Iterator[Row]:
    """The matches of these days that were recorded here, and so may be in a ledger too."""
    if not days:
        return
    imported = {each.tournament for each in imports.imported.values()} - {None}
    matches = defaultdict(list)
    for result in results.find(
        session,
        col(StoredResult.date).between(min(days), max(days)),
        col(StoredResult.match_id).is_not(None),
        col(StoredResult.kind) == "played",
    ):
        if result.date in days and result.event_id not in imported:
            matches[result.match_id].append(result)
    for rows in matches.values():
        yield Row(rows[0].date, tuple(r.player_id for r in rows), tuple(r.score for r in rows))
