"""One interaction, with who made it and the table that it is about."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import discord

from bot.commands import access
from bot.delivery.members import Members
from bot.delivery.messages import Renderer
from bot.jobs.outbox.worker import OutboxWorker
from bot.model import Person, Status, Table
from bot.screens.controls import IN_THE_STORY, Action, Control
from bot.screens.parts import Form, Screen
from bot.tables.host import Host
from bot.tables.lookup import tables_for
from bot.tables.posts import redraw_card
from bot.tables.view import TableView
from bot.tables.view_loader import load_view

_MAY_MARK_A_STORY = Action.SEAT, Action.REMATCH


@dataclass(slots=True)
class Request:
    """One interaction, and what its handler needs to answer it."""

    interaction: discord.Interaction
    host: Host
    outbox: OutboxWorker
    throttle: Callable[[], None]
    table_id: int = 0
    """The table that the request is about, once that is known."""
    written: str = ""
    """What the person typed into a form. If it cannot be used, they get it back."""
    seen: Table | None = None
    """The table as it was last looked at."""
    known_members: Members | None = None
    """What has been learned of servers' members. Without it, Discord is asked each time."""
    moved: bool = False
    """Whether it has made a move."""
    renderer: Renderer | None = None
    """What will draw the answer's picture, and can be given a head start."""

    @property
    def members(self) -> Members:
        return self.known_members or Members(self.interaction.client, self.host)

    @property
    def pressed_in_public(self) -> bool:
        """Whether the pressed message is a server's, or part of a story that is told in a DM."""
        pressed = self.interaction.message
        if pressed is None or pressed.flags.ephemeral:
            return False
        if self.interaction.guild_id:
            return True
        rows = (row for row in pressed.components if isinstance(row, discord.ActionRow))
        ids = (each.custom_id or "" for row in rows for each in row.children)
        controls = (Control.parse(each) for each in ids if each.endswith(IN_THE_STORY))
        marks = (each.argument for each in controls if each and each.action in _MAY_MARK_A_STORY)
        return IN_THE_STORY in marks

    @property
    def manages_server(self) -> bool:
        return bool(self.interaction.guild_id) and self.interaction.permissions.manage_guild

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.interaction.user.display_name)

    async def tables(
        self, game: str | None, *, watching: bool = False, stopped: bool = False
    ) -> list[Table]:
        """Return the tables that a command typed here, by this person, could mean."""
        where = self.interaction.guild_id, self.interaction.channel_id or 0
        return await tables_for(
            self.host,
            self.user_id,
            *where,
            game=game,
            watching=watching,
            stopped=stopped,
            in_thread=isinstance(self.interaction.channel, discord.Thread),
        )

    async def require_access(self) -> None:
        """Refuse someone who has left the server of the request's table, or is timed out there."""
        if self.table_id:
            guild_id = await self.members.guild_of(self.table_id)
            await access.require(self.members, self.interaction, guild_id)

    async def accessible(self, tables: Sequence[Table]) -> list[Table]:
        """Return those of these tables to which the person still has access."""
        return await access.among(self.members, self.interaction, tables)

    async def load_view(self, *, whole_log: bool = False) -> TableView:
        await self.require_access()
        table_view = await load_view(self.host, self.table_id, self.user_id, whole_log=whole_log)
        self.seen = table_view.table
        return table_view

    async def load_view_to_show(self, *, whole_log: bool = False) -> TableView:
        """Load the view that was asked for. A lobby's card is posted again if it has gone."""
        table_view = await self.load_view(whole_log=whole_log)
        if table_view.table.status is Status.LOBBY:
            await redraw_card(self.host, self.table_id)
        return table_view


Work = Callable[[Request], Awaitable[Screen | None]]
FindForm = Callable[[Request], Awaitable[tuple[Form, Control]]]
