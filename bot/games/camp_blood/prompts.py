"""The prompts shown to whoever must decide or tell a scene next."""

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.scene_openings import scene_question, scene_sentence
from bot.games.camp_blood.narration.story import narration
from bot.games.camp_blood.steps import is_risky
from bot.screens.text import lines
from bot.tables.view import TableView
from engines.camp_blood.beats import Beat
from engines.camp_blood.cards import JASON
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View
from engines.prose import capitalised

_INTRODUCTION = "You work at the camp: as a counselor, or as anyone else."
_MAY_RESET = "A Body has been found, so you may reset the cabins. Nobody waits for you."
_RISK = "-# The risky choice leaves you getting lucky, when any threat is far worse."


def call(table_view: TableView[View], mentions: str) -> str:
    """Return the story's prompt to the mentioned players, who are awaited."""
    names = NightNames(table_view)
    if scene := names.view.scene:
        return f"\n🎬 {mentions}, this scene is yours.{_questions(names, scene)}"
    return lines(f"\n{mentions}, {question(names)}", _risk(names.view))


def seat_question(table_view: TableView[View]) -> str:
    """Return what a seat is asked now, for the foot of its panel, or nothing."""
    names, scene = NightNames(table_view), table_view.view.scene
    if table_view.seat not in table_view.awaited:
        may_reset = any(decision.kind == "reset" for decision in table_view.decisions)
        return _MAY_RESET if may_reset else ""
    if scene is None:
        return lines(f"❓ **{capitalised(question(names))}**", _risk(names.view))
    suggestion = f"-# You could say: {narration(names, scene)}" if scene.teller == DEALER else ""
    return lines(f"🎬 {scene_prompt(names, scene)}", suggestion)


def _risk(view: View) -> str:
    """Return what "risky" means, if any answer to the open question is labelled so."""
    decision = view.asked[0]
    return _RISK if any(is_risky(view, decision.seat, move) for move in decision.moves) else ""


def scene_prompt(names: NightNames, beat: Beat) -> str:
    """Return a scene's prompt for a panel: what happened, and a leading question."""
    happened = scene_sentence(names, beat) or _INTRODUCTION
    return f"{happened}\n**{scene_question(names, beat, names.table_view.seat)}**"


def _questions(names: NightNames, beat: Beat) -> str:
    """Return a scene's question for the thread, or each teller's if they differ."""
    asked = {seat: scene_question(names, beat, seat) for seat in names.table_view.awaited}
    if len(set(asked.values())) > 1:
        return " Whoever is first tells it." + "".join(
            f"\n{names.who(seat)}: **{each}**" for seat, each in asked.items()
        )
    lead_in = f" {_INTRODUCTION}" if beat.kind == "character" else ""
    return f"{lead_in}\n**{asked.popitem()[1]}**"


def question(names: NightNames) -> str:
    """Return the open question, other than a scene. It follows a name, so it is uncapitalised."""
    view = names.view
    decision = view.asked[0]
    who, foe = names.who(decision.seat), view.turned.card if view.turned else JASON
    match decision.kind:
        case "suit" | "self":
            return "choose the card that is you. Its partner will be your Lover."
        case "layout":
            return f"lay out the cabins. How many of the {view.to_place} cards go in each?"
        case "threat":
            return f"{who} has run into {names.foe(foe)}. What now?"
        case "spend":
            return f"which weapon does {who} spend?"
        case "rescue":
            return (
                f"{names.foe(JASON)} has {names.who(view.victim or 0)}! "
                "A rescue costs your Self and a weapon. Will you?"
            )
        case "flip":
            return f"flip a card. {who} must find their Self before {names.foe(JASON)} turns up."
        case _:
            return f"where does {who} search?"
