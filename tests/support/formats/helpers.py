import io
import json

import pytest

from events.formats.reading import ReadOptions, read_matches
from events.formats.sheets.roster import preview_roster
from events.transcript import UnreadableError

MATCH = '{"type":"match","players":["甲","乙","丙","丁"]}\n'


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return list(read_matches(io.BytesIO(data), ReadOptions(**options)))


def events_of(content, **options):
    (transcript,) = read(content, **options)
    return list(transcript.events)


def refusal(content, **options):
    with pytest.raises(UnreadableError) as caught:
        read(content, **options)
    return caught.value


def read_until_refused(content):
    transcripts = []
    with pytest.raises(UnreadableError) as caught:
        transcripts.extend(read_matches(io.BytesIO(content.encode())))
    return transcripts, caught.value


def lines(*events):
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events)


def read_roster(stream, answers=None):
    return preview_roster(stream, answers).confirmed().players
