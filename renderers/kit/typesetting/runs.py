"""Splitting a line of text into runs, each in one font and one direction.

Pillow shapes a run with Raqm, but does not change font along a line.
"""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz as hb
from bidi import algorithm as bidi
from PIL import features

from renderers.kit.typesetting.clusters import clusters, is_emoji, needs_shaping, visible
from renderers.kit.typesetting.system_fonts import SystemFont, font_with

_BIDI_STEPS = (
    bidi.explicit_embed_and_overrides,
    bidi.resolve_weak_types,
    bidi.resolve_neutral_types,
    bidi.resolve_implicit_levels,
    bidi.reorder_resolved_levels,
)
_BIDI_CLASSES = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS"}
# python-bidi's steps do not pair brackets, so the closing one would stray from a name's others.
_RIGHT_TO_LEFT_BRACKETS = regex.compile(r"[\p{bc=R}\p{bc=AL}]\P{L}*\p{Ps}[^\p{bc=L}\p{Pe}]*\p{Pe}")
_EMOJI, _NO_SCRIPT = "Zsye", "Zyyy"  # as ISO 15924 names them

HasGlyphs = Callable[[str], bool]
"""Says whether the project's own face can draw some text."""


class Run(NamedTuple):
    """Text that is drawn in one go, in a system ``font`` or, with none, in the project's own."""

    text: str
    font: SystemFont | None
    right_to_left: bool = False


def can_shape() -> bool:
    """Return whether Pillow can join and reorder letters, for which it needs FriBiDi."""
    return bool(features.check_feature("raqm"))


def has_fonts_for(text: str, in_face: HasGlyphs) -> bool:
    """Return whether every cluster of ``text`` can be drawn properly in some font."""
    return all(_with_fonts(text, in_face))


def runs(text: str, in_face: HasGlyphs) -> list[Run]:
    """Return the runs of a line, from left to right. What cannot be drawn is a question mark."""
    pieces = [piece or Run("?", None) for piece in _with_fonts(text, in_face)]
    found = []
    for (font, level), group in groupby(_visual_order(pieces), lambda p: (p[0].font, p[1])):
        parts, backwards = [piece.text for piece, _ in group], level % 2 == 1
        found.append(Run("".join(reversed(parts) if backwards else parts), font, backwards))
    return found


def _with_fonts(text: str, in_face: HasGlyphs) -> Iterator[Run | None]:
    """Yield each cluster with its font, or ``None``. A word keeps to one font if it can."""
    for word in _words(text, in_face):
        if together := _in_one_font(word, in_face):
            yield from together
        else:
            yield from (next(iter(_in_one_font([each], in_face)), None) for each in word)


def _words(text: str, in_face: HasGlyphs) -> list[list[str]]:
    """Return the clusters of ``text``, grouped by script. Each emoji stands alone."""
    words: list[list[str]] = []
    current = _EMOJI
    for cluster in clusters(text):
        script = _script(cluster)
        # Signs such as Arabic's lengthening stroke have no script, but must join their word.
        is_sign = script == _NO_SCRIPT and not in_face(cluster)
        if current != _EMOJI and (script == current or is_sign):
            words[-1].append(cluster)
        else:
            words.append([cluster])
            current = script
    return words


def _script(cluster: str) -> str:
    if is_emoji(cluster):
        return _EMOJI
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(cluster[0])])
    buffer.guess_segment_properties()
    return buffer.script or _NO_SCRIPT


def _in_one_font(word: list[str], in_face: HasGlyphs) -> list[Run]:
    """Return the clusters of a word in the best font that has them all, or nothing."""
    emoji = is_emoji(word[0])
    if not can_shape():
        if any(map(needs_shaping, word)):
            return []
        word = [visible(cluster) for cluster in word]
    text = "".join(word)
    font = font_with(text, in_colour=True) if emoji else None
    if not font and not in_face(text):
        font = font_with(text) or font_with(text, in_colour=True)
        if not font:
            return []
    return [Run(cluster, font) for cluster in word]


def _visual_order(pieces: list[Run]) -> list[tuple[Run, int]]:
    """Return clusters from left to right, each with its level: an odd one reads right to left.

    Our sentences are English, so a line reads from the right only if all its letters do.
    """
    bases = "".join(piece.text[:1] or " " for piece in pieces)
    kinds = list(map(unicodedata.bidirectional, bases))
    for brackets in _RIGHT_TO_LEFT_BRACKETS.finditer(bases):
        kinds[brackets.end() - 1] = "R"
    kinds = [kind if kind in _BIDI_CLASSES else "ON" for kind in kinds]
    if not {"R", "AL", "AN"}.intersection(kinds):
        return [(piece, 0) for piece in pieces]
    level = int("L" not in kinds)
    line = bidi.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    line["chars"] = [
        {"ch": piece, "level": level, "type": kind, "orig": kind}
        for piece, kind in zip(pieces, kinds, strict=True)
    ]
    for step in _BIDI_STEPS:
        step(line, False)
    return [(each["ch"], each["level"]) for each in line["chars"]]
