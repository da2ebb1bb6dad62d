"""Taking part beside a game: its private screen, and what is entered there."""

from collections.abc import Sequence
from typing import Any

from bot.commands.request import Request
from bot.games.registry import screens_of
from bot.screens.controls import Action, Control
from bot.screens.game_screens import PlayAlongScreens
from bot.screens.parts import Form, Screen
from bot.screens.table.panels.text_only import as_preferred
from bot.tables.errors import Damaged, Stale
from bot.tables.play.contributions import Entered, contribute
from bot.tables.view import TableView


async def show(request: Request) -> Screen:
    table_view = await request.load_view(whole_log=True)
    return as_preferred(_screens(table_view).screen(table_view, request.user_id), table_view)


async def form(request: Request, key: str) -> tuple[Form, Control]:
    """Return the form that a button opens, and the control that sends it."""
    table_view = await request.load_view()
    control = Control(Action.CONTRIBUTE, request.table_id, argument=key)
    return _screens(table_view).form(table_view, key), control


async def enter(request: Request, key: str, values: Sequence[str]) -> Screen | None:
    """Save a form's text or a menu's picks. Whoever is in the thread sees the outcome there."""

    def read(table_view: TableView) -> Entered:
        return _screens(table_view).entered(table_view, request.person, key, values)

    await contribute(request.host, request.table_id, request.user_id, read)
    return None if request.pressed_in_public else await show(request)


def _screens(table_view: TableView) -> PlayAlongScreens[Any]:
    if table_view.view is None:
        raise Damaged
    if (screens := screens_of(table_view).play_along) is None:
        raise Stale
    return screens
