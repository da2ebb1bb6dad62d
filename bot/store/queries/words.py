"""The names, tellings and narrator's lines of narrated games."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

from sqlalchemy import bindparam, delete, insert, select

from bot.model import Word
from bot.model.words import DRAFT_PREFIX
from bot.store.queries.base import Queries
from bot.store.schema import heard, words

_ADD = insert(words)
_OF = (
    select(words)
    .where(words.c.table_id == bindparam("table"))
    .order_by(words.c.version, words.c.event, words.c.key)
)
_HEARD = select(heard.c.line, heard.c.turn).where(heard.c.guild_id == bindparam("guild"))


class WordQueries(Queries):
    """Queries for the words of narrated games."""

    async def add(self, table_id: int, new: Sequence[Word]) -> None:
        if new:
            await self._change(_ADD, [{"table_id": table_id, **asdict(w)} for w in new])

    async def rewrite(self, table_id: int, word: Word) -> None:
        await self._put(words, table_id=table_id, **asdict(word))

    async def of(self, table_id: int) -> list[Word]:
        """Return a table's words, in the order they were said."""
        rows = await self._fetch(_OF, {"table": table_id})
        return [Word(*word) for _, *word in rows]

    async def tables_with_words_by(self, author: int) -> list[int]:
        query = select(words.c.table_id).where(words.c.author == author).distinct()
        return list((await self._db.execute(query)).scalars())

    async def remove_by(self, table_id: int, author: int) -> None:
        theirs = (words.c.table_id == table_id) & (words.c.author == author)
        await self._db.execute(delete(words).where(theirs))

    async def remove_drafts(self, table_id: int, author: int) -> None:
        theirs = delete(words).filter_by(table_id=table_id, author=author)
        await self._db.execute(theirs.where(words.c.key.startswith(DRAFT_PREFIX)))

    async def heard_in(self, guild_id: int) -> dict[str, int]:
        """Return when a server last heard each line, by id. Higher is more recent."""
        rows = await self._fetch(_HEARD, {"guild": guild_id})
        return {row[0]: row[1] for row in rows}

    async def note_heard(self, guild_id: int, lines: Collection[str], turn: int) -> None:
        # Sorted, so that two tables lock rows in the same order.
        rows = [{"guild_id": guild_id, "line": line, "turn": turn} for line in sorted(lines)]
        await self._put_all(heard, rows)
