"""A player's panel: their private view of a table, and every legal move."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model import Status
from bot.model.people import PictureSize
from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import (
    LONGEST_TEXT,
    Button,
    Inset,
    Progress,
    Screen,
)
from bot.screens.step import Controls, Step
from bot.screens.table.headings import (
    channel_advice,
    linked_heading,
    scores,
    standing,
    unplayable,
)
from bot.screens.table.lobby import lobby_panel
from bot.screens.table.panels import tips
from bot.screens.table.panels.double_taps import guarded
from bot.screens.table.panels.news import news, since_last_step, unseen
from bot.screens.table.panels.rows import panel_rows
from bot.screens.table.panels.text_only import as_preferred
from bot.screens.table.pictures import panel_picture
from bot.screens.text import escaped, length, lines
from bot.tables.play.hints import Hint
from bot.tables.play.panel_notes import last_tap
from bot.tables.view import Chapter, TableView
from engines.prose import listed, tallied


def panel(screens: AnyScreens, table_view: TableView, notice: str = "", page: int = 0) -> Screen:
    """Return a player's panel.

    ``notice`` says why the last press did nothing. ``page`` is that of any long menu.
    """
    chapters = () if notice and table_view.preferences.text_only else unseen(table_view)
    return _panel(screens, table_view, chapters, warning=notice and f"⚠️ {notice}", page=page)


def redrawn(screens: AnyScreens, table_view: TableView) -> Screen:
    """Return the panel that replaces a player's unasked. They may just have tapped it."""
    tap, is_narrated = last_tap(table_view), table_view.game.narrated
    just_tapped = is_narrated or table_view.only_computers_moved
    if not (tap and just_tapped) or table_view.preferences.text_only:
        return panel(screens, table_view)
    receipt = f"✅ Last tap: **{escaped(tap.label)}**" if is_narrated else ""
    return guarded(_panel(screens, table_view, unseen(table_view), receipt), tap.spot, tap.label)


def after_step(screens: AnyScreens, table_view: TableView, step: Step) -> Screen:
    """Return the panel that answers a step, which says what was just done."""
    receipt = f"✅ You chose **{escaped(step.label)}**"
    return _panel(screens, table_view, since_last_step(table_view), receipt)


def after_undo(screens: AnyScreens, table_view: TableView, moves: tuple[str, ...]) -> Screen:
    """Return the panel that answers Undo, which says what ``moves`` were taken back."""
    steps = screens.turn.steps(table_view)
    # A step that a question cut short made only its first moves.
    begun = [step for step in reversed(steps) if step.moves[: len(moves)] == moves]
    parts = sorted(begun, key=lambda step: len(step.moves))[:1] or [
        step for move in moves for step in steps if step.moves == (move,)
    ]
    what = listed(tallied(step.label for step in parts)) or "your last step"
    return _panel(screens, table_view, (), f"↩️ You took back **{escaped(what)}**")


def details(screens: AnyScreens, table_view: TableView) -> Screen:
    """Return the panel with the whole table in words, in place of its picture."""
    if table_view.view is None or not table_view.table.is_open:
        return panel(screens, table_view)
    screen = Screen(
        lines(linked_heading(screens, table_view), standing(screens, table_view)),
        inset=Inset(screens.overview.text(table_view)),
        rows=panel_rows(screens, table_view, details=True),
        appendix=lines(_own_words(screens, table_view), screens.turn.question(table_view)),
        progress=progress(table_view),
    )
    return as_preferred(screen, table_view)


def _own_words(screens: AnyScreens, table_view: TableView) -> str:
    """Return a seat's secrets as they are worded when no compact picture shows them."""
    mine = replace(table_view.preferences, pictures=PictureSize.WIDE)
    timing = replace(table_view.timing, people={**table_view.timing.people, mine.user_id: mine})
    return screens.turn.secrets(replace(table_view, timing=timing)).text


def progress(table_view: TableView) -> Progress:
    """Return how far a seat's game has come.

    While the seat is awaited only its question counts, as its player may be reading a hint.
    """
    table = table_view.table
    if table_view.question and table_view.seat in table_view.awaited:
        return Progress(table.status, True, table_view.question)
    return Progress(table.status, False, table.version)


