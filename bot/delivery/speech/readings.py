"""What is still to be read aloud, and which of it is read next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.registry import screens_of
from bot.model import Post, destinations
from bot.model.community.revisions import Part, Shown
from bot.model.read_aloud import Extent
from bot.screens.game_screens import SpokenLine
from bot.screens.table.thread.read_aloud import extent_of
from bot.screens.words.shown import as_shown, chapters_in, digest
from bot.tables.view import TableView

# The age in seconds at which a line is dropped, by whether it is big and whether it is the newest.
_STALE_AFTER = {(False, False): 15, (False, True): 60, (True, False): 180, (True, True): 600}
_FULL_RECORDING = 3000  # characters, which take about four minutes and 1.5 MB


class Reading(NamedTuple):
    """The lines to be read of the chapter that ended at table ``version``, at time ``at``."""

    version: int
    at: float
    lines: Sequence[SpokenLine]

    @property
    def is_big(self) -> bool:
        return any(line.is_big for line in self.lines)


def readings_of(table_view: TableView, extent: Extent | None = None) -> list[Reading]:
    """Return a reading for each of a view's chapters that has lines which the table asked for."""
    screens = screens_of(table_view)
    extent = extent or extent_of(screens, table_view)
    if screens.speech is None or extent is Extent.NOTHING:
        return []
    readings = []
    for chapter in table_view.chapters:
        lines = screens.speech.lines(table_view, chapter)
        if chosen := [line for line in lines if line.is_big or extent is Extent.EVERY_LINE]:
            readings.append(Reading(chapter.version, chapter.at, chosen))
    return readings


def recorded(table_view: TableView, post: Post, readings: Sequence[Reading]) -> list[Shown]:
    """Return the record of a posted recording. Its ``number`` is 1 if it has every line."""
    span = table_view.posts.get(destinations.SPEECH, Post()).version, readings[-1].version
    has_all = extent_of(screens_of(table_view), table_view) is Extent.EVERY_LINE
    return as_shown([post], Part.RECORDING, span, recording_digest(readings), int(has_all))


def readings_in(table_view: TableView, shown: Shown) -> list[Reading]:
    """Return what a posted recording should now say, given a view with the whole log."""
    posts = {destinations.SPEECH: Post(version=shown.after)}
    then = replace(table_view, chapters=tuple(chapters_in(table_view, shown)), posts=posts)
    return readings_of(then, Extent.EVERY_LINE if shown.number else Extent.BIG_MOMENTS)


def recording_digest(readings: Sequence[Reading]) -> str:
    return digest([line.text for reading in readings for line in reading.lines])


def fresh(readings: Sequence[Reading], now: float) -> list[Reading]:
    """Return readings without the lines that it is too late to say in a voice channel."""
    kept = []
    for reading in readings:
        age, is_newest = now - reading.at, reading is readings[-1]
        if lines := [each for each in reading.lines if age <= _STALE_AFTER[each.is_big, is_newest]]:
            kept.append(reading._replace(lines=lines))
    return kept


def for_one_recording(readings: Sequence[Reading]) -> Sequence[Reading]:
    """Return the first readings, up to and including a big moment, or until a file is full."""
    length = 0
    for count, reading in enumerate(readings, 1):
        length += sum(len(line.text) for line in reading.lines)
        if reading.is_big or length >= _FULL_RECORDING:
            return readings[:count]
    return readings
