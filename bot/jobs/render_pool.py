"""Drawing pictures away from the event loop: in a thread, or in worker processes."""

import asyncio
import hashlib
import logging
import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from bot.delivery.messages import Urgency
from bot.games.registry import SCREENS
from bot.jobs.drawing import worker
from bot.jobs.drawing.queue import WorkerQueue
from bot.jobs.spare_time import in_its_own_process
from bot.screens.parts import Book, Drawing
from bot.tables.host import Host
from bot.workers import cores, worker_pool
from engines import GAMES
from renderers.animation import Animation, animate
from renderers.picture import Picture

log = logging.getLogger(__name__)

_MOST_PROCESSES = 4  # more could draw more than Discord lets a bot send
_RECENT_BYTES = 12_000_000  # over 100 pictures

T = TypeVar("T")


class RenderPool:
    """The renderer that draws in one thread of its own.

    It is only one, as the C allocator keeps memory apart for each: four grew the bot by 33 MB more.
    """

    def __init__(self, workers: int = 1) -> None:
        self._queues = [WorkerQueue(self._new_worker) for _ in range(workers)]
        self._at_low_priority = asyncio.Lock()
        self.listeners: list[Callable[[], None]] = []

    def _new_worker(self) -> Executor:
        return ThreadPoolExecutor(1, "render")

    async def picture(
        self, drawing: Drawing, table_id: int = 0, urgency: Urgency = Urgency.PUBLIC
    ) -> Picture:
        """Draw a picture. A table keeps to one worker, which has its art cached."""
        try:
            return await self._draw(self._queue_of(table_id), drawing, urgency)
        finally:
            for on_done in self.listeners:
                on_done()

    async def _draw(self, queue: WorkerQueue, drawing: Drawing, urgency: Urgency) -> Picture:
        return await queue.run(drawing, urgency)

    def draw_ahead(self, drawing: Drawing, table_id: int) -> None:
        """Do nothing, as a thread would only take time from the event loop."""

    def waiting(self, urgency: Urgency) -> int:
        ahead = sum(queue.line.ahead_of(urgency) for queue in self._queues)
        return ahead // len(self._queues)

    async def animation(self, frames: Sequence[Picture]) -> Animation:
        return await self._in_a_process(partial(animate, frames))

    async def pdf(self, book: Book) -> bytes:
        return await self._in_a_process(book.make)

    async def run(self, work: Callable[[], T]) -> T:
        """Call ``work`` in the first worker."""
        return await self._queues[0].run(work, Urgency.PUBLIC)

    async def warm_up(self, host: Host) -> None:
        """Draw every game's common art, a piece at a time, so that tables' pictures go between."""
        await asyncio.gather(*(_draw_common_art(queue, host) for queue in self._queues))
        log.debug("The games' common art is drawn.")

    def close(self) -> None:
        for queue in self._queues:
            queue.close()

    def _queue_of(self, table_id: int) -> WorkerQueue:
        return self._queues[table_id % len(self._queues)]

    async def _in_a_process(self, work: Callable[[], T]) -> T:
        """Call ``work`` in a process of its own, which gives back the memory that a thread keeps.

        There is one at a time, as anyone may ask for a replay or a book, and each is gone before
        the next begins.
        """
        async with self._at_low_priority:
            return await in_its_own_process(work)


class RenderProcesses(RenderPool):
    """The renderer that draws in worker processes: by default, one for each core but the bot's.

    Drawings are pickled, and one that has been drawn lately is not drawn again.
    """

    def __init__(self, workers: int = 0) -> None:
        super().__init__(workers or min(max(cores() - 1, 1), _MOST_PROCESSES))
        self._recent = LRUCache[bytes, Picture](_RECENT_BYTES, lambda picture: picture.weight)
        self._under_way: dict[bytes, asyncio.Task[Picture]] = {}

    def _new_worker(self) -> Executor:
        return worker_pool(1)

    def draw_ahead(self, drawing: Drawing, table_id: int) -> None:
        if (queue := self._queue_of(table_id)).is_idle:
            key, work = _for_a_worker(drawing)
            if key not in self._recent:
                self._begin(queue, key, work, Urgency.PANEL)

    async def _draw(self, queue: WorkerQueue, drawing: Drawing, urgency: Urgency) -> Picture:
        key, work = _for_a_worker(drawing)
        if key not in self._recent and key not in self._under_way:
            await queue.line.wait(urgency)
        if known := self._recent.get(key):
            return known
        return await asyncio.shield(self._begin(queue, key, work, urgency))

    def _begin(
        self, queue: WorkerQueue, key: bytes, work: Callable[[], Picture], urgency: Urgency
    ) -> asyncio.Task[Picture]:
        """Hand a drawing to its worker, unless that has it already."""

        def keep(task: asyncio.Task[Picture]) -> None:
            del self._under_way[key]
            if not (task.cancelled() or task.exception() or urgency is Urgency.REPLAY):
                self._recent[key] = task.result()

        if key not in self._under_way:
            self._under_way[key] = queue.begin(work)
            self._under_way[key].add_done_callback(keep)
        return self._under_way[key]


def _for_a_worker(drawing: Drawing) -> tuple[bytes, Callable[[], Picture]]:
    """Return a drawing's hash, and the call that draws it in another process."""
    pickled = pickle.dumps(drawing)
    return hashlib.blake2b(pickled).digest(), partial(worker.draw, pickled)


async def _draw_common_art(queue: WorkerQueue, host: Host) -> None:
    for game in GAMES.values():
        art, components = SCREENS[game.id].overview.common_art, host.components_for_new(game)
        piece, has_more = partial(worker.draw_next_piece, art, components, id(queue)), True
        try:
            while has_more:
                has_more = await queue.run(piece, Urgency.REPLAY)
        except Exception:
            log.exception("The art of %s could not be drawn in advance.", game.title)
