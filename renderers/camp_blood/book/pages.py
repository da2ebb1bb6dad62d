"""Setting a night's book on pages the shape of a phone. Lengths are in millimetres."""

import io
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import regex
from fpdf import FPDF

from renderers.camp_blood.book.manuscript import (
    Block,
    Heading,
    Illustration,
    Manuscript,
    Prose,
    Role,
    Telling,
)
from renderers.camp_blood.film.sets import pine_outline
from renderers.camp_blood.theme import BLACK, BLOOD, BONE, DRIED_BLOOD, PANEL, SLATE
from renderers.kit.typesetting.pdf_fonts import FontFile, PdfFonts, own_font
from renderers.picture import Picture

_WIDTH, _HEIGHT, _MARGIN, _FOOT = 90, 160, 8, 13
_SMALLEST_PICTURE = 46
_PARAGRAPH_GAP = 2.6
_LINES_KEPT_TOGETHER = 2
_RIGHT_TO_LEFT = regex.compile(r"\P{L}*[\p{bc=R}\p{bc=AL}]")
# The library's search for the next letter is recursive, so a long run without one is broken.
_WORDLESS = regex.compile(r"(?:(?!\p{L})\X){120}")
_FREDOKA, _NUNITO, _NUNITO_BOLD = (
    own_font("Fredoka", 600, 100),
    own_font("Nunito", 500),
    own_font("Nunito", 800),
)


class _Style(NamedTuple):
    font: FontFile
    points: float
    colour: str
    align: str = "L"
    is_quoted: bool = False
    """Whether it is indented, with a line down its side."""

    @property
    def leading(self) -> float:
        return self.points * (0.42 if self.font == _FREDOKA else 0.5)


_TITLE = _Style(_FREDOKA, 25, PANEL, "C")
_TAGLINE = _Style(_NUNITO_BOLD, 11, DRIED_BLOOD, "C")
_HEADING = _Style(_FREDOKA, 19, BLOOD, "C")
_BODY = _Style(_NUNITO, 11, BLACK)
_CAPTION = _Style(_NUNITO_BOLD, 11, DRIED_BLOOD, "C")
_NAME = _Style(_NUNITO_BOLD, 11, DRIED_BLOOD)
_SPEAKER = _NAME._replace(points=10, is_quoted=True)
_TELLING = _Style(_NUNITO, 11, PANEL, is_quoted=True)
_PAGE_NUMBER = _Style(_NUNITO, 8, SLATE, "C")


def typeset(manuscript: Manuscript) -> bytes:
    """Return a manuscript as the bytes of a PDF file."""
    try:
        return _typeset(manuscript, PdfFonts(in_colour=True))
    except Exception:  # the library fails on some colour glyphs, as on two flags that look alike
        return _typeset(manuscript, PdfFonts(in_colour=False))


def _typeset(manuscript: Manuscript, fonts: PdfFonts) -> bytes:
    for text, style in _all_text(manuscript):
        fonts.settable(text, style.font)
    with TemporaryDirectory() as folder:
        pdf = _Pages(fonts, Path(folder))
        pdf.set_title(manuscript.title)
        pdf.add_cover(manuscript.cover())
        pdf.add_title(manuscript)
        for block in manuscript.blocks:
            pdf.add_block(block)
        return bytes(pdf.output())


def _all_text(manuscript: Manuscript) -> Iterator[tuple[str, _Style]]:
    yield from ((manuscript.title, _TITLE), (manuscript.tagline, _TAGLINE))
    yield "0123456789", _PAGE_NUMBER
    for block in manuscript.blocks:
        yield from _text_of(block)


def _text_of(block: Block) -> list[tuple[str, _Style]]:
    match block:
        case Heading():
            return [(block.text, _HEADING)]
        case Prose():
            return [(block.text, _BODY)]
        case Illustration():
            return [(block.text, _CAPTION)]
        case Role():
            return [(block.name, _NAME), (block.text, _BODY)]
        case Telling():
            lines = filter(str.strip, _WORDLESS.sub("\\g<0>\n", block.text).splitlines())
            return [(block.speaker, _SPEAKER), *((line, _aligned(line)) for line in lines)]


