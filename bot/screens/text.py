"""Escaping users' text, and keeping all text within Discord's limits."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_MARKUP = re.compile(
    r"""[\\*_~`|\[\]<>]       # anywhere
    | ^[#+=-] | (?<=^\d)[.)] | (?<=^\d\d)[.)]   # headings and lists
    | :(?=//) | (?<=discord)\.   # addresses that would become links
    | &(?=\#?\w+;)               # entities, in a Markdown file
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DECORATION = re.compile(
    "[\u21a9\u23e9-\u23fa\u25b6\u2600\u26a0\u26a1\u2705\u2753\U0001f300-\U0001faff]\ufe0f? "
)
AS_TYPED = "\u2060"
"""Invisible, and put before each emoji of a user's, so that none becomes one of the bot's own."""
_START_OF_EMOJI = re.compile(
    "(?<!\u200d)(?=[\u2300-\u2bff\U0001f000-\U0001f0ff\U0001f300-\U0001f3fa\U0001f400-\U0001faff])"
)
_INVISIBLE = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def one_line(text: str) -> str:
    """Return text without line breaks, control characters or marks that reorder what follows."""
    if text.isascii() and text.isprintable():  # as most is, and many times as quick
        return " ".join(text.split())
    kept = (
        " " if unicodedata.category(char) == "Cc" else char
        for char in text
        if unicodedata.bidirectional(char) not in _DIRECTION_MARKS
    )
    return " ".join("".join(kept).split())


def plain(text: str) -> str:
    """Make a user's text safe for a label, where markup is inert but direction spills over."""
    text = one_line(text)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if right_to_left else text


def escaped(text: str) -> str:
    """Escape a user's text for a message, so no markup, link or mention in it takes effect."""
    inert = _MARKUP.sub(r"\\\g<0>", plain(text)).replace("@", f"@{_INVISIBLE}")
    return _START_OF_EMOJI.sub(AS_TYPED, inert)


def unmarked(text: str) -> str:
    """Return text without the marks that :func:`escaped` puts before emoji."""
    return text.replace(AS_TYPED, "")


def escaped_lines(text: str) -> str:
    """Escape text as :func:`escaped` does, keeping the writer's paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(escaped, text.strip().splitlines())))


def quoted(text: str) -> str:
    """Format text that is already escaped as a block quotation."""
    return "\n".join(f"> {line}" for line in text.split("\n"))


def without_emoji(text: str) -> str:
    """Strip emoji, which a screen reader would read out, and turn arrows into "to"."""
    return _DECORATION.sub("", text).replace(" → ", " to ")


def length(text: str) -> int:
    """Return a text's length in UTF-16 units, the strictest way that a limit could be counted."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, longest: int) -> str:
    """Cut text to ``longest`` UTF-16 units, ending in an ellipsis if it was cut."""
    if length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: (longest - 1) * 2].decode("utf-16-le", "ignore") + "…"


def lines(*parts: str | None) -> str:
    """Join the parts that are not empty."""
    return "\n".join(part for part in parts if part)


def pages(blocks: Iterable[str], longest: int) -> list[str]:
    """Pack blocks of text into as few pages as fit, in order, splitting none that fits a page."""
    packed: list[str] = []
    for block in blocks:
        for piece in [block] if length(block) <= longest else _pieces(block, longest):
            if packed and length(packed[-1]) + 1 + length(piece) <= longest:
                packed[-1] += f"\n{piece}"
            else:
                packed.append(piece)
    return packed


def _pieces(block: str, longest: int) -> Iterator[str]:
    """Yield a block's lines, breaking long ones: at a space if possible, never in an escape."""
    for line in block.split("\n"):
        while length(line) > longest:
            head = clipped(line, longest)[:-1]
            whole = head.rstrip(f"\\{AS_TYPED}")
            head = head[: head.rfind(" ") + 1] or whole or head[: len(head) // 2 * 2]
            yield head
            line = line[len(head) :]
        yield line
