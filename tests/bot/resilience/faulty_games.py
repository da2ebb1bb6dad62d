"""A whole game through the real bot, from ``/play`` on, while its calls to Discord fail."""

from collections import Counter
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from bot import model
from bot.jobs.outbox import worker as outbox
from bot.model import destinations
from bot.model.timing import is_late
from tests.bot.resilience.deliveries import check_card, check_dm, check_story
from tests.bot.resilience.outages import failing_calls
from tests.bot.resilience.persistent import Player
from tests.bot.server import Table, open_server

_DELAY = 400  # far past the simulator's time-out, so it passes only on the simulator's own clock
_GRACE = 0.01  # `/play` would really wait for a card that is backing off
_SHARE_WHO_WAIT = 0.3
_TIMEOUT = 40  # tries at one thing, after which the game is stuck and not unlucky


async def play_with_faults(folder, game, seed, people=1, pace="relaxed"):
    """One person plays a computer, or several play each other. Returns counts of what happened."""
    with patch.multiple(outbox, FIRST_DELAY=_DELAY, LONGEST_DELAY=_DELAY, _GRACE=_GRACE):
        async with open_server(folder, seed, drawn=False) as server:
            seated = [server.ann, server.bob, server.cat][:people]
            with failing_calls(seed) as calls:
                table = await _start(server, game, seated, pace)
                counts = await _play(table, seated, Random(seed))
            await _wait(server)
            counts["chapters"] = await _check_the_end(table, seated)
    return counts + Counter(calls=calls.total(), faults=calls.total() - calls[None])


async def _wait(server):
    await server.env.advance_time(_DELAY + 1)


def _tries(what):
    yield from range(_TIMEOUT)
    raise AssertionError(f"stuck {what}")


async def _start(server, game, seated, pace):
    opener, *others = seated
    options = {"game": game, "pace": pace, "computers": int(not others)}
    for _ in _tries("opening the table"):
        if (await opener.slash(server.channel, "play", **options)).acknowledged:
            break
    for _ in _tries("waiting for the card"):
        if card := server.channel.last_message:
            break
        await _wait(server)
    table = Table(server, server.channel, card)
    for who, label in [*((other, "Join") for other in others), (opener, "Start")]:
        for _ in _tries(f"pressing {label}"):
            if (await who.click(table.card, label=label)).acknowledged:
                break
    return table


async def _play(table, seated, random):
    server, counts = table.server, Counter()
    players = {who.id: Player(table, who) for who in seated}
    saved = await _saved(table)
    while user_id := next((seat.user_id for seat in saved.table.seats if seat.awaited), None):
        # People often move before a retry is due, so that outbox items pile up and go out together.
        if saved.owed and random.random() < _SHARE_WHO_WAIT:
            await _wait(server)
            saved = await _saved(table)
        player = players[user_id]
        table_view = await table.view(player.who)
        counts += await _check_a_turn(table, saved, table_view, player)
        for _ in _tries(f"at version {table_view.table.version}"):
            await player.try_to_move(table_view)
            if (saved := await _saved(table)).last.version > table_view.table.version:
                break
        counts["moves"] += 1
    return counts


class _Saved(NamedTuple):
    table: model.Table
    last: model.Entry
    owed: set[str]


async def _saved(table):
    async with table.server.bot.host.store.read() as tx:
        items = {item.destination for item in await tx.outbox.all()}
        return _Saved(await tx.tables.get(table.id), await tx.log.last(table.id), items)


async def _check_a_turn(table, saved, table_view, player):
    """Whatever is no longer owed must be right, even while the faults go on."""
    if saved.last.ends_chapter and destinations.CARD not in saved.owed:
        await check_card(table)
    # Part-way through a turn, a DM is kept up only for someone who plays on it.
    due = table_view.game.narrated or saved.last.seat != table_view.seat or player.moved_in_dm
    due = due and not is_late(saved.table.seats[table_view.seat])  # which redraws no DM
    if not due or destinations.of_seat(destinations.PANEL, table_view.seat) in saved.owed:
        return Counter()
    check_dm(table.server, player.who, table_view)
    return Counter(DMs=1)


async def _check_the_end(table, seated):
    table_view = await table.view()
    assert table_view.table.status is model.Status.FINISHED
    items = (await _saved(table)).owed
    assert not items, f"the outbox still has {items}"
    await check_card(table)
    for who in seated:
        # A narrated game's one DM is kept up to the end, but none is begun once the game is over.
        if table_view.game.narrated and table.server.dms(who):
            check_dm(table.server, who, await table.view(who))
    return await check_story(table)
