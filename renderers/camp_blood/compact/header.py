"""The top of the square board: the headline, the threats In Camp, the round and the last find."""

from collections.abc import Iterator

from engines.camp_blood.cards import BODIES, THREATS
from engines.camp_blood.view import View
from renderers.camp_blood import facts
from renderers.camp_blood.board_parts.header import (
    draw_headline,
    draw_threat,
    draw_vacancy,
    threat_plate,
)
from renderers.camp_blood.names import Names
from renderers.camp_blood.theme import BLACK, BLOOD, BONE, LAMP, MIST
from renderers.kit.art.banners import label
from renderers.kit.art.tokens import token
from renderers.kit.canvas import Canvas
from renderers.kit.fonts import Face
from renderers.kit.icons import Appearance, icon
from renderers.kit.phone import SMALLEST_ICON, SMALLEST_TEXT, WIDTH
from renderers.kit.shapes import Box, disc, pill
from renderers.kit.sprite_cache import shared_sprite, temporary_sprite
from renderers.kit.text import Style, fit, text

_HEADLINE_WIDTH = 700
_MARGIN = 12
_THREATS_Y, _FIND_Y = 122, 190
_TITLE_WIDTH, _THREAT_PITCH = 160, 60


def draw_compact_header(canvas: Canvas, view: View, names: Names, stopped: bool) -> None:
    """Draw the headline and, until the game is won, the threats In Camp and the round."""
    draw_headline(canvas, view, names, stopped, _HEADLINE_WIDTH)
    if view.winners:
        return
    strip = _threats(view.in_camp, facts.in_danger(view))
    canvas.stamp(strip, (_MARGIN + strip.box.width / 2, _THREATS_Y))
    stage = label(facts.stage(view, stopped), BLOOD)
    canvas.stamp(stage, (_MARGIN + strip.box.width + stage.box.width / 2, _THREATS_Y))


def draw_last_find(canvas: Canvas, view: View, names: Names) -> None:
    """Draw a line that says who turned up the last card, and what it was."""
    if (turned := view.turned) is None:
        return
    card = facts.card(view, names, turned.card)
    if card.owner is not None:
        deed = f"found {'their' if card.owner == turned.seat else 'a lost'} {card.kind}"
    elif card.id in BODIES:
        deed = "found a Body"
    else:
        deed = f"ran into {facts.spade_name(view, card.id)}"
    line = _find_line(turned.seat, names.characters[turned.seat], deed, card.look)
    canvas.stamp(line, (_MARGIN + line.box.width / 2, _FIND_Y))


def header_art() -> Iterator[object]:
    """Warm the caches with the strip of threats as a night begins, yielding each."""
    yield _threats((), False)
    yield from (_threats((threat,), False) for threat in THREATS)


@shared_sprite
def _threats(in_camp: tuple[str, ...], danger: bool) -> Canvas:
    sprite = threat_plate(_TITLE_WIDTH + _THREAT_PITCH * len(THREATS) + 4, danger)
    style = Style(Face.TITLE, SMALLEST_TEXT)
    heading = "DANGER!" if danger else "Threats"
    sprite.fill(text(heading, style, Box(22, 4, 132, 30)), LAMP if danger else BONE)
    count = f"{len(in_camp)} of {len(THREATS)}"
    sprite.fill(text(count, style, Box(22, 33, 132, 30)), BONE if danger else MIST)
    for place in range(len(THREATS)):
        centre = _TITLE_WIDTH + (place + 0.5) * _THREAT_PITCH, sprite.box.centre[1]
        if place < len(in_camp):
            draw_threat(sprite, in_camp[place], centre)
        else:
            draw_vacancy(sprite, centre)
    return sprite


@temporary_sprite
def _find_line(seat: int, finder: str, deed: str, look: Appearance) -> Canvas:
    style, ends = Style(Face.NAME, 30, SMALLEST_TEXT), 124
    words = f"{fit(finder, style, 230, 40).lines[0]} {deed}"
    room = min(fit(words, style, WIDTH, 40).width + 1, WIDTH - 2 * _MARGIN - ends)
    sprite = Canvas.sprite(room + ends, 54)
    y, right = sprite.box.centre[1], sprite.box.right
    sprite.fill(pill(sprite.box), BLACK)
    sprite.stamp(token(seat, SMALLEST_ICON), (32, y))
    sprite.fill(text(words, style, Box(60, 7, room, 40), "left"), BONE)
    sprite.fill(disc((right - 27, y), 25), look.colour)
    sprite.fill(icon(look.icon, (right - 27, y), SMALLEST_ICON), BONE)
    return sprite
