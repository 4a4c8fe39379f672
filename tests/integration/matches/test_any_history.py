"""Properties of any mixture of play, slips, undos and rulings, well formed or not."""

from functools import cache
from random import Random
from typing import get_args

import pytest

from events.batches import to_batches
from events.play import Deal, Dice, End, Hand, Incident, Result, Score, Shuffle
from events.proof.chain import seal
from events.review import Confirm, Dispute, Edit, Evidence, Ruling, RulingKind, Undo
from events.transcript import Transcript
from replays.engine.addresses import index_of, step_of
from replays.match.secrecy import REFEREE, Viewer, open_version, redaction_for, view, with_entries
from replays.match.state import MatchState, audit
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from replays.views.explanation import explain
from replays.views.report import report
from replays.views.step_state import Replay

VIEWERS = [Viewer(seat=0), Viewer(), Viewer(public=True)]
RULES = ["club", "arena", "mil-2025", {"preset": "club", "wildcard": "flipped"}]


@cache
def played(number):
    return simulate_match(resolve(RULES[number % 4]), number, hands=3)


def some_play(random, source):
    start = random.randrange(1, len(source))
    written = [Hand(random.randrange(4)), Result(random.randrange(4)), Score((6, -2, -2, -2))]
    return random.choice(
        [
            source[start : start + random.randint(1, 4)],
            written[random.randrange(2) : random.randint(2, 3)],
            source[1:start],
            random.choice([[End()], [End((6, -2, -2, -2))], [Incident("late", 0, 1)]]),
        ]
    )


def some_ruling(random, current, source):
    def step_with(kind):
        steps = [step for step, event in current.fold.reviews if isinstance(event, kind)]
        return random.choice(steps or [1])

    def edit():
        at, op = (
            random.choice(current.record.entries)[0],
            random.choice(["insert", "replace", "remove"]),
        )
        events = () if op == "remove" else tuple(some_play(random, source)[:6])
        return Edit(op, step_of(at), index_of(at), events)

    kind = random.choice([*get_args(RulingKind), *["amend", "revoke", "adopt_evidence"] * 3])
    hand, seat = random.randint(1, len(current.hands) + 1), random.randrange(4)
    fields = {
        "let_stand": {"finding": random.choice([f.identity() for f in current.findings] or ["x"])},
        "adopt_stated": {"hand": hand, "payments": (1, -1, 0, 0)},
        "adopt_evidence": {"evidence": step_with(Evidence), "hand": random.choice([None, hand])},
        "amend": {"edits": tuple(edit() for _ in range(random.randint(1, 3)))},
        "swap_seats": {"seats": (0, seat), "hand": hand},
        "penalty": {"seat": seat, "points": 2},
        "dead_hand": {"seat": seat, "hand": hand},
        "revoke": {"ruling": step_with(Ruling)},
    }
    return Ruling(kind, "核实", **fields.get(kind, {} if "match" in kind else {"hand": hand}))


def history(seed, ruled=0.5):
    """Each audit is made from the one before, as the service makes them."""
    random, source = Random(seed), played(seed % 8)
    current, taken = audit(Transcript(source[:1])), 1
    for _ in range(14):
        step, more = random.randint(1, current.version), random.randint(1, 60)
        if random.random() < 0.35 and taken < len(source):
            events, taken = source[taken : taken + more], taken + more
        elif random.random() < ruled:
            events = [some_ruling(random, current, source)]
        else:
            said = [
                Undo(tuple(range(step, current.version + 1))),
                Undo((step,)),
                Dispute("不服", step=step),
                Confirm(),
                Evidence(tuple(some_play(random, source)), first_hand=random.randint(1, 2)),
            ]
            events = random.choice([some_play(random, source)[:8], *([each] for each in said)])
        current = with_entries(current, REFEREE, events)
        yield current


@pytest.mark.parametrize("ruled", [0.5, 0], ids=["with rulings", "with undos alone"])
@pytest.mark.parametrize("seed", range(40))
def test_a_fold_that_reuses_earlier_hands_equals_one_from_scratch(seed, ruled):
    for current in history(seed, ruled):
        fresh = audit(current.transcript)
        assert report(current) == report(fresh)
        assert list(current.record.entries) == list(fresh.record.entries)
        for viewer in VIEWERS:
            redaction = redaction_for(fresh, viewer)
            scratch = MatchState(fresh.transcript, fresh.rules, fresh.base, redaction=redaction)
            assert report(view(current, viewer)) == report(scratch)


@pytest.mark.parametrize("seed", range(40, 80))
def test_any_history_can_be_read_in_every_way(seed):
    *_, current = history(seed)
    for viewer in (REFEREE, *VIEWERS):
        for seen in (view(current, viewer), view(current, viewer, current.version // 2 + 1, False)):
            replay = Replay(seen)
            assert len(report(seen, "zh").hands) == len(seen.hands)
            for table in seen.hands:
                assert explain(seen, table, "zh").result.hand == table.number
            for position in replay.steps[::-7]:
                assert replay.state(position, "en").step == step_of(
                    seen.record.entries[position][0]
                )
    rows = seal("match", None, to_batches(current.transcript), "test")
    assert rows[-1].version == current.version >= open_version(current) >= 1


@pytest.mark.parametrize("seed", range(80, 140))
def test_revoking_every_ruling_restores_the_record(seed):
    *_, current = history(seed)
    recorded = report(view(current, REFEREE, ruled=False))
    revocations = [Ruling("revoke", "核实", ruling=step) for step in current.rulings.written]
    restored = report(with_entries(current, REFEREE, revocations))
    for name in ("hands", "totals", "official_totals", "ended", "incidents", "disputes"):
        assert getattr(restored, name) == getattr(recorded, name)
    assert [f for f in restored.findings if f.code != "evidence_differs"] == recorded.findings


@pytest.mark.parametrize("seed", range(8))
def test_what_a_seat_sees_of_legal_play_agrees_with_the_referee(seed):
    events, seat = played(seed), seed % 4
    for version in range(5 + seed, len(events), 5):
        current = audit(Transcript(events[:version]))
        replays = Replay(current), Replay(view(current, Viewer(seat=seat)))
        full, own = (replay.state(replay.steps[-1], "en") for replay in replays)
        if isinstance(full.event, Hand | Shuffle | Dice | Deal):
            continue
        for name in ("wall", "phase", "discards", "chains", "claims", "circle", "concealed"):
            assert getattr(own, name) == getattr(full, name), (version, name)
        assert (own.hands[seat], own.melds[seat]) == (full.hands[seat], full.melds[seat])
        assert (own.scores, own.wildcard, own.findings) == (full.scores, full.wildcard, [])
        ours = [[m for m in s.legal_actions if getattr(m, "seat", 9) == seat] for s in (own, full)]
        assert ours[0] == ours[1]
