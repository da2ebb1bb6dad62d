"""The compact map, drawn in layers: ground, routes, frames, labels, shade, pieces and flags."""

from collections.abc import Collection, Iterator, Mapping

from engines.happy_camper.grid import CELLS
from engines.happy_camper.view import HIDDEN, AreaView, View
from renderers.happy_camper.art.pieces import Formations, donald, draw_figures
from renderers.happy_camper.art.terrain import ground
from renderers.happy_camper.board_parts.tile_map import (
    cost_tag,
    dimmed_tile,
    scoutable_tile,
    tile_frame,
)
from renderers.happy_camper.board_parts.trails import draw_route
from renderers.happy_camper.compact import tile_labels
from renderers.happy_camper.compact.layout import GRID
from renderers.happy_camper.compact.plates import area_disc
from renderers.happy_camper.highlights import Highlight
from renderers.happy_camper.theme import EMBER, PINE
from renderers.kit.art.tokens import token
from renderers.kit.canvas import Canvas
from renderers.seats import SEATS

_COST_RADIUS = 19
_DOT_SIZES = 12, 24
_CROWD = 2
_FORMATIONS: Formations = {
    1: (48, ((33, 0),)),
    2: (44, ((-14, 0), (34, 0))),
    3: (40, ((-41, 4), (0, 0), (41, 0))),
    4: (36, ((-46, 6), (-15, -4), (15, 6), (46, 0))),
    5: (36, ((-48, 9), (-25, -6), (0, 9), (24, -6), (47, 9))),
}


def draw_map(
    canvas: Canvas, view: View, marks: Mapping[str, Highlight], suggested: Collection[str] = ()
) -> None:
    """Draw the map. If any cells are marked or ``suggested``, the others are dimmed."""
    lit = {*marks, *suggested}
    for area in view.areas:
        bare = _figures(view, area.cell) > _CROWD
        canvas.stamp(ground(area.kind, area.cell, bare), GRID.centre(area.cell))
    _draw_routes(canvas, view)
    for area in view.areas:
        centre = GRID.centre(area.cell)
        asked = area.cell in marks and marks[area.cell].cost is None
        if asked and area.kind == HIDDEN:
            canvas.stamp(scoutable_tile(area.cell), centre)
        if area.cell in suggested:
            canvas.stamp(tile_labels.bold_frame(), centre)
        elif asked:
            canvas.stamp(tile_frame(False), centre)
        _draw_labels(canvas, view, area)
        if lit and area.cell not in lit and not _is_here(view, area.cell):
            canvas.stamp(dimmed_tile(), centre)
    for area in view.areas:
        _draw_pieces(canvas, view, area)
        _draw_flags(canvas, view, area, marks.get(area.cell), area.cell in suggested)


def piece_art() -> Iterator[object]:
    """Warm the caches with the figures, routes and flags that a map can show, yielding each."""
    yield tile_labels.bold_frame()
    for size, _ in _FORMATIONS.values():
        yield donald(size)
        yield from (token(seat, size) for seat in range(len(SEATS)))
    for seat in range(len(SEATS)):
        yield from (tile_labels.route_dot(seat, size) for size in _DOT_SIZES)
    yield from (tile_labels.flag(cell, EMBER) for cell in CELLS)


def _is_here(view: View, cell: str) -> bool:
    return view.seat is not None and view.me.at == cell


def _figures(view: View, cell: str) -> int:
    return [view.donald, *(camper.at for camper in view.campers)].count(cell)


def _draw_routes(canvas: Canvas, view: View) -> None:
    """Draw the routes of the last turn and of this one, each in a lane of its own."""
    last = (view.turn - 1) % len(view.campers)
    for seat, lane in ((last, (8, -4)), (view.turn, (-10, 10))):
        if len(trail := view.campers[seat].trail) > 1:
            dots = (tile_labels.route_dot(seat, size) for size in _DOT_SIZES)
            draw_route(canvas, GRID, trail, lane, *dots)


def _draw_labels(canvas: Canvas, view: View, area: AreaView) -> None:
    x, y = GRID.centre(area.cell)
    if area.kind == "lookout":
        canvas.stamp(tile_labels.yields(area.gives, view.photography[:1]), (x, y + 32))
    elif area.gives and not area.tent_cost:
        canvas.stamp(tile_labels.yields(area.gives, ()), (x, y + 32))
    if _figures(view, area.cell) >= _CROWD and area.kind not in ("path", HIDDEN):
        canvas.stamp(area_disc(area.kind, 42), (x + 41, y - 33))


def _draw_pieces(canvas: Canvas, view: View, area: AreaView) -> None:
    x, y = GRID.centre(area.cell)
    if _figures(view, area.cell):
        seats = [seat for seat, camper in enumerate(view.campers) if camper.at == area.cell]
        draw_figures(canvas, (x, y - 2), seats, view.donald == area.cell, _FORMATIONS)
    if any(area.tents):
        canvas.stamp(tile_labels.tents(area.tents), (x, y + 31))


def _draw_flags(
    canvas: Canvas, view: View, area: AreaView, mark: Highlight | None, suggested: bool
) -> None:
    """Draw the top of a tile: the steps to it, and its name if a button offers it."""
    x, y = GRID.centre(area.cell)
    cost = mark.cost if mark else None
    asked = mark is not None and cost is None
    if _is_here(view, area.cell):
        crowded = _figures(view, area.cell) >= _CROWD
        canvas.stamp(tile_labels.flag("You", PINE), (x + (-22 if crowded else 28), y - 40))
    elif (suggested or asked) and area.kind != HIDDEN:
        canvas.stamp(tile_labels.flag(area.cell, EMBER), (x + (-32 if cost is None else 2), y - 38))
    if cost is not None:
        canvas.stamp(cost_tag(cost, _COST_RADIUS), (x - 42, y - 37))
