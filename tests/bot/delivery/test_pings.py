"""Whoever must act is told somewhere, and has a control, whatever Discord refuses."""

import re

import discord
import pytest

from bot.model.timing import is_late
from tests.bot.server import labels, text

pytestmark = pytest.mark.usefixtures("rare_heartbeat")

SILENT = 1 << 12
DAY = 86400


async def started(server, game="summer-camp"):
    return await server.game(server.ann, server.bob, game=game, pace="daily")


def refuse(server, *channels, status=403, code=50013, times=None):
    for channel in channels:
        path = f"/channels/{channel.id}/messages"
        server.env.inject_error("POST", path, status=status, code=code, times=times)


def loud_dms(server, who, since=0):
    sent = server.requests(since, path=f"/channels/{who.user.dm_channel.id}/messages")
    return [each.json["content"] for each in sent if not each.json.get("flags", 0) & SILENT]


async def next_persons_turn(table):
    first = await table.awaited()
    while (who := await table.awaited()) is first:
        await table.pass_turn()
    return who


async def delete(server, *channels):
    for channel in channels:
        server.env.backend.delete_channel(channel.id)
    await server.env.settle()


async def sleep_now(server, who):
    """Begin eight quiet hours."""
    hour = server.env.now().hour
    await server.slash(
        who, "settings", time_zone="UTC", quiet_hours=f"{hour}:00-{(hour + 8) % 24}:00"
    )


@pytest.mark.parametrize("fate", ["forbidden", "deleted"])
@pytest.mark.long
async def test_with_the_channel_lost_a_turn_is_pinged_by_dm_with_advice(server, game, fate):
    table = await started(server, game)
    if fate == "forbidden":
        refuse(server, table.thread, server.channel)
    else:
        await delete(server, table.thread, server.channel)

    who = await next_persons_turn(table)

    (told,) = loud_dms(server, who)
    assert "it's your turn" in told
    assert "`/table move`" in told
    new = server.guild.create_text_channel("new")
    assert text(await server.slash(who, "table move", new)) == "Done."
    assert "The table moved" in new.threads[0].last_message.content


@pytest.mark.long
async def test_with_the_channel_deleted_everyone_gets_the_result(server, game):
    table = await started(server, game)
    await server.slash(server.bob, "settings", ping="nowhere")
    await delete(server, table.thread, server.channel)

    await table.finish()

    assert "🏆" in loud_dms(server, server.ann)[-1]
    assert loud_dms(server, server.bob) == []
    assert any("has ended" in dm.content and "🏆" in dm.content for dm in server.dms(server.bob))


@pytest.mark.long
async def test_someone_who_can_be_told_nowhere_is_not_late_and_is_told_once_they_can_be(server):
    table = await started(server)
    _, second = await table.players()
    refuse(server, table.thread, server.channel, second.user.dm_channel)
    await table.pass_turn()

    for _ in range(5):
        await server.wait(days=1)
    assert not any(map(is_late, (await table.view()).table.seats))

    new, since = server.guild.create_text_channel("new"), server.mark
    await server.slash(server.ann, "table move", new)
    assert server.pings(since) == [second]
    assert f"<t:{int(server.now) + DAY}:f>" in new.history()[0].content


async def test_a_ping_that_discord_holds_up_costs_no_time(server, monkeypatch):
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 900)
    table = await started(server)
    refuse(server, table.thread, status=503, code=0, times=4)
    await table.pass_turn()

    await server.wait(hours=1)

    assert f"<t:{int(server.now) + DAY}:f>" in table.card.content


@pytest.mark.parametrize("code", [200000, 240000, 50035])
@pytest.mark.long
async def test_a_chapter_refused_for_good_gets_a_stand_in_and_the_story_goes_on(server, game, code):
    table = await started(server, game)
    refuse(server, table.thread, status=400, code=code, times=1)

    await table.pass_turn()
    stand_in = table.story[1]
    who = await next_persons_turn(table)

    assert "Discord refused" in stand_in.content
    assert "<@" in stand_in.content
    assert who.mention in table.story[-1].content
    assert "Discord refused" not in table.story[-1].content


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (400, 200000)])
async def test_a_thread_that_takes_nothing_is_left_for_another_place(server, status, code):
    table = await started(server)
    old = table.thread
    refuse(server, old, status=status, code=code)

    await table.pass_turn()

    places = [server.channel, *(thread for thread in server.channel.threads if thread.id != old.id)]
    mention = (await table.awaited()).mention
    assert sum(mention in m.content for place in places for m in place.history()) == 1


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (400, 200000), (503, 0)])
async def test_a_refused_answer_does_not_go_on_thinking(server, status, code):
    await started(server)
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code)

    assert "`/seat`" in (await server.slash(server.ann, "log")).content


