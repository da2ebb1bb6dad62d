"""Anti-aliased shapes. Pillow draws hard edges, so each is drawn large and then reduced."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from renderers.kit.caches import MASKS
from renderers.kit.nine_slice import stretched

Point = tuple[float, float]

_OVERSAMPLING = 4
_SMALLEST_STRETCHED = 6000
# In pixels. A hill drawn large all at once takes 20 MB, which the process would then hold on to.
_LARGEST_BAND = 150_000


class Box(NamedTuple):
    """A rectangle, in pixels."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        """Return a box of the given size, centred on ``centre``."""
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        """Return the box with each side moved inwards ``by`` so many pixels."""
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True, slots=True)
class Shape:
    """A greyscale mask, and the position of its top left corner."""

    mask: Image.Image
    left: int = 0
    top: int = 0

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, *self.mask.size)

    @property
    def weight(self) -> int:
        """The shape's size in bytes, for the caches."""
        return self.mask.width * self.mask.height

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(self.mask, self.left + round(right), self.top + round(down))

    def centred(self, centre: Point) -> "Shape":
        box = Box.around(centre, *self.mask.size)
        return Shape(self.mask, round(box.left), round(box.top))

    def blurred(self, radius: float) -> "Shape":
        margin = math.ceil(radius * 2.5)
        mask = ImageOps.expand(self.mask, margin).filter(ImageFilter.GaussianBlur(radius))
        return Shape(mask, self.left - margin, self.top - margin)

    def grown(self, by: float) -> "Shape":
        """Return the shape enlarged all round, with soft corners. Fill it first for an outline."""
        # A blurred edge has faded to about 40 of 255 at one radius out, where the ramp cuts it.
        return self.blurred(by)._levelled(_ramp(by))

    def faded(self, opacity: float) -> "Shape":
        return self if opacity == 1 else self._levelled(_fade(opacity))

    def within(self, other: "Shape") -> "Shape":
        """Return the part of this shape that ``other`` covers."""
        return Shape(ImageChops.multiply(self.mask, self._cover(other)), self.left, self.top)

    def without(self, other: "Shape") -> "Shape":
        """Return the part of this shape that ``other`` leaves uncovered."""
        return Shape(ImageChops.subtract(self.mask, self._cover(other)), self.left, self.top)

    def _levelled(self, levels: bytes) -> "Shape":
        # Image.point goes through its table in Python each time, which outlasts the work itself.
        mask = Image.frombytes("L", self.mask.size, self.mask.tobytes().translate(levels))
        return Shape(mask, self.left, self.top)

    def _cover(self, other: "Shape") -> Image.Image:
        cover = Image.new("L", self.mask.size)
        cover.paste(other.mask, (other.left - self.left, other.top - self.top))
        return cover


def scaled(origin: Point, size: float, *corners: Point) -> list[Point]:
    """Return points from ``corners``: fractions of ``size``, right and up from ``origin``."""
    return [(origin[0] + across * size, origin[1] - up * size) for across, up in corners]


def rectangle(box: Box) -> Shape:
    """Return a rectangle snapped to whole pixels, which needs no anti-aliasing."""
    left, top = round(box.left), round(box.top)
    return Shape(Image.new("L", (round(box.right) - left, round(box.bottom) - top), 255), left, top)


def disc(centre: Point, radius: float) -> Shape:
    return ellipse(Box.around(centre, 2 * radius, 2 * radius))


@MASKS.memoize
def ellipse(box: Box) -> Shape:
    return _antialiased(_corners(box), 0, lambda pen, points: pen.ellipse(points, 255))


@MASKS.memoize
def rounded(box: Box, radius: float) -> Shape:
    """Return a rectangle with rounded corners."""
    large = round(radius * _OVERSAMPLING)
    # Only the corners are worth drawing large, so most of each straight side is put in afterwards.
    across, down = (max(0, int(side - 2 * radius) - 6) for side in (box.width, box.height))
    if box.width * box.height < _SMALLEST_STRETCHED:
        across = down = 0
    ends = _corners(Box(box.left, box.top, box.width - across, box.height - down))
    shape = _antialiased(ends, 0, lambda pen, points: pen.rounded_rectangle(points, large, 255))
    mask = stretched(shape.mask, across, down) if across or down else shape.mask
    return Shape(mask, shape.left, shape.top)


def pill(box: Box) -> Shape:
    """Return a rectangle with semicircular ends."""
    return rounded(box, min(box.width, box.height) / 2 - 0.5)


def polygon(corners: Sequence[Point]) -> Shape:
    return _antialiased(corners, 0, lambda pen, points: pen.polygon(points, 255))


def line(through: Sequence[Point], width: float) -> Shape:
    """Return a line through the points, with round ends and joints."""

    def stroke(pen: ImageDraw.ImageDraw, points: list[Point]) -> None:
        pen.line(points, 255, round(width * _OVERSAMPLING))
        for point in points:
            pen.circle(point, max(0, width * _OVERSAMPLING / 2 - 0.5), 255)

    return _antialiased(through, width / 2, stroke)


def radial(centre: Point, radius: Callable[[float], float], corners: int = 120) -> Shape:
    """Return a polygon whose ``radius`` is a function of the angle, clockwise from straight up."""
    x, y = centre
    angles = (math.tau * corner / corners for corner in range(corners))
    return polygon([(x + radius(a) * math.sin(a), y - radius(a) * math.cos(a)) for a in angles])


def sunburst(centre: Point, length: float, count: int = 10) -> Shape:
    """Return ``count`` wedge-shaped rays around ``centre``."""
    x, y = centre
    corners = []
    for ray in range(count):
        edges = (math.tau * (ray + side) / count for side in (0.25, 0.75))
        corners += [centre, *((x + length * math.cos(a), y + length * math.sin(a)) for a in edges)]
    return polygon(corners)


@lru_cache(maxsize=32)
def _ramp(by: float) -> bytes:
    steep = (round(128 + (level - 40) * by * 4) for level in range(1, 256))
    return bytes([0, *(min(255, max(0, level)) for level in steep)])


@lru_cache(maxsize=16)
def _fade(opacity: float) -> bytes:
    return bytes(round(level * opacity) for level in range(256))


def _corners(box: Box) -> list[Point]:
    # Pillow includes the far edge, which would make a shape one sample too large.
    sample = 1 / _OVERSAMPLING
    return [(box.left, box.top), (box.right - sample, box.bottom - sample)]


def _antialiased(
    points: Sequence[Point],
    margin: float,
    draw: Callable[[ImageDraw.ImageDraw, list[Point]], None],
) -> Shape:
    """Return what ``draw`` paints, drawn large in horizontal bands and then reduced."""
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    width, height = int(max(xs) + margin - left) + 1, int(max(ys) + margin - top) + 1
    scaled = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in points]
    mask, rows = Image.new("L", (width, height)), max(1, _LARGEST_BAND // width)
    if rows < height:
        # Pillow rounds towards zero, which would differ above and below a band's top.
        scaled = [(x, math.floor(y)) for x, y in scaled]
    for row in range(0, height, rows):
        large = Image.new("L", (width * _OVERSAMPLING, min(rows, height - row) * _OVERSAMPLING))
        draw(ImageDraw.Draw(large), [(x, y - row * _OVERSAMPLING) for x, y in scaled])
        mask.paste(large.reduce(_OVERSAMPLING), (0, row))
    return Shape(mask, left, top)
