"""The messages and calls of a live night of Camp Blood, with a person in every seat, in SimCord.

With ``--beside``, another checkout's bot plays the same nights, in its own Python.
"""

import argparse
import asyncio
import os
import subprocess
import tempfile
from collections import Counter
from inspect import signature
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.figures import print_table
from tests.bot.server import buttons, open_server

NIGHTS = 4
WAYS = {
    "Text, every scene typed": ("Text", "And then it all went wrong. " * 6, False),
    "Text, every scene told in chat": ("Text", "", False),
    "Voice": ("Voice", "", False),
    "Narrator": ("Narrator", "", False),
    "Narrator, played by DM": ("Narrator", "", True),
}
"""The lobby's choice, what is typed for each scene, and whether moves are made on DMs."""
_A_MOVE, _A_SCENE = 10, 30  # seconds
_QUICKLY = {"drawn": False} if "drawn" in signature(open_server).parameters else {}


async def night(way: str, seed: int) -> Counter[str]:
    """Return the counts of one night of three or four, who move as ``normal`` would."""
    (mode, telling, by_dm), counts, random = WAYS[way], Counter[str](), Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        async with open_server(Path(folder), seed, **_QUICKLY) as server:
            ann, *others = [server.ann, server.bob, server.cat, server.dan][: 3 + seed % 2]
            table = await server.lobby(ann, *others, game="camp-blood", pace="live")
            for label in ["Be Jason", *[mode] * (mode != "Text")]:
                await server.press(ann, table.card, label)
            since, view = server.mark, getattr(table, "view", None) or table.sight  # its old name
            await server.press(ann, table.card, "Start")
            while who := await table.awaited():
                seen = await view(who)
                await server.wait(seconds=_A_SCENE if seen.view.scene else _A_MOVE)
                if seen.view.scene and telling:
                    await server.slash(who, "blood tell", table.thread, text=telling)
                elif seen.view.scene:
                    await server.slash(who, "choose", table.thread, answer="done")
                else:
                    await _move(table, who, seen, random, by_dm)
                assert (await view()).table.version > seen.table.version
                counts["moves"] += 1
            places = f"{table.thread.id}|{server.channel.id}"
            counts["messages"] = len(server.requests(since, path=rf"/channels/({places})/messages"))
            paths = (request.path for request in server.env.http_requests[since:])
            counts["calls"] = sum(not p.startswith(("/interactions", "/webhooks")) for p in paths)
    return counts


async def _move(table: Any, who: Any, seen: Any, random: Random, by_dm: bool) -> None:
    """Lay out up to four cabins, or make any other move by its button in a DM or by its command."""
    server, (move, *_) = table.server, seen.game.computers["normal"](seen.view, random)
    verb, _, target = move.partition(" ")
    where, dm = "dm" if by_dm else table.thread, server.dms(who)[-1]
    button = f"cc1:step:{table.id}:{seen.question}:{move}"
    if verb in ("pile", "cabins"):
        await server.slash(who, "blood cabins", where, layout=str(min(4, seen.view.to_place // 2)))
    elif by_dm and button in (each.custom_id for each in buttons(dm)):
        await who.user.click(dm, custom_id=button)
    elif verb == "search":
        await server.slash(who, "blood search", where, cabin=target)
    elif verb == "flee":
        await server.slash(who, "blood flee", where)
    else:
        await server.slash(who, "choose", where, answer=move)


def row(way: str) -> list[object]:
    """Return the mean counts of the nights that are told in one way."""
    total = sum((asyncio.run(night(way, seed)) for seed in range(NIGHTS)), Counter[str]())
    return [way, *(f"{total[each] / NIGHTS:.1f}" for each in ("moves", "messages", "calls"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another checkout, with its .venv made")
    beside = parser.parse_args().beside
    print_table(["Told by", "Moves", "Messages posted", "Calls that count"], map(row, WAYS))
    if beside:
        print(f"{beside.name}:", flush=True)
        command = [beside / ".venv/bin/python", "-P", __file__]
        subprocess.run(command, env={**os.environ, "PYTHONPATH": str(beside)}, check=True)


if __name__ == "__main__":
    main()
