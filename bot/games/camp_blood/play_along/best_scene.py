"""The scenes that can be voted for, and the line that stands for a night."""

import re
from collections import Counter
from typing import NamedTuple

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.passages import Passage, Quotation, passages
from bot.games.camp_blood.narration.story import NARRATOR
from bot.model import Status
from bot.model.timing import DAY
from bot.screens.text import one_line
from bot.tables.view import TableView
from engines.camp_blood.view import View

VOTE = "vote"
LONGEST_LINE = 140
_SHORTEST_LINE = 20
_WEIGHTS = {"last-words": 5, "death": 4, "escape": 3, "rescue": 3, "plea": 2, "insanity": 2}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bMrs\.) (?=[A-Z“\"])")


class Scene(NamedTuple):
    """Something that a player wrote, or one of the narrator's big moments. It is unescaped."""

    id: str
    passage: Passage
    quotation: Quotation


def scenes(table_view: TableView[View]) -> list[Scene]:
    """Return a night's scenes in order, given a view with the whole log."""
    return [
        Scene("{} {}".format(*each.mark), each, next(iter(each.quotations), _narrated(each)))
        for each in passages(NightNames(table_view, one_line), table_view.chapters)
        if each.quotations or (each.is_big and each.narration)
    ]


def on_the_ballot(table_view: TableView[View], user_id: int) -> list[Scene]:
    """Return the scenes that a person may vote for: all but their own.

    The vote stays open for a day after the dawn, so that the last scenes can win it.
    """
    table, words = table_view.table, table_view.words
    has_just_ended = (
        table.status is Status.FINISHED and table_view.timing.now < table.active_at + DAY
    )
    if table.status is not Status.PLAYING and not has_just_ended:
        return []
    own = {(row.version, row.event) for row in words.contributions if row.author == user_id}
    return [
        each
        for each in scenes(table_view)
        if each.passage.mark not in own
        if not (told := words.telling(each.passage.mark)) or told.author != user_id
    ]


def most_voted(table_view: TableView[View]) -> tuple[Scene, int] | None:
    """Return the scene with most votes, and how many it has. The later one wins a tie."""
    votes = Counter(table_view.words.choices(VOTE).values())
    voted = [(each, votes[each.id]) for each in scenes(table_view) if votes[each.id]]
    return max(reversed(voted), key=lambda pair: pair[1], default=None)


def best_line(table_view: TableView[View]) -> Quotation | None:
    """Return a line for the poster, unescaped, given a view with the whole log.

    It is from the scene with most votes, or else a player's, or else the narrator's.
    """
    voted = most_voted(table_view)
    best = voted[0] if voted else max(reversed(scenes(table_view)), key=_merit, default=None)
    return Quotation(best.quotation.speaker, excerpt(best.quotation.text)) if best else None


def excerpt(text: str) -> str:
    """Return as many of a text's first sentences as fit a poster, or else its first words."""
    text = one_line(text)
    if len(text) <= LONGEST_LINE:
        return text
    ends = [gap.start() for gap in _BETWEEN_SENTENCES.finditer(text, 0, LONGEST_LINE + 2)]
    if ends and ends[-1] >= _SHORTEST_LINE:
        return text[: ends[-1]]
    head = text[: LONGEST_LINE - 1]
    return f"{head.rpartition(' ')[0].rstrip(',;:') or head}…"


def _narrated(passage: Passage) -> Quotation:
    return Quotation(NARRATOR, passage.narration)


def _merit(scene: Scene) -> tuple[bool, bool, int, bool]:
    """Rank a scene: long enough to mean something, a player's, a weighty moment, and uncut."""
    size = len(one_line(scene.quotation.text))
    weight = _WEIGHTS.get(scene.passage.kind, 0)
    return size >= _SHORTEST_LINE, bool(scene.passage.quotations), weight, size <= LONGEST_LINE
