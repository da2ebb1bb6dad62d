"""The rows of the tables in play, kept in memory, so that a move and its messages read no SQL.

Only a write fills the cache. It holds SQLite's write lock, so what it reads is never out of date.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cachetools import LRUCache

from bot.model import Entry, Post, Preferences, Table, Word
from bot.store import schema

CACHED_SQL_TABLES = frozenset(
    [
        *(schema.tables, schema.seats, schema.log, schema.snapshots, schema.words),
        *(schema.posts, schema.outbox, schema.people, schema.heard),
    ]
)
_TABLES_BYTES = 16_000_000  # about 200 tables in mid-game
_MOST_PEOPLE = 2000
_MOST_HEARD_LINES = 20_000
_ROW_BYTES = 400  # of Python's objects, beside a row's text

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class TableRows:
    """A table with its log, words, posts and outbox stamps, all as of one moment."""

    table: Table
    log: tuple[Entry, ...]
    words: tuple[Word, ...] = field(repr=False)
    posts: Mapping[str, Post]
    stamps: Mapping[str, int]

    @property
    def weight(self) -> int:
        """Roughly the bytes that the rows take."""
        texts = [self.table.snapshot, *(word.text for word in self.words)]
        for entry in self.log:
            texts += entry.events, entry.undo_snapshot, entry.story_snapshot
        return sum(len(text) + _ROW_BYTES for text in texts if text) + 10 * _ROW_BYTES


class Cache:
    """What has been committed. Its values are replaced and never changed, so readers share them."""

    def __init__(self) -> None:
        self.tables = LRUCache[int, TableRows](_TABLES_BYTES, lambda rows: rows.weight)
        self.people = LRUCache[int, Preferences](_MOST_PEOPLE)
        self.awaited_at = LRUCache[int, frozenset[int]](_MOST_PEOPLE)
        """By user, the open tables at which their seat is awaited."""
        self.heard = LRUCache[int, Mapping[str, int]](_MOST_HEARD_LINES, lambda of: len(of) + 1)

    def clear(self) -> None:
        for each in (self.tables, self.people, self.awaited_at, self.heard):
            each.clear()


class Overlay(Generic[K, V]):
    """One transaction's view of one cache: each value as it first saw it, or has changed it."""

    def __init__(self, shared: LRUCache[K, V], *, writing: bool) -> None:
        self._shared, self._writing = shared, writing
        self._seen: dict[K, V | None] = {}
        self._changed: set[K] = set()
        self._is_cleared = False

    def get(self, key: K) -> V | None:
        if key not in self._seen:
            self._seen[key] = None if self._is_cleared else self._shared.get(key)
        return self._seen[key]

    def put(self, key: K, value: V | None) -> None:
        """Set a value or, with ``None``, forget it. A read's values end with it."""
        self._seen[key] = value
        if self._writing:
            self._changed.add(key)

    def clear(self) -> None:
        self._seen, self._changed, self._is_cleared = {}, set(), True

    def commit(self) -> None:
        if self._is_cleared:
            self._shared.clear()
        for key in self._changed:
            self._shared.pop(key, None)
            value = self._seen[key]
            if value is not None and self._shared.getsizeof(value) <= self._shared.maxsize:
                self._shared[key] = value


class TransactionCache:
    """The cache as one transaction sees it. Others see its changes only after :meth:`commit`."""

    def __init__(self, cache: Cache, *, writing: bool) -> None:
        self.writing = writing
        self.tables = Overlay(cache.tables, writing=writing)
        self.people = Overlay(cache.people, writing=writing)
        self.awaited_at = Overlay(cache.awaited_at, writing=writing)
        self.heard = Overlay(cache.heard, writing=writing)
        self._overlays = self.tables, self.people, self.awaited_at, self.heard

    def clear(self) -> None:
        for each in self._overlays:
            each.clear()

    def commit(self) -> None:
        for each in self._overlays:
            each.commit()
