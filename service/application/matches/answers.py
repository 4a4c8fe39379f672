"""Answers to a discard at a dealt table. They have a stream of their own, which only referees
read, because an answer's content or timing would show who could have claimed."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection

from events.play import Move
from events.proof.chain import Batch, Row, seal
from events.store import streams
from events.store.statements import Write

STREAM_KIND = "answers"
_SUFFIX = "-answers"


class Answer(msgspec.Struct, frozen=True):
    """`step` is the discard's."""

    step: int
    move: Move


class GivenAnswer(Answer, frozen=True):
    author: str
    time: str


class Answers:
    """Those given so far to the discard at `step`."""

    def __init__(self, connection: Connection, match_id: str, step: int) -> None:
        self._stream, self._step = _stream_of(match_id), step
        self._rows = streams.latest(connection, self._stream, 4)
        given = map(_read, self._rows)
        self.moves = {answer.move.seat: answer.move for answer in given if answer.step == step}

    def adding(self, moves: Sequence[Move], author: str) -> list[Write]:
        """These conflict if another answer came in since these were read."""
        batches = [Batch(1, msgspec.json.encode(Answer(self._step, move))) for move in moves]
        head = self._rows[-1] if self._rows else None
        return streams.appending(STREAM_KIND, seal(self._stream, head, batches, author))


def all_answers(connection: Connection, match_id: str) -> list[GivenAnswer]:
    rows = streams.load(connection, _stream_of(match_id))
    answers = zip(map(_read, rows), rows, strict=True)
    return [GivenAnswer(answer.step, answer.move, row.author, row.time) for answer, row in answers]


def is_answers_stream(stream: str) -> bool:
    return stream.endswith(_SUFFIX)


def _stream_of(match_id: str) -> str:
    return match_id + _SUFFIX


def _read(row: Row) -> Answer:
    return msgspec.json.decode(row.body, type=Answer)
