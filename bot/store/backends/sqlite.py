"""A SQLite file, reached through aiosqlite, which runs each connection's SQL in a thread."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.model import ShardSet
from bot.store import migrations
from bot.store.backends import sqlite_files
from bot.store.backends.sqlite_files import error_for
from bot.store.backends.sqlite_transaction import Connection, SqliteTransaction, in_one_trip
from bot.store.cache import Cache, TransactionCache
from bot.store.errors import StoreError
from bot.store.queries.base import Db

log = logging.getLogger(__name__)


_READERS = 4  # each is a thread, as is the writer
_VERSION = "PRAGMA data_version"


class Sqlite:
    """The SQLite backend. See ``store.database.Database`` for what each method promises."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        address = URL.create("sqlite+aiosqlite", database=self.name)
        self.engine = create_async_engine(
            address, hide_parameters=True, pool_size=_READERS, max_overflow=0, pool_timeout=None
        )
        event.listen(self.engine.sync_engine, "connect", _configure)
        # SQLite has one writer at a time, and makes the others poll. A queue is far fairer.
        self._writing = asyncio.Lock()
        self._writer: Connection | None = None
        self.cache = Cache()
        self._data_version: object = None
        """The writer's ``PRAGMA data_version``, which changes when any other connection commits."""
        self._claim = FileLock(f"{path}.lock", thread_local=False)

    async def revision(self) -> str | None:
        return await asyncio.to_thread(sqlite_files.revision_of, self.path)

    async def examine(self) -> str:
        nearest = next(each for each in (self.path, *self.path.parents) if each.exists())
        if not os.access(nearest, os.W_OK):
            raise StoreError(f"{nearest} can't be written by this user.")
        if revision := await self.revision():
            await asyncio.to_thread(sqlite_files.require_sound, self.path, thorough=False)
        return migrations.described(revision, self.name)

    async def migrate(self) -> None:
        revision = await self.revision()
        if migrations.is_current(revision, self.name):
            return
        if revision:
            backup = Path(f"{self.path}.before-{migrations.revisions()[0]}.bak")
            await asyncio.to_thread(sqlite_files.sealed_copy, self.path, backup)
            log.info("Upgrading the database. It has been backed up to %s.", backup)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # it holds every hand
            async with self._write() as (connection, cache):
                cache.clear()
                await connection.core.run_sync(migrations.upgrade)
        except (OSError, DatabaseError, sqlite3.DatabaseError) as error:
            cause = getattr(error, "orig", error)
            raise error_for(f"The database {self.name} can't be opened: {cause}.", cause) from None

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Db]:
        with self._faults("read"):
            if self._writer and not self._writing.locked():  # a write checks for itself
                self._check_cache(await self._writer.driver.execute_fetchall(_VERSION))
            async with AsyncExitStack() as stack:

                async def begin() -> Connection:
                    core = await stack.enter_async_context(self.engine.connect())
                    connection = await Connection.of(core)
                    await connection.driver.execute_fetchall("BEGIN")
                    return connection

                yield SqliteTransaction(begin, TransactionCache(self.cache, writing=False))

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Db]:
        with self._faults("written"):
            async with self._write() as (connection, cache):
                yield (transaction := SqliteTransaction(connection, cache))
                await transaction.flush()

    async def claim(self, shards: ShardSet, hear: Callable[[str], None]) -> bool:
        if not shards.is_all:
            raise StoreError("COUNSELOR_SHARD_IDS needs PostgreSQL: SQLite serves one process.")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._claim.acquire(blocking=False)  # the system frees it however the process ends
        except Timeout:
            raise StoreError(
                f"Another Camp Counselor is running on {self.name}. Stop that one first: "
                "a SQLite file serves one process."
            ) from None
        except OSError as error:
            raise error_for(f"The database {self.name} can't be opened: {error}.", error) from None
        return True

    async def claim_lost(self) -> None:
        await asyncio.Event().wait()

    async def close(self) -> None:
        async with self._writing:
            await self._close_writer()
        await self.engine.dispose()
        self._claim.release(force=True)

    @contextmanager
    def _faults(self, verb: str) -> Iterator[None]:
        try:
            yield
        # A full disk, or a file that is locked or gone.
        except (OperationalError, sqlite3.OperationalError) as error:
            cause = getattr(error, "orig", error)
            raise error_for(f"The database {self.name} can't be {verb}: {cause}.", cause) from None

    @asynccontextmanager
    async def _write(self) -> AsyncIterator[tuple[Connection, TransactionCache]]:
        async with self._writing:
            writer = self._writer = self._writer or await self._open_writer()
            cache, is_committing = TransactionCache(self.cache, writing=True), False
            try:
                async with writer.core.begin():
                    opening = map(writer.driver.execute_fetchall, ("BEGIN IMMEDIATE", _VERSION))
                    self._check_cache((await in_one_trip(*opening))[-1])
                    yield writer, cache
                    is_committing = True
            except BaseException:
                # A commit that fails or is cancelled may still have been made.
                if is_committing or writer.core.invalidated:
                    await self._close_writer()
                raise
            cache.commit()

    def _check_cache(self, version: object) -> None:
        """Empty the cache if another program has changed the file."""
        if version != self._data_version:
            self._data_version = version
            self.cache.clear()

    async def _open_writer(self) -> Connection:
        """Take a connection out of the pool for good, as ``data_version`` is each one's own."""
        writer = await Connection.of(await self.engine.connect())
        await writer.core.run_sync(lambda connection: connection.detach())
        return writer

    async def _close_writer(self) -> None:
        writer, self._writer = self._writer, None
        self.cache.clear()
        if writer:
            await writer.core.close()


def _configure(connection: DBAPIConnection, record: ConnectionPoolEntry) -> None:
    # We begin transactions ourselves, as the driver would only at the first write. But some errors
    # make SQLite roll back, and then the driver must not commit the writes that were queued behind.
    connection.isolation_level = "IMMEDIATE"
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.execute(f"DROP TABLE IF EXISTS {sqlite_files.SEAL}")  # a backup in use is one no longer
    cursor.close()
