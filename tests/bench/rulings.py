"""CPU time to read and extend a match near the limit of events, under hundreds of rulings."""

import time
import tracemalloc

from events.play import MAX_MATCH_EVENTS, Hand, Score
from events.review import Edit, Evidence, Ruling
from events.transcript import Transcript
from replays.match.secrecy import REFEREE, Viewer, view, with_entries
from replays.match.state import audit
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from replays.views.report import report
from replays.views.step_state import Replay

EACH_KIND = 100


def ruled_match():
    match, *play, _ = simulate_match(resolve("club"), 1)
    play = (play * (MAX_MATCH_EVENTS // len(play)))[: MAX_MATCH_EVENTS - 1000]
    scores = [step for step, event in enumerate(play, 2) if isinstance(event, Score)]
    starts = [index for index, event in enumerate(play) if isinstance(event, Hand)]
    events = [match, *play, Evidence(tuple(play[: starts[EACH_KIND]]))]
    evidence = len(events)
    for hand in range(1, EACH_KIND + 1):
        edit = Edit("replace", scores[-hand], events=(Score((6, -2, -2, -2)),))
        events += [
            Ruling("amend", "", edits=(edit,)),
            Ruling("adopt_evidence", "", hand=hand, evidence=evidence),
            Ruling("swap_seats", "", hand=hand, seats=(0, 1)),
            Ruling("penalty", "", seat=0, points=1),
        ]
    return Transcript(events)


def timed(name, work):
    started = time.process_time()
    result = work()
    print(f"{name:<16}{(time.process_time() - started) * 1000:8.0f} ms")
    return result


def main():
    transcript = ruled_match()
    print(f"{len(transcript.events)} events, {4 * EACH_KIND} rulings")
    audited = timed("first read", lambda: audit(transcript))
    timed("append", lambda: with_entries(audited, REFEREE, [Hand(0)]))
    timed("report", lambda: report(audited))
    replay = timed("a seat's view", lambda: Replay(view(audited, Viewer(seat=0))))
    timed("a step", lambda: replay.state(replay.steps[-1], "en"))
    tracemalloc.start()
    audit(transcript)
    print(f"{'peak memory':<16}{tracemalloc.get_traced_memory()[1] / 2**20:8.0f} MB")
