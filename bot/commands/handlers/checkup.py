"""``/checkup``: trying for real, in this channel, each kind of call that a game makes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.commands import server_faults
from bot.commands.handlers import lobby
from bot.commands.handlers.lobbies.checkup import lobby_findings
from bot.commands.handlers.server import managed_server
from bot.commands.request import Request
from bot.community.moderation.settings import retry_log
from bot.delivery import faults, messages
from bot.delivery.channels import find_channel
from bot.delivery.community.game_nights.events import may_list
from bot.delivery.messages import Renderer
from bot.delivery.sender import Sender
from bot.delivery.story_channel import A_WEEK
from bot.delivery.voice_channels import Audience, Disconnected
from bot.games.registry import SCREENS
from bot.jobs.review_queue import ReviewQueue
from bot.screens.pages import server as screens
from bot.screens.pages.server import Finding
from bot.screens.parts import Screen
from bot.screens.table.thread.read_aloud import Obstacle
from bot.screens.text import escaped
from bot.speech.synthesiser import Codec, SpeechFailed, Synthesiser
from bot.tables import servers
from bot.tables.errors import Refused
from engines import GAMES
from engines.prose import listed

_TRIAL = "This is a checkup by Camp Counselor. It will be gone in a moment."
_IN_PLACE = "Until then, games are told in the channel."
_NO_EVENTS = (
    "Give my role Create Events, in Server Settings → Roles. "
    "Until then, game nights work but are not in this server's events."
)
_NO_EMOJI = "Standard ones stand in until they are ready."
_NO_DMS = "If your DMs are closed to this server, that is why. **My seat** works without them."
_SPOKEN = "This is the checkup. If you can hear me, all is well."
_NO_SPEECH = "Whoever runs me can find out why it failed with `counselor doctor`."
_NO_CONNECTION = "The connection failed. My host must allow outgoing UDP."


async def checkup(sender: Sender, request: Request, reviews: ReviewQueue | None = None) -> Screen:
    """Try each kind of call that a game makes, and return the report."""
    managed_server(request)
    findings: list[Finding] = []
    try:
        place, for_thread = await lobby.place_of(request)
    except Refused as refusal:
        findings.append(Finding("This channel", str(refusal)))
    else:
        lacking = f"I need {listed(for_thread)}. {_IN_PLACE}" if for_thread else ""
        findings.append(Finding("Permissions", lacking))
        await _try_a_card(sender.renderer, request, place.channel_id, place.threads, findings)
        findings += await lobby_findings(request)
    if guild := request.interaction.guild:
        findings.append(Finding("Listing game nights", "" if may_list(guild) else _NO_EVENTS))
    with _trying("Sending you a DM", findings, _NO_DMS):
        await request.interaction.user.send(
            "This is the checkup's DM. Hands and secrets come here."
        )
    await _try_the_settings(request, findings)
    if (trouble := sender.emoji_trouble) is not None:
        findings.append(Finding("My own emoji", trouble and f"{escaped(trouble)} {_NO_EMOJI}"))
    if reviews:
        findings.append(Finding("Reviewing a game", await reviews.trouble()))
    if sender.synthesiser:
        await _try_speech(sender, sender.synthesiser, request, findings)
    return screens.checkup(findings)


async def _try_the_settings(request: Request, findings: list[Finding]) -> None:
    """Check the server's roles and log channel. A log that works is sent any notes that wait."""
    server = await servers.settings_of(request.host, managed_server(request))
    findings += await server_faults.findings(request.interaction, request.host, server)
    if server.log_channel and not findings[-1].fault:
        with _trying(findings.pop().what, findings, "Choose another in `/server`."):
            log = request.interaction.client.get_partial_messageable(server.log_channel)
            await (await log.send(_TRIAL, silent=True)).delete()
            await retry_log(request.host, server.guild_id)


async def _try_speech(
    sender: Sender, synthesiser: Synthesiser, request: Request, findings: list[Finding]
) -> None:
    """Make a sentence, and say it in the person's voice channel if they are in one."""
    channels, key = sender.voice_channels, request.interaction.id  # in place of a table's id
    try:
        await synthesiser.speak(_SPOKEN, Codec.MP3)
    except SpeechFailed:
        findings.append(Finding("Making speech", _NO_SPEECH))
        return
    findings.append(Finding("Making speech"))
    audience = channels.find(key, managed_server(request), request.user_id)
    if audience is Obstacle.NOT_IN_A_CHANNEL:
        return
    fault = audience.value if isinstance(audience, Obstacle) else ""
    try:
        if isinstance(audience, Audience):
            await channels.read(audience, synthesiser, [_SPOKEN])
    except Disconnected as error:
        fault = error.obstacle if error.obstacle is Obstacle.MUTED else _NO_CONNECTION
    except SpeechFailed:
        fault = _NO_SPEECH
    finally:
        await channels.leave(key)
    findings.append(Finding("Speaking in your voice channel", fault))


async def _try_a_card(
    renderer: Renderer, request: Request, channel_id: int, threads: bool, findings: list[Finding]
) -> None:
    client, card = request.interaction.client, None
    with _trying("Posting a message", findings):
        card = await client.get_partial_messageable(channel_id).send(_TRIAL)
    if card is None:
        return
    with _trying("Uploading a picture in an edit", findings):
        game = next(iter(GAMES.values()))
        cover = partial(SCREENS[game.id].lobby.cover, request.host.components_for_new(game), {})
        drawn = await messages.render(renderer, Screen(_TRIAL, cover))
        # Not `drawn.edit`, which would fall back on text and so hide the fault.
        if not (await card.edit(**drawn.message(uploads=True))).attachments:
            raise Refused("Discord took the edit, but dropped its picture.")
    if threads:
        with _trying("Opening a thread and posting in it", findings, _IN_PLACE):
            await _try_a_thread(client, card)
    with _trying("Deleting my own message", findings):
        await card.delete()


async def _try_a_thread(client: discord.Client, card: discord.Message) -> None:
    channel = await find_channel(client, card.channel.id)
    if not isinstance(channel, discord.TextChannel):
        raise Refused("Discord has not told me about this channel.")
    thread = await channel.create_thread(name="Checkup", message=card, auto_archive_duration=A_WEEK)
    await (await thread.send(_TRIAL)).delete()
    with suppress(*faults.DISCORD_FAULTS):  # deleting it would take Manage Threads
        await thread.edit(archived=True)


@contextmanager
def _trying(what: str, findings: list[Finding], advice: str = "") -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        findings.append(Finding(what, str(refusal)))
    except faults.DISCORD_FAULTS as error:
        advice = "Try again in a while." if faults.may_pass(error) else advice
        findings.append(Finding(what, f"{_cause(error)} {advice}".strip()))
    else:
        findings.append(Finding(what))


def _cause(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"Discord said “{escaped(error.text[:200])}” ({error.status}, code {error.code})."
    return "Discord did not answer."
