"""The square board: a headline, the threats, one scene or the cabins, and the counselors."""

from collections.abc import Iterable, Iterator

from engines.camp_blood.view import View
from renderers.camp_blood.art.scenery import draw_woods, landscape
from renderers.camp_blood.board_parts.camp import Site, camp_art, draw_cabins
from renderers.camp_blood.board_parts.epilogue import draw_epilogue
from renderers.camp_blood.board_parts.final_chapter import draw_final_chapter
from renderers.camp_blood.compact.counselors import counselors_top, draw_counselor_rows
from renderers.camp_blood.compact.header import draw_compact_header, draw_last_find, header_art
from renderers.camp_blood.compact.scenes import (
    draw_arrival,
    draw_encounter,
    is_encounter,
    scene_art,
)
from renderers.camp_blood.layout import PHONE
from renderers.camp_blood.names import Names
from renderers.camp_blood.theme import Sky
from renderers.kit.canvas import Canvas
from renderers.kit.phone import SQUARE, WIDTH
from renderers.kit.shapes import Box
from renderers.kit.sprite_cache import shared_backdrop

_SHORE = 164
_CABINS = Box(6, 222, WIDTH - 12, 346)
"""The cabins' area above three counselors. Above two it only moves, so the same cabins serve."""
_STAGE_HEIGHT = 384


def draw_compact_board(view: View, names: Names, sky: Sky, stopped: bool) -> Canvas:
    """Return the square board, whose middle shows what the open question is about."""
    canvas, foot = _backdrop(sky, not view.winners), counselors_top(view)
    lower = (foot - _CABINS.bottom) / 2
    stage = Box(6, _CABINS.bottom - _STAGE_HEIGHT - 4 + lower, WIDTH - 12, _STAGE_HEIGHT)
    if view.winners:
        draw_epilogue(canvas, view, names, stage._replace(top=foot - stage.height), PHONE)
    elif view.final:
        draw_final_chapter(canvas, view, view.final, names, stage, PHONE)
    elif view.turned and is_encounter(view):
        draw_encounter(canvas, view, view.turned, names, stage)
    elif view.cabins or view.last_layout:
        site = Site(_CABINS._replace(top=_CABINS.top + lower), PHONE)
        draw_cabins(canvas, view, names, site)
        draw_last_find(canvas, view, names)
    else:
        draw_arrival(canvas, view, stage)
    draw_compact_header(canvas, view, names, stopped)
    draw_counselor_rows(canvas, view, names, stopped)
    return canvas


def compact_art(backdrops: Iterable[tuple[Sky, bool]], most_cabins: int) -> Iterator[object]:
    """Warm the caches with the square board's backgrounds and cabins, yielding each."""
    yield from (_backdrop(sky, lurking) for sky, lurking in backdrops)
    yield from camp_art(most_cabins, Site(_CABINS, PHONE))
    yield from scene_art()
    yield from header_art()


@shared_backdrop
def _backdrop(sky: Sky, lurking: bool) -> Canvas:
    canvas = landscape(*SQUARE, _SHORE, sky, moon=(748, 86), radius=68, lurking=lurking)
    draw_woods(canvas, sky)
    return canvas
