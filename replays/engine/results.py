"""A whole hand given as one `result`."""

from msgspec.structs import replace

from events.play import Result, Shape
from events.tiles import COPIES, KIND
from replays.engine.dealing import kinds_of
from replays.engine.findings import NOBODY, Finding, ShownHand
from replays.engine.hand_state import HandState
from replays.engine.player import FULL_HAND
from replays.engine.possible import HELD, impossibility, impossible_links, is_barred, needs_baotou
from replays.engine.settlement import settle
from replays.engine.wins import Judgement, links
from replays.rules.scoring import Facts, Reading, lacks_required_baotou, read_tiles
from replays.rules.shapes import WILD, counted, is_ready


def result(table: HandState, event: Result) -> None:
    table.evidence = "result"
    winner = event.winner
    if winner is None:
        table.finish("exhausted")
        return
    # Moves that were recorded before the result still prove their melds.
    is_proved = table.last_move is not None and not table.slipped_at
    if is_proved:
        proved = [link for link in links(table) if link not in event.links]
        event = replace(event, links=(*event.links, *proved))
    if winner == table.empty:
        judgement = _impossible(winner, "empty_winner")
    elif table.empty != NOBODY and any(table.empty in link for link in event.links):
        judgement = _impossible(winner, "empty_link")
    elif table.players[winner].dead:
        judgement = Judgement(Finding("false_win", winner, "dead"), [])
    elif is_proved and len(table.players[winner].melds) > _most_melds(event):
        judgement = _impossible(winner, "recorded_melds")
    elif event.hand is not None and event.tile is not None:
        judgement = _from_tiles(table, event, winner, kinds_of(event.hand), KIND[event.tile])
    else:
        judgement = _from_facts(table, event, winner)
    if judgement.refusal is not None:
        table.flag(judgement.refusal)
        table.finish("unfinished")
        return
    table.readings = judgement.readings
    table.links = list(event.links) if table.rules.liability_claims else []
    table.finish("win", winner)
    settle(table)


def _impossible(winner: int, case: str) -> Judgement:
    return Judgement(Finding("impossible_result", winner, case), [])


def _most_melds(event: Result) -> int:
    if event.hand is not None:
        return max(0, (FULL_HAND + 2 - len(event.hand)) // 3)
    return 4 if _shape(event) == "standard" else 0


def _shape(event: Result) -> Shape:
    return event.shape or ("seven_pairs" if event.quads else "standard")


def _on_replacement(event: Result) -> bool:
    return event.kongs > 0 if event.replacement is None else event.replacement


def _from_tiles(
    table: HandState, event: Result, winner: int, kinds: list[int], drawn: int
) -> Judgement:
    rules, tiles = table.rules, counted([*kinds, drawn])
    melds, odd = divmod(FULL_HAND - len(kinds), 3)
    if odd or melds < 0:
        table.slip(Finding("wrong_tile_count", winner, "result", None, [len(kinds)], winner))
        return Judgement(None, [])
    if tiles[WILD] > COPIES:
        return _impossible(winner, "too_many_wildcards")
    if max(tiles) > COPIES:
        table.slip(Finding("fifth_copy", winner, kinds=[tiles.index(max(tiles))]))
        return Judgement(None, [])
    before, replacement = counted(kinds), _on_replacement(event)
    reading = read_tiles(rules, before, drawn, event.kongs, event.floats, replacement)
    if reading is None:
        shown = ShownHand(tuple(before), drawn, WILD)
        return Judgement(Finding("false_win", winner, "", sorted([*kinds, drawn]), shown=shown), [])
    case = impossibility(rules, reading.facts) or impossible_links(list(event.links), winner, melds)
    if case is None and event.kongs > melds:
        case = "kong_without_meld"
    if case is None and event.floats > 0 and not replacement and not is_ready(before):
        case = "float_without_baotou"
    if case is not None:
        return _impossible(winner, case)
    if lacks_required_baotou(rules, before, drawn):
        shown = ShownHand(tuple(before), drawn, WILD)
        return Judgement(Finding("baotou_required", winner, shown=shown), [])
    table.winning_tiles, table.winning_draw = before, drawn
    return Judgement(None, [reading])


def _from_facts(table: HandState, event: Result, winner: int) -> Judgement:
    """Every reading that the stated facts leave open, lowest first."""
    rules = table.rules
    shape = _shape(event)
    white = event.white and shape == "ten_honours"
    baotous = [False, True] if event.baotou is None and event.floats else [bool(event.baotou)]
    held = HELD if event.wildcards is None else [event.wildcards]
    stated = [
        Facts(shape, event.quads, b, n, event.kongs, event.floats, _on_replacement(event), white)
        for b in baotous
        for n in held
    ]
    possible = [facts for facts in stated if impossibility(rules, facts) is None]
    case = impossible_links(list(event.links), winner, 4 if shape == "standard" else 0)
    if not possible:
        case = impossibility(rules, stated[0])
    if case is not None:
        return _impossible(winner, case)
    readings = [Reading(rules, facts) for facts in possible if not is_barred(rules, facts)]
    if not readings:
        return Judgement(Finding("baotou_required", winner), [])
    readings.sort(key=lambda reading: (needs_baotou(rules, reading.facts), reading.multiplier))
    return Judgement(None, readings)
