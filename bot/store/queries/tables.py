"""Reading and writing tables and their seats."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal_column,
    select,
    true,
    update,
)

from bot.model import ALL_SHARDS, Seat, ShardSet, Status, Table
from bot.model.community.hidden_names import named_in
from bot.store.errors import Conflict
from bot.store.queries.base import Queries
from bot.store.queries.hidden_names import HiddenNameQueries
from bot.store.schema import posts, seats, tables

_ACTIVE = [Status.LOBBY, Status.PLAYING, Status.PAUSED]
_IS_OPEN = tables.c.status.in_([*_ACTIVE, Status.SHELVED])
_TABLES = TypeAdapter(tuple[Table], config=ConfigDict(hide_input_in_errors=True))
_SEAT_FIELDS = [c for c in seats.c if c.name not in ("table_id", "seat", "open")]


def _where(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    """Select tables with their seats, a row for each seat."""
    query = select(tables, *(column.label(f"seat_{column.name}") for column in _SEAT_FIELDS))
    return query.outerjoin(seats).where(*conditions).order_by(tables.c.id, seats.c.seat)


def _seats(user_id: object, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    theirs = select(seats.c.table_id).where(seats.c.user_id == user_id, *conditions)
    return tables.c.id.in_(theirs.correlate(None))


def in_shards(
    shards: ShardSet, guild_id: ColumnElement[int] = tables.c.guild_id
) -> ColumnElement[bool]:
    """Return the condition that a server, by default a table's, is on one of these shards."""
    shard = guild_id.bitwise_rshift(literal_column("22")) % shards.count
    return true() if shards.is_all else shard.in_(shards.ids)


_IN_PLAY = seats.c.open == True  # noqa: E712 - SQLite uses the index only for a comparison
_BY_ID = _where(tables.c.id == bindparam("table"))
_OPEN_WITH = _where(_seats(bindparam("user"), _IN_PLAY))
SAVE = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("was"))
_SAVE_AND_SAY = SAVE.returning(tables.c.id)
_UNSEAT = delete(seats).where(
    seats.c.table_id == bindparam("table"), seats.c.seat >= bindparam("kept")
)
_ADD = insert(tables).returning(tables.c.id)
_AWAITED_AT = select(seats.c.table_id).where(
    seats.c.user_id == bindparam("user"), _IN_PLAY, seats.c.awaited
)
_COLUMNS = _BY_ID.selected_columns.keys()


