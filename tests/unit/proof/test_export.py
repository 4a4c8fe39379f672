import json
from codecs import BOM_UTF8
from hashlib import sha256
from io import BytesIO

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from events.formats.export import read_export, transcribe_export
from events.play import MAX_MATCH_EVENTS
from events.proof import export
from events.proof.chain import Batch, TamperedError, seal
from events.proof.export import open_export, write_archive, write_export
from events.text import ExplainedError
from events.transcript import UnreadableError
from tests.support.formats.helpers import refusal
from tests.support.proof.samples import EVENTS, KEY, OTHER_KEY, recorded

ROWS = recorded()
FILE = write_export(ROWS, KEY)
LINES = FILE.splitlines()
SEEDED = settings(derandomize=True, deadline=None, max_examples=200)


def opened(content, **checks):
    return open_export(BytesIO(content), **checks)


def test_an_export_gives_back_its_rows_unchanged():
    assert FILE.startswith(b'{"caishen":"export"')
    assert "迟到" in FILE.decode()
    result = opened(FILE)
    assert (result.rows, result.public_key, result.pinned) == (ROWS, KEY.public_key, False)


def test_the_first_rows_of_a_match_make_an_export_too():
    assert opened(write_export(ROWS[:2], KEY)).rows == ROWS[:2]


def test_a_broken_chain_is_never_signed():
    with pytest.raises(TamperedError, match="step 5"):
        write_export([*ROWS[:2], replace(ROWS[2], author="甲")], KEY)


def test_events_are_placed_at_the_lines_of_the_file_as_saved():
    transcript = read_export(BytesIO(FILE))
    assert (transcript.events, transcript.places) == (EVENTS, [3, 4, 4, 4, 5, 5, 5, 5])
    assert read_export(BytesIO(b"\n" + FILE)).places[0] == 4


@pytest.mark.parametrize(
    "saved",
    [FILE.replace(b"\n", b"\r\n"), BOM_UTF8 + FILE, FILE + b"\r\n\n", FILE.rstrip()],
    ids=["crlf", "bom", "blank lines", "no last newline"],
)
def test_saving_the_file_again_does_no_harm(saved):
    assert opened(saved, pinned_key=KEY.public_key).rows == ROWS


@pytest.mark.parametrize("encoding", ["utf-16", "gb18030"])
def test_a_file_in_another_encoding_holds_the_same_text(encoding):
    assert opened(FILE.decode().encode(encoding)).rows == ROWS


def test_a_pinned_key_refuses_another_signer():
    assert opened(FILE, pinned_key=f" {KEY.public_key.upper()}\n").pinned
    with pytest.raises(TamperedError, match="not the key that you gave"):
        opened(write_export(ROWS, OTHER_KEY), pinned_key=KEY.public_key)
    with pytest.raises(ExplainedError, match="not a public key"):
        opened(FILE, pinned_key="")


def test_a_change_to_any_one_byte_is_caught():
    for index, byte in enumerate(FILE):
        with pytest.raises(ExplainedError):
            opened(FILE[:index] + bytes([byte ^ 1]) + FILE[index + 1 :])


def test_a_file_cut_anywhere_is_caught():
    for end in range(len(FILE) - 1):
        with pytest.raises(ExplainedError):
            opened(FILE[:end])


@SEEDED
@given(st.integers(0, len(FILE)), st.integers(0, 80), st.binary(max_size=8))
def test_any_splice_is_caught(start, length, inserted):
    changed = FILE[:start] + inserted + FILE[start + length :]
    assume([line.strip() for line in changed.splitlines() if line.strip()] != LINES)
    with pytest.raises(ExplainedError):
        opened(changed)


@SEEDED
@given(st.lists(st.sampled_from(LINES[1:]), max_size=7) | st.permutations(LINES[1:]))
def test_dropped_repeated_or_reordered_lines_are_caught(lines):
    assume(lines != LINES[1:])
    with pytest.raises(TamperedError):
        opened(b"\n".join([LINES[0], *lines]))


