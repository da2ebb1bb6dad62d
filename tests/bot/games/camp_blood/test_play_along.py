"""The part of the dead, the escaped, watchers and Jason, beside the game."""

from itertools import chain

import pytest

from bot.games.camp_blood.keepsakes.storybook import keepsake
from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration.contributions import Kind, filled
from bot.games.camp_blood.narration.speech import spoken_lines
from bot.games.camp_blood.play_along.best_scene import best_line, excerpt
from bot.games.camp_blood.play_along.forms import WORDINGS
from bot.games.camp_blood.play_along.lines import all_lines
from bot.games.camp_blood.play_along.offers import offers
from bot.tables.play import contributions
from bot.tables.view_loader import load_view
from tests.bot.games.camp_blood import nights
from tests.bot.games.camp_blood.tellers import move_in_the_thread
from tests.bot.server import labels, menu, menus, text

ARMED = ["self", "weapon"]
NEARLY_OUT = ["self", "lover", "campers", "vehicle"]


async def say(table, who, message, label, words):
    return await (await table.server.open_form(who, message, label))(characters=words)


async def whole(table):
    return await load_view(table.server.bot.host, table.id, whole_log=True)


async def story_file(table):
    return keepsake(await whole(table)).text


async def last_chapter(table):
    table_view = await whole(table)
    return table_view, table_view.chapters[-1]


