"""Checks that what Discord shows is what the store says it should."""

import re

from bot.games.registry import SCREENS, screens_of
from bot.model import EntryKind
from bot.screens.parts import Menu
from bot.screens.step import Step
from bot.screens.table.card import card
from bot.screens.table.panels.panel import after_step, panel
from bot.tables.view_loader import load_view
from tests.bot.server import controls, text

_NOT_COMPARED = re.compile(r"^✅ (You chose|Last tap:) .*\n|^-# ", re.MULTILINE)
"""A tap's receipt, and the mark of small print, which an inset drops."""


async def check_card(table):
    public = await table.view()
    _check_shown("the card", table.card, card(screens_of(public), public))
    cards = table.channel.history()
    assert sum(m.content.startswith("### ") for m in cards) == 1, "the card was posted twice"


def check_dm(server, who, table_view):
    dms = server.dms(who)
    assert dms, "the DM never came"
    screens = screens_of(table_view)
    due = panel(screens, table_view)
    # The answer to a tap tells only that step, and a panel that was sent tells the turn so far.
    answer = after_step(screens, table_view, Step("", "", "", ()))
    _check_shown("the DM", dms[-1], answer if dms[-1].content == answer.text else due)


def _check_shown(what, message, screen):
    """A panel that answered a tap also says what the tap did, and may hold spacers."""
    words = "\n".join([screen.text, *([screen.inset.text] if screen.inset else [])])
    said, words = (_NOT_COMPARED.sub("", each) for each in (text(message), words))
    assert said == words, f"{what} says {said!r}, not {words!r}"
    parts = [part for row in screen.rows for part in ([row] if isinstance(row, Menu) else row)]
    shown = _without_spacers(control.custom_id for control in controls(message))
    due = _without_spacers(part.control.custom_id for part in parts)
    assert shown == due, f"{what} has old controls"


def _without_spacers(custom_ids):
    return sorted(each for each in custom_ids if not each.endswith(":spacer"))


async def check_story(table):
    """The thread has each chapter of the log once, in order. Returns how many there are."""
    assert table.thread, "the story has no thread"
    table_view = await load_view(table.server.bot.host, table.id, whole_log=True)
    screens, count = SCREENS[table_view.table.game], len(table_view.chapters)
    if table_view.game.narrated:
        _check_narration(screens.story, table_view, table.story)
        return count
    told = _by_chapter(table.story)
    assert len(told) == count, f"the story has {len(told)} chapters of {count}"
    for chapter, messages in zip(table_view.chapters, told, strict=True):
        opens = chapter.kind is EntryKind.START
        summary = (
            screens.story.opening(table_view) if opens else screens.story.tell(table_view, chapter)
        )
        said = "\n".join(message.content for message in messages if message.content)
        assert said.startswith(summary), f"the story says {said!r}, not {summary!r}"
    return count


def _check_narration(story, table_view, messages):
    """However its chapters share messages, the thread has each line and telling once, in order."""
    due = [story.opening(table_view)]
    for chapter in table_view.chapters[1:]:
        then = table_view.before(chapter.version)
        due += [voice.text for voice in story.voices(then, chapter) if not voice.in_chat]
        due.append(story.tell(then, chapter))
    due = [line for words in due for line in words.splitlines() if line]
    said = (line.removeprefix("> ") for message in messages for line in text(message).splitlines())
    told = [line for line in said if line in due]
    assert told == due, f"the story has {told}, not {due}"


def _by_chapter(messages):
    """A chapter's last message is the one with the board."""
    chapters = [[]]
    for message in messages:
        chapters[-1].append(message)
        if message.attachments:
            chapters.append([])
    return [chapter for chapter in chapters if chapter]
