"""Playing along in public: contributions as messages, the buttons that invite them, and dawn."""

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration import guesses
from bot.games.camp_blood.narration.contributions import Contribution, Kind, contributions
from bot.games.camp_blood.play_along import best_scene
from bot.games.camp_blood.play_along.forms import WORDINGS
from bot.games.camp_blood.play_along.offers import offers
from bot.screens.controls import Action, Control
from bot.screens.parts import Button
from bot.screens.text import escaped, lines, quoted
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.prose import counted
from renderers.seats import SEATS

_INVITED = (Kind.PLEA, Kind.ANSWER, Kind.LAST_WORDS, Kind.HAUNT)
"""What the thread has a button for, the most pressing first."""


def told(table_view: TableView[View], version: int) -> str:
    """Return what was contributed at one version."""
    names, made = NightNames(table_view), contributions(table_view.words)
    return lines(*(in_words(names, each) for each in made if each.mark[0] == version))


def in_words(names: NightNames, made: Contribution) -> str:
    """Return a contribution as it is posted."""
    if made.is_narrated:
        return f"{'👻 ' * (made.kind is Kind.OMEN)}{made.narration(names)}"
    is_ghostly = made.kind is Kind.HAUNT
    emoji = "👻" if is_ghostly else "🔪" if made.seat == DEALER else SEATS[made.seat].emoji
    return f"{emoji} **{made.speaker(names)}:**\n{quoted(escaped(made.text))}"


def invitation(table_view: TableView[View]) -> list[Button]:
    """Return, in a list, a button for the most pressing thing that anyone may add, if any."""
    seats = range(len(table_view.table.seats))
    offered = {kind for seat in seats for kind in offers(table_view, seat)}
    return [form_button(table_view.table.id, kind) for kind in _INVITED if kind in offered][:1]


def form_button(table_id: int, kind: Kind) -> Button:
    return Button(WORDINGS[kind].label, Control(Action.OPEN_CONTRIBUTION, table_id, argument=kind))


def verdict(table_view: TableView[View]) -> str:
    """Return how the guesses and the vote came out, given a view with the whole log."""
    settled, voted = guesses.settled(NightNames(table_view)), best_scene.most_voted(table_view)
    if voted is None:
        return settled and f"🔮 {settled}"
    said, votes = voted[0].quotation, counted(voted[1], "vote")
    return lines(
        settled and f"🔮 {settled}",
        f"🏆 The best scene, with {votes}. **{escaped(said.speaker)}:**",
        quoted(escaped(best_scene.excerpt(said.text))),
    )
