"""Answers to a discard at a dealt table. They have a stream of their own, which only referees
read, because an answer's content or timing would show who could have claimed."""

from collections.abc import Sequence
from typing import Self

import msgspec

from events.play import Move
from events.proof.chain import Batch, Row
from service.application.aggregates.base import Aggregate

_SUFFIX = "-answers"


class Answer(msgspec.Struct, frozen=True):
    """`step` is the discard's."""

    step: int
    move: Move


class GivenAnswer(Answer, frozen=True):
    author: str
    time: str


class Answers(Aggregate):
    kind = "answers"

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls(stream, rows)

    def extended(self, rows: Sequence[Row]) -> Self:
        return type(self)(self.stream, [*self.rows, *rows])

    def moves_at(self, step: int) -> dict[int, Move]:
        """By seat, the answers so far to the latest discard, which is at `step`."""
        latest = map(_read, self.rows[-4:])
        return {answer.move.seat: answer.move for answer in latest if answer.step == step}

    def with_moves(self, step: int, moves: Sequence[Move], author: str) -> Self:
        batches = [Batch(1, msgspec.json.encode(Answer(step, move))) for move in moves]
        return self.extended(self.sealed(batches, author))

    def given(self) -> list[GivenAnswer]:
        answers = zip(map(_read, self.rows), self.rows, strict=True)
        return [GivenAnswer(each.step, each.move, row.author, row.time) for each, row in answers]


def is_answers_stream(stream: str) -> bool:
    return stream.endswith(_SUFFIX)


def answers_stream(match_id: str) -> str:
    return match_id + _SUFFIX


def _read(row: Row) -> Answer:
    return msgspec.json.decode(row.body, type=Answer)
