"""What is drawn in advance is what games then ask the caches for."""

from random import Random

import pytest

from engines import GAMES
from engines.simulation import next_step
from renderers import camp_blood, happy_camper, summer_camp
from renderers.kit import caches

NAMES = ("Ann", "Bob", "Cy", "Di")


def summer_panel(view):
    return summer_camp.board(view, NAMES), summer_camp.hand(view)


def happy_panel(view):
    return happy_camper.board(view, NAMES)


def bloody_panel(view):
    return camp_blood.night(view, camp_blood.Names(*[NAMES] * 5, ("Cabin",) * 14))


@pytest.mark.parametrize(
    ("pictures", "panel", "brushes"),
    [
        (summer_camp, summer_panel, ["backdrop.landscape", "cards.draw_face"]),
        (happy_camper, happy_panel, ["backdrop.draw_pine", "header.sunburst", "terrain._path"]),
        (camp_blood, bloody_panel, ["scenery.landscape", "cards.sunburst", "cabins.polygon"]),
    ],
)
def test_a_game_draws_no_scenery_or_card_again(monkeypatch, pictures, panel, brushes):
    game = GAMES[pictures.__name__.removeprefix("renderers.").replace("_", "-")]
    state, random = game.start(4, 1), Random(1)
    for _ in range(30):
        seat, view, step = next_step(game, state, ["normal"] * 4, random)
        game.apply_all(state, seat, step)
    for shelf in caches.SHELVES:
        shelf.clear()

    assert all(piece is not None for piece in pictures.common_art(game.components))

    used = []
    for brush in brushes:
        monkeypatch.setattr(f"{pictures.__name__}.{brush}", lambda *_, of=brush: used.append(of))
    panel(view)
    assert used == []
