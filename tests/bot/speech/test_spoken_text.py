import pytest

from bot.games.camp_blood.narration.speech import spoken_lines
from bot.screens.text import escaped
from bot.speech.spoken_text import spoken, spoken_name
from tests.bot.games.camp_blood.nights import night


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("**Run**, _now_! ~~Walk~~ `fast`.", "Run, now! Walk fast."),
        ("### Dawn\n-# small\n> quoted\n- listed", "Dawn small quoted listed"),
        (
            "The Q♥, the 10♠\ufe0f and two ♦.",
            "The queen of hearts, the 10 of spades and two diamonds.",
        ),
        ("Look <@12> <:axe:34> <t:5:R> 🪓👩\u200d🚒 out", "Look out"),
        ("See [the map](https://example.com/a) or https://example.com/b", "See the map or"),
        ("[[ helo ]]", "helo"),
        ("Zoë’s well-worn ＢＡＴ — “mine”…", "Zoë’s well-worn BAT, “mine”."),
        ("Ms. Lee and Mrs Voss...Run", "Miz Lee and Missus Voss. Run"),
        (escaped("*Ti*na@home"), "Ti na home"),
        ("?! 🎉 ...", ""),
    ],
)
def test_only_words_reach_the_voice(written, said):
    assert spoken(written) == said


def test_a_name_that_cannot_be_said_leaves_no_hole():
    assert [spoken_name(name) for name in ("张伟", "🎉", "xX_Tina_Xx")] == [
        "someone",
        "someone",
        "xX Tina Xx",
    ]


def test_the_big_lines_run_from_the_opening_to_the_dawn_and_leave_searches_out():
    table_view = night(3)
    by_chapter = [spoken_lines(table_view, chapter) for chapter in table_view.chapters]
    lines = [line for chapter in by_chapter for line in chapter]
    big = " ".join(line.text for line in lines if line.is_big)

    assert by_chapter[0]
    assert all(line.is_big for line in by_chapter[0])
    assert lines[-1].is_big
    assert " kills " in big or "gets out alive" in big
    assert sum(line.is_big for line in lines) < len(lines) * 0.6
    assert not set("".join(line.text for line in lines)) & set("*_\\{}#")
