"""The ladder and the offence table, against the rulebook's rows written out by hand."""

from typing import get_args

import pytest

from events.sanction import Offence, Sanction
from replays.messages.offences import CLAUSE_WORDS, NAMES
from replays.rules.sanctions import CLAUSES, Earlier, propose

WORDS = {
    "warning": {"warning": "warning"},
    "serious": {"warning": "serious"},
    "dead": {"dead": "hand"},
    "dead_for_match": {"dead": "match"},
    "void": {"void_hand": True},
    "loss": {"excluded_from": "match"},
    "suspension": {"excluded_from": "tournament"},
}
# The clause, and what a first offence may get. A star marks the proposal.
ROWS = {
    "late": ("10.1", "*1"),
    "late_over_10": ("10.1", "*2"),
    "late_over_15": ("10.1", "*loss"),
    "cheating": ("10.2", "*suspension"),
    "passing_information": ("10.2", "*serious 1 2 4 8 16"),
    "unsporting_conduct": ("10.3", "*warning serious 1 2 4 8 16 loss suspension"),
    "own_tiles_knocked_over": ("10.4", "*warning"),
    "own_tiles_shown": ("10.4", "*serious 1 2 4 8 16"),
    "others_tiles_exposed": ("10.4", "*1 1+void 2 2+void 4 4+void 8 8+void 16 16+void"),
    "wall_wrecked": ("10.4", "*16+void loss+void suspension+void"),
    "wrong_tile_count": ("10.5", "*dead"),
    "wrong_tile_count_on_purpose": ("10.5", "*16+dead loss+dead suspension+dead"),
    "out_of_order": ("10.6", "*warning serious"),
    "wrong_draw": ("10.6", "*warning"),
    "wrong_draw_mattered": ("10.6", "*1 2 4 8 16"),
    "wrong_draw_kept": ("10.6", "*warning+dead"),
    "call_withdrawn": ("10.7", "*warning serious"),
    "win_withdrawn": ("10.8", "*1 2 4 8 16"),
    "false_win": ("10.9", "*16+dead_for_match 16+dead"),
    "wrong_meld": ("10.10", "*warning serious"),
    "wrong_meld_played_on": ("10.10", "*warning+dead serious+dead"),
    "not_called_aloud": ("10.11", "*warning"),
    "defying_referee": ("10.12", "*1 2 4 8 16"),
}


def sanction(written):
    parts = {}
    for word in written.lstrip("*").split("+"):
        parts |= {"points": int(word)} if word.isdigit() else WORDS[word]
    return Sanction(**parts)


def assert_offers(proposal, written):
    assert proposal.allowed == [sanction(each) for each in written.split()]
    assert [proposal.proposed] == [sanction(each) for each in written.split() if "*" in each]


def proposals(*offences):
    earlier = []
    for offence in offences:
        earlier.append(Earlier(propose(offence, earlier).proposed, offence))
    return [each.sanction for each in earlier]


@pytest.mark.parametrize("offence", get_args(Offence))
def test_a_first_offence_gets_what_its_row_says(offence):
    clause, written = ROWS[offence]
    assert CLAUSES[offence].number == clause
    assert_offers(propose(offence, []), written)
    for text in (NAMES[offence], CLAUSE_WORDS[offence]):
        assert text.en.isascii()
        assert not text.zh.isascii()


@pytest.mark.parametrize(
    ("offences", "expected"),
    [
        ("not_called_aloud " * 7, "warning serious 1 2 4 8 8"),
        ("wrong_meld out_of_order wrong_draw_kept call_withdrawn", "warning serious 1+dead 2"),
        ("own_tiles_shown own_tiles_shown win_withdrawn", "serious 1 2"),
        ("own_tiles_shown own_tiles_knocked_over wrong_draw", "serious warning 1"),
        ("own_tiles_shown late_over_10 false_win wrong_draw", "serious 2 16+dead_for_match 1"),
        ("win_withdrawn not_called_aloud", "1 warning"),
        ("wall_wrecked false_win", "16+void 16+dead_for_match+loss"),
        ("defying_referee defying_referee", "1 suspension"),
    ],
)
def test_repeated_offences_climb_the_ladder(offences, expected):
    assert proposals(*offences.split()) == [sanction(each) for each in expected.split()]


def test_the_referee_may_stay_below_the_ladders_next_step():
    earlier = [Earlier(sanction("serious")), Earlier(sanction("1"))]
    assert_offers(propose("not_called_aloud", earlier), "warning serious 1 *2")


def test_a_second_sixteen_that_the_referee_chooses_also_loses_the_match():
    assert_offers(propose("win_withdrawn", [Earlier(sanction("16"))]), "*1 2 4 8 16+loss")


def test_only_warnings_carry_over_and_only_when_asked():
    earlier = [Earlier(sanction(each), None, False) for each in ("16", "warning")]
    assert propose("wrong_draw", earlier).proposed == sanction("warning")
    assert propose("wrong_draw", earlier, carry_over=True).proposed == sanction("serious")
    assert propose("wall_wrecked", earlier, carry_over=True).proposed == sanction("16+void")
