"""Loading a game's state from a table's snapshot."""

import logging
from typing import Any

from bot.model import Table
from bot.store import Transaction
from bot.tables.errors import Damaged, Refused, require_game
from bot.tables.host import Host
from bot.tables.state_cache import SharedState
from engines import BadSave

log = logging.getLogger(__name__)


async def load_state(host: Host, tx: Transaction, table: Table, snapshot: str | None = None) -> Any:
    """Return the table's game as it is now, or as it was in one of its earlier snapshots."""
    return (await shared_state(host, tx, table, snapshot)).state.clone()


async def shared_state(
    host: Host, tx: Transaction, table: Table, snapshot: str | None = None
) -> SharedState:
    """Return what :func:`load_state` does, only to be looked at."""
    text = snapshot or table.snapshot
    if text is None:
        raise Refused("This game hasn't started.")
    try:
        return host.states.load(require_game(table), text, await host.components_of(tx, table))
    except BadSave as error:
        log.warning("table %d: %s", table.id, error)
        raise Damaged from None
