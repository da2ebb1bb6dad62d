"""The middle of the square board when it shows a scene: the arrival, or the card just turned."""

from collections.abc import Iterator

from engines.camp_blood.cards import FORTITUDE, JASON
from engines.camp_blood.state import Turned
from engines.camp_blood.view import View
from renderers.camp_blood import facts
from renderers.camp_blood.art.cabins import cabin_at_a_distance
from renderers.camp_blood.art.cards import card_face
from renderers.camp_blood.art.jason import jason_figure
from renderers.camp_blood.board_parts.camp import campfire
from renderers.camp_blood.board_parts.epilogue import draw_headstone, draw_survivor
from renderers.camp_blood.layout import PHONE
from renderers.camp_blood.names import Names
from renderers.camp_blood.theme import BLACK, BLOOD, BONE, LAMP
from renderers.kit.art.tokens import token
from renderers.kit.canvas import Canvas
from renderers.kit.fonts import Face
from renderers.kit.phone import SMALLEST_TEXT
from renderers.kit.shapes import Box, rounded
from renderers.kit.sprite_cache import shared_sprite
from renderers.kit.text import Style, fit, text

_CARD_WIDTH = 290
_CAPTION_HEIGHT = 104
_JASON_HEIGHT = 290
_BESIDE_JASON, _ALONE = 1.5, 1.9  # the cabin's scale
# How far across from the middle and down the area each cabin stands, and its scale.
_CABINS_AT_ARRIVAL = (
    (0, 92, 0.85),
    (-160, 112, 1),
    (160, 112, 1),
    (-328, 190, 1.2),
    (328, 190, 1.2),
)
_AROUND_THE_FIRE = ((-140, 316), (140, 316), (-222, 340))
# What follows a counselor's name, by the kind of scene or of decision.
_DEEDS = {
    "threat": "is not alone!",
    "spend": "fights back!",
    "vehicle": "finds a way out",
    "weapon": "finds a Weapon",
    "lost-weapon": "finds a lost Weapon",
    "body": "finds a Body",
    "insanity": "goes insane",
    "fortitude": "gains a weapon",
    "fight": "fights back!",
    "fight-jason": "fights him off!",
    "distract": "slips away",
    "rescue": "comes to the rescue!",
    "intrusion": "lets a threat in",
    "closing-in": "lets the last one in",
    "death": "is caught",
    "escape": "gets out alive!",
}


def is_encounter(view: View) -> bool:
    """Return whether the open question is about the card just turned, and not about the cabins."""
    return _moment(view) in _DEEDS


def draw_arrival(canvas: Canvas, view: View, area: Box) -> None:
    """Draw the counselors round the campfire, before the cabins are first laid out."""
    x = area.centre[0]
    for across, down, scale in _CABINS_AT_ARRIVAL:
        canvas.stamp(cabin_at_a_distance(scale), (x + across, area.top + down))
    canvas.stamp(campfire(), (x, area.bottom - 100))
    for counselor, (across, down) in zip(view.counselors, _AROUND_THE_FIRE, strict=False):
        canvas.stamp(token(counselor.seat, 64), (x + across, area.top + down))


def draw_encounter(canvas: Canvas, view: View, turned: Turned, names: Names, area: Box) -> None:
    """Draw the card just turned, beside where it was found or what it led to, with a caption."""
    moment = _moment(view)
    seat = view.scene.who if view.scene else view.victim or turned.seat
    card = facts.card(view, names, FORTITUDE if moment == "fortitude" else turned.card)
    left, top = area.left + _CARD_WIDTH, area.bottom - _CAPTION_HEIGHT - 10
    caption = Box(left, top, area.right - left - 10, _CAPTION_HEIGHT)
    x = caption.centre[0]
    if moment == "escape":
        draw_survivor(canvas, (x, top - 132))
    elif card.id == JASON:
        figure = jason_figure(_JASON_HEIGHT, BLACK, rim=BLOOD)
        canvas.stamp(figure, (x + 96, top + 16 - figure.box.height / 2))
        x -= 130
    if moment == "death":
        draw_headstone(canvas, x, top + 2)
    elif moment != "escape":
        scale = _BESIDE_JASON if card.id == JASON else _ALONE
        canvas.stamp(cabin_at_a_distance(scale), (x, top + 4 - 64 * scale))
    canvas.stamp(card_face(card, 1, PHONE), (area.left + _CARD_WIDTH / 2, area.centre[1]))
    deed = "is cornered!" if view.victim else _DEEDS[moment]
    _draw_caption(canvas, caption, seat, names.characters[seat], deed)
    where = Box(left + 16, top + 60, caption.width - 32, 36)
    canvas.fill(text(_where(turned, names), Style(Face.TITLE, 30, SMALLEST_TEXT), where), LAMP)


def scene_art() -> Iterator[object]:
    """Warm the caches with what stands beside a card that was just turned, yielding each."""
    yield jason_figure(_JASON_HEIGHT, BLACK, rim=BLOOD)
    yield from map(cabin_at_a_distance, (_BESIDE_JASON, _ALONE))


def _moment(view: View) -> str:
    """Return the kind of the open scene, or else of the open decision."""
    if view.scene:
        return view.scene.kind
    return next((decision.kind for decision in view.asked if not decision.optional), "")


def _where(turned: Turned, names: Names) -> str:
    if not turned.cabin:
        return "The Final Chapter"
    return " · ".join(filter(None, [f"Cabin {turned.cabin}", names.place(turned.cabin)]))


@shared_sprite
def _blank_caption(width: float) -> Canvas:
    sprite = Canvas.sprite(width, _CAPTION_HEIGHT)
    sprite.fill(rounded(sprite.box, 18), BLACK)
    return sprite


def _draw_caption(canvas: Canvas, plate: Box, seat: int, name: str, deed: str) -> None:
    canvas.stamp(_blank_caption(plate.width), plate.centre)
    style, room = Style(Face.NAME, 38, SMALLEST_TEXT), plate.width - 84
    smallest = style._replace(size=SMALLEST_TEXT)
    spare = room - fit(f"{deed} ", smallest, room, 48).width - 2
    words = f"{fit(name, smallest, spare, 48).lines[0]} {deed}"
    left = plate.centre[0] - fit(words, style, room, 48).width / 2 + 26
    canvas.stamp(token(seat, 42), (left - 31, plate.top + 34))
    canvas.fill(text(words, style, Box(left, plate.top + 10, room, 48), "left"), BONE)
