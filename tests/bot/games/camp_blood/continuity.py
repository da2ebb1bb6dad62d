"""Checking a finished night's text against its events, apart from the narrator's notes."""

import re
from collections import Counter

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.passages import passages
from bot.games.camp_blood.premise import premise_of
from bot.screens.text import plain
from engines.camp_blood.narrator.library import shared_lines

_OF_THE_DEAD = re.compile(r"\{(dead|died_here|abandoned|rescuer|rescued|refuser|escaped)\w*\}")


def faults(table_view):
    """Every break in a night's continuity, in words."""
    names = NightNames(table_view, plain)
    told = list(passages(names, table_view.chapters))
    return [
        *_of_the_cast(told, premise_of(table_view)),
        *_of_the_counselors(told, names),
        *_of_the_text(told),
        *(f"a line repeats: {text}" for text in _chosen_twice(table_view)),
        *_of_the_plot(told, premise_of(table_view)),
    ]


def _mentions(text, name):
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) is not None


def _of_the_cast(told, premise):
    met, found = set(), set()
    for passage in told:
        named = {m.name for m in premise.cast.values() if _mentions(passage.narration, m.name)}
        if passage.kind == "entrance":
            yield from (f"{name} enters twice" for name in named & met)
            met |= named
        yield from (f"{name} is named before being introduced" for name in named - met)
        if passage.kind == "body":
            if len(named) != 1:
                yield f"a Body is {named or 'a stranger'}"
            yield from (f"{name} is found dead twice" for name in named & found)
            found |= named
        if passage.kind == "survivors":
            yield from (f"{name} survives being found dead" for name in named & found)


def _of_the_counselors(told, names):
    """Whoever has died or escaped has no later beat, and is nobody's company."""
    gone = set()
    for passage in (each for each in told if each.beat):
        beat = passage.beat
        if beat.who in gone:
            yield f"{names.who(beat.who)} acts after leaving: {passage.narration}"
        if passage.kind in ("death", "escape"):
            gone.add(beat.who)
        saved = names.table_view.words.line(beat.cue, passage.mark)
        for seat in gone - {beat.who}:
            if f"{{character_{seat}}}" in saved and not _recalls_the_past(saved, beat.cue, names):
                yield f"{names.who(seat)} is about after leaving: {passage.narration}"


def _recalls_the_past(saved, cue, names):
    """Whether the line that was saved so is one that may name someone who has left."""
    own = premise_of(names.table_view).own_lines.get(cue, ())
    for line in (*own, *shared_lines()[cue]):
        pattern = re.sub(r"\\\{\w+\\\}", ".+", re.escape(line.text))
        if re.fullmatch(pattern, saved):
            return _OF_THE_DEAD.search(line.text) is not None
    return False


def _of_the_text(told):
    texts = [text for each in told for text in (each.narration, each.happened) if text]
    yield from (f"a blank is unfilled: {text}" for text in texts if re.search(r"[{}]|the \W", text))
    yield from (f"a {e.kind} has no words" for e in told if e.is_big and not e.narration)


def _of_the_plot(told, premise):
    headings = [each.narration for each in told if each.kind == "heading"]
    if headings != [each for each in premise.acts if each in headings]:
        yield f"the acts go backward: {headings}"
    thread = [each.narration for each in told if each.kind in ("thread", "payoff")]
    fates = {each.kind for each in told} & {"death", "escape"}
    endings = {
        frozenset({"escape"}): premise.thread.all_escaped,
        frozenset({"death"}): premise.thread.none_escaped,
    }.get(frozenset(fates), premise.thread.some_escaped)
    if thread[0] != premise.thread.plant or thread[-1] not in endings:
        yield "the thread is not planted, or not paid off as the night ended"


def _chosen_twice(table_view):
    """The lines that were chosen twice, whoever they were about."""
    rows = table_view.words.rows
    chosen = Counter(
        r.text for r in rows if r.text and re.match("line (?!ask)|before|after", r.key)
    )
    return [text for text, times in chosen.items() if times > 1]
