"""Seeing, or failing, every statement that is handed to aiosqlite."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from aiosqlite import Connection, Cursor

_METHODS = [(Cursor, "execute"), (Cursor, "executemany"), (Connection, "execute_fetchall")]


@contextmanager
def before_each_statement(call):
    """``call`` gets each statement's SQL. If it raises, so does the statement."""

    def watched(method):
        async def run(self, sql, *parameters):
            call(sql)
            return await method(self, sql, *parameters)

        return run

    with ExitStack() as stack:
        for owner, name in _METHODS:
            stack.enter_context(patch.object(owner, name, watched(getattr(owner, name))))
        yield
