"""How long a panel takes while a real ``counselor run`` makes replays, books, reviews or speech.

Speech needs the voice to have been downloaded.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.figures import milliseconds, print_table
from benchmarks.games import hosting, play
from benchmarks.running_bot import GUILD, running
from bot.model.read_aloud import Extent, ReadAloud
from bot.screens.controls import Action, Control
from tests.bot.loopback import payloads
from tests.bot.loopback.counselor import ROOT
from tests.bot.loopback.crowd import choose, next_press, start_table
from tests.bot.loopback.stub import Press, Stub

PRESSES, ROUNDS = 50, 2
_PLAYERS = [[100 * table + seat for seat in range(4)] for table in range(1, 9)]
_LISTENERS = [[10_000 + 2 * table + seat for seat in range(2)] for table in range(10)]
_READERS = [[20_000 + 2 * table + seat for seat in range(2)] for table in range(10)]
_BETWEEN_PRESSES = 0.1  # seconds


class Work:
    """The tables of the run, and one piece of each kind of background work."""

    def __init__(self) -> None:
        self._finished: list[int] = []
        self._night, self._random = 0, Random(1)

    async def prepare(self, database: Path) -> None:
        async with hosting(database) as host:
            self._finished = [await play(host, "summer-camp", 4) for _ in range(2 * ROUNDS + 1)]
            self._night = await play(host, "camp-blood", 4)
            for people in _PLAYERS:
                await start_table(host, "summer-camp", GUILD, people)
            for people in _READERS:
                await start_table(host, "camp-blood", GUILD, people)
            for people in _LISTENERS:
                table_id = await start_table(host, "camp-blood", GUILD, people)
                async with host.store.write() as tx:
                    choice = ReadAloud(Extent.EVERY_LINE, people[0])
                    await tx.words.rewrite(table_id, choice.as_word())

    async def replay(self, stub: Stub) -> None:
        await _ask(stub, Control(Action.RECAP, self._finished[0]))

    async def book(self, stub: Stub) -> None:
        await _ask(stub, Control(Action.KEEPSAKE, self._night))

    async def review(self, stub: Stub) -> None:
        await _ask(stub, Control(Action.REVIEW, self._finished.pop()))

    async def night(self, tables: list[list[int]], stub: Stub) -> None:
        """Move in one of these nights, about as often as the voice could keep up with."""
        people = (person for table in tables for person in table)
        person = next(each for each in people if choose(stub.latest(each), self._random))
        await next_press(stub, person, self._random)
        await asyncio.sleep(1)


async def _ask(stub: Stub, control: Control) -> None:
    """Press a control as a player of the finished games, and wait for the answer's files."""
    data = {"custom_id": control.custom_id, "component_type": 2}
    press = await stub.press(1, payloads.message(1, 1), data)
    while not press.pictured:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def _presses(stub: Stub, random: Random) -> list[Press]:
    presses = []
    for _ in range(PRESSES):
        people = (person for table in _PLAYERS for person in table)
        person = next(each for each in people if choose(stub.latest(each), random))
        presses.append(await next_press(stub, person, random))
        await asyncio.sleep(_BETWEEN_PRESSES)
    return presses


async def _during(stub: Stub, work: Callable[[Stub], Awaitable[None]], seed: int) -> list[float]:
    """Return the waits of some presses, while one piece of ``work`` follows another."""
    pressing = asyncio.create_task(_presses(stub, Random(seed)))
    while not pressing.done():
        await work(stub)
    return [press.answered - press.sent for press in pressing.result()]


async def run() -> list[list[object]]:
    """Return a row for each kind of work. They take turns, as the machine's speed drifts."""
    work = Work()
    kinds = {"Nothing": lambda stub: asyncio.sleep(0.1), "Replays": work.replay}
    kinds |= {"Books": work.book, "Reviews": work.review}
    kinds |= {"A night that is not read aloud": partial(work.night, _READERS)}
    kinds |= {"A night that is read aloud": partial(work.night, _LISTENERS)}
    waits: dict[str, list[float]] = {kind: [] for kind in kinds}
    async with running(ROOT, [], work.prepare) as bot:
        await _presses(bot.stub, Random(0))  # so that the first kind does not draw all the new art
        for seed in range(ROUNDS):
            for kind, piece in kinds.items():
                waits[kind] += await _during(bot.stub, piece, seed)
                await bot.at_rest()
    return [[k, len(w), *(milliseconds(w, p) for p in (50, 95, 99))] for k, w in waits.items()]


if __name__ == "__main__":
    print_table(["Meanwhile", "Presses", "Panel, median ms", "p95", "p99"], asyncio.run(run()))
