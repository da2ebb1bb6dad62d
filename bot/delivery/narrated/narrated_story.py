"""Telling a chapter of a narrated game, whose last message has the controls.

At a live table that message gathers chapters by edits. It is always written afresh from the log,
so an edit that is repeated does no harm. Once another follows it, it keeps only what it tells.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import faults
from bot.delivery.sender import Sender
from bot.delivery.story_channel import tell
from bot.games.registry import screens_of
from bot.model import Post, destinations
from bot.model.community.revisions import Part, Shown
from bot.screens.game_screens import Section
from bot.screens.parts import Screen
from bot.screens.table.thread import story
from bot.screens.table.thread.open_message import gathered, has_room, joined, may_gather, open_post
from bot.screens.table.thread.play_along import contributed
from bot.screens.words.shown import NOTHING_TOLD, as_shown, section_digest, telling_digest
from bot.tables.posts import record_chapter
from bot.tables.revisions.progress import record_digest
from bot.tables.view import TableView
from bot.tables.view_loader import load_view, told_chapters


async def tell_chapter(
    sender: Sender, table_view: TableView, *, latest: bool, board: bool = True
) -> None:
    """Tell the view's chapter: in the last message if that has room, and otherwise in new ones."""
    (chapter,), screens = table_view.chapters, screens_of(table_view)
    last, was_open = table_view.posts.get(destinations.STORY, Post()), open_post(table_view)
    end = await _ending(sender, table_view, chapter.version, latest=latest)
    end = end if board else replace(end, picture=None)
    *earlier, final = story.sections(screens, table_view, chapter)
    untold: list[tuple[Section, Screen | None]] = [
        *((each, None) for each in earlier),
        (final, end),
    ]
    tellings = story.telling_messages(screens, table_view, chapter)
    told, is_edited, since, gathers_from = None, False, last.version, last.version
    if was_open:
        chapters = await told_chapters(sender.host, table_view, was_open.version)
        told, (first, its_end) = gathered(screens, table_view, chapters), untold[0]
        must_be_new = its_end is not None and (bool(end.ping) or table_view.is_over)
        fits = has_room(told, first, stays_open=its_end is not None)
        if fits and not (must_be_new or tellings) and may_gather(table_view, chapters):
            both = joined(told, first)
            with suppress(_Refused):
                is_edited = await _rewrite(sender, table_view, last, both, its_end)
                untold[0] = both, its_end  # if it has been deleted, all of it is posted again
                gathers_from = was_open.version
                since = last.version if earlier else was_open.version

    posts, is_open, shown = [last], is_edited and not earlier, list[Shown]()
    if tellings:
        key, span = f"chapter {chapter.version} tellings", (last.version, chapter.version)
        posts = await tell(sender, table_view, lambda in_thread: tellings, key)
        for number, (post, telling) in enumerate(zip(posts, tellings, strict=True)):
            shown += as_shown([post], Part.TELLING, span, telling_digest(telling), number)
    for number, (section, its_end) in enumerate(untold):
        if (number or not is_edited) and (section.text or (its_end and its_end.text)):
            messages = partial(story.section_messages, table_view, section, its_end)
            posts = await tell(sender, table_view, messages, f"chapter {chapter.version} {number}")
            is_open = its_end is not None and len(messages(in_thread=False)) == 1
        elif number or not is_edited:
            continue
        span = last.version if number else gathers_from, chapter.version
        digest = section_digest(table_view, section, chapter.version, ends=its_end is not None)
        shown += as_shown(posts, Part.SECTION, span, digest, number)
    now_open = replace(posts[-1], version=since) if is_open else Post()
    post = replace(posts[-1], version=chapter.version)
    await record_chapter(sender.host, table_view, post, end.ping, now_open, shown)
    if not is_edited:
        await _close(sender, table_view, last, told or _last_contribution(table_view))


async def close_last_message(sender: Sender, table_view: TableView) -> None:
    """Leave the story's last message with only what it tells, as another has its controls."""
    told = _last_contribution(table_view)
    if was_open := open_post(table_view):
        chapters = await told_chapters(sender.host, table_view, was_open.version)
        told = gathered(screens_of(table_view), table_view, chapters)
    await _close(sender, table_view, table_view.posts.get(destinations.STORY, Post()), told)


def _last_contribution(table_view: TableView) -> Section | None:
    """Return what the story's last message tells, if that is a contribution."""
    last = table_view.posts.get(destinations.STORY)
    post = table_view.posts.get(destinations.CONTRIBUTIONS)
    if not (last and post and last.message_id == post.message_id):
        return None
    return contributed(screens_of(table_view), table_view, post.version)


async def _ending(sender: Sender, table_view: TableView, version: int, *, latest: bool) -> Screen:
    screens, keepsake = screens_of(table_view), None
    if table_view.is_over:
        whole = await load_view(sender.host, table_view.table.id, whole_log=True)
        keepsake = screens.story.keepsake(whole)
    return story.ending(screens, table_view, version, latest=latest, keepsake=keepsake)


class _Refused(Exception):
    """A message cannot take an edit, now or later."""


async def _rewrite(
    sender: Sender, table_view: TableView, post: Post, section: Section, end: Screen | None
) -> bool:
    """Edit a message to tell a section. Return whether it was still there to be edited."""
    in_thread = post.channel_id != table_view.table.place.channel_id
    screen, *more = story.section_messages(table_view, section, end, in_thread=in_thread)
    if more:
        raise _Refused
    try:
        quiet = replace(screen, ping=())
        return await sender.edit(post, quiet, or_stand_in=False, table_id=table_view.table.id)
    except discord.HTTPException as error:
        if faults.may_pass(error):
            raise
        raise _Refused from error


async def _close(sender: Sender, table_view: TableView, post: Post, told: Section | None) -> None:
    """Leave a message with only what it ``told``, or at least without its controls.

    If that fails they stay, and are refused as stale.
    """
    if not (post.channel_id and post.message_id):
        return
    with suppress(*faults.DISCORD_FAULTS):
        with suppress(_Refused):
            if told:
                left = replace(told, text=told.text or NOTHING_TOLD)
                await _rewrite(sender, table_view, post, left, None)
                digest = section_digest(table_view, told, post.version, ends=False)
                await record_digest(sender.host, table_view.table.id, post.message_id, digest)
                return
        message = sender.message(post.channel_id, post.message_id)
        await message.edit(view=None, allowed_mentions=discord.AllowedMentions.none())
