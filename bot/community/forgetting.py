"""Forgetting a person everywhere: in leagues, at game nights, and at tables."""

from bot.community.game_nights import guests
from bot.community.leagues import entrants
from bot.tables.host import Host
from bot.tables.people import erasure


async def forget(host: Host, user_id: int) -> set[int]:
    """Delete all that is kept of a person, and return the channels whose messages will change.

    Each part is a transaction of its own, and can be run again if a later one fails.
    """
    await entrants.forget(host, user_id)
    await guests.forget(host, user_id)
    return await erasure.forget(host, user_id)
