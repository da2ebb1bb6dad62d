"""The host's trouble is never a player's: time counts only while a move could have been made."""

import sqlite3

import pytest

from bot.model import ShardSet
from bot.model.timing import DAY, HOUR, MINUTE, is_late
from bot.tables.people import absence
from engines import GAMES
from tests.bot.server import labels
from tests.bot.store.statements import before_each_statement

LONG = pytest.mark.long
TWO_SHARDS = ShardSet(2, (0, 1))
FULL, LOCKED = "database or disk is full", "database is locked"


@pytest.fixture(
    params=[pytest.param(id_, marks=() if id_ == "summer-camp" else LONG) for id_ in GAMES]
)
def game(request):
    """Clocks are the same in every game, so all but one are left to the long run."""
    return request.param


@pytest.fixture(autouse=True)
def slow_retries(monkeypatch):
    """The simulator really waits for a short sleep, and only the bot's recovery should retry."""
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 400)


@pytest.fixture
def sleep(server, monkeypatch):
    """Moves the wall clock on with no timer firing, as when the machine is suspended."""

    def sleep(seconds):
        clock = server.bot.host.clock
        monkeypatch.setattr(server.bot.host, "clock", lambda: clock() + seconds)

    return sleep


def no_writes(why):
    def refuse(statement):
        if statement == "BEGIN IMMEDIATE":
            raise sqlite3.OperationalError(why)

    return before_each_statement(refuse)


async def tell(server, happening, *details):
    """Give the bot one of discord.py's events."""
    with server.env._bot_scope():
        server.bot.dispatch(happening, *details)
    await server.env.settle()


async def auto_played(server, game, pace):
    table = await server.game(server.ann, server.bob, game=game, pace=pace)
    async with server.bot.host.change(table.id) as change:
        change.update(autoplay=True)
    return table


async def time_used(table):
    host = table.server.bot.host
    async with host.store.read() as tx:
        row = await tx.tables.get(table.id)
        timing = await host.time.timing(tx, row)
    return max(timing.time_used(seat) for seat in row.seats)


async def moves(table):
    return len((await table.saved())[1])


async def anyone_late(table):
    return any(map(is_late, (await table.saved())[0].seats))


@pytest.mark.parametrize("afterwards", [(), ("disconnect", "resumed")], ids=["stays", "reconnects"])
async def test_four_days_asleep_cost_no_turn_and_close_no_lobby(server, game, sleep, afterwards):
    table = await auto_played(server, game, "daily")
    lobby = await server.lobby(server.cat, game=game)
    await server.wait(minutes=5)
    made, since = await moves(table), server.mark

    sleep(4 * DAY)
    for happening in afterwards:
        await tell(server, happening)
    await server.wait(minutes=30)

    assert (await moves(table), server.pings(since)) == (made, [])
    assert 15 * MINUTE <= await time_used(table) <= 35 * MINUTE
    assert "Join" in labels(lobby.card)


async def test_after_a_sleep_a_turn_that_is_really_late_is_still_played(server, sleep):
    table = await auto_played(server, "summer-camp", "live")
    slow = await table.awaited()

    sleep(4 * DAY)
    await server.wait(minutes=5)
    assert await table.awaited() is slow
    await server.wait(minutes=2)

    assert await table.awaited() is not slow


async def test_a_pause_straight_after_a_sleep_does_not_count_it_as_used(server, sleep):
    table = await server.game(server.ann, server.bob)

    sleep(4 * DAY)
    for who in (server.ann, server.bob):
        await server.slash(who, "table pause")
    await server.wait(minutes=20)

    assert "Paused" in table.card.content
    assert await time_used(table) == 0


async def test_a_sleep_in_the_middle_of_a_sweep_is_noticed(server, sleep, monkeypatch):
    table = await auto_played(server, "summer-camp", "daily")
    uptime, made = server.bot.background.scheduler.uptime, await moves(table)
    save = uptime.save

    async def save_and_sleep():
        monkeypatch.setattr(uptime, "save", save)
        ended = await save()
        sleep(4 * DAY)
        return ended

    monkeypatch.setattr(uptime, "save", save_and_sleep)
    await server.wait(minutes=20)

    assert await moves(table) == made
    assert await time_used(table) <= 20 * MINUTE


