"""The queue in front of one render worker."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TypeVar

from bot.delivery.messages import Urgency
from bot.jobs.waiting_line import WaitingLine

log = logging.getLogger(__name__)

_AT_ONCE = 2  # one being drawn and one to hand, so that the worker never waits for the event loop

T = TypeVar("T")


class WorkerQueue:
    """Gives one worker its drawings, the most urgent first, and replaces it if it dies."""

    def __init__(self, new_worker: Callable[[], Executor]) -> None:
        self._new_worker, self._worker = new_worker, new_worker()
        self._handed_over = 0
        self.line = WaitingLine(self._has_room)

    @property
    def is_idle(self) -> bool:
        return not self._handed_over

    async def run(self, work: Callable[[], T], urgency: Urgency) -> T:
        """Call ``work`` in the worker, in its turn. If cancelled before then, it never is."""
        await self.line.wait(urgency)
        return await self.begin(work)

    def begin(self, work: Callable[[], T]) -> asyncio.Task[T]:
        """Hand ``work`` to the worker now. If that dies, it is called once more in a new one."""
        self._handed_over += 1
        task = asyncio.create_task(self._finish(work, self._submit(work)))
        task.add_done_callback(self._make_room)
        return task

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _has_room(self, urgency: int) -> bool:
        """Return whether the worker can take more. It never holds two frames of a replay."""
        return self.is_idle if urgency == Urgency.REPLAY else self._handed_over < _AT_ONCE

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        try:
            return self._worker.submit(work)
        except BrokenExecutor:
            log.warning("A process that draws pictures has died. Starting another.")
            self.close()
            self._worker = self._new_worker()
            return self._worker.submit(work)

    async def _finish(self, work: Callable[[], T], submitted: Future[T]) -> T:
        try:
            return await asyncio.wrap_future(submitted)
        except BrokenExecutor:
            return await asyncio.wrap_future(self._submit(work))

    def _make_room(self, _: object) -> None:
        self._handed_over -= 1
        self.line.advance()
