"""Sending a player their panel by DM."""

from contextlib import nullcontext, suppress

import discord

from bot.delivery import faults
from bot.delivery.live_edits import BETWEEN_UNUSED_PANELS
from bot.delivery.sender import Sender
from bot.games.registry import screens_of
from bot.model import OutboxItem, Post, destinations
from bot.screens.table.panels.panel import panel, redrawn
from bot.tables import posts
from bot.tables.view import TableView
from bot.tables.view_loader import load_seat_view


async def deliver_panel(sender: Sender, item: OutboxItem) -> None:
    """Bring a seat's DM panel up to date, by editing it or sending a new one."""
    if not sender.host.dms:
        return
    seat = destinations.seat_in(item.destination)
    last = await posts.last_post(sender.host, item)
    if last.refused:
        return
    try:
        async with sender.editing(last.message_id) if last.message_id else nullcontext():
            table_view = await load_seat_view(sender.host, item.table_id, seat)
            last = table_view.posts.get(item.destination, Post())  # as of the same moment
            user_id = table_view.table.seats[seat].user_id
            is_wanted = table_view.dms and table_view.preferences.dm_panels
            if not (user_id and is_wanted and table_view.is_installed):
                return
            if _is_edited(table_view, last):
                due = not await _edit(sender, item, table_view, last)
            else:
                due = last.message_id is None or (table_view.question or 0) > last.version
        table = table_view.table
        if table.place.is_solo and not table.is_open:  # no story gives a screen reader the result
            due = table_view.preferences.text_only and last.version < table.version
        if due and (table.is_open or table.place.is_solo):
            await posts.record_panel(
                sender.host, item, user_id, await _send(sender, table_view, user_id, last)
            )
    except discord.HTTPException as error:
        if faults.may_pass(error):
            raise
        await posts.record_dms_refused(sender.host, item)


def _is_edited(table_view: TableView, last: Post) -> bool:
    """Return whether a DM is edited in place.

    A narrated game has one DM a player. Others send a new one for a turn that follows another
    person's, as hours may have passed, and for every turn to a screen reader.
    """
    if table_view.game.narrated:
        return True
    if table_view.preferences.text_only:
        return False
    return table_view.only_computers_moved or (table_view.question or 0) <= last.version


async def _edit(sender: Sender, item: OutboxItem, table_view: TableView, last: Post) -> bool:
    """Redraw a DM in place, and return whether it was still there."""
    live = sender.live_edits
    pressed = live.press_on(last.message_id) if table_view.game.narrated else None
    if pressed is None:
        live.postpone_if_soon(item, table_view, BETWEEN_UNUSED_PANELS)
    screen = redrawn(screens_of(table_view), table_view)
    if pressed:
        sender.late_pictures.drop(last.message_id or 0)
        with suppress(discord.HTTPException):  # the usual way then finds out what is wrong
            await (await sender.render(screen, item.table_id)).edit(pressed.edit_original_response)
            return True
    if was_there := await sender.edit(last, screen, table_id=item.table_id):
        live.note_edit(item, table_view)
    return was_there


async def _send(sender: Sender, table_view: TableView, user_id: int, last: Post) -> Post:
    """Send a new panel by DM.

    It is silent: the turn's one ping is the story's mention, or else an alert.
    """
    channel_id = last.channel_id or (await sender.client.create_dm(discord.Object(user_id))).id
    key = f"panel after {last.message_id or table_view.table.version}"
    message_id = await sender.send(
        table_view.table,
        channel_id,
        panel(screens_of(table_view), table_view),
        key,
        silent=True,
    )
    return Post(channel_id, message_id, table_view.table.version)
