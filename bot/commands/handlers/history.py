"""``/history`` and its controls."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.commands.handlers import reference
from bot.commands.request import Request
from bot.commands.responder import Answer, Responder
from bot.community.history import browsing
from bot.delivery.recap import recap_of
from bot.games.registry import SCREENS
from bot.model.community.history import Reader, Search
from bot.screens.controls import Control
from bot.screens.history.controls import HistoryControl, Show
from bot.screens.history.page import page_screen
from bot.screens.history.past_game import game_screen, reviews_of, why_withheld
from bot.screens.parts import Screen, button_rows
from bot.screens.table.headings import unplayable
from bot.screens.table.panels.text_only import as_text_only
from bot.tables.errors import Refused
from bot.tables.people.preferences import preferences_of
from bot.tables.view_loader import load_view


async def search_history(
    request: Request, game: str | None, player: discord.User | None, against: discord.User | None
) -> Screen:
    """Return the first page of a search. Someone named only as ``against`` meets the asker."""
    named = [player or request.interaction.user, against] if against else [player]
    people = [person for person in named if person]
    if any(person.bot for person in people):
        raise Refused(
            "Bots have no history. Name a person, or nobody: games with computers are listed too."
        )
    if len(people) == 2 and people[0].id == people[1].id:
        raise Refused("That's the same person twice. Name someone else in `against:`.")
    return await _page(request, Search(game, tuple(person.id for person in people)))


async def route_history(
    responder: Responder, interaction: discord.Interaction, control: Control
) -> None:
    """Answer a press. Pages replace each other, and a game's contents come beside its result."""
    pressed = HistoryControl.of(control)
    if pressed is None:
        await responder.answer(interaction, partial(_refuse, "I don't know that control."))
    elif pressed.show in (Show.PAGE, Show.AGAINST):
        work = partial(_page, search=pressed.search, start=pressed.start)
        await responder.answer(interaction, work, Answer.IN_PLACE)
    elif pressed.show is Show.GAME:
        await responder.answer(interaction, partial(_game, pressed), Answer.IN_PLACE)
    elif pressed.show in (Show.LOG, Show.RECORD):
        await responder.answer(interaction, partial(_contents, pressed), table_id=control.table)
    elif (making := responder.sender.lock(("history", interaction.user.id))).locked():
        await responder.answer(interaction, partial(_refuse, "Your last one is on its way."))
    else:  # a replay or a book takes a process and seconds, so each person gets one at a time
        async with making:
            await responder.answer(interaction, partial(_contents, pressed), table_id=control.table)


async def _refuse(reason: str, request: Request) -> Screen:
    raise Refused(f"{reason} Try again in a moment, or type `/history`.")


async def _page(request: Request, search: Search, start: int = browsing.NEWEST) -> Screen:
    reader = _reader(request)
    page = await browsing.page(request.host, reader, search, start)
    return await _as_preferred(request, page_screen(SCREENS, page, reader))


async def _game(pressed: HistoryControl, request: Request) -> Screen:
    data: dict[str, Any] = dict(request.interaction.data or {})
    host, reader = request.host, _reader(request)
    found = await browsing.past_game(host, reader, int(data["values"][0]))
    withheld = why_withheld(found, host.clock(), host.keep_days)
    screen = game_screen(SCREENS, found.past, reader, withheld, pressed)
    return await _as_preferred(request, screen)


async def _contents(pressed: HistoryControl, request: Request) -> Screen:
    host = request.host
    found = await browsing.past_game(host, _reader(request), pressed.table_id)
    if withheld := why_withheld(found, host.clock(), host.keep_days):
        raise Refused(withheld)
    table_view = await load_view(host, pressed.table_id)
    if table_view.view is None:
        raise Refused(unplayable(table_view))
    match pressed.show:
        case Show.LOG:
            return await reference.log(request, 0)
        case Show.STORY:
            return await reference.keepsake(request)
        case Show.RECORD:
            return await reference.record(request)
    rows = button_rows(reviews_of(found.past, _reader(request)))
    return await _as_preferred(request, replace(await recap_of(host, table_view), rows=rows))


def _reader(request: Request) -> Reader:
    """Return the asker with the channels whose past they can read, by their roles of today."""
    interaction = request.interaction
    member, guild = interaction.user, interaction.guild
    if guild is None or not isinstance(member, discord.Member):
        return Reader(member.id, interaction.guild_id)
    needed = discord.Permissions(view_channel=True, read_message_history=True)
    readable = (each.id for each in guild.channels if each.permissions_for(member) >= needed)
    return Reader(member.id, guild.id, frozenset(readable))


async def _as_preferred(request: Request, screen: Screen) -> Screen:
    preferences = await preferences_of(request.host, request.user_id)
    return as_text_only(screen) if preferences.text_only else screen
