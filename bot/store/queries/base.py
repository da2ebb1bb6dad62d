"""What every group of queries shares.

The statements that every move runs are built once, with their values left as parameters: building
one takes SQLAlchemy longer than running it takes SQLite.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from sqlalchemy import CursorResult, Executable, Select, Table, UpdateBase
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.cache import TransactionCache

Statement = Select[*tuple[Any, ...]] | UpdateBase
Values = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
Rows = CursorResult[*tuple[Any, ...]]
Upsert = postgresql.Insert | sqlite.Insert


class Db(Protocol):
    """A connection inside a transaction."""

    dialect: str

    async def execute(self, statement: Executable, parameters: Values = None) -> Rows:
        """Run any statement. One that changes rows of a cached kind empties the cache."""

    async def lock(self, name: str) -> None:
        """In a write, take the lock of this name, waiting if need be, and hold it to the end."""

    async def announce(self, payload: str) -> None:
        """Send ``payload`` to every process that has a claim, once the transaction commits."""

    async def number_tables_from(self, first: int) -> None:
        """Make the next table's id higher than ``first``."""


class CachingDb(Db):
    """A connection to a database that serves one process, and so can keep rows in memory."""

    cache: TransactionCache

    @abstractmethod
    async def fetch(self, statement: Statement, values: Mapping[str, Any]) -> list[Sequence[Any]]:
        """Run a statement that was built once, and return its rows."""

    @abstractmethod
    async def change(self, statement: Statement, rows: Sequence[Mapping[str, Any]]) -> None:
        """Run a write that was built once, for each of some rows.

        It may wait until the next read or the commit, and fail only then. The cache is left as it
        is, so ``queries.cached`` must make the same change there.
        """


class Queries:
    """The base of a group of queries that run in one transaction."""

    def __init__(self, connection: Db) -> None:
        self._db = connection

    async def _fetch(self, statement: Statement, values: Mapping[str, Any]) -> list[Sequence[Any]]:
        if isinstance(self._db, CachingDb):
            return await self._db.fetch(statement, values)
        return list(await self._db.execute(statement, values))

    async def _change(self, statement: Statement, rows: Sequence[Mapping[str, Any]]) -> None:
        run = self._db.change if isinstance(self._db, CachingDb) else self._db.execute
        await run(statement, rows)

    async def _scalar(self, query: Executable, values: Values = None) -> Any:
        return (await self._db.execute(query, values)).scalar()

    async def _put(self, table: Table, **row: object) -> None:
        """Insert a row, or overwrite the one with its primary key."""
        await self._put_all(table, [row])

    async def _put_all(self, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
        if rows:
            await self._change(_overwrite(self._db.dialect, table), rows)


def upsert(dialect: str, table: Table) -> Upsert:
    """Return the dialect's own ``INSERT``, which can take an ``ON CONFLICT`` clause."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@lru_cache(maxsize=32)
def _overwrite(dialect: str, table: Table) -> Upsert:
    statement = upsert(dialect, table)
    rest = {c.name: statement.excluded[c.name] for c in table.c if not c.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)
