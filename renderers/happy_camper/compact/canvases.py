"""Putting the compact pictures together: the public square, and a seat's tall panel."""

from collections.abc import Iterator, Mapping

from engines.happy_camper.components import ROUNDS, Components
from engines.happy_camper.view import View
from renderers.happy_camper.board_parts.backdrop import draw_blank_map, forest
from renderers.happy_camper.board_parts.header import described_day
from renderers.happy_camper.compact import cards, headers, tile_labels
from renderers.happy_camper.compact.layout import GRID
from renderers.happy_camper.compact.scores import draw_final_scores, draw_scores
from renderers.happy_camper.compact.supplies import draw_supplies, steps_left
from renderers.happy_camper.compact.terrains import draw_terrains, tent_costs
from renderers.happy_camper.compact.tile_map import draw_map, piece_art
from renderers.happy_camper.highlights import Highlight, drawn_gadget, offered_badges
from renderers.kit.canvas import Canvas
from renderers.kit.phone import SQUARE, TALL
from renderers.kit.sprite_cache import shared_backdrop


def draw_square(view: View, names: tuple[str, ...], stopped: bool) -> Canvas:
    """Return the public picture: whose turn it is, the map and the scores."""
    canvas = _backdrop(SQUARE)
    draw_map(canvas, view, {})
    headers.draw_public_header(canvas, view, names, stopped)
    draw_scores(canvas, view, names, stopped)
    return canvas


def draw_panel(
    view: View, names: tuple[str, ...], marks: Mapping[str, Highlight], suggested: tuple[str, ...]
) -> Canvas:
    """Return a seat's picture: its choices on the map, and below it what its question needs."""
    canvas = _backdrop(TALL)
    draw_map(canvas, view, marks, suggested)
    if view.winners:
        headers.draw_public_header(canvas, view, names, stopped=False)
        draw_final_scores(canvas, view, names)
        return canvas
    headers.draw_panel_header(canvas, view)
    if drawn := drawn_gadget(view):
        cards.draw_gadget_choice(canvas, view, drawn.id)
        return canvas
    draw_supplies(canvas, view)
    draw_terrains(canvas, view)
    if offered := offered_badges(view):
        cards.draw_badge_choice(canvas, view.components, [badge.id for badge in offered])
    else:
        cards.draw_gadgets(canvas, view)
        cards.draw_badge(canvas, view)
    return canvas


def compact_art(components: Components) -> Iterator[object]:
    """Warm the caches with what the compact pictures add to the wide one's art, yielding each."""
    yield from map(_backdrop, (SQUARE, TALL))
    yield tent_costs(components, False)
    yield from map(headers.round_counter, range(ROUNDS + 1))
    yield from (headers.day_card(*described_day(day)) for day in components.days)
    yield from map(steps_left, range(components.numbers.backpack.value + 1))
    yield from (tile_labels.yields(area.gives, ()) for area in components.areas)
    yield from cards.card_art(components)
    yield from piece_art()


@shared_backdrop
def _backdrop(size: tuple[int, int]) -> Canvas:
    canvas = forest(*size)
    draw_blank_map(canvas, GRID, (GRID.sheet.left + 23, GRID.sheet.top + 17), 32)
    return canvas
