"""The four finished pictures, each cached by what it shows."""

from collections.abc import Iterator

from engines.summer_camp.components import Components
from engines.summer_camp.view import View
from renderers.kit.caches import PICTURES, POSTERS
from renderers.kit.encoding import picture
from renderers.kit.names import drawn_name, spoken_name
from renderers.picture import Picture
from renderers.summer_camp.alt_text import board_alt, card_alt, cover_alt, hand_alt
from renderers.summer_camp.backdrop import backdrop
from renderers.summer_camp.cards import card_face
from renderers.summer_camp.hands import draw_hand
from renderers.summer_camp.header import draw_header
from renderers.summer_camp.market import draw_market
from renderers.summer_camp.palette import PALETTE
from renderers.summer_camp.pawns import draw_pawns
from renderers.summer_camp.posters import activity_name, draw_card, draw_cover
from renderers.summer_camp.standings import draw_standings
from renderers.summer_camp.trails import lake_with_trails


@PICTURES.keep
def board(view: View, names: tuple[str, ...], stopped: bool = False) -> Picture:
    """The whole table. Nothing secret is drawn, whoever's view it is.

    ``names`` are by seat. A ``stopped`` game was ended early, so it is nobody's turn.
    """
    drawn = tuple(drawn_name(name, seat) for seat, name in enumerate(names))
    spoken = tuple(spoken_name(name, seat) for seat, name in enumerate(names))
    canvas = lake_with_trails(view)
    draw_header(canvas, view, drawn, stopped)
    draw_pawns(canvas, view)
    draw_market(canvas, view)
    draw_standings(canvas, view, drawn, stopped)
    return picture(canvas, board_alt(view, spoken, stopped), PALETTE)


def hand(view: View) -> Picture:
    """The cards that the view's seat holds."""
    return _hand(view.components, view.hand)


@POSTERS.keep
def cover(components: Components, activities: tuple[str, ...] | None) -> Picture:
    """The lobby's banner. ``activities`` is ``None`` when they are left to chance."""
    names = [activity_name(activity, components) for activity in activities or ()]
    return picture(draw_cover(components, activities), cover_alt(names))


@POSTERS.keep
def card(components: Components, card_id: str) -> Picture:
    """One of the cards in ``components``, large."""
    return picture(draw_card(components, card_id), card_alt(components, card_id))


def common_art(components: Components) -> Iterator[object]:
    """Draws the lake and the default activities' cards into the caches, one by one."""
    yield backdrop()
    for each in components.cards_for(components.setup.default_activities):
        yield draw_hand(components, (each.id,))
        if each.cost:
            yield card_face(components, each.id, 1, priced=True)


@PICTURES.keep
def _hand(components: Components, cards: tuple[str, ...]) -> Picture:
    return picture(draw_hand(components, cards), hand_alt(components, cards), PALETTE)
