"""Reviews one hand, in a child process, and packs the result. It imports no SQL."""

import zlib
from collections.abc import Sequence

import msgspec

from events.batches import to_transcript
from events.proof.chain import Row
from replays.match.state import audit
from replays.play.review import review_hand
from replays.play.review_types import HandReview

_decode = msgspec.json.Decoder(HandReview).decode


def packed_review(rows: Sequence[Row], hand: int) -> bytes:
    return zlib.compress(msgspec.json.encode(review_hand(audit(to_transcript(rows)), hand)))


def unpacked(content: bytes) -> HandReview:
    return _decode(zlib.decompress(content))
