"""Acknowledging and answering an interaction. Every error is sorted here."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

import discord

from bot.commands.request import FindForm, Request, Work
from bot.commands.throttle import Throttle
from bot.delivery.controls import to_modal
from bot.delivery.faults import DISCORD_FAULTS
from bot.delivery.sender import Sender
from bot.jobs.outbox.worker import OutboxWorker
from bot.jobs.panel_follower import PanelFollower, ShownPanel
from bot.jobs.review_queue import ReviewQueue
from bot.screens.controls import Action
from bot.screens.pages import replies
from bot.screens.parts import Screen
from bot.store import StoreError
from bot.tables.clocks.writing import note_writing
from bot.tables.errors import Refused
from bot.tables.posts import resend_if_overtaken, resend_panel

log = logging.getLogger(__name__)

_SORRY = "Something went wrong on my side, sorry. Your game is safe: `/seat` shows where it stands."
_UNSHOWN = "Discord did not take my answer. Any move stands: `/seat` shows where your game is."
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
class Responder:
    """Acknowledges each interaction, runs its handler, and sends the screen or the error."""

    sender: Sender
    outbox: OutboxWorker
    throttle: Throttle = field(default_factory=Throttle)
    follower: PanelFollower = field(init=False)
    reviews: ReviewQueue = field(init=False)

    def __post_init__(self) -> None:
        self.follower = PanelFollower(self.sender, self.outbox.wait_turn)
        self.reviews = ReviewQueue(self.sender.host)

    def request(self, interaction: discord.Interaction, table_id: int = 0) -> Request:
        throttle = partial(self.throttle.count, interaction.user.id)
        sender = self.sender
        return Request(
            *(interaction, sender.host, self.outbox, throttle, table_id),
            known_members=sender.members,
            renderer=sender.renderer,
        )

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Work,
        where: Answer = Answer.NEW,
        table_id: int = 0,
    ) -> None:
        """Acknowledge an interaction, then run ``work``.

        If acknowledging fails, nothing is changed.
        """
        request, pressed = self.request(interaction, table_id), interaction.message
        if pressed is None or (where is Answer.IN_PLACE and request.pressed_in_public):
            where = Answer.NEW
        edited = pressed.id if pressed and where is Answer.IN_PLACE else interaction.id
        with _noting_faults(request), self.outbox.presser_first():
            await interaction.response.defer(ephemeral=True, thinking=where is Answer.NEW)
            async with self.sender.editing(edited):
                shown = await _work(self.sender, request, work, where)
                self.sender.live_edits.note_interaction(
                    request.table_id, interaction, request.moved
                )
                if shown:
                    self.follower.follow(request.table_id, shown)

    async def open_form(
        self, interaction: discord.Interaction, find: FindForm, table_id: int = 0
    ) -> None:
        """Answer with the form that ``find`` returns.

        A form must be the first answer, so it cannot be deferred, and ``find`` only reads.
        """
        request = self.request(interaction, table_id)
        with _noting_faults(request):
            try:
                request.throttle()
                await request.require_access()
                form, control = await find(request)
                modal = to_modal(form, control)
            except Exception as error:
                message = await self.sender.render(_error_screen(request, error))
                await message.send(partial(interaction.response.send_message, ephemeral=True))
            else:
                await interaction.response.send_modal(modal)
                if request.seen and control.action is Action.SEND_FORM:
                    with suppress(StoreError, Refused):
                        await note_writing(request.host, request.seen, request.user_id)


@contextmanager
def _noting_faults(request: Request) -> Iterator[None]:
    try:
        yield
    except DISCORD_FAULTS as error:
        log.warning("table %d: an interaction went unanswered: %r", request.table_id, error)


async def _work(sender: Sender, request: Request, work: Work, where: Answer) -> ShownPanel | None:
    """Run ``work`` and send its screen. If that is a panel, return where it was shown."""
    try:
        request.throttle()
        await request.require_access()
        screen = await work(request)
    except Exception as error:
        screen = _error_screen(request, error)
    if screen is None and where is not Answer.NEW:
        return None
    screen = screen or Screen("Done.")
    if where is Answer.ASIDE or (where is Answer.IN_PLACE and screen.fresh):
        message = await sender.render(screen, request.table_id, asked_for=True)
        await message.send(partial(request.interaction.followup.send, ephemeral=True))
        return screen.progress and ShownPanel(request.interaction, None, screen.progress)
    if where is Answer.IN_PLACE and request.interaction.message:
        sender.late_pictures.drop(request.interaction.message.id)
    try:
        sent = await _edit_response(sender, request, screen)
    except DISCORD_FAULTS:
        if where is Answer.NEW:  # or it would go on saying that the bot is thinking
            plain = await sender.render(replies.refusal(_UNSHOWN, request.written))
            await plain.edit(request.interaction.edit_original_response)
        if where is Answer.IN_PLACE and request.table_id and not request.interaction.guild_id:
            with suppress(StoreError, Refused):
                await resend_panel(request.host, request.table_id, request.user_id)
        raise
    if where is Answer.IN_PLACE and request.seen and not request.interaction.guild_id:
        with suppress(StoreError, Refused):
            await resend_if_overtaken(request.host, request.seen, request.user_id)
    return screen.progress and ShownPanel(request.interaction, sent.id, screen.progress)


async def _edit_response(sender: Sender, request: Request, screen: Screen) -> discord.Message:
    """Make a screen the interaction's response. A panel does not wait long for its picture."""
    edit, whole = request.interaction.edit_original_response, None
    if screen.progress and screen.picture:
        message, whole = await sender.render_soon(screen, request.table_id)
    else:
        message = await sender.render(screen, request.table_id, asked_for=True)
    sent = await message.edit(edit)
    if whole:
        sender.late_pictures.add(sent.id, whole, edit)
    return sent


def _error_screen(request: Request, error: Exception) -> Screen:
    """Return the screen for an error. It comes beside a panel, and leaves that as it is."""
    if isinstance(error, Refused):
        reason = str(error)
    else:
        log.error("table %d: an interaction failed", request.table_id, exc_info=error)
        reason = _UNSAVED if isinstance(error, StoreError) else _SORRY
    return replace(replies.refusal(reason, request.written), fresh=True)
