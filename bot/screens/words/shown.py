"""What a story's posted messages show, and the digests that tell whether that has changed."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from bot.model import Post
from bot.model.community.revisions import Part, Shown
from bot.model.words import NAME_PREFIX
from bot.screens.game_screens import AnyScreens, Section
from bot.screens.parts import Screen
from bot.screens.table.thread import story
from bot.screens.table.thread.open_message import joined
from bot.screens.table.thread.play_along import contributed
from bot.screens.text import lines
from bot.tables.view import Chapter, TableView

NOTHING_TOLD = "-# …"


def digest(*contents: object) -> str:
    """Return a short hash of some plain values."""
    return hashlib.blake2b(ascii(contents).encode(), digest_size=8).hexdigest()


def names_digest(table_view: TableView, version: int) -> str:
    """Return a digest of all who may be named or mentioned in the chapter at a version."""
    seats = (seat for at in (version, version + 1) for seat in table_view.before(at).table.seats)
    given = (row for row in table_view.words.rows if row.key.startswith(NAME_PREFIX))
    return digest(
        [(seat.name, seat.user_id) for seat in seats],
        [(row.text, row.author is None) for row in given],
    )


def section_digest(table_view: TableView, section: Section, version: int, *, ends: bool) -> str:
    """Return the digest of a section. If its message ``ends`` a chapter, the board is in it too.

    A big moment's picture names nothing that its text does not.
    """
    return digest(section.text, ends and names_digest(table_view, version))


def telling_digest(message: Screen) -> str:
    return digest(message.inset and (message.inset.speaker, message.inset.text))


def recap_digest(table_view: TableView) -> str:
    holders = [row.text for rows in table_view.words.former_holders.values() for row in rows]
    return digest(names_digest(table_view, table_view.table.version), holders)


def as_shown(
    posts: Sequence[Post], part: Part, span: tuple[int, int], of_contents: str, number: int = 0
) -> list[Shown]:
    """Return the record of the messages that show one part, which spans two table versions."""
    return [
        Shown(each.channel_id, each.message_id, part, *span, number, page, len(posts), of_contents)
        for page, each in enumerate(posts)
        if each.channel_id and each.message_id
    ]


def chapters_in(table_view: TableView, shown: Shown) -> list[Chapter]:
    return [chapter for chapter in table_view.chapters if shown.covers(chapter.version)]


def section_in(screens: AnyScreens, table_view: TableView, shown: Shown) -> Section:
    """Return what a message of the story should now tell, given a view with its chapters."""
    if shown.part is Part.CONTRIBUTION:
        return contributed(screens, table_view, shown.version)
    *gathered, last = (
        story.sections(screens, table_view, c) for c in chapters_in(table_view, shown)
    )
    return joined(*(each[-1] for each in gathered), last[min(shown.number, len(last) - 1)])


def telling_in(screens: AnyScreens, table_view: TableView, shown: Shown) -> Screen:
    """Return what a telling's own message should now be."""
    told = story.telling_messages(screens, table_view, chapters_in(table_view, shown)[-1])
    return told[shown.number] if shown.number < len(told) else Screen(NOTHING_TOLD)


def fitted(messages: Sequence[Screen], page: int = 0, pages: int = 1) -> Screen:
    """Return one page of messages that must fill a number of posted ones, and notify nobody.

    No message can be added among old ones, so what does not fit is framed below the last.
    """
    if page < pages - 1:
        return messages[page] if page < len(messages) - 1 else Screen(NOTHING_TOLD)
    text, *rest = (each.text for each in messages[min(page, len(messages) - 1) :])
    return replace(messages[-1], text=text or NOTHING_TOLD, appendix=lines(*rest), ping=())
