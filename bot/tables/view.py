"""A table as one person, or the public, may see it. Screens get this and never the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, cast

from typing_extensions import TypeVar

from bot.model import EntryKind, Post, Preferences, Table
from bot.model.outbox import channel_is_lost
from bot.model.people import PictureSize
from bot.model.stats import Placing
from bot.model.timing import Timing
from bot.model.words import Mark, Words
from bot.tables.errors import require_game
from engines import GAMES, AnyGame, Decision, Event, Result
from engines.components import ComponentSet
from engines.contract import View

ViewT = TypeVar("ViewT", bound=View, covariant=True, default=View)


@dataclass(frozen=True, slots=True)
class Chapter:
    """What the story tells in one message, such as a turn. The last one may be unfinished."""

    version: int
    kind: EntryKind
    at: float
    events: tuple[Event, ...]
    marks: tuple[Mark, ...]
    """Where each event stands in the log, by which its words are found."""
    note: tuple[str, ...] = ()
    """The change to the table with which it ends, if any. See ``EntryKind.NOTE``."""
    covered: bool = False
    """The computer played some of it for someone who was late."""
    late: tuple[int, ...] = ()
    """The seats that it played for."""


@dataclass(frozen=True, slots=True)
class TableView(Generic[ViewT]):
    """A table as one seat, or the public, may see it. ``ViewT`` is its game's type of view."""

    table: Table
    """The table, without its snapshot."""
    components: ComponentSet
    posts: Mapping[str, Post]
    dms: bool
    words: Words
    timing: Timing
    seat: int | None = None
    view: ViewT = field(default=cast(ViewT, None))
    """The game's own view. It is ``None`` before the start, when no game's screens need it."""
    decisions: tuple[Decision, ...] = ()
    """What this seat may decide: its own decisions, and any it may make for another."""
    awaited: tuple[int, ...] = ()
    result: Result | None = None
    stopped: bool = False
    """The game was ended early."""
    chapters: tuple[Chapter, ...] = ()
    can_undo: bool = False
    damaged: bool = False
    """The save cannot be read, so there is no view."""
    fingerprint: str = ""
    """The fingerprint of the game's secret seed."""
    next_table: Table | None = None
    """Another table that waits for the person, while this one does not."""
    last_step: int = 0
    """The version of the seat's last step, if that is among the ``chapters``."""
    only_computers_moved: bool = False
    """Whether nothing has happened since the seat's last step but computers' moves."""
    placings: tuple[Placing, ...] = ()
    """Where its people finished, once the table has closed."""

    @property
    def game(self) -> AnyGame:
        return require_game(self.table)

    @property
    def is_installed(self) -> bool:
        """Whether the table's game is still one of ``GAMES``. If not, it counts as damaged."""
        return self.table.game in GAMES

    @property
    def preferences(self) -> Preferences:
        """The seated person's settings. Everyone else gets the defaults."""
        user_id = 0 if self.seat is None else self.table.seats[self.seat].user_id or 0
        return self.timing.people.get(user_id) or Preferences(user_id)

    @property
    def is_compact(self) -> bool:
        """Whether a panel has the compact picture, whose facts its words need not repeat."""
        return self.preferences.pictures == PictureSize.COMPACT and not self.preferences.text_only

    @property
    def channel_lost(self) -> bool:
        """Whether the table's channel is gone, or closed to the bot."""
        return channel_is_lost(self.posts)

    @property
    def is_over(self) -> bool:
        return self.result is not None or self.stopped

    @property
    def question(self) -> int | None:
        return None if self.seat is None else self.table.seats[self.seat].question

    def before(self, version: int) -> "TableView[ViewT]":
        """Return this view with the players who held the seats just before a version."""
        if not self.words.former_holders:
            return self
        seats = list(self.table.seats)
        for number, holders in self.words.former_holders.items():
            if then := next((each for each in holders if each.version >= version), None):
                seats[number] = replace(seats[number], name=then.text, user_id=then.author)
        return replace(self, table=replace(self.table, seats=tuple(seats)))
