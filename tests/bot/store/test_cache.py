"""SQLite's cache of rows: never ahead of the file, and never behind it.

That it holds what the file does is checked after every test of the bot, by the fixtures.
"""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import aiosqlite
import pytest
from sqlalchemy import update

from bot.model import OutboxItem, Post, Preferences, Word
from bot.store import Conflict, Store, StoreError, Transaction, cache, schema
from tests.bot.loopback.crowd import start_table
from tests.bot.store.statements import before_each_statement

pytestmark = pytest.mark.sqlite


@pytest.fixture
async def table(host):
    table_id = await start_table(host, "summer-camp", 1, [5, 6])
    async with host.store.read() as tx:
        return await tx.tables.get(table_id)


async def name_of(store, table):
    async with store.read() as tx:
        return (await tx.tables.get(table.id)).name


async def rename(tx, table, name):
    was = await tx.tables.get(table.id)
    await tx.tables.save(replace(was, name=name, version=was.version + 1), was, 0)


async def test_a_table_in_play_is_read_without_a_query(host, table):
    statements = []
    with before_each_statement(statements.append):
        async with host.store.read() as tx:
            assert await tx.tables.get(table.id) == table
            assert len(await tx.log.after(table.id, 0)) == 1
            assert await tx.outbox.stamp(OutboxItem(table.id, "card"))
            assert await tx.people.of([5]) == {5: Preferences(5)}

    assert statements == ["PRAGMA data_version"]


async def test_a_change_is_seen_by_its_own_transaction_and_by_others_once_committed(host, table):
    async with host.store.write() as tx:
        await rename(tx, table, "New")
        assert (await tx.tables.get(table.id)).name == "New"
        assert (await tx.tables.open_with(5))[0].name == "New"
        assert await name_of(host.store, table) == table.name

    assert await name_of(host.store, table) == "New"


async def test_a_read_goes_on_seeing_a_table_as_it_first_saw_it(host, table):
    async with host.store.read() as reading:
        await reading.tables.get(table.id)
        async with host.store.write() as tx:
            await rename(tx, table, "New")
            await tx.posts.put(OutboxItem(table.id, "card"), Post(1, 2))

        assert await reading.tables.get(table.id) == table
        assert await reading.posts.of(table.id) == {}


async def test_a_write_that_the_disk_refuses_leaves_nothing_in_memory(host, table):
    def full(statement):
        if statement.startswith("UPDATE"):
            raise sqlite3.OperationalError("database or disk is full")

    with before_each_statement(full), pytest.raises(StoreError, match="disk is full"):
        async with host.store.write() as tx:
            await rename(tx, table, "Unsaved")

    assert await name_of(host.store, table) == table.name


@pytest.mark.parametrize("turns", range(0, 40, 2))
async def test_a_write_that_is_cancelled_at_any_point_leaves_the_cache_true(
    host, database, table, turns
):
    async def write():
        async with host.store.write() as tx:
            await rename(tx, table, "New")

    writing = asyncio.create_task(write())
    for _ in range(turns):
        await asyncio.sleep(0.0001)
    writing.cancel()
    await asyncio.wait([writing])

    async with host.store.write() as tx:
        cached = (await tx.tables.get(table.id)).name
    fresh = Store(database)
    assert cached == await name_of(fresh, table)
    await fresh.close()


async def test_what_another_program_writes_is_seen_at_once(host, table):
    with closing(sqlite3.connect(host.store.path)) as db, db:
        db.execute("UPDATE tables SET name = 'Edited'")

    assert await name_of(host.store, table) == "Edited"


async def test_a_statement_that_the_cache_does_not_follow_empties_it(host, table):
    async with host.store.database.write() as db:
        await db.execute(update(schema.tables).values(name="Edited"))

    assert await name_of(host.store, table) == "Edited"


async def test_saving_over_a_version_that_has_moved_on_is_refused(host, table):
    async with host.store.write() as tx:
        await rename(tx, table, "First")

    with pytest.raises(Conflict):
        async with host.store.write() as tx:
            await tx.tables.save(replace(table, name="Second"), table, 0)
    assert await name_of(host.store, table) == "First"


async def test_text_is_cached_as_it_is_saved(host, table):
    async with host.store.write() as tx:
        seats = (replace(table.seats[0], name="A\0nn"), table.seats[1])
        await tx.tables.save(replace(table, seats=seats), table, 0)
        await tx.words.add(table.id, [Word(2, 0, "b", "x\0y"), Word(1, 0, "a", "z")])

    async with host.store.read() as tx:
        assert (await tx.tables.get(table.id)).seats[0].name == "Ann"
        assert [word.text for word in await tx.words.of(table.id)] == ["z", "xy"]


async def test_a_table_that_outgrows_the_cache_is_read_from_the_file(database, table, monkeypatch):
    monkeypatch.setattr(cache, "_TABLES_BYTES", 30_000)
    store = Store(database)
    for number, text in enumerate(["short", "long" * 10_000]):
        async with store.write() as tx:
            await tx.tables.get(table.id)
            await tx.words.add(table.id, [Word(number, 0, "telling", text)])
        assert len(store.database.cache.tables) == 1 - number

    async with store.read() as tx:
        assert len(await tx.words.of(table.id)) == 2
    await store.close()


async def test_writes_queued_behind_one_that_makes_sqlite_roll_back_are_not_saved(host, table):
    with closing(sqlite3.connect(host.store.path)) as db:
        db.execute(
            "CREATE TRIGGER t BEFORE UPDATE ON tables BEGIN SELECT RAISE(ROLLBACK, 'no'); END"
        )

        async def write():
            async with host.store.write() as tx:
                await rename(tx, table, "Unsaved")
                await tx.posts.put(OutboxItem(table.id, "card"), Post(1, 2))

        with pytest.raises(sqlite3.IntegrityError):
            await write()
        assert db.execute("SELECT count(*) FROM posts").fetchone() == (0,)


async def test_no_cursor_is_left_for_another_thread_to_free(host, table, monkeypatch):
    """That would reset its statement under aiosqlite's thread, and fail a later move."""
    unclosed, made, close = set(), aiosqlite.Cursor.__init__, aiosqlite.Cursor.close
    monkeypatch.setattr(
        aiosqlite.Cursor, "__init__", lambda c, *of: unclosed.add(c) or made(c, *of)
    )
    monkeypatch.setattr(aiosqlite.Cursor, "close", lambda c: unclosed.discard(c) or close(c))

    async with host.store.write() as tx:
        await rename(tx, table, "New")
        await tx.outbox.owe([OutboxItem(table.id, "card"), OutboxItem(table.id, "story")])

    assert not unclosed


async def test_a_transaction_takes_a_programs_own_connection_with_no_cache(host, table):
    async with host.store.database.write() as db:
        released = ("dialect", "execute", "lock", "announce", "number_tables_from")
        own = SimpleNamespace(**{name: getattr(db, name) for name in released})
        await rename(Transaction(own), table, "New")

    assert await name_of(host.store, table) == "New"
