"""The whole night as a small illustrated book."""

from collections.abc import Iterator
from functools import partial

from bot.games.camp_blood.board import fate
from bot.games.camp_blood.keepsakes.paragraphs import Paragraph, paragraphs
from bot.games.camp_blood.keepsakes.poster import poster, tagline
from bot.games.camp_blood.keepsakes.storybook import file_stem
from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.moment_pictures import moment_drawing
from bot.games.camp_blood.narration.passages import passages
from bot.games.camp_blood.premise import supporting_cast
from bot.screens.parts import Book
from bot.screens.text import one_line
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.prose import capitalised
from renderers.camp_blood import compact_cover
from renderers.camp_blood.book import book_pdf
from renderers.camp_blood.book.manuscript import (
    Block,
    Heading,
    Illustration,
    Manuscript,
    Prose,
    Role,
    Telling,
)


def book(table_view: TableView[View]) -> Book:
    """Return a night's book, given a view with the whole log."""
    names = NightNames(table_view, one_line)
    told = paragraphs(passages(names, table_view.chapters))
    blocks = (*(block for each in told for block in _blocks(names, each)), *_cast(names))
    manuscript = Manuscript(names.title, tagline(table_view), poster(table_view).picture, blocks)
    description = "The story of this night, as an illustrated book"
    return Book(f"{file_stem(table_view)}.pdf", description, partial(book_pdf, manuscript))


def sample() -> Book:
    """Return a book of one page, which needs the same fonts and libraries as any."""
    blocks = Heading("Dusk"), Prose("Nothing stirs."), Telling("Jason", "…")
    manuscript = Manuscript("Checkup", "", compact_cover, blocks)
    return Book("checkup.pdf", "A sample book", partial(book_pdf, manuscript))


def _blocks(names: NightNames, paragraph: Paragraph) -> Iterator[Block]:
    first = paragraph.passages[0]
    if paragraph.caption and first.beat:
        drawing = moment_drawing(names.before(first.mark[0]), first.beat)
        yield Illustration(drawing, paragraph.caption)
    if paragraph.text:
        yield Heading(paragraph.text) if paragraph.is_heading else Prose(paragraph.text)
    for said in paragraph.quotations:
        yield Telling(one_line(said.speaker), said.text)


def _cast(names: NightNames) -> Iterator[Block]:
    yield Heading("Cast")
    for each in names.view.counselors:
        end = capitalised(fate(names, each).removeprefix("was "))
        yield Role(names.who(each.seat), f"Played by {names.players(each.seat)}. {end}.")
    yield Role(names.who(DEALER), f"Played by {names.players(DEALER)}.")
    if met := [each for each in supporting_cast(names.table_view) if each.is_met]:
        yield Heading("Supporting Cast")
    for member, _, found_in in met:
        end = "" if found_in is None else f" Found in {names.place(found_in)}."
        yield Role(member.name, f"{capitalised(member.job)}.{end}")
