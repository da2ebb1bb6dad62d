"""Summer Camp's finished pictures: wide and compact, each cached by what it shows."""

from collections.abc import Iterator

from engines.summer_camp.components import Components
from engines.summer_camp.view import View
from renderers.kit.caches import PICTURES, STATIC_PICTURES
from renderers.kit.png import picture
from renderers.kit.user_text import alt_text_name, drawable_name
from renderers.picture import Picture
from renderers.summer_camp.alt_text import (
    board_alt,
    card_alt,
    compact_board_alt,
    cover_alt,
    hand_alt,
    panel_alt,
)
from renderers.summer_camp.art.cards import card_face
from renderers.summer_camp.board_parts.backdrop import backdrop
from renderers.summer_camp.board_parts.header import draw_header
from renderers.summer_camp.board_parts.market import draw_market
from renderers.summer_camp.board_parts.pawns import draw_pawns
from renderers.summer_camp.board_parts.standings import draw_standings
from renderers.summer_camp.board_parts.trails import lake_with_trails
from renderers.summer_camp.compact.backdrops import wound_backdrop
from renderers.summer_camp.compact.board import draw_compact_board
from renderers.summer_camp.compact.panel import draw_panel, panel_art
from renderers.summer_camp.cover_and_card import (
    activity_name,
    draw_card,
    draw_compact_cover,
    draw_cover,
)
from renderers.summer_camp.hands import draw_hand
from renderers.summer_camp.palette import PALETTE


@PICTURES.memoize
def board(view: View, names: tuple[str, ...], stopped: bool = False) -> Picture:
    """Return the picture of the whole table. Nothing secret is drawn, whoever's view it is.

    ``names`` are by seat. A ``stopped`` game was ended early, so it is nobody's turn.
    """
    legible = _legible(names)
    canvas = lake_with_trails(view)
    draw_header(canvas, view, legible, stopped)
    draw_pawns(canvas, view)
    draw_market(canvas, view)
    draw_standings(canvas, view, legible, stopped)
    return picture(canvas, board_alt(view, _spoken(names), stopped), PALETTE)


@PICTURES.memoize
def compact_board(view: View, names: tuple[str, ...], stopped: bool = False) -> Picture:
    """Return the square picture of the trails and scores, or of the result. It has no secrets."""
    canvas = draw_compact_board(view, _legible(names), stopped)
    return picture(canvas, compact_board_alt(view, _spoken(names), stopped), PALETTE)


def panel(view: View, names: tuple[str, ...], stopped: bool = False) -> Picture:
    """Return the private 4:5 picture of what the view's seat needs for its next decision.

    A spectator gets the compact board, as does everyone once the game is over.
    """
    if view.seat is None or view.winners or stopped:
        return compact_board(view, names, stopped)
    return _panel(view, names)


def hand(view: View) -> Picture:
    """Return the picture of the cards that the view's seat holds."""
    return _hand(view.components, view.hand)


@STATIC_PICTURES.memoize
def cover(components: Components, activities: tuple[str, ...] | None) -> Picture:
    """Return the lobby's banner. ``activities`` is ``None`` when they are left to chance."""
    return picture(draw_cover(components, activities), _cover_alt(components, activities))


@STATIC_PICTURES.memoize
def compact_cover(components: Components, activities: tuple[str, ...] | None) -> Picture:
    """Return the lobby's square picture, which shows the same as :func:`cover`."""
    return picture(draw_compact_cover(components, activities), _cover_alt(components, activities))


@STATIC_PICTURES.memoize
def card(components: Components, card_id: str) -> Picture:
    """Return a large picture of one of the cards in ``components``."""
    return picture(draw_card(components, card_id), card_alt(components, card_id))


def common_art(components: Components) -> Iterator[object]:
    """Warm the caches with the lake and the default activities' cards, yielding after each."""
    yield backdrop()
    yield wound_backdrop()
    cards = components.cards_for(components.setup.default_activities)
    for each in cards:
        yield draw_hand(components, (each.id,))
        if each.cost:
            yield card_face(components, each.id, 1, priced=True)
    yield from panel_art(components, cards)


@PICTURES.memoize
def _panel(view: View, names: tuple[str, ...]) -> Picture:
    return picture(draw_panel(view, _legible(names)), panel_alt(view, _spoken(names)), PALETTE)


@PICTURES.memoize
def _hand(components: Components, cards: tuple[str, ...]) -> Picture:
    return picture(draw_hand(components, cards), hand_alt(components, cards), PALETTE)


def _cover_alt(components: Components, activities: tuple[str, ...] | None) -> str:
    return cover_alt([activity_name(activity, components) for activity in activities or ()])


def _legible(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(drawable_name(name, seat) for seat, name in enumerate(names))


def _spoken(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(alt_text_name(name, seat) for seat, name in enumerate(names))
