"""A night's film poster: its title, its cast and their fates, and its best line."""

from typing import NamedTuple

from engines.camp_blood.components import DEALER
from engines.camp_blood.state import Fate
from renderers.camp_blood.art import figures
from renderers.camp_blood.film import sets
from renderers.camp_blood.film.killers import draw_jason
from renderers.camp_blood.theme import (
    BLACK,
    BONE,
    DANGER,
    DAWN,
    FATES,
    KILLER,
    LAMP,
    MIST,
    NIGHT,
    PALE_RED,
    PANEL,
    SAFE,
)
from renderers.kit.art.tokens import token
from renderers.kit.caches import PICTURES
from renderers.kit.canvas import Canvas
from renderers.kit.colours import mix
from renderers.kit.fonts import Face, line_width
from renderers.kit.icons import Appearance, icon
from renderers.kit.phone import SMALLEST_ICON, SMALLEST_TEXT, TALL, WIDTH
from renderers.kit.png import picture
from renderers.kit.shapes import Box, rectangle
from renderers.kit.text import Style, text
from renderers.kit.typesetting.clusters import clusters
from renderers.kit.user_text import drawable_text, printable_text
from renderers.picture import Picture
from renderers.seats import SEATS

_EXACT_COLOURS = 64
_LONGEST_NAME, _LONGEST_LINE = 80, 200
_MARGIN = 36
_INNER = WIDTH - 2 * _MARGIN
_TITLE_HEIGHT, _TAGLINE_HEIGHT, _ROW_HEIGHT, _LINE_HEIGHT = 100, 62, 72, 184
_LARGE, _SMALL = Style(Face.NAME, 34, SMALLEST_TEXT), Style(Face.BODY, 28, SMALLEST_TEXT)
_SUNRISE = DAWN._replace(zenith="#35205e", horizon="#f2764b", ground="#2b1c45")
_FATES = {
    "escaped": Appearance(SAFE, FATES["escaped"].icon),
    "dead": Appearance(PALE_RED, FATES["dead"].icon),
    "in-camp": Appearance(MIST, "flashlight"),
}


class Credit(NamedTuple):
    """One of the cast. What became of them is ``outcome`` and then ``when``, in a few words."""

    seat: int
    character: str
    player: str
    fate: Fate
    outcome: str
    when: str


class Film(NamedTuple):
    """All that a poster shows. It may have no best ``line``."""

    title: str
    tagline: str
    cast: tuple[Credit, ...]
    line: str = ""
    speaker: str = ""


@PICTURES.memoize
def film_poster(film: Film) -> Picture:
    """Return a night's poster, in the proportions 4:5."""
    line = drawable_text(film.line, _LONGEST_LINE)
    cast_top = TALL[1] - (_LINE_HEIGHT + 8 if line else 24) - len(film.cast) * _ROW_HEIGHT
    tagline = Box(_MARGIN, cast_top - _TAGLINE_HEIGHT - 6, _INNER, _TAGLINE_HEIGHT)
    title = Box(_MARGIN, tagline.top - _TITLE_HEIGHT + 12, _INNER, _TITLE_HEIGHT)
    canvas = _art([each for each in film.cast if each.seat != DEALER], title.top - 8)
    canvas.fill(text(film.title, Style(Face.TITLE, 88, 40, lines=2), title), BONE)
    canvas.fill(text(film.tagline, Style(Face.TITLE, 32, SMALLEST_TEXT, lines=2), tagline), LAMP)
    for row, credit in enumerate(film.cast):
        _draw_credit(canvas, credit, cast_top + row * _ROW_HEIGHT)
    if line:
        _draw_line(canvas, line, drawable_text(film.speaker, _LONGEST_NAME))
    return picture(canvas, _alt(film), exact=_EXACT_COLOURS)


