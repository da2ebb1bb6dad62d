"""Reading aloud what the story has told. It follows the story, and nothing waits for it."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.delivery.faults import Postponed
from bot.delivery.sender import Sender
from bot.delivery.speech.readings import Reading, for_one_recording, fresh, readings_of, recorded
from bot.delivery.story_channel import say
from bot.delivery.voice_channels import Audience, Disconnected
from bot.model import OutboxItem, Pace, Post, Status, destinations
from bot.model.read_aloud import read_aloud_in
from bot.screens.table.thread import read_aloud
from bot.screens.table.thread.read_aloud import Obstacle
from bot.speech.synthesiser import Codec, SpeechFailed, Synthesiser
from bot.tables.revisions.progress import record_shown
from bot.tables.view import TableView
from bot.tables.view_loader import load_unread

log = logging.getLogger(__name__)

LEAVE_AFTER = 900  # seconds in which nobody has played
_LOOK_AGAIN_AFTER = 20  # seconds


async def deliver_speech(sender: Sender, item: OutboxItem) -> None:
    """Read all that is unread, and then stay in the voice channel for as long as it is wanted.

    The item's post has the version read up to, the story's message at the last recording, and
    whether the last attempt to make speech failed.
    """
    if (synthesiser := sender.synthesiser) is None:
        return
    while True:
        table_view, more_to_tell = await load_unread(sender.host, item.table_id)
        if not table_view.chapters:
            break
        last = table_view.posts.get(destinations.SPEECH, Post())
        try:
            post = await _read_next(sender, synthesiser, table_view, last)
        except Disconnected:
            continue  # that is now an obstacle, so the same scene goes to the thread
        except SpeechFailed as error:
            log.warning("table %d: %s", item.table_id, error)
            post = replace(last, version=table_view.chapters[-1].version, refused=True)
            if not last.refused:
                await say(sender, table_view, read_aloud.NO_SPEECH, f"no speech {post.version}")
        if post is None:
            break
        await sender.remember(item, post)
    if _is_still_wanted(sender, table_view, more_to_tell=more_to_tell):
        raise Postponed(_LOOK_AGAIN_AFTER)
    await sender.voice_channels.leave(item.table_id)


async def _read_next(
    sender: Sender, synthesiser: Synthesiser, table_view: TableView, last: Post
) -> Post | None:
    """Read or record the next scene. Return how far that has come, or ``None`` if it is to wait."""
    readings, listening = readings_of(table_view), _audience(sender, table_view)
    if isinstance(listening, Obstacle):
        await sender.voice_channels.leave(table_view.table.id)
        if readings:
            async with sender.lock(("revision", table_view.table.id)):  # so that none overlooks it
                return await _record(sender, synthesiser, table_view, readings, listening)
    elif readings := fresh(readings, sender.host.clock()):
        texts = [line.text for line in readings[0].lines]
        await sender.voice_channels.read(listening, synthesiser, texts)
        return replace(last, version=readings[0].version, refused=False)
    return replace(last, version=table_view.chapters[-1].version)


def _audience(sender: Sender, table_view: TableView) -> Audience | Obstacle:
    """Return the voice channel in which a table can be read to now, or why there is none."""
    table, choice = table_view.table, read_aloud_in(table_view.words)
    if table.pace is not Pace.LIVE:
        return Obstacle.NOT_LIVE
    if choice is None or table.seat_of(choice.chooser) is None:
        return Obstacle.NOT_SEATED
    return sender.voice_channels.find(table.id, table.place.guild_id, choice.chooser)


async def _record(
    sender: Sender,
    synthesiser: Synthesiser,
    table_view: TableView,
    waiting: Sequence[Reading],
    obstacle: Obstacle,
) -> Post | None:
    """Post the next recording. Small lines wait for a new story message, not to bury the last."""
    readings, posts = for_one_recording(waiting), table_view.posts
    story, last = posts[destinations.STORY], posts.get(destinations.SPEECH, Post())
    if story.message_id == last.message_id and not any(each.is_big for each in waiting):
        return None
    # A line at a time, so that other tables' lines are made in between.
    lines = (line.text for reading in readings for line in reading.lines)
    sounds = [b"".join(await synthesiser.speak(text, Codec.MP3)) for text in lines]
    version = readings[-1].version
    screen = read_aloud.recording(version, b"".join(sounds), obstacle)
    post = await say(sender, table_view, screen, f"recording {version}")
    await record_shown(sender.host, table_view.table.id, recorded(table_view, post, readings))
    return Post(message_id=story.message_id, version=version)


def _is_still_wanted(sender: Sender, table_view: TableView, *, more_to_tell: bool) -> bool:
    """Return whether a table that has been read to so far should keep its voice channel."""
    table = table_view.table
    return (
        sender.voice_channels.holds(table.id)
        and (table.status is Status.PLAYING or more_to_tell)
        and sender.host.clock() < table.active_at + LEAVE_AFTER
        and isinstance(_audience(sender, table_view), Audience)
    )
