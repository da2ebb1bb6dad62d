"""The story: each chapter as public messages."""

from dataclasses import replace

from bot.model import EntryKind, Note, Pace, Status
from bot.screens.game_screens import AnyScreens, Section, Voice
from bot.screens.parts import LONGEST_TEXT, Document, Inset, Row, Screen
from bot.screens.roster import Roster, mentions
from bot.screens.table.buttons import names_button, seat_button
from bot.screens.table.headings import fingerprint_line, scores, standing, title
from bot.screens.table.pictures import public_picture
from bot.screens.table.thread.play_along import story_buttons
from bot.screens.table.thread.read_aloud import skip_buttons
from bot.screens.text import escaped, lines, pages, quoted
from bot.tables.view import Chapter, TableView
from engines.prose import listed
from renderers.seats import SEATS

_SHORT_TELLING = 600  # characters
_NOTES: dict[str, str] = {
    Note.PAUSED: "⏸️ The game was paused.",
    Note.RESUMED: "▶️ The game was resumed.",
    Note.SHELVED: "💤 Nobody had played for a long time, so the game was shelved.",
    Note.MOVED: "📦 The table moved to another channel.",
    Note.ENDED: "The game was ended early.",
    Note.ABANDONED: "💤 Nobody had played for a long time, so the game was ended.",
    Note.VACATED: "🤖 The computer took over the {seat} seat{old}.",
    Note.VOLUNTEERED: "🙋 {new} took over the {seat} seat{old}.",
    Note.RETURNED: "👋 {new} took the {seat} seat back{old}.",
    Note.RESIGNED: "🏳️ {gone} resigned.",
    Note.REMOVED: "🚪 {gone} was removed from the table.",
    Note.ABSENT: "🤖 {gone} missed two turns, so the computer plays until they return.",
    Note.AUTOPLAY_ON: "🤖 From here on, the computer plays late turns.",
    Note.AUTOPLAY_OFF: "From here on, late turns wait.",
}


def told(screens: AnyScreens, table_view: TableView, chapter: Chapter) -> str:
    """Return a chapter as text, for the panel and the log."""
    voices = screens.story.voices(table_view.before(chapter.version), chapter)
    return lines(*map(_quotation, voices), _summary(screens, table_view, chapter))


def _quotation(voice: Voice) -> str:
    return f"**{escaped(voice.speaker)}:**\n{quoted(voice.text)}"


def _summary(screens: AnyScreens, table_view: TableView, chapter: Chapter) -> str:
    then = table_view.before(chapter.version)
    if chapter.kind is EntryKind.START:
        return screens.story.opening(then)
    return lines(
        _lateness(then, chapter), screens.story.tell(then, chapter), _note(table_view, chapter)
    )


def _lateness(then: TableView, chapter: Chapter) -> str:
    late = listed(map(Roster(then.table.seats).name, chapter.late))
    were = "was" if len(chapter.late) == 1 else "were"
    return late and f"-# 🤖 The computer answered for {late}, who {were} late."


def _note(table_view: TableView, chapter: Chapter) -> str:
    """Return the change to the table with which a chapter ends, if there is one."""
    note, *seats = chapter.note or [Note.ENDED if chapter.kind is EntryKind.ENDED else ""]
    if not seats:
        return _NOTES.get(note, "")
    seat = int(seats[0])

    def holder_before(version: int) -> str:
        held = table_view.before(version).table.seats
        return held[seat].name and f"**{Roster(held).name(seat)}**"  # old saves have no name

    old, new = holder_before(chapter.version), holder_before(chapter.version + 1)
    colour = f"{SEATS[seat].emoji} {SEATS[seat].name}"
    former = table_view.words.former_holders.get(seat, ())
    changed_hands = any(each.version == chapter.version for each in former)
    gone = old if changed_hands else f"The player who had left the {colour} seat"
    said = _NOTES[note].format(
        seat=colour, old=old and f" from {old}", new=new or "Someone", gone=gone
    )
    if note in (Note.RESIGNED, Note.REMOVED) and changed_hands and chapter.kind is EntryKind.NOTE:
        return f"{said} {new} plays the {colour} seat."
    return said


def sections(screens: AnyScreens, table_view: TableView, chapter: Chapter) -> list[Section]:
    """Return what each of a chapter's messages tells. The last may tell nothing."""
    if chapter.kind is EntryKind.START:
        # Said in public before any move, so that the record can be held to it.
        opening = _summary(screens, replace(table_view, chapters=(chapter,)), chapter)
        return [Section(lines(opening, f"-# {fingerprint_line(table_view)}"))]
    if screens.story.sections is None:
        return [Section(_summary(screens, table_view, chapter))]
    then = table_view.before(chapter.version)
    own = screens.story.sections(then, chapter)
    quotations = map(_quotation, _tellings(screens, table_view, chapter, short=True))
    own[0] = replace(own[0], text=lines(*quotations, _lateness(then, chapter), own[0].text))
    own[-1] = replace(own[-1], text=lines(own[-1].text, _note(table_view, chapter)))
    return [each for each in own[:-1] if each.text] + own[-1:]


