"""Trying the processes that make replays and books."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.delivery.messages import Renderer
from bot.games.registry import SCREENS
from bot.screens.pages.server import Finding
from bot.tables.host import Host
from engines import GAMES

log = logging.getLogger(__name__)


async def try_keepsakes(renderer: Renderer, host: Host, findings: list[Finding]) -> None:
    """Make a replay of a game's cover, and a page of each kind of book."""
    with _in_a_worker("Making a replay", findings):
        game = next(iter(GAMES.values()))
        cover = partial(SCREENS[game.id].lobby.cover, host.components_for_new(game), {})
        await renderer.animation([await renderer.picture(cover)] * 2)
    for screens in SCREENS.values():
        if screens.story.sample_book:
            with _in_a_worker("Making a book", findings):
                await renderer.pdf(screens.story.sample_book())


@contextmanager
def _in_a_worker(what: str, findings: list[Finding]) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("%s failed in a checkup.", what)
        findings.append(Finding(what, "It failed. Whoever runs me will find why in my log."))
    else:
        findings.append(Finding(what))
