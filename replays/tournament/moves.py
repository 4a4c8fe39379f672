"""Who moved between two states of the standings."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec import Struct

from events.text import Text, listed
from events.tournament import Placing
from replays.messages.terms import signed
from replays.tournament.editions import first_few


class Move(Struct):
    """`before` or `after` is null where the player had, or has, no row."""

    player: str
    before: Placing | None
    after: Placing | None


def moves(before: Sequence[Placing], after: Sequence[Placing]) -> list[Move]:
    """Those whose rank, points or score changed, in the new order."""
    old, new = ({row.player: row for row in rows} for rows in (before, after))
    return [
        Move(player, old.get(player), new.get(player))
        for player in new | old
        if _figures(old.get(player)) != _figures(new.get(player))
    ]


def sentences(found: Sequence[Move], labels: Mapping[str, str]) -> Iterator[Text]:
    """One for each player whose own figures changed, and one for all who were only passed."""
    passed = []
    for move in found:
        name, was, now = labels[move.player], _figures(move.before), _figures(move.after)
        if was[1:] == now[1:]:
            words = f"{name} {was[0]} → {now[0]}"
            passed.append(Text(words, words))
            continue
        changes = listed(
            Text(f"{what.en} {old} → {new}", f"{what.zh} {old} → {new}")
            for what, old, new in zip(_HEADINGS, was, now, strict=True)
            if old != new
        )
        yield Text(f"{name}: {changes.en}.", f"{name}：{changes.zh}。")
    if passed:
        who = first_few(passed)
        yield Text(f"Moved in rank only: {who.en}.", f"仅名次变动：{who.zh}。")
    if not found:
        yield Text("Nobody moved in the standings.", "排名没有变动。")


_HEADINGS = (Text("rank", "名次"), Text("ranking points", "名次分"), Text("score", "得分"))


def _figures(row: Placing | None) -> tuple[str, str, str]:
    if row is None:
        return "–", "–", "–"
    points = Fraction(row.points)
    is_decimal = 1000 % points.denominator == 0
    shown = f"{float(points):.12g}" if is_decimal else row.points
    return str(row.rank or "–"), shown, signed(row.score)
