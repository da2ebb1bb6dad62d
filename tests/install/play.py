"""Set up an installed bot and play a game with it, against the stub. ``.ci/install`` runs this."""

import asyncio
import contextlib
import io
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

import bot
from bot.model import Status
from bot.store import Store
from bot.tables.host import Host
from tests.bot.loopback.counselor import counselor, point_at
from tests.bot.loopback.crowd import choose, delivered, next_press, start_table
from tests.bot.loopback.stub import TOKEN, Stub, stub_discord
from tests.bot.portal import command, is_a_setting

GUILD, PLAYER = 1 << 22, 101
INSTALLED = Path(bot.__file__).parents[1]
_PNG = re.compile(rb"\x89PNG\r\n.*?IEND....", re.DOTALL)


class ShortNight(Random):
    """Dice that deal a game of some twenty decisions. Most deals take several times as long."""

    def getrandbits(self, bits):
        return Random(10).getrandbits(bits) if bits == 128 else super().getrandbits(bits)


def check_files(source):
    assert INSTALLED.is_relative_to(sys.prefix), INSTALLED
    packages = ("bot", "engines", "renderers", "seeds")
    files = [file.relative_to(source) for name in packages for file in source.glob(f"{name}/**/*")]
    missing = [str(file) for file in files if not (INSTALLED / file).exists()]
    assert files
    assert not missing, f"not installed: {missing}"
    script = Path(sysconfig.get_path("scripts"), "counselor")
    assert "doctor" in subprocess.check_output([script, "--help"], text=True)


def keep_uploads():
    """The stub drops pictures, so they are gathered on their way in."""
    uploads, rest = [], Stub.rest

    async def watched(stub, request):
        if request.content_type == "multipart/form-data":
            uploads.extend(_PNG.findall(await request.read()))
        return await rest(stub, request)

    Stub.rest = watched
    return uploads


async def press_to_the_end(stub, host, table_id):
    random, presses = Random(1), 0
    while True:
        await delivered(host)
        async with host.store.read() as tx:
            if (await tx.tables.get(table_id)).status is Status.FINISHED:
                return presses
        assert choose(stub.latest(PLAYER), random), "no move is offered"
        await next_press(stub, PLAYER, random)
        presses += 1


async def play(stub, folder):
    """Camp Blood, which is the shortest."""
    host = Host(Store("sqlite:///counselor.db"))
    host.random = ShortNight(1)
    try:
        await host.store.open()
        table_id = await start_table(host, "camp-blood", GUILD, [PLAYER], computers=1)
        async with counselor(stub, folder, "run") as running:
            try:
                await running.says("Ready")
                presses = await asyncio.wait_for(press_to_the_end(stub, host, table_id), 180)
            except (TimeoutError, AssertionError) as error:
                error.add_note(running.said)
                raise
            running.process.terminate()
            assert await running.ended() == 0, running.said
    finally:
        await host.close()
    assert "Traceback" not in running.said, running.said
    return presses


async def main(folder):
    uploads = keep_uploads()
    async with stub_discord([GUILD]) as stub:
        point_at(stub.address)
        for result in (await command("setup", TOKEN), await command("doctor")):
            assert result.exit_code == 0, result.output
        presses = await play(stub, folder)
    assert len(Image.open(io.BytesIO(uploads[-1])).getcolors()) > 20, "the picture is blank"
    print(f"Camp Blood played to its end: {presses} presses, {len(uploads)} pictures.")


if __name__ == "__main__":
    for setting in filter(is_a_setting, list(os.environ)):
        del os.environ[setting]
    with tempfile.TemporaryDirectory() as temporary, contextlib.chdir(temporary):
        check_files(source=Path(sys.argv[1]))
        asyncio.run(main(temporary))
