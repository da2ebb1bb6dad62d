"""Things that Discord, its moderators and the disk do to a game in progress."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.bot.server import labels, text
from tests.bot.store.statements import before_each_statement


async def started(server, game, where=None):
    return await server.game(server.ann, server.bob, game=game, where=where, pace="daily")


async def delete(server, channel):
    server.env.backend.delete_channel(channel.id)
    await server.env.settle()


async def test_a_deleted_card_is_posted_again(server, game):
    table = await started(server, game)
    thread, old = table.thread, table.card.id
    await server.bot.get_channel(server.channel.id).get_partial_message(old).delete()

    await server.slash(await table.awaited(), "table pause")

    (card,) = (m for m in server.channel.history() if m.content.startswith("###"))
    assert card.id != old
    assert "My seat" in labels(card)
    assert "It is proposed" in thread.last_message.content


@pytest.mark.parametrize("fate", ["deleted", "locked"])
@pytest.mark.long
async def test_a_thread_that_is_lost_is_made_again(server, game, fate):
    table = await started(server, game)
    old, who = table.thread, await table.awaited()
    if fate == "deleted":
        await delete(server, old)
    else:
        server.env.inject_error("*", f"/channels/{old.id}/*", status=403, code=160005, times=None)

    await server.slash(who, "table pause")
    await server.slash(server.bob if who is server.ann else server.ann, "table pause")

    (new,) = (thread for thread in server.channel.threads if thread.id != old.id)
    assert "The game was paused" in new.history()[-2].content
    assert "Paused" in text(await server.slash(who, "seat", new))


async def test_without_its_thread_permission_the_story_goes_on_in_the_channel(server):
    table = await started(server, "summer-camp")
    path = f"/channels/{table.thread.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50001, times=None)
    since = server.mark

    for _ in range(2):
        await server.slash(await table.awaited(), "summer end", anyway=True)

    assert sum("passed" in message.content for message in server.channel.history()) == 2
    assert len(server.requests(since, path=path)) == 1


async def test_a_card_in_an_archived_thread_is_reopened_to_be_edited(server):
    channel = server.bot.get_channel(server.channel.id)
    await channel.create_thread(name="chat", type=discord.ChannelType.public_thread)
    await server.env.settle()
    (thread,) = server.channel.threads
    table = await server.lobby(server.ann, where=thread)
    server.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)

    await server.press(server.bob, table.card, "Join")

    (reopening,) = server.requests(method="PATCH", path=f"/channels/{thread.id}")
    assert reopening.json == {"archived": False}
    assert "Bob" in table.card.content


async def test_a_table_whose_channel_is_deleted_plays_on_by_dm_and_can_be_moved(server, game):
    table = await started(server, game)
    new, who = server.guild.create_text_channel("new"), await table.awaited()
    await delete(server, table.thread)
    await delete(server, server.channel)

    await server.slash(who, "table pause", "dm")
    assert "Type `/table move`" in text(await server.slash(who, "seat", "dm"))
    await server.slash(who, "table move", new)

    assert "Waiting for" in new.history()[0].content
    assert "The table moved" in new.threads[0].last_message.content


@pytest.mark.drawn
@pytest.mark.parametrize(("status", "code"), [(413, 40005), (403, 400001), (403, 50013)])
async def test_if_an_upload_is_refused_the_same_screen_goes_out_as_text(server, status, code):
    table = await started(server, "summer-camp")
    server.env.inject_error("POST", f"/channels/{table.thread.id}/*", status=status, code=code)
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code)

    panel = await server.slash(await table.awaited(), "summer end", anyway=True)

    for message, button in [(table.story[-1], "My seat"), (panel, "Refresh")]:
        assert not message.attachments
        assert "Trails:" in text(message)
        assert button in labels(message)
    assert server.pings()[-1] is await table.awaited()


async def test_a_move_whose_answer_is_lost_is_kept_and_its_panel_is_brought_up_to_date(server):
    table = await started(server, "summer-camp")
    who = await table.awaited()
    server.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)

    await server.pick(who, server.dms(who)[0], "Buy", "Eat")

    assert ["spent 1 snack bar" in panel.content for panel in server.dms(who)] == [True]


async def test_when_the_bot_is_removed_its_tables_are_shelved_in_silence(server):
    table = await started(server, "summer-camp")
    since = server.mark

    await server.bot.on_guild_remove(server.bot.get_guild(server.guild.id))
    await server.wait(days=1, hours=1)

    assert server.env.http_requests[since:] == []
    assert "shelved" in text(await server.slash(await table.awaited(), "games", "dm"))


async def test_on_a_full_disk_a_move_is_not_shown_as_made(server, caplog):
    table = await started(server, "summer-camp")
    who, saved, shown = await table.awaited(), await table.saved(), table.card.content

    def full(statement):
        if statement.startswith("INSERT INTO outbox"):
            raise sqlite3.OperationalError("database or disk is full")

    with before_each_statement(full):
        answer = await server.slash(who, "summer end", anyway=True)

    assert answer.content.startswith("I couldn't save that, so it has not happened.")
    assert (await table.saved(), table.card.content) == (saved, shown)
    assert "disk is full" in caplog.text
    caplog.clear()
    assert await table.pass_turn() is who


async def test_a_damaged_table_says_so_and_can_be_ended_while_others_play_on(server, game):
    broken = await started(server, game)
    sound = await server.game(server.cat, server.dan)
    with closing(sqlite3.connect(server.bot.host.store.path)) as db, db:
        db.execute("UPDATE tables SET snapshot = substr(snapshot, 1, 99) WHERE id = 1")
    await server.restart()

    assert "save is damaged" in text(await broken.panel(server.ann))
    assert "save is damaged" in broken.card.content
    await sound.pass_turn()
    await server.press(server.ann, await server.slash(server.ann, "table end"), "Ask")
    await server.press(server.bob, broken.story[-1], "End the game")

    assert "Game over" in broken.card.content
