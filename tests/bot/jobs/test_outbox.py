"""What is owed reaches Discord once and in order, whatever goes wrong on the way."""

import logging
from dataclasses import replace

import pytest

from bot.games.registry import SCREENS
from engines import GAMES
from tests.bot.server import text

GAME = GAMES["summer-camp"]


async def end_turn(server, table):
    await server.slash(await table.awaited(), "summer end", anyway=True)


def fail(server, method, channel, path="messages", **fault):
    server.env.inject_error(method, f"/channels/{channel.id}/{path}", **fault)


@pytest.mark.parametrize("code", [50007, 50278])
@pytest.mark.parametrize("turns_first", [None, 2], ids=["at the start", "mid-game"])
@pytest.mark.long
async def test_refused_dms_are_told_of_once_and_never_retried(server, code, turns_first):
    inbox = server.ann.user.dm_channel
    table = await server.lobby(server.ann, server.bob)
    if turns_first:
        await server.press(server.ann, table.card, "Start")
        for _ in range(turns_first):
            await end_turn(server, table)
    since = server.mark
    fail(server, "POST", inbox, status=403, code=code, times=None)
    if not turns_first:
        await server.press(server.ann, table.card, "Start")

    for _ in range(5):
        await end_turn(server, table)
    await server.restart()
    await server.env.advance_time(3600)
    while await table.awaited() is not server.ann:
        await end_turn(server, table)

    assert len(server.requests(since, path=f"/channels/{inbox.id}/messages")) == 1
    assert sum("I can't send you DMs" in message.content for message in table.story) == 1
    panel = await server.pick(server.ann, await table.panel(server.ann), "Buy", "Eat")
    assert "spent 1 snack bar" in panel.content


async def test_seat_in_a_dm_turns_dms_back_on(server):
    fail(server, "POST", server.ann.user.dm_channel, status=403, code=50007)
    table = await server.game(server.ann, server.bob)
    assert server.dms(server.ann) == []

    await server.slash(server.ann, "seat", "dm")
    await end_turn(server, table)
    await end_turn(server, table)

    assert len(server.dms(server.ann)) == 1


async def test_a_passing_fault_is_retried_with_back_off_and_the_same_nonce(server, monkeypatch):
    # A delay far past the simulator's time-out passes only on the simulator's own clock.
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 400)
    table = await server.game(server.ann, server.bob)
    path, since = f"/channels/{table.thread.id}/messages", server.mark
    fail(server, "POST", table.thread, status=503, times=2)

    await end_turn(server, table)
    assert "Your turn" in server.dms(await table.awaited())[-1].content
    assert "Waiting for 🟦" in table.card.content
    tries = []
    for _ in range(3):
        await server.env.advance_time(401)
        tries.append(len(server.requests(since, path=path)))

    assert tries == [2, 2, 3]
    assert len({request.json["nonce"] for request in server.requests(since, path=path)}) == 1
    assert len(table.story) == 2


@pytest.mark.drawn
async def test_after_an_outage_the_story_catches_up_in_order_with_one_ping(server):
    table = await server.game(server.ann, server.bob, server.cat)
    players = await table.players()
    server.bot.host.changes.outbox_listeners = []  # nothing goes out
    for _ in range(4):
        await end_turn(server, table)
    since = server.mark

    await server.restart()

    told = table.story[1:]
    names = [who.user.global_name for who in [*players, *players]]
    assert [message.content.split("**")[1] for message in told] == names[:4]
    turns = [message.attachments[0].description.split(": ")[1].split("’")[0] for message in told]
    assert turns == names[1:5]
    assert server.pings(since) == [players[1]]


async def test_a_computers_turn_is_taken_up_after_a_restart(server):
    table = await server.game(server.ann, computers=2)
    server.bot.host.changes.outbox_listeners = []  # as if the process died just after the commit
    await end_turn(server, table)
    assert "Waiting for" in text(await server.slash(server.ann, "seat"))

    await server.restart()

    assert (await table.view()).view.round == 2
    assert f"{server.ann.mention}, it's your turn" in table.story[-1].content


async def test_a_failed_acknowledgement_changes_nothing(server, arrange):
    table, me, _ = await arrange(hand=["smores"])
    panel, saved = await table.panel(me), await table.saved()
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)

    result = await me.click(panel, label="Play all: +2⚡")

    assert not result.acknowledged
    assert await table.saved() == saved


@pytest.mark.parametrize("broken", ["engine", "disk"])
async def test_an_unexpected_error_is_logged_and_told_and_saves_nothing(
    server, arrange, monkeypatch, caplog, broken
):
    table, me, _ = await arrange(hand=["smores"])
    panel, saved = await table.panel(me), await table.saved()

    def fault(*_):
        raise RuntimeError

    with monkeypatch.context() as patch:
        if broken == "engine":
            patch.setattr(type(GAME), "apply", fault)
        else:  # the last write of the transaction
            patch.setattr("bot.store.queries.outbox.OutboxQueries.owe", fault)
        answer = await server.press(me, panel, "Play all")

    assert answer.ephemeral
    assert answer.content.startswith("Something went wrong on my side")
    assert await table.saved() == saved
    (error,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert error.getMessage().startswith(f"table {table.id}:")
    caplog.clear()
    assert "played S'mores" in (await server.press(me, panel, "Play all")).content


async def test_running_games_keep_their_components_and_new_ones_get_the_changed(server):
    old = await server.game(server.ann, server.bob)
    toml = GAME.read_seed("components.toml").replace('mores"\ncost = 2', 'mores"\ncost = 1')

    await server.restart(components={GAME.id: GAME.components_type.read_toml(toml)})
    new = await server.game(server.cat, server.dan)

    for table, cost in [(old, 2), (new, 1)]:
        who = await table.awaited()
        await server.pick(who, await table.panel(who), "Buy", f"Buy S'mores · {cost}⚡")
        assert f"costs {cost} energy" in text(await server.slash(who, "rules", topic="smores"))
    await server.restart()
    assert "**S'mores** (costs 1," in text(await server.slash(server.cat, "board", text=True))


async def test_commands_are_registered_only_when_they_have_changed(server, monkeypatch):
    def registrations():
        return len(server.requests(method="PUT", path=".*/commands"))

    await server.restart()
    assert registrations() == 1

    screens = SCREENS["summer-camp"]
    monkeypatch.setitem(SCREENS, "summer-camp", replace(screens, verbs=screens.verbs[:-1]))
    await server.restart()
    assert registrations() == 2

    await server.bot.http.bulk_upsert_global_commands(server.bot.application_id, [])
    await server.restart()
    assert "play" in server.ann.available_commands(server.channel)
