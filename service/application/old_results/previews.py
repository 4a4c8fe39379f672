"""What importing an old file would do, in the reader's language."""

import datetime
from collections import Counter, defaultdict
from functools import partial

from msgspec import Struct

from events.formats.preview import LedgerRow
from events.imports import Kind
from events.text import Language
from replays.match.state import audit
from replays.season.reconciling import Outcome
from replays.views.report import finding_report
from replays.views.report_types import FindingReport
from service.application.imports import reading as child
from service.application.imports.previews import FilePreview, Presenter, PreviewChoice, PreviewHand
from service.application.imports.reading import SentFile
from service.application.installation import Installation
from service.application.members.likeness import sound
from service.application.old_results import reading, tournaments
from service.application.old_results.importing import checked_plan
from service.application.old_results.naming import described
from service.application.old_results.planning import Plan
from service.auth import policy
from service.auth.principals import Caller


class NamedPlayer(Struct):
    """A name as `written`, and the `member` whom it is taken for. With none, it makes one.

    `name:WRITTEN` mends it, and `who:WRITTEN` gives a member's id or `new`. `similar` are the
    members whose names sound like a newcomer's.
    """

    written: str
    name: str
    member: str | None
    member_name: str | None
    similar: list[PreviewChoice]
    results: int
    score: int


class EarlierResult(Struct):
    """Where the file lacks it, answering `id` with `remove` strikes it out."""

    id: str
    date: datetime.date
    players: list[str]
    scores: list[int]


class OldResult(Struct):
    """`earlier` is what it corrects or resembles. `as:ID` says `new` or `correction`.

    Only a tournament's has a `round`, a `table`, `hands` and `findings`.
    """

    id: str
    date: datetime.date | None
    players: list[str]
    scores: list[int]
    imbalance: int
    skipped: bool
    outcome: Outcome | None
    earlier: EarlierResult | None
    round: int | None = None
    table: int | None = None
    hands: list[PreviewHand] = []
    findings: list[FindingReport] = []


class OldResultsPreview(FilePreview):
    """`missing` is what an earlier file of the ledger had. `title` is a tournament's name."""

    title: str | None
    players: list[NamedPlayer]
    records: list[OldResult]
    missing: list[EarlierResult]
    notes: list[str]


def preview(
    installation: Installation, caller: Caller, kind: Kind, file: SentFile, language: Language
) -> OldResultsPreview:
    policy.require(policy.runs_club, caller)
    read = child.in_child(partial(reading.read, kind, file.content, file.options))
    with installation.database.read() as session:
        plan = checked_plan(installation, session, kind, read, file.options, file.digest)
    presenter = Presenter(plan.read, language)
    records = {row.id: _record(plan, row) for row in read.results}
    for number, tables in enumerate(tournaments.rounds_of(plan) if read.matches else (), 1):
        for table, (match, _) in enumerate(tables, 1):
            record, state = records[match.id], audit(match.transcript)
            record.round, record.table, record.hands = number, table, presenter.record(match).hands
            record.findings = [finding_report(state, one, language) for one in state.findings]
    return OldResultsPreview(
        **presenter.common(bool(plan.fates)),
        title=tournaments.title_of(plan, file.name) if kind == "old_tournament" else None,
        players=_players(plan),
        records=list(records.values()),
        missing=[_earlier(plan, number) for number in plan.missing],
        notes=[note.say(language) for note in plan.read.notes],
    )


def _record(plan: Plan, row: LedgerRow) -> OldResult:
    outcome, number = plan.fates.get(row.id, (None, None))
    if outcome == "outdated" and number is not None:
        number = plan.imports.versions[plan.imports.entries[number].result][-1]
    earlier = None if number is None or outcome == "repeat" else _earlier(plan, number)
    figures = list(row.names), list(row.scores), sum(row.scores)
    return OldResult(row.id, row.date, *figures, row.skipped, outcome, earlier)


def _earlier(plan: Plan, number: int) -> EarlierResult:
    entry = plan.imports.entries[number]
    return EarlierResult(f"gone:{number}", entry.date, plan.names_in(entry), list(entry.scores))


def _players(plan: Plan) -> list[NamedPlayer]:
    results, scores = Counter[str](), Counter[str]()
    for row in (row for row in plan.read.results if not row.skipped):
        results.update(row.written)
        scores.update(dict(zip(row.written, row.scores, strict=True)))
    sounding = _by_sound(plan) if any(not one.member for one in plan.names.values()) else {}
    return [
        NamedPlayer(
            *(written, name, member),
            member_name=member and described(plan.members, member),
            similar=[] if member else sounding.get(sound(name), []),
            results=results[written],
            score=scores[written],
        )
        for written, name, member, _ in plan.names.values()
    ]


def _by_sound(plan: Plan) -> dict[str, list[PreviewChoice]]:
    members, found = plan.members, defaultdict(list)
    for person in members.people:
        for each in set(map(sound, members.names_of(person))):
            found[each].append(PreviewChoice(person, described(members, person)))
    return found
