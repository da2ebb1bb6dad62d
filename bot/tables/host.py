"""The host: what every use case is handed."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from random import Random

from bot import defaults
from bot.model import ALL_SHARDS, ShardSet, Table
from bot.model.timing import Timing
from bot.store import Store, Transaction
from bot.tables.component_catalog import ComponentCatalog
from bot.tables.notices import ChangeFeed
from bot.tables.state_cache import StateCache
from bot.tables.time_source import TimeSource
from bot.tables.transactions import Batch, Change, Transactions
from engines import AnyGame
from engines.components import ComponentSet


class Host:
    """The store, the settings and the services that use cases share. Its methods only delegate."""

    def __init__(
        self,
        store: Store,
        *,
        components: Mapping[str, ComponentSet] | None = None,
        clock: Callable[[], float] = time.time,
        dms: bool = True,
        threads: bool = True,
        shards: ShardSet = ALL_SHARDS,
        keep_days: int = defaults.KEEP_DAYS,
    ) -> None:
        self.store = store
        self.dms = dms
        self.threads = threads
        self.shards = shards
        """The shards whose tables are delivered and timed here. Any table can take a move."""
        self.keep_days = keep_days
        """How long a table is kept once it has ended."""
        self.random: Random = secrets.SystemRandom()
        """The source of seeds and seating orders."""
        self.time = TimeSource(clock)
        self.catalog = ComponentCatalog(components or {})
        self.states = StateCache()
        self.changes = ChangeFeed(shards)
        self.transactions = Transactions(store, self.time, self.changes)

    @property
    def clock(self) -> Callable[[], float]:
        return self.time.clock

    @clock.setter
    def clock(self, clock: Callable[[], float]) -> None:
        self.time.clock = clock

    async def timing(self, tx: Transaction, table: Table) -> Timing:
        return await self.time.timing(tx, table)

    def components_for_new(self, game: AnyGame) -> ComponentSet:
        return self.catalog.for_new(game)

    async def components_of(self, tx: Transaction, table: Table) -> ComponentSet:
        return await self.catalog.of(tx, table)

    def writing(self) -> AbstractAsyncContextManager[Batch]:
        """Open a write transaction for any number of tables."""
        return self.transactions.batch()

    def change(
        self, table_id: int, *, by_person: bool = True
    ) -> AbstractAsyncContextManager[Change]:
        """Open a write transaction for one table."""
        return self.transactions.change(table_id, by_person=by_person)

    async def close(self) -> None:
        await self.store.close()
