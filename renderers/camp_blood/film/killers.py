"""Jason and his Mom, large: silhouettes with glowing eyes, whose bodies run down out of sight."""

import math

from renderers.camp_blood.theme import BLACK, BONE, LAMP
from renderers.kit.canvas import Canvas
from renderers.kit.colours import mix
from renderers.kit.shapes import Box, Point, Shape, disc, ellipse, line, polygon, scaled
from renderers.kit.typesetting.lettering import joined

# The right half of each, right and down from the top of the head, as fractions of its width.
_JASON = (
    *((0, 0), (0.05, 0.006), (0.1, 0.035), (0.135, 0.085), (0.153, 0.16), (0.16, 0.25)),
    *((0.19, 0.29), (0.3, 0.32), (0.38, 0.365), (0.43, 0.44), (0.46, 0.56), (0.5, 0.8)),
    *((0.5, 1.2), (0.35, 1.2), (0.34, 0.82), (0.31, 0.66), (0.29, 0.84), (0.31, 1.2)),
)
_EYE = ((0.025, 0.2), (0.112, 0.158), (0.104, 0.208), (0.066, 0.226))
_MOM = ((0, 0.4), (0.06, 0.4), (0.07, 0.52), (0.12, 0.56), (0.24, 0.6), (0.32, 0.69), (0.46, 1.2))
_LENS = ((0.02, 0.325), (0.07, 0.29), (0.165, 0.255), (0.135, 0.335), (0.095, 0.36), (0.045, 0.355))


def draw_jason(canvas: Canvas, head: Point, width: float, rim: str, lean: float = 0) -> None:
    """Draw Jason from the top of his ``head`` down, leaning clockwise by ``lean`` degrees."""
    cos, sin = math.cos(math.radians(lean)), math.sin(math.radians(lean))

    def leaning(corners: list[Point]) -> Shape:
        turned = ((x * cos - y * sin, -x * sin - y * cos) for x, y in corners)
        return polygon(scaled(head, width, *turned))

    canvas.outlined(leaning([*_JASON, *reversed(_mirrored(_JASON))]), BLACK, rim, 3)
    for eye in (list(_EYE), _mirrored(_EYE)):
        canvas.outlined(leaning(eye), LAMP, mix(BLACK, rim, 0.5), 4)


def draw_mom(canvas: Canvas, head: Point, width: float, rim: str) -> None:
    """Draw Jason's Mom from the top of her bun down, in pearls and pointed spectacles."""

    def at(*corners: Point) -> list[Point]:
        return scaled(head, width, *((x, -y) for x, y in corners))

    bun, hair, face = at((0, 0.075), (0, 0.265), (0, 0.34))
    parts = [
        disc(bun, 0.08 * width),
        ellipse(Box.around(hair, 0.37 * width, 0.29 * width)),
        ellipse(Box.around(face, 0.28 * width, 0.33 * width)),
        line(at((-0.16, 0.0), (0.15, 0.13)), 0.014 * width),
        line(at((0.16, 0.0), (-0.15, 0.13)), 0.014 * width),
        polygon(at(*_MOM, *reversed(_mirrored(_MOM)))),
    ]
    canvas.outlined(joined(parts), BLACK, rim, 3)
    for lens in (list(_LENS), _mirrored(_LENS)):
        canvas.outlined(polygon(at(*lens)), LAMP, mix(BLACK, rim, 0.5), 4)
    for bead in range(-4, 5):
        (centre,) = at((0.115 * math.sin(bead / 3.2), 0.55 + 0.115 * math.cos(bead / 3.2)))
        canvas.fill(disc(centre, 0.015 * width), BONE)


def _mirrored(corners: tuple[Point, ...]) -> list[Point]:
    return [(-x, y) for x, y in corners]
