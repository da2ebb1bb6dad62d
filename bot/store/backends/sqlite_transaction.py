"""One transaction on a SQLite file."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import aiosqlite
from sqlalchemy import Executable, UpdateBase, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.backends.sqlite_statements import prepared
from bot.store.cache import CACHED_SQL_TABLES, TransactionCache
from bot.store.queries.base import CachingDb, Rows, Statement, Values


class Connection(NamedTuple):
    """One connection, as SQLAlchemy and as aiosqlite know it."""

    core: AsyncConnection
    driver: aiosqlite.Connection

    @classmethod
    async def of(cls, core: AsyncConnection) -> Self:
        driver: Any = (await core.get_raw_connection()).driver_connection
        return cls(core, driver)


async def in_one_trip(*calls: Awaitable[Any]) -> list[Any]:
    """Queue calls for aiosqlite's thread all at once, and raise the first error when all are done.

    The one write lock is held meanwhile, and a busy event loop is slow to start each next call.
    """
    results = await asyncio.gather(*calls, return_exceptions=True)
    for each in results:
        if isinstance(each, BaseException):
            raise each
    return results


class SqliteTransaction(CachingDb):
    """A transaction on a connection, or on one that is begun at its first statement, if any."""

    dialect = "sqlite"

    def __init__(
        self, connection: Connection | Callable[[], Awaitable[Connection]], cache: TransactionCache
    ) -> None:
        self._connection, self.cache = connection, cache
        self._waiting: list[tuple[str, tuple[Any, ...]]] = []

    async def execute(self, statement: Executable, parameters: Values = None) -> Rows:
        if isinstance(statement, UpdateBase):
            may_change_the_cached = statement.table in CACHED_SQL_TABLES
        else:
            may_change_the_cached = not statement.is_select
        if may_change_the_cached:
            self.cache.clear()
        await self.flush()
        return await (await self._connected()).core.execute(statement, parameters)

    async def fetch(self, statement: Statement, values: Mapping[str, Any]) -> list[Sequence[Any]]:
        await self.flush()
        ready, driver = prepared(statement, tuple(values)), (await self._connected()).driver
        rows = await driver.execute_fetchall(ready.sql, ready.parameters(values))
        return [ready.row(each) for each in rows]

    async def change(self, statement: Statement, rows: Sequence[Mapping[str, Any]]) -> None:
        ready = prepared(statement, tuple(rows[0]))
        self._waiting += [(ready.sql, ready.parameters(each)) for each in rows]

    async def flush(self) -> None:
        """Run the writes that are waiting.

        Not by ``executemany``, whose cursor leaves aiosqlite's thread. Freeing one resets its
        statement, which that thread may by then be running for another transaction.
        """
        waiting, self._waiting = self._waiting, []
        if waiting:
            driver = (await self._connected()).driver
            await in_one_trip(*(driver.execute_fetchall(sql, row) for sql, row in waiting))

    async def lock(self, name: str) -> None:
        """Do nothing, as a write has the whole file to itself already."""

    async def announce(self, payload: str) -> None:
        """Do nothing, as there is no other process to tell."""

    async def number_tables_from(self, first: int) -> None:
        await self.execute(text("DELETE FROM sqlite_sequence WHERE name = 'tables'"))
        await self.execute(text("INSERT INTO sqlite_sequence VALUES ('tables', :n)"), {"n": first})

    async def _connected(self) -> Connection:
        if not isinstance(self._connection, Connection):
            self._connection = await self._connection()
        return self._connection
