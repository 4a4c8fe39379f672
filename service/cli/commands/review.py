"""`caishen review`: what each decision of a match cost."""

import sys
from pathlib import Path

import click
import msgspec

from events.formats.reading import ReadOptions
from events.text import ExplainedError, Language, Text
from events.typed_tiles import Convention
from replays.match.state import MatchState
from replays.messages.report_text import printable
from replays.play.review import review_hand, review_match, reviewable_hands
from replays.play.review_output import in_language, review_lines
from replays.rules.options import Rules
from replays.views.report_types import Report
from service.cli.answer_option import answer_option
from service.cli.options import json_option, language_option, seekable
from service.cli.printing import cannot_be_read, complaint
from service.cli.progress import progress
from service.cli.rule_options import base_option, rules_option
from service.cli.tile_options import tiles_option
from service.cli.verifying import Checks, verify_file

_NO_MATCH = Text(
    "there is nothing to review: this file has no match with tiles and moves",
    "无法复盘：这个文件里没有记有手牌和行牌过程的对局",
)


@click.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@rules_option
@base_option
@tiles_option
@answer_option
@language_option
@json_option
def command(
    paths: tuple[Path, ...],
    rules: Rules | None,
    base: int | None,
    convention: Convention,
    answers: dict[str, str],
    language: Language,
    as_json: bool,
) -> None:
    """Value every decision in points, and list each player's five costliest.

    Exits with 0, or with 2 if any file is unreadable.
    """
    checks = Checks(ReadOptions(base, convention, answers), rules, None, [], language, as_json)
    failures = 0
    for path in paths:
        for error in _review_file(path, checks):
            sys.stderr.write(complaint(click.format_filename(path), error, language))
            failures += 1
    sys.exit(2 if failures else 0)


def _review_file(path: Path, checks: Checks) -> list[ExplainedError]:
    errors, has_match = [], False
    try:
        with seekable(sys.stdin.buffer if str(path) == "-" else path.open("rb")) as stream:
            for outcome in verify_file(stream, click.format_filename(path), checks):
                if isinstance(outcome, ExplainedError):
                    errors.append(outcome)
                elif isinstance(outcome, tuple):
                    click.echo(_reviewed(*outcome, checks))
                    has_match = True
    except ExplainedError as error:
        errors.append(error)
    except BrokenPipeError:
        raise
    except OSError as error:
        errors.append(cannot_be_read(error))
    return errors if errors or has_match else [ExplainedError(_NO_MATCH)]


def _reviewed(audit: MatchState, report: Report, checks: Checks) -> str:
    numbers, hands = reviewable_hands(audit), []
    with progress(Text("Reviewing", "正在复盘").say(checks.language), len(numbers)) as advance:
        for number in numbers:
            hands.append(review_hand(audit, number))
            advance(len(hands))
    review = review_match(audit, hands)
    if checks.as_json:
        heading = {"file": report.file, "title": report.title, "verdict": report.verdict}
        return msgspec.json.encode(heading | in_language(review, checks.language)).decode()
    return printable(line.say(checks.language) for line in review_lines(report, review))
