"""Builds the report from an audit."""

from typing import Final

from msgspec.structs import replace

from events.review import Dispute, Photo, Ruling, Substitution
from events.text import Language
from replays.engine.addresses import address_of, index_of, step_of
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import HandState
from replays.engine.player import UNSEEN
from replays.engine.possible import needs_baotou
from replays.match.calls import names_at_step
from replays.match.conduct import Given, sanctions_given
from replays.match.empty_seats import NEVER
from replays.match.hand_checks import is_empty
from replays.match.sanctions import sanction_of
from replays.match.state import MatchState
from replays.messages import faults, findings, offences, steps
from replays.messages.patterns import hand_name
from replays.messages.rulings import what_it_changed
from replays.messages.titles import title_in
from replays.rules.options import overrides
from replays.rules.sanctions import CLAUSES
from replays.views import diagnosis
from replays.views.report_types import (
    DisputeReport,
    EmptySeatReport,
    FindingReport,
    HandReport,
    IncidentReport,
    Pattern,
    Report,
    RulingReport,
    SanctionReport,
    SubstitutionReport,
)
from replays.views.video import recording_of

_UNCHECKED_AT: Final[dict[str, list[str]]] = {
    "seeded": [],
    "open": ["wall"],
    "table": ["wall", "concealed_tiles"],
    "result": ["wall", "play", "liability"],
    "score": ["wall", "play", "liability", "patterns"],
    "none": ["wall", "play"],
}


def report(audit: MatchState, language: Language = "en") -> Report:
    closed_by, adopted = audit.decisions.closed_by, audit.decisions.adopted_totals
    return Report(
        verdict="flagged" if audit.findings else "clean",
        provisional=audit.provisional,
        rules=audit.rules.preset,
        house_rules=overrides(audit.rules),
        base=audit.base,
        title=title_in(audit.transcript.match.title, language),
        players=list(audit.players),
        version=audit.version,
        ended=audit.ended,
        voided=audit.decisions.voided_by is not None,
        confirmed=audit.confirmed_seats,
        totals=audit.totals,
        official_totals=audit.official_totals,
        written_totals=audit.written_totals,
        adopted_totals_by=None if adopted is None else adopted[0],
        hands=[hand_report(audit, table, language) for table in audit.hands],
        findings=[finding_report(audit, finding, language) for finding in audit.findings],
        incidents=[
            IncidentReport(
                step_of(at), hand or None, i.kind, i.seat, i.points, i.note, closed_by.get(at)
            )
            for at, hand, i in audit.fold.incidents
        ],
        disputes=[
            dispute_report(audit, step, event)
            for step, event in audit.fold.reviews
            if isinstance(event, Dispute)
        ],
        rulings=[
            ruling_report(audit, step, ruling, language)
            for step, ruling in audit.rulings.written.items()
        ],
        sanctions=[sanction_report(given, language) for given in sanctions_given(audit)],
        substitutions=[
            SubstitutionReport(step, event.seat, event.name, event.hand, event.credited)
            for step, event in audit.fold.reviews
            if isinstance(event, Substitution)
        ],
        empty_seats=[
            EmptySeatReport(step, player, hand, None if until == NEVER else until)
            for step, player, hand, until in audit.empty_seats.absences
        ],
        unchecked=["hands"] if audit.written_totals and all(map(is_empty, audit.hands)) else [],
        notes=[note.say(language) for note in audit.transcript.notes],
        photo_count=sum(isinstance(event, Photo) for _, event in audit.fold.reviews),
        recording=recording_of(audit),
    )


