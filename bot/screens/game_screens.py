"""What each game supplies to the shared screens: its functions, grouped by the job they do."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.model import Person
from bot.screens import defaults
from bot.screens.parts import Book, Button, Document, Drawing, Form, Inset, Row, Screen
from bot.screens.step import Controls, Step, Verb
from bot.tables.play.contributions import Entered
from bot.tables.view import Chapter, TableView
from engines import Result
from engines.contract import ComponentsT, Options, ViewT
from renderers.kit.emoji import Emoji
from renderers.picture import Picture
from renderers.race import ChartColours


@dataclass(frozen=True, slots=True)
class Topic:
    """A page of ``/rules``."""

    title: str
    text: str
    picture: Drawing | None = None


@dataclass(frozen=True, slots=True)
class Voice:
    """A scene in a player's own words, escaped."""

    speaker: str
    colour: str
    text: str
    in_chat: bool
    """Whether the player posted the scene in chat themselves."""
    first_length: int = 0
    """How long the scene was as first told, which decides whether it has a message of its own."""


@dataclass(frozen=True, slots=True)
class Section:
    """The part of a chapter that one message tells."""

    text: str
    picture: Drawing | None = None
    """A big moment's picture. Its message tells nothing else."""
    ends_a_moment: bool = False
    """Whether it finishes a big moment that an earlier chapter began."""
    follows_a_telling: bool = False
    """Whether a player has just written a scene, in the chat or in a form, so this goes below."""


@dataclass(frozen=True, slots=True)
class SpokenLine:
    """Public words to be read aloud, without markup."""

    text: str
    is_big: bool
    """Whether it belongs to the opening, a big moment or the ending."""


@dataclass(frozen=True, slots=True)
class Poster:
    """A finished game's story in one picture, and that story's title."""

    title: str
    picture: Drawing


@dataclass(frozen=True, kw_only=True)
class LobbyScreens(Generic[ComponentsT]):
    """A game's part of the lobby."""

    cover: Callable[[ComponentsT, Options], Picture]
    """Draws the lobby's picture."""
    compact_cover: Callable[[ComponentsT, Options], Picture] | None = None
    """Draws it square, for a phone. Like each compact picture, the wide one stands in for it."""
    consent: str = "Hands come by DM"
    """What the lobby says that DMs will be for."""
    options_text: Callable[[ComponentsT, Options], str] = lambda components, options: ""
    options_rows: Callable[[int, ComponentsT, Options], list[Row]] = (
        lambda table, components, options: []
    )
    """Returns up to two rows of ``OPTION`` controls for a table id; the second of three buttons.

    A menu's argument is the option's name; a button's is ``name=value``.
    """


@dataclass(frozen=True, kw_only=True)
class OverviewScreens(Generic[ComponentsT, ViewT]):
    """How a game in play looks to everyone."""

    picture: Callable[[TableView[ViewT]], Drawing]
    """Returns the wide picture of the whole table."""
    compact_picture: Callable[[TableView[ViewT]], Drawing] | None = None
    """Returns the square picture for the card, the story and the replay."""
    text: Callable[[TableView[ViewT]], str]
    """Returns the same facts as the wide picture, in words."""
    text_label: str = "Details"
    """The label of the panel's button that shows ``text``."""
    stage: Callable[[TableView[ViewT]], str]
    """Returns how far the game has come, in a few words."""
    common_art: Callable[[ComponentsT], Iterator[object]]
    """Draws what most games will show, a piece at a time, so that it is cached when wanted."""


@dataclass(frozen=True, kw_only=True)
class TurnScreens(Generic[ViewT]):
    """What a seat is shown on its panel, and the step that each press or command means."""

    secrets: Callable[[TableView[ViewT]], Inset]
    """Returns the private part of a seat's panel. Only a wide panel shows its picture."""
    picture: Callable[[TableView[ViewT]], Drawing] | None = None
    """Returns a compact panel's one picture. Without it, the panel has the public one."""
    question: Callable[[TableView[ViewT]], str] = lambda table_view: ""
    """Returns what the seat is asked now, if anything. It stands last, next to the controls."""
    steps: Callable[[TableView[ViewT]], list[Step]]
    """Returns everything that the seat can do now. Every legal move is within reach of these."""
    rows: Callable[[TableView[ViewT], Sequence[Step], Controls], list[Row]]
    """Lays the steps out in up to four rows, and a fifth of up to two buttons."""
    typed: Callable[[TableView[ViewT], str, str], Step]
    """Returns the step that a slash command's verb and text mean, or raises ``Refused``."""
    picked: Callable[[TableView[ViewT], Sequence[str]], Step | None]
    """Returns the step behind a button's key, or behind the keys picked from one menu."""
    filled: Callable[[TableView[ViewT], Step, Mapping[str, str]], Step] = (
        lambda table_view, step, values: step
    )
    """Returns the step that a form makes, given its values by field, or raises ``Refused``."""


