"""A sign-up sheet or a pasted list, entered in a tournament."""

from msgspec import ValidationError, convert

from events.text import Text
from events.transcript import Mistake, UnreadableError
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.reading import SentFile
from service.application.tournaments.authorised import visit_as_official
from service.application.tournaments.identities import Applicant
from service.application.tournaments.roster import Admitted, enter


def enter_file(request: CommandContext, file: SentFile) -> Admitted:
    visit_as_official(request)
    applicants = []
    for row in reading.roster(file):
        fields = {"name": row.name, "team": row.team, "tag": row.number, "filler": row.filler}
        try:
            applicants.append(convert(fields, Applicant))
        except ValidationError:
            cause = Text(
                "a name, team or number has over 80 characters", "姓名、队名或编号超过了 80 个字"
            )
            raise UnreadableError(Mistake(cause, row.source, row.place)) from None
    return enter(request, applicants, bring_back=False)
