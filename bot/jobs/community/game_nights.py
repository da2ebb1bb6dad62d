"""The outbox's handlers for game nights."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.community.game_nights import timer
from bot.delivery.community.game_nights.events import deliver_event
from bot.delivery.community.game_nights.messages import deliver_card, deliver_notice
from bot.delivery.community.game_nights.private_thread import deliver_members
from bot.delivery.faults import PostponedUntil
from bot.delivery.sender import Sender
from bot.jobs.outbox.worker import Handler
from bot.model import ServerItem
from bot.model.community import game_night
from bot.model.outbox import AnyItem
from bot.tables.host import Host


async def _advance(host: Host, item: ServerItem) -> None:
    """Do what is due at a game night. While more will be, its item stays pending."""
    if due := await timer.advance(host, game_night.game_night_in(item.destination)):
        raise PostponedUntil(due)


def handlers(sender: Sender, wait_for: Callable[[AnyItem], Awaitable[None]]) -> dict[str, Handler]:
    """Return the handler of each kind of item. ``wait_for`` is the outbox's."""
    return {
        game_night.TIMER: partial(_advance, sender.host),
        game_night.CARD: partial(deliver_card, sender),
        game_night.NOTICE: partial(deliver_notice, sender, wait_for),
        game_night.MEMBERS: partial(deliver_members, sender),
        game_night.EVENT: partial(deliver_event, sender),
    }
