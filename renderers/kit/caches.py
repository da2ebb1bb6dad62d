"""The image caches, which are bounded in bytes and shared by all games and tables.

A full cache drops its least recently used entry. Two threads may both compute a missing value,
which wastes a moment but never makes one wait for the other's drawing.
"""

import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec, Protocol, TypeVar, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey


class HasWeight(Protocol):
    """A value that reports its size, so that a :class:`MemoryCache` can hold it."""

    @property
    def weight(self) -> int:
        """The value's size in bytes."""


Arguments = ParamSpec("Arguments")
Value = TypeVar("Value", bound=HasWeight)


class MemoryCache:
    """A thread-safe LRU cache of at most ``max_bytes``, which several functions can share.

    Each entry is charged ``overhead`` bytes for its key and Python objects.
    """

    def __init__(self, max_bytes: int, overhead: int = 1000) -> None:
        self._entries: LRUCache[Hashable, HasWeight] = LRUCache(
            max_bytes, getsizeof=lambda value: value.weight + overhead
        )
        self._lock = threading.Lock()

    @property
    def max_bytes(self) -> int:
        """The most bytes that the cache may hold."""
        return int(self._entries.maxsize)

    @property
    def used_bytes(self) -> int:
        """The bytes that the cache holds now."""
        return int(self._entries.currsize)

    def memoize(self, function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        """Decorate a function to cache its results here, by function and arguments."""
        decorate = cached(self._entries, key=partial(hashkey, function), lock=self._lock)
        return cast(Callable[Arguments, Value], decorate(function))

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()


_MB = 1_000_000

BACKDROPS = MemoryCache(16 * _MB)
"""Scenery that is ready to draw on."""
COMPRESSED_BACKDROPS = MemoryCache(2 * _MB)
"""Every game's scenery, compact and wide."""
SPRITES = MemoryCache(30 * _MB, overhead=2000)
"""Sprites that are ready to stamp."""
COMPRESSED_SPRITES = MemoryCache(7 * _MB)
"""The sprites that any table may need, compressed to about a tenth."""
MASKS = MemoryCache(6 * _MB)
"""The masks of icons, of lines of text and of common shapes."""
PICTURES = MemoryCache(2 * _MB, overhead=20_000)
"""Finished pictures, needed until everyone at a table has been shown them."""
STATIC_PICTURES = MemoryCache(2 * _MB)
"""Finished pictures that belong to no table: covers, and single cards."""

ALL_CACHES = (
    BACKDROPS,
    COMPRESSED_BACKDROPS,
    SPRITES,
    COMPRESSED_SPRITES,
    MASKS,
    PICTURES,
    STATIC_PICTURES,
)
