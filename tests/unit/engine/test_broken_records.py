"""Records with one slip in them, and records that are no game at all."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from events import play
from events.tiles import TILES
from replays.messages.report_text import match_lines
from replays.views.explanation import explain
from replays.views.report import report
from replays.views.step_state import Replay
from tests.support.engine import games
from tests.support.engine.games import SEEDS, game
from tests.support.engine.reference import Referee

RECOVERED = {
    *("out_of_turn", "wrong_tile_count", "tile_not_held", "fifth_copy"),
    *("wall_mismatch", "bad_meld", "wildcard_in_meld"),
}


def slipped(events, at, random):
    """The event at this index dropped, doubled, swapped with the next, or changed."""
    event, after = events[at], events[at + 1 :]
    ways = [after, [event, event, *after], [*after[:1], event, *after[1:]]]
    if hasattr(event, "seat"):
        ways.append([replace(event, seat=(event.seat + random.randint(1, 3)) % 4), *after])
    if getattr(event, "tile", None):
        ways.append([replace(event, tile=random.choice(TILES)), *after])
    if type(event) is play.Deal and event.hands[0]:
        hand = (*random.choices(TILES, k=random.randrange(3)), *event.hands[0][1:])
        ways.append([play.Deal((hand, *event.hands[1:])), *after])
    return [*events[:at], *random.choice(ways)]


def first_wrong_move(played, events):
    """The index of the first move that the referee will not have, in a fully known first hand."""
    hand = played.hands[0]
    referee = Referee(played.rules, hand.wall, hand.referee.dealer)
    seen = Counter([referee.flipped, *(tile for tiles in referee.dealt for tile in tiles)])
    seeded, over = type(events[1]) is play.Shuffle, False
    for at, event in enumerate(events):
        if isinstance(event, play.Win | play.Exhausted):
            if over or not _may_end(referee, event):
                return at
            over = True
        elif isinstance(event, play.Move):
            if type(event) is play.Draw and not seeded:
                due = referee.next_draw()
                seen[event.tile] += 1
                fits = due and due.seat == event.seat and seen[event.tile] <= 4
            else:
                unannounced = type(event) is play.Discard and not event.announced
                floated = unannounced and referee.allows(replace(event, announced=True))
                fits = floated or referee.allows(event)
            if over or not fits:
                return at
            referee.play(event)
    return None


def _may_end(referee, event):
    if type(event) is play.Exhausted:
        return referee.left == 20
    held = [referee.face(tile) for tile in referee.held[event.seat]]
    drawn = held.pop() if referee.last == "draw" else event.tile
    shown = (sorted(event.hand), event.tile or drawn) == (sorted(held), drawn)
    return shown and referee.allows(play.Win(event.seat))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_finding_falls_on_the_first_step_that_the_referee_refuses(seed):
    played, random = game(seed), Random(seed)
    events = played.hands[0].events[:-1]
    moves = [at for at, event in enumerate(events) if isinstance(event, play.Move)]
    for at in random.choices(moves, k=12):
        broken = slipped(events, at, random)
        wrong = first_wrong_move(played, broken)
        steps = [finding.address for finding in played.audit([broken]).findings]
        assert steps[:1] == ([] if wrong is None else [wrong + 2]), broken[at - 1 : at + 3]


@pytest.mark.parametrize("seed", SEEDS)
def test_one_slip_gives_at_most_three_findings_and_leaves_later_hands_checked(seed):
    played, random = game(seed), Random(seed)
    whole = [hand.events for hand in played.hands]
    miswritten = [*whole[2][:-1], play.Score((1, 1, 1, -3))]
    for _ in range(15):
        events = random.choice([whole[1], games.hidden(whole[1], random)])
        at = random.choice([0, 1, len(events) - 2, *random.choices(range(len(events)), k=6)])
        audit = played.audit([whole[0], slipped(events, at, random), miswritten])
        found = report(audit)
        for table in audit.hands:
            codes = [finding.code for finding in table.findings]
            from_the_slip = [n for n, code in enumerate(codes) if code in RECOVERED]
            assert len(codes) - min(from_the_slip, default=len(codes)) <= 3
        last = found.hands[-1]
        assert [f.code for f in found.findings if f.hand == last.hand] == ["score_mismatch"]
        assert last.multiplier == (whole[2][-1].multiplier or 0)
        if len(found.hands) == len(whole):  # else the slip reads as a change of streak
            assert last.payments == list(whole[2][-1].payments)


def any_event(random):
    faces = random.choice([TILES, ("1m", "2m", "3m", "P"), ("E", "P")])
    seat, tile, count = random.randrange(4), random.choice(faces), random.randrange(6)

    def maybe(value):
        return random.choice([value, None])

    def some_tiles():
        return tuple(random.choices(faces, k=random.choice([0, 1, 4, 7, 12, 13, 13, 14, 34])))

    def figures():
        return random.choice(
            [(0, 0, 0, 0), (6, -2, -2, -2), tuple(random.choices(range(-2, 5), k=4))]
        )

    def result():
        shown = random.choice([{}, {"hand": some_tiles(), "tile": tile}])
        numbers = {n: random.choice([0, 0, 1, count]) for n in ("quads", "kongs", "floats")}
        flags = {name: maybe(random.random() < 0.5) for name in ("baotou", "replacement")}
        links = tuple((random.randrange(4), random.randrange(4)) for _ in range(count // 2))
        shape = random.choice([None, "standard", "seven_pairs", "ten_honours"])
        stated = {"shape": shape, "wildcards": maybe(count), "links": links, "white": count > 3}
        return play.Result(maybe(seat), **stated, **shown, **numbers, **flags)

    return random.choice(
        [
            lambda: play.Hand(maybe(seat), maybe(count + 1), maybe("0" * 64)),
            lambda: play.Shuffle(maybe(random.randbytes(32).hex())),
            lambda: play.Dice((1, count + 1)),
            lambda: play.Deal(tuple(maybe(some_tiles()) for _ in range(4))),
            lambda: play.Flip(tile),
            lambda: play.Draw(seat, maybe(tile)),
            lambda: play.Discard(seat, tile, maybe(count > 1)),
            lambda: play.Chi(seat, tile, tuple(random.choices(faces, k=2))),
            lambda: play.Pung(seat, tile),
            lambda: play.Kong(seat, "concealed", maybe(tile)),
            lambda: play.Kong(seat, random.choice(["exposed", "added"]), tile),
            lambda: play.Pass(seat),
            lambda: play.Win(seat, maybe(tile), maybe(some_tiles())),
            lambda: play.Score(figures(), maybe(count)),
            lambda: play.End(maybe(figures())),
            play.Exhausted,
            result,
        ]
    )()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_sequence_of_events_can_be_reported_explained_and_replayed(seed):
    played, random = game(seed), Random(seed)
    for _ in range(6):
        events = random.choice(played.hands).events
        events = random.choice([[], list(events), games.hidden(events, random)])
        ignored = random.choice([(), (play.Hand, play.Exhausted, play.Result, play.Win)])
        for _ in range(random.choice([1, 3, 10, 60])):
            if not isinstance(event := any_event(random), ignored):
                events.insert(random.randint(0, len(events)), event)
        audit, language = played.audit([events]), random.choice(["en", "zh"])
        found, replay = report(audit, language), Replay(audit)
        assert len({finding.id for finding in found.findings}) == len(found.findings)
        assert not any("{" in line for line in match_lines(audit, found, language))
        for table in audit.hands:
            assert explain(audit, table, language).result == found.hands[table.number - 1]
        hands = range(len(audit.hands) + 1)
        states = [state for hand in hands for state in replay.hand_states(hand, language)]
        assert [state.step for state in states] == list(range(1, len(events) + 2))
        for position in random.choices(replay.steps, k=5):
            assert replay.state(position, language).hands == states[position].hands
