"""A computer working out its turn. A search does so in another process, so that no table waits."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from random import Random

from bot.workers import SPARE_TIME, cores, worker_pool
from engines import GAMES
from engines.components import components_from_json

_SEARCHING_LEVEL = "hard"
_MOST_WORKERS = 4  # each takes about 45 MB, and one is started only when the others are busy


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """One seat's turn, as plain values that can go to another process."""

    game: str
    components: str = field(repr=False)
    snapshot: str = field(repr=False)
    seat: int
    level: str
    seed: int
    """Seeds the computer's own chances. It gives away nothing of the game's secret seed."""


class ComputerPool:
    """Chooses computers' moves off the event loop: searches in processes, the rest in threads."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def solve(self, turn: ComputerTurn) -> list[str]:
        """Return the moves that the computer makes in a turn."""
        if turn.level != _SEARCHING_LEVEL:
            return await asyncio.to_thread(_choose_moves, turn)
        try:
            return await self._in_a_worker(turn)
        except BrokenProcessPool:  # something killed a worker, so new ones are started
            return await self._in_a_worker(turn)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _in_a_worker(self, turn: ComputerTurn) -> list[str]:
        size = min(max(cores() - 1, 1), _MOST_WORKERS)
        pool = self._pool = self._pool or worker_pool(size, niceness=SPARE_TIME)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _choose_moves, turn)
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise


def _choose_moves(turn: ComputerTurn) -> list[str]:
    """Return the seat's moves up to the end of the chapter, each chosen from its view alone."""
    game, seat, random = GAMES[turn.game], turn.seat, Random(turn.seed)
    state = game.load(
        turn.snapshot, components_from_json(game.components_type.from_json, turn.components)
    )
    chosen: list[str] = []
    while (view := game.view(state, seat)).decisions:
        if not (step := game.computers[turn.level](view, random)):
            break
        made, events = game.apply_all(state, seat, step)
        chosen += made
        if game.narrated or any(event.ends_chapter for event in events):
            break
    return chosen
