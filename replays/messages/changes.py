"""What a correction changed, in sentences."""

from collections.abc import Iterator, Sequence

from events.review import ChangedHand, HandFigures, Outcome
from events.text import Text, listed
from replays.messages.terms import figures, filled, signed, who

_CHANGE = Text("{what} {was} → {now}", "{what} {was} → {now}")
_NOBODY = Text("nobody", "无")
_UNKNOWN = Text("unknown", "不明")


def sentences(outcome: Outcome, players: Sequence[str]) -> list[Text]:
    """One for each changed hand and one for the totals. None if nothing changed."""
    said = [_hand(changed, players) for changed in outcome.hands]
    if outcome.more_hands:
        template = Text("Further hands changed: {n}.", "另有 {n} 局有变动。")
        said.append(filled(template, n=outcome.more_hands))
    if outcome.totals != outcome.totals_before:
        moved = _points(outcome.totals_before, outcome.totals, players)
        said.append(filled(Text("Totals: {moved}.", "总分：{moved}。"), moved=moved))
    return said


def _hand(changed: ChangedHand, players: Sequence[str]) -> Text:
    before, after = changed.before, changed.after
    if before is not None and after is not None:
        parts = list(_differences(before, after, players))
        what = Text("; ".join(part.en for part in parts), "；".join(part.zh for part in parts))
        return filled(Text("Hand {n}: {what}.", "第 {n} 局：{what}。"), n=changed.hand, what=what)
    template = (
        Text("Hand {n} was put in: {paid}.", "补入第 {n} 局：{paid}。")
        if before is None
        else Text("Hand {n} was taken out. It had paid {paid}.", "删去第 {n} 局，原为 {paid}。")
    )
    only = before or after
    paid = figures(players, only.payments if only else ())
    return filled(template, n=changed.hand, paid=paid)


def _differences(before: HandFigures, after: HandFigures, players: Sequence[str]) -> Iterator[Text]:
    if before.voided != after.voided:
        yield Text("voided", "作废") if after.voided else Text("no longer voided", "不再作废")
    for (what, was), (_, now) in zip(_facts(before, players), _facts(after, players), strict=True):
        # A win that is gone, or new, says enough without its multiplier.
        if was != now and was and now:
            yield filled(_CHANGE, what=what, was=was, now=now)
    if before.payments != after.payments:
        yield _points(before.payments, after.payments, players)
    else:
        yield Text("payments unchanged", "分数不变")


def _facts(hand: HandFigures, players: Sequence[str]) -> list[tuple[Text, Text | str]]:
    liable = [who(players, player) for player in hand.liable]
    return [
        (Text("dealer", "庄家"), _UNKNOWN if hand.dealer is None else who(players, hand.dealer)),
        (Text("streak", "连庄数"), str(hand.streak) if hand.streak else _UNKNOWN),
        (Text("winner", "胡牌者"), _NOBODY if hand.winner is None else who(players, hand.winner)),
        (Text("multiplier", "倍数"), f"×{hand.multiplier}" if hand.multiplier else ""),
        (Text("liable", "承包者"), listed(liable) if liable else _NOBODY),
    ]


def _points(before: Sequence[int], after: Sequence[int], players: Sequence[str]) -> Text:
    return listed(
        filled(_CHANGE, what=who(players, player), was=signed(was), now=signed(now))
        for player, (was, now) in enumerate(zip(before, after, strict=True))
        if was != now
    )
