"""The shared screens as they were released, when each looked up its own game's screens."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from bot.games.registry import SCREENS
from bot.screens.pages import help as help_module
from bot.screens.pages import rules as rules_module
from bot.screens.pages import server, stats
from bot.screens.table import card as card_module
from bot.screens.table import headings, reference
from bot.screens.table import lobby as lobby_module
from bot.screens.table import recap as recap_module
from bot.screens.table.panels import panel as panel_module
from bot.screens.table.panels import tips
from bot.screens.table.thread import story


def _with_its_screens(screen: Callable[..., Any]) -> Callable[..., Any]:
    """Supply a screen's first argument from its second, which is a table or a view of one."""
    signature = inspect.signature(screen)
    _, subject, *rest = signature.parameters.values()

    @wraps(screen)
    def released(*args: Any, **kwargs: Any) -> Any:
        given = args[0] if args else kwargs[subject.name]
        return screen(SCREENS[getattr(given, "table", given).game], *args, **kwargs)

    vars(released)["__signature__"] = signature.replace(parameters=[subject, *rest])
    return released


card = _with_its_screens(card_module.card)
old_card = _with_its_screens(card_module.old_card)
heading = _with_its_screens(headings.heading)
linked_heading = _with_its_screens(headings.linked_heading)
standing = _with_its_screens(headings.standing)
lobby = _with_its_screens(lobby_module.lobby)
panel = _with_its_screens(panel_module.panel)
aside = _with_its_screens(panel_module.aside)
confirmation = _with_its_screens(panel_module.confirmation)
hinted = _with_its_screens(panel_module.hinted)
recap = _with_its_screens(recap_module.recap)
record = _with_its_screens(recap_module.record)
board = _with_its_screens(reference.board)
log = _with_its_screens(reference.log)
keepsake = _with_its_screens(reference.keepsake)
told = _with_its_screens(story.told)
chapter_messages = _with_its_screens(story.chapter_messages)
due = _with_its_screens(tips.due)

help_page = partial(help_module.help_page, SCREENS)
pages_of = partial(rules_module.pages_of, SCREENS)
rules = partial(rules_module.rules, SCREENS)
settings = partial(server.settings, SCREENS)
stats_screen = partial(stats.stats_screen, SCREENS)
