"""What holds of either kind of database."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.model import OutboxItem, Place, Seat, ShardSet, Table
from bot.store import Store, StoreError
from bot.store.backends.addresses import address_of
from bot.store.schema import metadata


def table_on(guild_id, *seats):
    return Table(0, "", "summer-camp", Place(guild_id, 2, True), 0, seats, {}, wake_at=1)


async def test_the_migrations_build_todays_schema(host):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with host.store.database.read() as db:
        connection = (await db._connected()).core if host.store.path else db._connection
        found = await connection.run_sync(differences)
    assert found == []


async def test_an_outbox_item_queued_again_while_it_is_worked_stays_queued(host):
    async with host.store.write() as tx:
        item = OutboxItem((await tx.tables.add(table_on(1))).id, "card")
        await tx.outbox.owe([item])
        stamp = await tx.outbox.stamp(item)
        await tx.outbox.owe([item])

        await tx.outbox.settle(item, stamp)
        assert await tx.outbox.all() == [item]
        await tx.outbox.settle(item, await tx.outbox.stamp(item))
        assert await tx.outbox.all() == []


async def test_a_write_that_raises_leaves_nothing(host):
    async def write():
        async with host.store.write() as tx:
            await tx.tables.add(table_on(1))
            raise KeyError

    with pytest.raises(KeyError):
        await write()
    async with host.store.read() as tx:
        assert await tx.tables.open_on(1) == []


async def test_the_largest_ids_and_any_name_are_kept(host):
    async with host.store.write() as tx:
        table = await tx.tables.add(table_on(2**63 - 1, Seat("Zoë\0 🔥'; --", 2**63 - 2)))
    async with host.store.read() as tx:
        (found,) = await tx.tables.open_with(2**63 - 2)
    assert (found.id, found.place, found.seats[0].name) == (table.id, table.place, "Zoë 🔥'; --")


async def test_a_shard_set_has_the_outbox_items_and_alarms_of_its_own_shards_alone(host):
    guilds, shards = [1456074443980800017 + (n << 22) for n in range(6)], ShardSet(3, (0, 2))
    async with host.store.write() as tx:
        tables = [await tx.tables.add(table_on(guild)) for guild in guilds]
        await tx.outbox.owe(OutboxItem(table.id, "card") for table in tables)

        ours = {table.id for table in tables if shards.has(table.place.guild_id)}
        assert len(ours) == 4
        assert {item.table_id for item in await tx.outbox.all(shards)} == ours
        assert {table_id for table_id, _ in await tx.tables.next_wakes(9, shards)} == ours


async def test_a_database_from_a_newer_version_is_refused(host):
    async with host.store.database.write() as db:
        await db.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    for attempt in (host.store.open, host.store.examine):
        with pytest.raises(StoreError, match="from a newer version"):
            await attempt()
    assert await host.store.database.revision() == "9999"


@pytest.mark.parametrize(
    "url", ["games.db", "sqlite://", "sqlite:///:memory:", "sqlite://x.db", "mysql://u:secret@h/d"]
)
def test_an_unusable_address_is_refused_with_an_example_and_without_its_password(url):
    with pytest.raises(StoreError, match=r"such as sqlite:///counselor\.db") as refused:
        Store(url)
    assert "secret" not in str(refused.value)


@pytest.mark.parametrize(
    ("url", "query"),
    [
        ("postgres://u:p%40w@h:5432/d", ""),
        (" Postgres://u:p%40w@h:5432/d?sslmode=require\n", "?sslmode=require"),
        (
            "postgresql://u:p%40w@h:5432/d?sslmode=require&channel_binding=require",
            "?sslmode=require",
        ),
        ("postgresql+asyncpg://u:p%40w@h:5432/d?ssl=true", "?sslmode=require"),
    ],
)
def test_postgresql_is_read_as_hosts_spell_it(url, query):
    address = address_of(url).render_as_string(hide_password=False)
    assert address == f"postgresql://u:p%40w@h:5432/d{query}"
    assert Store(url).name == "postgresql://u:***@h:5432/d"


@pytest.mark.parametrize("url", ["postgres://u:se@cret@h/d", "postgres://u:se@cr/et@h/d"])
def test_a_password_that_runs_into_the_host_is_not_shown(url):
    with pytest.raises(StoreError, match="write @ as %40") as refused:
        Store(url)
    assert "cr" not in str(refused.value)
