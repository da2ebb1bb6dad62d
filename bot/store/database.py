"""Opening the database, and its transactions."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Protocol

from sqlalchemy import URL

from bot.model import ShardSet
from bot.store.backends.addresses import address_of
from bot.store.backends.sqlite import Sqlite
from bot.store.errors import StoreError
from bot.store.queries import cached
from bot.store.queries.base import CachingDb, Db
from bot.store.queries.community.daily import DailyQueries
from bot.store.queries.community.game_nights import GameNightQueries
from bot.store.queries.community.history import HistoryQueries
from bot.store.queries.community.leagues import LeagueQueries
from bot.store.queries.community.lobbies import LobbyQueries
from bot.store.queries.community.moderation import BarQueries, LogNoteQueries
from bot.store.queries.community.solo import SoloQueries
from bot.store.queries.hidden_names import HiddenNameQueries
from bot.store.queries.installation import InstallationQueries
from bot.store.queries.log import LogQueries
from bot.store.queries.outbox import OutboxQueries, PostQueries
from bot.store.queries.people import PeopleQueries
from bot.store.queries.reviews import ReviewQueries
from bot.store.queries.revisions import ShownQueries, SweepQueries
from bot.store.queries.server_outbox import ServerOutboxQueries
from bot.store.queries.servers import ServerQueries
from bot.store.queries.stats import StatsQueries
from bot.store.queries.tables import TableQueries
from bot.store.queries.votes import VoteQueries
from bot.store.queries.words import WordQueries


class Database(Protocol):
    """What differs between SQLite and PostgreSQL. Any of it may raise :class:`StoreError`."""

    name: str
    """The database's name, which is safe to print: it has no password."""

    async def revision(self) -> str | None:
        """Return the schema's revision, or ``None`` if the database has not been set up."""

    async def examine(self) -> str:
        """Describe the database's condition, without creating or changing anything."""

    async def migrate(self) -> None:
        """Create or upgrade the database. One from a newer version is refused untouched."""

    def read(self) -> AbstractAsyncContextManager[Db]: ...

    def write(self) -> AbstractAsyncContextManager[Db]: ...

    async def claim(self, shards: ShardSet, hear: Callable[[str], None]) -> bool:
        """Become the one process for these shards until closed, unless another is.

        From then on, ``hear`` is called with all that transactions ``announce``.
        """

    async def claim_lost(self) -> None:
        """Wait until another process could have taken the claim."""

    async def close(self) -> None: ...


class Transaction:
    """Every group of queries, bound to one open transaction."""

    def __init__(self, db: Db) -> None:
        self.lock, self.announce = db.lock, db.announce
        cache = db.cache if isinstance(db, CachingDb) else None
        self.tables = cached.CachedTableQueries(db, cache) if cache else TableQueries(db)
        self.log = cached.CachedLogQueries(db, cache) if cache else LogQueries(db)
        self.words = cached.CachedWordQueries(db, cache) if cache else WordQueries(db)
        self.outbox = cached.CachedOutboxQueries(db, cache) if cache else OutboxQueries(db)
        self.posts = cached.CachedPostQueries(db, cache) if cache else PostQueries(db)
        self.people = cached.CachedPeopleQueries(db, cache) if cache else PeopleQueries(db)
        self.shown = ShownQueries(db)
        self.sweeps = SweepQueries(db)
        self.hidden_names = HiddenNameQueries(db)
        self.server_outbox = ServerOutboxQueries(db)
        self.votes = VoteQueries(db)
        self.lobbies = LobbyQueries(db)
        self.servers = ServerQueries(db)
        self.bars = BarQueries(db)
        self.log_notes = LogNoteQueries(db)
        self.leagues = LeagueQueries(db)
        self.game_nights = GameNightQueries(db)
        self.history = HistoryQueries(db)
        self.stats = StatsQueries(db)
        self.reviews = ReviewQueries(db)
        self.solo = SoloQueries(db)
        self.daily = DailyQueries(db)
        self.installation = InstallationQueries(db)


class Store:
    """The SQLite or PostgreSQL database at a URL."""

    def __init__(self, url: str) -> None:
        address = address_of(url)
        self.path = address if isinstance(address, Path) else None
        self.database = Sqlite(address) if isinstance(address, Path) else _postgres(address)
        self.name = self.database.name
        self.fault_listeners: list[Callable[[], None]] = []
        """Callbacks for each transaction that fails with a :class:`StoreError`."""
        self.transactions = 0
        """How many are open, or waiting to be."""
        self.done_listeners: list[Callable[[], None]] = []
        """Callbacks for each transaction that ends, in whatever way."""

    async def examine(self) -> str:
        return await self.database.examine()

    async def open(self) -> None:
        """Create the database, or bring its schema up to date."""
        await self.database.migrate()

    async def close(self) -> None:
        await self.database.close()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Transaction]:
        """Open a transaction that sees each table, and all that is not cached, as of one moment."""
        with self._reporting():
            async with self.database.read() as db:
                yield Transaction(db)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """Open a transaction that is on disk when the block ends, or rolled back if it raises."""
        with self._reporting():
            async with self.database.write() as db:
                yield Transaction(db)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        self.transactions += 1
        try:
            yield
        except StoreError:
            for on_fault in self.fault_listeners:
                on_fault()
            raise
        finally:
            self.transactions -= 1
            for on_done in self.done_listeners:
                on_done()


def _postgres(address: URL) -> Database:
    try:
        from bot.store.backends.postgres import Postgres
    except ImportError:
        raise StoreError(
            'PostgreSQL needs its extra. In the project\'s folder, run: pip install ".[postgres]"'
        ) from None
    return Postgres(address)
