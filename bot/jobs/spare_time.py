"""One piece of work in a short-lived process of the lowest priority: a replay, book or review."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bot.workers import SPARE_TIME, worker_pool

T = TypeVar("T")


async def in_its_own_process(work: Callable[[], T]) -> T:
    """Call ``work`` in a new process, and return once that has gone and given back its memory."""
    pool = worker_pool(1, niceness=SPARE_TIME)
    try:
        made = await asyncio.get_running_loop().run_in_executor(pool, work)
        await asyncio.to_thread(pool.shutdown)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return made
