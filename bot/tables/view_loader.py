"""Reading a :class:`TableView` from the store."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model import Entry, EntryKind, Post, Status, Table, destinations
from bot.model.table import in_order_of_need
from bot.model.words import Mark, Words
from bot.store import Transaction
from bot.tables.errors import Damaged, NotSeated
from bot.tables.host import Host
from bot.tables.snapshots import shared_state
from bot.tables.solo_messages import has_dm_panels
from bot.tables.transactions import require_table
from bot.tables.view import Chapter, TableView
from engines import GAMES, Event
from engines.chance import fingerprint
from engines.components import ComponentSet

_MOST_RECENT_CHAPTERS = 12


async def load_view(
    host: Host, table_id: int, user_id: int | None = None, *, whole_log: bool = False
) -> TableView:
    """Load a table's current view. A seated person also gets the chapters since their last turn."""
    async with host.store.read() as tx:
        table = await require_table(tx, table_id)
        if user_id and table.place.is_solo and user_id not in table.user_ids:
            raise NotSeated
        return await view_of(host, tx, table, table.seat_of(user_id), whole_log)


async def load_if_told_to_the_end(host: Host, table_id: int) -> TableView | None:
    """Load a table's public view with its whole log, if it is over and its story has said so."""
    table_view = await load_view(host, table_id, whole_log=True)
    told = table_view.posts.get(destinations.STORY, Post()).version
    return table_view if table_view.is_over and told >= table_view.chapters[-1].version else None


async def load_seat_view(host: Host, table_id: int, seat: int) -> TableView:
    async with host.store.read() as tx:
        return await view_of(host, tx, await require_table(tx, table_id), seat)


async def view_of(
    host: Host, tx: Transaction, table: Table, seat: int | None, whole_log: bool = False
) -> TableView:
    """Build the view of a table that is already loaded, with its recent or its whole log."""
    table_view = await view_without_log(host, tx, table, seat, table.snapshot)
    if table_view.view is None or (seat is None and not whole_log):
        return table_view
    entries = await tx.log.after(
        table.id, 0 if whole_log else await _last_caught_up(tx, table_view)
    )
    last = entries[-1] if entries else None
    can_undo = last is not None and last.undoable_by(seat)
    own = (each.version for each in entries if each.kind is EntryKind.MOVES and each.seat == seat)
    last_step = max(own, default=0)
    table_view = replace(
        table_view,
        chapters=_chapters(table_view, entries),
        can_undo=can_undo,
        last_step=last_step,
        only_computers_moved=all(
            each.kind is EntryKind.MOVES and each.seat in table.computers
            for each in entries
            if each.version > last_step
        ),
    )
    user_id = table_view.preferences.user_id
    if not user_id or table.awaits(user_id) or not await tx.tables.awaited_at(user_id):
        return table_view
    most_urgent = in_order_of_need(await tx.tables.open_with(user_id), user_id)[:1]
    waiting = (
        replace(each, snapshot=None)
        for each in most_urgent
        if each.awaits(user_id) and not each.place.is_solo
    )
    return replace(table_view, next_table=next(waiting, None))


async def next_untold(host: Host, table_id: int) -> tuple[TableView, bool] | None:
    """Return the public view of a table as its first untold chapter left it.

    With it comes whether that is the latest: nothing has happened since.
    """
    async with host.store.read() as tx:
        table = await require_table(tx, table_id)
        told = (await tx.posts.of(table_id)).get(destinations.STORY, Post()).version
        entries = await tx.log.after(table_id, told)
        ends = [number for number, entry in enumerate(entries) if entry.ends_chapter]
        if not ends:
            return None
        table_view = await view_without_log(host, tx, table, None, entries[ends[0]].story_snapshot)
    (chapter,) = chapters = _chapters(table_view, entries[: ends[0] + 1])
    stopped = chapter.kind is EntryKind.ENDED
    return replace(table_view, chapters=chapters, stopped=stopped), entries[ends[0]] is entries[-1]


