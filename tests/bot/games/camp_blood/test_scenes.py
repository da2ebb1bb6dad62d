"""Telling scenes, and what the story remembers."""

import re

import pytest

from bot.games.registry import SCREENS
from bot.tables.view_loader import load_view
from tests.bot.server import form_of, labels, text

BODY = [["3h", "8h"]]


async def story(server, table):
    """The Markdown story so far."""
    table_view = await load_view(server.bot.host, table.id, whole_log=True)
    return SCREENS["camp-blood"].story.keepsake(table_view).text


async def at_a_body(server, night, **facts):
    table, *players = await night(cabins=BODY, **facts)
    await server.press(players[1], table.story[-1], "1 ·")
    return table, *players


async def narrators_line(table, cue):
    """The longest stretch of it that has no blank."""
    return max(re.split(r"\{\w+\}", (await table.view()).words.line(cue)), key=len)


async def test_a_prompt_mentions_its_teller_says_what_happened_and_asks(server, night):
    table, _, tina, *_ = await at_a_body(server, night)

    prompt = table.story[-1]
    body = (await table.view()).words.names["body 3h"]
    assert prompt.content.startswith(f"Tina finds {body}, dead in the boathouse.\n-# ")
    assert f"{tina.mention}, this scene is yours." in prompt.content
    assert await narrators_line(table, "ask body") in prompt.content
    assert server.pings()[-1] is tina
    assert labels(prompt) == ["Tell it", "Done", "Let the bot tell it", "My seat", "Play along"]


async def test_a_typed_telling_is_posted_as_the_character_even_after_a_restart(server, night):
    table, _, tina, *_ = await at_a_body(server, night)
    await server.slash(tina, "settings", tips=False)
    send = await server.open_form(tina, table.story[-1], "Tell it")
    assert send.labels == ["Your scene (up to 1,500 characters)"]
    await server.restart()

    assert await send(scene="It was the lifeguard.\n\nStill smiling.") is None

    (telling,) = table.story[-2].embeds
    assert (telling.author.name, telling.description) == (
        "Tina",
        "It was the lifeguard.\n\nStill smiling.",
    )
    assert "**Tina:**\n\n> It was the lifeguard.\n> \n> Still smiling." in await story(
        server, table
    )
    assert await narrators_line(table, "body") not in await story(server, table)


@pytest.mark.parametrize(("button", "in_thread"), [("Done", False), ("Let the bot", True)])
async def test_an_unwritten_scene_leaves_the_narrators_line_in_the_story(
    server, night, button, in_thread
):
    table, _, tina, *_ = await at_a_body(server, night)

    await server.press(tina, table.story[-1], button)

    line = await narrators_line(table, "body")
    assert line in await story(server, table)
    assert (line in table.story[-1].content) is in_thread


async def test_a_form_sent_too_late_gives_the_writer_their_text_back(server, night):
    table, _, tina, *_ = await at_a_body(server, night)
    send = await server.open_form(tina, table.story[-1], "Tell it")
    await server.slash(tina, "choose", answer="done")
    saved = await table.saved()

    answer = await send(scene="My best paragraph")

    assert answer.ephemeral
    assert "moved on while you were writing" in answer.content
    assert answer.embeds[0].description == "My best paragraph"
    assert await table.saved() == saved
    late = await server.slash(tina, "blood tell", text="And another")
    assert text(late) == "No scene is waiting for you. Here is what you wrote:\nAnd another"


async def test_only_the_teller_answers_a_scene_in_a_text_game(server, night):
    table, _, _, omar, _ = await at_a_body(server, night)

    for button in ("Tell it", "Done", "Let the bot"):
        assert "It isn't your turn" in text(await server.press(omar, table.story[-1], button))


async def test_in_a_voice_game_only_key_scenes_wait_and_anyone_may_press_done_once(server, night):
    table, dealer, tina, omar, wren = await night(cabins=[["3h", "js"]], scenes="key", dead=[3])
    await server.press(tina, table.story[-1], "1 ·")
    assert "this scene is yours" not in table.story[-1].content
    await server.press(omar, table.story[-1], "1 ·")
    assert "Jason kills Omar" in table.story[-1].content
    assert f"{dealer.mention}, this scene is yours." in table.story[-1].content
    one, two = await table.panel(wren), await table.panel(wren)
    assert labels(one) == ["Done", "Last words", "Who has what", "Rules"]

    await server.press(wren, two, "Done")

    assert "Tina runs for the road" in table.story[-1].content
    assert "out of date" in text(await server.press(wren, one, "Done"))


