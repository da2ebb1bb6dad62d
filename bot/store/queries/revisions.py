"""What each table's posted messages show, and the sweeps that are under way."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace

from pydantic import ConfigDict, TypeAdapter
from sqlalchemy import bindparam, delete, func, insert, select, update

from bot.model.community.revisions import Shown, Sweep
from bot.store.queries.base import Queries
from bot.store.schema import posts, shown, sweeps

_SET_DIGEST = update(shown).filter_by(table_id=bindparam("table"), message_id=bindparam("message"))
_SHOWN = TypeAdapter(tuple[Shown, ...])
_SWEEPS = TypeAdapter(tuple[Sweep, ...], config=ConfigDict(hide_input_in_errors=True))


class ShownQueries(Queries):
    """Queries for which part of its table each posted message shows."""

    async def put(self, table_id: int, messages: Iterable[Shown]) -> None:
        await self._put_all(shown, [{"table_id": table_id, **asdict(each)} for each in messages])

    async def set_digest(self, table_id: int, message_id: int, digest: str) -> None:
        row = {"table": table_id, "message": message_id, "digest": digest}
        await self._change(_SET_DIGEST, [row])

    async def of(self, table_id: int) -> tuple[Shown, ...]:
        """Return a table's messages, the newest first."""
        query = select(shown).filter_by(table_id=table_id).order_by(shown.c.message_id.desc())
        rows = (await self._db.execute(query)).mappings()
        return _SHOWN.validate_python([dict(row) for row in rows])

    async def among(self, message_ids: Collection[int]) -> set[int]:
        """Return those of some messages that are known, at any table."""
        query = select(shown.c.message_id).where(shown.c.message_id.in_(message_ids))
        return set((await self._db.execute(query)).scalars())

    async def table_of(self, channel_id: int, message_id: int) -> int | None:
        """Return the id of the table that posted a message, if that is known."""
        told = select(shown.c.table_id).filter_by(message_id=message_id)
        posted = select(posts.c.table_id).filter_by(channel_id=channel_id, message_id=message_id)
        table_id: int | None = await self._scalar(told) or await self._scalar(posted)
        return table_id

    async def remove(self, table_id: int, **which: int) -> None:
        """Forget all of a table's messages, or the one with a ``message_id``."""
        await self._db.execute(delete(shown).filter_by(table_id=table_id, **which))


class SweepQueries(Queries):
    """Queries for the sweeps that have yet to finish."""

    async def add(self, sweep: Sweep) -> None:
        """Put a sweep behind its channel's others."""
        await self._db.lock(f"sweeps {sweep.guild_id}")
        last = select(func.max(sweeps.c.number)).filter_by(channel_id=sweep.channel_id)
        sweep = replace(sweep, number=(await self._scalar(last) or 0) + 1)
        row = {**_key(sweep), "guild_id": sweep.guild_id, "sweep": asdict(sweep)}
        await self._db.execute(insert(sweeps), row)

    async def save(self, sweep: Sweep) -> None:
        await self._db.execute(update(sweeps).filter_by(**_key(sweep)).values(sweep=asdict(sweep)))

    async def first_in(self, channel_id: int) -> Sweep | None:
        query = select(sweeps.c.sweep).filter_by(channel_id=channel_id)
        saved = await self._scalar(query.order_by(sweeps.c.number).limit(1))
        return _SWEEPS.validate_python([saved])[0] if saved else None

    async def remove(self, sweep: Sweep) -> None:
        await self._db.execute(delete(sweeps).filter_by(**_key(sweep)))

    async def remove_on(self, guild_id: int) -> None:
        await self._db.execute(delete(sweeps).filter_by(guild_id=guild_id))


def _key(sweep: Sweep) -> dict[str, int]:
    return {"channel_id": sweep.channel_id, "number": sweep.number}