def _aligned(line: str) -> _Style:
    return _TELLING._replace(align="R") if _RIGHT_TO_LEFT.match(line) else _TELLING


class _Pages(FPDF):
    """The book's pages, to which its parts are added in order."""

    def __init__(self, fonts: PdfFonts, folder: Path) -> None:
        super().__init__(format=(_WIDTH, _HEIGHT))
        self._fonts = fonts
        self._families: dict[FontFile, str] = {}
        for font, path in fonts.written_to(folder).items():
            self._families[font] = path.stem
            self.add_font(path.stem, fname=path)
        self.alias_nb_pages("")  # or a player's "{nb}" would become the number of pages
        self.set_margins(_MARGIN, _MARGIN + 2)
        self.set_auto_page_break(True, _FOOT)
        self.set_lang("en")
        self.set_draw_color(BLOOD)
        self.set_line_width(0.7)

    def header(self) -> None:
        self.set_fill_color(BLACK if self.page == 1 else BONE)
        self.rect(0, 0, _WIDTH, _HEIGHT, "F")

    def footer(self) -> None:
        if self.page > 1:
            self.set_y(-_FOOT + 3)
            self._use(_PAGE_NUMBER)
            self.cell(0, 4, str(self.page), align="C")

    def add_cover(self, poster: Picture) -> None:
        self.add_page()
        top = (_HEIGHT - _WIDTH * 5 / 4) / 2
        self.image(io.BytesIO(poster.png), 0, top, _WIDTH, alt_text=poster.alt)

    def add_title(self, manuscript: Manuscript) -> None:
        self.add_page()
        self.ln(4)
        self._write(manuscript.title, _TITLE)
        self.ln(2)
        self._write(manuscript.tagline, _TAGLINE)
        self.ln(4)

    def add_block(self, block: Block) -> None:
        match block:
            case Heading():
                self._start_chapter(block.text)
            case Illustration():
                self._add_picture(block.draw())
            case Telling() | Role():
                self._make_room((1 + _LINES_KEPT_TOGETHER) * _BODY.leading)
            case Prose():
                self._make_room(_LINES_KEPT_TOGETHER * _BODY.leading)
        for text, style in _text_of(block):
            self._write(text, style)
        self.ln(_PARAGRAPH_GAP * (2 if isinstance(block, Heading) else 1))

    def _start_chapter(self, title: str) -> None:
        self._make_room(_HEIGHT / 2)
        self.ln(4)
        self._add_pines()
        self.start_section(title)

    def _add_pines(self) -> None:
        self.set_fill_color(PANEL)
        for across, height in ((-4.4, 5.5), (0, 8), (4.4, 5.5)):
            self.polygon(pine_outline((_WIDTH / 2 + across, self.y + 8), height), style="F")
        self.ln(11)

    def _add_picture(self, picture: Picture) -> None:
        """Add a square picture, made a little smaller if it and its caption then fit the page."""
        under = 3 + 2 * _CAPTION.leading
        self.ln(1.5)
        self._make_room(_SMALLEST_PICTURE + under)
        side = min(self.epw, _HEIGHT - _FOOT - self.y - under)
        self.image(io.BytesIO(picture.png), (_WIDTH - side) / 2, w=side, alt_text=picture.alt)
        self.ln(3)

    def _make_room(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def _write(self, text: str, style: _Style) -> None:
        text, fallbacks = self._fonts.settable(text, style.font)
        self._use(style)
        self.set_fallback_fonts([self._families[each] for each in fallbacks])
        # Shaping is slow, and text in our own fonts reads well without it.
        self.set_text_shaping(bool(fallbacks), direction="rtl" if style.align == "R" else "ltr")
        self.c_margin = 3 if style.is_quoted else 0
        border = "L" if style.is_quoted else ""
        self.multi_cell(0, style.leading, text, border, style.align, new_x="LMARGIN")

    def _use(self, style: _Style) -> None:
        self.set_font(self._families[style.font], size=style.points)
        self.set_text_color(style.colour)
