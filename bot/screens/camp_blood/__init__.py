"""Camp Blood on screen."""

from bot.screens.camp_blood import (
    board,
    cards,
    forms,
    layout,
    lessons,
    lobby,
    prompts,
    secrets,
    steps,
    storybook,
    telling,
    typed,
)
from bot.screens.game import TELL, GameScreens, Verb
from engines.camp_blood.components import Components
from renderers.camp_blood import CHART, common_art


class CampBloodScreens(GameScreens[Components]):
    emoji = "🌘"
    blurb = "A slasher film that you tell together, for 3 or 4, one of them Jason."
    command = "blood"
    verbs = (
        Verb("search", "Search a cabin", ("cabin", "Its number or its name")),
        Verb("flee", "Make a run for it, unarmed"),
        Verb("cabins", "As the dealer, lay out the cabins", ("layout", "5, or sizes like 9 6 6 2")),
        Verb("reset", "As the dealer, reset the cabins"),
        Verb(TELL, "Tell your scene"),
    )
    consent = "Secrets come by DM"
    keeps_score = False
    race_title = "Cards held, round by round"
    race_scheme = CHART

    cover = staticmethod(lobby.cover)
    common_art = staticmethod(common_art)
    options_text = staticmethod(lobby.options_text)
    options_rows = staticmethod(lobby.options_rows)
    topics = staticmethod(cards.topics)
    board_text = staticmethod(board.board_text)
    stage = staticmethod(board.stage)
    standings = staticmethod(board.standings)
    lessons = staticmethod(lessons.lessons)
    outcome = staticmethod(board.outcome)
    opening = staticmethod(telling.opening)
    tell = staticmethod(telling.tell)
    voices = staticmethod(telling.voices)
    call = staticmethod(prompts.call)
    keepsake = staticmethod(storybook.keepsake)
    rows = staticmethod(layout.rows)
    story_rows = staticmethod(layout.story_rows)
    filled = staticmethod(forms.filled)
    board = staticmethod(board.drawing)
    secrets = staticmethod(secrets.secrets)
    steps = staticmethod(steps.steps)
    typed = staticmethod(typed.typed)
