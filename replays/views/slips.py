"""Why the table's figure differs: the single changes that reproduce it, likeliest first.

A slip names only what the hand could have had: no kong is blamed where the winner made none.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from events.text import Text
from replays.engine.hand_state import HandState
from replays.engine.player import FULL_HAND
from replays.messages.patterns import PATTERNS
from replays.messages.terms import filled, who
from replays.rules.options import PRESETS
from replays.rules.payments import Link, Stakes
from replays.rules.scoring import Reading


class Slip(NamedTuple):
    code: str
    text: Text
    multiplier: int
    payments: list[int]


def likely_slips(table: HandState, names: Sequence[str]) -> list[Slip]:
    score = table.score
    if score is None or not table.readings or not table.is_priced:
        return []
    if list(score.payments) == table.payments:
        return []
    claimed = list(score.payments)
    changes = (
        *_miscounted(table),
        *_wrong_stakes(table, names),
        *_wrong_liability(table, claimed),
        *_miswritten(table, names, claimed),
        *_other_rules(table),
    )
    fitting = {slip.text: slip for slip in changes if slip.payments == claimed}
    # A written multiplier shows whether the slip came before it or after.
    return sorted(fitting.values(), key=lambda s: score.multiplier not in (None, s.multiplier))


def _slip(
    table: HandState,
    code: str,
    text: Text,
    multiplier: int | None = None,
    stakes: Stakes | None = None,
    links: list[Link] | None = None,
) -> Slip:
    multiplier = multiplier or table.multiplier
    links = table.links if links is None else links
    payments = (stakes or table.stakes[0]).payments(table.winner, multiplier, links)
    return Slip(code, text, multiplier, payments)


def _miscounted(table: HandState) -> Iterator[Slip]:
    reading = table.readings[0]
    factors, whole = dict(reading.patterns), reading.uncapped
    most = {"kong": _most_kongs(table), "float": _most_floats(table)}

    def counted_as(code: str, text: Text, multiplier: int) -> Slip:
        return _slip(table, code, text, min(multiplier, table.rules.cap or multiplier))

    def left_out(*names: str) -> Iterator[Slip]:
        for name in names:
            if name in factors:
                text = filled(Text("{name} was left out.", "漏算了{name}。"), name=PATTERNS[name])
                yield counted_as(f"{name}_missed", _capitalised(text), whole // factors[name])

    if "float" not in factors:
        yield from left_out("baotou")
    yield from left_out("float", "kong", "no_wildcard", "four_wildcards", "seven_pairs")
    is_drawn = "ten_honours" not in factors
    if "kong" not in factors and reading.facts.kongs:
        text = Text("A kong was counted, but a float came after it.", "杠后又飘了，不能算杠开。")
        yield counted_as("kong_miscounted", text, whole * 2)
    if "baotou" not in factors and is_drawn and _most_wildcards(table):
        text = Text(
            "Baotou was counted, but the hand was not ready.", "多算了爆头：摸牌前并非爆头。"
        )
        yield counted_as("baotou_added", text, whole * 2)
    for name, word in (("float", Text("float", "财飘")), ("kong", Text("kong", "杠"))):
        if factors.get(name, 1) > 2:
            text = filled(Text("One {word} too few was counted.", "少算了一次{word}。"), word=word)
            yield counted_as(f"{name}_miscounted", text, whole // 2)
        if name in factors and factors[name] < 2 ** most[name]:
            text = filled(Text("One {word} too many was counted.", "多算了一次{word}。"), word=word)
            yield counted_as(f"{name}_miscounted", text, whole * 2)
    if "float" in factors:
        yield from left_out("baotou")  # late, since a table that counts a float knows it is baotou
    if "seven_pairs" in factors:
        for quads, factor in enumerate(table.rules.seven_pairs[: _most_quads(table) + 1]):
            text = Text(
                f"The seven pairs were counted with {quads} quads.", f"七对按 {quads} 个豪华算了。"
            )
            yield counted_as("quads_miscounted", text, whole // factors["seven_pairs"] * factor)
    yield _slip(table, "cap_forgotten", Text("The cap was not applied.", "没有封顶。"), whole)
    # Last, since nothing in the hand suggests them.
    if not reading.facts.kongs and most["kong"]:
        text = Text("A kong was counted that is not in the chain.", "多算了杠开。")
        yield counted_as("kong_miscounted", text, whole * 2)
    if "float" not in factors and is_drawn and most["float"]:
        text = Text("A float was counted that is not in the chain.", "多算了财飘。")
        yield counted_as("float_miscounted", text, whole * (2 if "baotou" in factors else 4))


def _most_wildcards(table: HandState) -> int:
    return max(reading.facts.wildcards for reading in table.readings)


def _most_melds(table: HandState) -> int:
    if table.winning_tiles is not None:
        return (FULL_HAND - sum(table.winning_tiles)) // 3
    return 4 if table.readings[0].facts.shape == "standard" else 0


def _most_kongs(table: HandState) -> int:
    """How many kongs the winner can have made in this hand, in the chain or not."""
    if table.evidence == "result":
        return _most_melds(table)
    return sum(meld.kind not in ("chi", "pung") for meld in table.players[table.winner].melds)


def _most_floats(table: HandState) -> int:
    """How many wildcards the winner can have discarded in this hand."""
    if table.evidence != "result":
        return sum((one.seat, one.kind) == (table.winner, table.wildcard) for one in table.river)
    held = [reading.facts.wildcards for reading in table.readings if reading.facts.wildcards]
    return (3 if table.flips else 4) - min(held) if held else 0


def _most_quads(table: HandState) -> int:
    """A table may take for a quad any two pairs in which a wildcard stands."""
    if table.winning_tiles is None:
        return 3
    return table.readings[0].facts.quads + _most_wildcards(table)


def _could_link(table: HandState, link: Link) -> bool:
    claimer, feeder = link
    if table.evidence == "result":
        return claimer != table.winner or _most_melds(table) > 0
    return any(meld.feeder == feeder for meld in table.players[claimer].melds)


def _wrong_stakes(table: HandState, names: Sequence[str]) -> Iterator[Slip]:
    rules, due = table.rules, table.stakes[0]
    for streak in range(1, len(rules.dealer_factors) + 1):
        stakes = Stakes(rules, due.base, due.dealer, streak, due.empty)
        text = Text(
            f"The dealer's streak was taken as {streak} (×{stakes.dealer_factor}), "
            f"but it was {due.streak} (×{due.dealer_factor}).",
            f"连庄数按 {streak}（{stakes.dealer_factor} 倍）算了，"
            f"实际是 {due.streak}（{due.dealer_factor} 倍）。",
        )
        yield _slip(table, "wrong_streak", text, stakes=stakes)
    for seat in sorted({0, 1, 2, 3} - {due.empty}):
        stakes = Stakes(rules, due.base, seat, due.streak, due.empty)
        text = filled(
            Text("{who} was taken for the dealer.", "把{who}当成了庄家。"), who=who(names, seat)
        )
        yield _slip(table, "wrong_dealer", text, stakes=stakes)


def _wrong_liability(table: HandState, claimed: list[int]) -> Iterator[Slip]:
    yield _slip(
        table, "liability_forgotten", Text("Liability was forgotten.", "忘了算承包。"), links=[]
    )
    for link in table.links:
        if len(table.links) > 1:
            text = Text("One of the liabilities was forgotten.", "漏算了其中一家的承包。")
            rest = [other for other in table.links if other != link]
            yield _slip(table, "liability_forgotten", text, links=rest)
    reversed_links = [(feeder, claimer) for claimer, feeder in table.links]
    text = Text("Liability and reverse liability were mixed up.", "承包和反承包算反了。")
    yield _slip(table, "liability_reversed", text, links=reversed_links)
    links = table.stakes[0].links_that_give(table.winner, table.multiplier, claimed)
    if links and table.rules.liability_claims and all(_could_link(table, one) for one in links):
        text = Text(
            "A liability was charged that the record does not show.", "算了记录里没有的承包。"
        )
        yield _slip(table, "liability_added", text, links=links)


def _miswritten(table: HandState, names: Sequence[str], claimed: list[int]) -> Iterator[Slip]:
    due = table.payments
    for one, other in combinations(range(4), 2):
        swapped = due.copy()
        swapped[one], swapped[other] = due[other], due[one]
        template = Text(
            "{one}'s and {other}'s figures were swapped.", "{one}和{other}的分数写反了。"
        )
        text = filled(template, one=who(names, one), other=who(names, other))
        yield Slip("seats_swapped", text, table.multiplier, swapped)
    text = Text("Gains and losses were written with the wrong signs.", "输赢的正负号写反了。")
    yield Slip("signs_reversed", text, table.multiplier, [-points for points in due])
    wrong = [seat for seat in range(4) if claimed[seat] != due[seat]]
    if len(wrong) == 1:
        template = Text("Only {who}'s figure was miswritten.", "只有{who}的分数写错了。")
        yield Slip(
            "one_figure", filled(template, who=who(names, wrong[0])), table.multiplier, claimed
        )


def _other_rules(table: HandState) -> Iterator[Slip]:
    due = table.stakes[0]
    for name, rules in PRESETS.items():
        multiplier = Reading(rules, table.readings[0].facts).multiplier
        stakes = Stakes(rules, due.base, due.dealer, due.streak, due.empty)
        text = Text(f"It was scored under the {name} rules.", f"按 {name} 规则算了。")
        links = table.links if rules.liability_claims else []
        yield _slip(table, "other_preset", text, multiplier, stakes, links)
    unit = Stakes(table.rules, 1, due.dealer, due.streak, due.empty)
    yield _slip(
        table, "base_forgotten", Text("The base was left out.", "忘了乘底分。"), stakes=unit
    )


def _capitalised(text: Text) -> Text:
    return Text(text.en[0].upper() + text.en[1:], text.zh)
