"""What the voice reads of a night."""

from collections.abc import Iterator

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.passages import GUESSES, HEADING, Passage, passages
from bot.model import Post, destinations
from bot.screens.game_screens import SpokenLine
from bot.speech.spoken_text import spoken, spoken_name
from bot.tables.view import Chapter, TableView
from engines.camp_blood.rules.setup import chosen_scenes
from engines.camp_blood.view import View
from engines.contract import Options

_OPENING_AND_DAWN = {"premise", "opening", "payoff", "epilogue", "survivors"}


def narrator_tells_all(options: Options) -> bool:
    return chosen_scenes(options) == "off"


def spoken_lines(table_view: TableView[View], chapter: Chapter) -> list[SpokenLine]:
    """Return a chapter's lines. What the narrator adds to a big moment is part of it.

    What people have contributed since the chapter before comes first.
    """
    earlier = [each.version for each in table_view.chapters if each.version < chapter.version]
    since = max(earlier, default=table_view.posts.get(destinations.SPEECH, Post()).version)
    told = [
        each
        for each in passages(NightNames(table_view, spoken_name), [chapter], since)
        if each.kind != GUESSES and each.mark[0] <= chapter.version
    ]
    big = {each.mark for each in told if each.is_big or each.kind in _OPENING_AND_DAWN}
    return [
        SpokenLine(text, is_big=passage.mark in big)
        for passage in told
        for text in map(spoken, _texts(passage))
        if text
    ]


def _texts(passage: Passage) -> Iterator[str]:
    """Yield a passage in parts, each of which is followed by a pause."""
    yield passage.happened
    yield f"{passage.narration}." if passage.kind == HEADING else passage.narration
    for quotation in passage.quotations:
        if words := spoken(quotation.text):
            yield f"In the words of {spoken_name(quotation.speaker)}: {words}"
