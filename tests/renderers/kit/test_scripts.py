"""Names in other scripts, with and without the fonts and the shaping that they need."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from find_system_fonts_filename import FontConfigNotFound

from renderers.kit.caches import MASKS
from renderers.kit.canvas import Canvas
from renderers.kit.fonts import Face, line_mask, line_width
from renderers.kit.shapes import Box
from renderers.kit.text import ELLIPSIS, Style, fit, text
from renderers.kit.typesetting import system_fonts
from renderers.kit.typesetting.lettering import ColourLettering
from renderers.kit.typesetting.runs import runs
from renderers.kit.user_text import drawable_name
from tests.renderers.system_fonts import installed, noto

FAMILY = "👨\u200d👩\u200d👧"
SIMPLE = ["さくら", "张伟", "민준 ㅋㅋ", "Νίκος", "Sam 桜", "🎉", "❤\ufe0f Sam"]
SHAPED = ["محمد", "علی\u200cرضا", "שרה", "प्रिया", "น้ำผึ้ง", "မြန်မာ", FAMILY, "🇯🇵", "👍🏽"]


@pytest.fixture
def with_noto():
    with installed(noto()):
        yield


def width(words):
    return line_width(words, Face.NAME, 40)


def drawn(words):
    return line_mask(words, Face.NAME, 40)


def test_names_are_kept_whole_and_each_has_glyphs_of_its_own(with_noto):
    names = SIMPLE + SHAPED
    assert [drawable_name(name, 0) for name in names] == names
    firsts = [name[0] for name in names] + ["?"]
    assert len({drawn(first).mask.tobytes() for first in firsts}) == len(firsts)


def test_without_fonts_names_are_the_seats_colour_and_other_text_has_no_boxes():
    with installed([]):
        assert {drawable_name(name, 1) for name in SIMPLE + SHAPED} == {"Blue", "Sam"}
        assert drawn("a テント") == drawn("a ???")


def test_without_shaping_only_scripts_that_need_none_are_drawn():
    with installed(noto(), shaping=False):
        assert [drawable_name(name, 1) for name in SIMPLE] == SIMPLE
        assert {drawable_name(name, 1) for name in SHAPED} == {"Blue"}
        assert drawable_name(f"Sam {FAMILY}", 1) == "Sam"
        assert width("❤\ufe0f") == width("🎉")
        assert line_mask("שרה", Face.TITLE, 40) == line_mask("???", Face.TITLE, 40)


def test_damaged_and_missing_font_files_are_passed_over(tmp_path):
    (tmp_path / "NotoSans-Bad.ttf").write_text("Not a font")
    with installed([tmp_path / "NotoSans-Bad.ttf", tmp_path / "gone.ttf", *noto()]):
        assert drawable_name("さくら", 0) == "さくら"


def test_fonts_are_looked_for_only_when_needed_and_fontconfig_may_be_missing():
    asked = []

    def without_fontconfig():
        asked.append(True)
        raise FontConfigNotFound

    with installed([]), pytest.MonkeyPatch.context() as patch:
        patch.setattr(system_fonts, "get_system_fonts_filename", without_fontconfig)
        text(drawable_name("Zoë Наташа", 0) + "’s turn", Style(Face.NAME, 30), Box(0, 0, 60, 40))
        assert not asked
        assert drawable_name("さくら", 0) == "Red"
        assert asked


def test_letters_join_and_emoji_sequences_are_one_picture(with_noto):
    assert width("سسس") < 0.9 * 3 * width("س")
    assert width("क्ष") < width("क") + width("ष") / 2
    assert width(FAMILY) == width("🇯🇵") == width("👍🏽") == width("🎉")


@pytest.mark.parametrize(
    ("line", "left_to_right"),
    [
        ("שרה כהן", ["כהן", " ", "שרה"]),
        ("שרה 12", ["12", " ", "שרה"]),
        ("שרה…", ["…", "שרה"]),
        ("שרה wins", ["שרה", " wins"]),
        ("Sam שרה כהן!", ["Sam ", "כהן", " ", "שרה", "!"]),
        ("שרה (בן) wins", [")", "בן", " (", "שרה", " wins"]),
        ("مـحـمـد", ["مـحـمـد"]),
    ],
)
def test_runs_are_in_reading_order(with_noto, line, left_to_right):
    assert [run.text for run in runs(line, lambda each: each.isascii() or each == "…")] == (
        left_to_right
    )


def test_the_first_letter_of_a_hebrew_word_is_on_the_right(with_noto):
    mask = drawn("לסס").mask  # only lamed rises above the others
    assert mask.crop((0, 0, mask.width, 3)).getbbox()[0] > mask.width / 2


def test_an_emoji_keeps_its_colours_and_its_place(with_noto):
    shape = text("Sam 🍏", Style(Face.NAME, 40), Box(30, 20, 300, 60), "left")
    assert isinstance(shape, ColourLettering)
    left, top, right, bottom = shape.emoji.getchannel("a").getbbox()
    assert left > width("Sam")
    red, green, blue, alpha = shape.emoji.getpixel(((left + right) // 2, (top + bottom) // 2))
    assert alpha == 255
    assert green > red > blue
    canvas = Canvas.opaque(400, 100, "#000000")
    canvas.fill(shape, "#ffffff")
    centre = shape.left + (left + right) // 2, shape.top + (top + bottom) // 2
    assert canvas.image.getpixel(centre) == (red, green, blue)


@pytest.mark.parametrize("cluster", [FAMILY, "🇯🇵", "👍🏽", "क्षि", "ผึ้", "한", "שָׁ"])
def test_shortening_keeps_clusters_whole_and_in_the_box(with_noto, cluster):
    for room in range(70, 160, 13):
        fitted = fit(cluster * 20, Style(Face.NAME, 30, 30), room, 40)
        assert fitted.lines[0].replace(cluster, "") == ELLIPSIS != fitted.lines[0]
        assert line_mask(fitted.lines[0], fitted.face, 30).box.right <= room + 2


def test_marks_cannot_be_piled_up(with_noto):
    assert drawable_name("ก" + "\u0e47" * 20, 0) == "ก\u0e47"
    assert drawable_name("桜\u0338\u0360", 0) == "桜"


def test_threads_draw_what_one_alone_does(with_noto):
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(drawn, SIMPLE + SHAPED))
    MASKS.clear()
    assert together == list(map(drawn, SIMPLE + SHAPED))
