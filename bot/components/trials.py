"""Trying a set of components out: computers play it, and its screens and pictures are made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Any

from bot.components.screen_check import show
from bot.games.registry import SCREENS
from bot.screens.pages.rules import Book, Page, pages_of
from bot.screens.parts import Menu
from bot.screens.table import pictures
from bot.tables import sample_view
from engines import AnyGame, BadComponents, Event
from engines.components import ComponentSet
from engines.contract import Options
from engines.simulation import next_step
from renderers.kit.fonts import can_draw_in_any_font
from renderers.seats import SEATS

MOST_MOVES = 10_000

_LEVELS = ("random", "normal")
_SHOWN_STEPS = 300  # of each game; a long one only repeats itself
_DRAWN_STEPS = (0, 40)
_ADVISED_STEP = 20  # every level is asked here, as whole games of `hard` would take minutes


@dataclass(frozen=True, slots=True)
class Trial:
    """One test of components. ``run`` raises :class:`BadComponents` if a table would fail."""

    name: str
    work: Callable[[], object]
    is_game: bool = False

    def run(self) -> None:
        try:
            self.work()
        except Exception as error:  # whatever it is, it would stop a real game too
            cause = str(error) if isinstance(error, BadComponents) else f"it failed with {error!r}."
            raise BadComponents(f"In {self.name}, {cause}") from error


def trials(game: AnyGame, components: ComponentSet, games: int) -> list[Trial]:
    """Return the trials for a set of components: games, lobby covers and rules pages.

    There are ``games`` of each level at each player count; more if needed to try every option.
    """
    setups = _setups(game, components)
    tables = [(level, players) for players in game.players for level in _LEVELS]
    planned = islice(zip(cycle(tables), cycle(setups)), max(games * len(tables), len(setups)))
    found = [
        Trial(
            f"a game of {players} {level} computers",
            partial(_play, game, components, [level] * players, options, seed, seed < len(tables)),
            is_game=True,
        )
        for seed, ((level, players), options) in enumerate(planned)
    ]
    covers = (pictures.cover(SCREENS[game.id], components, options) for options in setups)
    found += [Trial("the lobby", cover) for cover in covers]
    pages = pages_of(SCREENS, [Book(game.id, components)])
    return found + [Trial(f"the page for {p.topic.title}", partial(_open, p)) for p in pages]


def undrawable(game: AnyGame, components: ComponentSet) -> list[str]:
    """Return the names with letters that neither our fonts nor this computer's have."""
    titles = (topic.title for topic in SCREENS[game.id].help.topics(components))
    labels = (option.label for menu in _menus(game, components) for option in menu.options)
    return [name for name in (*titles, *labels) if not can_draw_in_any_font(name)]


def _menus(game: AnyGame, components: ComponentSet) -> Iterator[Menu]:
    rows = SCREENS[game.id].lobby.options_rows(0, components, {})
    return (row for row in rows if isinstance(row, Menu))


def _setups(game: AnyGame, components: ComponentSet) -> list[Options]:
    """Return enough sets of options for everything in the lobby's menus to be picked in one."""
    setups: list[Options] = []
    for menu in _menus(game, components):
        values = [option.value for option in menu.options]
        for first in range(0, len(values), menu.most):
            setups.append({menu.control.argument: (values * 2)[first : first + menu.most]})
    return setups or [{}]


def _open(page: Page) -> None:
    if page.topic.picture:
        page.topic.picture()


def _play(
    game: AnyGame,
    components: ComponentSet,
    levels: Sequence[str],
    options: Options,
    seed: int,
    thorough: bool,
) -> None:
    state, random = game.start(len(levels), seed, options, components), Random(seed)
    empty = sample_view.empty_table(game, components, [seat.name for seat in SEATS[: len(levels)]])
    moves = steps = 0
    events: list[Event] = []
    while (result := game.result(state)) is None:
        if moves > MOST_MOVES:
            raise BadComponents(f"play had not ended after {MOST_MOVES:,} moves.")
        seat, view, step = next_step(game, state, levels, random)
        if steps < _SHOWN_STEPS:
            table_view = sample_view.seen_from(empty, view, events)
            show(table_view, drawn=thorough and steps in _DRAWN_STEPS)
        if thorough and steps == _ADVISED_STEP:
            _advise(game, state, seat, random)
        made, events = game.apply_all(state, seat, step)
        moves, steps = moves + len(made), steps + 1
    game.load(game.dump(state), components)
    end = replace(sample_view.seen_from(empty, game.view(state, 0), events), result=result)
    show(end, drawn=thorough)


def _advise(game: AnyGame, state: Any, seat: int, random: Random) -> None:
    view = game.view(state, seat)
    for level, computer in game.computers.items():
        if step := computer(view, random):
            game.apply_all(state.clone(), seat, step)
            if level == "normal" and view.decisions[0].kind not in game.unhinted:
                game.reason(view, step)
