"""Late and absent players, and what a table decides together."""

import discord
import pytest

from tests.bot.server import labels, text

pytestmark = pytest.mark.usefixtures("rare_heartbeat")


async def three(server, game="summer-camp"):
    """A table, who it waits for, and the other two."""
    table = await server.game(server.ann, server.bob, server.cat, game=game, pace="daily")
    slow = await table.awaited()
    return table, slow, *(who for who in await table.players() if who and who is not slow)


async def leave(server, who):
    await server.press(who, await server.slash(who, "table leave"), "Leave the game")


@pytest.mark.long
async def test_once_someone_is_late_any_other_player_can_have_that_turn_played(server, game):
    table, slow, other, _ = await three(server, game)
    assert not any("computer" in label for label in labels(await table.panel(other)))
    await server.wait(days=1)
    notice, waiting = table.story[-1], await table.panel(other)
    await table.panel(other)  # only the newest follows the game

    assert "your own turn" in text(await server.press(slow, notice, "Have the computer"))
    assert "aren't at this table" in text(await server.press(server.dan, notice, "Have the"))
    await server.press(other, notice, "Have the computer")

    assert (
        f"The computer answered for {slow.user.global_name}, who was late"
        in table.story[-1].content
    )
    assert "(late)" not in table.card.content
    saved = await table.saved()
    assert "out of date" in text(await server.press(other, waiting, "Have the computer"))
    assert await table.saved() == saved


async def test_a_table_can_be_set_to_play_late_turns_by_itself(server):
    table = await server.lobby(server.ann, server.bob)
    await server.press(server.ann, table.card, "Auto-play")
    await server.press(server.ann, table.card, "Start")
    first, second = await table.players()

    await server.wait(days=1)
    assert await table.awaited() is second

    for who in (first, second):
        await server.slash(who, "table autoplay", on=False)
    await server.wait(hours=47)
    assert await table.awaited() is second


@pytest.mark.long
async def test_a_silent_players_seat_goes_to_a_volunteer_and_their_controls_stop(server, game):
    table, slow, one, two = await three(server, game)
    await server.wait(days=1)
    (old_panel,) = server.dms(slow)

    await server.slash(server.dan, "table replace", by="me")
    await server.press(one, table.story[-1], "Yes")
    assert await table.awaited() is slow
    await server.press(two, table.story[-1], "Yes")

    assert await table.awaited() is server.dan
    assert "Your turn" in server.dms(server.dan)[0].content
    since = server.mark
    answer = await server.press(slow, old_panel, labels(old_panel)[0])
    assert "Someone else has your seat" in text(answer)
    assert "Someone else has your seat" in text(await server.slash(slow, "table pause"))
    await table.pass_turn()
    assert not any(str(slow.user.dm_channel.id) in r.path for r in server.env.http_requests[since:])

    await server.slash(slow, "table replace", by="me")
    await server.press(one, table.story[-1], "Yes")
    await server.press(server.dan, table.story[-1], "Yes")
    assert slow in await table.players()


async def test_the_late_and_the_away_are_not_waited_for_in_a_vote(server):
    table, slow, one, two = await three(server)
    await server.slash(two, "settings", away_until="2 weeks")

    assert "1 more vote" in text(await server.slash(one, "table replace", seat="red"))
    assert await table.awaited() is slow
    await server.wait(days=1)

    assert slow not in await table.players()
    assert any("The computer took over the 🔴 Red seat" in m.content for m in table.story)


async def test_a_vote_fails_only_when_it_can_no_longer_pass(server):
    table, slow, one, two = await three(server)
    await server.slash(slow, "table pause")
    ballot = table.story[-1]

    assert "1 more vote" in text(await server.press(one, ballot, "No"))
    assert "has fallen" in text(await server.press(two, ballot, "No"))
    assert "Waiting for" in table.card.content


async def test_a_pause_stops_moves_and_keeps_the_time_left(server):
    table, slow, one, two = await three(server)
    await server.wait(hours=10)
    await server.slash(one, "table pause")
    await server.slash(two, "table pause")
    since = server.mark

    await server.wait(days=5)
    assert "This game is paused" in text(await server.slash(slow, "summer snack"))
    assert server.pings(since) == []

    role = server.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    await server.slash(server.member("Boss", roles=[role]), "table resume")
    assert f"<t:{int(server.now) + 14 * 3600}:f>" in table.card.content
    assert server.pings(since) == [slow]


async def test_a_nudge_pings_once_and_respects_quiet(server):
    _, slow, other, _ = await three(server)
    since = server.mark

    assert "isn't waiting for anyone else" in text(await server.slash(slow, "table nudge"))
    await server.slash(other, "table nudge")
    assert "a short while ago" in text(await server.slash(other, "table nudge"))
    await server.slash(slow, "settings", away_until="3 days")
    await server.wait(days=1)

    assert "They are away" in text(await server.slash(other, "table nudge"))
    assert server.pings(since) == [slow]


@pytest.mark.long
async def test_computers_never_play_on_at_a_table_that_everyone_has_left(server, game):
    table = await server.game(server.ann, computers=2, game=game)
    before = await table.state()

    await leave(server, server.ann)
    await server.restart()
    await server.wait(days=2)

    assert await table.state() == before
    assert "**Shelved.**" in table.card.content
    assert "Manage Server" in text(await server.slash(server.bob, "table replace", by="me"))
    await server.slash(server.ann, "table replace", "dm", by="me")
    assert await table.awaited() is server.ann
    assert "(due" in table.card.content


async def test_someone_who_left_may_take_back_only_their_own_seat(server):
    table, slow, one, two = await three(server)
    await leave(server, one)
    await leave(server, two)

    answer = await server.slash(one, "table replace", by="me", seat="orange")
    assert "You know another seat's secrets" in text(answer)
    await server.slash(one, "table replace", by="me")

    assert await table.players() == [slow, one, None]


async def test_a_table_moves_to_another_channel_by_vote(server):
    table = await server.game(server.ann, server.bob)
    new = server.guild.create_text_channel("new")

    await server.slash(server.ann, "table move", new)
    await server.press(server.bob, table.story[-1], "Yes")

    assert "This table has moved to" in table.card.content
    assert "Waiting for" in new.history()[0].content
    assert any("The table moved" in message.content for message in new.threads[0].history())


async def test_turning_auto_play_on_plays_a_turn_that_is_already_late(server):
    table = await server.game(server.ann, server.bob)
    _, second = await table.players()
    await server.wait(days=1)

    await server.slash(second, "table autoplay")

    assert await table.awaited() is second


async def test_a_stranger_cannot_displace_a_vote_and_a_recount_skips_who_has_gone_away(server):
    table = await server.game(server.ann, server.bob)
    first, second = await table.players()
    await server.slash(first, "table pause")

    answer = await server.slash(server.cat, "table replace", by="me", seat="red")
    assert "voting on something else" in text(answer)
    await server.slash(second, "settings", away_until="2 weeks")
    await server.slash(first, "table pause")

    assert "**Paused.**" in table.card.content
