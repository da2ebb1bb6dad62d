"""A chapter in words: the narrator's lines, with what the cards did in small print."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.happenings import happening
from bot.games.camp_blood.narration.moment_pictures import moment_drawing
from bot.games.camp_blood.narration.scene_openings import scene_sentence
from bot.games.camp_blood.own_names import called
from bot.model import EntryKind
from bot.model.words import CHAT, TELLING, Mark
from bot.screens.game_screens import Section, Voice
from bot.screens.text import escaped_lines, lines, plain
from bot.tables.view import Chapter, TableView
from engines import Event
from engines.camp_blood import events as ev
from engines.camp_blood.beats import BIG_MOMENTS, Beat
from engines.camp_blood.cards import FORTITUDE, THREATS
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.narration import AFTER_PREFIX, BEFORE_PREFIX
from engines.prose import capitalised, counted, listed
from renderers.seats import SEATS

NARRATOR = "The narrator"
_NARRATORS = "#8b1a1a"
_SIGNS = {"death": "💀", "rescue": "🤝", "insanity": "🌀", "escape": "🌅", "final-chapter": "🏃"}


def opening(table_view: TableView[View]) -> str:
    """Return the story's first message, which introduces the players."""
    names = NightNames(table_view)
    counselors = listed(
        f"{SEATS[each.seat].emoji} **{names.player(each.seat)}**" for each in names.view.counselors
    )
    starts = [each.version for each in table_view.chapters if each.kind is EntryKind.START]
    plot = [pair for version in starts for pair in additions(names, AFTER_PREFIX, (version, 0))]
    return lines(
        f"## {names.title}" if plot else "",
        f"Welcome to Camp Blood. **{names.player(DEALER)}** is {names.who(DEALER)}. "
        f"The counselors are {counselors}.",
        *(text for kind, text in plot if kind != "heading"),
    )


def tell(table_view: TableView[View], chapter: Chapter) -> str:
    """Return a chapter's narration and small print. A teller's panel states their scene itself."""
    is_asked = table_view.seat in table_view.awaited and table_view.view.scene
    told = sections(table_view, chapter, leaving_out=table_view.view.scene if is_asked else None)
    return lines(*(section.text for section in told))


def sections(
    table_view: TableView[View], chapter: Chapter, leaving_out: Beat | None = None
) -> list[Section]:
    """Return a chapter with each big moment apart. What the cards did follows each beat's words."""
    names, told, facts = NightNames(table_view), [Section("")], list[str]()

    def add(*texts: str) -> None:
        told[-1] = replace(told[-1], text=lines(told[-1].text, *texts))

    def add_facts() -> None:
        add(f"-# {' '.join(facts)}" if facts else "")
        facts.clear()

    for event, mark in moments(chapter):
        if before := list(_added(names, BEFORE_PREFIX, mark)):
            add_facts()
            add(*before)
        facts += filter(None, [_fact(names, event)])
        if not isinstance(event, ev.Narrated | ev.SceneOpened | ev.SceneClosed):
            continue
        is_big = event.beat.kind in BIG_MOMENTS
        if is_big and not isinstance(event, ev.SceneClosed):
            between = told.pop().text if len(told) > 1 else ""  # since the last big moment
            told.append(Section(between, moment_drawing(names, event.beat)))
        elif isinstance(event, ev.SceneClosed) and told[-1].picture is None:
            is_aloud = names.view.scenes == "key" and not table_view.words.telling(mark)
            is_written = told[-1].follows_a_telling or not (event.narrated or is_aloud)
            told[-1] = replace(told[-1], ends_a_moment=is_big, follows_a_telling=is_written)
        if not (isinstance(event, ev.SceneOpened) and event.beat == leaving_out):
            add(_words(names, event, mark))
        add_facts()
        if is_big and not isinstance(event, ev.SceneOpened):
            told.append(Section(""))
        add(*_added(names, AFTER_PREFIX, mark))
    if len(told) > 1 and _opens_the_final_chapter(chapter) and told[-1] == Section(""):
        told.pop()  # the first flip is made under its picture
    renamed = table_view.words.renamed({chapter.version, *(mark[0] for mark in chapter.marks)})
    facts += (_new_name(names, key) for key in renamed)
    add_facts()
    return told


def _opens_the_final_chapter(chapter: Chapter) -> bool:
    match chapter.events[-1]:
        case ev.Narrated(beat=beat) | ev.SceneClosed(beat=beat):
            return beat.kind == "final-chapter"
    return False


def moments(chapter: Chapter) -> Iterator[tuple[Event, Mark]]:
    """Pair each of a chapter's events with its mark."""
    return zip(chapter.events, chapter.marks, strict=True)


def narration(names: NightNames, beat: Beat, mark: Mark | None = None) -> str:
    """Return the narrator's line for a beat, with the names filled in."""
    return names.fill(names.table_view.words.line(beat.cue, mark), beat)


def additions(names: NightNames, prefix: str, mark: Mark) -> Iterator[tuple[str, str]]:
    """Yield the kind and text of what the narrator adds before or after an event."""
    for key, text in names.table_view.words.added(prefix, mark):
        kind, _, seat = key.partition(" ")
        yield kind, names.fill(text, Beat("escape", int(seat or DEALER)))


def voices(table_view: TableView[View], chapter: Chapter) -> list[Voice]:
    """Return the scenes that players wrote in a chapter."""
    return [found for pair in moments(chapter) if (found := voice(table_view, *pair))]


