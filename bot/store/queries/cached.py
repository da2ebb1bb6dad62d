"""The queries that ``store.cache`` answers, and the writes that keep it in step.

Each class extends a plain one, whose SQL it runs for every write, and for what is not cached.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.model import Entry, OutboxItem, Post, Preferences, Table, Word
from bot.model.community.hidden_names import named_in
from bot.store.cache import TableRows, TransactionCache
from bot.store.queries.base import Db, Queries
from bot.store.queries.log import LogQueries
from bot.store.queries.outbox import OutboxQueries, PostQueries
from bot.store.queries.people import PeopleQueries
from bot.store.queries.tables import SAVE, TableQueries
from bot.store.queries.words import WordQueries
from bot.store.schema.base import without_nul


class _Cached(Queries):
    def __init__(self, connection: Db, cache: TransactionCache) -> None:
        super().__init__(connection)
        self._cache, self._rows = cache, cache.tables.get

    def _update(self, rows: TableRows, **fields: Any) -> None:
        self._cache.tables.put(rows.table.id, replace(rows, **fields))


class CachedTableQueries(_Cached, TableQueries):
    """Queries for tables. A write that gets one brings all of its rows into the cache."""

    async def get(self, table_id: int) -> Table | None:
        if rows := self._rows(table_id):
            return rows.table
        table = await super().get(table_id)
        if table and self._cache.writing:
            self._cache.tables.put(table_id, await load_rows(self._db, table))
        return table

    async def add(self, table: Table) -> Table:
        for user_id in _awaited(table):
            self._cache.awaited_at.put(user_id, None)
        return await super().add(table)

    async def save(self, table: Table, was: Table, at: float) -> None:
        await super().save(table, was, at)
        for user_id in _awaited(was) ^ _awaited(table):
            if (known := self._cache.awaited_at.get(user_id)) is not None:
                self._cache.awaited_at.put(user_id, known ^ {table.id})
        if rows := self._rows(table.id):
            # Names and options may be saved otherwise than they were given.
            is_as_given = (named_in(table), table.options) == (named_in(was), was.options)
            self._update(rows, table=table if is_as_given else await super().get(table.id))

    async def _overwrite(self, was: Table, row: Mapping[str, Any]) -> bool:
        if not (rows := self._rows(was.id)):
            return await super()._overwrite(was, row)
        await self._change(SAVE, [row])
        return rows.table.version == was.version

    async def awaited_at(self, user_id: int) -> frozenset[int]:
        if (known := self._cache.awaited_at.get(user_id)) is None:
            self._cache.awaited_at.put(user_id, known := await super().awaited_at(user_id))
        return known


def _awaited(table: Table) -> set[int]:
    return {each.user_id for each in table.seats if each.user_id and each.awaited and table.is_open}


async def load_rows(db: Db, table: Table) -> TableRows:
    """Read by SQL all that is cached with a table."""
    return TableRows(
        table,
        tuple(await LogQueries(db).after(table.id, 0)),
        tuple(await WordQueries(db).of(table.id)),
        await PostQueries(db).of(table.id),
        await OutboxQueries(db).stamps(table.id),
    )


class CachedLogQueries(_Cached, LogQueries):
    """Queries for log entries."""

    async def last(self, table_id: int) -> Entry:
        rows = self._rows(table_id)
        return rows.log[-1] if rows else await super().last(table_id)

    async def after(self, table_id: int, version: int) -> list[Entry]:
        if rows := self._rows(table_id):
            return [entry for entry in rows.log if entry.version > version]
        return await super().after(table_id, version)

    async def chapter_ends(self, table_id: int, most: int) -> list[int]:
        if rows := self._rows(table_id):
            return [entry.version for entry in reversed(rows.log) if entry.ends_chapter][:most]
        return await super().chapter_ends(table_id, most)

    async def last_by(self, table_id: int, seat: int | None, up_to: int) -> int:
        if (rows := self._rows(table_id)) and seat is not None:
            own = (entry.version for entry in reversed(rows.log) if entry.seat == seat)
            return next((version for version in own if version <= up_to), 0)
        return await super().last_by(table_id, seat, up_to)

    async def add(self, table_id: int, entry: Entry) -> None:
        await super().add(table_id, entry)
        if rows := self._rows(table_id):
            self._update(rows, log=(*rows.log, entry))

    async def remove(self, table_id: int, version: int) -> None:
        await super().remove(table_id, version)
        if rows := self._rows(table_id):
            self._update(rows, log=tuple(each for each in rows.log if each.version != version))

    async def forbid_undo(self, table_id: int) -> None:
        rows = self._rows(table_id)
        if rows and not any(entry.undo_snapshot for entry in rows.log):
            return
        await super().forbid_undo(table_id)
        if rows:
            log = (replace(e, undo_snapshot=None) if e.undo_snapshot else e for e in rows.log)
            self._update(rows, log=tuple(log))

    async def mark_told(self, table_id: int, version: int) -> None:
        await super().mark_told(table_id, version)
        if rows := self._rows(table_id):
            log = (
                replace(e, undo_snapshot=None, story_snapshot=None) if e.version == version else e
                for e in rows.log
            )
            self._update(rows, log=tuple(log))


class CachedWordQueries(_Cached, WordQueries):
    """Queries for the words of narrated games."""

    async def of(self, table_id: int) -> list[Word]:
        rows = self._rows(table_id)
        return list(rows.words) if rows else await super().of(table_id)

    async def add(self, table_id: int, new: Sequence[Word]) -> None:
        await super().add(table_id, new)
        self._keep(table_id, new)

    async def rewrite(self, table_id: int, word: Word) -> None:
        await super().rewrite(table_id, word)
        self._keep(table_id, [word])

    async def heard_in(self, guild_id: int) -> dict[str, int]:
        if (heard := self._cache.heard.get(guild_id)) is None:
            self._cache.heard.put(guild_id, heard := await super().heard_in(guild_id))
        return dict(heard)

    async def note_heard(self, guild_id: int, lines: Collection[str], turn: int) -> None:
        await super().note_heard(guild_id, lines, turn)
        if (heard := self._cache.heard.get(guild_id)) is not None:
            self._cache.heard.put(guild_id, {**heard, **dict.fromkeys(lines, turn)})

    def _keep(self, table_id: int, new: Sequence[Word]) -> None:
        if rows := self._rows(table_id):
            saved = (replace(word, text=without_nul(word.text)) for word in new)
            by_place = {word.place: word for word in (*rows.words, *saved)}
            self._update(rows, words=tuple(by_place[place] for place in sorted(by_place)))


class CachedOutboxQueries(_Cached, OutboxQueries):
    """Queries for the outbox."""

    async def stamps(self, table_id: int) -> dict[str, int]:
        rows = self._rows(table_id)
        return dict(rows.stamps) if rows else await super().stamps(table_id)

    async def owe(self, items: Iterable[OutboxItem]) -> None:
        await super().owe(items := list(items))
        for table_id, to in items:
            if rows := self._rows(table_id):
                self._update(rows, stamps={**rows.stamps, to: rows.stamps.get(to, 0) + 1})

    async def settle(self, item: OutboxItem, stamp: int) -> None:
        await super().settle(item, stamp)
        if rows := self._rows(item.table_id):
            self._update(rows, stamps=dict(rows.stamps.items() - {(item.destination, stamp)}))


class CachedPostQueries(_Cached, PostQueries):
    """Queries for what has been sent to each destination."""

    async def of(self, table_id: int) -> dict[str, Post]:
        rows = self._rows(table_id)
        return dict(rows.posts) if rows else await super().of(table_id)

    async def put(self, item: OutboxItem, post: Post) -> None:
        await super().put(item, post)
        if rows := self._rows(item.table_id):
            self._update(rows, posts={**rows.posts, item.destination: post})

    async def forget(self, item: OutboxItem) -> None:
        await super().forget(item)
        if rows := self._rows(item.table_id):
            left = {to: post for to, post in rows.posts.items() if to != item.destination}
            self._update(rows, posts=left)


class CachedPeopleQueries(_Cached, PeopleQueries):
    """Queries for people's settings."""

    async def of(self, user_ids: Collection[int]) -> dict[int, Preferences]:
        found = {
            user_id: known for user_id in user_ids if (known := self._cache.people.get(user_id))
        }
        for user_id, read in (await super().of(set(user_ids) - found.keys())).items():
            self._cache.people.put(user_id, read)
            found[user_id] = read
        return {user_id: found[user_id] for user_id in user_ids}

    async def put(self, preferences: Preferences) -> None:
        await super().put(preferences)
        self._cache.people.put(preferences.user_id, preferences)
