"""Moves, by control or by slash command. Each is answered with the current panel."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.commands.request import Request
from bot.commands.tapped_spot import tapped_spot
from bot.games.registry import screens_of
from bot.parsing.names import is_whole
from bot.screens.parts import Screen, page_asked_for
from bot.screens.step import CHOOSE, NO, YES, Step
from bot.screens.table.panels import tips
from bot.screens.table.panels.double_taps import guarded
from bot.screens.table.panels.panel import (
    after_step,
    after_undo,
    aside,
    confirmation,
    details,
    hinted,
    panel,
)
from bot.screens.table.pictures import panel_picture
from bot.tables import posts
from bot.tables.errors import (
    Damaged,
    GameNotInstalled,
    NotSeated,
    NotYourTurn,
    Refused,
    SeatHeldByAnother,
    Stale,
)
from bot.tables.people import absence
from bot.tables.play import hints, moves, panel_notes
from bot.tables.view import TableView

FindStep = Callable[[TableView], Step]
"""Picks the step that a press or a command means, or raises ``Refused``."""

_GOING_AHEAD = (YES, "y", "Yes, go ahead", "go ahead", "anyway")
_GOING_BACK = (NO, "n", "Go back", "back", "cancel")


class _Declined(Refused):
    """The player was asked whether they were sure of a step, and was not."""

    def __init__(self) -> None:
        super().__init__("You said no, so nothing changed.")


class _Unconfirmed(Exception):
    """The step would throw something away, so its player is asked first."""

    def __init__(self, step: Step) -> None:
        self.step = step


async def show_seat(request: Request) -> Screen:
    """Return a person's panel. If the computer took their seat for missed turns, they are back."""
    try:
        table_view = await seated(request)
    except Refused:
        if not await absence.come_back(request.host, request.table_id, request.person):
            raise
        table_view = await seated(request)
    if request.interaction.guild_id is None:
        await posts.try_dms_again(request.host, table_view)
    await panel_notes.stop_asking(request.host, table_view)
    return _panel(request, table_view)


async def show_details(request: Request) -> Screen:
    table_view = await seated(request)
    return guarded(details(screens_of(table_view), table_view), tapped_spot(request))


async def press(
    request: Request, question: int, keys: Sequence[str], *, confirmed: bool = False
) -> Screen | None:
    """Make the step that a button or menu names, or turn the menu's page."""
    if (page := page_asked_for(keys)) is not None:
        return _panel(request, await seated(request), page=page)

    def pressed(table_view: TableView) -> Step:
        step = picked(table_view, keys)
        if step.warning and not confirmed:
            raise _Unconfirmed(step)
        return step

    return await _take_step(request, question, pressed)


async def type_move(
    request: Request, question: int | None, verb: str, text: str, *, confirmed: bool = False
) -> Screen | None:
    """Make the step that a slash command names, or answer whether the player is sure of one."""

    def typed(table_view: TableView) -> Step:
        if verb == CHOOSE and (key := panel_notes.asked_about(table_view)):
            if any(is_whole(text, word) for word in _GOING_AHEAD):
                return picked(table_view, [key])
            if any(is_whole(text, word) for word in _GOING_BACK):
                raise _Declined
        try:
            step = screens_of(table_view).turn.typed(table_view, verb, text)
        except Refused:
            if verb == CHOOSE and (key := panel_notes.asked_about(table_view)):
                raise _Unconfirmed(picked(table_view, [key])) from None
            raise
        if (step.warning or step.typed_warning) and not confirmed:
            raise _Unconfirmed(step)
        return step

    move = text.strip().lower() if verb == CHOOSE else verb
    return await _take_step(request, question, typed, move)


async def undo(request: Request, question: int | None) -> Screen:
    try:
        host, user_id = request.host, request.user_id
        after, undone = await moves.take_back(host, request.table_id, user_id, question)
    except Refused as refusal:
        return _panel(request, await seated(request), str(refusal))
    request.seen = after.table
    return guarded(after_undo(screens_of(after), after, undone), tapped_spot(request))


async def hint(request: Request) -> Screen:
    table_view = await seated(request)
    try:
        screen = hinted(screens_of(table_view), table_view, await hints.hint(table_view))
    except Refused as refusal:
        return _panel(request, table_view, str(refusal))
    return guarded(screen, tapped_spot(request))


def picked(table_view: TableView, keys: Sequence[str]) -> Step:
    """Return the step that a control's keys name, or refuse."""
    step = screens_of(table_view).turn.picked(table_view, keys)
    if step is None:
        raise Refused("That isn't one of your moves.")
    return step


async def _take_step(
    request: Request, question: int | None, find: FindStep, typed_move: str = ""
) -> Screen | None:
    try:
        return await make_step(request, question, find)
    except _Unconfirmed as unconfirmed:
        table_view = await seated(request)
        if table_view.question != question:
            return _panel(request, table_view, str(Stale()))
        await panel_notes.ask(request.host, table_view, unconfirmed.step.key)
        screen = confirmation(screens_of(table_view), table_view, unconfirmed.step)
        return guarded(screen, tapped_spot(request))
    except Refused as refusal:
        table_view, reason = await seated(request), str(refusal)
        if request.pressed_in_public and not isinstance(refusal, Stale):
            raise
        if isinstance(refusal, _Declined):
            await panel_notes.stop_asking(request.host, table_view)
        elif isinstance(refusal, NotYourTurn) and typed_move and table_view.seat is not None:
            # Some moves are made out of turn, so the game may know a better reason.
            host, seat = request.host, table_view.seat
            reason = await moves.why_not(host, request.table_id, seat, typed_move) or reason
        return _panel(request, table_view, reason)


async def make_step(request: Request, question: int | None, find: FindStep) -> Screen | None:
    """Make the step that ``find`` picks, and return the screen that answers it.

    Whoever plays in the thread reads the outcome there, and is told only what is private.
    """
    chosen, spot = [], tapped_spot(request)

    def choose(before: TableView) -> moves.Choice:
        step, read = find(before), tips.due(screens_of(before), before)
        chosen.append((step, read, before.timing))
        tap = panel_notes.Tap(spot, step.nameless_label or step.label) if spot else None
        return moves.Choice(step.moves, step.texts, read, tap)

    def draw_ahead(after: TableView) -> None:
        if request.renderer and not (request.pressed_in_public or after.preferences.text_only):
            request.renderer.draw_ahead(panel_picture(screens_of(after), after), after.table.id)

    who = request.table_id, request.user_id
    after = await moves.choose_and_make(request.host, *who, question, choose, draw_ahead)
    request.seen, request.moved = after.table, True
    ((step, read, timing),) = chosen
    if not request.pressed_in_public or after.preferences.text_only:
        return guarded(after_step(screens_of(after), after, step), spot, step.label)
    # They may never have opened their panel, so the tips that they had not read come with this.
    return aside(screens_of(after), replace(after, timing=timing), read, peeked=step.peeks)


def _panel(request: Request, table_view: TableView, notice: str = "", page: int = 0) -> Screen:
    return guarded(panel(screens_of(table_view), table_view, notice, page), tapped_spot(request))


async def seated(request: Request) -> TableView:
    """Load the person's view, refusing if they have no seat or the game is damaged."""
    table_view = await request.load_view_to_show()
    if request.user_id in table_view.table.may_return and table_view.table.is_open:
        raise SeatHeldByAnother
    if table_view.seat is None:
        raise NotSeated
    if table_view.damaged and table_view.table.is_open:
        await posts.redraw_card(request.host, request.table_id)
        raise Damaged if table_view.is_installed else GameNotInstalled(table_view.table)
    return table_view
