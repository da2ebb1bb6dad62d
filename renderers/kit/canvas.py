""":class:`Canvas`, the image that shapes are drawn on, and :class:`Sprite`, a finished drawing."""

from typing import NamedTuple

from PIL import Image, ImageColor

from renderers.kit.colours import SHADOW
from renderers.kit.regions import Bounds, Region, split_into_regions
from renderers.kit.shapes import Box, Point, Shape
from renderers.kit.typesetting.lettering import ColourLettering

SPRITE_MODE = "RGBa"
"""The Pillow mode of sprites: premultiplied alpha, which blends three times as fast as RGBA."""


class Canvas:
    """An image to draw on: an opaque picture, or a transparent sprite to stamp on others."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def opaque(cls, width: int, height: int, colour: str) -> "Canvas":
        """Return a new opaque canvas of one colour."""
        return cls(Image.new("RGB", (width, height), colour))

    @classmethod
    def sprite(cls, width: float, height: float) -> "Canvas":
        """Return a new transparent canvas."""
        return cls(Image.new(SPRITE_MODE, (round(width), round(height))))

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.image.size)

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy())

    def rotated(self, degrees: float) -> "Canvas":
        """Return a copy of this transparent canvas, rotated anticlockwise."""
        # By way of RGBA, or a colour could overshoot its opacity, and then wrap round when stamped.
        tilted = self.image.convert("RGBA").rotate(degrees, Image.Resampling.BICUBIC)
        return Canvas(tilted.convert(SPRITE_MODE))

    def fill(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        """Paint ``colour`` wherever ``shape`` covers the canvas."""
        mask, ink = shape.faded(opacity).mask, ImageColor.getcolor(colour, "RGBA")
        for bounds, solid in split_into_regions(mask):
            place = _shifted(bounds, shape.left, shape.top)
            if solid:
                self.image.paste(ink, place)
            else:  # Pillow blends a picture of one colour three times as fast as the colour itself
                cover = mask if bounds == (0, 0, *mask.size) else mask.crop(bounds)
                self.image.paste(Image.new(self.image.mode, cover.size, ink), place, cover)
        if isinstance(shape, ColourLettering):
            shape.paste_emoji(self.image, opacity)

    def fill_box(self, box: Box, colour: str) -> None:
        """Paint a rectangle, without the mask that makes :meth:`fill` slow over a large one."""
        self.image.paste(
            colour, (round(box.left), round(box.top), round(box.right), round(box.bottom))
        )

    def fill_with(self, shape: Shape, pattern: "Canvas") -> None:
        """Fill ``shape`` with what an opaque ``pattern`` shows in the same place."""
        box = shape.box
        patch = pattern.image.crop((box.left, box.top, box.right, box.bottom)).convert("RGBA")
        patch.putalpha(shape.mask)
        self.stamp(Canvas(patch.convert(SPRITE_MODE)), box.centre)

    def shadow(self, shape: Shape, height: float = 3, opacity: float = 0.35) -> None:
        """Draw the soft shadow that ``shape`` casts from ``height`` pixels above the canvas."""
        self.fill(shape.blurred(height * 0.8).moved(0, height), SHADOW, opacity)

    def raised(self, shape: Shape, colour: str, height: float = 3) -> None:
        """Fill ``shape`` over its own shadow."""
        self.shadow(shape, height)
        self.fill(shape, colour)

    def outlined(self, shape: Shape, colour: str, edge: str, width: float, drop: float = 0) -> None:
        """Fill ``shape`` inside an ``edge``, which is thicker below by ``drop``."""
        outline = shape.grown(width)
        if drop:
            self.fill(outline.moved(0, drop), edge)
        self.fill(outline, edge)
        self.fill(shape, colour)

    def stamp(self, sprite: "Canvas | Sprite", centre: Point) -> None:
        """Paste ``sprite`` over the canvas, centred on ``centre``."""
        ready = sprite if isinstance(sprite, Sprite) else Sprite.of(sprite)
        left, top = round(centre[0] - ready.size[0] / 2), round(centre[1] - ready.size[1] / 2)
        for image, bounds, solid in ready.pieces:
            self.image.paste(image, _shifted(bounds, left, top), None if solid else image)


class Sprite(NamedTuple):
    """A finished transparent drawing, split into regions so that it can be pasted quickly."""

    size: tuple[int, int]
    pieces: tuple[Region, ...]

    @classmethod
    def of(cls, canvas: Canvas) -> "Sprite":
        """Return the sprite of a finished transparent canvas."""
        image = canvas.image
        parts = split_into_regions(image.getchannel("a"))
        return cls(image.size, tuple(Region(image.crop(at), at, solid) for at, solid in parts))

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def weight(self) -> int:
        """The sprite's size in bytes, for the caches."""
        return sum(4 * image.width * image.height for image, _, _ in self.pieces)

    def copy(self) -> Canvas:
        """Return the sprite as a new canvas, which may be drawn on."""
        canvas = Canvas.sprite(*self.size)
        for image, bounds, _ in self.pieces:
            canvas.image.paste(image, bounds)
        return canvas


def _shifted(bounds: Bounds, right: int, down: int) -> Bounds:
    return bounds[0] + right, bounds[1] + down, bounds[2] + right, bounds[3] + down