@dataclass(frozen=True, kw_only=True)
class StoryScreens(Generic[ViewT]):
    """How a game is told, in its thread and in the log."""

    tell: Callable[[TableView[ViewT], Chapter], str]
    """Sums up a chapter, or as much of one as has happened."""
    call: Callable[[TableView[ViewT], str], str]
    """Returns what the story says to the people it waits for, given their mentions."""
    opening: Callable[[TableView[ViewT]], str] = defaults.opening
    sections: Callable[[TableView[ViewT], Chapter], list[Section]] | None = None
    """Returns a chapter for the thread, in place of ``tell``. The controls go with the last."""
    rows: Callable[[TableView[ViewT]], list[Row]] = lambda table_view: []
    """Returns up to four rows of controls for the latest message, if the game is played there."""
    voices: Callable[[TableView[ViewT], Chapter], list[Voice]] = lambda table_view, chapter: []
    """Returns the players' own tellings, with which a chapter begins."""
    keepsake: Callable[[TableView[ViewT]], Document | None] = lambda table_view: None
    """Returns a file to remember the game by, given a view with the whole log."""
    book: Callable[[TableView[ViewT]], Book | None] = lambda table_view: None
    """Returns the ``keepsake`` with pictures, to go beside it."""
    poster: Callable[[TableView[ViewT]], Poster | None] = lambda table_view: None
    """Returns what a narrated game leaves in its channel, given a view with the whole log."""
    sample_book: Callable[[], Book] | None = None
    """Returns a short ``book`` of no table, for ``/checkup`` to make."""


@dataclass(frozen=True, kw_only=True)
class PlayAlongScreens(Generic[ViewT]):
    """What people can do beside a game, seated or not. None of it is a move."""

    screen: Callable[[TableView[ViewT], int], Screen]
    """Returns a user's private screen, given their view with the whole log."""
    panel_label: Callable[[TableView[ViewT]], str]
    """Returns the label of a panel's button to that screen, or nothing for no button."""
    invitation: Callable[[TableView[ViewT]], list[Button]]
    """Returns up to one button for the story's latest message, which opens a form at once."""
    form: Callable[[TableView[ViewT], str], Form]
    """Returns the form behind a control's argument, or raises ``Refused``."""
    entered: Callable[[TableView[ViewT], Person, str, Sequence[str]], Entered]
    """Returns what to save for a control's argument and values, or raises ``Refused``."""
    told: Callable[[TableView[ViewT], int], str]
    """Returns the contribution that was saved at a version, as it is posted."""
    longest: Callable[[str], int]
    """Returns how long the contribution under a key may be, or 0 if the narrator wrote it."""
    verdict: Callable[[TableView[ViewT]], str]
    """Returns how people's choices came out, given a finished game's whole log."""


@dataclass(frozen=True, kw_only=True)
class NamingScreens(Generic[ViewT]):
    """How a player sees, keeps and changes the names in a story that are theirs to give."""

    screen: Callable[[TableView[ViewT]], Screen]
    """Returns a seat's names and their buttons, or raises ``Refused``."""
    notice: Callable[[TableView[ViewT]], str]
    """Returns a line with any names that were rolled for a seat since its last step."""
    were_just_rolled: Callable[[TableView[ViewT]], bool]
    """Returns whether the story should offer everyone a button to ``screen``."""
    form: Callable[[TableView[ViewT], str], Form]
    """Returns the form behind a control's argument."""
    entered: Callable[[TableView[ViewT], str, Mapping[str, str]], Mapping[str, str]]
    """Returns the names to save for an argument and a form's values, or raises ``Refused``."""


@dataclass(frozen=True, kw_only=True)
class SpeechScreens(Generic[ViewT]):
    """How a narrated game is read aloud."""

    lines: Callable[[TableView[ViewT], Chapter], list[SpokenLine]]
    """Returns all that can be read of a chapter, given the spectator's view."""
    narrator_tells_all: Callable[[Options], bool]
    """Returns whether no player tells a scene, so that every line may be read."""


@dataclass(frozen=True, kw_only=True)
class ResultScreens(Generic[ViewT]):
    """How a finished game is summed up."""

    outcome: Callable[[TableView[ViewT], Result], str]
    """Returns the winners, on a line of their own, and then how each score came about."""
    standings: Callable[[ViewT], Mapping[int, int]]
    """Returns a point of the recap's chart for each seat that is still in the game."""
    chart_scheme: ChartColours
    chart_title: str = "Points, round by round"
    keeps_score: bool = True


@dataclass(frozen=True, kw_only=True)
class HelpScreens(Generic[ComponentsT, ViewT]):
    """How a game is explained."""

    topics: Callable[[ComponentsT], list[Topic]]
    """Returns the pages for ``/rules`` beyond those in ``rules.md``, such as the cards'."""
    tip_keys: Callable[[TableView[ViewT]], Iterable[str]]
    """Returns the keys in ``tips.toml`` of all that has come up for a seat, most pressing first."""
    notice: Callable[[ComponentsT], str] = lambda components: ""
    """Returns what the lobby and the rules must both say about a set of components."""


@dataclass(frozen=True, kw_only=True)
class GameScreens(Generic[ComponentsT, ViewT]):
    """All that is particular to one game on screen."""

    emoji: str
    blurb: str
    command: str
    """The slash command that holds this game's ``verbs``."""
    verbs: tuple[Verb, ...]
    lobby: LobbyScreens[ComponentsT]
    overview: OverviewScreens[ComponentsT, ViewT]
    turn: TurnScreens[ViewT]
    story: StoryScreens[ViewT]
    result: ResultScreens[ViewT]
    help: HelpScreens[ComponentsT, ViewT]
    own_emoji: Sequence[Emoji] = ()
    play_along: PlayAlongScreens[ViewT] | None = None
    naming: NamingScreens[ViewT] | None = None
    speech: SpeechScreens[ViewT] | None = None


AnyScreens = GameScreens[Any, Any]
"""The screens of whichever game a table turns out to be of."""
