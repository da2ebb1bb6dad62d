"""Putting a seat's panel together, from the parts that its open question needs."""

from collections.abc import Iterator, Sequence
from itertools import product

from engines.summer_camp.components import Card, Components
from engines.summer_camp.effects import (
    Discard,
    DiscardFor,
    Explore,
    GiveAway,
    Move,
    PayToMove,
    Recover,
    Redraw,
    Take,
)
from engines.summer_camp.payment import most_energy
from engines.summer_camp.view import View
from renderers.kit.canvas import Canvas
from renderers.summer_camp.board_parts.header import stage_of
from renderers.summer_camp.compact.backdrops import panel_backdrop
from renderers.summer_camp.compact.choices import draw_decks, draw_destinations, draw_opponents
from renderers.summer_camp.compact.grids import draw_cards, draw_market
from renderers.summer_camp.compact.labels import tag
from renderers.summer_camp.compact.layout import HAND, HAND_TILES, MARKET, MARKET_TILES, PILE_TILES
from renderers.summer_camp.compact.standings import draw_chips
from renderers.summer_camp.compact.straight_trails import draw_straight_trails
from renderers.summer_camp.compact.supplies import draw_supplies
from renderers.summer_camp.compact.tiles import blank_tile, glow, tile
from renderers.summer_camp.compact.wound_trails import wound_trails
from renderers.summer_camp.theme import DRAW

_EMPTY_HAND = "No cards in hand"
_MOST_READ_IN_HAND = 3
"""With more kinds of card than this, the hand's tiles are too narrow for every action's words."""


def draw_panel(view: View, names: tuple[str, ...]) -> Canvas:
    """Draw the scores, the trails, whatever the seat is choosing from, and its hand."""
    canvas, budget = panel_backdrop(), _budget(view)
    if isinstance(view.question, Move | PayToMove):
        board = wound_trails(view, stopped=False).image
        canvas.image.paste(board.crop((0, 0, board.width, MARKET.bottom + 2)))
        draw_destinations(canvas, view)
    else:
        canvas.stamp(tag(*stage_of(view, stopped=False)), (88, 88))
        draw_straight_trails(canvas, view)
        _draw_dock(canvas, view, names, budget)
    draw_chips(canvas, view, names)
    draw_supplies(canvas, view, _caption(view), budget)
    if view.hand:
        draw_cards(canvas, view.components, view.hand, HAND, HAND_TILES, _is_discarding(view))
    else:
        canvas.stamp(blank_tile(DRAW.icon, _EMPTY_HAND, HAND_TILES[0]), HAND.centre)
    return canvas


def panel_art(components: Components, cards: Sequence[Card]) -> Iterator[object]:
    """Warm the caches with the panel's background and these cards' usual tiles, yielding each."""
    yield panel_backdrop()
    yield from map(glow, (MARKET_TILES[0], *HAND_TILES))
    yield blank_tile(DRAW.icon, _EMPTY_HAND, HAND_TILES[0])
    for card in cards:
        in_the_first_deck = not card.cost
        for size, copies in product(HAND_TILES[:3], (1, 2, 3) if in_the_first_deck else (1,)):
            yield tile(components, card.id, size, "held", copies)
        if card.cost:
            yield tile(components, card.id, MARKET_TILES[0], "for sale")
            yield tile(components, card.id, MARKET_TILES[0], "too dear")


def _draw_dock(canvas: Canvas, view: View, names: tuple[str, ...], budget: int | None) -> None:
    match view.question:
        case Explore():
            draw_decks(canvas, view)
        case GiveAway():
            draw_opponents(canvas, view, names)
        case Recover():
            draw_cards(canvas, view.components, view.me.discard, MARKET, PILE_TILES, lit=True)
        case _ if _is_discarding(view) and len(set(view.hand)) > _MOST_READ_IN_HAND:
            draw_cards(canvas, view.components, view.hand, MARKET, PILE_TILES, lit=True)
        case _:
            draw_market(canvas, view, budget)


def _is_discarding(view: View) -> bool:
    return isinstance(view.question, Discard | Redraw | DiscardFor)


def _budget(view: View) -> int | None:
    """Return the highest price of a card that the seat could have now, if it is choosing one."""
    if isinstance(view.question, Take):
        return view.question.up_to
    return most_energy(view) if view.decisions and not view.question else None


def _caption(view: View) -> str:
    match view.question:
        case None:
            return "Your hand" if view.decisions else "Your next hand"
        case Move() | PayToMove():
            return "Move which pawn?"
        case Take():
            return "Take which card, free?"
        case Explore():
            return "Take from which deck?"
        case Recover():
            return "Take back which card?"
        case GiveAway():
            return "Give the card to whom?"
        case _:
            return "Discard which card?"
