"""Showing a player their own names, and keeping or changing them."""

from collections.abc import Mapping
from typing import Any

from bot.commands.handlers.moves import seated
from bot.commands.request import Request
from bot.games.registry import screens_of
from bot.screens.controls import Action, Control
from bot.screens.game_screens import NamingScreens
from bot.screens.parts import Form, Screen
from bot.screens.table.panels.text_only import as_preferred
from bot.tables.errors import Refused
from bot.tables.play.naming import give_names
from bot.tables.view import TableView


async def show(request: Request) -> Screen:
    table_view = await seated(request)
    return as_preferred(_screens(table_view).screen(table_view), table_view)


async def form(request: Request, argument: str) -> tuple[Form, Control]:
    """Return the form that a button opens, and the control that sends it."""
    table_view = await seated(request)
    control = Control(Action.SEND_NAMES, request.table_id, argument=argument)
    return _screens(table_view).form(table_view, argument), control


async def enter(request: Request, argument: str, values: Mapping[str, str]) -> Screen:
    """Save the names in a form, or those that a button keeps."""

    def read(table_view: TableView) -> Mapping[str, str]:
        return _screens(table_view).entered(table_view, argument, values)

    request.written = "\n".join(filter(None, values.values()))
    await give_names(request.host, request.table_id, request.user_id, read)
    return await show(request)


def _screens(table_view: TableView) -> NamingScreens[Any]:
    if table_view.view is None or (screens := screens_of(table_view).naming) is None:
        raise Refused("There is nothing to name until the game is under way.")
    return screens
