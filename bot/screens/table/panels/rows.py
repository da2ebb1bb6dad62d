"""A panel's controls: the game's own, and those that every game has."""

from collections.abc import Sequence

from bot.model import Status
from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import MOST_ROWS, Button, Menu, Row, button_rows
from bot.screens.step import Controls
from bot.screens.table.alerts import cover_button
from bot.screens.table.buttons import (
    names_button,
    play_along_button,
    recap_button,
    record_button,
    review_buttons,
    rules_button,
    seat_button,
    story_button,
)
from bot.screens.table.headings import title
from bot.tables.play.hints import can_hint
from bot.tables.play.replay import is_sealed
from bot.tables.view import TableView

_MOST_EXTRAS = 3


def panel_rows(
    screens: AnyScreens, table_view: TableView, page: int = 0, *, details: bool = False
) -> list[Row]:
    """Return a panel's rows. With ``details``, it is showing the table in words."""
    table = table_view.table
    if not table.is_open:
        return [
            [
                seat_button(table, over=True),
                *_play_along(screens, table_view),
                *_afterwards(table_view),
            ],
            *_waiting_rows(table_view),
        ]
    back = Button("Back", Control(Action.SEAT, table.id))
    extras = [back, rules_button(table)] if details else _extras(screens, table_view)
    if details and screens.naming and table_view.seat:
        extras.append(names_button(table))
    if table_view.question is None or table.status is not Status.PLAYING:
        return [*_waiting_rows(table_view), extras]
    steps = screens.turn.steps(table_view)
    rows = screens.turn.rows(table_view, steps, Controls(table.id, table_view.question))
    rows = [row.page(page) if isinstance(row, Menu) else row for row in rows]
    *above, last = [*_waiting_rows(table_view), *rows]
    if not isinstance(last, Sequence) or (len(last) > 1 and len(rows) < MOST_ROWS):
        return [*above, last, extras]
    return [*above, [*last, *extras]]


def _extras(screens: AnyScreens, table_view: TableView) -> list[Button]:
    """Return the buttons that make no move. Where Rules does not fit, it is with the details."""
    table, extras = table_view.table, []
    if table_view.question is None or table.status is not Status.PLAYING:
        extras.append(Button("Refresh", Control(Action.SEAT, table.id)))
    else:
        if not table_view.game.narrated:  # where every step is told at once, none can be undone
            extras.append(Button("Undo", Control(Action.UNDO, table.id, table_view.question)))
        if can_hint(table_view):
            extras.append(Button("Hint", Control(Action.HINT, table.id)))
    if screens.naming and screens.naming.notice(table_view):
        extras.append(names_button(table))
    details = Button(screens.overview.text_label, Control(Action.DETAILS, table.id))
    return [*extras, *_play_along(screens, table_view), details, rules_button(table)][:_MOST_EXTRAS]


def _afterwards(table_view: TableView) -> list[Button]:
    """Return the coach's button and, as a solo table has no card, what a card would offer."""
    table = table_view.table
    if is_sealed(table, table_view.timing.now):
        return []
    review = review_buttons(table.game, table.id) if table_view.result else []
    if not table.place.is_solo:
        return review
    story = [story_button(table)] if table_view.game.narrated else []
    return [*story, recap_button(table.id) if table_view.result else record_button(table), *review]


def _play_along(screens: AnyScreens, table_view: TableView) -> list[Button]:
    label = screens.play_along and screens.play_along.panel_label(table_view)
    return [play_along_button(table_view.table, label)] if label else []


def _waiting_rows(table_view: TableView) -> list[Row]:
    """Return buttons for someone not awaited here: cover a late seat, or go to their next table."""
    buttons = [button for seat in table_view.awaited for button in cover_button(table_view, seat)]
    if table_view.next_table:
        control = Control(Action.OPEN, table_view.next_table.id)
        buttons.append(Button(f"Your turn at {title(table_view.next_table)}", control, "primary"))
    return button_rows(buttons) if table_view.seat not in table_view.awaited else []
