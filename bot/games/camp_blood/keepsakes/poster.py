"""A night's film poster: what it says, gathered for the renderer."""

from functools import partial

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.play_along.best_scene import best_line
from bot.games.camp_blood.premise import premise_of
from bot.screens.game_screens import Poster
from bot.screens.text import one_line
from bot.tables.view import TableView
from engines.camp_blood.cards import JASON
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import CounselorView, View
from engines.prose import counted
from renderers import camp_blood as pictures
from renderers.camp_blood import Credit, Film


def poster(table_view: TableView[View]) -> Poster:
    """Return the poster of a night that is over, given a view with the whole log."""
    night = film(table_view)
    return Poster(night.title, partial(pictures.film_poster, night))


def film(table_view: TableView[View]) -> Film:
    """Return a night's title, cast and best line, unescaped."""
    names, best = NightNames(table_view, one_line), best_line(table_view)
    cast = (*(_credit(names, each) for each in names.view.counselors), _jasons_credit(names))
    line = (best.text, one_line(best.speaker)) if best else ()
    return Film(names.title, tagline(table_view), cast, *line)


def tagline(table_view: TableView[View]) -> str:
    premise = premise_of(table_view)
    return premise.tagline if premise else pictures.TAGLINE


def _credit(names: NightNames, counselor: CounselorView) -> Credit:
    seat = counselor.seat
    when = "in the Final Chapter" if counselor.left_by_final else f"in round {counselor.left_in}"
    outcome, when = {
        "in-camp": ("Still in camp", "when the film ran out"),
        "escaped": ("Escaped", when),
        "dead": (f"Killed by {counselor.killer and names.foe(counselor.killer)}", when),
    }[counselor.fate]
    return Credit(seat, names.who(seat), names.players(seat), counselor.fate, outcome, when)


def _jasons_credit(names: NightNames) -> Credit:
    dead = sum(each.killer == JASON for each in names.view.counselors)
    toll = f"with {counted(dead, 'victim')}" if dead else "with no victims"
    return Credit(DEALER, names.who(DEALER), names.players(DEALER), "in-camp", "At large", toll)
