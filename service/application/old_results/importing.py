"""Takes an old file in as a submission, and imports it in that submission's job."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from functools import partial
from io import BytesIO

from sqlmodel import Session

from events.formats.preview import Preview
from events.imports import STREAM, Entry, Imported, Kind
from events.members import Details
from events.text import ExplainedError, Text
from events.transcript import UnreadableError
from service.application.aggregates.imports import LoadedImports
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.imports import storing, submissions
from service.application.imports.options import Options
from service.application.imports.reading import SentFile
from service.application.imports.submissions import Submission
from service.application.installation import Installation
from service.application.jobs import Attempt
from service.application.members.enrolment import enrol
from service.application.old_results import history, reading, tournaments
from service.application.old_results.planning import Plan, place_of, plan_for
from service.application.unit_of_work import UnitOfWork
from service.auth import policy
from service.auth.principals import Caller
from service.db import files
from service.errors import ConflictError, Failure, InvalidError, TooLargeError
from service.projections import ledgers

_NOTHING = Text("Every result in the file is unticked.", "文件里的成绩都已取消勾选。")


def submit(installation: Installation, caller: Caller, kind: Kind, file: SentFile) -> str:
    """A repeat gets the first submission's id, unless an import has been taken back since."""
    policy.require(policy.runs_club, caller)
    withdrawals = len(installation.load(LoadedImports, STREAM).imports.withdrawn)
    content, name, options = file
    return submissions.submit(
        installation, caller, BytesIO(content), name, options, kind, withdrawals
    )


def checked_plan(
    installation: Installation,
    session: Session,
    kind: Kind,
    read: Preview,
    options: Options,
    digest: str,
) -> Plan:
    plan = plan_for(installation, session, kind, read, options.answers or {}, digest)
    if kind == "old_tournament":
        versions = {
            each.tournament: installation.repository.load(
                session, LoadedTournament, each.tournament
            ).version
            for each in plan.imports.standing
            if each.tournament
        }
        tournaments.check(plan, versions)
    if read.results and all(row.skipped for row in read.results):
        plan.refuse(_NOTHING)
    return plan


def run(kind: Kind, installation: Installation, attempt: Attempt, submission_id: str) -> None:
    """All of a file is imported in one transaction, or none of it."""
    with installation.database.read() as session:
        submission = submissions.find(session, submission_id)
    content = b"".join(files.pieces(installation.database, submission.digest))
    options, digest = submission.options, submission.digest
    read = attempt.in_child(partial(reading.read, kind, content, options))
    try:
        with attempt.write(), installation.unit_of_work() as work:
            plan = checked_plan(installation, work.session, kind, read, options, digest)
            plan.read.confirmed()
            _store(installation, work, plan, submission)
            attempt.end()
    except UnreadableError as error:
        attempt.end(Failure("unreadable_file", error.text, error.mistakes))
    except ExplainedError as error:
        if not isinstance(error, InvalidError | ConflictError | TooLargeError):
            raise
        attempt.end(Failure(error.code, error.text))


def _store(
    installation: Installation, work: UnitOfWork, plan: Plan, submission: Submission
) -> None:
    caller = Caller("director", submission.author, "")
    is_chinese = not all(name.isascii() for name in plan.names)
    request = CommandContext(installation, caller, STREAM, "zh" if is_chinese else "en")
    newcomers: dict[str, Details] = {}
    for named in (named for named in plan.names.values() if named.member is None):
        newcomers.setdefault(named.id, Details(named.name))
    enrolled = enrol(work, caller, list(newcomers.values()))
    ids = {one.id: one.id for one in plan.names.values()} | dict(
        zip(newcomers, enrolled, strict=True)
    )
    made, matches = None, dict[str, str]()
    if plan.kind == "old_tournament" and not tournaments.is_here(plan):
        for earlier in plan.replaces:
            history.withdraw_in(work, request, earlier, submission.id)
        title = tournaments.title_of(plan, submission.file_name)
        made, matches = tournaments.enter(work, request, plan, title, ids)
        storing.link(
            work.session, submission.id, 0, [matches[r.id] for r in plan.rows], is_new=False
        )
    entries, repeated = _entries(plan, ids, matches) if made or plan.kind == "ledger" else ([], [])
    days = [row.date for row in plan.rows if row.date]
    outcomes = Counter[str](fate.outcome for fate in plan.fates.values())
    imported = Imported(
        id=submission.id,
        kind=plan.kind,
        sha256=submission.digest,
        file=submission.file_name,
        entries=tuple(entries),
        repeated=tuple(repeated),
        names={written: ids[named.id] for written, named in plan.names.items()},
        enrolled=tuple(enrolled),
        outcomes=dict(outcomes + Counter(removed=len(plan.removed))),
        first=min(days),
        last=max(days),
        unbalanced=sum(bool(sum(row.scores)) for row in plan.rows),
        tournament=made.stream if made else None,
        version=made.version if made else 0,
        compared=_compared(work.session, {entry.date for entry in entries}),
    )
    history.append(work, caller, imported)


def _compared(session: Session, days: set[date]) -> dict[date, tuple[str, ...]]:
    found = defaultdict(set)
    for result in ledgers.matches_on(session, days):
        found[result.date].add(result.result_id)
    return {day: tuple(sorted(matches)) for day, matches in sorted(found.items())}


def _entries(
    plan: Plan, ids: Mapping[str, str], matches: Mapping[str, str]
) -> tuple[list[Entry], list[int]]:
    """The entries to add, and the earlier ones that are repeated."""
    known, entries, repeated = plan.imports.entries, list[Entry](), []
    for row in plan.rows:
        (outcome, number), match = plan.fates[row.id], matches.get(row.id)
        earlier = known[number] if number is not None and outcome != "new" else None
        # A ledger keeps its own entry beside a match's, to count if the tournament is taken back.
        if (
            number is not None
            and earlier
            and outcome != "correction"
            and not (match or earlier.match)
        ):
            repeated.append(number)
        elif outcome != "recorded" and row.date:
            result = earlier.result if earlier else len(known) + len(entries)
            players = tuple(ids[player] for player in plan.players(row))
            entries.append(Entry(result, row.date, players, row.scores, place_of(row), match))
    entries += [Entry(known[number].result, known[number].date, (), ()) for number in plan.removed]
    return entries, repeated + _struck_out_beside(plan)


def _struck_out_beside(plan: Plan) -> list[int]:
    """What was struck out in favour of this file's results stays so while any file has them."""
    imports, known = plan.imports, plan.imports.entries
    struck = {
        numbers[-1] for numbers in imports.versions.values() if not known[numbers[-1]].players
    }
    if not struck:
        return []
    ours = {known[fate.entry].result for fate in plan.fates.values() if fate.entry is not None}
    found = set[int]()
    for held in (imports.held_by(each.id) for each in imports.standing):
        days = {known[n].date for n in held if known[n].result in ours and known[n].players}
        found |= {n for n in struck.intersection(held) if known[n].date in days}
    return sorted(number for number in found if known[number].result not in ours)
