"""A narrated story's last message: what it tells, and what may be added to it by an edit."""

from collections.abc import Sequence

from bot.model import Pace, Post, destinations
from bot.model.timing import MINUTE
from bot.screens.game_screens import AnyScreens, Section
from bot.screens.table.thread.story import sections
from bot.screens.text import length, lines
from bot.tables.view import Chapter, TableView

_FULL = 1600  # characters, which leaves room for a question
_BURIED_AFTER = 3 * MINUTE  # by the players' chat, which the bot cannot see


def open_post(table_view: TableView) -> Post | None:
    """Return where the story's last message is, if it can be written again from the log."""
    last, post = (
        table_view.posts.get(to) for to in (destinations.STORY, destinations.OPEN_MESSAGE)
    )
    return (
        post if last and post and post.message_id and post.message_id == last.message_id else None
    )


def gathered(screens: AnyScreens, table_view: TableView, chapters: Sequence[Chapter]) -> Section:
    """Return what a message tells that began as one chapter's last, and has gained the others."""
    first, *later = (sections(screens, table_view, chapter)[-1] for chapter in chapters)
    return joined(first, *later)


def joined(first: Section, *later: Section) -> Section:
    return Section(lines(first.text, *(each.text for each in later)), first.picture)


def may_gather(table_view: TableView, chapters: Sequence[Chapter]) -> bool:
    """Return whether the message that tells ``chapters`` may take the view's own chapter too.

    It may if everyone is likely to be looking at it. A screen reader announces no edit.
    """
    (chapter,), posts = table_view.chapters, table_view.posts
    interruption = posts.get(destinations.INTERRUPTION, Post()).message_id or 0
    return (
        table_view.table.pace is Pace.LIVE
        and chapter.at - chapters[0].at < _BURIED_AFTER
        and interruption < (posts[destinations.STORY].message_id or 0)
        and not (chapter.note or table_view.stopped)
        and not any(person.text_only for person in table_view.timing.people.values())
    )


def has_room(message: Section, section: Section, *, stays_open: bool) -> bool:
    """Return whether a section belongs in a message. A big moment's takes only its own end."""
    if (
        section.picture
        or section.follows_a_telling
        or section.ends_a_moment != bool(message.picture)
    ):
        return False
    return not stays_open or length(joined(message, section).text) <= _FULL