def voice(table_view: TableView[View], event: Event, mark: Mark) -> Voice | None:
    """Return the scene that a player wrote for an event, or the narrator's if it was taken out."""
    words = table_view.words
    said = words.telling(mark) or next((w for w in words.at(mark) if w.key == TELLING), None)
    if not isinstance(event, ev.SceneClosed) or said is None:
        return None
    if not said.text:
        names = NightNames(table_view)
        line = narration(names, event.beat, mark) or happening(names, event.beat)
        return Voice(NARRATOR, _NARRATORS, line, False, words.first_length(said))
    seat = _seat_of(table_view, event, said.author)
    colour = _NARRATORS if seat == DEALER else SEATS[seat].colour
    name = speaker(table_view, event, said.author)
    return Voice(name, colour, escaped_lines(said.text), said.key == CHAT, words.first_length(said))


def speaker(table_view: TableView[View], scene: ev.SceneClosed, author: int | None) -> str:
    """Return the character whom a telling is credited to. The dead tell scenes as ghosts."""
    seat = _seat_of(table_view, scene, author)
    name = NightNames(table_view, plain).who(seat)
    is_ghost = seat != DEALER and (seat != scene.beat.who or scene.beat.teller == DEALER)
    return f"The ghost of {name}" if is_ghost else name


def _seat_of(table_view: TableView[View], scene: ev.SceneClosed, author: int | None) -> int:
    seat = table_view.table.seat_of(author)
    return scene.seat if seat is None else seat


def _words(
    names: NightNames, event: ev.Narrated | ev.SceneOpened | ev.SceneClosed, mark: Mark
) -> str:
    """Return what is said of a beat. A scene, or a big moment, starts with what happened."""
    beat = event.beat
    if isinstance(event, ev.SceneClosed):
        return narration(names, beat, mark) if event.narrated else ""
    line = narration(names, beat, mark) if isinstance(event, ev.Narrated) else ""
    if beat.kind in BIG_MOMENTS:
        return lines(f"### {_SIGNS[beat.kind]} {happening(names, beat)}", line)
    if isinstance(event, ev.SceneOpened):
        return scene_sentence(names, beat)
    return line or happening(names, beat)


def _added(names: NightNames, prefix: str, mark: Mark) -> Iterator[str]:
    for kind, text in additions(names, prefix, mark):
        yield f"### {text}" if kind == "heading" else text


def _fact(names: NightNames, event: Event) -> str:
    who = f"{SEATS[event.seat].emoji} {names.who(event.seat)}"
    match event:
        case ev.ChoseSuit(suit=suit):
            return f"{SEATS[event.seat].emoji} {names.player(event.seat)} takes the {suit}."
        case ev.Narrated(beat=beat) | ev.SceneClosed(beat=beat):
            return _names_given(names, beat)
        case ev.PutBack(cabin=cabin):
            return f"{who} searches cabin {cabin}, and puts someone else's card under it."
        case ev.Peeked(card=card):
            return f"🔒 Only you saw it: {names.card(card)}."
        case ev.TurnedUp(card=card, cabin=cabin):
            return f"{who} searches cabin {cabin}: **{names.card(card)}**."
        case ev.Spent(weapon=weapon):
            return f"{who} spends {_spent(names, weapon, event.seat)}."
        case ev.Returned(cards=cards):
            return f"{who} loses {listed(_own(names, card, event.seat) for card in cards)}."
        case ev.CameInCamp(threat=threat, count=count):
            return f"{capitalised(names.foe(threat))} is In Camp: {count} of {len(THREATS)}."
        case ev.WentInsane():
            return f"{who} gains Mental Fortitude: a weapon, once."
        case ev.Fled():
            return f"{who} chooses to flee."
        case ev.ChoseBody(suit=suit):
            return f"{who} asks for a Body of {suit}."
        case ev.Flipped(position=position, stand_in=stand_in):
            return f"{who} flips card {position}: **{stand_in.capitalize()}**."
        case _:
            return _dealing(event)


def _dealing(event: Event) -> str:
    match event:
        case ev.CalledReset():
            return "The dealer calls a reset."
        case ev.Stalled():
            return "So many searches have found nothing that the cabins are reset."
        case ev.LaidOut(round=number, sizes=sizes):
            return f"🌘 Round {number}: the cards are shuffled into {counted(len(sizes), 'cabin')}."
        case _:
            return ""


def _spent(names: NightNames, weapon: str, seat: int) -> str:
    return names.card(weapon) if weapon == FORTITUDE else names.item(weapon, seat)


def _own(names: NightNames, card: str, seat: int) -> str:
    whose = names.view.whose(card)
    return whose[1].capitalize() if whose and whose[0] == seat else names.card(card)


def _names_given(names: NightNames, beat: Beat) -> str:
    """Return a line with the names that a scene gave, so that everyone learns them."""
    if beat.kind == "character":
        player = f"{SEATS[beat.who].emoji} {names.player(beat.who)}"
        fear, keepsake = (names.given(kind, beat.who) for kind in ("fear", "keepsake"))
        parts = [
            f"{player} is **{names.who(beat.who)}**, whose Lover is **{names.lover(beat.who)}**.",
            fear and f"Fears {names.fear(beat.who)}.",
            keepsake and f"Carries {names.keepsake(beat.who)}.",
        ]
        return " ".join(filter(None, parts))
    if beat.kind in ("vehicle", "weapon", "lost-weapon"):
        return f"{names.card(beat.card)} is **{names.item(beat.card, beat.teller)}**."
    return ""


def _new_name(names: NightNames, key: str) -> str:
    """Return a line that says what something is now called, as its player has renamed it."""
    kind, seat = key.split()[0], int(key.split()[1])
    owner = names.player(seat) if kind == "character" else names.who(seat)
    return f"✏️ {owner}'s {called(kind)} is now **{names.show(names.given(kind, seat))}**."
