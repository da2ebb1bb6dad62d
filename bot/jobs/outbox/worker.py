"""Working off the outbox. Each item has its own task and back-off, so none waits on another."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import discord

from bot.delivery.faults import DISCORD_FAULTS, ChannelClosed, Postponed, PostponedUntil, may_pass
from bot.jobs.outbox.alarms import ItemAlarms
from bot.jobs.outbox.backlog import Backlog
from bot.model import ServerItem, ShardSet, destinations
from bot.model.outbox import AnyItem
from bot.store import Store, StoreError, Transaction

log = logging.getLogger(__name__)

FIRST_DELAY = 10.0
LONGEST_DELAY = 900.0
_DELAY_AFTER_A_BUG = 120.0
_LONGEST_WAIT = 3600.0  # after which a postponed item looks again, as settings may have changed
_GRACE = 3.0
_RESUMED_A_SECOND = 20
_HEAD_START = 0.3  # seconds

# A task inherits this from the interaction whose move gave rise to it.
_answer: ContextVar[asyncio.Future[None] | None] = ContextVar("answer", default=None)

Handler = Callable[[Any], Awaitable[None]]
"""A function that brings an item's destination up to date. Running it twice must do no harm."""


class OutboxWorker:
    """Runs the handler for each pending outbox item, and retries temporary faults."""

    def __init__(
        self,
        store: Store,
        handlers: Mapping[str, Handler],
        backlog: Backlog | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._store, self._backlog = store, backlog
        self._handlers = handlers
        self._tasks: dict[AnyItem, asyncio.Task[None]] = {}
        self._woken: set[AnyItem] = set()
        self._timers: dict[AnyItem, asyncio.TimerHandle] = {}
        self._delays: dict[AnyItem, float] = {}
        """The last back-off of each item that is failing."""
        self._finished: dict[AnyItem, int] = {}
        self._dequeuing = asyncio.Lock()
        self._alarms = ItemAlarms(clock, self.wake)
        self._stopped = False

    async def resume(self, shards: ShardSet) -> None:
        """Take up all that is pending, a few at a time, even if it is backing off."""
        async with self._store.read() as tx:
            items: list[AnyItem] = [*await tx.outbox.all(shards)]
            items += await tx.server_outbox.all(shards)
        for first in range(0, len(items), _RESUMED_A_SECOND):
            await asyncio.sleep(1 if first else 0)
            for item in items[first : first + _RESUMED_A_SECOND]:
                self._start(item)

    def wake(self, items: Iterable[AnyItem]) -> None:
        """Start work on these items, unless they are backing off.

        One that is already under way is checked again afterwards.
        """
        for item in items:
            if item not in self._delays or item not in self._timers:
                self._start(item)

    @contextmanager
    def presser_first(self) -> Iterator[None]:
        """Briefly hold back items queued in this block, so whoever pressed is answered first."""
        token = _answer.set(asyncio.get_running_loop().create_future())
        try:
            yield
        finally:
            _release_waiting()
            _answer.reset(token)

    async def wait_turn(self, kind: str) -> None:
        """Wait until the bot has time for a delivery of this kind. See :class:`Backlog`."""
        if self._backlog:
            await self._backlog.wait(kind)

    async def wait_for(self, item: AnyItem) -> None:
        """Wait a moment for an item to be delivered."""
        _release_waiting()
        if task := self._tasks.get(item):
            await asyncio.wait([task], timeout=_GRACE)

    async def stop(self) -> None:
        """Let sends that are under way finish. What is left stays pending for the next start."""
        self._stopped = True
        self._alarms.stop()
        for timer in self._timers.values():
            timer.cancel()
        if tasks := list(self._tasks.values()):
            _, unfinished = await asyncio.wait(tasks, timeout=_GRACE)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _start(self, item: AnyItem) -> None:
        if timer := self._timers.pop(item, None):
            timer.cancel()
        self._woken.add(item)
        if item not in self._tasks and not self._stopped:
            self._tasks[item] = asyncio.create_task(self._work(item))

    async def _work(self, item: AnyItem) -> None:
        wait = None
        try:
            if (answer := _answer.get()) and not answer.done():
                await asyncio.wait([answer], timeout=_HEAD_START)
            while item in self._woken and not self._stopped:
                await self.wait_turn(destinations.kind_of(item.destination))
                self._woken.discard(item)
                wait = await self._try(item)
                if item in self._delays:
                    break
            if wait is not None and not self._stopped:
                self._timers[item] = asyncio.get_running_loop().call_later(wait, self._start, item)
        finally:
            del self._tasks[item]

    async def _try(self, item: AnyItem) -> float | None:
        """Try an item once, and return the seconds until it is to be tried again, if it is."""
        delay = max(self._delays.pop(item, 0) * 2, FIRST_DELAY)
        self._alarms.clear(item)
        try:
            await self._attempt(item)
        except Postponed as postponed:
            if isinstance(postponed, PostponedUntil) and not self._stopped:
                self._alarms.set(item, postponed.at)
            return min(max(postponed.seconds, 1), _LONGEST_WAIT)
        except (StoreError, *DISCORD_FAULTS) as error:
            log.warning("%s: %r; will try again", item.label, error)
        except Exception:
            log.exception("%s failed; will try again", item.label)
            delay = max(delay, _DELAY_AFTER_A_BUG)
        else:
            return None
        self._delays[item] = min(delay, LONGEST_DELAY)
        return self._delays[item]

    async def _attempt(self, item: AnyItem) -> None:
        """Handle and dequeue an item. One that Discord refuses for good is dequeued too."""
        async with self._store.read() as tx:
            stamp = await _stamp(tx, item)
        if stamp is None:
            return
        try:
            await self._handlers[destinations.kind_of(item.destination)](item)
        except (discord.HTTPException, ChannelClosed) as error:
            if isinstance(error, discord.HTTPException) and may_pass(error):
                raise
            log.warning("%s: %r; given up", item.label, error)
        await self._dequeue(item, stamp)

    async def _dequeue(self, item: AnyItem, stamp: int) -> None:
        """Dequeue an item, in one transaction with any others that have finished meanwhile."""
        self._finished[item] = stamp
        async with self._dequeuing:
            if item not in self._finished:
                return
            async with self._store.write() as tx:
                finished = dict(self._finished)
                for each in sorted(finished, key=repr):
                    await _settle(tx, each, finished[each])
            self._finished = dict(self._finished.items() - finished.items())


async def _stamp(tx: Transaction, item: AnyItem) -> int | None:
    if isinstance(item, ServerItem):
        return await tx.server_outbox.stamp(item)
    return await tx.outbox.stamp(item)


async def _settle(tx: Transaction, item: AnyItem, stamp: int) -> None:
    if isinstance(item, ServerItem):
        await tx.server_outbox.settle(item, stamp)
    else:
        await tx.outbox.settle(item, stamp)


def _release_waiting() -> None:
    if (answer := _answer.get()) and not answer.done():
        answer.set_result(None)
