"""Playing along, in the story: its buttons, and what a contribution's message tells."""

from dataclasses import replace

from bot.screens.controls import IN_THE_STORY
from bot.screens.game_screens import AnyScreens, Section
from bot.screens.parts import Button
from bot.screens.table.buttons import play_along_button, seat_button
from bot.tables.view import TableView


def story_buttons(screens: AnyScreens, table_view: TableView, *, latest: bool) -> list[Button]:
    """Return a story message's last row: My seat or Rematch, and the ways to play along."""
    table, over = table_view.table, table_view.is_over
    seat = seat_button(table, over=over)
    if table.place.is_solo:
        seat = replace(seat, control=replace(seat.control, argument=IN_THE_STORY))
    if screens.play_along is None or not latest:
        return [seat]
    opener = [] if table_view.stopped else [play_along_button(table)]
    return [seat, *screens.play_along.invitation(table_view), *opener]


def contributed(screens: AnyScreens, table_view: TableView, version: int) -> Section:
    """Return what the message for the contribution at a version tells."""
    return Section(screens.play_along.told(table_view, version) if screens.play_along else "")
