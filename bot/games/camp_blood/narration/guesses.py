"""Guesses at who will get out alive, and how they are settled at dawn."""

from collections.abc import Sequence

from pydantic import BaseModel

from bot.games.camp_blood.names import NightNames
from bot.model import Person, Status
from bot.screens.text import lines
from bot.tables.errors import Refused
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.prose import counted, listed

GUESS = "guess"
NOBODY = "nobody"
_MOST_NAMED = 5


class Guess(BaseModel):
    """Which of the counselors then ``in_camp`` someone thinks will escape. It is saved as JSON."""

    name: str
    in_camp: list[int]
    escapes: list[int]

    def is_right(self, view: View) -> bool:
        return self.escapes == [n for n in self.in_camp if view.counselor(n).fate == "escaped"]

    def in_words(self, names: NightNames) -> str:
        return listed(map(names.who, self.escapes)) or NOBODY


def guesses(table_view: TableView[View]) -> dict[int, Guess]:
    """Return everyone's guess, by user id."""
    saved = table_view.words.choices(GUESS)
    return {user_id: Guess.model_validate_json(text) for user_id, text in saved.items()}


def in_camp(view: View) -> list[int]:
    return [each.seat for each in view.counselors if each.fate == "in-camp"]


def why_not(table_view: TableView[View], user_id: int) -> str:
    """Return why a person cannot make or change a guess, or nothing if they can."""
    living, earlier = in_camp(table_view.view), guesses(table_view).get(user_id)
    if table_view.table.status is not Status.PLAYING or not living:
        return "It is too late to guess."
    if table_view.seat in (DEALER, *living):
        return "Only those who are watching can guess."
    if earlier and earlier.in_camp != living:
        return "Someone has met their fate since you guessed, so your guess stands."
    return ""


def new_guess(table_view: TableView[View], person: Person, picked: Sequence[str]) -> Guess:
    """Return the guess that was picked from the menu, or raise ``Refused``."""
    if reason := why_not(table_view, person.id):
        raise Refused(reason)
    living = in_camp(table_view.view)
    escapes = [seat for seat in living if str(seat) in picked]
    if NOBODY in picked and len(picked) > 1:
        raise Refused("Pick either **Nobody** or some counselors, not both.")
    if NOBODY not in picked and len(escapes) != len(picked):
        raise Refused("One of them has left the camp since. Press **Refresh**, and guess again.")
    return Guess(name=person.name, in_camp=living, escapes=escapes)


def settled(names: NightNames) -> str:
    """Return who guessed right and who wrong, a line for each, once the game has its result."""
    made = guesses(names.table_view).values() if names.table_view.result else ()

    def group(heading: str, these: list[Guess]) -> str:
        named = [f"{names.show(g.name)} (said {g.in_words(names)})" for g in these[:_MOST_NAMED]]
        if len(these) > _MOST_NAMED:
            named.append(counted(len(these) - _MOST_NAMED, "other"))
        return f"{heading}: {listed(named)}." if these else ""

    return lines(
        group("Guessed right who would get out", [g for g in made if g.is_right(names.view)]),
        group("Guessed wrong", [g for g in made if not g.is_right(names.view)]),
    )