async def told_chapters(host: Host, table_view: TableView, after: int) -> tuple[Chapter, ...]:
    """Return the chapters after a version that the story had told when this view was loaded."""
    told = table_view.posts[destinations.STORY].version
    async with host.store.read() as tx:
        entries = await tx.log.after(table_view.table.id, after)
    return _chapters(table_view, [entry for entry in entries if entry.version <= told])


async def load_unread(host: Host, table_id: int) -> tuple[TableView, bool]:
    """Return the public view, with the chapters that have been told and not yet read aloud.

    With it comes whether the story has more to tell.
    """
    async with host.store.read() as tx:
        table = await require_table(tx, table_id)
        table_view = await view_without_log(host, tx, table, None, table.snapshot)
        if table_view.view is None:
            return table_view, False
        read, told = (
            table_view.posts.get(each, Post()).version
            for each in (destinations.SPEECH, destinations.STORY)
        )
        entries = await tx.log.after(table_id, read)
    unread = [each for each in entries if each.version <= told]
    return replace(table_view, chapters=_chapters(table_view, unread)), len(unread) < len(entries)


async def view_without_log(
    host: Host, tx: Transaction, table: Table, seat: int | None, snapshot: str | None
) -> TableView:
    """Build the view of a loaded table as it stood in ``snapshot``, leaving out its chapters."""
    game = GAMES.get(table.game)
    table_view: TableView = TableView(
        replace(table, snapshot=None),
        await host.components_of(tx, table) if game else ComponentSet(),
        await tx.posts.of(table.id),
        host.dms and has_dm_panels(table),
        Words(await tx.words.of(table.id)),
        await host.timing(tx, table),
        seat,
        damaged=game is None,
    )
    if game is None or snapshot is None:
        return table_view
    try:
        shared = await shared_state(host, tx, table, snapshot)
    except Damaged:
        return replace(table_view, damaged=True)
    state = shared.state
    duties = game.duties(state, table.computers)
    awaited = dict.fromkeys(duty.seat for duty in duties if not duty.decision.optional)
    return replace(
        table_view,
        view=shared.view(seat),
        decisions=tuple(duty.decision for duty in duties if duty.seat == seat),
        awaited=tuple(awaited),
        result=game.result(state),
        stopped=table.status is Status.ENDED,
        fingerprint=fingerprint(state.chance.seed),
        placings=() if table.is_open else tuple(await tx.stats.placings_at(table.id)),
    )


async def _last_caught_up(tx: Transaction, table_view: TableView) -> int:
    """Return the version at which a seat's last turn ended.

    While the seat waits for its next turn, it is the version at which that last turn began. So it
    always is in a narrated game, where one chapter can hold several seats' turns.
    """
    ends = await tx.log.chapter_ends(table_view.table.id, _MOST_RECENT_CHAPTERS)
    own = await tx.log.last_by(table_view.table.id, table_view.seat, up_to=ends[0])
    if holders := table_view.words.former_holders.get(table_view.seat or 0):
        own = own if own > holders[-1].version else 0  # a newcomer has seen none of it
    has_read_it = table_view.seat in table_view.awaited and not table_view.game.narrated
    since = sum(end >= own for end in ends) - has_read_it
    return ends[min(since, len(ends) - 1)]


def _chapters(table_view: TableView, entries: Sequence[Entry]) -> tuple[Chapter, ...]:
    chapters = []
    seen: dict[Mark, Event] = {}
    late: set[int] = set()
    for entry in entries:
        if entry.kind is EntryKind.COVERED:
            noted = table_view.words.late_seat(entry.version)
            late.add(entry.seat or 0 if noted is None else noted)
        for number, event in enumerate(table_view.game.events.load(entry.events)):
            if event.visible_to(table_view.seat):
                seen[entry.version, number] = event
        if entry.ends_chapter or entry is entries[-1]:
            events, marks = tuple(seen.values()), tuple(seen)
            note = entry.moves if entry.kind in (EntryKind.NOTE, EntryKind.ENDED) else ()
            chapters.append(
                Chapter(
                    entry.version,
                    entry.kind,
                    entry.at,
                    events,
                    marks,
                    note,
                    bool(late),
                    tuple(sorted(late)),
                )
            )
            seen, late = {}, set()
    return tuple(chapters)
