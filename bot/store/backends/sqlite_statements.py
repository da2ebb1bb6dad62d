"""Statements that SQLAlchemy compiles once, and that aiosqlite then runs as they are.

Running one through SQLAlchemy takes four trips to aiosqlite's thread, and five times the CPU.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy.dialects.sqlite import aiosqlite

from bot.store.queries.base import Statement

_DIALECT = aiosqlite.dialect()

_Processor = Callable[[Any], Any] | None


class PreparedStatement:
    """A statement's SQL, and its columns' conversions to and from what SQLite stores."""

    def __init__(self, statement: Statement, names: Sequence[str]) -> None:
        compiled: Any = statement.compile(dialect=_DIALECT, column_keys=list(names))
        self.sql = str(compiled)
        self._names: list[str] = compiled.positiontup
        binds = [compiled.binds[name] for name in self._names]
        self._fixed = {
            name: bind.effective_value
            for name, bind in zip(self._names, binds, strict=True)
            if not bind.required
        }
        self._to_sql = [bind.type.dialect_impl(_DIALECT).bind_processor(_DIALECT) for bind in binds]
        self._from_sql = [
            column.type.dialect_impl(_DIALECT).result_processor(_DIALECT, None)
            for column in statement.exported_columns
        ]

    def parameters(self, values: Mapping[str, Any]) -> tuple[Any, ...]:
        given = {**self._fixed, **values}
        return _converted([given[name] for name in self._names], self._to_sql)

    def row(self, stored: Iterable[Any]) -> tuple[Any, ...]:
        return _converted(stored, self._from_sql)


@lru_cache(maxsize=128)
def prepared(statement: Statement, names: tuple[str, ...]) -> PreparedStatement:
    """Return a statement compiled for values with these names."""
    return PreparedStatement(statement, names)


def _converted(values: Iterable[Any], processors: Sequence[_Processor]) -> tuple[Any, ...]:
    pairs = zip(values, processors, strict=True)
    return tuple([process(value) if process else value for value, process in pairs])
