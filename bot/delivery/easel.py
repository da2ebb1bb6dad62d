"""The one thread that draws pictures.

It is apart from the others, so that a queue of pictures never holds up a commit. It is only one,
as the C allocator keeps memory apart for each: four grew the bot by 33 MB more.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot.screens.registry import SCREENS
from bot.tables.host import Host
from engines import GAMES

log = logging.getLogger(__name__)

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "easel")


async def run(drawing: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, drawing)


async def warm_up(host: Host) -> None:
    """Draw every game's common art, a piece at a time, so that tables' pictures go in between."""
    for game in GAMES.values():
        pieces = SCREENS[game.id].common_art(host.components_for_new(game))
        try:
            while await run(partial(next, pieces, None)) is not None:
                pass
        except Exception:
            log.exception("The art of %s could not be drawn in advance.", game.title)
    log.debug("The games' common art is drawn.")
