"""Text that is measured to fit its box: wrapped, then shrunk, and only then cut short."""

from functools import lru_cache
from typing import Literal, NamedTuple

from renderers.kit.fonts import Face, can_draw, line_mask, line_width
from renderers.kit.phone import note_drawn
from renderers.kit.shapes import Box, Shape
from renderers.kit.typesetting.clusters import clusters
from renderers.kit.typesetting.lettering import joined

ELLIPSIS = "…"
_LEADING = 1.1
_CAPITAL_HEIGHT = 0.7

Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    """How to set text: at ``size`` if it fits in so many ``lines``, else down to ``smallest``."""

    face: Face
    size: float
    smallest: float = 8
    lines: int = 1


class Fitted(NamedTuple):
    """Text that has been wrapped into lines, with the face and size at which it fits."""

    lines: tuple[str, ...]
    face: Face
    size: int

    @property
    def width(self) -> float:
        return max(line_width(line, self.face, self.size) for line in self.lines)


def text(words: str, style: Style, box: Box, align: Align = "centre") -> Shape:
    """Return ``words`` as a shape, fitted into ``box`` and centred vertically."""
    lines, face, size = fit(words, style, box.width, box.height)
    if words.strip():
        note_drawn("text", " ".join(lines), size)
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    pitch = size * _LEADING
    baseline = box.centre[1] + (size * _CAPITAL_HEIGHT - pitch * (len(lines) - 1)) / 2
    placed = []
    for row, line in enumerate(lines):
        left = box.left + (box.width - line_width(line, face, size)) * share
        placed.append(line_mask(line, face, size).moved(left, baseline + row * pitch))
    return joined(placed)


@lru_cache(maxsize=2048)
def fit(words: str, style: Style, width: float, height: float) -> Fitted:
    """Return the lines, face and size at which ``words`` fit in ``width`` by ``height``."""
    # Nunito knows more alphabets than Fredoka.
    face = style.face if can_draw(words, style.face) else Face.NAME
    smallest = max(1, round(min(style.smallest, style.size)))
    for size in range(max(smallest, round(style.size)), smallest - 1, -1):
        room = min(style.lines, int(height / (size * _LEADING)))
        fitted = Fitted(_wrapped(words, face, size, width), face, size)
        if len(fitted.lines) <= room and fitted.width <= width:
            return fitted
    last = max(0, room - 1)
    kept = [*fitted.lines[:last], " ".join(fitted.lines[last:])]
    lines = tuple(_shortened(line, face, smallest, width) for line in kept if line)
    return Fitted(lines or ("",), face, smallest)


def _wrapped(words: str, face: Face, size: int, width: float) -> tuple[str, ...]:
    first, *rest = words.split(" ")
    lines = [first]
    for word in rest:
        longer = f"{lines[-1]} {word}"
        if line_width(longer, face, size) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return tuple(lines)


def _shortened(line: str, face: Face, size: int, width: float) -> str:
    if line_width(line, face, size) <= width:
        return line
    whole = clusters(line)
    cuts = ("".join(whole[:end]).rstrip() + ELLIPSIS for end in range(len(whole) - 1, -1, -1))
    return next((cut for cut in cuts if line_width(cut, face, size) <= width), "")
