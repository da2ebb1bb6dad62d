"""Released functions, classes and properties that have no other use left."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import discord

from bot.commands.handlers import checkup as checkup_module
from bot.commands.handlers.moves import make_step
from bot.commands.request import Request
from bot.delivery.messages import RenderedScreen, render
from bot.delivery.sender import Sender
from bot.games.summaries import phrases_line
from bot.jobs import computers
from bot.jobs.computer_pool import ComputerPool
from bot.jobs.outbox.worker import OutboxWorker
from bot.jobs.outbox_handlers import outbox_worker
from bot.jobs.render_pool import RenderPool
from bot.screens.parts import Screen
from bot.screens.step import Step
from bot.tables.host import Host
from bot.tables.notices import ChangeNotice
from bot.tables.view import TableView

T = TypeVar("T")

# Neither starts a thread or a process until it is used.
_RENDERER, _COMPUTERS = RenderPool(), ComputerPool()


class Postbox(Sender):
    """A sender that is not handed its renderer."""

    def __init__(self, client: discord.Client, host: Host) -> None:
        super().__init__(client, host, _RENDERER)


async def run(drawing: Callable[[], T]) -> T:
    return await _RENDERER.run(drawing)


async def warm_up(host: Host) -> None:
    await _RENDERER.warm_up(host)


def deeds_line(who: str, deeds: Mapping[str, str], otherwise: str = "") -> str:
    done = [phrase.format(what) for phrase, what in deeds.items() if what]
    return phrases_line(who, done or [otherwise])


async def draw(screen: Screen) -> RenderedScreen:
    return await render(_RENDERER, screen)


async def checkup(request: Request) -> Screen:
    return await checkup_module.checkup(Postbox(request.interaction.client, request.host), request)


def hire_courier(postbox: Sender) -> OutboxWorker:
    return outbox_worker(postbox, _COMPUTERS)


async def take_turn(host: Host, table_id: int) -> None:
    await computers.take_turn(host, _COMPUTERS, table_id)


async def make(request: Request, sight: TableView, step: Step) -> Screen | None:
    request.table_id = sight.table.id
    return await make_step(request, sight.question, lambda table_view: step)


def _callback(listeners: str) -> property:
    """Return a property of ``Host`` that shows one of its feed's lists as a single callback."""

    def get(host: Host) -> Callable[[Any], None]:
        current = list(getattr(host.changes, listeners))

        def call_each(news: Any) -> None:
            for listener in current:
                listener(news)

        return call_each

    return property(get, lambda host, callback: setattr(host.changes, listeners, [callback]))


on_owed, on_alarm_set = _callback("outbox_listeners"), _callback("alarm_listeners")
thinker = property(lambda host: _COMPUTERS)


def on_news(self: Host, news: ChangeNotice) -> None:
    """Use ``Host.changes.publish``."""
    self.changes.publish(news)
