"""A fork holds all that its fold does, and going on with it leaves that fold as it was."""

from random import Random

import pytest

from events import play
from replays.engine.fold import Fold
from replays.engine.forking import fork
from tests.support.engine.games import SEEDS, game, hidden
from tests.unit.engine.test_broken_records import slipped


def fields_of(thing):
    named = {name: getattr(thing, name) for name in dir(thing) if not name.startswith("_")}
    return {name: value for name, value in named.items() if not callable(value)}


def picture(thing):
    if isinstance(thing, list | tuple | bytearray):
        return [picture(each) for each in thing]
    if isinstance(thing, set):
        return sorted(thing)
    if type(thing).__module__.startswith(("replays.engine", "replays.rules")):
        return {name: picture(value) for name, value in fields_of(thing).items()}
    return thing


@pytest.mark.parametrize("seed", SEEDS)
def test_forking_at_every_step_changes_neither_the_result_nor_any_earlier_fold(seed):
    played, random = game(seed), Random(seed)
    events = played.hands[0].events
    events = hidden(events, random) if seed % 2 else events
    events = slipped(events, random.randrange(len(events)), random) if seed % 3 else events
    events = [*events, play.Incident("late", 0, 1), play.End(), *played.hands[1].events[:3]]
    straight, forked, earlier = Fold(played.rules, played.base), Fold(played.rules, played.base), []
    for step, event in enumerate(events, 2):
        straight.apply(step, event)
        forked = fork(forked).run([(step, event)])
        earlier.append((forked, picture(straight)))
    for fold, expected in earlier:
        assert picture(fold) == expected
