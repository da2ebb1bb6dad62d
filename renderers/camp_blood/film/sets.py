"""The scenery that the big moments and the poster share."""

import math

from renderers.camp_blood.theme import BLACK, BONE, MIST, SLATE, Sky
from renderers.kit.art.scenery import ridge
from renderers.kit.art.tokens import token
from renderers.kit.canvas import Canvas
from renderers.kit.colours import mix
from renderers.kit.icons import ornament
from renderers.kit.shapes import Box, Point, disc, ellipse, polygon, rectangle, scaled
from renderers.kit.typesetting.lettering import joined

_HALOES = ((2.3, 0.3), (1.8, 0.55), (1.42, 0.8), (1.16, 1))
# A pine's right edge from its tip down, right and up from its foot, as fractions of its height.
_BOUGHS = ((0.11, 0.74), (0.05, 0.75), (0.18, 0.5), (0.1, 0.52), (0.25, 0.24), (0.14, 0.27))
_PINE = (*_BOUGHS, (0.3, 0.04), (0.04, 0.07), (0.04, -0.1))


def sky_with_moon(size: tuple[int, int], sky: Sky, moon: Point, radius: float) -> Canvas:
    """Return a canvas of sky, lit in rings by a moon or sun."""
    canvas = Canvas.opaque(*size, sky.zenith)
    for reach, glow in _HALOES:
        canvas.fill(disc(moon, radius * reach), mix(sky.zenith, sky.horizon, glow))
    canvas.fill(disc(moon, radius), sky.moon)
    return canvas


def draw_bats(canvas: Canvas, *bats: tuple[float, float, float]) -> None:
    """Draw bats, each given as its centre and size."""
    for x, y, size in bats:
        canvas.fill(ornament("bat", (x, y), size), BLACK)


def pine_outline(foot: Point, height: float) -> list[Point]:
    """Return the corners of a pine's silhouette."""
    left = [(-across, up) for across, up in reversed(_PINE)]
    return scaled(foot, height, (0, 1), *_PINE, *left)


def draw_treeline(canvas: Canvas, foot: float, height: float, colour: str, gap: float) -> None:
    """Draw a row of pines, which are shortest at ``gap`` across, and the ground below them."""
    width, bottom = canvas.image.size
    for step, x in enumerate(range(-10, width + 40, 34)):
        openness = min(1, 0.3 + abs(x - gap) / (width * 0.55))
        tall = height * openness * (0.9 + 0.22 * math.sin(step * 2.1 + foot))
        canvas.fill(polygon(pine_outline((x, foot), tall)), colour)
    undergrowth = foot - height * 0.16
    canvas.fill(rectangle(Box(0, undergrowth, width, bottom - undergrowth)), colour)


def draw_ground(canvas: Canvas, top: float) -> None:
    """Draw the black foreground from ``top`` down, with tufts of grass along it."""
    width, bottom = canvas.image.size
    canvas.fill(ridge(width, top, bottom, 4, 70), BLACK)
    blades = (-0.5, 0), (-0.6, 0.7), (-0.15, 0.2), (0, 1), (0.2, 0.2), (0.65, 0.75), (0.5, 0)
    for step, x in enumerate(range(14, width, 67)):
        canvas.fill(polygon(scaled((x, top + 6), 24 + 7 * math.sin(step * 1.7), *blades)), BLACK)


def draw_grave(canvas: Canvas, seat: int, foot: Point, height: float) -> None:
    """Draw a headstone that bears a seat's piece."""
    x, y = foot
    width = height * 0.72
    arch = ellipse(Box(x - width / 2, y - height, width, width))
    slab = joined([arch, rectangle(Box(x - width / 2, y - height + width / 2, width, height))])
    slab = slab.within(rectangle(Box(x - width, y - height, 2 * width, height)))
    side = slab.moved(height * 0.07, 0)
    canvas.outlined(joined([slab, side]), mix(SLATE, MIST, 0.25), BLACK, 3)
    canvas.fill(slab, mix(MIST, BONE, 0.35))
    canvas.stamp(token(seat, round(height * 0.36)), (x, y - height * 0.64))
    for down, length in ((0.34, 0.62), (0.24, 0.42)):
        engraved = Box.around((x, y - height * down), width * length, height * 0.035)
        canvas.fill(rectangle(engraved), SLATE)
