import io
import json
import tracemalloc
from datetime import UTC, datetime, timedelta, timezone

import pytest

from events.formats.limits import MAX_LINE_LENGTH
from events.formats.reading import read_matches
from events.play import MAX_MATCH_EVENTS, Chi, Discard, Draw, End, Hand, Kong, Match, Score, Win
from events.typed_tiles import Convention
from tests.support.formats.helpers import MATCH, events_of, lines, read, read_until_refused, refusal

HAND = '{"type":"hand","dealer":0}\n'
DISCARD = '{"type":"discard","seat":0,"tile":"5m"}\n'
END = '{"type":"end"}\n'
LOG = MATCH + HAND + DISCARD + END
EVENTS = [Match(("甲", "乙", "丙", "丁")), Hand(0), Discard(0, "5m"), End()]
OBJECTS = [json.loads(line) for line in LOG.splitlines()]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk", "big5"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encoding_and_line_endings_change_nothing(encoding, newline):
    assert events_of(LOG.replace("\n", newline).encode(encoding)) == EVENTS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("张三", "gbk"),
        ("王喆", "gbk"),
        ("陳大文", "gbk"),
        ("陳大文 張小明", "big5"),
        ("𠮷田", "gb18030"),
    ],
)
def test_a_name_or_two_is_enough_to_tell_the_encoding(name, encoding):
    log = lines({"type": "match", "players": [name, "b", "c", "d"]})
    assert events_of(log.encode(encoding))[0].players[0] == name


def test_gbk_is_noticed_when_the_first_chinese_comes_late():
    english = lines({"type": "match", "players": list("abcd")}) + (HAND + DISCARD * 19) * 1000
    assert read((english + LOG).encode("gbk"))[1].events == EVENTS


def test_a_damaged_byte_is_refused_with_the_text_before_it():
    error = refusal((LOG * 3).encode() + b'{"type":"end","note":"\xff"}\n')
    assert str(error).startswith("this is not text")
    assert str(error).endswith('(after "{"type":"end","note":"")')


def test_the_stream_stays_open_for_its_owner():
    stream = io.BytesIO(LOG.encode())
    list(read_matches(stream))
    assert not stream.closed


@pytest.mark.parametrize(
    ("text", "unit", "places"),
    [
        (LOG.rstrip(), "line", [1, 2, 3, 4]),
        (f"\n{MATCH}# a comment\n{HAND}  \n\n{DISCARD}{END}", "line", [2, 4, 7, 8]),
        (LOG.replace("}\n", "},\n"), "line", [1, 2, 3, 4]),
        (json.dumps(OBJECTS), "item", [1, 2, 3, 4]),
        (json.dumps(OBJECTS, indent=2), "item", [1, 2, 3, 4]),
        ("\n".join(json.dumps(one, indent=1) for one in OBJECTS), "line", [1, 10, 14, 19]),
        (f"```json\n{LOG}```", "line", [2, 3, 4, 5]),
        (f"// saved [by hand\n{json.dumps(OBJECTS)}", "item", [1, 2, 3, 4]),
        ("Spring cup, table 3\n\n" + LOG, "line", [3, 4, 5, 6]),
    ],
)
def test_each_layout_gives_the_same_events_at_their_own_places(text, unit, places):
    (transcript,) = read(text)
    assert transcript.events == EVENTS
    assert (transcript.source.unit, list(transcript.places)) == (unit, places)


def test_places_stay_true_across_many_matches_and_chunks():
    transcripts = read(("\ufeff" + LOG + "\n") * 3000)
    assert [one.places for one in transcripts] == [range(n, n + 4) for n in range(1, 15_000, 5)]


@pytest.mark.parametrize(
    ("typed", "event"),
    [
        ('{"Type":"DISCARD"," Seat ":"1","tile":"五万","float":"TRUE"}', Discard(1, "5m", True)),
        ("｛“type”：“draw”，“seat”：２，“note”：“好，牌”｝", Draw(2, note="好，牌")),
        ('{"type":"chi","seat":1,"tile":"5M","with":"46m"}', Chi(1, "5m", ("4m", "6m"))),
        ('{"type":"win","seat":1,"hand":["12p","东"]}', Win(1, None, ("1p", "2p", "E"))),
        ('{"type":"kong","seat":1,"kind":"Concealed","tile":""}', Kong(1, "concealed")),
        ('{"type":"score","payments":["+3","－１",-1.0,-1]}', Score((3, -1, -1, -1))),
        ('{"type":"end","video":"1:02:03.5"}', End(video=3723.5)),
    ],
)
def test_an_event_is_read_as_a_person_would_type_it(typed, event):
    assert events_of(MATCH + typed)[1] == event


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("2026/3/1 14:05", datetime(2026, 3, 1, 14, 5)),
        ("2026年3月1日 下午2:05", datetime(2026, 3, 1, 14, 5)),
        ("2026-03-01 12:05:09 am UTC", datetime(2026, 3, 1, 0, 5, 9, tzinfo=UTC)),
        ("2026.3.1 9:05 +08", datetime(2026, 3, 1, 9, 5, tzinfo=timezone(timedelta(hours=8)))),
        (1772323200, datetime(2026, 3, 1, tzinfo=UTC)),
        (1772323200000, datetime(2026, 3, 1, tzinfo=UTC)),
    ],
)
def test_times_are_read_in_their_usual_spellings(typed, moment):
    assert events_of(MATCH + lines({"type": "end", "at": typed}))[1].at == moment


