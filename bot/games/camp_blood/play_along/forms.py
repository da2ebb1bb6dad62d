"""The forms in which people add to the story, and what a sent form or a picked option saves."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration import guesses
from bot.games.camp_blood.narration.contributions import (
    NARRATED,
    Contribution,
    Kind,
    filled,
    this_round,
)
from bot.games.camp_blood.play_along import best_scene, lines
from bot.games.camp_blood.play_along.offers import INTERRUPTIONS_A_ROUND, offers, unanswered
from bot.model import Person, Status
from bot.screens.parts import Field, Form
from bot.screens.text import one_line
from bot.tables.errors import Refused
from bot.tables.play.checks import require_playing
from bot.tables.play.contributions import Entered
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View

_LONGEST_REMARK, _LONGEST_CUTAWAY = 200, 500


class Wording(NamedTuple):
    """A kind of contribution's label, its form's question, and why it may not be on offer."""

    label: str
    question: str
    refusal: str


WORDINGS = {
    Kind.PLEA: Wording(
        "Plead for your life",
        "What do you call out to those who could save you?",
        "Only whoever has been caught can plead, once, while a rescue is being decided.",
    ),
    Kind.LAST_WORDS: Wording(
        "Last words",
        "What is the last thing that {who} says?",
        "Last words are for someone who has just died, and are said once.",
    ),
    Kind.HAUNT: Wording(
        "Haunt",
        "What do the living hear, or see, or feel?",
        "The dead can haunt once a round.",
    ),
    Kind.OMEN: Wording("Send an omen", "", "The dead can send one omen a round."),
    Kind.CUTAWAY: Wording(
        "Tell a scene", "", "Those who have died or escaped can tell one such scene a round."
    ),
    Kind.ANSWER: Wording(
        "Answer as Jason",
        "What do you say to that, or do?",
        "Only Jason answers last words, and only once.",
    ),
    Kind.INTERRUPTION: Wording(
        "Interrupt",
        "A snapped twig, a face at the window, a word…",
        f"Only Jason can interrupt, {INTERRUPTIONS_A_ROUND} times a round.",
    ),
}


def form(table_view: TableView[View], key: str) -> Form:
    """Return the form for a kind of contribution, or raise ``Refused``."""
    kind, seat = _require_offer(table_view, key)
    question, other = WORDINGS[kind].question, DEALER
    if kind is Kind.CUTAWAY and (scene := lines.cutaway(table_view, seat)):
        question, _, other = scene
    hint = filled(NightNames.for_labels(table_view), question, seat, other)
    label = f"Up to {_longest(kind)} characters"
    box = Field(kind, label, _longest(kind), hint, paragraph=True, required=True)
    return Form(WORDINGS[kind].label, [box])


def entered(
    table_view: TableView[View], person: Person, key: str, values: Sequence[str]
) -> Entered:
    """Return what to save for a form's text or a menu's picks, or raise ``Refused``."""
    if key == guesses.GUESS:
        guess = guesses.new_guess(table_view, person, values)
        return Entered(choices={key: guess.model_dump_json()})
    if key == best_scene.VOTE:
        return Entered(choices={key: _vote(table_view, person, values[0])})
    kind, seat = _require_offer(table_view, key)
    made = _contributions(table_view, kind, seat, one_line(" ".join(values)))
    return Entered({each.key: each.text for each in made})


def _require_offer(table_view: TableView[View], key: str) -> tuple[Kind, int]:
    kind, seat = Kind(key), table_view.seat
    if seat is not None and kind in offers(table_view, seat):
        return kind, seat
    if table_view.table.status is not Status.FINISHED or kind not in (Kind.LAST_WORDS, Kind.ANSWER):
        require_playing(table_view.table)
    raise Refused(WORDINGS[kind].refusal)


def _contributions(
    table_view: TableView[View], kind: Kind, seat: int, text: str
) -> list[Contribution]:
    """Return a person's contribution, with any line of the narrator's that goes with it."""
    now = this_round(table_view.view)
    if kind is Kind.OMEN:
        omen = next((each for each in lines.omens(table_view, seat) if each.prompt == text), None)
        if omen is None:
            raise Refused("That omen has passed. Press **Refresh** for this round's.")
        return [Contribution(kind, seat, now, omen.line, omen.other)]
    if not text:
        raise Refused("That was empty, so nothing was added.")
    if len(text) > _longest(kind):
        raise Refused(f"That can have {_longest(kind)} characters, and it has {len(text):,}.")
    if kind is Kind.ANSWER:
        return [Contribution(kind, seat, now, text, unanswered(table_view) or DEALER)]
    own = Contribution(kind, seat, now, text)
    if kind is Kind.CUTAWAY and (scene := lines.cutaway(table_view, seat)):
        return [Contribution(Kind.LEAD_IN, seat, now, scene.line, scene.other), own]
    if kind is Kind.LAST_WORDS and DEALER in table_view.table.computers:
        answer = lines.silent_answer(table_view, seat)
        return [own, Contribution(Kind.SILENT_ANSWER, seat, now, answer)]
    return [own]


def longest(key: str) -> int:
    """Return how long the contribution that is saved under a key may be, or 0 if it is narrated."""
    kind = Kind(key.split()[0])
    return 0 if kind in NARRATED else _longest(kind)


def _longest(kind: Kind) -> int:
    return _LONGEST_CUTAWAY if kind is Kind.CUTAWAY else _LONGEST_REMARK


def _vote(table_view: TableView[View], person: Person, scene_id: str) -> str:
    if not (ballot := best_scene.on_the_ballot(table_view, person.id)):
        require_playing(table_view.table)
    if all(each.id != scene_id for each in ballot):
        raise Refused("You can't vote for that scene. Press **Refresh** for those that you can.")
    return scene_id
