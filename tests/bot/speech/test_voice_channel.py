"""The whole bot, with discord.py's real voice client and player, against the stub."""

import asyncio
import logging
import time
from random import Random

import pytest

from bot import create_bot
from bot.delivery.speech.reader import LEAVE_AFTER
from bot.delivery.voice_channels import REJOIN_AFTER
from bot.games.camp_blood.narration.speech import spoken_lines
from bot.model import OutboxItem, Pace, Person, Place, destinations
from bot.model.read_aloud import Extent
from bot.speech.pool import SpeechPool
from bot.speech.synthesiser import Codec
from bot.tables.lobby import deal, new_table, seats
from bot.tables.lobby.options import set_option
from bot.tables.lobby.read_aloud import set_read_aloud
from bot.tables.view_loader import load_view
from tests.bot.loopback import payloads
from tests.bot.loopback.stub import TOKEN
from tests.bot.loopback.voice import CAMPFIRE, DOCK, GUILD, stub_with_voice
from tests.bot.renderer import OptionalRenderer
from tests.bot.saved.contents import awaited_view, play_step
from tests.bot.speech.synthesiser import TextAsSound

pytestmark = pytest.mark.long

ANN, BOB, CAT = 101, 102, 103
ENDLESS = 100_000  # packets


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Camp:
    """The bot and the stub. The bot's clock stands still unless a test moves it."""

    def __init__(self, stub, bot, voice):
        self.stub, self.bot, self.host, self.voice = stub, bot, bot.host, voice
        self.now = time.time()
        self.host.clock, self.host.random = lambda: self.now, Random(1)

    async def join(self, person, channel):
        await self.stub.put(person, channel)
        await until(lambda: person in self.bot.get_channel(channel).voice_states)

    async def start(self, extent=Extent.BIG_MOMENTS):
        """Start a night that Ann has asked to hear. No computer moves before she or Bob has."""
        host, place = self.host, Place(GUILD, GUILD + 1, threads=True)
        table = await new_table.open_table(
            host, "camp-blood", place, Person(ANN, "Ann"), 0, Pace.LIVE
        )
        for person in (Person(BOB, "Bob"), Person(CAT, "Cat")):
            await seats.join(host, table.id, person)
        await seats.take_lead(host, table.id, Person(CAT, "Cat"))
        await set_option(host, table.id, ANN, "scenes", "off")
        await set_read_aloud(host, table.id, ANN, extent)
        await deal.start(host, table.id, ANN)
        return table.id

    async def play(self, table, steps=1000):
        for _ in range(steps):
            if table_view := await awaited_view(self.host, table):
                await play_step(self.host, table_view)
            else:
                return

    async def lines(self, table, *, only_big=True):
        whole = await load_view(self.host, table, whole_log=True)
        lines = (line for chapter in whole.chapters for line in spoken_lines(whole, chapter))
        return [line.text for line in lines if line.is_big or not only_big]

    async def caught_up(self, table, destination=destinations.SPEECH):
        async with asyncio.timeout(120):
            while True:
                whole = await load_view(self.host, table, whole_log=True)
                post = whole.posts.get(destination)
                if post and post.version >= whole.chapters[-1].version:
                    return
                await asyncio.sleep(0.02)

    async def skip(self, table):
        """Bob presses Skip. It has no answer to wait for."""
        data = {"custom_id": f"cc1:skip-reading:{table}:0:", "component_type": 2}
        pressing = asyncio.create_task(self.stub.press(BOB, payloads.message(BOB, 1), data))
        await self.caught_up(table)
        pressing.cancel()

    def look_again(self, table):
        """What the outbox does every few seconds while the bot is in a voice channel."""
        self.bot.background.outbox.wake([OutboxItem(table, destinations.SPEECH)])

    @property
    def heard(self):
        return [packet.decode().strip() for packet in self.stub.packets]

    @property
    def recordings(self):
        messages = (each for shown in self.stub.history.values() for each in shown.values())
        return [each["content"] for each in messages if "🔊" in (each["content"] or "")]


@pytest.fixture
def voice():
    return TextAsSound()


@pytest.fixture
async def camp(database, monkeypatch, caplog, voice):
    async with stub_with_voice(monkeypatch) as stub:
        renderer = OptionalRenderer(drawn=False)
        async with create_bot(database, renderer=renderer, emoji=False, synthesiser=voice) as bot:
            camp = Camp(stub, bot, voice)
            running = asyncio.create_task(bot.start(TOKEN))
            await until(bot.is_ready)
            await camp.join(ANN, CAMPFIRE)
            yield camp
        await running
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.mark.parametrize("extent", [Extent.BIG_MOMENTS, Extent.EVERY_LINE])
async def test_it_joins_deafened_reads_the_night_in_order_and_leaves(camp, extent):
    table = await camp.start(extent)
    await camp.caught_up(table)
    await camp.play(table)
    await camp.caught_up(table)
    await until(lambda: not camp.bot.voice_clients)

    assert camp.heard == await camp.lines(table, only_big=extent is Extent.BIG_MOMENTS)
    assert camp.stub.channels_asked_for == [CAMPFIRE, None]
    assert camp.stub.requests[0]["self_deaf"]
    assert not camp.recordings


