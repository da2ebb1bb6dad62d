"""The narrator's omens, cutaways and answers for Jason. None is used twice in a night."""

import tomllib
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import NamedTuple

import seeds
from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.contributions import contributions, this_round
from bot.tables.view import TableView
from engines.camp_blood.cards import JASON
from engines.camp_blood.view import View
from engines.components import Row
from engines.narration import Choices

_OMENS_OFFERED = 3


class _Cutaway(Row):
    ask: str
    lead_in: str


class Lines(Row):
    """The contents of ``play_along.toml``."""

    omens: dict[str, str]
    """By a name that is short enough for a menu."""
    cutaways: tuple[_Cutaway, ...]
    answers: dict[str, Choices]
    """By the killer's card."""


class Suggestion(NamedTuple):
    """An omen or a cutaway: what its player is shown, the narrator's line, and its ``{other}``."""

    prompt: str
    line: str
    other: int


@cache
def all_lines() -> Lines:
    return Lines.model_validate(tomllib.loads(seeds.read("camp_blood/play_along.toml")))


def omens(table_view: TableView[View], seat: int) -> list[Suggestion]:
    """Return the omens that a dead counselor may send to the living this round."""
    names, view = NightNames(table_view), table_view.view
    living = [each.seat for each in view.counselors if each.fate == "in-camp"]
    named = {line: name for name, line in all_lines().omens.items()}
    offered: list[Suggestion] = []
    for line in _unused(table_view, named, f"{seat} {this_round(view)}") if living else ():
        other = living[len(offered) % len(living)]
        needs = (("fear", other), ("keepsake", seat))
        if all(names.given(kind, whose) for kind, whose in needs if f"{{{kind}}}" in line):
            offered.append(Suggestion(named[line], line, other))
    return offered[:_OMENS_OFFERED]


def cutaway(table_view: TableView[View], seat: int) -> Suggestion | None:
    """Return the scene that a counselor is offered. It stays the same until it is told."""
    asks = {each.lead_in: each.ask for each in all_lines().cutaways}
    others = [each.seat for each in table_view.view.counselors if each.seat != seat]
    for line in _unused(table_view, asks, str(seat)):
        return Suggestion(asks[line], line, others[list(asks).index(line) % len(others)])
    return None


def silent_answer(table_view: TableView[View], seat: int) -> str:
    """Return how a computer Jason takes a counselor's last words."""
    answers = all_lines().answers
    fitting = answers.get(table_view.view.counselor(seat).killer, answers[JASON])
    return next(iter(_unused(table_view, fitting, "")), fitting[0])


def _unused(table_view: TableView[View], lines: Iterable[str], salt: str) -> list[str]:
    """Return the lines not yet said, in an order that owes nothing to the game's own seed."""
    shuffled, used = list(lines), {each.text for each in contributions(table_view.words)}
    Random(f"{table_view.table.id} {salt}").shuffle(shuffled)
    return [line for line in shuffled if line not in used]
