"""A sign-up sheet or a pasted list, entered in a tournament."""

from collections.abc import Collection, Sequence

from msgspec import Struct, ValidationError, convert

from events.formats.preview import RosterRow
from events.text import Text
from events.transcript import Mistake, UnreadableError
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.previews import FilePreview, Presenter
from service.application.imports.reading import SentFile
from service.application.members.enrolment import members_of
from service.application.tournaments.authorised import visit_as_official
from service.application.tournaments.identities import (
    Applicant,
    Candidate,
    Outcome,
    Roster,
    match_up,
)
from service.application.tournaments.roster import Admitted, enter

NEW = "new"
TOO_LONG = Text("a name, team or number has over 80 characters", "姓名、队名或编号超过了 80 个字")


class PreviewPlayer(Struct):
    """`player` is the known player whom it is taken for, out of the `candidates` of its name.

    Answering `who:ID` with one of them, or with `new`, says who it is. With no `outcome`, a
    ticked player needs that answer.
    """

    id: str
    name: str
    team: str | None
    tag: str | None
    filler: bool
    remark: str | None
    warning: str | None
    skipped: bool
    outcome: Outcome | None = None
    player: str | None = None
    candidates: list[Candidate] = []


class RosterPreview(FilePreview):
    players: list[PreviewPlayer]


def preview(request: CommandContext, file: SentFile) -> RosterPreview:
    tournament = visit_as_official(request).tournament
    return preview_against(request, file, tournament, tournament.withdrawn)


def preview_against(
    request: CommandContext, file: SentFile, roster: Roster, withdrawn: Collection[str]
) -> RosterPreview:
    read, language = reading.roster(file), request.language
    applicants, mistakes = applicants_of(read.players, file)
    with request.installation.database.read() as session:
        members = members_of(request.installation, session)
        matched = match_up(session, members, roster, list(applicants.values()))
    players = {
        row.id: PreviewPlayer(
            *(row.id, row.name, row.team, row.number, row.filler, row.remark),
            warning=row.warning.say(language) if row.warning else None,
            skipped=row.skipped,
        )
        for row in read.players
    }
    for row_id, (admission, candidates, is_unclear) in zip(applicants, matched, strict=True):
        shown = players[row_id]
        shown.candidates = candidates
        if not is_unclear:
            is_away = admission.id in withdrawn
            shown.outcome = "withdrawn" if is_away else admission.outcome
            shown.player = None if admission.outcome == "new" else admission.id
    can_store = bool(matched) and not any(each.is_unclear for each in matched)
    common = Presenter(read, language).common(can_store, mistakes)
    return RosterPreview(**common, players=list(players.values()))


def enter_file(request: CommandContext, file: SentFile) -> Admitted:
    visit_as_official(request)
    applicants, mistakes = applicants_of(reading.roster(file).confirmed().players, file)
    if mistakes:
        raise UnreadableError(*mistakes)
    return enter(request, list(applicants.values()), bring_back=False)


def applicants_of(
    rows: Sequence[RosterRow], file: SentFile
) -> tuple[dict[str, Applicant], list[Mistake]]:
    """The ticked rows, by id."""
    applicants, mistakes = {}, []
    for row in (row for row in rows if not row.skipped):
        who = file.answers.get(f"who:{row.id}") or None
        identity = {"new": True} if who == NEW else {"id": who}
        fields = {"name": row.name, "team": row.team, "tag": row.number, "filler": row.filler}
        try:
            applicants[row.id] = convert({**fields, **identity}, Applicant)
        except ValidationError:
            mistakes.append(Mistake(TOO_LONG, row.source, row.place))
    return applicants, mistakes
