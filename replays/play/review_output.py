"""A review as plain data in one language, and as lines for a terminal."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from events.play import BaseEvent
from events.text import Language, Text
from replays.engine.addresses import address_of, label
from replays.messages.report_text import heading
from replays.play.review_types import Decision, PlayerReview, Review
from replays.views.report_types import Report

_NOTHING_KNOWN = Text(
    "  Nothing to review: no finished hand of this record shows a player's tiles and moves.",
    "  无法复盘：这份记录里没有哪一局既已打完，又记有某位选手的手牌和行牌过程。",
)
_FLAGGED = Text(
    "  This record has findings, so the review may rest on a slip. See `caishen verify`.",
    "  这份记录有问题，复盘可能受记录错误影响。请用 `caishen verify` 查看。",
)


def in_language(value: object, language: Language) -> Any:
    """A review, or any part of one, ready for JSON: each `Text` becomes a string."""
    if isinstance(value, Text):
        return value.say(language)
    if isinstance(value, list):
        return [in_language(item, language) for item in value]
    if isinstance(value, Struct) and not isinstance(value, BaseEvent):
        return {name: in_language(field, language) for name, field in asdict(value).items()}
    return to_builtins(value)


def review_lines(report: Report, review: Review) -> Iterator[Text]:
    yield heading(report)
    if not review.decisions:
        yield _NOTHING_KNOWN
        return
    if report.verdict == "flagged":
        yield _FLAGGED
    for player in review.players:
        yield Text("", "")
        yield from _player_lines(player)


def _player_lines(player: PlayerReview) -> Iterator[Text]:
    name, split = player.name, player.split
    if not player.decisions:
        yield Text(f"{name}: no decision with known tiles", f"{name}：没有手牌已知的选择")
        return
    yield Text(
        f"{name}: mistakes in {player.mistakes} of {player.decisions} decisions",
        f"{name}：{player.decisions} 次选择，{player.mistakes} 次失误",
    )
    if split is not None:
        hands = "1 hand" if player.hands == 1 else f"{player.hands} hands"
        deal, draws, play = (_signed(part, 2) for part in (split.deal, split.draws, split.play))
        result = _signed(split.result, 0)
        yield Text(
            f"  {result} in {hands}: deal {deal}, draws {draws}, play {play}",
            f"  {player.hands} 局共 {result}：起手 {deal}，摸牌 {draws}，打法 {play}",
        )
    for decision in player.costliest:
        yield from _decision_lines(decision)


def _signed(points: float, digits: int) -> str:
    return f"{points:+.{digits}f}" if points else f"{0:.{digits}f}"


def _decision_lines(decision: Decision) -> Iterator[Text]:
    cost, hand = f"{-decision.cost:7.2f}", decision.hand
    step = label(address_of(decision.step, decision.index))
    played, best = decision.played_name, decision.best_name
    yield Text(
        f"  {cost}  hand {hand}, step {step}: {played.en}; better: {best.en}",
        f"  {cost}  第 {hand} 局第 {step} 步：实战{played.zh}，更好是{best.zh}",
    )
    if decision.reason is not None:
        yield Text(" " * 11 + decision.reason.en, " " * 11 + decision.reason.zh)
