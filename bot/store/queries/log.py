"""Each table's log of steps."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import ScalarSelect, bindparam, delete, func, insert, select

from bot.model import Entry, EntryKind
from bot.store.queries.base import Queries
from bot.store.schema import log, snapshots

_OF_TABLE = log.c.table_id == bindparam("table")
_NEWEST_FIRST = log.c.version.desc()


def _snapshot(*, undo: bool) -> ScalarSelect[str]:
    beside = (snapshots.c.table_id == log.c.table_id) & (snapshots.c.version == log.c.version)
    return select(snapshots.c.snapshot).where(beside, snapshots.c.undo == undo).scalar_subquery()


_ADD, _KEEP = insert(log), insert(snapshots)
_ENTRIES = select(
    *log.c["version", "kind", "at", "seat", "moves", "events", "ends_chapter"],
    _snapshot(undo=True),
    _snapshot(undo=False),
).where(_OF_TABLE)
_AFTER = _ENTRIES.where(log.c.version > bindparam("after")).order_by(log.c.version)
_LAST = _ENTRIES.order_by(_NEWEST_FIRST).limit(1)
_CHAPTER_ENDS = (
    select(log.c.version)
    .where(_OF_TABLE, log.c.ends_chapter)
    .order_by(_NEWEST_FIRST)
    .limit(bindparam("most"))
)
_LAST_BY = select(func.max(log.c.version)).where(
    _OF_TABLE, log.c.seat == bindparam("mover"), log.c.version <= bindparam("up_to")
)
_REMOVE = delete(log).where(_OF_TABLE, log.c.version == bindparam("at_version"))
_DROP = delete(snapshots).where(snapshots.c.table_id == bindparam("table"))
_FORBID_UNDO = _DROP.where(snapshots.c.undo)
_DROP_AT = _DROP.where(snapshots.c.version == bindparam("at_version"))


class LogQueries(Queries):
    """Queries for log entries and the snapshots kept with them."""

    async def add(self, table_id: int, entry: Entry) -> None:
        row = {"table_id": table_id, **asdict(entry)}
        kept = {True: row.pop("undo_snapshot"), False: row.pop("story_snapshot")}
        await self._change(_ADD, [row])
        for undo, snapshot in kept.items():
            if snapshot:
                key = {"table_id": table_id, "version": entry.version, "undo": undo}
                await self._change(_KEEP, [{**key, "snapshot": snapshot}])

    async def remove(self, table_id: int, version: int) -> None:
        for statement in (_REMOVE, _DROP_AT):
            await self._change(statement, [{"table": table_id, "at_version": version}])

    async def last(self, table_id: int) -> Entry:
        """Return the latest entry of a table that has started."""
        (row,) = await self._fetch(_LAST, {"table": table_id})
        return _entry(row)

    async def after(self, table_id: int, version: int) -> list[Entry]:
        rows = await self._fetch(_AFTER, {"table": table_id, "after": version})
        return [_entry(row) for row in rows]

    async def chapter_ends(self, table_id: int, most: int) -> list[int]:
        """Return the versions of the latest entries that ended a chapter, newest first."""
        rows = await self._db.execute(_CHAPTER_ENDS, {"table": table_id, "most": most})
        return list(rows.scalars())

    async def last_by(self, table_id: int, seat: int | None, up_to: int) -> int:
        """Return the version of a seat's latest entry that is no later than ``up_to``, or 0."""
        values = {"table": table_id, "mover": seat, "up_to": up_to}
        return await self._scalar(_LAST_BY, values) or 0

    async def forbid_undo(self, table_id: int) -> None:
        """Delete a table's undo snapshots, so that no step so far can be undone."""
        await self._change(_FORBID_UNDO, [{"table": table_id}])

    async def mark_told(self, table_id: int, version: int) -> None:
        """Delete the snapshots of an entry that the story has told."""
        await self._change(_DROP_AT, [{"table": table_id, "at_version": version}])


def _entry(row: Sequence[Any]) -> Entry:
    version, kind, at, seat, moves, *rest = row
    return Entry(version, EntryKind(kind), at, seat, tuple(moves), *rest)
