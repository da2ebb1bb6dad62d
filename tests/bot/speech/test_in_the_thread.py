"""Choosing speech in the lobby, and the audio that goes to the thread."""

import discord
import pytest

from bot.games.camp_blood.narration.speech import spoken_lines
from bot.tables.people.erasure import forget
from bot.tables.view_loader import load_view
from tests.bot.saved.contents import awaited_view, play_step
from tests.bot.server import labels, text
from tests.bot.speech.synthesiser import TextAsSound


@pytest.fixture
async def voice(server):
    await server.restart(synthesiser=(voice := TextAsSound()))
    return voice


async def lobby(server, *presses, pace="live"):
    table = await server.lobby(server.ann, server.bob, game="camp-blood", pace=pace)
    for label in presses:
        assert await server.press(server.ann, table.card, label) is None
    return table


def recordings(table):
    return [m for m in table.story if any(a.filename.endswith(".mp3") for a in m.attachments)]


def heard(server, table):
    files = [server.env.backend.cdn.get(m.attachments[0].url) for m in recordings(table)]
    return b"".join(files).decode().splitlines()


async def lines_of(server, table):
    whole = await load_view(server.bot.host, table.id, whole_log=True)
    return [line for chapter in whole.chapters for line in spoken_lines(whole, chapter)]


async def test_without_the_extra_the_option_says_how_to_get_it(server):
    table = await lobby(server)

    answer = await server.press(server.ann, table.card, "Read aloud")
    await server.press(server.ann, table.card, "Start")

    assert 'pip install ".[voice]"' in answer.content
    assert not recordings(table)
    assert "Skip reading" not in labels(table.story[-1])
    assert server.bot.intents == discord.Intents(guilds=True)


async def test_every_line_is_offered_only_while_the_narrator_tells_them_all(server, voice):
    table = await lobby(server, "Read aloud")
    assert f"the dawn, in <@{server.ann.id}>'s voice channel" in text(table.card)
    assert "Read every line" not in labels(table.card)

    for label in ("Narrator", "Read every line"):
        await server.press(server.ann, table.card, label)
    assert f"every line, in <@{server.ann.id}>'s voice channel" in text(table.card)

    await server.press(server.ann, table.card, "Text")
    await server.press(server.ann, table.card, "Leave")
    assert "the dawn, as audio in the thread" in text(table.card)

    refusal = await server.press(server.cat, table.card, "Don't read aloud")
    assert "Only the host" in refusal.content
    await server.press(server.bob, table.card, "Don't read aloud")
    assert "Read aloud:" not in text(table.card)


async def test_other_games_have_no_such_option(server, voice):
    assert "Read aloud" not in labels((await server.lobby(server.ann)).card)


@pytest.mark.long
async def test_a_daily_night_gets_each_big_moment_once_and_its_rematch_keeps_that(server, voice):
    table = await lobby(server, "Narrator", "Read aloud", "Start", pace="daily")
    await server.restart(synthesiser=voice)
    await table.finish()

    assert heard(server, table) == [
        line.text for line in await lines_of(server, table) if line.is_big
    ]
    assert {m.content for m in recordings(table)} == {"-# 🔊 The story above, read aloud."}
    assert dict((await table.view()).table.options) == {"scenes": "off"}

    await server.press(server.bob, table.card, "Rematch")
    assert "**Read aloud:** the opening" in text(server.newest_lobby)


@pytest.mark.long
async def test_every_line_reaches_the_thread_with_no_more_recordings_than_messages(server, voice):
    table = await lobby(server, "Narrator", "Read aloud", "Read every line", "Start")
    while table_view := await awaited_view(server.bot.host, table.id):
        await play_step(server.bot.host, table_view)
        await server.deliver()

    assert heard(server, table) == [line.text for line in await lines_of(server, table)]
    assert len(recordings(table)) <= len(table.story) / 2


@pytest.mark.parametrize(
    ("denied", "limit", "reason"),
    [
        (None, 0, "in no voice channel"),
        ({"connect": False}, 0, "Connect and Speak"),
        ({"speak": False}, 0, "Connect and Speak"),
        ({"move_members": False}, 1, "is full"),
    ],
)
async def test_the_audio_says_why_it_is_in_the_thread(server, voice, denied, limit, reason):
    if denied:
        channel = server.guild.create_voice_channel("fire", user_limit=limit)
        await server.ann.join_voice(channel)
        seen = server.bot.get_channel(channel.id)
        await seen.set_permissions(seen.guild.me, **denied)

    table = await lobby(server, "Read aloud", "Start")

    assert reason in recordings(table)[0].content
    assert heard(server, table) == voice.asked


@pytest.mark.long
async def test_a_voice_that_fails_is_reported_once_and_the_night_goes_on(server, voice):
    voice.fails = True
    table = await lobby(server, "Narrator", "Read aloud", "Start")
    await table.finish()

    assert len(voice.asked) > 1
    assert sum("couldn't read that aloud" in m.content for m in table.story) == 1
    assert (await table.view()).result


async def test_skip_is_for_the_table_and_says_when_there_is_nothing_to_skip(server, voice):
    table = await lobby(server, "Read aloud", "Start")
    latest = next(m for m in reversed(table.story) if m.components)

    assert "Only people at" in (await server.press(server.cat, latest, "Skip reading")).content
    assert "not reading" in (await server.press(server.bob, latest, "Skip reading")).content


async def test_the_choice_is_forgotten_with_its_chooser(server, voice):
    table = await lobby(server, "Read aloud")

    await forget(server.bot.host, server.ann.id)
    await server.deliver()

    assert "Read aloud:" not in text(table.card)
    assert not (await table.view()).words.rows


@pytest.mark.parametrize(("fails", "verdict"), [(False, "✅ Making"), (True, "❌ **Making")])
async def test_checkup_tries_the_voice(server, voice, fails, verdict):
    voice.fails = fails
    role = server.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    boss = server.member("Boss", roles=[role])

    assert verdict in (await server.slash(boss, "checkup")).content
