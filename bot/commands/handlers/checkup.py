"""``/checkup``: trying for real, in this channel, each kind of call that a game makes."""

from bot.commands.handlers import lobby
from bot.commands.handlers.server import managed_server
from bot.commands.request import Request
from bot.commands.trials import channel, server, speech, workers
from bot.commands.trials.findings import trying
from bot.delivery.sender import Sender
from bot.jobs.review_queue import ReviewQueue
from bot.screens.pages import server as screens
from bot.screens.pages.server import Finding
from bot.screens.parts import Screen
from bot.screens.text import escaped
from bot.tables.errors import Refused
from engines.prose import listed

_NO_EMOJI = "Standard ones stand in until they are ready."
_NO_DMS = "If your DMs are closed to this server, that is why. **My seat** works without them."


async def checkup(sender: Sender, request: Request, reviews: ReviewQueue | None = None) -> Screen:
    """Try each kind of call that a game makes, and return the report."""
    guild_id, findings = managed_server(request), list[Finding]()
    try:
        place, for_thread = await lobby.place_of(request)
    except Refused as refusal:
        findings.append(Finding("This channel", str(refusal)))
    else:
        lacking = f"I need {listed(for_thread)}. {channel.IN_PLACE}" if for_thread else ""
        findings.append(Finding("Permissions", lacking))
        await channel.try_a_card(sender.renderer, request, place, findings)
        await channel.try_a_private_thread(request, findings)
    if guild := request.interaction.guild:
        await server.try_a_member(guild, request.user_id, findings)
        await server.try_an_event(guild, findings)
    with trying("Sending you a DM", findings, _NO_DMS):
        await request.interaction.user.send(
            "This is the checkup's DM. Hands and secrets come here."
        )
    await server.try_the_settings(request, guild_id, findings)
    if (trouble := sender.emoji_trouble) is not None:
        findings.append(Finding("My own emoji", trouble and f"{escaped(trouble)} {_NO_EMOJI}"))
    await workers.try_keepsakes(sender.renderer, request.host, findings)
    if reviews:
        findings.append(Finding("Reviewing a game", await reviews.trouble()))
    if sender.synthesiser:
        await speech.try_speech(sender, sender.synthesiser, request, findings)
    return screens.checkup(findings)
