"""What `caishen verify` prints for each outcome, as text that a worker process can hand back."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import msgspec

from events.text import ExplainedError, Language, Text
from replays.match.state import MatchState
from replays.views.report_types import Report
from service.cli.ledger_lines import LedgerReport, ledger_lines
from service.cli.verifying import Checked, Checks, Outcome


class Printed(NamedTuple):
    """`unreadable` ends its file. After `refused`, the file's other matches go on."""

    kind: Literal["clean", "flagged", "standings", "refused", "unreadable"]
    text: str


def printed(outcomes: Iterable[Outcome], name: str, checks: Checks) -> Iterator[Printed]:
    try:
        for outcome in outcomes:
            if isinstance(outcome, ExplainedError):
                yield Printed("refused", complaint(name, outcome, checks.language))
            elif isinstance(outcome, tuple):
                yield Printed(outcome[1].verdict, _match(*outcome, checks))
            elif isinstance(outcome, LedgerReport):
                yield Printed("clean", _ledger_result(outcome, checks))
            else:
                yield Printed("standings", _standings(outcome, checks))
    except ExplainedError as error:
        yield Printed("unreadable", complaint(name, error, checks.language))


def cannot_be_read(error: OSError) -> ExplainedError:
    return ExplainedError(Text(f"cannot be read: {error.strerror}", f"无法读取：{error.strerror}"))


def complaint(name: str, error: ExplainedError, language: Language) -> str:
    from replays.messages.report_text import printable

    return printable(f"{name}: {line}" for line in error.text.say(language).split("\n"))


def _match(audit: MatchState, report: Report, checks: Checks) -> str:
    if checks.as_json:
        return _json_line(report)
    from replays.messages.report_text import match_lines, printable

    return printable([*match_lines(audit, report, checks.language), ""])


def _ledger_result(report: LedgerReport, checks: Checks) -> str:
    if checks.as_json:
        return _json_line(report)
    from replays.messages.report_text import printable

    return printable(ledger_lines(report, checks.language))


def _standings(checked: Checked, checks: Checks) -> str:
    if checks.as_json:
        return _json_line(checked)
    from replays.messages.report_text import printable
    from service.cli.standings_lines import standings_lines

    return printable([*standings_lines(checked, checks.language), ""])


def _json_line(value: object) -> str:
    return msgspec.json.encode(value).decode() + "\n"
