"""A game that is over, as a record and as it stood after each turn."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from bot.model import Entry, EntryKind, Table
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.snapshots import load_state
from bot.tables.transactions import require_table
from engines import GAMES
from engines.records import BadRecord, Move, Record, Scores

log = logging.getLogger(__name__)


def is_sealed(table: Table, now: float) -> bool:
    """Return whether a table's record and replay are withheld, as others may yet play its deal."""
    return table.sealed_until is not None and now < table.sealed_until


async def record_of(host: Host, table_id: int) -> Record:
    """Return the record of a game that is over.

    This is the only way that a seed leaves the host. A paused or shelved game is refused, as it
    could still go on, and so is a sealed one.
    """
    async with host.store.read() as tx:
        table = await require_table(tx, table_id)
        if table.is_open:
            raise Refused("The record shows every card, so it waits until the game is over.")
        if is_sealed(table, host.clock()):
            raise Refused(
                "Others can still play this deal, so its record and replay wait until the day "
                f"ends, <t:{int(table.sealed_until or 0)}:R>. Ask again then."
            )
        state, entries = await load_state(host, tx, table), await tx.log.after(table_id, 0)
    game = GAMES[table.game]
    moves = [Move(entry.seat or 0, words) for entry in played(entries) for words in entry.moves]
    setup = len(table.seats), state.chance.seed, table.options, state.components
    return Record(game, table.rules_version or 0, *setup, moves, Scores.of(game.result(state)))


async def views_by_turn(table_id: int, record: Record) -> list[Any]:
    """Return the spectator's view after each turn.

    There are none if the rules have changed too much since the game began.
    """
    return list((await _views_by_moves_made(table_id, record)).values())


async def turns_of(host: Host, table_id: int, record: Record) -> list[tuple[int, Any]]:
    """Return each of :func:`views_by_turn`, after the version of the table that it shows."""
    async with host.store.read() as tx:
        entries = await tx.log.after(table_id, 0)
    versions = [0, *(entry.version for entry in played(entries) for _ in entry.moves)]
    views = await _views_by_moves_made(table_id, record)
    return [(versions[made], view) for made, view in views.items()]


async def _views_by_moves_made(table_id: int, record: Record) -> dict[int, Any]:
    """Replay a record, and let presses go between its turns. A thread would keep them waiting."""
    views = {}
    try:
        for made, state in record.turns():
            views[made] = record.game.view(state, None)
            await asyncio.sleep(0)
    except BadRecord:
        log.warning("table %d: its moves no longer play out as they did", table_id)
        return {}
    return views


def played(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries of a log that hold moves."""
    return [entry for entry in entries if entry.kind in (EntryKind.MOVES, EntryKind.COVERED)]
