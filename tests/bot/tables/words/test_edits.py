"""Editing, withdrawing and taking out what people wrote in a story."""

import pytest

from bot.tables import servers
from bot.tables.play import moves
from tests.bot.saved.contents import awaited_view, play_step
from tests.bot.server import labels, text
from tests.bot.speech.synthesiser import TextAsSound
from tests.bot.tables.words.posted import (
    corrected,
    edited,
    everything,
    lose_track,
    said,
    words_of,
)

RUDE = "It was the *lifeguard*.\nZorblat, still smiling."


@pytest.fixture
def told(server, night):
    """Have Tina tell a scene, and play go on. Returns the table, her player and its message."""

    async def told(pace="daily"):
        table, _, tina, omar, _ = await night(cabins=[["3h", "8h"], ["kh", "qh"]], pace=pace)
        await server.press(tina, table.story[-1], "1 ·")
        await server.slash(tina, "blood tell", text=RUDE)
        await table.pass_turn()
        (message,) = (each for each in table.story if "Zorblat" in said(server, each))
        return table, tina, omar, message

    return told


async def test_the_narrator_stands_in_for_a_withdrawn_telling(server, told):
    table, tina, _, message = await told("live")
    (before, log), controls, mark = await table.saved(), labels(table.story[-1]), server.mark

    screen = await words_of(tina, table.thread, message)
    assert "Zorblat" in text(screen)
    await server.press(tina, screen, "Withdraw")
    await corrected(server)

    assert "The narrator" in said(server, message)
    assert "Zorblat" not in everything(server, table.thread, tina.user.dm_channel)
    assert "Zorblat" not in text(await server.slash(tina, "log"))
    assert edited(server, table, mark) == [message.id]
    assert not server.requests(mark)
    after, same_log = await table.saved()
    assert (after.snapshot, after.seats, same_log) == (before.snapshot, before.seats, log)
    assert labels(table.story[-1]) == controls
    await table.pass_turn()
    assert "Zorblat" not in everything(server, table.thread)


async def test_an_edit_keeps_its_place_however_long_it_grows(server, told):
    table, tina, _, message = await told("live")
    screen = await server.slash(tina, "words", table.thread)
    screen = await server.pick(tina, screen, "Pick a telling", "It was")
    send, longer = await server.open_form(tina, screen, "Edit"), "@everyone " + "*drip* " * 210
    assert send.values == [RUDE]
    assert "empty" in text(await send(characters=" \n"))

    await (await server.open_form(tina, screen, "Edit"))(characters=longer + "End.")
    await corrected(server)
    await table.pass_turn()

    assert said(server, message).count("drip") == 210
    assert "@\u200beveryone" in said(server, message)
    assert everything(server, table.thread).count("End.") == 1
    assert "Zorblat" not in everything(server, table.thread)


async def test_only_a_moderator_takes_out_anothers_words(server, told, moderator):
    table, tina, omar, message = await told()
    log = server.guild.create_text_channel("log")
    await servers.change_settings(server.bot.host, server.guild.id, log_channel=log.id)
    assert "written nothing" in text(await words_of(omar, table.thread, message))
    assert "Only moderators" in text(await server.slash(omar, "moderate words", table.thread))
    screens = [await words_of(moderator, table.thread, message) for _ in range(2)]
    assert "Edit" not in labels(screens[0])

    await server.press(moderator, screens[0], "Take it out")
    again = await server.press(moderator, screens[1], "Take it out")
    await corrected(server)

    assert "gone already" in text(again)
    assert "Zorblat" not in everything(server, table.thread, log)
    (note,) = log.history()
    assert note.content.startswith(f"{moderator.mention} took out a telling by {tina.mention}.")
    assert "written nothing" in text(await server.slash(tina, "words", table.thread))


@pytest.mark.long
async def test_a_haunt_that_has_the_controls_keeps_them(server, night, moderator):
    table, *_, wren = await night(dead=[3], scenes="off")
    screen = await server.press(wren, table.story[-1], "Play along")
    await (await server.open_form(wren, screen, "Haunt"))(characters="Zorblat!")
    haunt = table.story[-1]

    await server.press(moderator, await words_of(moderator, table.thread, haunt), "Take it out")
    await corrected(server)

    assert server.current(haunt).content.startswith("A cold draught")
    assert labels(server.current(haunt)) == labels(haunt)
    assert "Haunt" not in labels(await server.press(wren, screen, "Refresh"))


@pytest.mark.parametrize("is_known", [True, pytest.param(False, marks=pytest.mark.long)])
async def test_a_new_name_reaches_earlier_messages(server, told, is_known):
    table, tina, *_ = await told()
    if not is_known:
        await lose_track(table)
    naming = {each.id for each in table.story if "Tina" in said(server, each)}
    screen, mark = await server.slash(tina, "blood names"), server.mark

    await (await server.open_form(tina, screen, "Change my"))(character="Tina Marie", lover="Rex")
    await corrected(server)

    thread = everything(server, table.thread)
    assert thread.count("Tina Marie") == thread.count("Tina") > 2
    assert "Marie Marie" not in thread
    assert naming <= set(edited(server, table, mark)) <= {*naming, table.story[-1].id}


