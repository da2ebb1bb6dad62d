"""Worker processes, for work that needs a core of its own."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

SPARE_TIME = 19
"""The niceness of a worker that is to run only when nothing else of the bot's wants its core."""


def cores() -> int:
    """Return the number of CPU cores that this process is allowed to use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_pool(size: int, *, niceness: int = 0) -> ProcessPoolExecutor:
    """Return a pool of ``size`` processes, with their priority lowered by ``niceness``."""
    spawn = multiprocessing.get_context("spawn")  # forking a process with threads is unsafe
    return ProcessPoolExecutor(size, spawn, _init_worker, (niceness,))


def _init_worker(niceness: int) -> None:
    """Make a worker leave Ctrl+C to its parent, and exit with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    if niceness == SPARE_TIME and hasattr(os, "SCHED_IDLE"):
        # However nice it is, Linux leaves it a core while two busy processes share another.
        with suppress(OSError):  # some sandboxes forbid it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