@SEEDED
@given(st.lists(st.sampled_from(EVENTS[1:]), max_size=9) | st.permutations(EVENTS[1:]))
def test_other_events_under_a_freshly_computed_chain_are_caught(events):
    rows = ROWS[:1] + recorded(events, ROWS[0].stream, ROWS[0])
    rebuilt = write_export(rows, OTHER_KEY).splitlines()
    with pytest.raises(TamperedError, match="signature does not fit"):
        opened(b"\n".join([LINES[0], *rebuilt[1:-1], LINES[-1]]))


def test_nothing_unsigned_can_ride_on_the_last_line():
    with pytest.raises(TamperedError, match="line 6"):
        opened(FILE.rstrip().removesuffix(b"}") + b',"note":"void"}')


def test_an_archive_holds_streams_of_several_kinds_under_one_signature():
    streams = [("tournament", seal("t", None, [Batch(1, b"[1]")], "甲"))]
    streams += [("match", ROWS), ("match", recorded(EVENTS[:2]))]
    content = write_archive(streams, KEY)
    archive = opened(content, receipts=[KEY.receipt(ROWS[1])])
    assert [(stream.kind, stream.rows) for stream in archive.streams] == streams
    assert [match.events for match in transcribe_export(archive)] == [EVENTS, EVENTS[:2]]
    lines = content.splitlines()
    with pytest.raises(TamperedError):
        opened(b"\n".join(lines[:1] + lines[3:]))
    with pytest.raises(UnreadableError, match=r"archive.*`caishen verify"):
        read_export(BytesIO(content))


@pytest.mark.parametrize(
    ("batch", "cause"),
    [
        (Batch(1, b'{"events":[{"type":"riichi"}]}'), "cannot be read"),
        (Batch(2, ROWS[0].body), "cannot be read"),
        (Batch(1, ROWS[0].body), "one `match` event"),
        (Batch(MAX_MATCH_EVENTS, b"{}"), "at most"),
    ],
)
def test_a_well_signed_file_that_holds_no_match_is_unreadable(batch, cause):
    rows = ROWS[:1] + seal(ROWS[0].stream, ROWS[0], [batch], "甲")
    with pytest.raises(UnreadableError, match=f"line 4: .*{cause}"):
        read_export(BytesIO(write_export(rows, KEY)))


def test_deep_nesting_a_later_format_and_a_huge_file_are_refused(monkeypatch):
    with pytest.raises(TamperedError, match="line 3"):
        opened(FILE.replace(b'"body":', b'"body":' + b"[" * 10**6, 1))
    with pytest.raises(UnreadableError, match="format 2"):
        opened(FILE.replace(b'"format":1', b'"format":2', 1))
    monkeypatch.setattr(export, "MAX_EXPORT_BYTES", len(FILE) - 1)
    with pytest.raises(UnreadableError, match="at most"):
        opened(FILE)


def test_the_documented_recipe_checks_an_export_without_our_code():
    def netstrings(*fields):
        return b"".join(b"%d:%b," % (len(f), f) for f in (str(f).encode() for f in fields))

    header, opening, *rows, last = map(json.loads, LINES)
    for row, line in zip(rows, LINES[2:-1], strict=True):
        body = line[line.index(b',"body":') + 8 : line.rindex(b',"salt":')]
        fields = [row[name] for name in ("previous", "position", "count", "author", "time", "salt")]
        heading = netstrings("caishen-row-1", opening["stream"], *fields)
        assert sha256(heading + body).hexdigest() == row["hash"]
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(header["public_key"][8:]))
    digest = sha256(b"".join(line + b"\n" for line in LINES[:-1])).hexdigest()
    key.verify(bytes.fromhex(last["signature"]), netstrings("caishen-export-1", digest))
    receipt = netstrings("caishen-receipt-1", opening["stream"], 8, rows[-1]["hash"])
    key.verify(bytes.fromhex(KEY.receipt(ROWS[-1]).signature), receipt)


@pytest.mark.parametrize(
    "content",
    [
        b"# round 1\n" + FILE,
        b"[" + b",".join(FILE.splitlines()) + b"]",
        b"\n".join(map(msgspec.json.format, FILE.splitlines())),
    ],
    ids=["comment", "array", "indented"],
)
def test_a_reformatted_export_is_refused_as_one(content):
    assert "do not reformat" in str(refusal(content))
