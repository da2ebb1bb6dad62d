"""A league on PostgreSQL, whose presses arrive at a process that does not have its server."""

import asyncio
from random import Random

import pytest

from bot.community.leagues import organising
from bot.community.leagues.lookup import load_league
from bot.community.leagues.organising import Terms
from bot.community.leagues.points import standings
from bot.model import EntryKind, Pace, Place, ShardSet
from bot.store import Store
from bot.tables.host import Host
from bot.tables.play.step_log import StepResult, record
from bot.tables.snapshots import load_state
from bot.tables.view_loader import load_view
from tests.bot.cli.test_processes import ON_SHARD_1, discord  # noqa: F401 - a fixture
from tests.bot.loopback.crowd import delivered, next_press

CHANNEL = ON_SHARD_1 + 1
PEOPLE = 101, 102, 103, 104


@pytest.fixture
async def host(database):
    """One with shard 0 alone, so that it announces its changes to the process with shard 1."""
    host = Host(Store(database), shards=ShardSet(2, (0,)))
    await host.store.open()
    yield host
    await host.close()


async def shown(stub, words):
    """Wait for a message in the league's channel to say something, and return it."""
    async with asyncio.timeout(120):
        while True:
            stub.changed[CHANNEL].clear()
            if found := [m for m in stub.history[CHANNEL].values() if words in m["content"]]:
                return found[0]
            await stub.changed[CHANNEL].wait()


def press(stub, person, message, label):
    (button,) = (
        b for row in message["components"] for b in row["components"] if b["label"] == label
    )
    private = {**message, "channel_id": 0}  # the stub writes any answer over the pressed message
    return stub.press(person, private, {"custom_id": button["custom_id"], "component_type": 2})


async def put_near_the_end(host, table_id):
    """Play all but the last steps on the state alone, and have the players sent their panels."""
    async with host.change(table_id) as change:
        game, state, earlier = change.game, await load_state(host, change.tx, change.table), []
        while decisions := game.decisions(state):
            earlier.append(state.clone())
            seat = decisions[0].seat
            game.apply_all(state, seat, game.computers["normal"](game.view(state, seat), Random(1)))
        await record(host, change, earlier[-1], StepResult(EntryKind.START))


async def play_until(stub, host, league_id, words):
    """Finish the round's games, all at once, by presses in DMs. Returns each one's winners."""
    matches = (await load_league(host, league_id)).current

    async def play(who):
        while True:
            await next_press(stub, who, Random(who))

    async def finished(match):
        while not (view := await load_view(host, match.table_id)).is_over:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return view

    for match in matches:
        await put_near_the_end(host, match.table_id)
    await asyncio.wait_for(delivered(host), 60)
    players = [asyncio.create_task(play(who)) for who in PEOPLE]
    try:  # not until the news comes, as by then they could have played the next round too
        views = await asyncio.wait_for(asyncio.gather(*map(finished, matches)), 120)
    finally:
        for player in players:
            player.cancel()
    await shown(stub, words)
    return [view.table.seats[seat].user_id for view in views for seat in view.result.winners]


@pytest.mark.postgres
async def test_presses_at_shard_0_run_a_season_on_shard_1_whose_process_is_killed(discord, host):  # noqa: F811
    def shard(number):
        return discord.run("Ready", COUNSELOR_SHARDS="2", COUNSELOR_SHARD_IDS=str(number))

    place, terms = Place(ON_SHARD_1, CHANNEL, True), Terms("summer-camp", "", 1, 2, Pace.DAILY)
    league = await organising.open_league(host, place, PEOPLE[0], terms)
    leader, owner = await asyncio.gather(shard(0), shard(1))
    card = await shown(discord, "to sign up")
    await asyncio.gather(*(press(discord, who, card, "Join") for who in PEOPLE * 2))
    await asyncio.gather(*(press(discord, PEOPLE[0], dict(card), "Start") for _ in range(2)))
    await shown(discord, "Waiting for")  # the first table's card
    owner.process.kill()
    await owner.ended()
    successor = await shard(1)
    await shown(discord, "Round 1 of 1 has begun")

    finalists = await play_until(discord, host, league.id, "The final has begun")
    (champion,) = await play_until(discord, host, league.id, "is the champion")

    league = await load_league(host, league.id)
    points = {row.entrant.user_id: row.points for row in standings(league)}
    assert points == {who: 12 if who in finalists else 0 for who in PEOPLE}
    assert league.entrant(league.champion).user_id == champion
    assert [(match.round, match.table_id) for match in league.matches] == [(1, 1), (1, 2), (2, 3)]
    assert not [bot.said for bot in (leader, owner, successor) if "Traceback" in bot.said]
