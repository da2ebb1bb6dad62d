"""How a scene opens: the sentence that says what has happened, and its teller's question."""

import re

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.happenings import happening
from engines.camp_blood.beats import Beat
from engines.camp_blood.components import DEALER

_STILL_UNNAMED = {
    "character": "",
    "vehicle": "{who} finds a way out in {place}.",
    "weapon": "{who} finds a weapon in {place}.",
    "lost-weapon": "{who} finds the weapon that {other} never did, in {place}.",
}
_OF_ONES_OWN_DEATH = (
    "What is the last thing that you see?",
    "How do you face the end?",
    "What do you wish that you had told {lover}?",
    "What are you thinking of, right at the last?",
    "How would you like to be remembered at next summer's campfire?",
)
_OF_A_GHOST = "What does your ghost see of it?"


def scene_sentence(names: NightNames, beat: Beat) -> str:
    """Return what has happened as a scene opens, when nothing that it names has a name yet."""
    if beat.kind in _STILL_UNNAMED:
        return names.fill(_STILL_UNNAMED[beat.kind], beat)
    return happening(names, beat)


def scene_question(names: NightNames, beat: Beat, seat: int | None) -> str:
    """Return what a scene asks of one teller. The dead get no question of Jason's about them."""
    asked = names.table_view.words.line(f"ask {beat.kind}")
    if seat and beat.kind == "death" and seat == beat.who:
        asked = _OF_ONES_OWN_DEATH[(names.table_view.table.id + seat) % len(_OF_ONES_OWN_DEATH)]
    elif seat and beat.teller == DEALER and re.search(rf"\{{(?!place)\w+_{seat}\}}", asked):
        asked = _OF_A_GHOST
    return names.fill(asked, beat)
