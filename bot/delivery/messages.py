"""A screen as a Discord message. Its limits are enforced here, and in ``controls``."""

import io
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from typing import Any, Protocol, TypeVar

import discord

from bot.delivery import faults
from bot.delivery.controls import to_view
from bot.delivery.emoji import STANDARD, OwnEmoji
from bot.screens.pages.replies import stand_in
from bot.screens.parts import LONGEST_TEXT, Book, Drawing, Inset, Screen
from bot.screens.text import clipped, escaped, length, lines, unmarked
from renderers.animation import Animation
from renderers.picture import LONGEST_ALT, Picture

log = logging.getLogger(__name__)

_SMALL_PRINT = re.compile("^-# ", re.MULTILINE)  # the demo's page shows this raw in an embed
_LONGEST_INSET = 4096
_LONGEST_EMBEDS = 6000
_LONGEST_SPEAKER = 256

T = TypeVar("T")
Call = Callable[..., Awaitable[T]]


@dataclass(frozen=True, slots=True)
class RenderedScreen:
    """A screen with its pictures drawn.

    If Discord refuses them, it goes out as text. If it refuses the text, the standard emoji are
    tried, as one of ours may have been deleted, and then a plain stand-in.
    """

    screen: Screen
    picture: Picture | None
    inset_picture: Picture | Animation | None
    emoji: OwnEmoji = STANDARD
    pdf: bytes | None = None

    async def send(self, call: Call[T]) -> T:
        """Send the screen through ``call``, which posts a new message."""

        def as_new(attachments: list[discord.File], **rest: Any) -> Awaitable[T]:
            return call(**{k: v for k, v in {"files": attachments, **rest}.items() if v})

        return await self.edit(as_new)

    async def edit(self, call: Call[T], *, or_stand_in: bool = True) -> T:
        """Send the screen through ``call``, which replaces all of a message."""
        kinds = (True, False) if or_stand_in else ()
        stand_ins = (stand_in(self.screen, with_controls=each) for each in kinds)
        standard = [] if self.emoji is STANDARD else [replace(self, emoji=STANDARD)]
        *earlier, last = [
            self,
            *standard,
            *(RenderedScreen(each, None, None) for each in stand_ins),
        ]
        for attempt in earlier:
            try:
                return await attempt._with_or_without_files(call)
            except discord.HTTPException as error:
                if not faults.refuses_content(error):
                    raise
                log.warning("Discord refused a message with code %d.", error.code)
        return await last._with_or_without_files(call)

    async def _with_or_without_files(self, call: Call[T]) -> T:
        message = self.message(uploads=True)
        try:
            return await call(**message)
        except discord.HTTPException as error:
            if not (message["attachments"] and faults.refuses_upload(error)):
                raise
        return await call(**self.message(uploads=False))

    def message(self, *, uploads: bool) -> dict[str, Any]:
        """Build the message's keyword arguments.

        Its files can be used only once, so it is made anew for each call.
        """
        screen, files, embeds, text = self.screen, [], [], self.screen.text
        if self.picture and uploads:
            files.append(_image(self.picture, "picture"))
        elif self.picture:
            text = lines(text, escaped(self.picture.alt))
        if screen.inset:
            # Our emoji are long, and must not take the appendix's room.
            spare = min(_LONGEST_EMBEDS - length(screen.appendix), _LONGEST_INSET)
            embeds.append(_embed(screen.inset, self.emoji.in_text(screen.inset.text, spare)))
            if self.inset_picture and uploads:
                files.append(_image(self.inset_picture, "inset"))
                embeds[0].set_image(url=files[-1].uri)
        if screen.appendix:
            room = _LONGEST_EMBEDS - sum(length(embed.description or "") for embed in embeds)
            appendix = self.emoji.in_text(screen.appendix, min(room, _LONGEST_INSET))
            embeds.append(_embed(Inset(""), clipped(appendix, room)))
        if (document := screen.document) and uploads:
            files.append(
                _file(unmarked(document.text).encode(), document.name, document.description)
            )
        if (recording := screen.recording) and uploads:
            files.append(_file(recording.mp3, recording.name, recording.description))
        if screen.book and self.pdf and uploads:
            files.append(_file(self.pdf, screen.book.name, screen.book.description))
        pinged = [discord.Object(user_id) for user_id in screen.ping]
        return {
            "content": clipped(self.emoji.in_text(text, LONGEST_TEXT), LONGEST_TEXT),
            "embeds": embeds,
            "attachments": files,
            "view": to_view(screen.rows, self.emoji) if screen.rows else None,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False,
                roles=[discord.Object(screen.ping_role)] if screen.ping_role else False,
                replied_user=False,
                users=pinged or False,
            ),
        }


