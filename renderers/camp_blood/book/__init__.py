"""A night as a small illustrated book, in a PDF."""

from collections.abc import Callable

from renderers.camp_blood.book.manuscript import Illustration, Manuscript
from renderers.kit.caches import MASKS
from renderers.picture import Picture


def book_pdf(manuscript: Manuscript) -> bytes:
    """Return a book as the bytes of a PDF file.

    Its pictures are drawn first, so that the PDF library can have the memory that they took.
    """
    blocks = (
        each._replace(draw=_drawn(each.draw)) if isinstance(each, Illustration) else each
        for each in manuscript.blocks
    )
    drawn = manuscript._replace(cover=_drawn(manuscript.cover), blocks=tuple(blocks))
    MASKS.clear()
    # Imported here, so that only the process that makes a book pays for the library's memory.
    from renderers.camp_blood.book.pages import typeset

    return typeset(drawn)


def _drawn(draw: Callable[[], Picture]) -> Callable[[], Picture]:
    picture = draw()
    return lambda: picture
