"""A short recorded match and the key that signs it."""

from events.batches import to_batches
from events.play import Discard, Draw, Hand, Match, Result, Score
from events.proof.chain import new_stream_id, seal
from events.proof.signing import SigningKey
from events.review import Ruling
from events.transcript import Transcript

KEY = SigningKey(bytes(range(32)))
OTHER_KEY = SigningKey(bytes(32))
EVENTS = [
    Match(players=("甲", "乙", "丙", "丁"), rules={"preset": "club", "cap": 32}),
    Hand(dealer=0),
    Discard(seat=0, tile="1m", announced=False),
    Draw(seat=1, tile="P", note='two\r\nlines\u2028and a "quote"'),
    Hand(dealer=1),
    Result(winner=2, baotou=True),
    Score(payments=(-2, -16, 20, -2)),
    Ruling(kind="penalty", reason="迟到", seat=3, points=5),
]


def recorded(events=EVENTS, stream=None, head=None):
    return seal(stream or new_stream_id(), head, to_batches(Transcript(events)), "裁判")
