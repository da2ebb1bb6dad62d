"""Trying what belongs to the whole server: its members, its events and its settings."""

from datetime import timedelta

import discord

from bot.commands import server_faults
from bot.commands.request import Request
from bot.commands.trials.findings import TRIAL_TEXT, trying
from bot.community.moderation.settings import retry_log
from bot.delivery.community.game_nights.events import may_list
from bot.screens.pages.server import Finding
from bot.tables import servers
from bot.tables.errors import Refused

_UNLISTED = "Until then, game nights work but are not in this server's events."
_UNCHECKED = "Until then, someone who has been kicked can still play by DM."


async def try_a_member(guild: discord.Guild, user_id: int, findings: list[Finding]) -> None:
    with trying("Checking who is still a member", findings, _UNCHECKED):
        await guild.fetch_member(user_id)


async def try_an_event(guild: discord.Guild, findings: list[Finding]) -> None:
    """List an event, as a game night does, and delete it."""
    with trying("Listing game nights", findings, _UNLISTED):
        if not may_list(guild):
            raise Refused(f"Give my role Create Events, in Server Settings → Roles. {_UNLISTED}")
        start = discord.utils.utcnow() + timedelta(days=1)
        event = await guild.create_scheduled_event(
            name="Checkup",
            description=TRIAL_TEXT,
            start_time=start,
            end_time=start + timedelta(hours=1),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location="Nowhere",
        )
        await event.delete()


async def try_the_settings(request: Request, guild_id: int, findings: list[Finding]) -> None:
    """Check the server's roles and log channel. A log that works is sent any notes that wait."""
    server = await servers.settings_of(request.host, guild_id)
    findings += await server_faults.findings(request.interaction, request.host, server)
    if server.log_channel and not findings[-1].fault:
        with trying(findings.pop().what, findings, "Choose another in `/server`."):
            log = request.interaction.client.get_partial_messageable(server.log_channel)
            await (await log.send(TRIAL_TEXT, silent=True)).delete()
            await retry_log(request.host, server.guild_id)