class Urgency(IntEnum):
    """What a picture is for. The lowest is drawn first."""

    PANEL = 0
    """A panel, or any other answer to a press."""
    PUBLIC = 1
    REPLAY = 2


class Renderer(Protocol):
    """Draws a screen's pictures away from the event loop. See ``jobs.render_pool``."""

    listeners: list[Callable[[], None]]
    """Callbacks for each picture that is done, or given up."""

    async def picture(
        self, drawing: Drawing, table_id: int = 0, urgency: Urgency = Urgency.PUBLIC
    ) -> Picture: ...

    def draw_ahead(self, drawing: Drawing, table_id: int) -> None:
        """Begin, if there is time to, a picture that is about to be asked for."""

    def waiting(self, urgency: Urgency) -> int:
        """Return how many pictures a worker would draw before a new one."""

    async def animation(self, frames: Sequence[Picture]) -> Animation: ...

    async def pdf(self, book: Book) -> bytes: ...

    def close(self) -> None: ...


async def render(
    renderer: Renderer,
    screen: Screen,
    emoji: OwnEmoji = STANDARD,
    table_id: int = 0,
    urgency: Urgency = Urgency.PUBLIC,
) -> RenderedScreen:
    """Draw all of a screen's pictures. If that fails, its words and controls still go out."""
    try:
        drawn = await _with_pictures(renderer, screen, table_id, urgency)
        pdf = await renderer.pdf(screen.book) if screen.book else None
        return replace(drawn, emoji=emoji, pdf=pdf)
    except Exception:
        log.exception("A picture could not be drawn.")
        return RenderedScreen(screen, None, None, emoji)


async def _with_pictures(
    renderer: Renderer, screen: Screen, table_id: int, urgency: Urgency
) -> RenderedScreen:
    inset, draw = screen.inset or Inset(""), partial(renderer.picture, table_id=table_id)
    picture = await draw(screen.picture, urgency=urgency) if screen.picture else None
    # A frame at a time, so that other tables' pictures are drawn in between.
    if frames := [await draw(drawing, urgency=Urgency.REPLAY) for drawing in inset.film]:
        return RenderedScreen(screen, picture, await renderer.animation(frames))
    inset_picture = await draw(inset.picture, urgency=urgency) if inset.picture else None
    return RenderedScreen(screen, picture, inset_picture)


def _embed(inset: Inset, text: str) -> discord.Embed:
    colour = discord.Colour.from_str(inset.colour) if inset.colour else None
    description = clipped(_SMALL_PRINT.sub("", text), _LONGEST_INSET)
    embed = discord.Embed(description=description, colour=colour)
    return (
        embed.set_author(name=clipped(inset.speaker, _LONGEST_SPEAKER)) if inset.speaker else embed
    )


def _image(image: Picture | Animation, name: str) -> discord.File:
    if isinstance(image, Animation):
        return _file(image.gif, f"{name}.gif", image.alt)
    return _file(image.png, f"{name}.png", image.alt)


def _file(content: bytes, name: str, description: str) -> discord.File:
    return discord.File(io.BytesIO(content), name, description=clipped(description, LONGEST_ALT))
