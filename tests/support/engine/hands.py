"""Writes a hand as one short string.

`1+5m` draws and `1+` draws unseen. `1-5m` discards, with `!` after it for an announced float and
`.` for a denied one. `1=5m` is an unseen draw and then a discard. Any other event is a word and its
parts: `deal:A:B:?:?`, `2chi:3m:45m`, `2pung:5m`, `2added:5m`, `0win:HAND:TILE`, `score:6:-2:-2:-2`.
"""

import re

from events import play
from events.tiles import KIND, TILES
from events.transcript import Transcript
from events.typed_tiles import parse_tiles
from replays.match.state import audit
from replays.views.report import report

PLAYERS = ("甲", "乙", "丙", "丁")


def tiles(text):
    return tuple(parse_tiles(text))


def kinds(text):
    return [KIND[tile] for tile in tiles(text)]


def _turn(seat, sign, tile, mark):
    if sign == "+":
        return [play.Draw(seat, tile or None)]
    discard = play.Discard(seat, tile, {"!": True, ".": False, "": None}[mark])
    return [play.Draw(seat), discard] if sign == "=" else [discard]


_WORDS = {
    "hand": lambda _, *numbers: play.Hand(*map(int, numbers)),
    "deal": lambda _, *hands: play.Deal(
        tuple(None if hand == "?" else tiles(hand) for hand in (*hands, "?", "?", "?")[:4])
    ),
    "flip": lambda _, tile: play.Flip(tile),
    "chi": lambda seat, tile, own: play.Chi(seat, tile, tiles(own)),
    "pung": play.Pung,
    "pass": play.Pass,
    "concealed": lambda seat, tile=None: play.Kong(seat, "concealed", tile),
    "exposed": lambda seat, tile: play.Kong(seat, "exposed", tile),
    "added": lambda seat, tile: play.Kong(seat, "added", tile),
    "win": lambda seat, hand=None, tile=None: play.Win(seat, tile, tiles(hand) if hand else None),
    "exhausted": lambda _: play.Exhausted(),
    "score": lambda _, *n: play.Score(tuple(map(int, n[:4])), *map(int, n[4:])),
    "end": lambda _, *totals: play.End(tuple(map(int, totals)) or None),
}


def events(*parts):
    """The events of these strings, among which any other event stands for itself."""
    found = []
    for part in parts:
        if not isinstance(part, str):
            found.append(part)
            continue
        for token in part.split():
            if turn := re.fullmatch(r"(\d)([-+=])(\w*)([!.]?)", token):
                found += _turn(int(turn[1]), *turn.groups()[1:])
            else:
                word, *rest = token.split(":")
                seat = int(word[0]) if word[0].isdigit() else None
                found.append(_WORDS[word.lstrip("0123")](seat, *rest))
    return found


def audit_of(played, rules="club", base=1, **options):
    match = play.Match(PLAYERS, rules={"preset": rules, **options}, base=base)
    return audit(Transcript([match, *played]))


def audited(*parts, **rules):
    """Seat 0 deals, unless the record starts with a `hand` of its own."""
    played = events(*parts)
    return audit_of(played if type(played[0]) is play.Hand else [play.Hand(0), *played], **rules)


def judged(*parts, **rules):
    return report(audited(*parts, **rules))


def codes(*parts, **rules):
    return [finding.code for finding in judged(*parts, **rules).findings]


def clean_hand(*parts, **rules):
    """The last hand of a record that must have no finding."""
    found = judged(*parts, **rules)
    assert [finding.message for finding in found.findings] == []
    return found.hands[-1]


def idle(draws):
    """The dealer's first discard and so many unseen turns, using no wind or dragon."""
    return " ".join(["0-1m", *(f"{n % 4}={TILES[n % 27]}" for n in range(1, draws + 1))])
