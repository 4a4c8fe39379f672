"""What a ruling answers. Each matter must exist, and is ruled on once."""

from collections.abc import Iterator

from events.review import Dispute, Ruling
from events.text import Language, Text
from replays.match.state import MatchState
from replays.views.report import dispute_report, ruling_report
from service.errors import ConflictError, InvalidError


def refusal(text: Text) -> InvalidError:
    return InvalidError("invalid_ruling", text)


def require_open_subjects(audit: MatchState, ruling: Ruling, language: Language) -> None:
    for each in filter(None, [ruling, _brought_back(audit, ruling)]):
        if first := next(filter(None, _settling_rulings(audit, each)), None):
            raise _already_settled(audit, first, language)
    if ruling.finding is not None and all(f.identity() != ruling.finding for f in audit.findings):
        raise refusal(Text("The report has no finding with that id.", "报告里没有这个编号的问题。"))
    if ruling.incident is not None and all(
        at != ruling.incident for at, _, _ in audit.fold.incidents
    ):
        raise refusal(Text("There is no incident at that step.", "这一步不是上报的情况。"))
    if ruling.ruling in audit.rulings.revoked_by:
        raise refusal(Text("That ruling is already revoked.", "这项裁定已经撤销了。"))


def hand_of_subject(audit: MatchState, ruling: Ruling) -> int | None:
    """The hand of the finding, incident or dispute that the ruling answers."""
    hands: list[int | None] = [f.hand for f in audit.findings if f.identity() == ruling.finding]
    hands += [hand for at, hand, _ in audit.fold.incidents if at == ruling.incident]
    hands += [
        dispute_report(audit, step, event).hand
        for step, event in audit.fold.reviews
        if step == ruling.dispute and isinstance(event, Dispute)
    ]
    return next(filter(None, hands), None)


def _brought_back(audit: MatchState, ruling: Ruling) -> Ruling | None:
    """The ruling that would stand again, if this one revokes its revocation."""
    written, revocations = audit.rulings.written, 0
    while ruling.ruling in written and revocations <= len(written):
        ruling, revocations = written[ruling.ruling], revocations + 1
    return ruling if revocations and revocations % 2 == 0 else None


def _settling_rulings(audit: MatchState, ruling: Ruling) -> Iterator[int | None]:
    decisions = audit.decisions
    yield from (decisions.settled_by(f) for f in audit.findings if f.identity() == ruling.finding)
    if ruling.finding is not None:  # an amendment may have taken it out of the report
        yield from (at for at, each in audit.rulings.standing() if each.finding == ruling.finding)
    yield from (decisions.closed_by.get(step or 0) for step in (ruling.dispute, ruling.incident))


def _already_settled(audit: MatchState, step: int, language: Language) -> ConflictError:
    ruling = audit.rulings.written[step]
    english, chinese = (ruling_report(audit, step, ruling, each) for each in ("en", "zh"))
    text = Text(
        f"That is already settled. {english.summary}: “{ruling.reason}” "
        "To decide otherwise, revoke that ruling first.",
        f"此事已有裁定。{chinese.summary}，理由：“{ruling.reason}”。如需改判，请先撤销那项裁定。",
    )
    return ConflictError("already_settled", text, ruling=chinese if language == "zh" else english)
