"""What people have added to a night outside any move, as it is saved and as it is read."""

from dataclasses import dataclass
from enum import StrEnum

from bot.games.camp_blood.names import NightNames
from bot.model.words import CONTRIBUTION_PREFIX, Mark, Words
from engines.camp_blood.beats import Beat
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View


class Kind(StrEnum):
    """What a contribution is. The values are saved, and are in custom ids."""

    HAUNT = "haunt"
    OMEN = "omen"
    LEAD_IN = "lead-in"
    """The narrator's sentence before a ``CUTAWAY``."""
    CUTAWAY = "cutaway"
    """A scene away from the night's action, by someone who is dead or has escaped."""
    PLEA = "plea"
    LAST_WORDS = "last-words"
    ANSWER = "answer"
    SILENT_ANSWER = "silent-answer"
    """The narrator's answer to last words, for a computer Jason."""
    INTERRUPTION = "interruption"


NARRATED = (Kind.OMEN, Kind.LEAD_IN, Kind.SILENT_ANSWER)
_STAND_INS = {
    Kind.HAUNT: "A cold draught goes through the camp, and someone thinks of {who}.",
    Kind.OMEN: "For a moment, it is as if {who} were standing close by.",
    Kind.CUTAWAY: "There is more to tell of {who}, but not tonight.",
    Kind.PLEA: "{who} calls out for help.",
    Kind.LAST_WORDS: "{who} says one last thing, too softly to be heard.",
    Kind.ANSWER: "{who} has nothing to say to that.",
    Kind.INTERRUPTION: "Somewhere in the trees, {who} shifts his weight.",
}
"""The narrator's lines for contributions that were taken out."""


@dataclass(frozen=True, slots=True)
class Contribution:
    """One addition to the story, by or for ``seat``."""

    kind: Kind
    seat: int
    round: str
    """See :func:`this_round`."""
    text: str
    other: int = DEALER
    """The counselor whom it is aimed at, or who is answered."""
    mark: Mark = (0, 0)

    @property
    def key(self) -> str:
        return f"{self.kind} {self.seat} {self.round} {self.other}"

    @property
    def is_narrated(self) -> bool:
        """Whether the narrator tells it: ``text`` is a line with blanks, or was taken out."""
        return self.kind in NARRATED or not self.text

    def narration(self, names: NightNames) -> str:
        return filled(names, self.text or _STAND_INS[self.kind], self.seat, self.other)

    def speaker(self, names: NightNames) -> str:
        who = names.who(self.seat)
        if self.kind is Kind.LAST_WORDS:
            return f"{who}'s last words"
        if self.kind is Kind.PLEA:
            return f"{who}, pleading"
        if self.kind is Kind.ANSWER:
            return f"{who}, to {names.who(self.other)}"
        is_ghost = self.seat != DEALER and names.view.counselor(self.seat).fate == "dead"
        return f"The ghost of {who}" if is_ghost else who


def contributions(words: Words) -> list[Contribution]:
    """Return a night's contributions, in the order they were made."""
    made = []
    for row in words.contributions:
        kind, seat, round_, other = row.key.removeprefix(CONTRIBUTION_PREFIX).split()
        mark = row.version, row.event
        if row.text or kind in _STAND_INS:
            made.append(Contribution(Kind(kind), int(seat), round_, row.text, int(other), mark))
    return made


def this_round(view: View) -> str:
    """Return the round that limits are counted in. A Final Chapter is one of its own."""
    return f"final-{view.final.seat}" if view.final else str(view.round)


def filled(names: NightNames, line: str, seat: int, other: int) -> str:
    """Fill in a line in which ``{who}`` is ``seat``, ``{keepsake}`` theirs, ``{fear}`` other's."""
    line = line.replace("{fear}", f"{{fear_{other}}}").replace("{keepsake}", f"{{keepsake_{seat}}}")
    return names.fill(line, Beat("death", seat, other))