@pytest.mark.drawn
async def test_a_characters_names_are_given_in_the_form_or_rolled(server):
    table = await server.game(server.ann, server.bob, game="camp-blood")
    _, first, second = await table.players()
    await server.press(first, table.story[-1], "♣ King")
    send = await server.open_form(first, table.story[-1], "Tell it")
    assert send.labels[:2] == ["Your character's name (up to 40)", "Their Lover's name (up to 40)"]

    await send(name=" Big  Dee ")
    await server.slash(second, "choose", answer="qh")
    too_long = await server.slash(second, "blood tell", names="x" * 41)
    assert "A name can have 40 characters, and that has 41." in too_long.content
    await server.slash(second, "blood tell", names="Tina, Rex", text="I run the kitchen.")

    table_view = await table.view()
    assert table_view.words.names["lover 1"] in table_view.game.script.names["lover"]
    told = "\n".join(message.content for message in table.story)
    assert f"is **Big Dee**, whose Lover is **{table_view.words.names['lover 1']}**" in told
    assert "is **Tina**, whose Lover is **Rex**" in told
    await server.wait(seconds=61)  # for the live card's next edit
    assert "Big Dee" in table.card.attachments[0].description


async def test_it_is_her_power_mixer_that_someone_finds_after_she_dies(server, night):
    table, _, tina, omar, _ = await night(cabins=[["2c", "3h"]], dead=[2])
    await server.press(tina, table.story[-1], "1 ·")
    assert f"{omar.mention}, this scene is yours" in table.story[-1].content

    send = form_of(omar, await omar.slash(table.thread, "blood tell"))
    await send(weapon="my power mixer")

    assert "Omar's power mixer" in table.story[-1].content
    assert "Omar's power mixer" in await story(server, table)


async def test_the_dealer_is_suggested_a_line_for_their_scene(server, night):
    table, dealer, tina, *_ = await night(cabins=[["ks", "3h"]])

    await server.press(tina, table.story[-1], "1 ·")

    line = await narrators_line(table, "intrusion ks")
    assert line in text(server.dms(dealer)[0]).partition("You could say:")[2]
    assert line not in table.story[-1].content


async def test_when_the_computer_deals_its_scenes_are_the_deads_to_tell(server, night):
    cabins = [["ks", "2s", "3h"]]
    table, _, tina, omar, wren = await night(computer_deals=True, cabins=cabins, dead=[3])
    await server.press(tina, table.story[-1], "1 ·")
    assert "Crazy Ralph gets into camp." in table.story[-1].content
    assert f"{wren.mention}, this scene is yours." in table.story[-1].content

    await (await server.open_form(wren, table.story[-1], "Tell it"))(scene="He rings the bell.")
    assert table.story[-2].embeds[0].author.name == "The ghost of Wren"

    await server.press(omar, table.story[-1], "1 ·")
    assert "isn't one of your moves" in text(await server.press(tina, table.story[-1], "Tell it"))
    await server.press(tina, table.story[-1], "Let the bot")
    assert "where does Tina search?" in table.story[-1].content


async def add_to_story(who, table, message):
    return (await who.context_menu(table.thread, "Add to story", message)).response.content


async def test_add_to_story_tells_the_open_scene_with_ones_own_message(server, night):
    table, _, tina, omar, _ = await at_a_body(server, night)
    said, chat = (
        await tina.send(table.thread, "Oh no. Oh no."),
        await omar.send(table.thread, "lol"),
    )

    assert "only add your own" in await add_to_story(tina, table, chat)
    assert "no scene to add that to" in await add_to_story(omar, table, chat)
    assert await add_to_story(tina, table, said) == "That's in the story now."

    assert await table.awaited() is omar
    assert "> Oh no. Oh no." in await story(server, table)
    assert not any(message.embeds for message in table.story)
    assert not server.bot.intents.message_content


async def test_add_to_story_after_done_replaces_the_narrators_line(server, night):
    table, _, tina, *_ = await at_a_body(server, night)
    one, two, long = [await tina.send(table.thread, said) for said in ("One.", "Two.", "x" * 1499)]
    await server.press(tina, next(m for m in table.story[::-1] if m.author.bot), "Done")

    await add_to_story(tina, table, one)
    await add_to_story(tina, table, two)

    assert "already in the story" in await add_to_story(tina, table, one)
    assert "can have 1,500 characters" in await add_to_story(tina, table, long)
    assert "> One.\n> Two.\n" in await story(server, table)
    assert await narrators_line(table, "body") not in await story(server, table)


@pytest.mark.drawn
async def test_names_and_the_longest_telling_stay_text_everywhere(server, night):
    names = {"character 1": "@everyone **{lover}** [a](http://b.c)"}
    table, _, tina, *_ = await at_a_body(server, night, names=names)
    since = server.mark

    await server.slash(tina, "blood tell", text="# <@1> `x` &amp; ".ljust(1500, "*"))

    telling = "\\# \\<@\u200b1\\> \\`x\\` \\&amp; " + "\\*" * 1483
    name = "@\u200beveryone \\*\\*{lover}\\*\\* \\[a\\](http\\://b.c)"
    assert table.story[-2].embeds[0].description == telling
    in_a_file = "@everyone `**{lover}** [a](http://b.c)`:**\n\n> \u200b# `` <@1> `x` &amp; ***"
    assert in_a_file in await story(server, table)
    assert f"{name} finds " in table.story[-3].content
    assert len(server.pings(since)) == 1
    assert "\\*" * 300 in text(await server.slash(tina, "log"))
