"""The whole night as a story to read again, in Markdown."""

from collections.abc import Iterator

from bot.games.camp_blood.board import fate
from bot.games.camp_blood.keepsakes.paragraphs import Paragraph, paragraphs
from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.passages import passages
from bot.screens.markdown import as_text, as_text_lines
from bot.screens.parts import Document
from bot.screens.text import quoted
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.components import id_of


def keepsake(table_view: TableView[View]) -> Document:
    """Return the whole night's story as a Markdown file."""
    names = NightNames(table_view, as_text)
    roster = [
        f"- **{names.who(each.seat)}** ({names.players(each.seat)}) {fate(names, each)}."
        for each in names.view.counselors
    ]
    told = paragraphs(passages(names, table_view.chapters))
    blocks = [
        f"# Camp Blood: {names.title}",
        *(block for paragraph in told for block in _blocks(paragraph)),
        "## Cast",
        "\n".join([*roster, f"- **{names.who(DEALER)}** was played by {names.players(DEALER)}."]),
    ]
    name = f"{file_stem(table_view)}.md"
    return Document(name, "The story of this night", "\n\n".join(blocks) + "\n")


def file_stem(table_view: TableView[View]) -> str:
    """Return the name of a night's files, without an extension."""
    return f"camp-blood-{id_of(table_view.table.name)}"


def _blocks(paragraph: Paragraph) -> Iterator[str]:
    if paragraph.caption:
        yield f"### {paragraph.caption}"
    if paragraph.text:
        yield f"## {paragraph.text}" if paragraph.is_heading else paragraph.text
    for said in paragraph.quotations:
        yield f"**{as_text(said.speaker)}:**"
        yield quoted(as_text_lines(said.text))
