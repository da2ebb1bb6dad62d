"""The reviews that are being made: one at a time, in a process of the lowest priority."""

import asyncio
import logging
import multiprocessing
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.connection import Connection

from bot.jobs.review_worker import judge_a_deal, make_review
from bot.jobs.spare_time import in_its_own_process
from bot.store import StoreError
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.play import reviews
from bot.tables.play.review_data import ReviewOrder
from engines.records import BadRecord

log = logging.getLogger(__name__)

LONGEST_QUEUE = 30
_LONGEST_TRIAL = 20  # seconds
_RULES_CHANGED = (
    "The rules have changed since this game, and its moves no longer play out as they did, "
    "so I can't review it. Its result and log stay in `/history`."
)
_FAILED = "I couldn't finish your review, sorry. Press **Review my game** to try again."


@dataclass(eq=False)
class ReviewJob:
    """One person's review, waiting or under way."""

    table_id: int
    watcher: int = 0
    """The interaction that shows its progress: the latest to ask."""
    task: asyncio.Task[str] = field(init=False)
    """Ends with why there is no review, or with nothing once it is kept."""
    progress: Connection | None = None
    _percent: int = 0

    @property
    def percent(self) -> int:
        """How much of the work the worker has reported as done."""
        while self.progress and self.progress.poll():
            self._percent = self.progress.recv()
        return self._percent


class ReviewQueue:
    """Makes and keeps reviews, in the order asked for. Each person may be waiting for one."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._jobs: dict[int, ReviewJob] = {}
        """By person, oldest first."""
        self._working = asyncio.Lock()

    def ask(self, table_id: int, user_id: int, order: ReviewOrder) -> ReviewJob:
        """Return the job that makes a review, which is new unless it was asked for already."""
        if job := self._jobs.get(user_id):
            if job.table_id != table_id:
                raise Refused("I'm still reviewing another game of yours. Ask again after that.")
            return job
        if len(self._jobs) >= LONGEST_QUEUE:
            raise Refused(
                f"{LONGEST_QUEUE} reviews are waiting, which is all I take. "
                "Ask again in a few minutes."
            )
        job = self._jobs[user_id] = ReviewJob(table_id)
        job.task = asyncio.create_task(self._run(job, user_id, order))
        return job

    def ahead_of(self, job: ReviewJob) -> int:
        """Return how many reviews will be finished before this one is begun."""
        jobs = list(self._jobs.values())
        return jobs.index(job) if job in jobs else 0

    async def trouble(self) -> str:
        """Have a worker judge a game, unless one is at work, and return what went wrong if any."""
        if self._working.locked():
            return ""
        try:
            async with self._working, asyncio.timeout(_LONGEST_TRIAL):
                await in_its_own_process(judge_a_deal)
        except TimeoutError:
            return "My machine is so busy that reviews will be slow. Try again in a while."
        except Exception:
            log.exception("The coach's worker process does not work.")
            return "My worker process failed. Whoever runs me will find why in my log."
        return ""

    async def stop(self) -> None:
        """Drop every job. A worker stops when it next reports its progress."""
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, job: ReviewJob, user_id: int, order: ReviewOrder) -> str:
        try:
            async with self._working:
                try:
                    review = await _make(job, order)
                except BrokenProcessPool:  # something killed the worker, so another is started
                    review = await _make(job, order)
            await reviews.keep(self._host, job.table_id, user_id, review)
        except BadRecord:
            return _RULES_CHANGED
        except StoreError as error:
            log.warning("table %d: a review could not be saved: %s", job.table_id, error)
            return _FAILED
        except Exception:
            log.exception("table %d: a review failed", job.table_id)
            return _FAILED
        finally:
            del self._jobs[user_id]
        return ""


async def _make(job: ReviewJob, order: ReviewOrder) -> str:
    reading, writing = multiprocessing.Pipe(duplex=False)
    with reading, writing:
        job.progress = reading
        try:
            return await in_its_own_process(partial(make_review, order, writing))
        finally:
            job.progress = None
