"""The matches of any file, an archive included, each with what the file says of where it counts."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from operator import attrgetter
from typing import BinaryIO, NamedTuple

from events.formats.export import transcribe_stream
from events.formats.reading import ReadOptions, read_matches
from events.formats.signed import is_export, is_photo_archive
from events.proof.export import Export, open_export
from events.proof.photo_archive import open_photo_archive
from events.season import Edition
from events.text import Text
from events.tournament import STREAM_KIND, decode_events
from events.transcript import Mistake, Transcript, UnreadableError
from replays.match.lineup import Person
from replays.season.tallies import Tallies
from replays.tournament.state import Tournament
from replays.views.hand_rows import HandRow, Identify, as_entered_in, heading, ledger_row
from service.application.seasons.archive_check import last_counted
from service.application.tournaments.archive_check import CONTRADICTIONS

_MALFORMED = Text("the archive's tournament does not fit together", "存档中的赛事记录前后不符")
_NO_MATCH = Text("the archive holds no match", "存档里没有对局")


class FiledMatch(NamedTuple):
    """`counts` is false for a match of a season's archive that the season leaves out."""

    transcript: Transcript
    heading: HandRow
    identify: Identify = as_entered_in(None)
    counts: bool = True


# A ledger's game has no events, so it is only rows of a table.
Filed = FiledMatch | HandRow


def matches_in(source: BinaryIO, options: ReadOptions) -> Iterator[Filed]:
    """A match that its file gives no id goes by its number in the file."""
    if is_photo_archive(source):
        yield from _archived(open_photo_archive(source))
    elif is_export(source) and not options.answers:  # the reader says why it takes none
        yield from _archived(open_export(source))
    else:
        for number, transcript in enumerate(read_matches(source, options), 1):
            yield FiledMatch(transcript, heading(str(number), transcript.date, None))


def _archived(export: Export) -> Sequence[Filed]:
    matches, counted = _matches(export), last_counted(export)
    found = matches if counted is None else _as_in_season(matches, *counted)
    if not found:
        raise UnreadableError(Mistake(_NO_MATCH))
    return found


def _as_in_season(
    matches: list[FiledMatch], edition: Edition, tallies: Tallies, ledgers: dict[str, str]
) -> list[Filed]:
    """By day, with its ledgers' games, and with members merged and named as in the edition."""
    names = {each.player: each.name for each in edition.placings}

    def identify(person: Person) -> Person:
        member = person.id and tallies.person_of(person.id)
        return Person(names.get(member or "", person.name), member)

    def order(filed: Filed) -> tuple[date, str, int, int]:
        row = filed if isinstance(filed, HandRow) else filed.heading
        return row.date or date.min, row.event_id or "", row.round or 0, row.table or 0

    counted = {result.match_id for result in tallies.results}
    games = [result for result in tallies.results if result.event_id in ledgers]
    games.sort(key=attrgetter("sequence", "place", "player_id"))
    found: list[Filed] = [ledger_row(result, ledgers, identify) for result in games]
    found += [m._replace(identify=identify, counts=m.heading.match_id in counted) for m in matches]
    return sorted(found, key=order)


def _matches(export: Export) -> list[FiledMatch]:
    """Without the matches of a round whose opening was taken back, which count nowhere."""
    events = {match: each for each in _tournaments(export) for match in each.match_ids}
    found = []
    for stream in export.streams:
        first = stream.rows[0]
        match, event = first.stream, events.get(first.stream)
        is_cancelled = event is not None and not (match in event.tables or match in event.casual)
        if stream.kind == "match" and not is_cancelled:
            transcript = transcribe_stream(stream)
            day = transcript.date or _day_of(first.time)
            found.append(FiledMatch(transcript, heading(match, day, event), as_entered_in(event)))
    return found


def _tournaments(export: Export) -> list[Tournament]:
    streams = [stream.rows for stream in export.streams if stream.kind == STREAM_KIND]
    try:
        return [
            Tournament(rows[0].stream, [e for row in rows for e in decode_events(row.body)])
            for rows in streams
        ]
    except CONTRADICTIONS:
        raise UnreadableError(Mistake(_MALFORMED)) from None


def _day_of(time: str) -> date | None:
    try:
        return datetime.fromisoformat(time).astimezone().date()
    except (ValueError, OverflowError):
        return None
