"""Telling a table's story, a chapter at a time and in order."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.delivery import faults
from bot.delivery.messages import Urgency
from bot.delivery.narrated import contributions, narrated_story
from bot.delivery.sender import Sender
from bot.delivery.story_channel import say, tell
from bot.games.registry import screens_of
from bot.model import OutboxItem, Post, destinations
from bot.model.community.revisions import Part
from bot.screens.parts import Screen
from bot.screens.table.thread import story
from bot.screens.words.shown import as_shown, names_digest
from bot.tables.posts import record_chapter, send_results
from bot.tables.view import TableView
from bot.tables.view_loader import load_view, next_untold

_LATE = 5  # seconds


async def deliver_story(sender: Sender, item: OutboxItem) -> None:
    """Post each untold chapter in order, and then any notices."""
    was_told = await tell_chapters(sender, item.table_id)
    table_view = await load_view(sender.host, item.table_id)
    if was_told:
        with suppress(faults.ChannelClosed):
            await _tell_what_follows(sender, table_view)
        await _give_notices(sender, table_view)
    elif table_view.channel_lost and not table_view.table.is_open:
        await send_results(sender.host, table_view.table)


async def tell_chapters(sender: Sender, table_id: int) -> bool:
    """Post each untold chapter, and return whether that could be done. If not, they wait."""
    async with sender.lock(("chapters", table_id)):
        while untold := await next_untold(sender.host, table_id):
            table_view, latest = untold
            if destinations.CARD not in table_view.posts:
                return False  # the card queues the story again once it is up
            try:
                waiting = contributions.untold(table_view)
                if waiting and waiting[0] < table_view.chapters[0].version:
                    await contributions.tell_contribution(
                        sender, table_view, waiting[0], latest=False
                    )
                else:
                    await _tell_chapter(sender, table_view, latest=latest)
            except faults.ChannelClosed:
                return False
    return True


async def _tell_what_follows(sender: Sender, seen: TableView) -> None:
    """Post what comes after the chapters of a table as it was ``seen``: contributions, a verdict.

    Chapters may have been added between telling them and seeing it, so those go first.
    """
    is_due = contributions.untold(seen) or (seen.result and seen.words.has_choices)
    if not (is_due and await tell_chapters(sender, seen.table.id)):
        return
    async with sender.lock(("chapters", seen.table.id)):
        table_view = await load_view(sender.host, seen.table.id)
        due = [each for each in contributions.untold(table_view) if each <= seen.table.version]
        for version in due:
            latest = version == due[-1]
            await contributions.tell_contribution(sender, table_view, version, latest=latest)
        if seen.result:
            await contributions.tell_verdict(sender, table_view)


async def _tell_chapter(sender: Sender, table_view: TableView, *, latest: bool) -> None:
    version, last = table_view.chapters[0].version, table_view.posts.get(destinations.STORY, Post())
    if table_view.damaged:
        await record_chapter(sender.host, table_view, replace(last, version=version))
        return
    is_overtaken = _is_overtaken(sender, table_view)
    if table_view.game.narrated:
        await narrated_story.tell_chapter(sender, table_view, latest=latest, board=not is_overtaken)
        return
    compose = partial(story.chapter_messages, screens_of(table_view), table_view, latest=latest)
    pinged = set[int]()

    def messages(*, in_thread: bool) -> list[Screen]:
        composed = compose(in_thread=in_thread)
        if is_overtaken:
            composed[-1] = replace(composed[-1], picture=None)
        pinged.update(composed[-1].ping)
        return composed

    posts = await tell(sender, table_view, messages, f"chapter {version}")
    span, digest = (last.version, version), names_digest(table_view, version)
    post, shown = replace(posts[-1], version=version), as_shown(posts, Part.SECTION, span, digest)
    await record_chapter(sender.host, table_view, post, pinged, shown=shown)


def _is_overtaken(sender: Sender, table_view: TableView) -> bool:
    """Return whether a chapter goes without its board: drawing is behind, and a newer is due."""
    (chapter,), seats = table_view.chapters, table_view.table.seats
    has_newer = any(seat.clock and seat.clock.called > chapter.version for seat in seats)
    is_late = sender.host.clock() > chapter.at + _LATE
    return has_newer and is_late and sender.renderer.waiting(Urgency.PUBLIC) > 0


async def _give_notices(sender: Sender, table_view: TableView) -> None:
    """Tell each player whose DMs are closed, once a table."""
    table, posts = table_view.table, table_view.posts
    for seat in range(len(table.seats)):
        notice = destinations.of_seat(destinations.DMS_NOTICE, seat)
        refused = posts.get(destinations.of_seat(destinations.PANEL, seat), Post()).refused
        if refused and notice not in posts:
            await say(sender, table_view, story.dms_refused(table_view, seat), f"{notice} 1")
            await sender.remember(OutboxItem(table.id, notice), Post(version=1))
