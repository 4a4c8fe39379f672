import pytest

from events.batches import to_batches, to_transcript
from events.play import Draw
from events.proof.chain import seal
from events.text import Text
from events.transcript import NOWHERE, Source, Transcript, UnreadableError
from tests.support.proof.samples import EVENTS

SHEET = Source("row", "第一轮", {"dealer": "B"})


def reloaded(*transcripts):
    batches = [batch for transcript in transcripts for batch in to_batches(transcript)]
    return to_transcript(seal("s", None, batches, "甲"))


def test_the_match_event_and_each_hand_get_batches_of_their_own():
    def counts(events):
        return [batch.count for batch in to_batches(Transcript(events))]

    assert counts(EVENTS) == [1, 3, 4]
    assert counts(EVENTS[2:6]) == [2, 2]
    assert counts([EVENTS[0], EVENTS[6]]) == [1, 1]
    assert counts([]) == []


def test_a_transcript_survives_with_its_source_places_and_notes():
    transcript = Transcript(EVENTS, SHEET, list(range(11, 19)), (Text("assumed", "假定"),))
    assert reloaded(transcript) == transcript
    assert reloaded(Transcript(EVENTS)) == Transcript(EVENTS)


def test_places_stay_aligned_round_events_that_came_from_no_file_or_another():
    whole = reloaded(
        Transcript(EVENTS[:3], SHEET, [2, 3]),
        Transcript(EVENTS[3:5]),
        Transcript(EVENTS[5:6], SHEET, [9]),
        Transcript(EVENTS[6:], Source("line"), [1, 2]),
    )
    assert (whole.events, whole.source) == (EVENTS, SHEET)
    places = [whole.place(step) for step in range(1, 9)]
    assert places == [2, 3, NOWHERE, NOWHERE, NOWHERE, 9, NOWHERE, NOWHERE]


@pytest.mark.parametrize("event", [Draw(seat=4), Draw(0, note="长" * 2001), Draw(0, note="\ud800")])
def test_an_event_that_could_not_be_loaded_again_is_never_stored(event):
    with pytest.raises(UnreadableError, match="cannot be stored"):
        to_batches(Transcript([event]))
