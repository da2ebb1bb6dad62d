"""Saving calls at a live narrated table, whose story changes every few seconds."""

from collections.abc import Callable
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.delivery.faults import PostponedUntil
from bot.games.registry import screens_of
from bot.model import OutboxItem, Pace, Status
from bot.model.timing import is_late
from bot.tables.view import TableView

TOKEN_LIFE = 15 * 60  # seconds
BETWEEN_CARDS, BETWEEN_UNUSED_PANELS = 60, 120  # seconds
_REMEMBERED = 5000


class _Edit(NamedTuple):
    """When a message was edited, and hashes of what must be corrected at once if it changes."""

    at: float
    urgent: int
    names: frozenset[int]
    """The story's names. A new one can wait, but not one that is changed or taken out."""


class LiveEdits:
    """Spaces out the edits of messages that nobody is playing on. It saves nothing."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._edited = LRUCache[OutboxItem, _Edit](_REMEMBERED)
        self._in_the_server = LRUCache[tuple[int, int], bool](_REMEMBERED)
        """By table and user: whether they have moved in the server since using their DM."""
        self._dm_presses: TTLCache[int, discord.Interaction] = TTLCache(_REMEMBERED, TOKEN_LIFE)

    def note_interaction(
        self, table_id: int, interaction: discord.Interaction, moved: bool
    ) -> None:
        """Note where a person is playing. In the server only a move shows that."""
        if moved or not interaction.guild_id:
            self._in_the_server[table_id, interaction.user.id] = bool(interaction.guild_id)
        kind = interaction.response.type
        edits_it = kind is discord.InteractionResponseType.deferred_message_update
        if edits_it and interaction.message and not interaction.guild_id:
            self._dm_presses[interaction.message.id] = interaction

    def press_on(self, message_id: int | None) -> discord.Interaction | None:
        """Return a press whose token can edit a DM. That is outside Discord's global limit."""
        pressed = self._dm_presses.get(message_id or 0)
        return None if pressed is None or pressed.is_expired() else pressed

    def postpone_if_soon(self, item: OutboxItem, table_view: TableView, seconds: float) -> None:
        """Raise :class:`PostponedUntil` if nothing urgent has changed since a recent edit."""
        table, last = table_view.table, self._edited.get(item)
        is_live = table.status is Status.PLAYING and table.pace is Pace.LIVE
        if last is None or not is_live or table_view.damaged or not table_view.game.narrated:
            return
        can_wait = last.urgent == self._urgent(table_view) and last.names <= _names(table_view)
        if can_wait and last.at <= self._clock() < last.at + seconds:
            raise PostponedUntil(last.at + seconds)

    def note_edit(self, item: OutboxItem, table_view: TableView) -> None:
        self._edited[item] = _Edit(self._clock(), self._urgent(table_view), _names(table_view))

    def _urgent(self, table_view: TableView) -> int:
        """Return a hash of what must be shown at once when it changes.

        That includes a name that was rolled for a panel's player, and their question, unless they
        answer questions in the server.
        """
        table, user_id = table_view.table, table_view.preferences.user_id
        people = tuple((seat.user_id, seat.name, is_late(seat)) for seat in table.seats)
        question = None if self._in_the_server.get((table.id, user_id)) else table_view.question
        naming = screens_of(table_view).naming if user_id and table_view.view else None
        rolled = naming and naming.notice(table_view)
        return hash((table.status, table.place, table.motion, people, question, rolled))


def _names(table_view: TableView) -> frozenset[int]:
    return frozenset(map(hash, table_view.words.names.items()))
