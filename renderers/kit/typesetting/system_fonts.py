"""The computer's own fonts, which supply the letters and emoji that the project's fonts lack.

They are not looked at until some text needs one.
"""

from collections.abc import Container
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename
from PIL import ImageFont

from renderers.kit.typesetting.clusters import visible

_BOLD = 700
# A font of bitmaps opens only at a size that it holds: Apple's emoji have 96, and Noto's 109.
_SIZES = 96, 109


class SystemFont(NamedTuple):
    """A font file, the size at which to open it, and the values of its variable axes."""

    path: str
    size: int
    axes: tuple[float, ...]
    in_colour: bool


class _Listed(NamedTuple):
    """A font file as the list knows it. The lowest ``rank`` is the best match for our own fonts."""

    rank: tuple[bool, bool, float, float]
    path: str
    axes: tuple[float, ...]
    in_colour: bool
    characters: Container[int]


def font_with(text: str, in_colour: bool = False) -> SystemFont | None:
    """Return the best font that has every character of ``text``, if there is one."""
    wanted = set(map(ord, visible(text)))
    for each in _listed_fonts():
        suits = each.in_colour == in_colour and all(code in each.characters for code in wanted)
        if suits and (size := _opening_size(each.path)):
            return SystemFont(each.path, size, each.axes, in_colour)
    return None


@cache
def _listed_fonts() -> list[_Listed]:
    try:
        paths = get_system_fonts_filename()
    except (FindSystemFontsFilenameException, OSError):
        return []
    return sorted(filter(None, map(_listed, paths)))


def _listed(path: str) -> _Listed | None:
    """Return what a font file offers, or ``None`` if it is of no use. The file is closed again."""
    try:
        face = hb.Face(hb.Blob.from_file_path(path))
    except (hb.HarfBuzzError, UnicodeError):
        return None
    name, in_colour = Path(path).name, face.has_color_png or face.has_color_layers
    # macOS's last resort has a box for every character. Pillow cannot draw colour paint (COLRv1).
    if name.startswith("LastResort") or (face.has_color_paint and not in_colour):
        return None
    axes = {axis.tag: axis.default_value for axis in face.axis_infos}
    style = hb.Font(face).get_style_value
    weight = style(hb.StyleTag.WEIGHT)
    if "wght" in axes:
        weight = axes["wght"] = _BOLD
    rank = (
        not name.startswith("NotoSans"),
        bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
        abs(weight - _BOLD),
        abs(style(hb.StyleTag.WIDTH) - 100),
    )
    return _Listed(rank, path, tuple(axes.values()), in_colour, face.unicodes)


@lru_cache(maxsize=64)
def _opening_size(path: str) -> int | None:
    for size in _SIZES:
        try:
            ImageFont.FreeTypeFont(path, size)
        except OSError:
            continue
        return size
    return None
