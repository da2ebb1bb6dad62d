"""A PostgreSQL database, which several processes can share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial

import asyncpg
from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, Executable, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.model import ShardSet
from bot.store import migrations
from bot.store.backends.postgres_claim import CHANNEL, FAULTS, LOCKS_BY_NAME, Claim
from bot.store.errors import StoreError, StoreUnavailable
from bot.store.queries.base import Db, Rows, Values

_CONNECTIONS = 6  # and one for the claim. Small plans allow 20, and a deploy runs two copies.
_PASSING = ("53", "55P03", "57P")  # SQLSTATE: out of disk or connections, locked, starting up
_TIMEOUT = 15  # seconds to connect
_LONGEST_STATEMENT = 600  # seconds; a connection that has silently died must fail in the end


class Postgres:
    """The PostgreSQL backend. See ``store.database.Database`` for what each method promises."""

    def __init__(self, address: URL) -> None:
        self.name = address.set(query={}).render_as_string(hide_password=True)
        # asyncpg reads the address itself, as only it knows sslmode and libpq's other options.
        self._connect = partial(
            asyncpg.connect,
            address.render_as_string(hide_password=False),
            timeout=_TIMEOUT,
            command_timeout=_LONGEST_STATEMENT,
        )
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            hide_parameters=True,
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_pre_ping=True,
        )
        self._reader = self._engine.execution_options(isolation_level="REPEATABLE READ")
        self._claim: Claim | None = None

    async def revision(self) -> str | None:
        with self._faults("opened"):
            async with self._engine.connect() as connection:
                return await connection.run_sync(_revision)

    async def examine(self) -> str:
        revision = await self.revision()
        async with self.read() as db:
            if not (await db.execute(select(_MAY_CREATE))).scalar():
                raise StoreError(f"This user may not create tables in {self.name}.")
        return migrations.described(revision, self.name)

    async def migrate(self) -> None:
        with self._faults("opened"):
            async with self._engine.begin() as connection:
                await _Transaction(connection, writing=True).lock("migrations")
                if not migrations.is_current(await connection.run_sync(_revision), self.name):
                    await connection.run_sync(migrations.upgrade)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Db]:
        with self._faults("read"):
            async with self._reader.begin() as connection:
                yield _Transaction(connection, writing=False)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Db]:
        with self._faults("written"):
            async with self._engine.begin() as connection:
                yield _Transaction(connection, writing=True)

    async def claim(self, shards: ShardSet, hear: Callable[[str], None]) -> bool:
        with self._faults("opened"):
            if self._claim is None or self._claim.is_lost:
                self._claim = Claim(await self._connect())
            return await self._claim.take(shards, hear)

    async def claim_lost(self) -> None:
        await (self._claim.lost() if self._claim else asyncio.Event().wait())

    async def close(self) -> None:
        await self._engine.dispose()
        if self._claim:
            await self._claim.give_up()

    @contextmanager
    def _faults(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, PoolTimeout, *FAULTS) as error:
            # Only the first line: the details after it can quote a row, and so a hand.
            cause = str(getattr(error, "orig", error)).partition("\n")[0] or "it did not answer"
            state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
            kind = StoreUnavailable if state.startswith(_PASSING) else StoreError
            raise kind(f"The database {self.name} can't be {verb}: {cause}.") from None


_MAY_CREATE = func.has_schema_privilege(func.current_schema(), "CREATE")


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


class _Transaction(Db):
    dialect = "postgresql"

    def __init__(self, connection: AsyncConnection, *, writing: bool) -> None:
        self._connection = connection
        self._writing = writing

    async def execute(self, statement: Executable, parameters: Values = None) -> Rows:
        return await self._connection.execute(statement, parameters)

    async def lock(self, name: str) -> None:
        if self._writing:
            await self.execute(
                select(func.pg_advisory_xact_lock(LOCKS_BY_NAME, func.hashtext(name)))
            )

    async def announce(self, payload: str) -> None:
        await self.execute(select(func.pg_notify(CHANNEL, payload)))

    async def number_tables_from(self, first: int) -> None:
        await self.execute(select(func.setval(func.pg_get_serial_sequence("tables", "id"), first)))