class TableQueries(Queries):
    """Queries for tables and their seats."""

    async def add(self, table: Table) -> Table:
        """Save a new table and return it with its id."""
        table = await HiddenNameQueries(self._db).applied_to(table)
        fixed = {"game": table.game, "opened_at": table.opened_at}
        row = {**fixed, **_changeable(table), "changed_at": table.opened_at}
        ((table_id,),) = await self._fetch(_ADD, row)
        table = replace(table, id=table_id)
        await self._put_seats(table)
        return table

    async def save(self, table: Table, was: Table, at: float) -> None:
        """Write ``table`` over ``was``, unless someone else has done so first."""
        if named_in(table) - named_in(was):
            table = await HiddenNameQueries(self._db).applied_to(table)
        row = {**_changeable(table), "changed_at": at, "table": was.id, "was": was.version}
        if was.is_open and not table.is_open:
            row["closed_at"] = at
        if not await self._overwrite(was, row):
            raise Conflict(f"table {was.id} is no longer at version {was.version}")
        if len(table.seats) < len(was.seats):
            await self._change(_UNSEAT, [{"table": table.id, "kept": len(table.seats)}])
        await self._put_seats(table, was.seats if table.is_open == was.is_open else ())

    async def _overwrite(self, was: Table, row: Mapping[str, Any]) -> bool:
        """Update a table's row, and return whether it still had the version of ``was``."""
        return bool(await self._fetch(_SAVE_AND_SAY, row))

    async def get(self, table_id: int) -> Table | None:
        """Return a table, if it exists. In a write, this locks it."""
        await self._db.lock(f"table {table_id}")
        rows = await self._fetch(_BY_ID, {"table": table_id})
        return _table(rows) if rows else None

    async def awaited_at(self, user_id: int) -> frozenset[int]:
        """Return the ids of the open tables at which a person's seat is awaited."""
        return frozenset(row[0] for row in await self._fetch(_AWAITED_AT, {"user": user_id}))

    async def open_in(self, channel_id: int) -> list[Table]:
        return await self._find(_where(tables.c.channel_id == channel_id, _IS_OPEN))

    async def open_with(self, user_id: int) -> list[Table]:
        return await self._find(_OPEN_WITH, user=user_id)

    async def open_on(self, guild_id: int) -> list[Table]:
        return await self._find(_where(tables.c.guild_id == guild_id, _IS_OPEN))

    async def lobbies_on(self, guild_id: int) -> list[Table]:
        return await self._find(
            _where(tables.c.guild_id == guild_id, tables.c.status == Status.LOBBY)
        )

    async def open_left_by(self, user_id: int) -> list[Table]:
        """Return the open tables where this person has left a seat that they may take back."""
        owned = select(seats.c.table_id).where(seats.c.owner_id == user_id, _IN_PLAY)
        left = await self._find(_where(tables.c.id.in_(owned.correlate(None))))
        return [table for table in left if user_id in table.may_return]

    async def ever_with(self, user_id: int) -> list[int]:
        """Return the id of every table, open or not, at which the person has or had a seat."""
        theirs = (seats.c.user_id == user_id) | (seats.c.owner_id == user_id)
        query = select(seats.c.table_id).where(theirs).distinct().order_by(seats.c.table_id)
        return list((await self._db.execute(query)).scalars())

    async def naming(self, user_id: int) -> list[int]:
        """Return the ids of tables that name a person, seated or not: in a vote, role or order."""
        named = cast(tables.c.motion, Text).contains(str(user_id)) | (tables.c.lead == user_id)
        named |= cast(tables.c.turn_order, Text).contains(str(user_id))
        query = select(tables.c.id).where(tables.c.closed_at.is_(None), named)
        return list((await self._db.execute(query)).scalars())

    async def guilds_of(self, table_ids: Collection[int]) -> dict[int, int]:
        query = select(tables.c.id, tables.c.guild_id).where(tables.c.id.in_(table_ids))
        return {row.id: row.guild_id for row in await self._db.execute(query)}

    async def remove(self, table_id: int) -> None:
        """Delete a table, with its seats, log, words and posts."""
        await self._db.execute(delete(tables).where(tables.c.id == table_id))

    async def remove_closed(self, before: float, most: int) -> int:
        """Delete up to ``most`` tables that closed before a time, and return how many."""
        return await self._remove(tables.c.closed_at < before, most)

    async def remove_on(self, guild_id: int, most: int) -> int:
        """Delete up to ``most`` of a server's tables, and return how many."""
        return await self._remove(tables.c.guild_id == guild_id, most)

    async def _remove(self, condition: ColumnElement[bool], most: int) -> int:
        some = select(tables.c.id).where(condition).limit(most).correlate(None)
        return (await self._db.execute(delete(tables).where(tables.c.id.in_(some)))).rowcount

    async def count_active(self, *, user_id: int = 0, guild_id: int = 0) -> int:
        """Count a person's or a server's open tables, other than shelved ones."""
        theirs = _seats(user_id, _IN_PLAY) if user_id else tables.c.guild_id == guild_id
        query = select(func.count()).where(theirs, tables.c.status.in_(_ACTIVE))
        return await self._scalar(query) or 0

    async def next_wakes(self, most: int, shards: ShardSet = ALL_SHARDS) -> list[tuple[int, float]]:
        """Return the tables that need attention soonest, and when."""
        query = select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at.is_not(None))
        rows = await self._db.execute(
            query.where(in_shards(shards)).order_by(tables.c.wake_at).limit(most)
        )
        return [(table_id, at) for table_id, at in rows]

    async def told_in(self, thread_id: int) -> list[Table]:
        """Return the table, open or not, whose own thread this is."""
        posted = select(posts.c.table_id).where(posts.c.channel_id == thread_id)
        return await self._find(
            _where(
                tables.c.id.in_(posted.where(posts.c.destination == "story")),
                tables.c.channel_id != thread_id,
            )
        )

    async def last_played_in(self, channel_id: int) -> list[Table]:
        return await self._last_played(tables.c.channel_id == channel_id)

    async def last_played_by(self, user_id: int) -> list[Table]:
        return await self._last_played(_seats(user_id))

    async def _last_played(self, condition: ColumnElement[bool]) -> list[Table]:
        played = select(tables.c.id).where(condition, tables.c.components.is_not(None))
        latest = played.order_by(tables.c.changed_at.desc(), tables.c.id.desc()).limit(1)
        return await self._find(_BY_ID, table=await self._scalar(latest))

    async def _find(self, query: Select[*tuple[Any, ...]], **values: object) -> list[Table]:
        rows = await self._db.execute(query, values)
        return [_table(list(seated)) for _, seated in groupby(rows, lambda row: row.id)]

    async def _put_seats(self, table: Table, saved: Sequence[Seat] = ()) -> None:
        """Write those of a table's seats that differ from the ``saved`` ones."""
        rows = [
            {"table_id": table.id, "seat": number, "open": table.is_open, **asdict(seat)}
            for number, seat in enumerate(table.seats)
            if number >= len(saved) or seat != saved[number]
        ]
        await self._put_all(seats, rows)


_CHANGEABLE = (
    "name",
    "options",
    "status",
    "version",
    "rules_version",
    "components",
    "snapshot",
    "pace",
    "autoplay",
    "hints",
    "active_at",
    "wake_at",
    "rematch",
    "lead",
    "host_id",
    "host_active_at",
    "who",
    "starts_when_full",
    "waits_for_absent",
    "excluded",
    "arranged",
    "sealed_until",
    "turn_order",
)


def _changeable(table: Table) -> dict[str, Any]:
    row = {name: getattr(table, name) for name in _CHANGEABLE}
    return {**row, **asdict(table.place), "motion": table.motion and asdict(table.motion)}


def _table(selected: Sequence[Sequence[Any]]) -> Table:
    rows = [dict(zip(_COLUMNS, row, strict=True)) for row in selected]
    seated = [
        {column.name: row[f"seat_{column.name}"] for column in _SEAT_FIELDS}
        for row in rows
        if row["seat_name"] is not None
    ]
    table = rows[0]
    return _TABLES.validate_python([{**table, "place": table, "seats": seated}])[0]
