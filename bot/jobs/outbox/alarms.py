"""Waking outbox items at a time on the clock."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from discord.ext import tasks

from bot.model.outbox import AnyItem
from bot.model.timing import MINUTE


class ItemAlarms:
    """Wakes each outbox item when the clock says that it is due.

    An asyncio timer stands still while the machine sleeps, and does not follow a clock that is
    set. So while any item waits, the clock is read at least once a minute. The times are only in
    memory: after a restart, the outbox runs each item and so sets them again.
    """

    def __init__(
        self, clock: Callable[[], float], wake: Callable[[Sequence[AnyItem]], None]
    ) -> None:
        self._clock, self._wake = clock, wake
        self._due: dict[AnyItem, float] = {}
        self._loop: tasks.Loop[Any] | None = None

    def set(self, item: AnyItem, at: float) -> None:
        is_first = at < min(self._due.values(), default=inf)
        self._due[item] = at
        if is_first:
            self._restart()

    def clear(self, item: AnyItem) -> None:
        self._due.pop(item, None)

    def stop(self) -> None:
        if self._loop:
            self._loop.cancel()

    def _restart(self) -> None:
        self.stop()
        if self._due:
            wait = min(self._due.values()) - self._clock()
            self._loop = tasks.loop(seconds=min(max(wait, 0.1), MINUTE))(self._wake_those_due)
            self._loop.start()

    async def _wake_those_due(self) -> None:
        """Wake what is due, and set the loop anew if it would overshoot the next."""
        now = self._clock()
        due = [item for item, at in self._due.items() if at <= now]
        for item in due:
            del self._due[item]
        self._wake(due)
        if due or (self._loop and self._loop.current_loop):
            self._restart()
