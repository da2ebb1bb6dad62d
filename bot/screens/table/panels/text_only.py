"""Private screens for a player who uses a screen reader."""

from dataclasses import replace

from bot.screens.parts import Inset, Screen
from bot.screens.text import without_emoji
from bot.tables.view import TableView


def as_preferred(screen: Screen, table_view: TableView) -> Screen:
    """Return a screen as it is, or for text-only play as a new message with no picture or emoji."""
    return as_text_only(screen) if table_view.preferences.text_only else screen


def as_text_only(screen: Screen) -> Screen:
    """Return a screen as a new message with no picture or emoji."""
    return replace(
        screen,
        text=without_emoji(screen.text),
        picture=None,
        inset=screen.inset and Inset(without_emoji(screen.inset.text)),
        appendix=without_emoji(screen.appendix),
        fresh=True,
    )
