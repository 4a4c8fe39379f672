import json
from io import BytesIO

import msgspec
import pytest
from msgspec.structs import replace

from events.proof.chain import TamperedError
from events.proof.export import open_export, write_export
from events.proof.receipts import MAX_RECEIPT_BYTES, read_receipts
from events.text import ExplainedError
from tests.support.proof.samples import EVENTS, KEY, OTHER_KEY, recorded

ROWS = recorded()
RECEIPTS = [KEY.receipt(row) for row in ROWS]
SAVED = msgspec.to_builtins(RECEIPTS)
ANSWERS = [{"version": 1, "findings": [], "note": "甲", "receipt": receipt} for receipt in SAVED]


def check(rows, receipts):
    return open_export(BytesIO(write_export(rows, KEY)), KEY.public_key, receipts)


def test_receipts_are_confirmed_and_one_for_another_match_is_set_aside():
    other = KEY.receipt(recorded()[0])
    result = check(ROWS, [other, *RECEIPTS])
    assert (result.confirmed, result.unrelated) == (tuple(RECEIPTS), (other,))


@pytest.mark.parametrize("events", [EVENTS[4:7] + EVENTS[6:7], EVENTS[4:] + EVENTS[7:]])
def test_a_receipt_exposes_a_history_rewritten_and_signed_again(events):
    rewritten = ROWS[:2] + recorded(events, ROWS[0].stream, ROWS[1])
    assert len(check(rewritten, RECEIPTS[:2]).confirmed) == 2
    with pytest.raises(TamperedError, match=r"rewritten.*version 8"):
        check(rewritten, RECEIPTS)


def test_a_receipt_past_the_end_is_not_confirmed_and_both_meanings_are_given():
    with pytest.raises(TamperedError, match=r"not confirmed.*version 4.*cut short.*hand in play"):
        check(ROWS[:2], RECEIPTS)


def test_a_history_both_rewritten_and_cut_is_called_rewritten():
    with pytest.raises(TamperedError, match="rewritten"):
        check(recorded(EVENTS[:4], ROWS[0].stream), RECEIPTS[::-1])


@pytest.mark.parametrize(
    "forged",
    [
        OTHER_KEY.receipt(ROWS[1]),
        replace(RECEIPTS[1], version=99),
        replace(RECEIPTS[1], match="another"),
        replace(RECEIPTS[1], hash=ROWS[0].hash),
        replace(RECEIPTS[1], signature="not hex"),
    ],
)
def test_a_forged_receipt_is_refused_and_accuses_nobody(forged):
    with pytest.raises(TamperedError, match="not signed with this export's key"):
        check(ROWS, [forged])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("kept", [SAVED, ANSWERS], ids=["receipts", "answers"])
def test_receipts_are_read_however_a_player_kept_them(kept, encoding):
    pretty = [json.dumps(item, indent=2, ensure_ascii=False) for item in kept]
    assert read_receipts(pretty[0].encode(encoding)) == RECEIPTS[:1]
    for text in [json.dumps(kept), "\r\n".join(map(json.dumps, kept)), "".join(pretty)]:
        assert read_receipts(text.encode(encoding)) == RECEIPTS


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"7",
        b'{"version": 3}',
        b'{"receipt": null}',
        b"[" * 10**5,
        b" " * (MAX_RECEIPT_BYTES + 1),
        json.dumps({**SAVED[0], "hash": "\ud800"}).encode(),
        json.dumps({**SAVED[0], "match": "\ud800"}).encode(),
    ],
    ids=lambda content: f"{len(content)} bytes",
)
def test_what_is_no_receipt_is_refused_in_plain_words(content):
    with pytest.raises(ExplainedError, match="receipt"):
        read_receipts(content)


def test_a_receipt_may_be_pasted_with_a_comment_and_a_quoted_version():
    receipt = KEY.receipt(recorded()[-1])
    fields = msgspec.to_builtins(receipt) | {"version": str(receipt.version)}
    pasted = b"# round 1\n```json\n" + msgspec.json.encode(fields) + b"\n```\n"
    assert read_receipts(pasted) == [receipt]
