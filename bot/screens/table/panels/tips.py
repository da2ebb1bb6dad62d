"""Explaining a game to someone who is playing it for the first time, a little at a time."""

import tomllib
from functools import lru_cache

from bot.model import Status
from bot.screens.game_screens import AnyScreens
from bot.screens.text import lines
from bot.tables.play.tips import has_read, is_learning
from bot.tables.view import TableView
from engines import GAMES

_AT_ONCE = 2
_SWITCH = "*Each tip comes once.* `/settings tips:False` *stops them.*"


@lru_cache(maxsize=8)
def tips_of(game: str) -> dict[str, str]:
    """Return a game's tips, by key."""
    return tomllib.loads(GAMES[game].read_seed("tips.toml"))


def due(screens: AnyScreens, table_view: TableView) -> list[str]:
    """Return the keys of the tips for this panel. They count as read once its player moves."""
    game, person = table_view.table.game, table_view.preferences
    if table_view.table.status is not Status.PLAYING or not is_learning(person, game):
        return []
    keys = dict.fromkeys(screens.help.tip_keys(table_view))
    return [key for key in keys if not has_read(person, game, key)][:_AT_ONCE]


def told(table_view: TableView, keys: list[str]) -> str:
    """Return the text of these tips. A player's first tips also say how to turn them off."""
    tips = tips_of(table_view.table.game)
    are_the_first = keys and not any(" " in key for key in table_view.preferences.taught)
    said = lines(*(f"🎓 {tips[key]}" for key in keys), _SWITCH if are_the_first else "")
    return said and f"{said}\n"  # a blank line sets them apart from what follows
