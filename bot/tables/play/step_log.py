"""Saving a step: the snapshot, the log entry, the open questions and the outbox items."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.model import Clock, Entry, EntryKind, Pace, Status, Table, destinations
from bot.model.words import Speech
from bot.tables.host import Host
from bot.tables.play.words import write_down
from bot.tables.solo_messages import has_story
from bot.tables.transactions import Change
from engines import Event

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class StepResult:
    """What one step did. See :func:`put_state` for ``undisturbed``."""

    kind: EntryKind
    seat: int | None = None
    moves: Sequence[str] = ()
    events: Sequence[Event] = ()
    speech: Speech = field(default_factory=Speech)
    undisturbed: Collection[int] = ()


async def record(host: Host, change: Change, state: Any, step_result: StepResult) -> None:
    """Save ``state`` as the result of one step."""
    before, game = change.table, change.game
    put_state(change, state, step_result.undisturbed)
    table = change.table
    host.states.keep(game, table.snapshot or "", state)
    played = step_result.kind in (EntryKind.MOVES, EntryKind.COVERED)
    # A narrated game is played in its story, which must show even a question that a move raises.
    told = game.narrated or any(event.ends_chapter for event in step_result.events)
    ends_chapter = (
        not played or not table.is_open or (told and game.story_pauses(state, table.computers))
    )
    final = ends_chapter or told or any(event.reveals for event in step_result.events)
    if final:
        await change.tx.log.forbid_undo(table.id)
    entry = Entry(
        table.version,
        step_result.kind,
        change.at,
        step_result.seat,
        tuple(step_result.moves),
        game.events.dump(step_result.events),
        ends_chapter,
        undo_snapshot=None if final else before.snapshot,
        story_snapshot=table.snapshot if ends_chapter and has_story(table) else None,
    )
    await change.tx.log.add(table.id, entry)
    log.debug(
        "table %d: version %d, %s by seat %s",
        table.id,
        table.version,
        step_result.kind,
        step_result.seat,
    )
    if table.status is not before.status or step_result.kind is EntryKind.START:
        log.info("table %d: %s is %s", table.id, game.id, table.status)
    if step_result.kind is not EntryKind.NOTE:
        _start_clocks(change, step_result, entry)
        _spare_the_teller(change, state, step_result)
    if game.narrated:
        await write_down(change, step_result.events, step_result.speech, host.random)
    _queue_outbox_items(change, before, entry)


def _start_clocks(change: Change, step_result: StepResult, entry: Entry) -> None:
    """Start the awaited seats' clocks, for a whole turn or, at a live table, for a decision."""
    table = change.table
    for number, seat in enumerate(table.seats):
        fresh = entry.ends_chapter or table.pace is Pace.LIVE or seat.clock is None
        if (
            step_result.kind is EntryKind.COVERED
            and number == step_result.seat
            and table.pace is not Pace.LIVE
        ):
            continue  # what follows from a late move, such as its scene, does not wait another day
        if seat.awaited and fresh and number not in step_result.undisturbed:
            called = table.version if entry.ends_chapter else 0
            change.update_seat(number, clock=Clock(began=table.version, called=called))
        elif number == step_result.seat and seat.clock and step_result.kind is EntryKind.MOVES:
            back = replace(seat.clock, covered=False, called=0, alerted=0)  # they need no telling
            change.update_seat(number, clock=back)


def _spare_the_teller(change: Change, state: Any, step_result: StepResult) -> None:
    """Skip the live ping of someone whose own move has just given them a scene: they are there."""
    table, game = change.table, change.game
    if not (game.narrated and table.pace is Pace.LIVE and step_result.kind is EntryKind.MOVES):
        return
    for seat, decision in game.duties(state, table.computers):
        if (seat, decision.kind, decision.optional) == (step_result.seat, game.scene, False):
            change.update_seat(seat, clock=Clock(began=table.version, rung=1))


def _queue_outbox_items(change: Change, before: Table, entry: Entry) -> None:
    """Queue a step's outbox items.

    A narrated game keeps each panel up to date. In others, a seat's is due when its turn comes,
    and everyone's when the computers have finished playing or the game has.
    """
    table = change.table
    if entry.ends_chapter:
        change.owe(destinations.CARD, destinations.STORY)
    due = [(now.level and now.question) or (now.clock and now.clock.covered) for now in table.seats]
    computers_are_done = entry.seat in table.computers and not any(due)
    everyone = entry.kind is EntryKind.START or (
        entry.ends_chapter and (change.game.narrated or computers_are_done or not table.is_open)
    )
    for number, (was, now) in enumerate(zip(before.seats, table.seats, strict=True)):
        if due[number]:
            change.owe(destinations.COMPUTER)
        elif now.user_id and (everyone or (now.awaited and not was.awaited)):
            change.owe(destinations.of_seat(destinations.PANEL, number))


def put_state(change: Change, state: Any, undisturbed: Collection[int] = ()) -> None:
    """Make ``state`` the table's snapshot, and number the questions that are open in it.

    The ``undisturbed`` seats keep their numbers: another seat moved and left their decisions as
    they were, so the controls they hold still work.
    """
    game, table = change.game, change.table
    duties = game.duties(state, table.computers) if table.is_open else ()
    seats = []
    for number, seat in enumerate(table.seats):
        own = [duty.decision for duty in duties if duty.seat == number]
        question = (seat.question if number in undisturbed else None) or table.version
        awaited = any(not decision.optional for decision in own)
        seats.append(replace(seat, question=question if own else None, awaited=awaited))
    change.update(snapshot=game.dump(state), seats=tuple(seats))
    if game.result(state) is not None:
        change.update(status=Status.FINISHED, motion=None)
