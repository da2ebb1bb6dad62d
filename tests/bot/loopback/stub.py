"""Enough of Discord, on loopback, for real ``counselor run`` processes to log in and host games.

Unlike SimCord it takes overlapping presses, several shards and several processes.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer
from cachetools import FIFOCache

from tests.bot.loopback import payloads

TOKEN = "the.right.token"


@dataclass
class Press:
    """When an interaction was sent, acknowledged, answered, and given a picture."""

    message: dict
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float = 0
    answered: float = 0
    pictured: float = 0
    done: asyncio.Event = field(default_factory=asyncio.Event)


class Stub:
    """A server's one channel has the id after its own. A DM channel has its person's id."""

    def __init__(self, guilds):
        self.address = ""
        self.guilds = guilds
        self.seen = []
        self.shards = {}
        self.refusals = defaultdict(list)
        """By route, such as ``GET /gateway``: the statuses with which its next calls fail."""
        self.emoji = []
        self.history = defaultdict(dict)
        self.changed = defaultdict(asyncio.Event)
        self._presses = FIFOCache(5000)  # their tokens can go on editing
        self._nonces, self._ids = {}, count(1 << 40)

    def latest(self, channel):
        return next(reversed(self.history[channel].values()), None)

    def forget(self):
        for kept in (self.seen, self.history, self.changed, self._nonces):
            kept.clear()

    async def press(self, user, message, data):
        """Press a control in a DM, which Discord sends to shard 0, and wait for its answer."""
        number = next(self._ids)
        press = self._presses[number] = Press(message)
        await self._dispatch(
            self.shards[0], "INTERACTION_CREATE", payloads.press(number, user, message, data)
        )
        await press.done.wait()
        return press

    async def rest(self, request):
        arrived = time.perf_counter()  # before any upload is read, which is the network's time
        call = f"{request.method} {request.path}"
        self.seen.append(call)
        numbers = [int(number) for number in re.findall(r"\d+", request.path)]
        route, body = re.sub(r"\d+", "N", call.replace("/api", "")), await _body(request)
        if self.refusals[route]:
            return self._refuse(route)
        if route == "POST /interactions/N/N/callback":
            self._presses[numbers[0]].acknowledged = arrived
            return _json({"interaction": {"id": numbers[0], "type": 3}})
        if "/webhooks/" in route:
            press = self._presses[numbers[1]]
            press.answered = press.answered or arrived
            press.pictured = press.pictured or (arrived if body.get("attachments") else 0)
            return _json(self._answer(press, body, request.method))
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(self._reply(route, numbers, body))

    def _refuse(self, route):
        return _json({"message": "Refused by the stub", "code": 0}, self.refusals[route].pop(0))

    def _reply(self, route, numbers, body):
        match route:
            case "GET /users/@me":
                return payloads.BOT
            case "GET /oauthN/applications/@me":
                return payloads.APPLICATION
            case "GET /gateway/bot":
                return payloads.gateway(self.address)
            case "GET /applications/N/emojis":
                return {"items": self.emoji}
            case "POST /applications/N/emojis":
                self.emoji.append({"id": next(self._ids), "name": body["name"]})
                return self.emoji[-1]
            case "GET /guilds/N":
                return payloads.guild(numbers[-1])
            case "GET /guilds/N/members/N":
                return {"user": payloads.user(numbers[-1]), "roles": [], "flags": 0}
            case "POST /users/@me/channels":
                return payloads.dm(int(body["recipient_id"]))
            case "POST /channels/N/messages/N/threads":
                return payloads.thread(*numbers, body["name"])
            case "POST /channels/N/messages":
                number = self._nonces.setdefault(body["nonce"], next(self._ids))
                return self._show(numbers[0], number, body)
            case "PATCH /channels/N/messages/N" | "GET /channels/N/messages/N":
                return self._show(*numbers, body)
            case _:
                return []

    def _answer(self, press, body, method):
        press.done.set()
        number = press.message["id"] if method == "PATCH" else next(self._ids)
        return self._show(press.message["channel_id"], number, body)

    def _show(self, channel, number, body):
        shown = self.history[channel].setdefault(number, payloads.message(channel, number))
        shown.update({key: body[key] for key in ("content", "components") if key in body})
        self.changed[channel].set()
        return shown

    async def gateway(self, request):
        if self.refusals["GET /gateway"]:
            return self._refuse("GET /gateway")
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            with suppress(ConnectionError):
                await self._hear(socket, message.json(), str(request.url))
        self.seen.append(f"CLOSE {socket.close_code}")
        self.shards = {shard: each for shard, each in self.shards.items() if each is not socket}
        return socket

    async def _hear(self, socket, message, url):
        if message["op"] == 1:
            await socket.send_json({"op": 11})
        elif message["op"] == 2:
            self.seen.append(f"IDENTIFY with intents {message['d']['intents']}")
            shard, shards = message["d"].get("shard") or (0, 1)
            guilds = [guild for guild in self.guilds if (guild >> 22) % shards == shard]
            await self._dispatch(socket, "READY", payloads.ready(guilds, url, shard, shards))
            for guild in guilds:
                await self._dispatch(socket, "GUILD_CREATE", self._guild(guild))
            self.shards[shard] = socket

    def _guild(self, number):
        return payloads.guild(number)

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "s": next(self._ids), "t": event, "d": data})


async def _body(request):
    if request.content_type == "multipart/form-data":
        # Only its first part is parsed, as the stub shares the machine with the bot that it times.
        _, payload = (await request.read()).split(b'name="payload_json"\r\n\r\n', 1)
        return json.loads(payload[: payload.index(b"\r\n")])
    return await request.json() if request.can_read_body else {}


def _json(body, status=200):
    """With the headers from which discord.py learns that it may send several calls at once."""
    limits = {"Limit": "1000", "Remaining": "999", "Reset-After": "1"}
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        content_type="application/json",
        headers={f"X-RateLimit-{name}": value for name, value in limits.items()},
    )


@asynccontextmanager
async def stub_discord(guilds=(), kind=Stub):
    stub, app = kind(guilds), web.Application(client_max_size=25 << 20)
    app.add_routes([web.get("/gateway", stub.gateway), web.route("*", "/api/{path:.*}", stub.rest)])
    async with TestServer(app, host="127.0.0.1") as server:
        stub.address = f"127.0.0.1:{server.port}"
        yield stub
