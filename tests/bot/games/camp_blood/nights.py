"""Whole nights told by the real narrator, with no database or Discord, for checking and reading.

``python -m tests.bot.games.camp_blood.nights SEED [PLAYERS [PREMISE]]`` prints one.
"""

import sys
from dataclasses import replace
from random import Random

from bot.games.camp_blood.keepsakes.storybook import keepsake
from bot.model import EntryKind, Word
from bot.model.words import LINE_PREFIX, NARRATORS_NOTES, Words
from bot.tables.sample_view import empty_table
from bot.tables.view import Chapter
from engines import GAMES
from engines.camp_blood.narrator.library import premises
from engines.camp_blood.narrator.plot import heard_id
from engines.narration import StorySoFar
from engines.simulation import next_step

GAME = GAMES["camp-blood"]
FEARS = ["Moths", "deep water", "being left behind", "I'm afraid of clowns", "my mother"]
KEEPSAKES = ["A lucky penny", "Gran's locket", "my harmonica", "dog tags", "the spare key"]


def night(seed, players=4, heard=None, scenes="off", level="normal"):
    """The spectator's view of a finished night. ``heard`` is a server's, and is added to."""
    heard, random = {} if heard is None else heard, Random(seed)
    state = GAME.start(players, seed, {"scenes": scenes})
    rows = [
        Word(0, 0, f"name {kind} {seat}", text, seat)
        for kind, texts in (("fear", FEARS), ("keepsake", KEEPSAKES))
        for seat, text in enumerate(random.sample(texts, players - 1), 1)
        if random.random() < 0.7
    ]
    chapters, events, notes = [], [], ""
    while True:
        version, past = len(chapters) + 1, [e for chapter in chapters for e in chapter.events]
        lines = [row.text for row in rows if row.key.startswith(LINE_PREFIX)]
        story = StorySoFar(players, past, notes, lines, Words(rows).names, heard, not chapters)
        told = GAME.narrate(story, events, random)
        rows += [Word(version, *each) for each in told.sayings]
        notes = told.notes
        heard.update(dict.fromkeys(told.heard, max(heard.values(), default=0) + 1))
        public = {(version, n): e for n, e in enumerate(events) if e.visible_to(None)}
        kind = EntryKind.MOVES if chapters else EntryKind.START
        chapters.append(Chapter(version, kind, 0, tuple(public.values()), tuple(public)))
        if GAME.result(state):
            break
        seat, view, step = next_step(GAME, state, [level] * players, random)
        _, events = GAME.apply_all(state, seat, ["narrate"] if view.scene else step)
    return replace(
        empty_table(GAME, GAME.components, ["Ann", "Bob", "Cat", "Dan"][:players]),
        view=GAME.view(state, None),
        words=Words([Word(0, 0, NARRATORS_NOTES, notes), *rows]),
        chapters=tuple(chapters),
        result=GAME.result(state),
    )


def main(seed, players=4, premise=None):
    heard = {heard_id(each): 1 for each in premises() if premise and each != premise}
    print(keepsake(night(int(seed), int(players), heard)).text)


if __name__ == "__main__":
    main(*sys.argv[1:])
