"""`caishen replay`: steps through a match in the terminal."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

import click

from events.formats.reading import ReadOptions, read_matches
from events.text import ExplainedError, Language, Text
from events.typed_tiles import Convention
from replays.engine.addresses import address_of
from replays.match.state import audit
from replays.messages.report_text import hand_lines, printable
from replays.messages.table_picture import step_line, table_lines
from replays.rules.options import Rules
from replays.views.step_state import Replay
from replays.views.step_state_types import State
from service.cli.answer_option import answer_option
from service.cli.options import explained, language_option, seekable
from service.cli.rule_options import base_option, rules_option
from service.cli.tile_options import tiles_option

_ARROWS = {"\x1b[C": "n", "\x1b[D": "p", "\xe0M": "n", "\xe0K": "p", " ": "n", "\r": "n"}
_JUMPS = {"n": "step", "p": "step", "h": "hand", "c": "claim", "f": "finding"}
_HELP = Text(
    "→ or n next · ← or p previous · h hand · c claim · f finding (capitals go back) · q quit",
    "→ 或 n 下一步 · ← 或 p 上一步 · h 下一局 · c 吃碰杠 · f 问题（大写为向前）· q 退出",
)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--match",
    "number",
    type=click.IntRange(1, 10**9),
    default=1,
    metavar="N",
    help="Which match of the file.",
)
@click.option("--step", type=click.IntRange(1), metavar="N", help="Start at this step.")
@rules_option
@base_option
@tiles_option
@answer_option
@language_option
def command(
    file: BinaryIO,
    number: int,
    step: int | None,
    rules: Rules | None,
    base: int | None,
    convention: Convention,
    answers: dict[str, str],
    language: Language,
) -> None:
    """Step through a match with the keyboard.

    Without a terminal it prints every step, or with --step the table at that step.
    """
    with explained(language), seekable(file) as source:
        matches = read_matches(source, ReadOptions(base, convention, answers))
        transcript = next(islice(matches, number - 1, None), None)
        if transcript is None:
            raise ExplainedError(
                Text(f"The file has no match {number}.", f"文件里没有第 {number} 场。")
            )
        replay = Replay(audit(transcript, rules, base))
        if step is not None and step > replay.audit.version:
            raise ExplainedError(Text(f"The match has no step {step}.", f"本场没有第 {step} 步。"))
    position = replay.record.positions[step or 1]
    if sys.stdin.isatty() and sys.stdout.isatty():
        _browse(replay, position, language)
    elif step is None:
        sys.stdout.write(printable(_all_steps(replay, language)))
    else:
        sys.stdout.write(printable(_screen(replay, replay.state(position, language), language)))


def _browse(replay: Replay, position: int, language: Language) -> None:
    while True:
        state = replay.state(position, language)
        click.clear()
        click.echo(
            printable([*_screen(replay, state, language), "", _HELP.say(language)]), nl=False
        )
        pressed = click.getchar()
        key = _ARROWS.get(pressed, pressed)
        if key.lower() == "q":
            return
        jumps = state.jumps.previous if key == "p" or key.isupper() else state.jumps.next
        jump = getattr(jumps, _JUMPS.get(key.lower(), ""), None)
        if jump is not None:
            position = replay.record.positions[address_of(jump.step, jump.index)]


def _screen(replay: Replay, state: State, language: Language) -> Iterator[str]:
    yield from table_lines(state, language)
    yield from _findings(state)
    if state.result is not None:
        yield ""
        yield from hand_lines(replay.audit, replay.audit.hands[state.result.hand - 1], [], language)


def _all_steps(replay: Replay, language: Language) -> Iterator[str]:
    for hand in range(len(replay.audit.hands) + 1):
        for state in replay.hand_states(hand, language):
            yield step_line(state)
            yield from _findings(state)
        if hand:
            yield from hand_lines(replay.audit, replay.audit.hands[hand - 1], [], language)


def _findings(state: State) -> Iterator[str]:
    for finding in state.findings:
        yield f"       ✗ {finding.code}: {finding.message}"
        if finding.why is not None:
            yield f"         {finding.why.text}"
