"""The calls that a live night of Camp Blood saves, and that nothing stays out of date for it."""

from bot.model import OutboxItem, Word
from tests.bot.resilience.persistent import next_command
from tests.bot.server import text


async def night(server, **options):
    return await server.game(server.ann, server.bob, server.cat, game="camp-blood", **options)


async def move_in_the_thread(table, times):
    for _ in range(times):
        who = await table.awaited()
        command, options = next_command(await table.view(who))
        await table.server.slash(who, command, table.thread, **options)


async def past_the_naming(table):
    """A rolled name is shown at once, so these tests begin when the counselors have theirs."""
    while (await table.view(await table.awaited())).decisions[0].kind != "search":
        await move_in_the_thread(table, 1)


def edits_in(server, channel, since):
    return len(server.requests(since, "PATCH", rf"/channels/{channel.id}/messages/\d+"))


async def test_the_card_is_edited_once_a_minute_and_ends_up_right(server):
    table = await night(server)
    await past_the_naming(table)
    since = server.mark

    await move_in_the_thread(table, 1)
    assert edits_in(server, server.channel, since) == 0
    await server.wait(seconds=61)

    assert edits_in(server, server.channel, since) == 1
    assert f"**{(await table.awaited()).user.global_name}**" in table.card.content


async def test_a_new_name_waits_for_the_cards_next_edit_and_a_changed_one_does_not(server):
    table = await night(server)
    await past_the_naming(table)

    async def card_edits_after(text):
        since = server.mark
        async with server.bot.host.change(table.id) as change:
            await change.tx.words.rewrite(table.id, Word(1, 0, "name body 9c", text))
            change.owe("card")
        await server.bot.background.outbox.wait_for(OutboxItem(table.id, "card"))
        return edits_in(server, server.channel, since)

    assert await card_edits_after("Pat") == 0
    await server.wait(seconds=61)
    assert await card_edits_after("Sam") == 1


async def test_a_pause_and_any_move_at_a_daily_table_show_on_the_card_at_once(server):
    daily, since = await night(server, pace="daily"), server.mark
    await move_in_the_thread(daily, 2)
    assert edits_in(server, server.channel, since) == 2

    live = await night(server)
    for who in (server.ann, server.bob, server.cat):
        await server.slash(who, "table pause", live.thread)
    assert "Paused" in live.card.content


async def test_the_dm_of_someone_who_plays_in_the_thread_is_edited_every_two_minutes(server):
    table = await night(server)
    await past_the_naming(table)
    since = server.mark

    await move_in_the_thread(table, 1)
    who = await table.awaited()
    assert edits_in(server, who.user.dm_channel, since) == 0
    await server.wait(seconds=121)

    assert edits_in(server, who.user.dm_channel, since) == 1
    assert "Your turn" in text(server.dms(who)[-1])


async def test_a_dm_that_is_played_on_follows_at_once_and_by_token_while_that_lasts(server):
    table = await night(server, pace="daily")
    who = await table.awaited()
    await server.press(who, server.dms(who)[-1], "Who has what")
    since, before = server.mark, text(server.dms(who)[-1])

    await move_in_the_thread(table, 1)
    assert text(server.dms(who)[-1]) != before
    assert edits_in(server, who.user.dm_channel, since) == 0

    await server.wait(minutes=16)
    await move_in_the_thread(table, 1)
    assert edits_in(server, who.user.dm_channel, since) == 1


async def test_starting_a_night_on_its_card_does_not_slow_the_hosts_dm(server):
    table = await night(server)
    while await table.awaited() is not server.ann:
        await move_in_the_thread(table, 1)

    assert "Your turn" in text(server.dms(server.ann)[-1])
