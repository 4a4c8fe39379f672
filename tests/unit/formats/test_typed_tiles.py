import unicodedata

import pytest

from events.text import ExplainedError
from events.tiles import CHINESE, TILES
from events.typed_tiles import NO_CONVENTION, Convention, parse_convention, parse_tiles


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123m456p", "1m 2m 3m 4p 5p 6p"),
        ("１２Ｍ　９Ｓ", "1m 2m 9s"),
        ("11pp sS", "1p 1p P S S"),
        ("一万 1万 壹萬 1w 两万", "1m 1m 1m 1m 2m"),
        ("三筒，三饼、三条;三索", "3p 3p 3s 3s"),
        ("东東东风红中中发财發白板白幺鸡", "E E E C C F F P P 1s"),
        ("七八九万", "7m 8m 9m"),
        ("12346z", "E S W N F"),
        ("🀄\ufe0f🀆🀇🀐🀙", "C P 1m 1s 1p"),
        ("", ""),
    ],
)
def test_tiles_are_read_as_people_type_them(typed, meant):
    assert parse_tiles(typed) == meant.split()


def test_every_tile_is_read_back_from_both_of_its_names():
    assert parse_tiles(" ".join(TILES)) == parse_tiles("".join(CHINESE.values())) == list(TILES)


def test_unicode_tiles_agree_with_their_unicode_names():
    ranks = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [f"{rank} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for rank in ranks]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{colour} DRAGON" for colour in ("RED", "GREEN", "WHITE")]
    typed = "".join(unicodedata.lookup(f"MAHJONG TILE {name}") for name in names)
    assert parse_tiles(typed) == list(TILES)


@pytest.mark.parametrize(
    ("declared", "meant"),
    [
        ("t=s,5z=P", "1s 1p P C"),
        ("T = 筒，5z=中", "1p 1s C P"),
        ("b=饼 7z=红中", "1s 1p P C"),
    ],
)
def test_a_declaration_settles_both_halves_of_a_habit(declared, meant):
    convention = parse_convention(declared)
    assert parse_tiles("1t1b57z", convention) == meant.split()
    assert parse_convention(str(convention)) == convention


def test_an_empty_declaration_declares_nothing():
    assert parse_convention(" ") == NO_CONVENTION


@pytest.mark.parametrize("declared", ["t", "t=m", "5z=F", "t=s,b=s", "x=s"])
def test_a_wrong_or_contradictory_declaration_is_refused(declared):
    with pytest.raises(ExplainedError, match="t=s,5z=P"):
        parse_convention(declared)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("3b", "--tiles t=s"),
        ("7z", "--tiles 5z=P"),
        ("123", "add the suit"),
        ("财神", "by its face"),
        ("0m", "write tiles like"),
        ("8z", "write tiles like"),
    ],
)
def test_what_is_not_surely_a_tile_is_refused_with_advice(typed, advice):
    with pytest.raises(ExplainedError, match=advice):
        parse_tiles(typed)


def test_declaring_one_habit_leaves_the_other_undeclared():
    with pytest.raises(ExplainedError, match="5z=P"):
        parse_tiles("1t5z", Convention(t="s"))
