"""What each seat may add to the story now. These limits keep anyone from flooding the thread."""

from collections import Counter

from bot.games.camp_blood.narration.contributions import Kind, contributions, this_round
from bot.games.camp_blood.play_along import lines
from bot.model import Status
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View

INTERRUPTIONS_A_ROUND = 2


def offers(table_view: TableView[View], seat: int | None) -> list[Kind]:
    """Return what the person in a seat may contribute, the most pressing first."""
    table, view = table_view.table, table_view.view
    if seat is None or not table.seats[seat].user_id:
        return []
    own = [each for each in contributions(table_view.words) if each.seat == seat]
    made = Counter(each.kind for each in own if each.round == this_round(view))
    if seat == DEALER:
        allowed = {
            Kind.ANSWER: unanswered(table_view) is not None,
            Kind.INTERRUPTION: made[Kind.INTERRUPTION] < INTERRUPTIONS_A_ROUND,
        }
    else:
        me = view.counselor(seat)
        is_dead, has_left = me.fate == "dead", me.fate != "in-camp"
        may_be_rescued = view.victim == seat and view.asked[0].kind == "rescue"
        has_spoken = any(each.kind is Kind.LAST_WORDS for each in own)
        allowed = {
            Kind.PLEA: may_be_rescued and not made[Kind.PLEA],
            Kind.LAST_WORDS: is_dead and _has_just_died(view, seat) and not has_spoken,
            Kind.HAUNT: is_dead and not made[Kind.HAUNT],
            Kind.OMEN: is_dead and not made[Kind.OMEN] and bool(lines.omens(table_view, seat)),
            Kind.CUTAWAY: (
                has_left and not made[Kind.CUTAWAY] and bool(lines.cutaway(table_view, seat))
            ),
        }
    # The last death ends the game at once, and its scene for two must still be possible.
    in_time = {Status.PLAYING: list(Kind), Status.FINISHED: [Kind.LAST_WORDS, Kind.ANSWER]}
    return [kind for kind in allowed if allowed[kind] and kind in in_time.get(table.status, [])]


def unanswered(table_view: TableView[View]) -> int | None:
    """Return the counselor whose last words Jason may answer, if there is one."""
    made = contributions(table_view.words)
    answered = {each.other for each in made if each.kind is Kind.ANSWER}
    answered |= {each.seat for each in made if each.kind is Kind.SILENT_ANSWER}
    waiting = (
        each.seat
        for each in made
        if each.kind is Kind.LAST_WORDS and each.seat not in answered
        if _has_just_died(table_view.view, each.seat, rounds=2)
    )
    return next(waiting, None)


def _has_just_died(view: View, seat: int, rounds: int = 1) -> bool:
    """Return whether few enough rounds have begun since a death. One begins straight after it."""
    return view.round <= view.counselor(seat).left_in + rounds
