"""One interaction, from its acknowledgement to its answer. All errors are sorted here."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

import discord

from bot.commands.throttle import Throttle
from bot.delivery import wire
from bot.delivery.controls import to_modal
from bot.delivery.courier import Courier
from bot.delivery.faults import DISCORD_FAULTS
from bot.delivery.postbox import Postbox
from bot.screens import notes
from bot.screens.controls import Control
from bot.screens.parts import Form, Screen
from bot.store import StoreError, Table
from bot.tables.errors import Refused
from bot.tables.finding import tables_for
from bot.tables.host import Host
from bot.tables.lobby import Person
from bot.tables.resending import resend_if_overtaken, resend_panel
from bot.tables.sight import Sight, look

log = logging.getLogger(__name__)

_SORRY = "Something went wrong on my side, sorry. Your game is safe: `/seat` shows where it stands."
_UNSAVED = "I couldn't save that, so it has not happened. Try again in a while."


class Answer(Enum):
    """Where a request's screen goes. It is never anywhere that others can see."""

    NEW = auto()
    """A new private message."""
    IN_PLACE = auto()
    """Over the pressed message if that is private, otherwise a new private message."""
    ASIDE = auto()
    """Usually nowhere, as the change shows in public; otherwise a new private message."""


@dataclass(slots=True)
class Request:
    interaction: discord.Interaction
    host: Host
    courier: Courier
    throttle: Callable[[], None]
    table_id: int = 0
    """The table it is about, once that is known."""
    written: str = ""
    """What the person typed into a form. If it cannot be used, they get it back."""
    seen: Table | None = None
    """The table as it was last looked at."""

    @property
    def pressed_in_public(self) -> bool:
        pressed = self.interaction.message
        return bool(pressed and self.interaction.guild_id and not pressed.flags.ephemeral)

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
        """The tables that a command typed here, by this person, could mean."""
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

    async def look(self, *, whole_log: bool = False) -> Sight:
        sight = await look(self.host, self.table_id, self.user_id, whole_log=whole_log)
        self.seen = sight.table
        return sight


Work = Callable[[Request], Awaitable[Screen | None]]
FindForm = Callable[[Request], Awaitable[tuple[Form, Control]]]


@dataclass(slots=True)
class Desk:
    """Where every interaction is answered."""

    postbox: Postbox
    courier: Courier
    throttle: Throttle = field(default_factory=Throttle)

    def request(self, interaction: discord.Interaction, table_id: int = 0) -> Request:
        throttle = partial(self.throttle.count, interaction.user.id)
        return Request(interaction, self.postbox.host, self.courier, throttle, table_id)

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Work,
        where: Answer = Answer.NEW,
        table_id: int = 0,
    ) -> None:
        """Acknowledge first, work second. If acknowledging fails, nothing is changed."""
        request, pressed = self.request(interaction, table_id), interaction.message
        if pressed is None or (where is Answer.IN_PLACE and request.pressed_in_public):
            where = Answer.NEW
        edited = pressed.id if pressed and where is Answer.IN_PLACE else interaction.id
        with _noting_faults(request), self.courier.giving_way():
            await interaction.response.defer(ephemeral=True, thinking=where is Answer.NEW)
            async with self.postbox.editing(edited):
                await _work(request, work, where)

    async def open_form(
        self, interaction: discord.Interaction, find: FindForm, table_id: int = 0
    ) -> None:
        """A form must be the first answer, so it cannot be deferred. ``find`` only reads."""
        request = self.request(interaction, table_id)
        with _noting_faults(request):
            try:
                request.throttle()
                modal = to_modal(*await find(request))
            except Exception as error:
                apology = await wire.draw(_apology(request, error))
                await apology.send(partial(interaction.response.send_message, ephemeral=True))
            else:
                await interaction.response.send_modal(modal)


@contextmanager
def _noting_faults(request: Request) -> Iterator[None]:
    try:
        yield
    except DISCORD_FAULTS as error:
        log.warning("table %d: an interaction went unanswered: %r", request.table_id, error)


async def _work(request: Request, work: Work, where: Answer) -> None:
    try:
        request.throttle()
        screen = await work(request)
        if screen is None:
            return
        message = await wire.draw(screen)
    except Exception as error:
        screen = _apology(request, error)
        message = await wire.draw(screen)
    if where is Answer.ASIDE or (where is Answer.IN_PLACE and screen.fresh):
        await message.send(partial(request.interaction.followup.send, ephemeral=True))
        return
    try:
        await message.edit(request.interaction.edit_original_response)
    except DISCORD_FAULTS:
        if where is Answer.IN_PLACE and request.table_id and not request.interaction.guild_id:
            with suppress(StoreError, Refused):
                await resend_panel(request.host, request.table_id, request.user_id)
        raise
    if where is Answer.IN_PLACE and request.seen and not request.interaction.guild_id:
        with suppress(StoreError, Refused):
            await resend_if_overtaken(request.host, request.seen, request.user_id)


def _apology(request: Request, error: Exception) -> Screen:
    """It comes beside a panel, and leaves that as it is."""
    if isinstance(error, Refused):
        reason = str(error)
    else:
        log.error("table %d: an interaction failed", request.table_id, exc_info=error)
        reason = _UNSAVED if isinstance(error, StoreError) else _SORRY
    return replace(notes.refusal(reason, request.written), fresh=True)