def telling_messages(screens: AnyScreens, table_view: TableView, chapter: Chapter) -> list[Screen]:
    """Return the players' tellings that have messages of their own, ahead of a chapter."""
    return [
        Screen("", inset=Inset(voice.text, colour=voice.colour, speaker=voice.speaker))
        for voice in _tellings(screens, table_view, chapter, short=False)
    ]


def _tellings(
    screens: AnyScreens, table_view: TableView, chapter: Chapter, *, short: bool
) -> list[Voice]:
    """Return a chapter's typed tellings, if they are ``short`` or if they are not.

    Short ones, of a small scene at a live table, share a message with what follows.
    """
    then = table_view.before(chapter.version)
    typed = [voice for voice in screens.story.voices(then, chapter) if not voice.in_chat]
    are_short = (
        bool(typed)
        and table_view.table.pace is Pace.LIVE
        and sum(voice.first_length for voice in typed) <= _SHORT_TELLING
        and screens.story.sections is not None
        and not screens.story.sections(then, chapter)[0].ends_a_moment
    )
    return typed if are_short == short else []


def ending(
    screens: AnyScreens,
    table_view: TableView,
    version: int,
    *,
    latest: bool,
    keepsake: Document | None = None,
) -> Screen:
    """Return how the chapter at ``version`` ends: who is next, the board and the controls.

    Only the ``latest`` chapter pings or has moves to press: after an outage, the turns between
    are long gone.
    """
    table_view = table_view.before(version + 1)
    table, roster = table_view.table, Roster(table_view.table.seats)
    buttons = story_buttons(screens, table_view, latest=latest)
    pinged: list[int] = []
    playing = latest and not table_view.is_over and table.status is Status.PLAYING
    if table_view.is_over:
        everyone = roster.user_ids(range(len(table.seats)))
        pinged = [] if table.place.is_solo else everyone
        thanks = f"Thanks for playing, {mentions(everyone)}!" if everyone else ""
        is_counted = table_view.result or table_view.placings
        call = lines(standing(screens, table_view) if is_counted else "**Game over.**", thanks)
    elif playing and (awaited := roster.user_ids(table_view.awaited)):
        called = (n for n, s in enumerate(table.seats) if s.clock and s.clock.called == version)
        pinged, call = roster.user_ids(called), screens.story.call(table_view, mentions(awaited))
    elif latest and table.status is not Status.PLAYING:
        call = standing(screens, table_view)
    elif table_view.game.narrated:
        call = ""
    else:
        up_next = listed(map(roster.tag, table_view.awaited))
        call = f"{screens.overview.stage(table_view)} · Next is {up_next}."
    if latest and screens.naming and screens.naming.were_just_rolled(table_view):
        buttons.append(names_button(table))
    rows: list[Row] = [[*buttons, *skip_buttons(table_view)]]
    if playing:
        rows = [*screens.story.rows(table_view), *rows]
    return Screen(
        call,
        public_picture(screens, table_view),
        scores(screens, table_view),
        rows,
        ping=[user for user in pinged if table_view.timing.may_mention(user)],
        document=keepsake,
    )


def section_messages(
    table_view: TableView, section: Section, end: Screen | None, *, in_thread: bool
) -> list[Screen]:
    """Return a section as a message, or several if it is long, with any chapter's ``end``."""
    end = end or Screen("")
    where = "" if in_thread else f"-# {title(table_view.table)}"
    *earlier, last = pages(filter(None, [where, section.text, end.text]), LONGEST_TEXT) or [""]
    last = last.lstrip("\n")
    return [*map(Screen, earlier), replace(end, text=last, picture=section.picture or end.picture)]


def chapter_messages(
    screens: AnyScreens,
    table_view: TableView,
    *,
    latest: bool,
    in_thread: bool,
    keepsake: Document | None = None,
) -> list[Screen]:
    """Return a chapter's messages: players' tellings, then the summary, board and who is next."""
    (chapter,) = table_view.chapters
    *earlier, last = sections(screens, table_view, chapter)
    end = ending(screens, table_view, chapter.version, latest=latest, keepsake=keepsake)
    return [
        *telling_messages(screens, table_view, chapter),
        *(
            message
            for section, its_end in [*((each, None) for each in earlier), (last, end)]
            for message in section_messages(table_view, section, its_end, in_thread=in_thread)
        ),
    ]


def dms_refused(table_view: TableView, seat: int) -> Screen:
    """Return the notice for a player whose DMs are closed."""
    return Screen(
        f"{Roster(table_view.table.seats).mention(seat)}, I can't send you DMs. Nothing is lost: "
        "**My seat** shows you all that a DM would.\n"
        "-# To get them by DM, allow DMs from this server, then type `/seat` in a DM with me.",
        rows=[[seat_button(table_view.table, over=False)]],
    )
