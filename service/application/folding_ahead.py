"""Folds a rebuild's matches in child processes, ahead of the transactions that project them."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial

from events.proof.chain import Row
from service.application import integrity
from service.db.database import Database
from service.projections.changes import MatchChange
from service.projections.summary import MatchFigures, verify_each
from service.runtime import child_process

CHILDREN = 2
MATCHES_A_CALL = 50
FEWEST_MATCHES = 300  # fewer are folded in the time that it takes to start the children


def changes_of(
    database: Database, groups: Sequence[Sequence[str]]
) -> Generator[dict[str, MatchChange], None, None]:
    """For each group of matches, the changes of those that were folded ahead, by their ids.

    Damaged matches are left out, and so are all if they are few. One may have grown since.
    """
    if sum(map(len, groups)) < FEWEST_MATCHES:
        yield from ({} for _ in groups)
        return
    calls = [
        [group[at : at + MATCHES_A_CALL] for at in range(0, len(group), MATCHES_A_CALL)]
        for group in groups
    ]
    first_rows = deque[list[Row]]()

    def works() -> Iterator[Callable[[], list[MatchFigures]]]:
        for ids in (ids for of_group in calls for ids in of_group):
            with database.read() as session:
                sound = [each.rows for each in integrity.check(session, ids) if not each.damage]
            first_rows.append([rows[0] for rows in sound])
            yield partial(verify_each, sound)

    with closing(child_process.call_each_in_new_children(works(), CHILDREN)) as folded:
        for of_group in calls:
            changes = {}
            for _, figures in zip(of_group, folded, strict=False):
                for first, each in zip(first_rows.popleft(), figures, strict=True):
                    changes[first.stream] = MatchChange(first, None, each)
            yield changes
