"""Log to notation and back, with events drawn from their own type definitions."""

from datetime import UTC, timedelta, timezone
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from events import play
from events.formats.log import write_log
from events.formats.notation.writer import write_notation
from events.review import Evidence
from events.transcript import Event
from tests.support.formats.helpers import events_of
from tests.support.real_games import DATA, needs_real_games

ODD_TEXTS = [
    *(
        "",
        " ",
        "A",
        "b",
        "乙",
        "甲",
        "Ann",
        "ann",
        "Ann Lee",
        "1",
        "5m",
        "庄",
        "end",
        "seatB",
        "打",
    ),
    *(
        "第1局",
        "#1",
        "@2",
        '"',
        "“x”",
        "a\\",
        "{",
        "a\nb",
        "Ａ",
        "?",
        "a,b",
        "\u2028",
        "a//b",
        "局",
    ),
]
OFTEN = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def values(kind):
    match kind:
        case inspect.UnionType():
            return st.one_of([values(member) for member in kind.types])
        case inspect.StructType():
            return structs(kind)
        case inspect.TupleType():
            return st.tuples(*map(values, kind.item_types))
        case inspect.VarTupleType():
            sizes = {"min_size": kind.min_length or 0, "max_size": min(kind.max_length or 4, 4)}
            return st.lists(values(kind.item_type), **sizes).map(tuple)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.IntType():
            return st.integers(max(kind.ge, 0), min(kind.le, 4)) | st.integers(kind.ge, kind.le)
        case inspect.FloatType():
            return st.floats(kind.ge, kind.le)
        case inspect.StrType(pattern=str()):
            return st.from_regex(kind.pattern, fullmatch=True)
        case inspect.StrType():
            return st.sampled_from(ODD_TEXTS) | st.text(max_size=6)
        case inspect.DictType():
            return st.dictionaries(st.sampled_from(["preset", "cap", "Type"]), st.integers())
        case inspect.DateTimeType():
            return st.datetimes(
                timezones=st.sampled_from([None, UTC, timezone(timedelta(hours=8))])
            )
        case inspect.DateType():
            return st.dates()
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()


def structs(kind):
    def built(fields):
        try:
            return kind.cls(**fields)
        except ValueError:
            return None

    required = {one.name: values(one.type) for one in kind.fields if one.required}
    optional = {one.name: values(one.type) for one in kind.fields if not one.required}
    own = {name: one for name, one in optional.items() if name not in ("at", "video", "note")}
    fields = st.one_of([st.fixed_dictionaries(required, optional=some) for some in (own, optional)])
    return fields.map(built).filter(lambda event: event is not None)


EVENTS = {kind: values(inspect.type_info(kind)) for kind in get_args(Event)}
SEATS, TILES = st.integers(0, 1), st.sampled_from(["5m", "S", "P"])
CROWDED_PLAY = st.one_of(
    st.builds(play.Draw, SEATS),
    st.builds(play.Draw, SEATS, TILES),
    st.builds(play.Discard, SEATS, TILES, st.none() | st.booleans()),
    st.builds(play.Chi, SEATS, TILES, st.tuples(TILES, TILES)),
    st.builds(play.Pung, SEATS, TILES),
    st.builds(play.Kong, SEATS, st.sampled_from(get_args(play.KongKind)), TILES),
    st.builds(play.Win, SEATS, st.none() | TILES, st.none() | st.tuples(TILES)),
    st.builds(play.Hand, SEATS),
    st.builds(play.Pass, SEATS),
    st.just(play.Deal((("5m",), None, None, None))),
    st.just(play.Exhausted()),
    st.just(play.Result(None)),
)


def assert_round_trip(events):
    assert events_of(write_log(events)) == events
    for language in ("en", "zh"):
        assert events_of(write_notation(events, language)) == events


@pytest.mark.parametrize("kind", [kind for kind in EVENTS if kind is not play.Match])
@settings(OFTEN, max_examples=40)
@given(data=st.data())
def test_every_kind_of_event_survives_with_any_fields_and_names(kind, data):
    before = data.draw(st.lists(CROWDED_PLAY, max_size=2))
    assert_round_trip([data.draw(EVENTS[play.Match]), *before, data.draw(EVENTS[kind])])


@settings(OFTEN, max_examples=300)
@given(st.lists(CROWDED_PLAY, min_size=5, max_size=25))
def test_any_order_of_moves_survives_legal_or_not(moves):
    assert_round_trip([play.Match(("Ann", "Bob", "丙", "丁")), *moves])


def test_figures_in_a_json_line_do_not_make_the_notation_a_sheet():
    evidence = Evidence((play.Score((0, 0, 0, 0)),) * 2)
    assert_round_trip([play.Match(("a", "b", "c", "d")), evidence])


def test_unseen_draws_are_left_out_and_missing_ones_marked():
    moves = [play.Discard(0, "E"), play.Draw(1), play.Discard(1, "S"), play.Discard(2, "W")]
    written = write_notation([play.Match(("a", "b", "c", "d")), *moves], "en")
    assert written.splitlines()[1:] == ["a discard E", "b discard S", "c no-draw discard W"]


@pytest.mark.parametrize("name", ["平胡", "双财飘", "杠飘", "飘杠", "豪华七对", "十风带白"])
def test_a_result_is_written_by_the_name_that_players_use(name):
    typed = f"对局 甲 乙 丙 丁\n甲 胡 {name}\n"
    assert write_notation(events_of(typed), "zh") == typed


@needs_real_games
def test_the_real_games_survive():
    paths = [*DATA.glob("games/*.jsonl"), *DATA.glob("arena/*.json")]
    assert paths
    for path in paths:
        assert_round_trip(events_of(path.read_bytes()))
