"""Happy Camper on screen."""

from bot.screens.game import GameScreens, Verb
from bot.screens.happy_camper import board, cards, layout, lessons, pack, steps, telling, typed
from engines.happy_camper.components import Components
from renderers.happy_camper import CHART, common_art


class HappyCamperScreens(GameScreens[Components]):
    emoji = "🧭"
    blurb = "Scout a map, pitch tents and race to Lookout Point, for 2 to 4."
    command = "camper"
    verbs = (
        Verb("scout", "Reveal a tile", ("cell", "Such as C3")),
        Verb("gadget", "Use a gadget", ("gadget", "One that you hold")),
        Verb("move", "Walk to an area, the cheapest way", ("cell", "Such as C3")),
        Verb("tent", "Pitch a tent where you are"),
        Verb("drop", "Drop a resource, to walk farther", ("resource", "Food, wood, tool or rope")),
        Verb("end", "End your turn"),
    )
    tiebreak = "tents, then resources"
    consent = "Your turns come by DM"
    race_scheme = CHART

    cover = staticmethod(board.cover)
    common_art = staticmethod(common_art)
    notice = staticmethod(cards.notice)
    topics = staticmethod(cards.topics)
    board_text = staticmethod(board.board_text)
    stage = staticmethod(board.stage)
    standings = staticmethod(board.standings)
    lessons = staticmethod(lessons.lessons)
    opening = staticmethod(telling.opening)
    tell = staticmethod(telling.tell)
    secrets = staticmethod(pack.secrets)
    rows = staticmethod(layout.rows)
    board = staticmethod(board.drawing)
    steps = staticmethod(steps.steps)
    typed = staticmethod(typed.typed)
