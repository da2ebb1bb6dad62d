"""A seat's cards on its panel: gadgets and badge, or those that it is choosing between."""

from collections.abc import Iterator

from engines.happy_camper.components import TERRAINS, Components
from engines.happy_camper.view import View
from engines.happy_camper.wording import badge_text, gadget_text
from engines.prose import counted
from renderers.happy_camper.board_parts.campers import spent_gadgets
from renderers.happy_camper.compact.layout import (
    BADGE,
    FOOT,
    GADGETS,
    GAP,
    OFFER,
    columns,
    legible,
)
from renderers.happy_camper.compact.plates import area_disc, plate
from renderers.happy_camper.theme import (
    FADED_INK,
    INK,
    PARCHMENT,
    YIELDS,
    badge_appearance,
    gadget_icon,
)
from renderers.kit.art.badges import badge
from renderers.kit.canvas import Canvas
from renderers.kit.colours import PAPER, SUN, WHITE, darker, lighter
from renderers.kit.fonts import Face
from renderers.kit.icons import icon, ornament
from renderers.kit.phone import SMALLEST_ICON
from renderers.kit.shapes import Box
from renderers.kit.sprite_cache import shared_sprite, temporary_sprite
from renderers.kit.text import text

_TEAL = YIELDS["gadget"].colour
_PATCH = 66
_MOST_GADGETS = 3
_CHIPS = columns(GADGETS, _MOST_GADGETS)
_LISTED = int((FOOT.height + GAP) / (_MOST_GADGETS + 1)) - GAP


def card_art(components: Components) -> Iterator[object]:
    """Warm the caches with every gadget and badge as it is usually shown, yielding each."""
    for gadget in components.gadget:
        yield from (gadget_chip(components, gadget, spent) for spent in (False, True))
    for badge_id in components.badge:
        yield _offer(components, badge_id, columns(OFFER, 2)[0].width)
        yield _goal(components, badge_id, 0)


def draw_gadgets(canvas: Canvas, view: View) -> None:
    """Draw the seat's gadgets, each with the terrain that it works in, or a tick once used."""
    held = view.me.gadgets
    spent = spent_gadgets(held, view.used if view.decisions else ())
    chips = [gadget_chip(view.components, *each) for each in zip(held, spent, strict=True)]
    chips += [_empty_chip()] * (view.components.numbers.most_gadgets.value - len(held))
    for chip, box in zip(chips, _CHIPS, strict=False):
        canvas.stamp(chip, box.centre)


@shared_sprite
def _empty_chip() -> Canvas:
    """Return the room for another gadget."""
    sprite = plate(_CHIPS[0].width, _CHIPS[0].height, darker(_TEAL, 0.45))
    sprite.fill(ornament(YIELDS["gadget"].icon, sprite.box.centre, 32), _TEAL)
    return sprite


@shared_sprite
def gadget_chip(components: Components, gadget: str, spent: bool) -> Canvas:
    """Return a gadget's icon and name."""
    card, box = components.gadget[gadget], _CHIPS[0]
    sprite = plate(box.width, box.height, darker(PARCHMENT, 0.08) if spent else _TEAL)
    ink, y = FADED_INK if spent else WHITE, box.height / 2
    sprite.fill(icon("check_bold" if spent else gadget_icon(gadget), (23, y), SMALLEST_ICON), ink)
    sprite.fill(text(card.name, legible(), Box(43, 0, box.width - 85, box.height), "left"), ink)
    if card.where in TERRAINS:
        sprite.stamp(area_disc(card.where, 42), (box.width - 22, y))
    return sprite


def draw_gadget_choice(canvas: Canvas, view: View, drawn: str) -> None:
    """Draw what the gadget just ``drawn`` does, above what each that it could replace does."""
    for place, gadget in enumerate((drawn, *view.me.gadgets)):
        y = FOOT.top + place * (_LISTED + GAP) + _LISTED / 2
        canvas.stamp(_explained(view.components, gadget, not place), (FOOT.centre[0], y))


@temporary_sprite
def _explained(components: Components, gadget: str, new: bool) -> Canvas:
    card = components.gadget[gadget]
    sprite = plate(FOOT.width, _LISTED, SUN if new else PAPER)
    sprite.fill(icon(gadget_icon(gadget), (25, _LISTED / 2), 38), INK if new else _TEAL)
    name = f"New: {card.name}" if new else card.name
    sprite.fill(text(name, legible(lines=2), Box(47, 0, 190, _LISTED), "left"), INK)
    effect = Box(248, 0, FOOT.width - 252, _LISTED)
    sprite.fill(text(gadget_text(card), legible(face=Face.BODY, lines=2), effect, "left"), INK)
    return sprite


def draw_badge(canvas: Canvas, view: View) -> None:
    """Draw the badge that the seat is working on, if it has one."""
    if view.me.badge:
        canvas.stamp(_goal(view.components, view.me.badge, view.me.progress), BADGE.centre)


@temporary_sprite
def _goal(components: Components, badge_id: str, progress: int) -> Canvas:
    card = components.badge[badge_id]
    goal = card.condition.count
    sprite = plate(BADGE.width, BADGE.height, PAPER)
    sprite.stamp(badge(badge_appearance(badge_id), _PATCH), (39, 34))
    line = Box(80, 2, BADGE.width - 94, 36)
    title = f"{card.name} badge · {counted(card.points, 'point')}"
    sprite.fill(text(title, legible(30), line._replace(width=line.width - 140), "left"), INK)
    if progress >= goal:
        sprite.fill(text("Done!", legible(32), line, "right"), YIELDS["choice"].colour)
    else:
        sprite.fill(text(f"{progress} of {goal}", legible(32), line, "right"), INK)
    wish = line._replace(top=35, height=32)
    sprite.fill(text(badge_text(card), legible(face=Face.BODY), wish, "left"), INK)
    return sprite


def draw_badge_choice(canvas: Canvas, components: Components, offered: list[str]) -> None:
    """Draw the badges on offer, side by side."""
    for badge_id, box in zip(offered, columns(OFFER, len(offered)), strict=True):
        canvas.stamp(_offer(components, badge_id, box.width), box.centre)


@shared_sprite
def _offer(components: Components, badge_id: str, width: float) -> Canvas:
    card, look = components.badge[badge_id], badge_appearance(badge_id)
    sprite = plate(width, OFFER.height, lighter(SUN, 0.7))
    sprite.stamp(badge(look, _PATCH), (36, 34))
    sprite.fill(text(card.name, legible(30), Box(76, 1, width - 82, 33), "left"), INK)
    points = Box(76, 30, width - 82, 30)
    sprite.fill(text(counted(card.points, "point"), legible(), points, "left"), FADED_INK)
    wish = Box(8, 59, width - 12, 60)
    sprite.fill(text(badge_text(card), legible(face=Face.BODY, lines=2), wish, "left"), INK)
    return sprite
