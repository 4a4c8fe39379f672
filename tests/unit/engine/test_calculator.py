"""The calculator, against the fold of a record that states the same win."""

from itertools import product

import pytest

from events.play import Hand, Match, Result
from events.transcript import Transcript
from events.typed_tiles import parse_tiles
from replays.match.state import audit
from replays.rules.options import PRESETS
from replays.views.calculator import calculate

WINS = ["1122m3344p5566sEE", "1122m3344p5566sPE", "123m456p789sEE", "123mPE", "12mEEEPSS", "PPPPE"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_win_is_possible_exactly_where_a_record_of_it_is_clean(preset):
    match, verdicts = Match(("甲", "乙", "丙", "丁"), rules=preset), set()
    for tiles, kongs, floats in product(WINS, range(6), range(5)):
        *hand, draw = parse_tiles(tiles)
        result = Result(0, hand=tuple(hand), tile=draw, kongs=kongs, floats=floats)
        is_clean = not audit(Transcript([match, Hand(0), result])).findings
        found = calculate(PRESETS[preset], hand, [draw], kongs, floats, "en")
        assert found.possible == is_clean, (tiles, kongs, floats)
        verdicts.add(is_clean)
    assert verdicts == {True, False}
