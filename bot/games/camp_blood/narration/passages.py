"""A night as a run of passages, from which the story file, the book and the voice are made."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration import guesses
from bot.games.camp_blood.narration.contributions import Contribution, Kind, contributions
from bot.games.camp_blood.narration.happenings import happening
from bot.games.camp_blood.narration.story import additions, moments, narration, speaker
from bot.model import EntryKind
from bot.model.words import Mark
from bot.tables.view import Chapter
from engines import Event
from engines.camp_blood import events as ev
from engines.camp_blood.beats import BIG_MOMENTS, Beat
from engines.narration import AFTER_PREFIX, BEFORE_PREFIX

HEADING, GUESSES = "heading", "guesses"


@dataclass(frozen=True, slots=True)
class Quotation:
    """What a player wrote, exactly as they wrote it, and the character that it is credited to."""

    speaker: str
    text: str


@dataclass(frozen=True, slots=True)
class Passage:
    """One beat of the story, or something that the narrator adds. All of it is public."""

    kind: str
    """A beat's kind, or ``heading``, ``premise``, ``entrance``, ``thread``, ``payoff``,
    ``epilogue``, ``survivors`` or ``guesses``, or a contribution's kind."""
    mark: Mark
    narration: str
    """The narrator's words. A scene that a player wrote has none."""
    happened: str = ""
    """The sentence that says what happened, where the narration cannot be relied on to."""
    beat: Beat | None = None
    quotations: Sequence[Quotation] = ()

    @property
    def is_big(self) -> bool:
        return self.kind in BIG_MOMENTS


def passages(
    tonight: NightNames, chapters: Sequence[Chapter], since: int | None = None
) -> Iterator[Passage]:
    """Yield the passages of some chapters. Names in them have passed through ``tonight.show``.

    A contribution stands between the chapters that it came between, or before the first if it is
    later than the version ``since``. Last words and their answer follow the death, whenever they
    were written.
    """
    made = contributions(tonight.table_view.words)
    for chapter in chapters:
        yield from _between(tonight, made, since or chapter.version, chapter.version)
        since = chapter.version
        if chapter.kind is EntryKind.START:
            yield from _added(tonight, AFTER_PREFIX, (chapter.version, 0))
        for event, mark in moments(chapter):
            names = tonight.before(mark[0])
            yield from _added(names, BEFORE_PREFIX, mark)
            yield from _told(names, event, mark)
            if isinstance(event, ev.Narrated | ev.SceneClosed) and event.beat.kind == "death":
                at_the_last = (each for each in made if _dying(each) == event.beat.who)
                yield from (_contributed(names, each) for each in at_the_last)
            yield from _added(names, AFTER_PREFIX, mark)
    if chapters and chapters[0].kind is EntryKind.START:  # the whole night so far
        yield from _between(tonight, made, chapters[-1].version, math.inf)
        if settled := guesses.settled(tonight):
            yield Passage(GUESSES, (chapters[-1].version, 0), settled.replace("\n", " "))


def _between(
    names: NightNames, made: Sequence[Contribution], since: int, until: float
) -> Iterator[Passage]:
    between = (each for each in made if since < each.mark[0] < until)
    return (_contributed(names, each) for each in between if _dying(each) is None)


def _dying(made: Contribution) -> int | None:
    """Return the counselor whose death a contribution is part of, if it is part of one."""
    if made.kind is Kind.ANSWER:
        return made.other
    return made.seat if made.kind in (Kind.LAST_WORDS, Kind.SILENT_ANSWER) else None


def _contributed(names: NightNames, made: Contribution) -> Passage:
    if made.is_narrated:
        return Passage(made.kind, made.mark, made.narration(names))
    who = made.speaker(NightNames.for_labels(names.table_view))
    return Passage(made.kind, made.mark, "", quotations=[Quotation(who, made.text)])


def _added(names: NightNames, prefix: str, mark: Mark) -> Iterator[Passage]:
    return (Passage(kind, mark, text) for kind, text in additions(names, prefix, mark))


def _told(names: NightNames, event: Event, mark: Mark) -> Iterator[Passage]:
    """Yield a beat's passage. A scene that was told aloud and not written down gets a line."""
    if not isinstance(event, ev.Narrated | ev.SceneClosed):
        return
    beat, said = event.beat, names.table_view.words.telling(mark)
    if isinstance(event, ev.SceneClosed) and said:
        quotation = Quotation(speaker(names.table_view, event, said.author), said.text)
        yield Passage(beat.kind, mark, "", happening(names, beat), beat, [quotation])
        return
    line = narration(names, beat, mark)
    happened = happening(names, beat) if beat.kind in BIG_MOMENTS or not line else ""
    if line or happened:
        yield Passage(beat.kind, mark, line, happened, beat)
