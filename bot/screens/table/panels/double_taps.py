"""Keeping every move clear of the spot that was just tapped, whatever a game's layout."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens.controls import Action, Control
from bot.screens.parts import MOST_BUTTONS, MOST_ROWS, Button, Row, Screen
from bot.screens.text import clipped
from bot.tables.play.panel_notes import Spot

_CHANGES_THE_GAME = (Action.STEP, Action.CONFIRM, Action.UNDO, Action.COVER)
_HELP = (Action.HINT, Action.DETAILS, Action.RULES)
_WIDEST_SPACER = 30  # characters


def guarded(screen: Screen, spot: Spot | None, done: str = "") -> Screen:
    """Return a screen on which a second tap at ``spot`` changes nothing.

    A spacer as wide as the tapped button pushes aside any move that would be there. It names
    the step that was ``done``, if any. A client may hold a message's top or its bottom still, so
    the row is counted both ways.
    """
    if spot is None or screen.fresh:  # a fresh screen is a new message
        return screen
    rows: list[Row] = [list(row) if isinstance(row, Sequence) else row for row in screen.rows]
    spacers, width = 0, min(spot.width, _WIDEST_SPACER)
    label = f"✓ {clipped(done, width + 1)}" if done else " ".join("·" * (width // 2 + 1))
    while row := _row_at_risk(rows, spot):
        spacers += 1
        control = Control(Action.SEAT, row[0].control.table, spacers, "spacer")
        row.insert(spot.column, Button(label, control, disabled=True))
        if len(row) > MOST_BUTTONS:
            _rehouse(rows, row)
    return replace(screen, rows=rows)


def _row_at_risk(rows: Sequence[Row], spot: Spot) -> list[Button] | None:
    for number in (spot.row, len(rows) - 1 - spot.rows_below):
        row = rows[number] if 0 <= number < len(rows) else None
        there = row[spot.column : spot.column + 1] if isinstance(row, list) else []
        if isinstance(row, list) and any(map(_changes_the_game, there)):
            return row
    return None


def _changes_the_game(button: Button) -> bool:
    return button.control.action in _CHANGES_THE_GAME and not button.asks_first


def _rehouse(rows: list[Row], full: list[Button]) -> None:
    """Move a row's last button to another row, keeping moves in order if there is room.

    On a full panel, help gives way.
    """
    button = full.pop()
    of_buttons = [row for row in reversed(rows) if isinstance(row, list)]
    below = next(iter(rows[rows.index(full) + 1 :]), None)
    if isinstance(below, list) and _has_room_for_a_move(below):
        below.insert(0, button)
    elif roomy := next((row for row in of_buttons if len(row) < MOST_BUTTONS), None):
        roomy.append(button)
    elif len(rows) < MOST_ROWS:
        rows.append([button])
    elif button.control.action not in _HELP:
        last = of_buttons[0]
        spare = [each for each in last if each.control.action in _HELP]
        last[last.index(spare[-1])] = button


def _has_room_for_a_move(row: list[Button]) -> bool:
    """Return whether a row of moves can take another at its start, without shifting a spacer."""
    has_spacer = any(button.disabled for button in row)
    return len(row) < MOST_BUTTONS and row[0].control.action is Action.STEP and not has_spacer
