"""What each of a table's known messages should now hold, and whether it does."""

from contextlib import suppress
from dataclasses import replace

from bot.delivery.recap import recap_of
from bot.delivery.sender import Sender
from bot.delivery.speech.readings import readings_in, recording_digest
from bot.games.registry import screens_of
from bot.model import Post, destinations
from bot.model.community.revisions import Part, Shown
from bot.screens.parts import Screen
from bot.screens.table.card import card
from bot.screens.table.thread import read_aloud, story
from bot.screens.table.thread.play_along import story_buttons
from bot.screens.words import shown as parts
from bot.speech.synthesiser import Codec, SpeechFailed
from bot.tables.revisions.past_boards import view_after
from bot.tables.revisions.progress import Posted


def current_digest(posted: Posted, shown: Shown) -> str:
    """Return the digest that a message would have if it were made now."""
    table_view, screens = posted.table_view, screens_of(posted.table_view)
    match shown.part:
        case Part.SECTION if not table_view.game.narrated:
            return parts.names_digest(table_view, shown.version)
        case Part.SECTION | Part.CONTRIBUTION:
            section = parts.section_in(screens, table_view, shown)
            ends = is_last(posted, shown)
            return parts.section_digest(table_view, section, shown.version, ends=ends)
        case Part.TELLING:
            return parts.telling_digest(parts.telling_in(screens, table_view, shown))
        case Part.RECORDING:
            return recording_digest(readings_in(table_view, shown))
        case Part.RECAP | Part.CARD:
            return parts.recap_digest(table_view)
        case Part.VERDICT:  # votes edit it too, and leave no record, so any change may concern it
            return parts.digest(table_view.table.version)


def is_last(posted: Posted, shown: Shown) -> bool:
    """Return whether a message is the story's last, and should have the game's controls."""
    last = posted.table_view.posts.get(destinations.STORY, Post())
    return shown.message_id == last.message_id and not posted.is_behind


async def remade(sender: Sender, posted: Posted, shown: Shown) -> Screen | None:
    """Return a message as it should now be, or ``None`` if it cannot be made again."""
    table_view, screens = posted.table_view, screens_of(posted.table_view)
    match shown.part:
        case Part.SECTION if not table_view.game.narrated:
            return parts.fitted(await _turn(sender, posted, shown), shown.page, shown.pages)
        case Part.SECTION | Part.CONTRIBUTION:
            return parts.fitted(_narration(posted, shown), shown.page, shown.pages)
        case Part.TELLING:
            return parts.telling_in(screens, table_view, shown)
        case Part.RECORDING:
            return await _recording(sender, posted, shown)
        case Part.RECAP:
            return await recap_of(sender.host, table_view)
        case Part.CARD:
            return card(screens, replace(table_view, chapters=()))
        case Part.VERDICT:
            verdict = screens.play_along.verdict(table_view) if screens.play_along else ""
            return Screen(verdict or parts.NOTHING_TOLD)


async def _turn(sender: Sender, posted: Posted, shown: Shown) -> list[Screen]:
    """Return a chapter with the board as it left it or, if that cannot be had, with none."""
    now, screens = posted.table_view, screens_of(posted.table_view)
    chapter, in_thread = parts.chapters_in(now, shown)[-1], _is_in_thread(posted, shown)
    if then := await view_after(sender.host, now.table.id, chapter):
        latest = is_last(posted, shown)
        return story.chapter_messages(screens, then, latest=latest, in_thread=in_thread)
    end = Screen("", rows=[story_buttons(screens, now, latest=False)])
    section = parts.section_in(screens, now, shown)
    return story.section_messages(now, section, end, in_thread=in_thread)


def _narration(posted: Posted, shown: Shown) -> list[Screen]:
    table_view, screens, end = posted.table_view, screens_of(posted.table_view), None
    added = table_view.posts.get(destinations.CONTRIBUTIONS, Post())
    if is_last(posted, shown):
        keepsake = screens.story.keepsake(table_view) if table_view.is_over else None
        now, version = replace(table_view, chapters=()), table_view.table.version
        end = story.ending(screens, now, version, latest=True, keepsake=keepsake)
    elif table_view.is_over and shown.message_id == added.message_id:
        end = Screen("", rows=[story_buttons(screens, table_view, latest=True)])
    section = parts.section_in(screens, table_view, shown)
    return story.section_messages(table_view, section, end, in_thread=_is_in_thread(posted, shown))


async def _recording(sender: Sender, posted: Posted, shown: Shown) -> Screen | None:
    texts = [line.text for each in readings_in(posted.table_view, shown) for line in each.lines]
    if texts and (synthesiser := sender.synthesiser):
        with suppress(SpeechFailed):
            sounds = [b"".join(await synthesiser.speak(text, Codec.MP3)) for text in texts]
            return read_aloud.recording(
                shown.version, b"".join(sounds), read_aloud.Obstacle.NOT_LIVE
            )
    return None


def _is_in_thread(posted: Posted, shown: Shown) -> bool:
    return shown.channel_id != posted.table_view.table.place.channel_id
