"""A table's read-only screens: its board, its log and its story file."""

from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import Button, Inset, Screen, button_rows
from bot.screens.table.buttons import record_button
from bot.screens.table.headings import fingerprint_line, linked_heading, scores, standing
from bot.screens.table.panels.panel import panel
from bot.screens.table.thread.story import told
from bot.screens.text import lines, pages
from bot.tables.view import TableView

_LOG_PAGE = 1600


def board(screens: AnyScreens, table_view: TableView, *, as_text: bool) -> Screen:
    """Return the ``/board`` screen, as the wide picture or as text."""
    if table_view.view is None:
        return panel(screens, table_view)
    text = lines(linked_heading(screens, table_view), standing(screens, table_view))
    if as_text or table_view.preferences.text_only:
        return Screen(text, inset=Inset(screens.overview.text(table_view)))
    words = Button("Show as text", Control(Action.BOARD_TEXT, table_view.table.id))
    return Screen(
        text, screens.overview.picture(table_view), scores(screens, table_view), [[words]]
    )


def log(screens: AnyScreens, table_view: TableView, page: int | None = None) -> Screen:
    """Return a page of the log that this person may see; by default, the newest."""
    if table_view.view is None:
        return panel(screens, table_view)
    entries = {each.version: told(screens, table_view, each) for each in table_view.chapters}
    if screens.play_along:
        versions = {word.version for word in table_view.words.contributions}
        entries |= {version: screens.play_along.told(table_view, version) for version in versions}
    log_pages = pages(filter(None, map(entries.get, sorted(entries))), _LOG_PAGE)
    last = len(log_pages) - 1
    page = last if page is None else min(max(page, 0), last)

    def turn(label: str, to: int) -> Button:
        control = Control(Action.LOG, table_view.table.id, argument=f"{to} {label}")
        return Button(label, control, disabled=to == page)

    turns = [
        turn("First", 0),
        turn("Earlier", max(page - 1, 0)),
        turn("Later", min(page + 1, last)),
        turn("Latest", last),
    ]
    footer = f"-# Page {page + 1} of {len(log_pages)} · {fingerprint_line(table_view)}"
    buttons = [
        *(turns if last else []),
        *([record_button(table_view.table)] if table_view.is_over else []),
    ]
    return Screen(
        lines(linked_heading(screens, table_view), log_pages[page], footer),
        rows=button_rows(buttons),
    )


def keepsake(screens: AnyScreens, table_view: TableView) -> Screen:
    """Return a screen with the game's story attached, as a text file and as a book."""
    document, book = screens.story.keepsake(table_view), screens.story.book(table_view)
    return Screen(linked_heading(screens, table_view), document=document, book=book)