async def test_skip_ends_the_scene_and_the_next_is_read(camp):
    camp.voice.packets_a_line = ENDLESS
    table = await camp.start()
    await until(lambda: camp.heard)
    opening = await camp.lines(table)

    await camp.skip(table)
    camp.voice.packets_a_line = 1
    await camp.play(table)
    await camp.caught_up(table)

    assert len(opening) > 1
    assert list(dict.fromkeys(camp.heard)) == list(
        dict.fromkeys([opening[0], *(await camp.lines(table))[len(opening) :]])
    )
    assert not camp.recordings


async def test_the_night_is_played_out_during_one_line_and_only_its_end_is_still_read(camp):
    camp.voice.packets_a_line = ENDLESS
    table = await camp.start(Extent.EVERY_LINE)
    await until(lambda: camp.heard)

    await camp.play(table)
    await camp.caught_up(table, destinations.STORY)
    assert len(set(camp.heard)) == 1

    camp.now += 300
    camp.voice.packets_a_line = 1
    await camp.skip(table)

    whole = await load_view(camp.host, table, whole_log=True)
    dawn = [line.text for line in spoken_lines(whole, whole.chapters[-1]) if line.is_big]
    assert dawn
    assert [line for line in camp.heard if line != camp.heard[0]] == dawn


async def test_a_second_table_in_the_server_gets_its_audio_in_the_thread(camp):
    first = await camp.start()
    await camp.caught_up(first)
    await camp.caught_up(await camp.start())

    assert camp.heard == await camp.lines(first)
    (recording,) = camp.recordings
    assert "another table" in recording


@pytest.mark.parametrize("how", ["by a moderator", "by the voice server"])
async def test_a_scene_that_is_cut_off_goes_to_the_thread_and_it_rejoins_later(camp, how):
    camp.voice.packets_a_line = 1000
    table = await camp.start()
    await until(lambda: camp.heard)

    camp.voice.packets_a_line = 1
    if how == "by a moderator":
        await camp.stub.disconnect_the_bot()
    else:
        await camp.stub.close_voice_gateway(4021)
    await camp.caught_up(table)

    (recording,) = camp.recordings
    assert "no connection" in recording
    assert camp.stub.channels_asked_for.count(CAMPFIRE) == 1

    camp.now += REJOIN_AFTER
    await camp.play(table)
    await camp.caught_up(table)
    assert camp.heard[-1] == (await camp.lines(table))[-1]


async def test_a_channel_that_never_answers_is_given_up(camp, monkeypatch):
    monkeypatch.setattr("bot.delivery.voice_channels.CONNECT_TIMEOUT", 0.2)
    camp.stub.answers = False

    await camp.caught_up(await camp.start())

    assert "no connection" in camp.recordings[0]
    assert not camp.bot.voice_clients


async def test_it_follows_its_chooser_and_does_not_speak_while_muted(camp):
    table = await camp.start(Extent.EVERY_LINE)
    await camp.caught_up(table)
    await camp.join(ANN, DOCK)
    await camp.play(table, steps=3)
    await camp.caught_up(table)
    assert camp.stub.channels_asked_for == [CAMPFIRE, None, DOCK]

    camp.stub.mutes_the_bot = True
    await camp.stub.put(payloads.BOT["id"], DOCK, mute=True)
    await until(lambda: camp.bot.get_guild(GUILD).me.voice.mute)
    heard = camp.heard
    await camp.play(table)
    await camp.caught_up(table)

    assert camp.heard == heard
    assert "muted" in camp.recordings[0]
    assert camp.stub.channels_asked_for == [CAMPFIRE, None, DOCK, None]


@pytest.mark.parametrize("is_muted", [False, True])
async def test_checkup_speaks_in_the_managers_channel_and_leaves(camp, is_muted):
    camp.stub.mutes_the_bot = is_muted

    report = await camp.stub.checkup(ANN)

    assert ("✅ Speaking in your voice channel" in report) != is_muted
    assert ("I am muted" in report) == is_muted
    assert len(camp.heard) == (not is_muted)
    assert camp.stub.channels_asked_for == [CAMPFIRE, None]


@pytest.mark.parametrize("why", ["its chooser has left", "nobody plays"])
async def test_it_leaves_when_it_is_no_longer_wanted(camp, why):
    table = await camp.start()
    await camp.caught_up(table)
    assert camp.bot.voice_clients

    if why == "nobody plays":
        camp.now += LEAVE_AFTER
    else:
        await camp.stub.put(ANN, None)
        await until(lambda: ANN not in camp.bot.get_channel(CAMPFIRE).voice_states)
    camp.look_again(table)

    await until(lambda: not camp.bot.voice_clients)


async def test_stopping_in_the_middle_of_a_line_leaves_the_channel(camp):
    camp.voice.packets_a_line = ENDLESS
    await camp.start()
    await until(lambda: camp.heard)

    await camp.bot.close()

    assert camp.stub.channels_asked_for == [CAMPFIRE, None]


class Recorded(SpeechPool):
    """The real voice, which never says a line the same way twice."""

    made = ()

    async def speak(self, text, codec):
        packets = await super().speak(text, codec)
        self.made = self.made or packets
        assert codec is Codec.OPUS
        return packets


@pytest.mark.parametrize("voice", [Recorded()], ids=["real"])
async def test_the_real_voice_arrives_packet_for_packet(camp):
    await camp.start()
    await until(lambda: camp.voice.made and len(camp.stub.packets) >= 50)

    assert camp.stub.packets[:50] == camp.voice.made[:50]
