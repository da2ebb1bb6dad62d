"""What a panel tells its player of the game's latest events."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens.game_screens import AnyScreens
from bot.screens.table.thread.story import told
from bot.screens.text import clipped, length, lines
from bot.tables.view import Chapter, TableView

_EARLIER = "-# Earlier moves are in `/log`."
_NARRATION_ON_A_PHONE = 400  # characters; all of it is in the thread


def unseen(table_view: TableView) -> Sequence[Chapter]:
    """Return the chapters from that of the player's last step on. They have read those before."""
    if table_view.game.narrated:  # a screen reader has been told that step's outcome
        return _from_version(table_view, table_view.last_step + table_view.preferences.text_only)
    return [each for each in table_view.chapters if each.version >= table_view.last_step]


def since_last_step(table_view: TableView) -> Sequence[Chapter]:
    """Return the chapters since the player's last step, starting with that step itself."""
    return _from_version(table_view, table_view.last_step)


def _from_version(table_view: TableView, first: int) -> list[Chapter]:
    def trimmed(chapter: Chapter) -> Chapter:
        earlier = sum(version < first for version, _ in chapter.marks)
        return replace(chapter, events=chapter.events[earlier:], marks=chapter.marks[earlier:])

    return [trimmed(chapter) for chapter in table_view.chapters if chapter.version >= first]


def news(screens: AnyScreens, table_view: TableView, chapters: Sequence[Chapter], room: int) -> str:
    """Return chapters as text, in order; the latest, if not all fit in ``room`` characters."""
    texts = [text for chapter in chapters if (text := told(screens, table_view, chapter))]
    is_on_a_phone = table_view.game.narrated and table_view.is_compact
    if is_on_a_phone and length(lines(*texts)) > _NARRATION_ON_A_PHONE:
        texts = [facts for text in texts if (facts := _without_narration(text))] or texts
    for first in range(len(texts)):
        text = lines(_EARLIER if first else "", *texts[first:])
        if length(text) <= room:
            return text
    return clipped(texts[-1], room) if texts else ""


def _without_narration(text: str) -> str:
    """Return a narrated chapter's small print and headings, which say what happened."""
    kept = (line for line in text.splitlines() if line.startswith(("-# ", "### ")))
    return lines(*kept)
