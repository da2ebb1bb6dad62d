"""Joining voice channels and playing speech there. The bot joins deafened, and reads no sound."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.delivery.faults import DISCORD_FAULTS
from bot.screens.table.thread.read_aloud import Obstacle
from bot.speech.synthesiser import Codec, Synthesiser

log = logging.getLogger(__name__)

CONNECT_TIMEOUT = 15.0  # seconds, which discord.py also allows for mending a connection
REJOIN_AFTER = 300  # seconds, as a moderator may have disconnected the bot on purpose
_REMEMBERED = 1000
_VOICE_FAULTS = (*DISCORD_FAULTS, discord.ClientException)


class Audience(NamedTuple):
    """A table, and the voice channel in which it is to be read to."""

    table_id: int
    channel: discord.VoiceChannel


class Disconnected(Exception):
    """A reading was not heard to its end: the bot could not join, was cut off, or is muted."""

    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle


@dataclass(slots=True)
class _Visit:
    """A table's use of its server's one voice connection, from before it is made."""

    guild_id: int
    connection: discord.VoiceClient | None = None
    is_reading: bool = False
    """Skip clears this, to end the reading."""


class _Packets(discord.AudioSource):
    """Opus packets, which discord.py's player sends as they are."""

    def __init__(self, packets: Sequence[bytes]) -> None:
        self._packets = iter(packets)
        self.is_finished = False

    def read(self) -> bytes:
        packet = next(self._packets, b"")
        self.is_finished = not packet
        return packet

    def is_opus(self) -> bool:
        return True


class VoiceChannels:
    """The bot's voice connections. Discord allows one in each server."""

    def __init__(self, client: discord.Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._visits: dict[int, _Visit] = {}
        self._failures: TTLCache[int, Obstacle] = TTLCache(_REMEMBERED, REJOIN_AFTER, clock)
        """Why each table's reading lately failed. Until that is forgotten, no other is tried."""

    def find(self, table_id: int, guild_id: int, user_id: int) -> Audience | Obstacle:
        """Return the voice channel that a person is in, or why a table cannot be read to there."""
        guild = self._client.get_guild(guild_id)
        channels = guild.voice_channels if guild else []
        channel = next((each for each in channels if user_id in each.voice_states), None)
        if channel is None:
            return Obstacle.NOT_IN_A_CHANNEL
        if any(v.guild_id == guild_id and t != table_id for t, v in self._visits.items()):
            return Obstacle.IN_USE
        return self._failures.get(table_id) or _obstacle_in(channel) or Audience(table_id, channel)

    def holds(self, table_id: int) -> bool:
        """Return whether a table has its server's voice connection."""
        return table_id in self._visits

    async def read(
        self, audience: Audience, synthesiser: Synthesiser, texts: Sequence[str]
    ) -> None:
        """Join and say some texts, unless they are skipped, or raise :class:`Disconnected`.

        Each is made while the one before it is played.
        """
        visit = self._visits.setdefault(audience.table_id, _Visit(audience.channel.guild.id))
        visit.is_reading = True
        coming = asyncio.create_task(synthesiser.speak(texts[0], Codec.OPUS))
        try:
            connection = await _join(visit, audience.channel)
            for following in [*texts[1:], None]:
                packets = await coming
                if not visit.is_reading:
                    break
                if _is_muted(connection.guild):
                    raise ConnectionError("The bot is muted.")
                if following:
                    coming = asyncio.create_task(synthesiser.speak(following, Codec.OPUS))
                was_whole = await _play(connection, packets)
                if not visit.is_reading:
                    break
                if not was_whole:
                    raise ConnectionError("The connection was lost.")
        except _VOICE_FAULTS as error:
            log.warning("table %d: voice channel: %r", audience.table_id, error)
            obstacle = (
                Obstacle.MUTED if _is_muted(audience.channel.guild) else Obstacle.DISCONNECTED
            )
            self._failures[audience.table_id] = obstacle
            await self.leave(audience.table_id)
            raise Disconnected(obstacle) from error
        finally:
            visit.is_reading = False
            coming.cancel()
            await asyncio.gather(coming, return_exceptions=True)

    def skip(self, table_id: int) -> bool:
        """End a table's reading, and return whether there was one."""
        visit = self._visits.get(table_id)
        if visit is None or not visit.is_reading:
            return False
        visit.is_reading = False
        if visit.connection:
            visit.connection.stop()
        return True

    async def leave(self, table_id: int) -> None:
        """Leave a table's voice channel, if the bot is in one for it."""
        if visit := self._visits.get(table_id):
            try:
                await _disconnect(visit)
            finally:
                del self._visits[table_id]


def _obstacle_in(channel: discord.VoiceChannel) -> Obstacle | None:
    me = channel.guild.me
    granted, others = channel.permissions_for(me), channel.voice_states.keys() - {me.id}
    if not (granted.connect and granted.speak):
        return Obstacle.NO_PERMISSION
    is_full = 0 < channel.user_limit <= len(others)  # joining would go unanswered
    return Obstacle.FULL if is_full and not granted.move_members else None


def _is_muted(guild: discord.Guild) -> bool:
    """Return whether the server has muted the bot, which is known only once it has joined."""
    state = guild.me.voice
    return state is not None and (state.mute or state.suppress)


async def _join(visit: _Visit, channel: discord.VoiceChannel) -> discord.VoiceClient:
    if visit.connection and visit.connection.channel != channel:
        await _disconnect(visit)
    if visit.connection is None:
        visit.connection = await channel.connect(timeout=CONNECT_TIMEOUT, self_deaf=True)
    return visit.connection


async def _disconnect(visit: _Visit) -> None:
    connection, visit.connection = visit.connection, None
    # One that Discord has ended would wait in vain to be told so again.
    if connection and connection.guild.voice_client is connection:
        with suppress(*_VOICE_FAULTS):
            await connection.disconnect(force=True)


async def _play(connection: discord.VoiceClient, packets: Sequence[bytes]) -> bool:
    """Play some packets, and return whether that reached their end."""
    loop, ended, source = asyncio.get_running_loop(), asyncio.Event(), _Packets(packets)
    connection.play(source, after=lambda error: loop.call_soon_threadsafe(ended.set))
    try:
        await ended.wait()
    finally:
        connection.stop()
    return source.is_finished
