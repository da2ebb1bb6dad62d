"""Keeping the panel that a person last used up to date, for as long as Discord lets it be edited.

An ephemeral message can only be edited through an interaction's token, which lasts 15 minutes.
Tokens are secrets and are not saved, so after a restart such a panel waits for a press.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import TTLCache

from bot.delivery.faults import DISCORD_FAULTS
from bot.delivery.live_edits import TOKEN_LIFE
from bot.delivery.sender import Sender
from bot.games.registry import screens_of
from bot.model import OutboxItem, Post, Status, Table, destinations
from bot.model.outbox import AnyItem
from bot.screens.parts import Progress
from bot.screens.table.panels.panel import progress, redrawn
from bot.store import StoreError
from bot.tables.errors import Refused
from bot.tables.view import TableView
from bot.tables.view_loader import load_view

log = logging.getLogger(__name__)

_MOST_TABLES = 5000
_LOOKS_ELSEWHERE = (0.25, 0.5, 1, 2, 4, 8, 16)  # the seconds before each


@dataclass(slots=True)
class ShownPanel:
    """A panel on someone's screen, and the interaction whose token can edit it."""

    interaction: discord.Interaction
    message_id: int | None
    """``None`` if the panel is a follow-up. The original response may then be a public message."""
    progress: Progress
    looks: int = 0
    """How often it has been left waiting for computers that another process plays."""
    is_queued: bool = False
    """Whether an update is waiting to begin, and so will see any further change."""


class PanelFollower:
    """Redraws each person's latest panel at a table when its game moves on."""

    def __init__(self, sender: Sender, wait_turn: Callable[[str], Awaitable[None]]) -> None:
        self._sender, self._wait_turn = sender, wait_turn
        self._panels: TTLCache[int, dict[int, ShownPanel]] = TTLCache(_MOST_TABLES, TOKEN_LIFE)
        """By table, and then by user."""
        self._tasks: set[asyncio.Task[None]] = set()
        sender.host.changes.outbox_listeners.append(self._on_outbox_items)

    def follow(self, table_id: int, shown: ShownPanel) -> None:
        """Keep ``shown`` up to date from now on, in place of its person's earlier panel."""
        user_id = shown.interaction.user.id
        self._panels[table_id] = {**self._panels.get(table_id, {}), user_id: shown}
        if not shown.progress.is_awaited:  # others may have moved while it was being sent
            self._start(table_id, shown)

    async def stop(self) -> None:
        self._panels.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _on_outbox_items(self, items: Sequence[AnyItem]) -> None:
        for table_id in {item.table_id for item in items if isinstance(item, OutboxItem)}:
            for shown in self._panels.get(table_id, {}).values():
                self._start(table_id, shown)

    def _start(self, table_id: int, shown: ShownPanel, delay: float = 0) -> None:
        if shown.is_queued:
            return
        shown.is_queued = not delay
        task = asyncio.create_task(self._update(table_id, shown, delay))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _look_again(self, table: Table, shown: ShownPanel) -> None:
        """Check a panel again soon if its table is solo, and so reported only to shard 0."""
        is_elsewhere = table.place.is_solo and not self._sender.host.shards.leads
        if is_elsewhere and shown.looks < len(_LOOKS_ELSEWHERE):
            self._start(table.id, shown, _LOOKS_ELSEWHERE[shown.looks])
            shown.looks += 1

    async def _update(self, table_id: int, shown: ShownPanel, delay: float) -> None:
        if delay:
            await asyncio.sleep(delay)
        await self._wait_turn(destinations.PANEL)
        async with self._sender.editing(shown.message_id or shown.interaction.id):
            shown.is_queued = False
            if not self._is_followed(table_id, shown):  # a press has replaced it meanwhile
                return
            try:
                if shown.interaction.is_expired() or not await self._redraw(table_id, shown):
                    self._drop(table_id, shown)
            except (Refused, discord.NotFound):  # the table or the message has been deleted
                self._drop(table_id, shown)
            except (StoreError, *DISCORD_FAULTS) as error:
                log.warning("table %d: a panel could not be updated: %r", table_id, error)

    def _is_followed(self, table_id: int, shown: ShownPanel) -> bool:
        return self._panels.get(table_id, {}).get(shown.interaction.user.id) is shown

    def _drop(self, table_id: int, shown: ShownPanel) -> None:
        if self._is_followed(table_id, shown):
            del self._panels[table_id][shown.interaction.user.id]

    async def _redraw(self, table_id: int, shown: ShownPanel) -> bool:
        """Redraw a panel if it is out of date, and return whether to go on following it."""
        interaction = shown.interaction
        table_view = await load_view(self._sender.host, table_id, interaction.user.id)
        if table_view.seat is None or table_view.damaged or _outbox_has_it(table_view, shown):
            return False
        if _is_too_soon(table_view):
            self._look_again(table_view.table, shown)
        if progress(table_view) == shown.progress or _is_too_soon(table_view):
            return True
        screen = redrawn(screens_of(table_view), table_view)
        message = await self._sender.render(screen, table_id)
        if screen.fresh or shown.message_id is None:
            await message.send(partial(interaction.followup.send, ephemeral=True))
        else:
            self._sender.late_pictures.drop(shown.message_id)
            await message.edit(interaction.edit_original_response)
        shown.progress = progress(table_view)
        return table_view.table.is_open and (screen.fresh or shown.message_id is not None)


def _outbox_has_it(table_view: TableView, shown: ShownPanel) -> bool:
    """Return whether the outbox edits this panel, or sends the one that follows it, by DM."""
    if shown.interaction.guild_id or not (table_view.dms and table_view.preferences.dm_panels):
        return False
    destination = destinations.of_seat(destinations.PANEL, table_view.seat or 0)
    if (dm := table_view.posts.get(destination, Post())).refused:
        return False
    is_the_dm = shown.message_id == dm.message_id
    is_sent_anew = table_view.table.is_open or table_view.table.place.is_solo
    return is_sent_anew if table_view.preferences.text_only else is_the_dm


def _is_too_soon(table_view: TableView) -> bool:
    """Return whether a panel waits for a later change.

    Computers move too fast to follow, and a screen reader is interrupted only for a turn.
    """
    table = table_view.table
    if table_view.seat in table_view.awaited or table_view.is_over:
        return False
    computers_play = table.status is Status.PLAYING and set(table_view.awaited) <= {
        *table.computers
    }
    return computers_play or table_view.preferences.text_only
