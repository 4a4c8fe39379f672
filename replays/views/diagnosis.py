"""Why tiles do not win, or why a win is not baotou. It is worked out only when it is shown."""

from collections.abc import Sequence
from functools import lru_cache

from events.text import Language, Text
from events.tiles import KINDS, TILES, Tile
from replays.engine.findings import Finding, ShownHand
from replays.engine.hand_state import HandState
from replays.engine.player import FULL_HAND, UNSEEN
from replays.match.state import MatchState
from replays.messages import diagnoses as words
from replays.rules import nearest, scoring, shapes
from replays.rules.options import Rules
from replays.rules.shapes import WILD
from replays.views.group_types import Diagnosis, FailingGroup, TileGroup
from replays.views.groups import take_group

_MOST_IN_WORDS = 2  # more failing groups are easier to see than to read


def of_finding(audit: MatchState, finding: Finding, language: Language) -> Diagnosis | None:
    """For a win that its tiles refuse, or one that the table paid more than its tiles give."""
    if finding.shown is not None:
        return diagnose(audit.rules, finding.shown, language)
    if finding.code != "score_mismatch" or not finding.hand:
        return None
    table = audit.hands[finding.hand - 1]
    if table.score is None or table.outcome != "win":
        return None
    is_overpaid = table.score.payments[table.winner] > table.payments[table.winner]
    is_overrated = (table.score.multiplier or 0) > table.multiplier
    return of_win(table, language) if is_overpaid or is_overrated else None


def of_win(table: HandState, language: Language) -> Diagnosis | None:
    """None unless the winning tiles are known, and were not scored as baotou."""
    before, drawn = table.winning_tiles, table.winning_draw
    if before is None or drawn == UNSEEN or "baotou" in dict(table.readings[0].patterns):
        return None
    shown = ShownHand(tuple(before), drawn, table.role(WILD))
    return diagnose(table.rules, shown, language)


@lru_cache(maxsize=256)
def diagnose(rules: Rules, shown: ShownHand, language: Language) -> Diagnosis:
    """For tiles that do not win by baotou."""
    before, drawn = list(shown.before), shown.drawn
    faces = list(TILES)
    faces[WILD], faces[shown.wildcard] = faces[shown.wildcard], faces[WILD]
    reading = scoring.read_tiles(rules, before, drawn, 0, 0, False)
    tiles = before.copy()
    if reading is None:
        tiles[drawn] += 1
        as_pairs = sum(before) == FULL_HAND and nearest.is_nearer_to_pairs(tiles, drawn)
        opening = words.how_far(nearest.distance(tiles, as_pairs), as_pairs)
        groups, failing = _split(tiles, as_pairs, drawn, faces)
    elif before[WILD]:
        tiles[WILD] -= 1
        as_pairs = reading.facts.shape == "seven_pairs"
        opening = _why_not_ready(before, as_pairs)
        groups, failing = _split(tiles, as_pairs, WILD, faces)
    else:
        opening, groups, failing = words.NO_WILDCARD, [], []
    waits = [faces[role] for role in scoring.waits(rules, before)]
    sentences = [opening, *map(words.failure, failing if len(failing) <= _MOST_IN_WORDS else ())]
    if not shapes.is_ready(before):
        sentences.append(words.winning_draws(waits))
    text = words.paragraph(sentences, language)
    return Diagnosis(
        "not_baotou" if reading else "no_win", text, faces[WILD], groups, failing, waits
    )


def _why_not_ready(before: list[int], as_pairs: bool) -> Text:
    if not as_pairs:
        return words.NOT_SETS
    return words.READY_AS_SETS if shapes.ready_as_sets(before) else words.NOT_PAIRS


def _split(
    tiles: list[int], as_pairs: bool, suspect: int, faces: Sequence[Tile]
) -> tuple[list[TileGroup], list[FailingGroup]]:
    split, strays = nearest.nearest(tiles, as_pairs, suspect)
    left = [tiles[role] - strays.count(role) for role in range(KINDS)]
    wildcard, wildcards = faces[WILD], tiles[WILD]
    taken = [take_group(roles, left, faces) for roles in sorted(split, key=len, reverse=True)]
    failing: list[FailingGroup] = []
    # The wildcards go first to the groups that need fewest, so that as few as possible fail.
    for group in sorted(taken, key=lambda group: group.tiles.count(wildcard)):
        wanted = group.tiles.count(wildcard)
        filled = min(wanted, wildcards)
        wildcards -= filled
        if gaps := wanted - filled:
            taken.remove(group)
            kept = [tile for tile in group.tiles if tile != wildcard] + [wildcard] * filled
            needs = nearest.completing(list(map(faces.index, kept)), tiles) if gaps == 1 else []
            misfits = [faces[strays.pop(0)] for _ in range(gaps)]
            failing.append(
                FailingGroup(
                    "pair" if group.kind == "pair" else "set",
                    kept,
                    misfits,
                    [faces[role] for role in needs],
                )
            )
    return taken, failing
