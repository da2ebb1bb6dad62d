"""Cleaning players' names and other user text, for drawing and for alt text."""

import unicodedata
from functools import lru_cache

import regex

from engines.prose import listed
from renderers.kit.fonts import Face, can_draw, can_draw_in_any_font
from renderers.kit.typesetting.clusters import clusters, cut, is_emoji, visible
from renderers.seats import SEATS

LONGEST_NAME = 32
# Joiners, variation selectors and tags are kept: they spell Persian words, emoji and flags.
_UNPRINTABLE = regex.compile(
    r"(?V1)[[\p{C}\p{Default_Ignorable_Code_Point}]--[\u200c\u200d\ufe0f\U000e0020-\U000e007f]]"
)
_STACKED_MARKS = regex.compile(
    r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]"  # piled up for show
    r"|(?<=(\p{M}))\1"  # the same mark again
    r"|(?<=\p{M}{4})\p{M}"
)


def alt_text_name(name: str, seat: int) -> str:
    """Return a player's name on one line, or the seat's colour if nothing is left of it."""
    return printable_text(name) or SEATS[seat].name


def drawable_name(name: str, seat: int) -> str:
    """Return a player's name as it can be drawn, or the seat's colour if the fonts lack it."""
    return drawable_text(name) or SEATS[seat].name


def winners_line(names: tuple[str, ...], winners: tuple[int, ...]) -> str:
    """Return the sentence of alt text that announces the winners."""
    verb = "win" if len(winners) > 1 else "wins"
    return f"Game over: {listed(names[seat] for seat in winners)} {verb}."


@lru_cache(maxsize=1024)
def printable_text(words: str, longest: int = LONGEST_NAME) -> str:
    """Return user text as one line of printable characters, which may be empty."""
    kept = (_UNPRINTABLE.sub("", word) for word in words.split())
    return cut(" ".join(filter(visible, kept)), longest).strip()


@lru_cache(maxsize=1024)
def drawable_text(words: str, longest: int = LONGEST_NAME) -> str:
    """Return user text without stacked accents, or ``""`` if the fonts lack any of its letters.

    Emoji and other symbols that the fonts lack are left out.
    """
    plain = map(_plain, clusters(printable_text(words, longest)))
    kept = " ".join("".join(filter(_is_wanted, plain)).split())
    legible = any(each[0].isalnum() or is_emoji(each) for each in clusters(kept))
    return cut(kept, longest) if legible and can_draw_in_any_font(kept) else ""


def _plain(cluster: str) -> str:
    if is_emoji(cluster):
        return cluster
    # NFKC turns decorative alphabets into plain ones, but would misspell Thai and Korean.
    simple = unicodedata.normalize("NFKC", visible(cluster))
    bare = "".join(c for c in simple if not unicodedata.category(c).startswith("M"))
    if not simple or (bare and can_draw(bare, Face.NAME)):
        return bare
    return _STACKED_MARKS.sub("", unicodedata.normalize("NFC", cluster))


def _is_wanted(cluster: str) -> bool:
    is_letter = cluster[:1].isalnum() and not is_emoji(cluster)
    return is_letter or can_draw_in_any_font(cluster)
