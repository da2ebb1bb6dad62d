"""Everything a seat can do now, each with a label that says what it takes and gains."""

from dataclasses import replace
from functools import lru_cache

from bot.games.happy_camper import emoji, gains
from bot.games.happy_camper.answers import answers
from bot.games.happy_camper.board import place
from bot.games.happy_camper.choice import Choice
from bot.games.happy_camper.walks import walk
from bot.screens.step import CHOOSE, Step
from bot.tables.view import TableView
from engines import Shortcut
from engines.happy_camper.components import Gadget
from engines.happy_camper.forecast import Forecast, Forecaster
from engines.happy_camper.shortcuts import shortcuts
from engines.happy_camper.view import View
from engines.happy_camper.wording import gadget_text, yield_text
from engines.prose import counted, listed

CACHED_TURNS = 100
"""A panel, and then the press on it, ask for a turn's choices. They hold nothing secret."""


def steps(table_view: TableView[View]) -> list[Step]:
    """Return the answers to the open question, or else the turn's shortcuts and moves."""
    return [choice.step for choice in choices(table_view.view)]


def choices(view: View) -> list[Choice]:
    """Return the seat's steps, each with its forecast and its button's label."""
    if not view.decisions:
        return []
    return answers(view) if view.question else list(_turn_choices(view))


@lru_cache(maxsize=CACHED_TURNS)
def _turn_choices(view: View) -> tuple[Choice, ...]:
    forecast, offered = Forecaster(view), shortcuts(view)
    unused = [g for each in offered if each.key == "finish" for g in _gadgets_in(view, each)]
    return (
        *(_shortcut(view, shortcut, forecast(shortcut.moves)) for shortcut in offered),
        *(_turn_move(view, move, forecast((move,))) for move in view.moves if move != "end"),
        _end(view, forecast(("end",)), unused),
    )


def _gadgets_in(view: View, finish: Shortcut) -> list[Gadget]:
    return [view.components.gadget[move.partition(" ")[2]] for move in finish.moves[:-1]]


def _choice(view: View, step: Step, forecast: Forecast, button: str = "") -> Choice:
    """Return a step's choice, with its gains added to its description and to its button."""
    detail = gains.description(step.detail, *gains.in_words(view, forecast))
    label = gains.marked(button or step.label, forecast)
    return Choice(replace(step, detail=detail), forecast, label)


def _shortcut(view: View, shortcut: Shortcut, forecast: Forecast) -> Choice:
    key, label = shortcut.key, shortcut.label
    step = Step(key, CHOOSE, label, shortcut.moves, (label, key))
    if key == "tents":
        return _choice(view, replace(step, emoji=emoji.TENT), forecast)
    if key != "finish":
        return walk(view, shortcut, forecast)
    gadgets = _gadgets_in(view, shortcut)
    gives = [each for gadget in gadgets for each in gains.yield_of(view, gadget, view.me.at)]
    if len(gadgets) > 1:
        label = f"Use {len(gadgets)} gadgets and end turn"
    step = replace(step, label=label, detail=f"Gain {yield_text(gives)}")
    return _choice(view, step, forecast, f"Collect {emoji.of_yields(gives)}, end turn")


def _turn_move(view: View, move: str, forecast: Forecast) -> Choice:
    verb, _, target = move.partition(" ")
    here, button = view.area(view.me.at), ""
    match verb:
        case "gadget":
            return _gadget(view, view.components.gadget[target], forecast)
        case "tent":
            price = listed(here.tent_cost, "or" if view.cheap_tent else "and")
            step = Step(move, verb, f"Pitch a tent: {price}", (move,), emoji=emoji.TENT)
            button = "Pitch a tent"
        case "step":
            label = f"Step to {place(view, target)} · {counted(here.leaving, 'step')}"
            step = Step(move, CHOOSE, label, (move,), (f"Step to {target}",))
        case "drop":
            label, icon = f"Drop {target} for 1 more step", emoji.YIELDS[target]
            step = Step(move, verb, label, (move,), (target,), emoji=icon)
        case _:
            label = f"End turn and abandon {view.components.badge[view.me.badge or ''].name}"
            detail, warning = "Draw two badges, keep one", f"{label}?"
            step = Step(move, CHOOSE, label, (move,), ("Abandon",), detail, typed_warning=warning)
            button = "Swap badge, end turn"
    return _choice(view, step, forecast, button)


def _gadget(view: View, gadget: Gadget, forecast: Forecast) -> Choice:
    move, gives = f"gadget {gadget.id}", gains.yield_of(view, gadget, view.me.at)
    stops = view.stage == "moving" and any(m.startswith(("step", "tent")) for m in view.moves)
    step = Step(
        move,
        "gadget",
        f"Use {gadget.name}" + " (ends your walk)" * stops,
        (move,),
        (gadget.name,),
        f"Gain {yield_text(gives)}" if gives else gadget_text(gadget),
        typed_warning=f"{gadget.name} ends your moving and building. Use it anyway?" * stops,
        emoji=emoji.YIELDS["gadget"],
    )
    if gives:
        button = f"Collect {emoji.of_yields(gives)}"
    elif gadget.effect.amount:
        button = f"{gadget.name}: +{counted(gadget.effect.amount, 'step')}"
    else:
        button = f"Use {gadget.name}"
    return _choice(view, step, forecast, button + " (ends walk)" * stops)


def _end(view: View, forecast: Forecast, unused: list[Gadget]) -> Choice:
    """Return End turn, with a warning of the gadgets that ``finish`` would have used first."""
    label = button = "End turn"
    if forecast.meets_badge:
        label += f" and earn {view.components.badge[view.me.badge or ''].name}"
        button += f", earn {emoji.BADGE}"
    names = listed(dict.fromkeys(gadget.name for gadget in unused))
    warning = names and f"You haven't used {names}. End your turn anyway?"
    return Choice(Step("end", "end", label, ("end",), typed_warning=warning), forecast, button)