@pytest.mark.parametrize(
    ("typed", "english", "chinese"),
    [
        ('{"type":"discrad"}', 'did you mean "discard"', "是不是想写“discard”"),
        ('{"seat":1}', '"type" is missing', "缺少字段“type”"),
        ('{"type":"pass","seat":4}', '"seat" has 4 where it needs a whole number from 0', "0 到 3"),
        ('{"type":"pung","seat":1}', '"tile" is missing; give a tile', "缺少字段“tile”"),
        ('{"type":"kong","seat":1,"kind":"added"}', '"tile" is missing', "缺少字段“tile”"),
        ('{"type":"result","winner":1,"baotuo":true}', 'mean "baotou"', "没有字段“baotuo”"),
        ('{"type":"draw","seat":1,"tile":"3t"}', 'in "tile", "3t" is 条', "请先声明"),
        ('{"type":"score","payments":[1,-1]}', "a list of 4", "4 项"),
        ('{"type":"end","at":"01/02/2026"}', "put the year first", "年月日"),
        ('{"type":"evidence","events":[{"type":"pass","seat":9}]}', '"seat" has 9', "写的是 9"),
        ('{"type":"end"', "stops short", "中断"),
        ("{'type':'end'}", "not valid JSON near", "不是有效的 JSON"),
        ("[1]", "expected an object", "对象"),
    ],
)
def test_a_bad_line_is_named_with_its_field_and_fix(typed, english, chinese):
    text = refusal(MATCH + "\n" + typed + "\n" + END).text
    assert text.en.startswith("line 3: ") and english in text.en
    assert text.zh.startswith("第 3 行：") and chinese in text.zh


def test_a_match_line_declares_tiles_for_that_match_alone():
    draw = '{"type":"draw","seat":0,"tile":"3t"}\n'
    declaring = lines({"type": "match", "players": list("abcd"), "tiles": "t=筒"})
    transcripts = read(declaring + draw + MATCH + draw, convention=Convention(t="s"))
    assert [one.events[1].tile for one in transcripts] == ["3p", "3s"]


def test_a_given_base_replaces_the_files():
    assert events_of(lines({"type": "match", "players": list("abcd"), "base": 2}), base=5) == [
        Match(("a", "b", "c", "d"), base=5)
    ]


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        (LOG + MATCH + HAND + "oops\n", 1),
        (LOG + "oops\n", 1),
        (MATCH + HAND + '{"type":"match","players":[]}\n', 1),
        (MATCH + HAND + "oops\n" + LOG, 0),
        (json.dumps(OBJECTS * 2)[:-20], 1),
        (json.dumps(OBJECTS)[:-1], 1),
    ],
)
def test_matches_complete_before_a_bad_place_are_still_given(text, saved):
    assert len(read_until_refused(text)[0]) == saved


@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff", "[]", "# only a comment"])
def test_a_file_without_a_match_is_unreadable(text):
    assert "holds no match" in str(refusal(text))


def test_a_log_must_start_with_its_match():
    assert str(refusal(HAND)).startswith("line 1: a log starts with its match")


def test_a_match_may_reach_the_event_limit_but_not_pass_it():
    hand = HAND + DISCARD * 99
    full = MATCH + hand * (MAX_MATCH_EVENTS // 100 - 1) + HAND + DISCARD * 98
    assert len(events_of(full)) == MAX_MATCH_EVENTS
    assert str(refusal(full + DISCARD)).startswith(f"line {MAX_MATCH_EVENTS + 1}: a match may")


@pytest.mark.parametrize("opening", [MATCH, "[" + MATCH + ",", "match a b c d\n"])
def test_an_endless_line_is_refused(opening):
    error = refusal(opening + '{"note":"' + "x" * 2 * MAX_LINE_LENGTH)
    assert str(error).startswith("line 2: a line, event or arena export may be at most")


@pytest.mark.parametrize("depth", [20, 100_000])
@pytest.mark.parametrize("layout", ["%s", "[%s]"])
def test_deep_nesting_is_refused(depth, layout):
    nested = "[" * depth + "]" * depth
    text = '{"type":"match","players":["a","b","c","d"],"rules":{"cap":' + nested + "}}"
    assert "nested at most" in str(refusal(layout % text))


def test_memory_does_not_grow_with_the_file():
    def peak(matches):
        stream = io.BytesIO(((MATCH + DISCARD * 500) * matches).encode())
        tracemalloc.start()
        assert sum(1 for _ in read_matches(stream)) == matches
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(400) < 1.2 * peak(100)
