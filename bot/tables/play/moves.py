"""Making moves, and taking them back."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.model import EntryKind
from bot.model.words import LATE, Speech, Word
from bot.tables.errors import Damaged, Refused, Stale, require_game
from bot.tables.host import Host
from bot.tables.play import results, tips
from bot.tables.play.checks import require_playing, require_question
from bot.tables.play.panel_notes import Tap, note_tap
from bot.tables.play.step_log import StepResult, put_state, record
from bot.tables.snapshots import load_state
from bot.tables.transactions import Change, require_table
from bot.tables.view import TableView
from bot.tables.view_loader import view_of, view_without_log
from engines import Duty, IllegalMove

log = logging.getLogger(__name__)


class Choice(NamedTuple):
    """The moves of one step, what was written with them, and the tips that were on screen."""

    moves: Sequence[str]
    texts: Mapping[str, str]
    tips_read: Collection[str]
    tap: Tap | None = None
    """The tap on a panel that made it."""


async def choose_and_make(
    host: Host,
    table_id: int,
    user_id: int,
    question: int | None,
    choose: Callable[[TableView], Choice],
    prepare: Callable[[TableView], None] = lambda after: None,
) -> TableView:
    """Make the step that ``choose`` picks from a person's view, and return their view after it.

    The table is loaded once, in the transaction that saves it. ``choose`` gets a view without
    chapters. If it raises, nothing is saved. ``prepare`` gets the new view while that is being
    saved, so it must show nothing.
    """
    async with host.writing() as batch:
        async with batch.change(table_id) as change:
            tx, table, seat = change.tx, change.table, change.seat_of(user_id)
            require_question(table, seat, question)
            before = await view_without_log(host, tx, table, seat, table.snapshot)
            if before.damaged:
                raise Damaged
            can_undo = (await tx.log.last(table_id)).undoable_by(seat)
            choice = choose(replace(before, can_undo=can_undo))
            await step(host, change, seat, question, choice.moves, choice.texts)
            await tips.note_read(tx, user_id, table.game, choice.tips_read)
            will_be_redrawn = change.game.narrated or not change.table.seats[seat].awaited
            await note_tap(tx, before, choice.tap if will_be_redrawn else None)
        prepare(after := await view_of(host, tx, change.table, seat))
    return after


async def make(
    host: Host,
    table_id: int,
    user_id: int,
    question: int | None,
    moves: Sequence[str],
    texts: Mapping[str, str] | None = None,
    tips_read: Collection[str] = (),
) -> None:
    """Make a person's moves as one step. The seat comes from who they are, never the control.

    ``texts`` is what they wrote with it. See ``model.words.Speech``.
    """
    async with host.change(table_id) as change:
        await step(host, change, change.seat_of(user_id), question, moves, texts)
        await tips.note_read(change.tx, user_id, change.table.game, tips_read)


async def step(
    host: Host,
    change: Change,
    seat: int,
    question: int | None,
    moves: Sequence[str],
    texts: Mapping[str, str] | None = None,
    kind: EntryKind = EntryKind.MOVES,
) -> None:
    """Apply a seat's moves within an open change, and count the result if the game ends."""
    table, game = change.table, change.game
    require_question(table, seat, question)
    state = await load_state(host, change.tx, table)
    before = game.duties(state, table.computers)
    answered = (d.decision for d in before if d.seat == seat and moves[0] in d.decision.moves)
    mover = next((decision.seat for decision in answered), seat)
    try:
        made, events = game.apply_all(state, mover, moves)
    except IllegalMove as error:
        raise Refused(str(error)) from None
    # Whoever says that another's scene is done, it stays its teller's to add to.
    teller = next(s for s in (table.seats[seat], *table.seats) if s.awaited)
    speech = Speech(teller.user_id, texts or {})
    undisturbed = _undisturbed(before, game.duties(state, table.computers), mover)
    if kind is EntryKind.MOVES and table.seats[seat].user_id:
        change.update_seat(seat, missed=0)
    await record(host, change, state, StepResult(kind, mover, made, events, speech, undisturbed))
    if kind is EntryKind.COVERED and mover != seat:
        await change.tx.words.add(table.id, [Word(table.version, 0, LATE, str(seat))])
    if (result := game.result(state)) is not None:
        await results.count(change.tx, change.table, result)
        await tips.finish_learning(change.tx, change.table)


def _undisturbed(before: Sequence[Duty], after: Sequence[Duty], mover: int) -> set[int]:
    """Return the seats whose duties are as they were, and had nothing to do with this move."""

    def of(seat: int, duties: Sequence[Duty]) -> list[Duty]:
        return [duty for duty in duties if duty.seat == seat]

    involved = {duty.seat for duty in before if duty.decision.seat == mover}
    return {d.seat for d in before if of(d.seat, before) == of(d.seat, after)} - involved


async def why_not(host: Host, table_id: int, seat: int, move: str) -> str | None:
    """Return the game's own reason why a seat cannot make a move, if it has one."""
    async with host.store.read() as tx:
        table = await require_table(tx, table_id)
        state = await load_state(host, tx, table)
    try:
        require_game(table).apply(state, seat, move)
    except IllegalMove as error:
        return str(error)
    return None


async def undo(host: Host, table_id: int, user_id: int, question: int | None) -> TableView:
    """Take back a person's own last step, and return just their view. See :func:`take_back`."""
    return (await take_back(host, table_id, user_id, question))[0]


async def take_back(
    host: Host, table_id: int, user_id: int, question: int | None
) -> tuple[TableView, tuple[str, ...]]:
    """Take back a person's own last step. Return their view after that, and the step's moves.

    It is refused if the step revealed something, or the story has told it.
    """
    async with host.writing() as batch:
        async with batch.change(table_id) as change:
            seat = change.seat_of(user_id)
            undone = await _take_back(host, change, seat, question)
        return await view_of(host, batch.tx, change.table, seat), undone


async def _take_back(
    host: Host, change: Change, seat: int, question: int | None
) -> tuple[str, ...]:
    table = change.table
    require_playing(table)
    if table.seats[seat].question != question:
        raise Stale
    last = await change.tx.log.last(table.id)
    if change.game.narrated:
        raise Refused("Nothing in this game can be undone, as the story tells each move at once.")
    if last.seat != seat or last.ends_chapter:
        raise Refused("There's nothing of yours to undo. What the story has told stands.")
    if last.undo_snapshot is None:
        raise Refused("That step drew, shuffled or revealed something, so it can't be undone.")
    put_state(change, await load_state(host, change.tx, table, last.undo_snapshot))
    await change.tx.log.remove(table.id, last.version)
    return last.moves
