import json
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from events import play
from tests.support.formats.helpers import events_of, read, refusal
from tests.support.real_games import DATA, needs_real_games


def entry(seq, kind, seat, tile="", /, **data):
    return {"seq": seq, "type": kind, "seat": seat, "tile": tile, "data": data or None}


def block(round_no, *events, hands=(["1w"], ["2b"], ["3t"], ["白"])):
    return {"dealer": 0, "round_no": round_no, "start_hands": hands, "events": events}


def won(round_no, seat, gain, fan):
    scores = [gain if one == seat else 0 for one in range(4)]
    return block(round_no, entry(round_no, "round_ended", seat, scores=scores, fan=fan))


def export(*blocks):
    return json.dumps({"blocks": blocks}, ensure_ascii=False)


def test_every_arena_event_becomes_ours_at_its_seq():
    (transcript,) = read(
        export(
            block(
                1,
                entry(1, "tile_discarded", 0, "5t", catch_play=True),
                entry(2, "pass", 2),
                entry(3, "chi", 1, "5t", tiles=["4t", "6t", "5t"]),
                entry(4, "timeout", 9, kind="response"),
            ),
            block(
                1,
                entry(5, "peng", 2, "东"),
                entry(6, "gang", 2, "东", kind="bu"),
                entry(7, "tile_drawn", 2, "9b", gang_replenish=True) | {"ts": 1772323200},
                entry(8, "round_ended", -1, draw=True, scores=[0, 0, 0, 0]),
                entry(9, "game_ended", -1, final_scores=[0, 0, 0, 0]),
                hands=[None] * 4,
            ),
        )
    )
    assert transcript.events == [
        play.Match(("A", "B", "C", "D"), rules="arena", base=1),
        play.Hand(0),
        play.Deal((("1m",), ("2p",), ("3s",), ("P",))),
        play.Discard(0, "5s"),
        play.Chi(1, "5s", ("4s", "6s")),
        play.Pung(2, "E"),
        play.Kong(2, "added", "E"),
        play.Draw(2, "9p", at=datetime(2026, 3, 1, tzinfo=UTC)),
        play.Exhausted(),
        play.Score((0, 0, 0, 0)),
        play.End((0, 0, 0, 0)),
    ]
    assert (transcript.source.unit, transcript.places[3:]) == ("seq", [1, 3, 5, 6, 7, 8, 8, 9])


def test_a_hand_past_the_event_limit_is_refused():
    discards = [entry(seq, "tile_discarded", 0, "1w") for seq in range(1, 1001)]
    assert "a hand may have at most" in str(refusal(export(block(1, *discards))))


def test_the_base_is_the_one_most_wins_imply_unless_given():
    text = export(won(1, 0, 24, 1), won(2, 0, 144, 2), won(3, 1, 30, 1))
    (implied,), (given,) = read(text), read(text, base=5)
    assert (implied.match.base, given.match.base, given.notes) == (3, 5, ())
    assert "2 of 3 wins" in implied.notes[0].en


@pytest.mark.parametrize("rounds", [[2], [1, 3]])
def test_final_scores_are_dropped_when_hands_are_missing(rounds):
    ending = block(rounds[-1], entry(9, "game_ended", -1, final_scores=[3, -1, -1, -1]), hands=None)
    (transcript,) = read(export(*(won(number, 0, 24, 1) for number in rounds), ending))
    assert transcript.events[-1] == play.End()
    assert "(3 -1 -1 -1)" in transcript.notes[-1].en


@pytest.mark.parametrize("layout", ["{0}\n{1}\n", "{0}{1}", "[{0},\n{1}]"])
def test_one_file_may_hold_several_exports(layout):
    text = layout.format(export(won(1, 0, 24, 1)), export(won(1, 0, 48, 1)))
    assert [one.match.base for one in read(text)] == [1, 2]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (entry(7, "riichi", 0), 'type "riichi"'),
        (entry(7, "peng", 4, "东"), '"seat" is 4'),
        (entry(7, "peng", 1, "0w"), 'cannot read "0w"'),
        (entry(7, "gang", 1, "东"), '"kind"'),
        (entry(7, "round_ended", 1, scores=[1]), '"scores" has [1]'),
    ],
)
def test_a_bad_event_is_named_by_its_seq(event, cause):
    message = str(refusal(export(block(1, event))))
    assert message.startswith("seq 7: ") and cause in message


@needs_real_games
@pytest.mark.parametrize(
    ("exported", "logged"),
    [
        ("eight-hands-rebuilt", "eight-hands"),
        ("base-seven-rebuilt", "baotou-required"),
        ("excerpt", "four-wildcards"),
    ],
)
def test_real_exports_give_the_moves_and_base_of_their_logs(exported, logged):
    converted = events_of((DATA / "arena" / f"{exported}.json").read_bytes())
    log = events_of((DATA / "games" / f"{logged}.jsonl").read_bytes())
    assert converted[0].base == log[0].base
    assert [replace(event, at=None) for event in converted[1:-1]] == log[1:-1]
