"""Which message tells what: big moments apart, and a live night's small steps together."""

from dataclasses import replace

import pytest

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.scene_openings import scene_question
from bot.model.words import Word, Words
from bot.screens.controls import Action, Control
from bot.screens.parts import Button, Screen
from tests.bot.resilience.deliveries import check_story
from tests.bot.server import labels, menus, text

EMPTY = [["kc", "kd", "kh", "jc", "jd", "jh"]]
"""Whoever's turn it is finds somebody else's card."""
JASON = [["js", "3h"]]


async def search(table, times=1):
    for _ in range(times):
        await table.server.press(await table.awaited(), table.story[-1], "1 ·")


def searches_in(message):
    return message.content.count("searches cabin 1")


@pytest.mark.drawn
async def test_a_death_has_its_own_message_and_picture_and_a_telling_leaves_them(server, night):
    table, dealer, *_ = await night(cabins=JASON, pace="live")

    await search(table)

    lead_in, death = table.story[-2:]
    picture = death.attachments[0].description
    assert "searches cabin 1: **Jason**" in lead_in.content
    assert death.content.startswith("### 💀 Jason kills Tina in the boathouse.\n\n🎬")
    assert picture != table.card.attachments[0].description

    await (await server.open_form(dealer, death, "Tell it"))(scene="Whoosh. Again.")

    death, telling, _ = table.story[-3:]
    assert death.content == "### 💀 Jason kills Tina in the boathouse."
    assert (death.attachments[0].description, labels(death)) == (picture, [])
    assert telling.embeds[0].description == "Whoosh. Again."


@pytest.mark.parametrize("scenes", ["all", "off"])
async def test_the_narrators_line_stays_with_its_big_moment(server, night, scenes):
    table, dealer, *_ = await night(cabins=JASON, pace="live", scenes=scenes)

    await search(table)
    if scenes == "all":
        await server.press(dealer, table.story[-1], "Let the bot")

    death, after = table.story[-2:]
    sentence, _line = death.content.splitlines()
    assert "Jason kills Tina" in sentence
    assert "lay out the cabins" in after.content


async def test_the_dead_are_asked_of_their_own_death_and_the_picture_names_them(server, night):
    table, _, tina, *_ = await night(computer_deals=True, cabins=JASON)
    server.renderer.drawn = True

    await search(table)

    jasons = (await table.view()).words.line("ask death").partition("{")[0]
    assert f"{tina.mention}, this scene is yours." in table.story[-1].content
    assert jasons not in table.story[-1].content + text(server.dms(tina)[0])
    assert "Tina tells the tale" in table.card.attachments[0].description


async def test_a_question_of_jasons_that_recalls_a_death_is_not_put_to_its_ghost(server, night):
    table, *_ = await night(computer_deals=True, cabins=JASON, dead=[3])
    await search(table)
    table_view = await table.view()
    asked = Word(99, 0, "line ask death", "Is it as it was for {character_3}?")
    names = NightNames(replace(table_view, words=Words([*table_view.words.rows, asked])))

    dealers, wrens = (scene_question(names, names.view.scene, seat) for seat in (0, 3))

    assert dealers == "Is it as it was for Wren?"
    assert wrens == "What does your ghost see of it?"
    assert "\nTina: **" in table.story[-1].content
    assert "\nWren: **" in table.story[-1].content


async def test_a_live_nights_searches_gather_in_one_message_across_a_restart(server, night):
    table, _, tina, *_ = await night(cabins=EMPTY, pace="live")
    await server.slash(tina, "blood search", cabin="1")
    count = len(table.story)

    await search(table)
    await server.restart()
    await search(table)

    assert len(table.story) == count
    assert searches_in(table.story[-1]) == 3
    assert table.story[-1].content.count("where does") == 1
    await check_story(table)


async def test_a_daily_turn_has_a_new_message_that_pings(server, night):
    table, _, _, omar, wren = await night(cabins=EMPTY)

    await search(table, 2)

    assert [searches_in(message) for message in table.story[-2:]] == [1, 1]
    assert server.pings()[-2:] == [omar, wren]


@pytest.mark.usefixtures("rare_heartbeat")
async def test_whoever_misses_an_edit_is_pinged_and_the_story_goes_on_below(server, night):
    table, _, _, omar, _ = await night(cabins=EMPTY, pace="live")
    await search(table)
    gathering, since = table.story[-1], server.mark

    await server.wait(seconds=61)
    assert server.pings(since) == [omar]
    await server.press(omar, gathering, "1 ·")

    assert [searches_in(message) for message in table.story[-3:]] == [1, 0, 1]
    assert labels(server.current(gathering)) == []


async def test_a_deleted_message_is_posted_again_with_all_that_it_told(server, night):
    table, _, _, _, wren = await night(cabins=EMPTY, pace="live")
    await search(table, 2)
    await server.bot.responder.sender.message(table.thread.id, table.story[-1].id).delete()

    await server.slash(wren, "blood search", cabin="1")
    await search(table)

    assert searches_in(table.story[-1]) == 4
    await check_story(table)


async def test_an_edit_that_discord_refuses_leaves_what_was_told(server, night):
    table, *_ = await night(cabins=EMPTY, pace="live")
    await search(table)
    path = f"/channels/{table.thread.id}/messages/*"
    server.env.inject_error("PATCH", path, status=400, code=200000, times=1)

    await search(table)

    assert [searches_in(message) for message in table.story[-2:]] == [1, 1]
    await check_story(table)


async def test_a_screen_reader_is_given_new_messages(server, night):
    table, dealer, *_ = await night(cabins=EMPTY, pace="live")
    await server.slash(dealer, "settings", text_only=True)

    await search(table, 2)

    assert [searches_in(message) for message in table.story[-2:]] == [1, 1]


async def test_a_short_live_telling_follows_what_happened_in_the_next_message(server, night):
    table, _, tina, *_ = await night(cabins=[["3h", "8h"]], pace="live")
    await search(table)

    await server.slash(tina, "blood tell", text="Oh no.")

    found, told = table.story[-2:]
    assert ", dead in the boathouse.\n-# " in found.content
    assert told.content.startswith("**Tina:**\n> Oh no.\n")
    assert "where does Omar search?" in told.content


async def test_a_posted_button_for_the_bodys_suit_still_works(server, night):
    table, _, tina, *_ = await night(
        found={1: ["self", "lover", "campers", "vehicle"]}, scenes="off"
    )
    await server.press(tina, table.story[-1], "Flee")
    (suits,) = menus(table.story[-1])
    old = Control(Action.STEP, table.id, Control.parse(suits.custom_id).question, "body clubs")
    posted = await server.bot.responder.sender.send(
        (await table.view()).table,
        table.thread.id,
        Screen("Old", rows=[[Button("Old", old)]]),
        "old",
    )

    await server.press(tina, next(m for m in table.story if m.id == posted), "Old")

    assert (await table.view()).view.final.body_suit == "clubs"
