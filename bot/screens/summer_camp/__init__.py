"""Summer Camp on screen."""

from bot.screens.game import GameScreens, Verb
from bot.screens.summer_camp import (
    board,
    cards,
    hand,
    layout,
    lessons,
    lobby,
    steps,
    telling,
    typed,
)
from engines.summer_camp.components import Components
from renderers.summer_camp import CHART, common_art


class SummerCampScreens(GameScreens[Components]):
    emoji = "🏕️"
    blurb = "A deck-building race along three trails, for 2 to 4."
    command = "summer"
    verbs = (
        Verb("play", "Play a card for its action", ("card", "A card in your hand, or all")),
        Verb("energy", "Use a card for 1 energy instead", ("card", "A card in your hand")),
        Verb("snack", "Eat a snack bar for energy"),
        Verb("buy", "Buy a market card, paying the cheapest way", ("card", "A market card")),
        Verb("end", "End your turn", may_warn=True),
    )
    tiebreak = "snack bars"
    race_scheme = CHART

    cover = staticmethod(lobby.cover)
    common_art = staticmethod(common_art)
    options_text = staticmethod(lobby.options_text)
    options_rows = staticmethod(lobby.options_rows)
    board_text = staticmethod(board.board_text)
    stage = staticmethod(board.stage)
    standings = staticmethod(board.standings)
    lessons = staticmethod(lessons.lessons)
    topics = staticmethod(cards.topics)
    tell = staticmethod(telling.tell)
    secrets = staticmethod(hand.secrets)
    steps = staticmethod(steps.steps)
    picked = staticmethod(layout.picked)
    rows = staticmethod(layout.rows)
    typed = staticmethod(typed.typed)
    board = staticmethod(board.drawing)
