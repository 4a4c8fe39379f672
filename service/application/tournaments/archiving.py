"""One signed file that holds a tournament and all its matches."""

from collections.abc import Sequence
from typing import IO

from events.proof.chain import Row
from events.proof.export import write_archive
from events.proof.photo_archive import write_photo_archive
from events.text import Text
from events.tournament import STREAM_KIND
from replays.match.photos import attached_photos
from replays.match.secrecy import open_version
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.matches import photos
from service.application.tournaments.authorised import visit_as_official, visit_results
from service.errors import ConflictError


def archive(request: CommandContext) -> bytes:
    return write_archive(
        _open_streams(request, visit_results(request))[0], request.installation.key
    )


def archive_with_photos(request: CommandContext, file: IO[bytes]) -> None:
    installation = request.installation
    streams, named = _open_streams(request, visit_as_official(request))
    contents = ((*each, photos.stored(installation.database, *each)) for each in sorted(named))
    write_photo_archive(file, streams, installation.key, (each for each in contents if each[2]))


def _open_streams(
    request: CommandContext, found: Snapshot
) -> tuple[list[tuple[str, Sequence[Row]]], set[tuple[str, str]]]:
    """The streams, and the match and hash of each of their photos.

    Archives are made to be handed round, so not even the director's holds a hand in play.
    """
    latest = found.tournament.latest_edition
    pinned = {pin.match: pin.version for pin in latest.pins} if latest else {}
    streams, named = [(STREAM_KIND, found.rows)], set[tuple[str, str]]()
    for match in found.tournament.match_ids:
        loaded = request.installation.load(LoadedMatch, match)
        last = open_version(loaded.audit)
        if pinned.get(match, 0) > last:
            raise _still_playing(found, match)
        streams.append((LoadedMatch.kind, [row for row in loaded.rows if row.version <= last]))
        attached = attached_photos(loaded.audit)
        named |= {(match, p.sha256) for p in attached if p.step <= last and not p.withheld}
    return streams, named


def _still_playing(found: Snapshot, match: str) -> ConflictError:
    each, table = found.tournament.tables[match]
    cause = Text(
        f"Round {each.number} was closed with a hand in play at table {table}.",
        f"第 {each.number} 轮结束时，第 {table} 桌还有一局没有打完。",
    )
    if found.tournament.is_night:
        cause = Text(
            f"The night was closed with a hand in play in game {table}.",
            f"活动夜结束时，第 {table} 场还有一局没有打完。",
        )
    text = Text(
        f"{cause.en} Finish that hand, or end the match, before making an archive.",
        f"{cause.zh}请先打完该局或结束该场，再导出存档。",
    )
    return ConflictError("hand_in_play", text)
