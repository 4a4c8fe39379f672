"""Turns the store's feed entries into items, after their commit, so that no move waits for it."""

import logging
import sqlite3
import threading
from bisect import bisect_right
from datetime import UTC
from operator import attrgetter
from typing import NamedTuple

import msgspec
from cachetools import LRUCache
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, col

from events.store import feed, streams
from events.store.feed import FeedEntry
from service.application.aggregates.answers import Answers
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import LoadedTournament
from service.application.feed import match_items, storage, tournament_items
from service.application.feed.items import Draft, FeedItem, bare_update
from service.application.installation import Installation
from service.db.projection_tables import StoredMatch
from service.projections import catalog
from service.projections.summary import summarise

ENTRIES_A_TRANSACTION = 200
MATCHES_KEPT = 512

log = logging.getLogger(__name__)


class _Followed(NamedTuple):
    """A match as of its last entry that was read, and what all its items have in common."""

    loaded: LoadedMatch | None
    about: FeedItem


class Publisher:
    """An entry always gives the same items, so any server may publish it, or read it again."""

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._lock = threading.Lock()
        self._position: int | None = None
        self._matches: LRUCache[str, _Followed] = LRUCache(MATCHES_KEPT)

    def catch_up(self) -> None:
        while self.publish_some():
            pass

    def publish_some(self) -> bool:
        """Returns whether more entries may be waiting."""
        with self._lock:
            with self._installation.database.read() as session:
                if self._position is None:
                    self._position = storage.last(session)[1]
                entries = feed.entries(session.connection(), self._position, ENTRIES_A_TRANSACTION)
                drafts = self._drafts(session, entries)
            if drafts:
                with self._installation.database.write() as session:
                    storage.add(session, drafts)
            self._position = entries[-1].position if entries else self._position
            return len(entries) == ENTRIES_A_TRANSACTION

    def _drafts(self, session: Session, entries: list[FeedEntry]) -> list[tuple[int, Draft]]:
        new = {e.stream for e in entries if e.kind == LoadedMatch.kind} - self._matches.keys()
        query = catalog.SUMMARIES.where(col(StoredMatch.id).in_(new))
        listed = {s.id: s for s in map(catalog.summary_of, session.exec(query) if new else ())}
        drafts: list[tuple[int, Draft]] = []
        for entry in entries:
            try:
                given = self._of_entry(session, entry, listed.get(entry.stream))
                drafts += [(entry.position, draft) for draft in given]
            except (SQLAlchemyError, sqlite3.Error, MemoryError):
                raise
            except Exception:  # a damaged record must hold up neither the others nor a start
                log.exception("not in the feed", extra={"fields": {"stream": entry.stream}})
        return drafts

    def _of_entry(
        self, session: Session, entry: FeedEntry, summary: catalog.MatchSummary | None
    ) -> list[Draft]:
        if entry.kind == Answers.kind:  # even their number could tell who might have claimed
            return []
        if entry.kind == LoadedMatch.kind:
            return self._of_match(session, entry, summary)
        if entry.kind == LoadedTournament.kind:
            repository = self._installation.repository
            loaded = repository.load(session, LoadedTournament, entry.stream, entry.last_step)
            at = next(row.time for row in reversed(loaded.rows) if row.version <= entry.last_step)
            steps = entry.first_step, entry.last_step
            return tournament_items.of_append(at, loaded.tournament, *steps)
        time = streams.time_of(session.connection(), entry.stream, entry.first_step)
        return [Draft("open", bare_update(time, None, None))] if time else []

    def _of_match(
        self, session: Session, entry: FeedEntry, summary: catalog.MatchSummary | None
    ) -> list[Draft]:
        if entry.stream in self._matches:
            before, about = self._matches[entry.stream]
        elif summary := summary or catalog.find(session, entry.stream):
            before, about = None, self._about(session, summary)
            if summary.submission_id and entry.first_step == 1:
                is_unchanged = summary.version == entry.last_step
                folded = summary if is_unchanged else summarise(self._at(session, entry).audit)
                return match_items.of_import(about, folded)
        else:
            return []
        if entry.first_step == 1:
            before = None
        elif before is None or before.version != entry.first_step - 1:
            before = self._at(session, entry._replace(last_step=entry.first_step - 1))
        after = self._at(session, entry, before)
        self._matches[entry.stream] = _Followed(None if after.audit.ended else after, about)
        about = msgspec.structs.replace(about, at=after.head.time)
        return match_items.of_append(about, before, after)

    def _about(self, session: Session, summary: catalog.MatchSummary) -> FeedItem:
        at = summary.created.astimezone(UTC).isoformat(timespec="microseconds")
        about = bare_update(at, summary.tournament_id, summary.id)
        if summary.tournament_id is None:
            return about
        loaded = self._installation.repository.load(
            session, LoadedTournament, summary.tournament_id
        )
        return tournament_items.placed(about, loaded.tournament)

    def _at(
        self, session: Session, entry: FeedEntry, before: LoadedMatch | None = None
    ) -> LoadedMatch:
        """The match at the entry's last step."""
        stream, version = entry.stream, entry.last_step
        current = self._installation.repository.load(session, LoadedMatch, stream, version)
        if current.version == version:
            return current
        rows = current.rows[: bisect_right(current.rows, version, key=attrgetter("version"))]
        if before is None:
            return LoadedMatch.folded(stream, rows)
        return before.extended(rows[len(before.rows) :])
