"""What each game supplies to the shared screens."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from bot.screens.cast import Cast
from bot.screens.controls import Action, Control
from bot.screens.parts import Button, Document, Drawing, Form, Inset, Menu, Option, Row, Style
from bot.screens.text import lines
from bot.tables.sight import Chapter, Sight
from engines import Result
from engines.components import id_of
from engines.contract import ComponentsT, Options
from engines.prose import listed
from renderers.picture import Picture
from renderers.race import Scheme

CHOOSE = "choose"
"""The verb of every answer to a follow-up question."""
TELL = "tell"
"""In a narrated game, the verb of the step whose form tells a scene."""


@dataclass(frozen=True, slots=True)
class Verb:
    """A slash subcommand. ``option`` is the name and description of what is typed after it."""

    name: str
    description: str
    option: tuple[str, str] | None = None
    may_warn: bool = False
    """Its step can carry a warning, so it takes ``anyway:True`` to go ahead unasked."""


@dataclass(frozen=True, slots=True)
class Step:
    """Something a seat can do in one tap, or one slash command."""

    key: str
    """Names it behind a control."""
    verb: str
    label: str
    moves: tuple[str, ...]
    names: tuple[str, ...] = ()
    """What may be typed after the verb to mean it. Autocomplete fills in the first."""
    detail: str = ""
    warning: str = ""
    """What it would throw away. The player is asked before it is done."""
    form: Form | None = None
    """It opens this form, and what is sent back decides its moves."""
    texts: Mapping[str, str] = field(default_factory=dict)
    """What is written down with its moves. See ``tables.words.Speech``."""
    peeks: bool = False
    """It may teach its player a secret, so even a press in public gets a private answer."""

    def option(self) -> Option:
        return Option(self.label, self.key, self.detail)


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
    """They posted it themselves."""


@dataclass(frozen=True, slots=True)
class Controls:
    """Makes the controls for one question at one table."""

    table: int
    question: int

    def button(self, step: Step, style: Style = "secondary", label: str = "") -> Button:
        action = Action.OPEN_FORM if step.form else Action.STEP
        control = Control(action, self.table, self.question, step.key)
        return Button(label or step.label, control, style)

    def menu(
        self, prompt: str, options: Sequence[Option], fewest: int = 1, most: int = 1
    ) -> list[Row]:
        """A row for options whose values are steps' keys, or no row if there are none."""
        control = Control(Action.STEP, self.table, self.question, f"menu {id_of(prompt)}")
        return [Menu(prompt, control, options, fewest, most)] if options else []


class GameScreens(ABC, Generic[ComponentsT]):
    emoji: ClassVar[str]
    blurb: ClassVar[str]
    command: ClassVar[str]
    """The slash command that holds this game's ``verbs``."""
    verbs: ClassVar[tuple[Verb, ...]]
    tiebreak: ClassVar[str] = ""
    consent: ClassVar[str] = "Hands come by DM"
    """Tells the lobby what its DMs will be for."""
    keeps_score: ClassVar[bool] = True
    race_title: ClassVar[str] = "Points, round by round"
    race_scheme: ClassVar[Scheme]

    @abstractmethod
    def cover(self, components: ComponentsT, options: Options) -> Picture:
        """The lobby's picture."""

    @abstractmethod
    def common_art(self, components: ComponentsT) -> Iterator[object]:
        """Draws what most games will show, a piece at a time, so that it is ready when wanted."""

    def notice(self, components: ComponentsT) -> str:
        """What the lobby and the rules must both say about these components."""
        return ""

    def options_text(self, components: ComponentsT, options: Options) -> str:
        return ""

    def options_rows(self, table: int, components: ComponentsT, options: Options) -> list[Row]:
        """Up to two rows of ``OPTION`` controls. A second row holds up to three buttons.

        A menu's argument is the option's name; a button's is ``name=value``.
        """
        return []

    @abstractmethod
    def topics(self, components: ComponentsT) -> list[Topic]:
        """Pages for ``/rules`` beyond those in the game's ``rules.md``, such as its cards."""

    @abstractmethod
    def board(self, sight: Sight) -> Drawing:
        """The public picture."""

    @abstractmethod
    def board_text(self, sight: Sight) -> str:
        """The same facts as the picture."""

    @abstractmethod
    def stage(self, sight: Sight) -> str:
        """How far the game has come, in a few words."""

    @abstractmethod
    def standings(self, view: Any) -> Mapping[int, int]:
        """For the recap's chart: by seat, how those who are still in the race stand."""

    @abstractmethod
    def lessons(self, sight: Sight) -> Iterable[str]:
        """The keys in its ``tips.toml`` of all that has come up for a seat, most pressing first."""

    @abstractmethod
    def tell(self, sight: Sight, chapter: Chapter) -> str:
        """Sum up a chapter, or as much of one as has happened."""

    @abstractmethod
    def secrets(self, sight: Sight) -> Inset:
        """The private part of a seat's panel."""

    @abstractmethod
    def steps(self, sight: Sight) -> list[Step]:
        """Everything the seat can do now. Every legal move is within reach of these."""

    @abstractmethod
    def rows(self, sight: Sight, steps: Sequence[Step], controls: Controls) -> list[Row]:
        """Lay the steps out in up to four rows, and a fifth of up to two buttons."""

    @abstractmethod
    def typed(self, sight: Sight, verb: str, text: str) -> Step:
        """The step that a slash command means. Raises ``Refused`` with the reason."""

    def picked(self, sight: Sight, keys: Sequence[str]) -> Step | None:
        """The step behind a button's key, or behind the keys picked from one menu."""
        return next((step for step in self.steps(sight) if step.key == keys[0]), None)

    def filled(self, sight: Sight, step: Step, values: Mapping[str, str]) -> Step:
        """The step that a form makes, given its ``values`` by field. Raises ``Refused``."""
        return step

    def opening(self, sight: Sight) -> str:
        cast = Cast(sight.table.seats)
        return f"The game begins! Turn order: {' → '.join(map(cast.tag, range(len(cast.seats))))}"

    def call(self, sight: Sight, mentions: str) -> str:
        """What the story says to the people it waits for."""
        return f"{self.stage(sight)} · {mentions}, it's your turn."

    def story_rows(self, sight: Sight) -> list[Row]:
        """Up to four rows of controls for the story's latest message, if it is played there."""
        return []

    def voices(self, sight: Sight, chapter: Chapter) -> list[Voice]:
        """The players' own tellings, with which a chapter begins."""
        return []

    def keepsake(self, sight: Sight) -> Document | None:
        """A file to remember the game by, from a sight of its whole log."""
        return None

    def outcome(self, sight: Sight, result: Result) -> str:
        """The winners, and each score with its breakdown."""
        cast, scores = Cast(sight.table.seats), result.scores
        winners = listed(f"**{cast.name(seat)}**" for seat in result.winners)
        verdict = "wins" if len(result.winners) == 1 else "share the win"
        if scores.count(max(scores)) > len(result.winners):
            verdict += f" on {self.tiebreak}"
        rows = []
        for seat in sorted(range(len(scores)), key=lambda s: (-scores[s], s not in result.winners)):
            parts = " + ".join(
                f"{part} {points}" for part, points in result.breakdown[seat].items()
            )
            rows.append(f"{cast.tag(seat)}: **{scores[seat]}** ({parts})")
        return lines(f"🏆 {winners} {verdict}!", *rows)
