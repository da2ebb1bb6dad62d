"""The pictures of a night's big moments, for the thread and for the book."""

from functools import partial

from bot.games.camp_blood.names import NightNames
from bot.screens.parts import Drawing
from engines.camp_blood.beats import Beat
from renderers.camp_blood import Moment, big_moment


def moment_drawing(names: NightNames, beat: Beat) -> Drawing:
    """Return a function that draws a beat of ``BIG_MOMENTS``, however long ago it was."""
    whose = names.view.whose(beat.card) if beat.card else None
    moment = Moment(beat, beat.foe and names.foe(beat.foe), whose[0] if whose else None)
    return partial(big_moment, moment, names.for_pictures())
