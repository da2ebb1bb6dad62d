"""What holds of the panel in every position of whole games."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.games.happy_camper import SCREENS
from bot.games.happy_camper.suggestions import suggested_cells
from bot.screens.controls import Action
from bot.screens.parts import MOST_BUTTONS, MOST_ROWS, Menu
from bot.screens.step import Controls
from bot.screens.table.panels.panel import panel
from bot.tables import sample_view
from engines import GAMES

GAME = GAMES["happy-camper"]
SEEN_ON_A_PHONE = 35


def panels(players, level):
    """Yield each decision of a game: the state, its steps by key, and the panel, unpaged."""
    state, random = GAME.start(players, players), Random(players)
    empty = sample_view.empty_table(GAME, GAME.components, "ABCD"[:players])
    while GAME.result(state) is None:
        view = GAME.view(state, state.turn)
        table_view = sample_view.seen_from(empty, view, ())
        steps = {step.key: step for step in SCREENS.turn.steps(table_view)}
        rows = SCREENS.turn.rows(table_view, list(steps.values()), Controls(0, 1))
        yield state.clone(), steps, replace(panel(SCREENS, table_view), rows=rows)
        GAME.apply_all(state, state.turn, GAME.computers[level](view, random))


@pytest.fixture(scope="module")
def played():
    return [*panels(2, "normal"), *panels(3, "easy"), *panels(4, "random")]


def step_buttons(screen):
    buttons = (button for row in screen.rows if not isinstance(row, Menu) for button in row)
    return [button for button in buttons if button.control.action is Action.STEP]


def options(screen):
    return [option for row in screen.rows if isinstance(row, Menu) for option in row.options]


def test_every_legal_move_is_one_button_or_one_line_of_the_menu(played):
    for state, steps, screen in played:
        keys = [button.control.argument for button in step_buttons(screen)]
        keys += [option.value for option in options(screen)]
        legal = {(move,) for move in GAME.view(state, state.turn).moves}
        assert {steps[key].moves for key in keys} >= legal


def test_no_label_is_cut_on_a_phone_and_the_rows_fit(played):
    for _, _, screen in played:
        for control in [*step_buttons(screen), *options(screen)]:
            assert len(control.label) <= SEEN_ON_A_PHONE, control.label
        assert len(screen.rows) < MOST_ROWS  # Undo and Hint may need the last
        assert all(isinstance(row, Menu) or len(row) <= MOST_BUTTONS for row in screen.rows)


def test_the_question_is_last_and_points_are_never_steps(played):
    for state, steps, screen in played:
        assert screen.inset.text.endswith("?**")
        for step in steps.values():
            if step.key.split()[0] != "keep" and re.search(r"\bpoint", step.label + step.detail):
                assert any(move.endswith(state.components.lookout) for move in step.moves)


def test_a_button_shows_every_point_that_it_scores(played):
    shown = set()
    for before, steps, screen in played:
        seat, was = before.turn, GAME.view(before, None).campers[before.turn]
        for button in step_buttons(screen):
            state = before.clone()
            GAME.apply_all(state, seat, steps[button.control.argument].moves)
            now = GAME.view(state, None).campers[seat]
            photography = (now.photography or 0) - (was.photography or 0)
            badges = [GAME.components.badge[each].points for each in now.earned[len(was.earned) :]]
            awards = now.score - was.score - photography - sum(badges)
            scored = {f"+{photography} points": photography, "🏅": badges, "👑": awards}
            for mark in filter(scored.get, scored):
                assert mark in button.label
                shown.add(mark[-1])
    assert shown == {"s", "🏅", "👑"}


def test_each_button_that_walks_has_a_flag_on_the_map(played):
    for state, _, screen in played:
        cells = re.findall(r"(?:to|at) ([A-F]\d)", " ".join(b.label for b in step_buttons(screen)))
        assert set(cells) <= set(suggested_cells(GAME.view(state, state.turn)))
