"""Holding a SQLite store's cache against its file. Every test of the bot ends with this."""

from bot.store.queries.cached import load_rows
from bot.store.queries.people import PeopleQueries
from bot.store.queries.tables import TableQueries
from bot.store.queries.words import WordQueries


async def assert_cache_is_true(store):
    if not (store.path and (cache := store.database.cache).tables):
        return
    async with store.database.write() as db:  # so that nothing changes meanwhile
        tables = TableQueries(db)
        for table_id, rows in list(cache.tables.items()):
            assert rows == await load_rows(db, await tables.get(table_id))
        assert dict(cache.people) == await PeopleQueries(db).of(list(cache.people))
        for user_id, table_ids in list(cache.awaited_at.items()):
            assert table_ids == await tables.awaited_at(user_id)
        for guild_id, lines in list(cache.heard.items()):
            assert lines == await WordQueries(db).heard_in(guild_id)