async def test_a_picture_that_cannot_be_drawn_costs_neither_the_ping_nor_the_controls(
    server, monkeypatch, caplog
):
    async def broken(drawing):
        raise ValueError

    table = await started(server)
    monkeypatch.setattr(server.renderer, "picture", broken)
    await table.pass_turn()

    who = await table.awaited()
    assert server.pings()[-1] is who
    assert any(label.startswith("End turn") for label in labels(server.dms(who)[-1]))
    assert "A picture could not be drawn." in caplog.messages
    caplog.clear()


@pytest.mark.parametrize("command", ["seat", "board"])
@pytest.mark.long
async def test_a_lobby_whose_card_is_deleted_offers_start_and_gets_a_new_card(
    server, game, command
):
    table = await server.lobby(server.ann, server.bob, game=game)
    await server.bot.get_channel(server.channel.id).get_partial_message(table.card.id).delete()

    shown = await server.slash(server.ann, command)
    assert "Start" in labels(server.channel.last_message)
    await server.press(server.ann, shown, "Start")

    assert "Start" not in labels(server.current(shown))
    assert "Waiting for" in server.channel.history()[0].content
    assert len(server.channel.threads) == 1


async def test_play_where_the_bot_cannot_post_opens_no_table(server, game):
    channel = server.bot.get_channel(server.channel.id)
    await channel.create_thread(name="secret", type=discord.ChannelType.public_thread)
    await server.env.settle()
    (thread,) = server.channel.threads
    refuse(server, thread, code=50001)

    assert "no table was opened" in text(await server.slash(server.ann, "play", thread, game=game))
    assert "You aren't at any table" in text(await server.slash(server.ann, "games"))


@pytest.mark.long
async def test_a_game_waits_for_someone_who_is_long_away_and_pings_them_on_return(
    server, monkeypatch
):
    monkeypatch.setattr("bot.jobs.outbox.worker._LONGEST_WAIT", 8 * DAY)
    table = await started(server)
    who = await table.awaited()
    await server.slash(who, "settings", away_until="32 days")
    since = server.mark

    await server.wait(days=31)
    assert server.pings(since) == []
    await server.wait(days=1, minutes=1)

    assert server.pings(since) == [who]
    assert "Waiting for" in table.card.content
    assert "(late)" not in table.card.content


@pytest.mark.long
async def test_coming_back_early_after_a_month_away_does_not_shelve_the_game(server, monkeypatch):
    monkeypatch.setattr("bot.jobs.outbox.worker._LONGEST_WAIT", 8 * DAY)
    table = await started(server)
    who = await table.awaited()
    await server.slash(who, "settings", away_until="8 weeks")
    await server.wait(days=35)
    since = server.mark

    await server.slash(who, "settings", away_until="off")
    await server.wait(hours=1)

    assert server.pings(since) == [who]
    assert "Waiting for" in table.card.content


@pytest.mark.long
async def test_the_results_ping_waits_for_the_end_of_quiet_hours(server, game):
    table = await started(server, game)
    await sleep_now(server, server.bob)
    since = server.mark

    await table.finish()
    assert server.bob not in server.pings(since)
    await server.restart()
    await server.wait(hours=9)

    assert server.pings(since).count(server.bob) == 1
    assert "has ended" in table.thread.last_message.content


async def test_a_resumed_turn_is_pinged_when_its_player_wakes(server):
    table = await started(server)
    first, second = await table.players()
    for who in (first, second):
        await server.slash(who, "table pause")
    await sleep_now(server, first)
    since = server.mark

    for who in (second, first):
        await server.slash(who, "table resume")
    assert first not in server.pings(since)
    await server.wait(hours=9)

    assert server.pings(since).count(first) == 1


async def test_a_table_that_everyone_left_says_how_to_return_and_resume_does_it(server, game):
    table = await server.game(server.ann, computers=2, game=game)
    await server.press(server.ann, await server.slash(server.ann, "table leave"), "Leave the game")
    assert "`/table replace by:me`" in table.card.content
    assert "/table resume" not in table.card.content + table.story[-1].content

    await server.slash(server.ann, "table resume")

    assert await table.awaited() is server.ann


async def test_an_empty_channel_cache_does_not_move_the_story_out_of_its_thread(
    server, game, monkeypatch
):
    table = await server.lobby(server.ann, server.bob, game=game)
    monkeypatch.setattr(server.bot, "get_channel", lambda channel_id: None)

    await server.press(server.ann, table.card, "Start")

    assert "Shuffle fingerprint" in table.thread.history()[-1].content


@pytest.mark.long
async def test_a_dm_gets_the_later_deadline_when_a_ping_was_held_up(server):
    table = await started(server)
    refuse(server, table.thread, status=503, code=0, times=4)
    who = await next_persons_turn(table)
    (first,) = re.findall(r"due <t:(\d+)", (dm := server.dms(who)[-1]).content)

    await server.wait(minutes=10)

    (later,) = re.findall(r"due <t:(\d+)", server.current(dm).content)
    assert int(later) > int(first)
    assert f"due <t:{later}" in table.card.content
    assert server.dms(who)[-1].id == dm.id
