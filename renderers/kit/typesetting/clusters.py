"""Grapheme clusters, which a reader takes for one character: a letter with its marks, an emoji."""

import regex

_CLUSTER = regex.compile(r"\X")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_SIMPLE = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Armenian}\p{Georgian}\p{Cherokee}\p{Ethiopic}"
    r"\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Hangul}\p{Common}]\ufe0f?"
)


def clusters(text: str) -> list[str]:
    """Return ``text`` split into its clusters."""
    return _CLUSTER.findall(text)


def cut(text: str, longest: int) -> str:
    """Return the whole clusters at the start of ``text`` that fit in ``longest`` characters."""
    if len(text) <= longest:
        return text
    return "".join(clusters(text[: longest + 1])[:-1])


def is_emoji(cluster: str) -> bool:
    """Return whether ``cluster`` is meant to be shown as a picture in colour."""
    return bool(_EMOJI.match(cluster))


def needs_shaping(cluster: str) -> bool:
    """Return whether ``cluster`` would be wrong if glyphs were simply set from left to right."""
    return not _SIMPLE.fullmatch(cluster)


def visible(text: str) -> str:
    """Return ``text`` without the characters that need no glyph, such as joiners."""
    return _INVISIBLE.sub("", text)
