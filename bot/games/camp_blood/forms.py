"""The two forms: telling a scene, and the dealer's exact sizes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.camp_blood.name_checks import check_names
from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.scene_openings import scene_question
from bot.games.camp_blood.own_names import CHARACTER, name_field
from bot.model.words import LONGEST_TELLING, TELLING
from bot.screens.parts import Field, Form
from bot.screens.step import TELL, Step
from bot.screens.text import one_line
from bot.tables.errors import Refused
from bot.tables.view import TableView
from engines import IllegalMove
from engines.camp_blood import layouts
from engines.camp_blood.beats import Beat, name_key
from engines.camp_blood.rules.cabins import even_sizes
from engines.camp_blood.view import View

_SIZES = "sizes"


def scene_form(names: NightNames) -> Form:
    """Return the form for telling a scene. If it asks for names, the telling is optional."""
    scene, known = names.view.scene, names.table_view.words.names
    fields = [name_field(key) for key in (_asked_for(scene) if scene else ()) if key not in known]
    asked = scene_question(names, scene, names.table_view.seat) if scene else ""
    label = f"Your scene (up to {LONGEST_TELLING:,} characters)"
    telling = Field(TELLING, label, LONGEST_TELLING, asked, paragraph=True, required=not fields)
    return Form("Tell your scene", [*fields, telling])


def _asked_for(scene: Beat) -> Sequence[str]:
    """Return the keys of the names that a scene asks for."""
    if scene.kind == "character":
        return [name_key(kind, scene.who) for kind in CHARACTER]
    return scene.names


def layout_form(view: View) -> Form:
    """Return the form in which the dealer gives each cabin's size."""
    example = " ".join(map(str, even_sizes(view.to_place, min(4, layouts.room(view)))))
    label = f"Sizes of 2 or more that add up to {view.to_place}"
    return Form("Lay out the cabins", [Field(_SIZES, label, 100, example, required=True)])


def filled(table_view: TableView[View], step: Step, values: Mapping[str, str]) -> Step:
    """Return the step that a submitted form makes, or raise ``Refused``."""
    if step.verb != TELL:
        return replace(step, moves=layout_moves(table_view.view, values.get(_SIZES, "")))
    asked = [field.key for field in step.form.fields] if step.form else []
    texts = {key: values[key].strip() for key in asked if one_line(values.get(key, ""))}
    if not texts:
        raise Refused("That was empty. Write your scene, or press **Let the bot tell it**.")
    named = (key for key in asked if key != TELLING and values.get(key))
    check_names(table_view, {key: values[key] for key in named})
    return replace(step, moves=("done" if TELLING in texts else "narrate",), texts=texts)


def layout_moves(view: View, text: str) -> tuple[str, ...]:
    """Parse a layout into moves. One number is so many even cabins; several are their sizes."""
    words = re.findall(r"[^\s,;+/.]+", re.sub("cabins?|and", " ", text.lower()))
    if not words or not all(word.isdecimal() for word in words):
        raise Refused(
            "Give a number of cabins, or each cabin's size. "
            f"There are {view.to_place} cards to place."
        )
    sizes = [int(word) for word in words]
    if len(sizes) == 1 and sizes[0] != view.to_place:
        return (f"cabins {sizes[0]}",)
    try:
        return layouts.moves_for(view, sizes)
    except IllegalMove as error:
        raise Refused(str(error)) from None
