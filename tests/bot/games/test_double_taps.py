"""A second tap at the same spot on a redrawn panel changes nothing, and each tap is told."""

from random import Random

import pytest

from bot.screens.controls import Action, Control
from bot.screens.parts import Button, Menu, Screen
from bot.screens.table.panels.double_taps import guarded
from bot.tables.play.panel_notes import Spot
from tests.bot.server import buttons, labels, text

MOVES = (Action.STEP, Action.CONFIRM, Action.UNDO, Action.COVER)


def grid(server, panel):
    return [row.children for row in server.current(panel).message.components]


def action(control):
    return Control.parse(control.custom_id).action


async def tap(server, who, panel, label):
    """Press a button, and check what then stands in its place, from the top and the bottom."""
    before = grid(server, panel)
    row, column = next(
        (number, place)
        for number, controls in enumerate(before)
        for place, control in enumerate(controls)
        if getattr(control, "label", None) == label
    )
    await server.press(who, panel, label)
    panel, after = server.current(panel), grid(server, panel)
    for number in {row, row + len(after) - len(before)} & set(range(len(after))):
        for there in after[number][column : column + 1]:
            assert there not in buttons(panel) or action(there) not in MOVES, (label, there.label)
    return panel


def beside_the_controls(panel):
    return panel.embeds[-1].description


async def test_a_double_tap_on_undo_takes_back_one_play_and_names_it(server, arrange):
    table, me, _ = await arrange(hand=["hiking", "smores"])
    for card in ("hiking", "smores"):
        await server.slash(me, "summer play", card=card)

    panel = await tap(server, me, await table.panel(me), "Undo")

    assert "You took back **Play S'mores: +2⚡**" in beside_the_controls(panel)
    await tap(server, me, panel, "Undo")
    assert (await table.state()).camper.played == []


async def test_a_double_tap_on_free_time_picks_no_pawn(server, arrange):
    table, me, _ = await arrange(hand=["free-time"])

    panel = await tap(server, me, await table.panel(me), "Play Free Time")

    assert "You chose **Play Free Time**" in beside_the_controls(panel)
    assert sum("→ 1" in label for label in labels(panel)) == 3


async def test_a_double_tap_on_hint_does_not_follow_it(server, arrange):
    table, me, _ = await arrange(hand=["lights-out"])
    assert "Do that" in labels(await tap(server, me, await table.panel(me), "Hint"))


@pytest.mark.parametrize("column", range(5))
@pytest.mark.parametrize("rows_below", range(5))
def test_a_full_panel_keeps_every_move_within_discords_limits(column, rows_below):
    def row(*actions, name):
        return [Button(f"{name}{n}", Control(a, 1, 1, f"{name}{n}")) for n, a in enumerate(actions)]

    def moves(rows):
        every = (b for row in rows if not isinstance(row, Menu) for b in row)
        return sorted(b.label for b in every if b.control.action in MOVES)

    rows = [row(*[Action.STEP] * 5, name=name) for name in "abcd"]
    rows.append(row(Action.STEP, Action.STEP, Action.UNDO, Action.HINT, Action.RULES, name="e"))

    after = guarded(Screen("", rows=rows), Spot(0, rows_below, column, 8)).rows

    assert moves(after) == moves(rows)
    assert [len(each) for each in after] == [5] * 5
    assert not {after[n][column].control.action for n in (0, 4 - rows_below)} & set(MOVES)


@pytest.mark.long
async def test_no_move_appears_where_the_last_button_was_in_a_whole_game(server, game):
    people = [server.ann, server.bob, server.cat][: 3 if game == "camp-blood" else 2]
    table, random, taps = await server.game(*people, game=game), Random(1), 0
    while who := await table.awaited():
        panel, table_view = server.dms(who)[-1], await table.view(who)
        offered = [b for b in buttons(server.current(panel)) if action(b) in MOVES[:2]]
        # Mostly the first button, which plays the cards, and so brings the game to its end.
        label = random.choice([offered[0]] * 8 + offered).label if offered else ""
        computer = table_view.game.computers["normal"]
        step = () if table_view.game.narrated else computer(table_view.view, random)
        if not label or (step and step[-1].startswith("buy ")):
            option = {"card": step[-1][4:]} if label else {"answer": step[0]}
            await server.slash(who, "summer buy" if label else "choose", **option, anyway=True)
            await server.press(who, panel, "Undo")  # out of date, so it redraws the panel
            continue
        if random.random() < 0.05 and "Undo" in labels(server.current(panel)):
            said = text(await tap(server, who, panel, "Undo"))
            assert "You took back" in said or "undo" in said
            continue
        panel = await tap(server, who, panel, label)
        if "Yes, go ahead" in labels(panel):
            panel = await tap(server, who, panel, "Yes, go ahead")
        assert "✅" in text(panel) or not await table.awaited(), label
        taps += 1
    assert taps > 20
