"""A hand's score taken apart: its tiles, each factor and its steps, and who pays whom."""

from msgspec.structs import replace

from events.text import Language, Text
from events.tiles import KINDS, TILES
from replays.engine import wins
from replays.engine.addresses import label
from replays.engine.findings import NOBODY
from replays.engine.hand_state import HandState
from replays.engine.player import UNSEEN, Meld
from replays.match.state import MatchState
from replays.messages.patterns import PATTERNS, RULES
from replays.messages.terms import filled, who
from replays.rules.payments import liable_shares
from replays.views import diagnosis
from replays.views.explanation_types import (
    Explanation,
    Factor,
    Liability,
    LikelySlip,
    Transfer,
)
from replays.views.group_types import TileGroup
from replays.views.groups import split_win
from replays.views.report import hand_report
from replays.views.slips import likely_slips


def explain(audit: MatchState, table: HandState, language: Language) -> Explanation:
    names = audit.names(table.number)
    slips = [LikelySlip(slip.code, slip.text.say(language)) for slip in likely_slips(table, names)]
    uncapped = table.readings[0].uncapped if table.readings else 0
    result = hand_report(audit, table, language)
    return Explanation(
        result=result,
        groups=_groups(table),
        winning_tile=None
        if table.winning_draw == UNSEEN
        else TILES[table.role(table.winning_draw)],
        factors=_factors(table, language),
        capped_from=uncapped if uncapped > table.multiplier else None,
        base=audit.base,
        dealer_factor=table.stakes[0].dealer_factor if result.streak else None,
        liabilities=_liabilities(table, names, language),
        transfers=_transfers(table, names, language),
        slip=slips[0] if slips else None,
        other_slips=slips[1:],
    )


def explain_in_full(audit: MatchState, table: HandState, language: Language) -> Explanation:
    """With `why`, which takes too long to work out for every hand of a long log."""
    return replace(explain(audit, table, language), why=diagnosis.of_win(table, language))


def _groups(table: HandState) -> list[TileGroup]:
    before, drawn = table.winning_tiles, table.winning_draw
    if before is None or drawn == UNSEEN:
        return []
    faces = [TILES[table.role(role)] for role in range(KINDS)]
    concealed = split_win(before, drawn, table.readings[0].facts, faces)
    return concealed + [_melded(meld) for meld in table.players[table.winner].melds]


def _melded(meld: Meld) -> TileGroup:
    tiles = [TILES[kind] for kind in sorted(meld.kinds) if kind != UNSEEN]
    kind = {"chi": "run", "pung": "triplet"}.get(meld.kind, "kong")
    return TileGroup(kind, tiles, tiles, melded=True)


def _factors(table: HandState, language: Language) -> list[Factor]:
    if not table.readings:
        return []
    chain = table.players[table.winner].chain if table.evidence != "result" else []
    kongs = [link.address for link in chain if not link.is_float]
    earned = {
        "float": [link.address for link in chain if link.is_float],
        "kong": kongs if table.rules.kong_bonus == "each" else kongs[-1:],
    }
    return [
        Factor(
            name,
            PATTERNS[name].say(language),
            factor,
            RULES[name].say(language),
            [label(address) for address in earned.get(name) or [table.ended_at]],
        )
        for name, factor in table.readings[0].patterns
    ]


def _liabilities(table: HandState, names: list[str], language: Language) -> list[Liability]:
    liabilities = []
    for claimer, feeder in table.links:
        if table.winner not in (claimer, feeder):
            continue
        melds = wins.liable_claims(table, table.players[claimer], feeder)
        template = (
            Text(
                "Liability: {claimer} claimed three or more of {feeder}'s discards, then won.",
                "承包：{claimer}吃碰了{feeder}三摊后胡牌。",
            )
            if claimer == table.winner
            else Text(
                "Reverse liability: {claimer} claimed three or more discards of {feeder}, who won.",
                "反承包：{claimer}吃碰了胡牌者{feeder}三摊。",
            )
        )
        text = filled(template, claimer=who(names, claimer), feeder=who(names, feeder))
        steps = [label(meld.address) for meld in melds]
        liabilities.append(Liability(claimer, feeder, steps, text.say(language)))
    return liabilities


def _transfers(table: HandState, names: list[str], language: Language) -> list[Transfer]:
    if table.outcome != "win":
        return []
    payee = who(names, table.winner).say(language)
    transfers = []
    for seat, points in enumerate(table.payments):
        if points < 0:
            payer = who(names, seat).say(language)
            text = Text(f"{payer} pays {payee} {-points}", f"{payer}付给{payee} {-points}")
            working = _working(table, seat).say(language) if table.readings else ""
            transfers.append(Transfer(seat, table.winner, -points, text.say(language) + working))
    return transfers


def _working(table: HandState, seat: int) -> Text:
    stakes, winner, multiplier = table.stakes[0], table.winner, table.multiplier
    shares = liable_shares(winner, seat, table.links)
    if shares:
        owed = " + ".join(str(points) for points in stakes.owed(winner, multiplier) if points)
        whom = Text("all three", "三家") if table.empty == NOBODY else Text("both", "两家")
        if shares == 1:
            return Text(f" = {owed}, for {whom.en}", f" = {owed}，包{whom.zh}")
        return Text(f" = 2 × ({owed}), twice for {whom.en}", f" = 2 ×（{owed}），包{whom.zh}的两倍")
    plain = Text(
        f" = base {stakes.base} × multiplier {multiplier}",
        f" = 底分 {stakes.base} × {multiplier} 倍",
    )
    if stakes.dealer not in (seat, winner):
        return plain
    factor = stakes.dealer_factor
    return Text(f"{plain.en} × dealer {factor}", f"{plain.zh} × 庄 {factor}")
