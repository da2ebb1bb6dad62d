"""Each table's pending outbox items, and what it has already posted."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from sqlalchemy import ColumnElement, Table, bindparam, delete, select

from bot.model import ALL_SHARDS, OutboxItem, Post, ShardSet
from bot.store.queries.base import Queries, Upsert, upsert
from bot.store.queries.tables import in_shards
from bot.store.schema import outbox, posts, tables


def _is_the_item(table: Table) -> ColumnElement[bool]:
    at_table = table.c.table_id == bindparam("table_id")
    return at_table & (table.c.destination == bindparam("destination"))


@lru_cache(maxsize=4)
def enqueue(dialect: str, items: Table) -> Upsert:
    """Return the statement that adds an outbox item, or raises its stamp."""
    return upsert(dialect, items).on_conflict_do_update(
        index_elements=list(items.primary_key), set_={"stamp": items.c.stamp + 1}
    )


_STAMPS = select(*outbox.c["destination", "stamp"]).where(
    outbox.c.table_id == bindparam("table_id")
)
_DEQUEUE = delete(outbox).where(_is_the_item(outbox), outbox.c.stamp == bindparam("stamp"))
_POSTS = select(posts).where(posts.c.table_id == bindparam("table_id"))
_FORGET = delete(posts).where(_is_the_item(posts))


class OutboxQueries(Queries):
    """Queries for the outbox. An item is one row, whose stamp counts the times it was queued."""

    async def owe(self, items: Iterable[OutboxItem]) -> None:
        """Queue items, raising the stamp of any that is already pending."""
        # In order, so that two writes never each hold a row that the other wants.
        if rows := [{**item._asdict(), "stamp": 1} for item in sorted(items)]:
            await self._change(enqueue(self._db.dialect, outbox), rows)

    async def all(self, shards: ShardSet = ALL_SHARDS) -> list[OutboxItem]:
        query = select(outbox.c.table_id, outbox.c.destination).join(tables)
        return [OutboxItem(*row) for row in await self._db.execute(query.where(in_shards(shards)))]

    async def stamp(self, item: OutboxItem) -> int | None:
        """Return an item's stamp, or ``None`` if it is not pending."""
        return (await self.stamps(item.table_id)).get(item.destination)

    async def stamps(self, table_id: int) -> dict[str, int]:
        """Return the stamps of a table's pending items, by destination."""
        return {row[0]: row[1] for row in await self._fetch(_STAMPS, {"table_id": table_id})}

    async def settle(self, item: OutboxItem, stamp: int) -> None:
        """Delete a finished item, unless it was queued again after ``stamp`` was read."""
        await self._change(_DEQUEUE, [{**item._asdict(), "stamp": stamp}])


class PostQueries(Queries):
    """Queries for what has been sent to each destination."""

    async def of(self, table_id: int) -> dict[str, Post]:
        """Return a table's posts by destination."""
        rows = await self._fetch(_POSTS, {"table_id": table_id})
        return {destination: Post(*post) for _, destination, *post in rows}

    async def put(self, item: OutboxItem, post: Post) -> None:
        await self._put(posts, **item._asdict(), **asdict(post))

    async def forget(self, item: OutboxItem) -> None:
        await self._change(_FORGET, [item._asdict()])
