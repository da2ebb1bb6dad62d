"""Faults that last: permissions, channels, threads, AutoMod, DMs, the disk and the gateway."""

import logging
import re
import sqlite3
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from simcord.backend.errors import BackendError
from simcord.http import router

from tests.bot.store.statements import before_each_statement

_STAND_IN = "Discord refused what I wrote here"
_DISK_FULL = "database or disk is full"
_WRITES = ("INSERT", "UPDATE", "DELETE")


def unexpected_errors(records):
    """What the bot logged as an error, other than a write that the full disk refused."""
    errors = [logging.Formatter().format(r) for r in records if r.levelno >= logging.ERROR]
    return [error for error in errors if _DISK_FULL not in error.splitlines()[-1]]


class Troubles:
    """What is wrong at the moment. It refuses requests and writes accordingly."""

    def __init__(self, server, people, random):
        self._server, self._people, self._random = server, people, random
        self.home = server.channel
        """The table's channel, or ``None`` if that has been deleted."""
        self._on = {}
        """Each fault that can clear, with its particulars."""
        self._locked = {}
        self._write_refused = False
        self.counts = Counter()

    @property
    def host_is_well(self):
        return not self._on.keys() & {"disk", "gateway"}

    @property
    def disk_is_full(self):
        return "disk" in self._on

    @property
    def stops_play(self):
        """A full disk counts from the first write that it refuses. Until then it does nothing."""
        return self._write_refused or self.disconnected

    @property
    def disconnected(self):
        return "gateway" in self._on

    @property
    def channel_is_open(self):
        barred = self.home is None or self._on.get("permission", (None,))[0] == self.home.id
        return not barred and self._on.get("automod") != "everything"

    def can_reach(self, user_id):
        return self.channel_is_open or user_id not in self._on.get("dms", ())

    async def begin_one(self):
        kinds = ["permission", "channel", "automod", "disk", "gateway", *2 * ["thread", "dms"]]
        kind = self._random.choice([kind for kind in kinds if kind not in self._on])
        if self.home or kind not in ("permission", "channel", "thread"):
            await self.begin(kind)

    async def begin(self, kind, **particulars):
        getattr(self, f"_break_{kind}")(**particulars)
        self.counts[kind] += 1
        await self._server.env.settle()

    async def clear_one(self):
        if self._on:
            await self._clear(self._random.choice(list(self._on)))

    async def clear_all(self):
        for kind in list(self._on):
            await self._clear(kind)

    async def _clear(self, kind):
        del self._on[kind]
        if kind == "disk":
            self._write_refused = False
        elif kind == "gateway":
            self._dispatch_event("resumed")
        elif kind == "permission":
            self._locked.clear()  # the moderator reopens the threads too
        await self._server.env.settle()

    def _break_permission(self):
        self._on["permission"] = self.home.id, self._random.choice([50013, 50001])

    def _break_channel(self):
        for channel in [*self.home.threads, self.home]:
            self._server.env.backend.delete_channel(channel.id)
        self.home = None

    def _break_thread(self):
        for thread in self.home.threads:
            if refusal := self._random.choice([None, (403, 160005), (400, 50083)]):
                self._locked[thread.id] = refusal
            else:
                self._server.env.backend.delete_channel(thread.id)

    def _break_automod(self):
        self._on["automod"] = self._random.choice(["the game's words", "everything"])

    def _break_dms(self, of=()):
        people, random = self._people, self._random
        closing = of or random.sample(people, random.randint(1, len(people)))
        self._on["dms"] = {who.id for who in closing}

    def _break_disk(self):
        self._on["disk"] = True

    def _break_gateway(self):
        self._on["gateway"] = True
        self._dispatch_event("disconnect")

    def _dispatch_event(self, name):
        """SimCord has no connection to drop, so this is the event as discord.py would give it."""
        with self._server.env._bot_scope():
            self._server.bot.dispatch(name)

    @contextmanager
    def installed(self, on_accepted, on_first_refused_write):
        """``on_accepted`` gets each accepted request's method, path and body, and its DM's user."""
        dispatch, dms = router.dispatch, {who.user.dm_channel.id: who.id for who in self._people}

        def troubled(backend, method, path, **request):
            found, body = re.match(r"/channels/(\d+)", path), request.get("json") or {}
            channel_id = found and int(found[1])
            if channel_id in dms:
                if method == "POST" and dms[channel_id] in self._on.get("dms", ()):
                    raise BackendError(403, 50007, "Cannot send messages to this user")
            elif channel_id and (refusal := self._refusal(method, channel_id, body)):
                raise BackendError(*refusal, "Refused")
            answer = dispatch(backend, method, path, **request)
            on_accepted(method, path, body, dms.get(channel_id))
            return answer

        def full(statement):
            if self.disk_is_full and statement.startswith(_WRITES):
                if not self._write_refused:
                    on_first_refused_write()
                self._write_refused = True
                raise sqlite3.OperationalError(_DISK_FULL)

        with before_each_statement(full), patch.object(router, "dispatch", troubled):
            yield

    def _refusal(self, method, channel_id, body):
        """The status and code with which a request to one of the server's channels fails."""
        if (channel := self._server.env.backend.channels.get(channel_id)) is None:
            return 404, 10003
        barred, code = self._on.get("permission", (None, None))
        if (
            code
            and barred in (channel_id, channel.parent_id)
            and (method == "POST" or code == 50001)
        ):
            return 403, code
        if channel_id in self._locked and method != "GET":
            return self._locked[channel_id]
        if "automod" in self._on and (body.get("content") or body.get("embeds")):
            is_plain = _STAND_IN in (body.get("content") or "")
            if self._on["automod"] == "everything" or not is_plain:
                return 400, 200000
        return None
