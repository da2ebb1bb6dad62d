"""Choosing to have the story read aloud, and skipping a reading."""

from bot.commands.request import Request
from bot.delivery.sender import Sender
from bot.model.read_aloud import Extent
from bot.screens.controls import Action, Control
from bot.screens.table.thread.read_aloud import NOT_INSTALLED
from bot.tables.errors import Refused
from bot.tables.lobby.read_aloud import set_read_aloud

ACTIONS = (Action.READ_ALOUD, Action.SKIP_READING)


async def press(sender: Sender, control: Control, request: Request) -> None:
    """Answer a control with one of ``ACTIONS``."""
    if control.action is Action.SKIP_READING:
        await _skip(sender, request)
    else:
        await _choose(sender, request, Extent(control.argument))


async def _choose(sender: Sender, request: Request, extent: Extent) -> None:
    if sender.synthesiser is None and extent is not Extent.NOTHING:
        raise Refused(NOT_INSTALLED)
    await set_read_aloud(request.host, request.table_id, request.user_id, extent)


async def _skip(sender: Sender, request: Request) -> None:
    if (await request.load_view()).seat is None:
        raise Refused("Only people at this table can skip its reading.")
    if not sender.voice_channels.skip(request.table_id):
        raise Refused("I am not reading in a voice channel just now.")