def _panel(
    screens: AnyScreens,
    table_view: TableView,
    chapters: Sequence[Chapter],
    receipt: str = "",
    warning: str = "",
    page: int = 0,
) -> Screen:
    """Return a panel that tells ``chapters``.

    What needs reading stands last, by the controls: on a phone a panel's top may be off screen.
    """
    table, top = table_view.table, linked_heading(screens, table_view)
    if table.status is Status.LOBBY and table_view.is_installed:
        return replace(lobby_panel(screens, table_view), progress=progress(table_view))
    if table_view.view is None:
        return Screen(lines(top, unplayable(table_view)))
    stands = standing(screens, table_view)
    told = news(screens, table_view, chapters, LONGEST_TEXT - length(lines(top, stands)) - 2)
    if table.is_open:
        inset = screens.turn.secrets(table_view)
        words = lines(
            receipt,
            inset.text,
            screens.naming.notice(table_view) if screens.naming else "",
            tips.told(table_view, tips.due(screens, table_view)),
            screens.turn.question(table_view),
            channel_advice(table_view),
            warning,
        )
        inset = replace(inset, text=words, picture=None if table_view.is_compact else inset.picture)
    else:
        inset = scores(screens, table_view) or Inset("")
        inset = Inset(lines(inset.text, warning))
    screen = Screen(
        lines(top, told, stands),
        panel_picture(screens, table_view),
        inset if inset.text or inset.picture else None,
        panel_rows(screens, table_view, page),
        progress=progress(table_view),
    )
    if not table_view.preferences.text_only:
        return screen
    return as_preferred(replace(screen, text=lines(told, stands, top)), table_view)


def aside(
    screens: AnyScreens, table_view: TableView, tip_keys: list[str], *, peeked: bool
) -> Screen | None:
    """Return any secrets, tips and rolled names for a player who plays in the thread."""
    inset = screens.turn.secrets(replace(table_view, awaited=())) if peeked else None
    screen = Screen(tips.told(table_view, tip_keys), inset=inset)
    if screens.naming and screens.naming.notice(table_view):
        approval = screens.naming.screen(table_view)
        screen = replace(screen, text=lines(screen.text, approval.text), rows=approval.rows)
    return screen if screen.text or inset else None


def confirmation(screens: AnyScreens, table_view: TableView, step: Step) -> Screen:
    """Return the panel that asks for confirmation of a step that throws something away."""
    warning = step.warning or step.typed_warning
    screen = panel(screens, table_view, f"{warning} Press a button, or `/choose` yes or no.")
    go_ahead = Control(Action.CONFIRM, table_view.table.id, table_view.question or 0, step.key)
    back = Control(Action.SEAT, table_view.table.id)
    buttons = [Button("Go back", back, "primary"), Button("Yes, go ahead", go_ahead, "danger")]
    return replace(screen, rows=[buttons])


def hinted(screens: AnyScreens, table_view: TableView, hint: Hint) -> Screen:
    """Return the panel with a hint. If one tap follows the hint, that replaces the Hint button."""
    steps = {step.moves: step for step in reversed(screens.turn.steps(table_view))}
    whole = steps.get(hint.moves)
    parts = [whole] if whole else [steps[move,] for move in hint.moves if (move,) in steps]
    advice = f"💡 **{escaped(listed(part.label for part in parts))}.** {hint.reason}"
    screen = _panel(screens, table_view, (), warning=advice)
    *above, last = screen.rows
    if whole is None or not isinstance(last, Sequence):
        return screen
    follow = Controls(table_view.table.id, table_view.question or 0).button(
        whole, "primary", "Do that"
    )
    # A message cannot hold one custom id twice, and the step may have a button already.
    follow = replace(follow, control=replace(follow.control, action=Action.CONFIRM))
    row = [follow if button.control.action is Action.HINT else button for button in last]
    return replace(screen, rows=[*above, row])
