"""The director's sheet: the premise, its cast, and the line for a human Jason to read out."""

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.happenings import happening
from bot.games.camp_blood.narration.passages import passages
from bot.games.camp_blood.narration.scene_openings import scene_question, scene_sentence
from bot.games.camp_blood.narration.story import narration
from bot.games.camp_blood.premise import Appearance, premise_of, supporting_cast
from bot.screens.text import lines
from engines.camp_blood.components import DEALER


def sheet(names: NightNames) -> str:
    """Return the sheet, given a view with the whole log. Its plot gives the ending away."""
    premise = premise_of(names.table_view)
    cast = [_entry(names, each) for each in supporting_cast(names.table_view)]
    return lines(
        f"**{names.title}**",
        f"{premise.summary} *Keep the ending to yourself.*" if premise else "",
        "**Cast**" if cast else "",
        *cast,
    )


def line_to_read(names: NightNames) -> str:
    """Return what to say for the open scene: all of Jason's own, or the cue for a counselor's."""
    scene = names.view.scene
    if scene is None:
        return ""
    if scene.teller == DEALER:
        return narration(names, scene) or happening(names, scene)
    cue = "" if scene.kind == "character" else scene_sentence(names, scene)  # nobody is named yet
    asked = scene_question(names, scene, scene.teller)
    return f"{cue} *(To {names.who(scene.teller)}:)* {asked}".strip()


def last_line(names: NightNames) -> str:
    """Return the narrator's latest line, to be read where no scene waits."""
    told = [each.narration for each in passages(names, names.table_view.chapters)]
    return next(filter(None, reversed(told)), "")


def _entry(names: NightNames, appearance: Appearance) -> str:
    member = appearance.member
    if appearance.found_in is not None:
        return f"- ~~{member.name}~~, {member.job}: found in {names.place(appearance.found_in)}"
    name = f"**{member.name}**" if appearance.is_met else f"{member.name} (not met yet)"
    return f"- {name}, {member.job}: {member.detail}"
