"""The order in which pictures are drawn, worker processes, and the games' common art."""

import asyncio
import os
import signal
import threading
import time
from dataclasses import replace
from functools import partial

import psutil
import pytest

from bot.delivery.messages import Urgency
from bot.games.registry import SCREENS
from bot.jobs.render_pool import RenderPool, RenderProcesses
from bot.screens.parts import Book
from renderers.picture import Picture


def supply(monkeypatch, art):
    for game, screens in SCREENS.items():
        overview = replace(screens.overview, common_art=lambda components, game=game: art(game))
        monkeypatch.setitem(SCREENS, game, replace(screens, overview=overview))


async def test_a_picture_waits_for_one_piece_of_art_at_most(host, monkeypatch):
    drawn, begun, asked = [], threading.Event(), threading.Event()

    def art(game):
        for piece in range(3):
            begun.set()
            asked.wait()
            drawn.append(game)
            yield piece

    supply(monkeypatch, art)
    render_pool = RenderPool()
    warming = asyncio.create_task(render_pool.warm_up(host))
    await asyncio.to_thread(begun.wait)
    picture = asyncio.create_task(render_pool.run(lambda: drawn.append("picture")))
    asyncio.get_running_loop().call_soon(asked.set)
    await asyncio.gather(warming, picture)

    assert (drawn.index("picture"), len(drawn)) == (1, 10)


async def test_art_that_cannot_be_drawn_is_logged_and_the_rest_is_drawn(host, monkeypatch, caplog):
    drawn = []

    def art(game):
        if game == "summer-camp":
            raise ValueError
        drawn.append(game)
        yield game

    supply(monkeypatch, art)
    await RenderPool().warm_up(host)

    assert sorted(drawn) == ["camp-blood", "happy-camper"]
    assert caplog.messages == ["The art of Summer Camp could not be drawn in advance."]


async def test_panels_are_drawn_first_and_a_picture_that_is_given_up_never_is():
    pool, drawn, may_go_on = RenderPool(), [], threading.Event()

    def ask(name, urgency):
        def draw():
            may_go_on.wait()
            drawn.append(name)

        return asyncio.create_task(pool.picture(draw, urgency=urgency))

    in_hand = [ask("begun", Urgency.PUBLIC), ask("next", Urgency.PUBLIC)]
    queued = [ask(urgency.name, urgency) for urgency in reversed(Urgency)]
    overtaken = ask("overtaken", Urgency.PANEL)
    await asyncio.sleep(0)
    assert (pool.waiting(Urgency.PANEL), pool.waiting(Urgency.REPLAY)) == (2, 4)
    overtaken.cancel()
    may_go_on.set()
    await asyncio.gather(*in_hand, *queued)

    assert drawn == ["begun", "next", "PANEL", "PUBLIC", "REPLAY"]


def signed(subject):
    """A picture that says which process drew it, and when."""
    return Picture(b"%d" % time.monotonic_ns(), str(os.getpid()))


@pytest.fixture
def processes():
    pool = RenderProcesses(2)
    yield pool
    pool.close()


async def test_a_table_keeps_to_one_process_and_no_picture_is_drawn_twice(processes):
    first, again, later, other = [
        await processes.picture(partial(signed, subject), table_id)
        for subject, table_id in [("a", 1), ("a", 1), ("b", 1), ("c", 2)]
    ]

    assert first == again != later
    assert first.alt == later.alt
    assert len({first.alt, other.alt, str(os.getpid())}) == 3


async def test_a_process_that_dies_is_replaced_and_every_picture_still_comes(processes):
    dead = (await processes.picture(partial(signed, "first"))).alt
    os.kill(int(dead), signal.SIGSTOP)
    waiting = [asyncio.create_task(processes.picture(partial(signed, n))) for n in range(5)]
    await asyncio.sleep(0)
    os.kill(int(dead), signal.SIGKILL)

    (replacement,) = {picture.alt for picture in await asyncio.gather(*waiting)}
    assert replacement != dead


async def test_a_picture_that_is_begun_ahead_or_asked_for_twice_at_once_is_drawn_once(processes):
    processes.draw_ahead(partial(signed, "ahead"), 1)
    later, ahead, twin = await asyncio.gather(
        *(processes.picture(partial(signed, subject), 1) for subject in ("later", "ahead", "ahead"))
    )

    assert ahead == twin
    assert int(ahead.png) < int(later.png)


async def test_a_busy_worker_draws_nothing_ahead(processes):
    for subject in ("first", "second"):
        processes.draw_ahead(partial(signed, subject), 1)
    third, second = [await processes.picture(partial(signed, s), 1) for s in ("third", "second")]

    assert int(third.png) < int(second.png)


async def test_a_panel_waits_for_one_frame_of_a_replay_at_most():
    pool, drawn, may_go_on = RenderPool(), [], threading.Event()

    def draw(name):
        may_go_on.wait()
        drawn.append(name)

    urgencies = Urgency.REPLAY, Urgency.REPLAY, Urgency.PANEL
    asked = [
        asyncio.create_task(pool.picture(partial(draw, each.name), urgency=each))
        for each in urgencies
    ]
    await asyncio.sleep(0)
    may_go_on.set()
    await asyncio.gather(*asked)

    assert drawn == ["REPLAY", "PANEL", "REPLAY"]


async def test_the_process_that_made_a_book_is_gone_before_the_next_can_begin():
    made_by = await RenderPool().pdf(Book("book.pdf", "", os.getpid))

    assert not psutil.pid_exists(made_by)
