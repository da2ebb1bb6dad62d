"""Measuring and drawing a line of text: in our own fonts, and in the system's for what they lack.

A FreeType face must not be used by two threads at once, so one lock guards them all. Results
are cached outside it, and a warm picture seldom takes it.
"""

import threading
from enum import Enum
from functools import lru_cache, partial
from math import ceil, floor
from typing import Literal

import fontpkg
import regex
from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

from renderers.kit.caches import MASKS
from renderers.kit.shapes import Shape
from renderers.kit.typesetting.lettering import ColourLettering, joined
from renderers.kit.typesetting.runs import Run, has_fonts_for, runs
from renderers.kit.typesetting.system_fonts import SystemFont

_NOT_A_CHARACTER = "\uffff"
_EMOJI_OR_RIGHT_TO_LEFT = regex.compile(r"[\ufe0f\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_WORD = regex.compile(" *[^ ]+ *")
_LOCK = threading.Lock()


class Face(Enum):
    """A typeface: its font family, and the values of its variable axes."""

    TITLE = "Fredoka", (600, 100)
    BODY = "Nunito", (700,)
    NAME = "Nunito", (900,)
    ICONS = "Material Design Icons", ()


@lru_cache(maxsize=4096)
def line_width(text: str, face: Face, size: int) -> float:
    """Return the width of one line of text, in pixels."""
    return sum(_run_width(run, face, size) for run in _runs(text, face))


@MASKS.memoize
def line_mask(text: str, face: Face, size: int) -> Shape:
    """Return one line of text as a shape, with the left end of its baseline at (0, 0)."""
    *others, last = _runs(text, face)
    shapes, left = [], 0.0
    for run in others:
        shapes.append(_run_mask(run, face, size).moved(left, 0))
        left += _run_width(run, face, size)
    return joined([*shapes, _run_mask(last, face, size).moved(left, 0)])


def can_draw(text: str, face: Face) -> bool:
    """Return whether ``face`` has a glyph for every character of ``text``."""
    return all(_has_glyph(character, face) for character in text)


def can_draw_in_any_font(text: str) -> bool:
    """Return whether ``text`` can be drawn properly, with the system's fonts if need be."""
    return _is_plain(text, Face.NAME) or has_fonts_for(text, partial(can_draw, face=Face.NAME))


def _is_plain(text: str, face: Face) -> bool:
    if text.isascii() or face is Face.ICONS:
        return True
    return can_draw(text, face) and not _EMOJI_OR_RIGHT_TO_LEFT.search(text)


def _runs(text: str, face: Face) -> list[Run]:
    """Split a line into runs. Plain text has one a word, so that a new line is made of old ones."""
    if _is_plain(text, face):
        return [Run(word, None) for word in _WORD.findall(text) or [text]]
    return runs(text, partial(can_draw, face=face))


@lru_cache(maxsize=4096)
def _run_width(run: Run, face: Face, size: int) -> float:
    with _LOCK:
        font = _system_font(run.font) if run.font else _font(face, size)
        return font.getlength(run.text, direction=_direction(run)) * size / font.size


@MASKS.memoize
def _run_mask(run: Run, face: Face, size: int) -> Shape:
    in_colour, direction = bool(run.font and run.font.in_colour), _direction(run)
    mode = "RGBA" if in_colour else "L"
    with _LOCK:
        font = _system_font(run.font) if run.font else _font(face, size)
        ink = font.getbbox(run.text, mode, direction, anchor="ls")
        # A system font is open at one large size. The margin lets it be reduced to whole pixels.
        zoom = font.size / size
        left, top = (floor(edge / zoom) for edge in ink[:2])
        right, bottom = (ceil(edge / zoom) for edge in ink[2:])
        image = Image.new(mode, (round((right - left) * zoom), round((bottom - top) * zoom)))
        origin = round(-left * zoom), round(-top * zoom)
        ImageDraw.Draw(image).text(
            origin, run.text, "white", font, "ls", direction=direction, embedded_color=in_colour
        )
    if in_colour:  # blending with transparent black has already premultiplied it
        image = Image.frombytes("RGBa", image.size, image.tobytes())
    if run.font and image.width and image.height:
        image = image.resize((right - left, bottom - top), Image.Resampling.HAMMING)
    if in_colour:
        return ColourLettering(image.getchannel("a"), left, top, emoji=image)
    return Shape(image, left, top)


def _direction(run: Run) -> Literal["rtl"] | None:
    return "rtl" if run.right_to_left else None


@lru_cache(maxsize=2048)
def _has_glyph(character: str, face: Face) -> bool:
    # Pillow does not expose a font's character map, but whatever is missing looks the same.
    return _run_mask(Run(character, None), face, 20) != _missing_glyph(face)


def _missing_glyph(face: Face) -> Shape:
    return _run_mask(Run(_NOT_A_CHARACTER, None), face, 20)


@lru_cache(maxsize=8)
def _system_font(which: SystemFont) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(which.path, which.size)
    if which.axes:
        font.set_variation_by_axes(list(which.axes))
    return font


# Each open face takes about 300 KB.
@lru_cache(maxsize=24)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    if face is Face.ICONS:
        return ImageFont.truetype(MDI7.__font_file__, size)
    family, axes = face.value
    font = ImageFont.truetype(fontpkg.path(family), size)
    font.set_variation_by_axes(list(axes))
    return font