@pytest.mark.sqlite
async def test_six_minutes_of_full_disk_make_nobody_late_at_a_live_table(server, game):
    table = await auto_played(server, game, "live")
    made = await moves(table)

    with no_writes(FULL):
        await server.wait(minutes=6)
    await server.wait(minutes=4)

    assert (await moves(table), await anyone_late(table)) == (made, False)
    await server.wait(minutes=2)
    assert await moves(table) > made or await anyone_late(table)


@pytest.mark.sqlite
@pytest.mark.parametrize(("moment", "why"), [("start", LOCKED), ("reconnection", FULL)])
@pytest.mark.long
async def test_clocks_outbox_and_computers_come_back_with_the_database(server, game, moment, why):
    table = await server.game(server.ann, server.bob, game=game, pace="live")
    waiting = await server.game(server.cat, server.dan, pace="live")
    host, card = server.bot.host, table.card.content
    wake, host.changes.outbox_listeners = host.changes.outbox_listeners, []
    await absence.leave(host, table.id, (await table.awaited()).id)
    host.changes.outbox_listeners = wake
    made = await moves(table)
    bot = server.new_bot() if moment == "start" else server.bot

    with no_writes(why):
        if moment == "start":
            await server.env.restart_bot(bot)
            await host.close()
        else:
            await tell(server, "disconnect")
            await tell(server, "resumed")
        await server.wait(minutes=6)
    assert await moves(table) == made
    await server.wait(minutes=2)

    assert await moves(table) > made
    assert table.card.content != card
    assert await waiting.awaited() in server.pings()
    assert not await anyone_late(waiting)


@pytest.fixture
async def by_shard(server):
    """A daily table on each of two shards."""
    await server.restart(shards=TWO_SHARDS)
    tables = []
    for shard in TWO_SHARDS.ids:
        server.guild = server.env.create_guild(shard_id=shard)
        server.channel = server.guild.create_text_channel("games")
        await server.env.settle()
        tables.append(await server.game(server.member("Eve"), server.member("Fay"), pace="daily"))
    return tables


async def test_a_lost_shard_stops_only_its_own_servers_clocks(server, by_shard):
    await tell(server, "shard_disconnect", 1)
    await tell(server, "disconnect")
    await server.wait(hours=2)
    assert [await time_used(table) for table in by_shard] == [2 * HOUR, 0]

    await tell(server, "shard_resumed", 1)
    await server.wait(hours=1)
    assert f"<t:{int(server.now) + 23 * HOUR}:f>" in by_shard[1].card.content
    await server.restart(shards=TWO_SHARDS)

    assert [await time_used(table) for table in by_shard] == [3 * HOUR, HOUR]


@LONG
async def test_a_shard_that_is_still_lost_at_a_crash_is_remembered(server, by_shard):
    await tell(server, "shard_disconnect", 1)
    await server.wait(hours=2)

    await server.go_down_for(minutes=1)

    up, down = [await time_used(table) for table in by_shard]
    assert (up, down) == (pytest.approx(2 * HOUR, abs=15 * MINUTE), 0)


@LONG
async def test_alarms_go_off_on_the_shards_that_are_up(server, by_shard, rare_heartbeat):
    await tell(server, "shard_disconnect", 0)

    await server.wait(days=1)

    assert [await anyone_late(table) for table in by_shard] == [False, True]


@pytest.mark.parametrize(("seconds", "used"), [(4, 64), (6, 0)])
async def test_a_reconnection_under_five_seconds_counts_for_nothing(server, seconds, used):
    table = await server.game(server.ann, server.bob)
    await server.wait(minutes=1)

    await tell(server, "disconnect")
    await server.wait(seconds=seconds)
    await tell(server, "resumed")

    assert await time_used(table) == used
