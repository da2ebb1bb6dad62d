"""Checking that a player's screens can be built from edited components."""

from collections.abc import Sequence

from bot.games.registry import SCREENS
from bot.screens.parts import MOST_BUTTONS, MOST_OPTIONS, MOST_ROWS, Menu, Row
from bot.screens.table.panels.panel import panel
from bot.screens.table.pictures import panel_picture, public_picture
from bot.tables.view import TableView
from engines import BadComponents


def show(table_view: TableView, *, drawn: bool) -> None:
    """Make what the seat would be shown, and check that its controls fit a message."""
    screens = SCREENS[table_view.table.game]
    screens.overview.text(table_view)
    if drawn:
        screens.overview.picture(table_view)()
        public_picture(screens, table_view)()
        panel_picture(screens, table_view)()
    if table_view.game.narrated or table_view.is_over:  # a narrated panel needs the story so far
        return
    screen = panel(screens, table_view)
    if len(screen.rows) > MOST_ROWS or not all(map(_fits, screen.rows)):
        raise BadComponents("a player had more choices than fit in a Discord message.")
    if drawn and (wide_inset := screens.turn.secrets(table_view).picture):
        wide_inset()


def _fits(row: Row) -> bool:
    if isinstance(row, Menu):
        return row.fewest <= row.most <= len(row.options) <= MOST_OPTIONS
    return not isinstance(row, Sequence) or len(row) <= MOST_BUTTONS
