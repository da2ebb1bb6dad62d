"""Trying what a table does in its channel: a card, its picture, and both kinds of thread."""

from contextlib import suppress
from functools import partial

import discord

from bot.commands import permissions
from bot.commands.request import Request
from bot.commands.trials.findings import TRIAL_TEXT, trying
from bot.delivery import faults, messages
from bot.delivery.channels import find_channel
from bot.delivery.messages import Renderer
from bot.delivery.story_channel import A_WEEK
from bot.games.registry import SCREENS
from bot.model import Place
from bot.screens.pages.server import Finding
from bot.screens.parts import Screen
from bot.tables.errors import Refused
from engines import GAMES
from engines.prose import listed

IN_PLACE = "Until then, games are told in the channel."
_NO_HISTORY = "I need Read Message History to find words that are to be taken out."
_OTHERS_WORK = "Other tables work without."


async def try_a_card(
    renderer: Renderer, request: Request, place: Place, findings: list[Finding]
) -> None:
    channel, card = request.interaction.client.get_partial_messageable(place.channel_id), None
    with trying("Posting a message", findings):
        card = await channel.send(TRIAL_TEXT)
    if card is None:
        return
    with trying("Uploading a picture in an edit", findings):
        game = next(iter(GAMES.values()))
        cover = partial(SCREENS[game.id].lobby.cover, request.host.components_for_new(game), {})
        drawn = await messages.render(renderer, Screen(TRIAL_TEXT, cover))
        if drawn.picture is None:
            raise Refused("I could not draw it. Whoever runs me will find why in my log.")
        # Not `drawn.edit`, which would fall back on text and so hide the fault.
        if not (await card.edit(**drawn.message(uploads=True))).attachments:
            raise Refused("Discord took the edit, but dropped its picture.")
    with trying("Finding my old messages", findings, _NO_HISTORY):
        found = channel.history(limit=1, after=discord.Object(card.id - 1))
        if not [each async for each in found]:  # Discord answers with none, and no error
            raise Refused(_NO_HISTORY)
    if place.threads:
        with trying("Opening a thread and posting in it", findings, IN_PLACE):
            home = await _text_channel(request)
            await _post_and_archive(
                await home.create_thread(name="Checkup", message=card, auto_archive_duration=A_WEEK)
            )
    with trying("Deleting my own message", findings):
        await card.delete()


async def try_a_private_thread(request: Request, findings: list[Finding]) -> None:
    """Make a private thread, let the person in and take them out, in a channel that has them."""
    interaction = request.interaction
    is_text = interaction.channel and interaction.channel.type is discord.ChannelType.text
    if not (request.host.threads and is_text):
        return
    with trying("Private tables", findings, _OTHERS_WORK):
        if missing := permissions.missing_for_private_threads(interaction.app_permissions):
            raise Refused(f"Grant me {listed(missing)} in this channel's settings. {_OTHERS_WORK}")
        thread = await (await _text_channel(request)).create_thread(
            name="Checkup", type=discord.ChannelType.private_thread, invitable=False
        )
        await thread.add_user(interaction.user)
        await thread.remove_user(interaction.user)
        await _post_and_archive(thread)


async def _text_channel(request: Request) -> discord.TextChannel:
    channel = await find_channel(request.interaction.client, request.interaction.channel_id or 0)
    if not isinstance(channel, discord.TextChannel):
        raise Refused("Discord has not told me about this channel.")
    return channel


async def _post_and_archive(thread: discord.Thread) -> None:
    await (await thread.send(TRIAL_TEXT)).delete()
    with suppress(*faults.DISCORD_FAULTS):  # deleting it would take Manage Threads
        await thread.edit(archived=True)
