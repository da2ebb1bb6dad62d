"""How fast a real ``counselor run`` answers, idle and with 200 tables in play.

Discord is a stub on loopback, in this process, which times each press from sending it.
"""

import argparse
import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.figures import milliseconds, print_table
from benchmarks.running_bot import RunningBot, Seating, running
from engines import GAMES
from tests.bot.loopback.counselor import ROOT
from tests.bot.loopback.crowd import choose, next_press
from tests.bot.loopback.stub import Press, Stub

IDLE_PRESSES = 200
IDLE_TABLES = 10
TABLES = 200
_SETTLING, _MEASURED = 300, 1200  # presses, so that games get as far at any rate


async def idle(checkout: Path) -> list[list[object]]:
    """Time presses at four-seat tables, each after all that the last caused is delivered.

    A game may end first, so there are tables to spare, which are played one after another.
    """
    tables, rows = list(_idle_tables()), []
    async with running(checkout, tables) as bot:
        for game in GAMES.values():
            random, presses = Random(1), list[Press]()
            for seated in (people for playing, people, _ in tables if playing == game.id):
                while len(presses) < IDLE_PRESSES and (
                    ready := [each for each in seated if choose(bot.stub.latest(each), random)]
                ):
                    presses.append(await next_press(bot.stub, ready[0], random))
                    await bot.delivered()
            waits = [press.answered - press.sent for press in presses]
            figures = (milliseconds(waits, percentile) for percentile in (50, 95))
            rows.append([checkout.name, game.title, len(waits), *figures])
    return rows


def _idle_tables() -> Iterator[Seating]:
    for number, game in enumerate([*GAMES.values()] * IDLE_TABLES, start=1):
        yield game.id, [100 * number + seat for seat in range(4 - (game.lead is not None))], 0


def _crowd() -> list[Seating]:
    """Return tables of each game in turn. Half that can have a ``hard`` computer have one."""
    tables = []
    for number in range(TABLES):
        game = list(GAMES)[number % len(GAMES)]
        hard = int(number % 2 and "hard" in GAMES[game].computers)
        tables.append((game, [1000 + 2 * number + seat for seat in range(2 - hard)], hard))
    return tables


async def _play(stub: Stub, person: int, pause: float, presses: list[Press]) -> None:
    random = Random(f"{person} {pause}")
    while True:
        presses.append(await next_press(stub, person, random, random.expovariate(1 / pause)))


async def busy(checkout: Path, rate: float) -> list[object]:
    """Time presses at 200 new tables, whose players think for long enough to ask ``rate`` a second.

    Fewer are made, as people also wait for their panels, and for the ``hard`` computers.
    """
    tables, presses = _crowd(), list[Press]()
    async with running(checkout, tables) as bot:
        people = [person for _, seated, _ in tables for person in seated]
        players = [
            asyncio.create_task(_play(bot.stub, each, TABLES / rate, presses)) for each in people
        ]
        await _watch(bot, presses, _SETTLING)
        presses.clear()
        made, *load = await _watch(bot, presses, _MEASURED)
        for player in players:
            player.cancel()
        lag, stopped = bot.story_lag(), time.perf_counter()
        await bot.caught_up()
        caught_up = time.perf_counter() - stopped
    acks = [press.acknowledged - press.sent for press in presses]
    answers = [press.answered - press.sent for press in presses]
    whole = sum(press.pictured == press.answered for press in presses) / len(presses)
    figures = milliseconds(acks, 99), milliseconds(answers, 95), f"{whole:.0%}"
    return [checkout.name, rate, made, *figures, f"{lag:.1f}", f"{caught_up:.1f}", *load]


async def _watch(bot: RunningBot, presses: list[Press], count: int) -> list[str]:
    """Wait for some presses. Return their rate, the CPU, the calls that count and the memory."""
    calls, before, megabytes = len(bot.stub.seen), bot.cpu_seconds(), 0.0
    began = time.perf_counter()
    while len(presses) < count:
        await asyncio.sleep(1)
        megabytes = max(megabytes, bot.megabytes())
    seconds = time.perf_counter() - began
    cpu = ((now - was) / seconds for now, was in zip(bot.cpu_seconds(), before, strict=True))
    counted = sum(
        " /api/channels/" in call or "/members/" in call for call in bot.stub.seen[calls:]
    )
    return [
        f"{len(presses) / seconds:.1f}",
        *(f"{each:.0%}" for each in cpu),
        f"{counted / seconds:.1f}",
        f"{megabytes:.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["idle", "busy"])
    parser.add_argument("--rates", type=float, nargs="*", default=[45, 70, 140])
    parser.add_argument("--beside", type=Path, help="another checkout, with its .venv made")
    parser.add_argument("--its-rates", type=float, nargs="*", default=[26, 30])
    options = parser.parse_args()
    runs = {ROOT: options.rates}
    if options.beside:
        runs[options.beside.resolve()] = options.its_rates
    if options.only != "busy":
        headings = ["Checkout", "Game", "Presses", "Panel, median ms", "p95 ms"]
        print_table(headings, [row for each in runs for row in asyncio.run(idle(each))])
    if options.only != "idle":
        headings = ["Checkout", "Asked a second", "Made", "Acknowledged, p99 ms", "Panel, p95 ms"]
        headings += ["With its picture", "Threads behind, s", "Caught up, s"]
        headings += ["Bot's CPU", "Workers'", "Calls", "MB"]
        print_table(headings, [asyncio.run(busy(c, rate)) for c in runs for rate in runs[c]])


if __name__ == "__main__":
    main()
