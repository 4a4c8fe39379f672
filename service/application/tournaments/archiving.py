"""One signed file that holds a tournament and all its matches."""

from events.proof.export import write_archive
from events.text import Text
from events.tournament import STREAM_KIND
from replays.match.secrecy import open_version
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.tournaments.authorised import visit_results
from service.errors import ConflictError


def archive(request: CommandContext) -> bytes:
    """Archives are made to be handed round, so not even the director's holds a hand in play."""
    found = visit_results(request)
    latest = found.tournament.latest_edition
    pinned = {pin.match: pin.version for pin in latest.pins} if latest else {}
    streams = [(STREAM_KIND, found.rows)]
    for match in found.tournament.match_ids:
        loaded = request.installation.load(LoadedMatch, match)
        last = open_version(loaded.audit)
        if pinned.get(match, 0) > last:
            raise _still_playing(found, match)
        streams.append((LoadedMatch.kind, [row for row in loaded.rows if row.version <= last]))
    return write_archive(streams, request.installation.key)


def _still_playing(found: Snapshot, match: str) -> ConflictError:
    each, table = found.tournament.tables[match]
    text = Text(
        f"Round {each.number} was closed with a hand in play at table {table}. "
        "Finish that hand, or end the match, before making an archive.",
        f"第 {each.number} 轮结束时，第 {table} 桌还有一局没有打完。"
        "请先打完该局或结束该场，再导出存档。",
    )
    return ConflictError("hand_in_play", text)
