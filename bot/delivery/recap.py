"""Posting a finished game's recap. It is a debt of its own, so the result never waits for it."""

from bot.delivery.postbox import Postbox
from bot.delivery.story import say
from bot.screens.parts import Screen
from bot.screens.recap import recap
from bot.store import Debt, Post
from bot.tables import replaying
from bot.tables.host import Host
from bot.tables.sight import Sight, look
from engines import records


async def deliver_recap(postbox: Postbox, debt: Debt) -> None:
    sight = await look(postbox.host, debt.table_id)
    if debt.destination not in sight.posts:
        await say(postbox, sight, await recap_of(postbox.host, sight), "recap")
        await postbox.remember(debt, Post(version=sight.table.version))


async def recap_of(host: Host, sight: Sight) -> Screen:
    assert sight.result, "only a game that was played to its end owes a recap"
    record = await replaying.record_of(host, sight.table.id)
    views = await replaying.views_by_turn(sight.table.id, record)
    return recap(sight, sight.result, views, records.seal(record))
