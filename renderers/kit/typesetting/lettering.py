"""Drawn text that has emoji in it, which keep their own colours whatever the letters' colour."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from PIL import Image

from renderers.kit.shapes import Shape


@dataclass(frozen=True, slots=True)
class ColourLettering(Shape):
    """The shape of some text, and an image of the same size that holds only its ``emoji``.

    The image has premultiplied alpha, as a sprite has. The mask covers the emoji too.
    """

    emoji: Image.Image = field(kw_only=True)

    @property
    def weight(self) -> int:
        """The lettering's size in bytes, for the caches."""
        return 5 * self.mask.width * self.mask.height

    def moved(self, right: float, down: float) -> "ColourLettering":
        return replace(self, left=self.left + round(right), top=self.top + round(down))

    def paste_emoji(self, image: Image.Image, opacity: float = 1) -> None:
        """Paste the emoji in their places on ``image``."""
        emoji = self.emoji if opacity == 1 else self.emoji.point(lambda level: level * opacity)
        image.paste(emoji, (self.left, self.top), emoji)


def joined(shapes: Sequence[Shape]) -> Shape:
    """Return pieces of text as one shape."""
    if len(shapes) == 1:
        return shapes[0]
    left, top = min(s.left for s in shapes), min(s.top for s in shapes)
    right, bottom = max(s.box.right for s in shapes), max(s.box.bottom for s in shapes)
    mask = Image.new("L", (int(right) - left, int(bottom) - top))
    for shape in shapes:
        mask.paste(255, (shape.left - left, shape.top - top), shape.mask)
    coloured = [shape for shape in shapes if isinstance(shape, ColourLettering)]
    if not coloured:
        return Shape(mask, left, top)
    emoji = Image.new("RGBa", mask.size)
    for shape in coloured:
        shape.moved(-left, -top).paste_emoji(emoji)
    return ColourLettering(mask, left, top, emoji=emoji)