def hand_report(audit: MatchState, table: HandState, language: Language) -> HandReport:
    readings, score = table.readings, table.score
    name = hand_name(readings) if readings else None
    unchecked = unchecked_in(table)
    return HandReport(
        table.number,
        step_of(table.start),
        table.known_dealer(),
        table.known_streak(),
        table.evidence,
        table.outcome,
        None if table.winner == NOBODY else table.winner,
        table.multiplier,
        None if name is None else name.say(language),
        None if name is None else name.zh,
        [Pattern(pattern, factor) for pattern, factor in readings[0].patterns] if readings else [],
        table.links,
        table.payments,
        None if score is None else list(score.payments),
        None if score is None else score.dealer,
        None if score is None else score.streak,
        audit.decisions.official(table),
        unchecked,
        {"wildcards": readings[0].facts.wildcards} if "wildcards" in unchecked else {},
        table.voided,
        None if table.empty == NOBODY else table.empty,
    )


def unchecked_in(table: HandState) -> list[str]:
    unchecked = _UNCHECKED_AT[table.evidence].copy()
    if table.evidence == "seeded" and table.wall is None:
        unchecked.append("wall")
    if table.outcome == "win" and not table.readings and table.evidence != "score":
        unchecked.append("win")
    if any(reading.multiplier != table.multiplier for reading in table.readings):
        unchecked.append("wildcards")
    stated = table.readings[:1] if table.winning_tiles is None else []
    if stated and needs_baotou(table.rules, stated[0].facts):
        unchecked.append("baotou_required")
    if table.wildcard == UNSEEN and table.last_move is not None:
        unchecked.append("wildcard")
    if len(table.stakes) > 1:
        unchecked.append("dealer")
    if table.unchecked:
        unchecked.extend(sorted(table.unchecked.difference(unchecked)))
    return unchecked


def finding_report(audit: MatchState, finding: Finding, language: Language) -> FindingReport:
    return FindingReport(
        id=finding.identity(),
        code=finding.code,
        hand=finding.hand or None,
        step=step_of(finding.address),
        index=index_of(finding.address),
        seat=None if finding.seat == NOBODY else finding.seat,
        message=findings.message(audit, finding).say(language),
        rule=faults.RULES[finding.code].say(language),
        place=findings.place_of(audit, finding.address) or None,
        settled_by=audit.decisions.settled_by(finding),
        why=diagnosis.of_finding(audit, finding, language),
    )


def dispute_report(audit: MatchState, step: int, dispute: Dispute) -> DisputeReport:
    position = audit.record.positions.get(address_of(dispute.step or 0, dispute.index))
    return DisputeReport(
        step=step,
        hand=dispute.hand if position is None else audit.record.hand_at(position) or None,
        about_step=dispute.step,
        about_index=dispute.index,
        reason=dispute.reason,
        photo=dispute.photo,
        by=dispute.by,
        at=dispute.at,
        settled_by=audit.decisions.closed_by.get(step),
    )


def sanction_report(given: Given, language: Language) -> SanctionReport:
    ruling, offence = given.ruling, given.ruling.offence
    return SanctionReport(
        step=given.step,
        seat=given.player,
        name=given.person.name,
        hand=given.hand,
        offence=offence,
        offence_name=None if offence is None else offences.NAMES[offence].say(language),
        clause=None if offence is None else CLAUSES[offence].number,
        parts=given.sanction,
        words=offences.sanction_words(given.sanction).say(language),
        reason=ruling.reason,
        by=ruling.by,
        at=ruling.at,
        revoked_by=given.revoked_by,
    )


def ruling_report(audit: MatchState, step: int, ruling: Ruling, language: Language) -> RulingReport:
    hand = audit.decisions.hand_of.get(step, ruling.hand)
    names = names_at_step(audit, step, 0, ruling)
    return RulingReport(
        step=step,
        kind=ruling.kind,
        hand=hand,
        seat=ruling.seat,
        points=sanction_of(ruling).points or None,
        summary=steps.ruling_summary(names, replace(ruling, hand=hand)).say(language),
        changes=[text.say(language) for text in what_it_changed(audit, step, ruling)],
        reason=ruling.reason,
        by=ruling.by,
        at=ruling.at,
        revoked_by=audit.rulings.revoked_by.get(step),
    )