@pytest.mark.long
async def test_a_telling_from_before_the_bot_kept_track_is_found(server, told):
    table, tina, _, message = await told()
    await lose_track(table)
    chat = await tina.send(table.thread, "Zorblat, indeed")

    screen = await server.pick(
        tina, await words_of(tina, table.thread, message), "Pick a telling", "It was"
    )
    await server.press(tina, screen, "Withdraw")
    await corrected(server)

    assert "(These words were taken out.)" in said(server, message)
    assert [m.id for m in table.story if "Zorblat" in said(server, m)] == [chat.id]
    async with server.bot.host.store.read() as tx:
        assert await tx.sweeps.first_in(table.thread.id) is None


@pytest.mark.long
async def test_a_correction_outlasts_faults_a_restart_and_an_archived_thread(
    server, told, monkeypatch
):
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 100)
    table, tina, _, message = await told()
    screen, path = await words_of(tina, table.thread, message), f"/channels/*/{message.id}"
    server.env.inject_error("PATCH", path, status=429, code=30046)
    await server.press(tina, screen, "Withdraw")
    assert "Zorblat" in said(server, message)
    server.env.inject_error("PATCH", path, status=400, code=50083)

    await server.restart()
    await corrected(server)

    assert "Zorblat" not in said(server, message)


@pytest.mark.long
async def test_what_cannot_be_edited_is_deleted_or_else_tried_again_when_asked(server, told):
    table, tina, _, message = await told()
    screen, path = await words_of(tina, table.thread, message), f"/channels/*/{message.id}"
    server.env.inject_error("PATCH", path, status=403, code=160005, times=None)
    server.env.inject_error("DELETE", path, status=403, code=160005)
    await server.press(tina, screen, "Withdraw")
    await corrected(server)
    assert "Zorblat" in said(server, message)

    await server.slash(tina, "words", table.thread)
    await corrected(server)

    assert "Zorblat" not in everything(server, table.thread)


@pytest.mark.long
async def test_a_deleted_message_is_not_posted_again(server, told, moderator):
    table, tina, _, message = await told()
    screen = await words_of(tina, table.thread, message)
    await moderator.delete(message)
    mark = server.mark

    await server.press(tina, screen, "Withdraw")
    await corrected(server)

    assert not server.requests(mark)


@pytest.mark.long
async def test_a_message_of_a_cleared_game_can_only_be_deleted(server, told, moderator):
    table, tina, _, message = await told()
    async with server.bot.host.store.write() as tx:
        await tx.tables.remove(table.id)

    assert "A moderator can delete it" in text(await words_of(tina, table.thread, message))
    await server.press(moderator, await words_of(moderator, table.thread, message), "Delete")

    assert "Zorblat" not in everything(server, table.thread)


@pytest.mark.long
async def test_a_name_leaves_a_whole_night_with_its_sound_and_files(server, moderator):
    await server.restart(synthesiser=TextAsSound())
    host = server.bot.host
    table = await server.lobby(server.ann, server.bob, game="camp-blood", pace="live")
    for label in ("Read aloud", "Start"):
        await server.press(server.ann, table.card, label)
    while view := await awaited_view(host, table.id):
        scene, user_id = view.view.scene, view.preferences.user_id
        if user_id == server.ann.id and scene and scene.kind == "character":
            texts = {f"character {view.seat}": "Zorblat", "telling": "Hello, all."}
            await moves.make(host, table.id, user_id, view.question, ["done"], texts)
        else:
            await play_step(host, view)
        await server.deliver()
    naming = {each.id for each in table.story if "Zorblat" in said(server, each)}
    files, mark = {each.id: len(each.attachments) for each in table.story}, server.mark

    async def take_out(name):
        assert name in said(server, table.recap)
        screen = await server.slash(moderator, "moderate words", table.thread)
        screen = await server.pick(moderator, screen, "Pick a telling", name)
        await server.press(moderator, screen, "Take it out")
        await corrected(server)
        assert name not in everything(server, table.thread, server.channel)

    await take_out("Zorblat")
    assert set(edited(server, table, mark)) <= {*naming, table.recap.id}
    assert {each.id: len(each.attachments) for each in table.story} == files

    screen = await server.slash(server.ann, "blood names", table.thread)
    await (await server.open_form(server.ann, screen, "Change my"))(character="Quorn", lover="Rex")
    await corrected(server)
    await lose_track(table)
    await take_out("Quorn")
    assert not server.requests(mark)
