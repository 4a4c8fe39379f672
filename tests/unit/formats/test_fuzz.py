"""Damaged files of every text format end in matches or in UnreadableError, and nothing else."""

import json
import random
import re

import pytest

from events.formats.log import write_log
from events.formats.notation.writer import write_notation
from events.transcript import UnreadableError
from tests.support.formats.helpers import events_of, read
from tests.unit.formats.test_arena import block, entry, export, won

NOTATION = """match Ann "Bob B" 丙 丁 {"hands": 8}
rules club {"cap": 32}
base 2
tiles t=s
dealer Ann streak 2
seed ?
dice 3 4
Ann deal 123m 东东 4t
flip 5p
1:05 Ann float P
B chi 46m discard E no-float {"at": "2026-03-01T10:00:00Z"}
丙碰打五万 # 注释
丁 draw 1p kong 1p win 2p shows 2p note "x" @2:00
score +3 -1 -1 -1 x2
第2局 丁
丙 胡 爆头 承包 丁
丁 迟到 2
{"type":"ruling","kind":"amend","reason":"r","edits":[{"op":"insert","step":2,"events":[]}]}
{"type":"evidence","events":[{"type":"pass","seat":1}]}
end 1 2 3 -6
"""
LOG = write_log(events_of(NOTATION)).decode()
SAMPLES = {
    "notation": NOTATION,
    "log": LOG,
    "array": json.dumps([json.loads(line) for line in LOG.splitlines()], ensure_ascii=False),
    "arena": export(
        block(1, entry(1, "chi", 1, "5t", tiles=["4t", "6t", "5t"]) | {"ts": 1772323200}),
        block(1, entry(2, "gang", 2, "东", kind="an"), hands=[None] * 4),
        won(2, 0, 24, 1),
    ),
}
SPLINTERS = [
    *'{}[]",:#@\\\n ?“”｛²٣İ\0\ufeff',
    *("null", "true", "-1", "1e999", "NaN", "9" * 5000, "[]", "{}", '""', '"\\ud800"', '"type"'),
    *("1.5", "match", "no-draw", "deal", "note", "win", "rules", '"match"', '"blocks"', '"nan"'),
]


def damaged(text, dice):
    pieces = re.findall(r'"\w*"|\w+|.', text, re.DOTALL)
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(pieces))
        inserted = dice.choice([[], [dice.choice(SPLINTERS)], [dice.choice(pieces)]])
        pieces[start : start + dice.choice([0, 1, 1, 1, 5])] = inserted
    data = bytearray("".join(pieces).encode(dice.choice(["utf-8"] * 18 + ["utf-16", "gb18030"])))
    if dice.random() < 0.1:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data[: dice.randrange(len(data))] if dice.random() < 0.1 else data)


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_damaged_file_is_refused_in_words_or_read_and_written_back(sample):
    dice = random.Random(sample)
    refused = 0
    for _ in range(500):
        try:
            transcripts = read(damaged(SAMPLES[sample], dice))
        except UnreadableError as error:
            assert error.text.en.encode() != error.text.zh.encode()
            refused += 1
            continue
        for transcript in transcripts:
            assert events_of(write_notation(transcript.events, "zh")) == transcript.events
    assert 0 < refused < 500