def _art(counselors: list[Credit], foot: float) -> Canvas:
    """Return a canvas with Jason over the trees, and each counselor or their headstone."""
    fates = {each.fate for each in counselors}
    sky = NIGHT if "in-camp" in fates else _SUNRISE if "escaped" in fates else DANGER
    middle = WIDTH / 2
    canvas = sets.sky_with_moon(TALL, sky, (middle, foot * 0.5), foot * 0.46)
    sets.draw_bats(canvas, (176, foot * 0.28, 46), (672, foot * 0.16, 52), (736, foot * 0.25, 32))
    draw_jason(canvas, (middle, foot * 0.11), foot * 1.05, mix(sky.horizon, BLACK, 0.2))
    sets.draw_treeline(canvas, foot - 40, foot * 0.56, mix(sky.ground, sky.horizon, 0.25), middle)
    sets.draw_treeline(canvas, foot - 10, foot * 0.36, sky.ground, middle)
    places = (-250, 250) if len(counselors) == 2 else (-280, 0, 280)
    for credit, across in zip(counselors, places, strict=True):
        at = middle + across, foot + 2
        if credit.fate == "dead":
            sets.draw_grave(canvas, credit.seat, at, 150)
        else:
            pose = figures.CHEERING if credit.fate == "escaped" else figures.STANDING
            figures.draw_figure(canvas, credit.seat, pose, at, 200)
    sets.draw_ground(canvas, foot)
    canvas.outlined(
        text("Camp Blood", Style(Face.TITLE, 38), Box(24, 14, 220, 50), "left"), BONE, BLACK, 4
    )
    return canvas


def _draw_credit(canvas: Canvas, credit: Credit, top: float) -> None:
    middle, colour = top + _ROW_HEIGHT / 2 + 1, SEATS[credit.seat].name
    canvas.fill(rectangle(Box(_MARGIN, top, _INNER, 2)), PANEL)
    canvas.stamp(token(credit.seat, 42), (_MARGIN + 22, middle))
    player = drawable_text(credit.player, _LONGEST_NAME) or colour
    character = drawable_text(credit.character, _LONGEST_NAME) or player
    look = Appearance(LAMP, KILLER.icon) if credit.seat == DEALER else _FATES[credit.fate]
    canvas.fill(icon(look.icon, (WIDTH - _MARGIN - 22, middle), SMALLEST_ICON + 8), look.colour)
    upper, lower = Box(96, top + 4, 648, 38), Box(96, top + 38, 648, 32)
    for box, style, (left, left_ink), (right, right_ink) in (
        (upper, _LARGE, (character, BONE), (credit.outcome, look.colour)),
        (lower, _SMALL, (f"played by {player}", MIST), (credit.when, MIST)),
    ):
        fate = text(right, style._replace(size=min(style.size, 30)), box, "right")
        canvas.fill(fate, right_ink)
        room = box._replace(width=fate.left - box.left - 20)
        canvas.fill(text(left, style, room, "left"), left_ink)


def _draw_line(canvas: Canvas, line: str, speaker: str) -> None:
    top = TALL[1] - _LINE_HEIGHT
    canvas.fill(rectangle(Box(0, top, WIDTH, _LINE_HEIGHT)), PANEL)
    is_quoted = line[0] in '“"'
    quoted = " ".join(map(_breakable, (line if is_quoted else f"“{line}”").split()))
    style = Style(Face.BODY, 40, SMALLEST_TEXT, lines=4)
    canvas.fill(text(quoted, style, Box(_MARGIN, top + 10, _INNER, 124)), BONE)
    if speaker:
        canvas.fill(text(f"— {speaker}", _SMALL, Box(_MARGIN, top + 136, _INNER, 36)), LAMP)


def _breakable(word: str) -> str:
    """Put spaces in a word that is longer than a line, as Japanese and Thai sentences are."""
    lines = [""]
    for cluster in clusters(word):
        if line_width(lines[-1] + cluster, Face.NAME, SMALLEST_TEXT) > _INNER:
            lines.append("")
        lines[-1] += cluster
    return " ".join(lines)


def _alt(film: Film) -> str:
    cast = (
        f"{printable_text(each.player, _LONGEST_NAME)} as "
        f"{printable_text(each.character, _LONGEST_NAME)}: {each.outcome} {each.when}."
        for each in film.cast
    )
    line, speaker = (printable_text(each, _LONGEST_LINE) for each in (film.line, film.speaker))
    best = [f"Best line, from {speaker}: {line}"] if line else []
    return " ".join([f"Film poster: {film.title}.", film.tagline, *cast, *best])