def in_order(told, *parts):
    places = [told.index(part) for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize(
    "scenes", ["off", *(pytest.param(each, marks=pytest.mark.long) for each in ("all", "key"))]
)
async def test_the_dead_haunt_once_a_round_and_change_nothing(server, night, scenes):
    table, dealer, tina, _, wren = await night(dead=[3], body_found=True, scenes=scenes)
    (before, log), asked, mark = await table.saved(), table.story[-1], server.mark
    moves = [each for each in labels(asked) if " · " in each]
    screen = await server.press(wren, asked, "Play along")
    again = await server.open_form(wren, screen, "Haunt")

    await say(table, wren, screen, "Haunt", "@everyone\n# The **lamp** {who} gutters.")

    haunt, (after, same_log) = table.story[-1], await table.saved()
    assert haunt.content.startswith(
        "👻 **The ghost of Wren:**\n> @\u200beveryone # The \\*\\*lamp\\*\\* {who} gutters.\n"
    )
    assert (after.snapshot, after.seats, same_log) == (before.snapshot, before.seats, log)
    assert server.pings(mark) == []
    assert set(moves) < set(labels(haunt))
    assert labels(server.current(asked)) == []
    refusal = text(await again(characters="Boo, again."))
    assert "once a round" in refusal
    assert "Boo, again." in refusal

    await server.press(dealer, haunt, "Reset")
    assert labels(server.current(haunt)) == []
    await server.press(dealer, table.story[-1], "Deal the cabins")
    assert await table.awaited() is tina
    await say(table, wren, await server.press(wren, screen, "Refresh"), "Haunt", "Boo, again.")
    assert "> Boo, again." in table.story[-1].content


async def test_the_dead_send_an_omen_and_tell_a_scene_which_the_story_keeps(server, night):
    table, _, tina, _, wren = await night(cabins=[["qh", "kh"]], dead=[3], scenes="off")
    screen = await server.press(wren, await table.panel(wren), "Last words")
    omen = menu(screen, "Send an omen").options[0]

    await server.pick(wren, screen, "Send an omen", omen.label)
    await say(table, wren, screen, "Tell a scene", "It was a fine morning.")
    await server.slash(tina, "blood search", cabin="1")

    sent, scene = (each.content for each in table.story[-3:-1])
    line = omen.description.removesuffix("…")
    assert sent.startswith(f"👻 {line}")
    assert "Tell a scene" not in labels(server.current(screen))
    assert all(each.placeholder != "Send an omen" for each in menus(server.current(screen)))
    assert in_order(await story_file(table), line, scene.partition("\n")[0], "a fine morning")
    assert line[:30] in " ".join(each.text for each in spoken_lines(*await last_chapter(table)))
    log = text(await server.slash(tina, "log"))
    assert in_order(log, line, "a fine morning", "Tina searches")


async def test_a_plea_reaches_the_rescuer_who_need_not_wait_for_it(server, night):
    table, _, tina, omar, wren = await night(cabins=[["js", "3h"]], found={2: ARMED}, scenes="off")
    await server.press(tina, table.story[-1], "1 ·")
    assert "Only whoever has been caught" in text(
        await server.press(wren, table.story[-1], "Plead")
    )
    too_late = await server.open_form(tina, table.story[-1], "Plead")

    await say(table, tina, table.story[-1], "Plead", "I lent you my socks!")

    assert "> I lent you my socks!" in text(server.dms(omar)[-1])
    assert "Plead for your life" not in labels(table.story[-1])
    await server.press(omar, table.story[-1], "Rescue")
    assert "Please!" in text(await too_late(characters="Please!"))
    assert in_order(await story_file(table), "Tina, pleading", "my socks", "Omar saves Tina")


async def test_jason_answers_last_words_under_his_own_name(server, night):
    table, dealer, tina, omar, _ = await night(cabins=[["js", "3h"]])
    await server.press(tina, table.story[-1], "1 ·")

    await say(table, tina, table.story[-1], "Last words", "Is it something I said?")
    assert "Only Jason" in text(await server.press(omar, table.story[-1], "Answer as Jason"))
    await say(table, dealer, table.story[-1], "Answer as Jason", "Yes.")
    assert table.story[-1].content.startswith("🔪 **Jason, to Tina:**\n> Yes.")
    await server.slash(dealer, "blood tell", text="The door closes.")

    told = await story_file(table)
    assert in_order(told, "Jason kills Tina", "**Jason:**", "door closes", "I said?", "> Yes.")


@pytest.mark.long
async def test_the_narrator_answers_for_a_computer_jason_even_at_dawn(server, night):
    table, _, tina, *_ = await night(
        True, cabins=[["js", "3h"]], dead=[2], escaped=[3], scenes="off"
    )
    await server.press(tina, table.story[-1], "1 ·")
    assert (await table.view()).result

    await say(table, tina, table.story[-1], "Last words", "Tell Rex I tried.")

    answer = table.story[-1].content.splitlines()[-1]
    assert answer in [each.replace("{who}", "Tina") for each in all_lines().answers["js"]]
    assert "Rematch" in labels(table.story[-1])
    assert in_order(await story_file(table), "Jason kills Tina", "Rex I tried", answer, "## Cast")


@pytest.mark.long
async def test_jason_has_a_sheet_and_two_interruptions_a_round(server, night):
    table, dealer, tina, *_ = await night(cabins=[["2h", "3h"]], scenes="all")
    await server.press(tina, table.story[-1], "1 ·")
    assert "Read out: Tina finds a weapon" in text(server.dms(dealer)[-1])
    sheet = await server.press(dealer, server.dms(dealer)[-1], "Director's sheet")
    assert in_order(text(sheet), "Keep the ending", "**Cast**", "(not met yet)", "**Read out:**")
    assert "Keep the ending" not in text(await server.press(tina, table.card, "Play along"))

    for words in (" \n ", "Snap.", "Snap, snap."):
        await say(table, dealer, sheet, "Interrupt", words)

    assert [each.content.split("\n")[1] for each in table.story[-2:]] == [
        "> Snap.",
        "> Snap, snap.",
    ]
    assert "Tell it" in labels(table.story[-1])
    assert "Interrupt" not in labels(server.current(sheet))


@pytest.mark.long
async def test_guesses_and_votes_are_settled_at_dawn(server, night):
    cabins = [["2h", "3h"]]
    table, dealer, tina, *_ = await night(cabins=cabins, found={1: NEARLY_OUT}, dead=[2, 3])
    eve, fay, gus = map(server.member, ["Eve_", "Fay", "Gus"])
    await say(table, dealer, await server.press(dealer, table.card, "Play"), "Interrupt", "Ki ki.")
    for who, guess in ((eve, "Nobody"), (eve, "Tina"), (fay, "Nobody"), (gus, "Tina")):
        screen = await server.press(who, table.card, "Play along")
        await server.pick(who, screen, "Guess", guess)
        await server.pick(who, screen, "Vote", "Ki ki.")
    assert menus(await server.press(dealer, table.card, "Play along")) == []
    assert len(menus(await server.press(tina, table.card, "Play along"))) == 1
    await server.press(gus, await server.slash(gus, "forget-me"), "Forget me")
    assert not any("Eve" in text(each) for each in table.story)

    await server.press(tina, table.story[-1], "1 ·")
    await table.finish()
    await server.deliver()

    (verdict,) = (each.content for each in table.story if each.content.startswith("🔮"))
    assert verdict.splitlines() == [
        "🔮 Guessed right who would get out: Eve\\_ (said Tina).",
        "Guessed wrong: Fay (said nobody).",
        "🏆 The best scene, with 2 votes. **Jason:**",
        "> Ki ki.",
    ]
    assert "Guessed wrong: Fay" in await story_file(table)
    assert best_line(await whole(table)).text == "Ki ki."
    assert "too late" in text(await server.pick(gus, screen, "Guess", "Tina"))

    screen = await server.press(
        fay, next(m for m in table.story if "Rematch" in labels(m)), "Play along"
    )
    ending = menu(screen, "Vote").options[0].label
    await server.pick(fay, screen, "Vote", ending)
    assert f"with 1 vote. **The narrator:**\n> {ending[:15]}" in "".join(map(text, table.story))
    await server.wait(days=1, seconds=1)
    assert "This game is over" in text(await server.pick(fay, screen, "Vote", "Ki ki."))


async def test_a_guess_stands_once_someone_has_died(server, night, monkeypatch):
    monkeypatch.setattr(contributions, "MOST_CHOOSERS", 1)
    table, _, tina, *_ = await night(cabins=[["js", "3h"]], scenes="off")
    eve, fay = map(server.member, ["Eve", "Fay"])
    screen, fays = [await server.press(who, table.card, "Play along") for who in (eve, fay)]
    assert "not both" in text(await server.pick(eve, screen, "Guess", "Tina", "Nobody"))
    assert "**Tina and Omar**" in text(await server.pick(eve, screen, "Guess", "Tina", "Omar"))

    await server.press(tina, table.story[-1], "1 ·")

    assert "your guess stands" in text(await server.pick(eve, screen, "Guess", "Omar"))
    assert "has left the camp" in text(await server.pick(fay, fays, "Guess", "Tina"))
    assert "all I can count" in text(await server.pick(fay, fays, "Guess", "Omar"))


@pytest.mark.long
async def test_contributions_keep_their_place_through_a_restart_and_can_be_forgotten(server, night):
    table, _, tina, omar, wren = await night(cabins=[["qh", "qc", "3h"]], dead=[3], scenes="off")
    screen = await server.press(wren, table.card, "Play along")
    server.bot.host.changes.outbox_listeners = []
    await server.slash(tina, "blood search", cabin="1")
    await say(table, wren, screen, "Haunt", "The lamp gutters.")
    await server.slash(omar, "blood search", cabin="1")

    await server.restart()

    told = "\n".join(map(text, table.story))
    assert in_order(told, "Tina searches", "The lamp gutters.", "Omar searches")
    assert told.count("The lamp gutters.") == 1
    assert "The lamp gutters." in await story_file(table)
    await server.press(wren, await server.slash(wren, "forget-me"), "Forget me")
    assert "The lamp gutters." not in await story_file(table)


@pytest.mark.long
async def test_a_live_story_goes_on_below_a_contribution(server, night):
    cabins = [["qc", "qh", "3h"]]
    table, _, tina, omar, wren = await night(cabins=cabins, dead=[3], scenes="off", pace="live")
    await server.press(tina, table.story[-1], "1 ·")

    await say(table, wren, await server.press(wren, table.card, "Play along"), "Haunt", "Boo.")
    await server.press(omar, table.story[-1], "1 ·")

    before, haunt, after = table.story[-3:]
    assert "Tina searches" in before.content
    assert "where does" not in before.content
    assert (haunt.content, labels(haunt)) == ("👻 **The ghost of Wren:**\n> Boo.", [])
    assert "Omar searches" in after.content


def test_every_omen_cutaway_and_answer_has_only_blanks_that_can_be_filled():
    names, written = NightNames(nights.night(1)), all_lines()
    cutaways = [text for each in written.cutaways for text in (each.ask, each.lead_in)]
    for line in [*written.omens.values(), *cutaways, *chain(*written.answers.values())]:
        assert "{" not in filled(names, line, 1, 2)


@pytest.mark.parametrize(
    ("told", "kept"),
    [
        ("Short\nand sweet.", "Short and sweet."),
        ("The door opens by itself. Mrs. Voss " + "waits " * 30, "The door opens by itself."),
        ("Oh. " + "run " * 50, "Oh. " + "run " * 32 + "run…"),
        ("a" * 200, "a" * 139 + "…"),
    ],
)
def test_a_long_scene_is_cut_for_the_poster(told, kept):
    assert excerpt(told) == kept


@pytest.mark.long
async def test_a_whole_night_in_which_everyone_adds_all_that_they_may(server):
    people = [server.ann, server.bob, server.cat, server.dan]
    table = await server.lobby(*people, game="camp-blood")
    await server.press(server.ann, table.card, "Start")
    said = []

    while await table.awaited():
        for who in people:
            table_view = await table.view(who)
            for kind in offers(table_view, table_view.seat):
                screen = await server.press(who, table.card, "Play along")
                if kind is Kind.OMEN:
                    await server.pick(who, screen, "Send an omen", "")
                else:
                    said.append(f"Remark {len(said)} " + "*" * 180)
                    await say(table, who, screen, WORDINGS[kind].label, said[-1])
        await move_in_the_thread(table)

    remarks = [each.rstrip("*") for each in said]
    thread, story = "\n".join(map(text, table.story)), await story_file(table)
    assert "The ghost of" in story
    assert in_order(thread, *remarks)
    assert all(thread.count(each) == story.count(each) == 1 for each in remarks)
