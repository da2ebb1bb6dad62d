"""A real ``counselor run`` against a stub of Discord, from this checkout or from another."""

import asyncio
import json
import os
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.bot.loopback.counselor import counselor, python_of
from tests.bot.loopback.stub import TOKEN, Stub, stub_discord

GUILD = 1 << 22
Seating = tuple[str, list[int], int]
"""A game, its people, and how many ``hard`` computers."""

# Each checkout writes a database of its own schema.
_START_TABLES = f"""
import asyncio, json, sys
from benchmarks.games import hosting
from tests.bot.loopback.crowd import start_table

async def main():
    async with hosting("counselor.db") as host:
        for game, people, hard in json.loads(sys.argv[1]):
            await start_table(host, game, {GUILD}, people, hard, "hard" if hard else "normal")

asyncio.run(main())
"""
_OLDEST_UNTOLD = """
SELECT min(log.at) FROM log JOIN posts USING (table_id)
WHERE destination = 'story' AND ends_chapter AND log.version > posts.version
"""


@dataclass(frozen=True, slots=True)
class RunningBot:
    """The bot's process, its database, and the stub that it talks to."""

    stub: Stub
    process: psutil.Process
    database: Path

    async def delivered(self) -> None:
        """Wait until nothing is owed, and no call has been made for a moment."""
        calls = -1
        while self._owed("lobby-full") or calls != len(self.stub.seen):
            calls = len(self.stub.seen)
            await asyncio.sleep(0.04)

    async def caught_up(self) -> None:
        """Wait until nothing is owed but computers' turns."""
        while await asyncio.to_thread(self._owed, "lobby-full", "computer"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def _owed(self, *but: str) -> bool:
        with closing(sqlite3.connect(self.database)) as db:
            rows = db.execute("SELECT DISTINCT destination FROM outbox")
            return any(destination not in but for (destination,) in rows)

    def story_lag(self) -> float:
        """Return the seconds for which the oldest chapter that is not yet posted has waited."""
        with closing(sqlite3.connect(self.database)) as db:
            (oldest,) = db.execute(_OLDEST_UNTOLD).fetchone()
        return time.time() - oldest if oldest else 0

    def cpu_seconds(self) -> tuple[float, float]:
        """Return the CPU time of the bot, and that of its workers."""
        times, workers = self.process.cpu_times(), 0.0
        for child in self.process.children():
            with suppress(psutil.NoSuchProcess):
                workers += sum(child.cpu_times()[:2])
        return times.user + times.system, workers + times.children_user + times.children_system

    def megabytes(self) -> float:
        """Return the memory of the bot and its workers. On Linux, what they share counts once."""
        total = 0
        for each in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                memory = each.memory_full_info()
                total += getattr(memory, "pss", memory.rss)
        return total / 1e6

    async def at_rest(self) -> None:
        """Wait out all that the bot has to do, such as the art that it draws when it starts."""
        await self.delivered()
        before = -1.0
        while (now := sum(self.cpu_seconds())) - before > 0.03:
            before = now
            await asyncio.sleep(0.5)


@asynccontextmanager
async def running(
    checkout: Path, tables: list[Seating], prepare: Callable[[Path], Awaitable[None]] | None = None
) -> AsyncIterator[RunningBot]:
    """Start these tables, let ``prepare`` add to the database, and then start the bot."""
    with tempfile.TemporaryDirectory() as folder:
        starting = await asyncio.create_subprocess_exec(
            *(python_of(checkout), "-c", _START_TABLES, json.dumps(tables)),
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(checkout)},
        )
        assert await starting.wait() == 0
        if prepare:
            await prepare(Path(folder, "counselor.db"))
        async with (
            stub_discord([GUILD]) as stub,
            counselor(stub, folder, "run", checkout=checkout, DISCORD_TOKEN=TOKEN) as bot,
        ):
            await bot.says("Ready")
            started = RunningBot(
                stub, psutil.Process(bot.process.pid), Path(folder, "counselor.db")
            )
            await started.at_rest()
            yield started
        assert "Traceback" not in bot.said, bot.said
