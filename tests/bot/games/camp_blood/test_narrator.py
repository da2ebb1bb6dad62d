"""A night is one story: its continuity, what it remembers, and what a server hears next."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.passages import passages
from bot.games.camp_blood.premise import premise_of
from bot.model.words import NARRATORS_NOTES, Word, Words
from bot.screens.text import plain
from engines import GAMES
from engines.camp_blood import events as ev
from engines.camp_blood.beats import Beat
from engines.camp_blood.narrator.facts import situation
from engines.camp_blood.narrator.library import premises
from engines.camp_blood.narrator.memory import Act, Memory
from engines.camp_blood.narrator.notes import Notes
from engines.narration import StorySoFar
from tests.bot.games.camp_blood.continuity import faults
from tests.bot.games.camp_blood.nights import night
from tests.bot.server import text

GAME = GAMES["camp-blood"]
NAMED = [f"{kind} {seat}" for kind in ("character", "lover", "weapon") for seat in (1, 2, 3)]


def told(table_view):
    return list(passages(NightNames(table_view, plain), table_view.chapters))


def remembered(*events):
    memory = Memory([1, 2, 3])
    for event in events:
        event = ev.Narrated(event.teller, event) if isinstance(event, Beat) else event
        memory.note(event)
        memory.note_told(event)
    return memory


@pytest.mark.parametrize("nights", [8, pytest.param(200, marks=pytest.mark.long)])
def test_nights_keep_their_continuity(nights):
    heard = {}
    for seed in range(nights):
        scenes, level = ("off", "all")[seed // 2 % 2], ("normal", "normal", "random")[seed % 3]
        assert faults(night(seed, 3 + seed % 2, heard, scenes, level)) == [], seed


def test_the_check_of_continuity_notices_a_body_found_twice_and_a_blank():
    table_view = night(3)
    rows = list(table_view.words.rows)
    first, second = [n for n, row in enumerate(rows) if row.key == "line body"][:2]
    rows[second] = replace(rows[second], text=rows[first].text)
    rows.append(Word(1, 0, "after 9 thread", "It is {keepsake_9}."))

    found = " ".join(faults(replace(table_view, words=Words(rows))))

    assert all(each in found for each in ("found dead twice", "line repeats", "blank is unfilled"))


def test_what_players_invent_comes_back():
    for seed in range(4):
        table_view = night(seed)
        names, story = NightNames(table_view, plain), told(table_view)
        later = " ".join(each.narration for each in story if each.kind != "character").lower()
        for seat in (1, 2, 3):
            given = [kind for kind in ("fear", "keepsake") if names.given(kind, seat)]
            assert all(getattr(names, kind)(seat).lower() in later for kind in given), seed


@pytest.mark.parametrize(
    ("kind", "typed", "shown"),
    [
        ("fear", "Moths", "moths"),
        ("fear", "I'm afraid of deep water.", "deep water"),
        ("fear", "my mother", "Tina's mother"),
        ("fear", "Jason", "Jason"),
        ("fear", "New Jersey", "New Jersey"),
        ("keepsake", "A lucky penny", "the lucky penny"),
        ("keepsake", "Harmonica", "the harmonica"),
        ("keepsake", "my Gran's locket", "Gran's locket"),
    ],
)
def test_a_fear_or_keepsake_fits_a_sentence_however_it_was_typed(kind, typed, shown):
    words = Words([Word(1, 0, "name character 1", "Tina"), Word(1, 0, f"name {kind} 1", typed)])
    names = NightNames(replace(night(1, 3), words=words), plain)

    assert names.fill(f"It is {{{kind}_1}}.", Beat("self", 1)) == f"It is {shown}."


def test_acts_only_go_forward():
    beats = [Beat("self", 1), Beat("body", 1), Beat("jason", 2), Beat("threat", 3)]
    acts = [remembered(*beats[: count + 1]).act for count in range(4)]
    assert acts == [Act.DUSK, Act.NIGHT, Act.LAST_ACT, Act.LAST_ACT]


def test_the_narrator_remembers_who_refused_whom_and_who_died_where():
    memory = remembered(Beat("refusal", 2, 1), ev.Died(1, "js"), Beat("death", 1, cabin=4))

    there = situation(Beat("nothing", 2, cabin=4), memory, Notes(), None, NAMED).blanks
    elsewhere = situation(Beat("nothing", 3, cabin=1), memory, Notes(), None, NAMED).blanks

    assert there["died_here"] == there["abandoned"] == "{character_1}"
    assert there["friend"] == "{character_3}"
    assert not {"died_here", "abandoned"} & elsewhere.keys()


def test_a_weapon_that_was_spent_is_lost_not_held():
    found = Beat("weapon", 1, card="2h")

    held = situation(found, remembered(found), Notes(), None, NAMED)
    spent = situation(found, remembered(found, ev.Spent(1, "2h")), Notes(), None, NAMED)

    assert ("weapon" in held.blanks, "armed" in held.facts) == (True, True)
    assert ({"weapon", "lost_weapon"} & spent.blanks.keys(), "unarmed" in spent.facts) == (
        {"lost_weapon"},
        True,
    )


def test_a_final_chapter_loses_its_weapon_in_a_fight_and_its_vehicle_in_a_shuffle():
    def after(*beats):
        memory = remembered(Beat("weapon", 1, card="2h"), Beat("final-chapter", 1), *beats)
        return situation(Beat("escape", 1), memory, Notes(), None, NAMED).facts

    reached, fight = Beat("flip-vehicle", 1), Beat("fight-jason", 1, card="2h")

    assert {"armed", "reached-vehicle"} <= after(reached)
    assert "reached-vehicle" not in after(reached, Beat("flip-body", 1))
    assert not {"armed", "reached-vehicle"} & after(reached, fight)


def test_a_question_about_a_body_names_the_one_just_found():
    table_view = night(3, scenes="all")
    rows = [row for row in table_view.words.rows if row.key in ("line ask body", "line body")]
    cast = [each.name for each in premise_of(table_view).cast.values()]

    named = [{name for name in cast if name in row.text} for row in rows]

    assert named[0]
    assert all(asked <= found for asked, found in zip(named[::2], named[1::2], strict=True))


def test_a_servers_next_night_shares_few_lines_with_its_last():
    heard = {}
    night(11, 4, heard)
    before = dict(heard)

    night(11, 4, heard)

    again = [each for each, when in before.items() if heard[each] != when]
    assert len(again) < len(before) / 20


def test_the_card_that_was_put_back_changes_nothing_that_is_said():
    def said(card):
        events = [
            ev.PutBack(1, 2),
            ev.Peeked(1, card, 2),
            ev.Narrated(1, Beat("nothing", 1, cabin=2)),
        ]
        return GAME.narrate(StorySoFar(4, is_start=True), events, Random(1))

    assert said("qc") == said("2d")


def test_of_equal_lines_a_server_gets_the_one_it_heard_longest_ago():
    heard, lines = {}, []
    for turn in range(1, 200):
        events = [ev.Narrated(0, Beat("opening", 0))]
        said = GAME.narrate(StorySoFar(3, heard=heard), events, Random(turn))
        heard |= dict.fromkeys(said.heard, turn)
        lines.append(said.sayings[0].text)

    cycle = len(set(lines))
    assert cycle > 5
    assert lines[:cycle] == lines[cycle : 2 * cycle]


@pytest.mark.long
async def test_a_server_gets_every_premise_before_one_returns(server):
    assert len(premises()) >= 8
    titles = []
    for _ in range(len(premises()) + 1):
        table = await server.game(server.ann, computers=2, game="camp-blood")
        titles.append(premise_of(await table.view()).title)
        assert titles[-1] in text(table.story[0])
        await server.press(server.ann, await server.slash(server.ann, "table end"), "End")

    assert len(set(titles)) == len(premises())
    assert titles[-1] == titles[0]


async def test_a_game_begun_without_a_premise_goes_on_with_general_lines(server):
    table = await server.game(server.ann, server.bob, game="camp-blood")
    async with server.bot.host.store.write() as tx:
        await tx.words.rewrite(table.id, Word(0, 0, NARRATORS_NOTES, ""))
    before = (await table.view()).words.rows

    await table.finish()

    after = (await table.view()).words.rows
    assert {row for row in before if row.key != NARRATORS_NOTES} <= set(after)
    new = [row for row in after if row not in before]
    assert not [row for row in new if row.key.endswith(("entrance", "thread", "payoff"))]
    assert len([row for row in new if row.key.startswith("line") and row.text]) > 5
