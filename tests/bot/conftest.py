import logging
import shutil
from random import Random
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import create_engine

from bot.store import Store
from bot.store.migrations import upgrade
from bot.tables.host import Host
from engines import GAMES
from tests.bot.cluster import running_cluster
from tests.bot.server import open_server
from tests.bot.store.cached_rows import assert_cache_is_true
from tests.engines.summer_camp.positions import position


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, rather than by every test."""
    path = tmp_path_factory.mktemp("empty") / "games.db"
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        upgrade(connection)
    engine.dispose()
    return path


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture
def database(request, tmp_path):
    """The address of an empty database: a SQLite file, or with `--postgres` a PostgreSQL one."""
    if request.config.getoption("postgres"):
        return request.getfixturevalue("cluster").new_database()
    shutil.copy(request.getfixturevalue("empty_database"), tmp_path / "games.db")
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
async def host(database):
    """The tables and the store, with no Discord."""
    host = Host(Store(database))
    host.random = Random(1)
    await host.store.open()
    yield host
    await assert_cache_is_true(host.store)
    await host.close()


@pytest.fixture
async def server(request, tmp_path, caplog, database):
    """A test fails if the bot logs an error, unless the test has read and cleared the log.

    Drawing is half of what a move costs, so only tests marked ``drawn`` get real pictures.
    """
    drawn = request.node.get_closest_marker("drawn") is not None
    async with open_server(tmp_path, database=database, drawn=drawn) as server:
        yield server
        await assert_cache_is_true(server.bot.host.store)
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
def arrange(server):
    """Start Summer Camp from a position. Returns the table, and its players by seat."""

    async def arrange(**facts):
        state = position(**facts).state
        people = [server.ann, server.bob, server.cat, server.dan][: len(state.campers)]
        table = await server.game(*people)
        return table, *await table.arrange(state)

    return arrange


@pytest.fixture(
    params=[pytest.param(g, marks=[pytest.mark.long] * (g == "happy-camper")) for g in GAMES]
)
def game(request):
    """Each game's id in turn. The quick run has one board game and the narrated one."""
    return request.param


@pytest.fixture
def rare_heartbeat(monkeypatch):
    """For tests that span weeks: each beat is a write, and they are not about crashes."""
    monkeypatch.setattr("bot.jobs.scheduler.HEARTBEAT", 7 * 86400)


@pytest.fixture(autouse=True)
def unpaced_revisions(monkeypatch):
    """The simulator would really wait out each pause between edits of old messages."""
    monkeypatch.setattr("bot.delivery.revisions.pace.EDITS_AT_ONCE", 1000)


@pytest.fixture(autouse=True)
def untried_coach(monkeypatch):
    """Each `/checkup` would start a process. `test_reviews.py` has one that does."""
    monkeypatch.setattr("bot.jobs.review_queue.ReviewQueue.trouble", AsyncMock(return_value=""))
