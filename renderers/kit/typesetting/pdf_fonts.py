"""The fonts of a PDF: our own, and the system's for the letters and emoji that ours lack.

Each is first cut down to the characters that it will set, at one weight. The PDF library would
take seconds to do that to a variable font, and hundreds of megabytes to open a Chinese one.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg
import regex
import uharfbuzz as hb

from renderers.kit.typesetting.clusters import clusters, is_emoji, visible
from renderers.kit.typesetting.system_fonts import SystemFont, font_with

_UNPRINTABLE = regex.compile(
    r"(?V1)[[\p{C}\p{Default_Ignorable_Code_Point}\u20e3]--[\u200c\u200d\U000e0020-\U000e007f]]"
)
_PILED_UP_MARKS = regex.compile(r"(?<=\p{M}{4})\p{M}")
_WORD_OR_CLUSTER = regex.compile(r"(?:(?=\p{L})\X)+|\X")
_MISSING = "?"
_MOST_EMOJI = 200  # a colour font in a PDF has room for 255 glyphs


class FontFile(NamedTuple):
    """A font file, and the values of its variable axes."""

    path: str
    axes: tuple[float, ...]


class Settable(NamedTuple):
    """Text in which some font has every character, and the system's fonts that it needs."""

    text: str
    fallbacks: tuple[FontFile, ...]


class PdfFonts:
    """Chooses the fonts for a document's texts, and then writes files of just what was used."""

    def __init__(self, *, in_colour: bool) -> None:
        self._most_emoji = _MOST_EMOJI if in_colour else 0
        self._emoji: set[str] = set()
        self._used: defaultdict[FontFile, set[str]] = defaultdict(set)

    def settable(self, text: str, font: FontFile) -> Settable:
        """Prepare a paragraph to be set in ``font``. A letter that no font has becomes ``?``."""
        line = unicodedata.normalize("NFC", " ".join(text.split()))
        pieces = list(self._with_fonts(_PILED_UP_MARKS.sub("", line), font))
        for piece, its_font in pieces:
            self._used[its_font].update(piece)
        self._used[font].add(" ")  # so that it is written, even if it has none of this text
        others = dict.fromkeys(each for _, each in pieces if each != font)
        return Settable("".join(piece for piece, _ in pieces), tuple(others))

    def written_to(self, folder: Path) -> dict[FontFile, Path]:
        """Write each font that was used to a file in ``folder``, and return where they are."""
        paths = {font: folder / f"font{number}.otf" for number, font in enumerate(self._used)}
        for font, path in paths.items():
            path.write_bytes(_subset(font, {" ", *self._used[font]}))
        return paths

    def _with_fonts(self, text: str, font: FontFile) -> Iterator[tuple[str, FontFile]]:
        """Yield the pieces of a text with their fonts. A word keeps to one font if it can."""
        for word in _WORD_OR_CLUSTER.findall(text):
            if whole := self._in_one_font(word, font):
                yield whole
                continue
            for cluster in clusters(word):
                found = (self._in_one_font(each, font) for each in (cluster, _undecorated(cluster)))
                yield next(filter(None, found), (_MISSING * cluster[0].isalnum(), font))

    def _in_one_font(self, text: str, font: FontFile) -> tuple[str, FontFile] | None:
        printable = _UNPRINTABLE.sub("", text)
        letters = visible(printable)
        if all(ord(each) in _characters(font.path) for each in letters):
            return letters, font
        found = None if is_emoji(text) else font_with(letters)
        if not (found := found or self._colour_font(letters) or font_with(letters)):
            return None
        kept = (each for each in printable if ord(each) in _characters(found.path))
        return "".join(kept), FontFile(found.path, found.axes)

    def _colour_font(self, emoji: str) -> SystemFont | None:
        has_room = emoji in self._emoji or len(self._emoji) < self._most_emoji
        if found := font_with(emoji, in_colour=True) if has_room else None:
            self._emoji.add(emoji)
        return found


def own_font(family: str, *axes: float) -> FontFile:
    """Return one of the fonts that are installed with the project."""
    return FontFile(str(fontpkg.path(family)), axes)


def _undecorated(cluster: str) -> str:
    """Return a cluster's plain letter, without its marks."""
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFKC", cluster))


@lru_cache(maxsize=32)
def _characters(path: str) -> hb.Set:
    return _face(path).unicodes


def _face(path: str) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(path))


def _subset(font: FontFile, characters: Iterable[str]) -> bytes:
    face, wanted = _face(font.path), hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    for axis, value in zip(face.axis_infos, font.axes, strict=True):
        wanted.pin_axis_location(face, axis.tag, value)
    return bytes(hb.subset(face, wanted).blob.data)
