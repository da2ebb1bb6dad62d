"""What a night leaves behind: its poster in the channel, and its book beside the Markdown."""

import re
from dataclasses import replace

import pytest
from pypdfium2 import PdfDocument

from bot.games.camp_blood.keepsakes.book import book
from bot.games.camp_blood.keepsakes.poster import film
from bot.games.camp_blood.keepsakes.storybook import keepsake
from bot.model import destinations
from bot.model.words import NARRATORS_NOTES, Words
from bot.tables.play import status
from bot.tables.play.naming import give_names
from engines.camp_blood.narrator.telling import TITLE
from tests.bot.games.camp_blood import nights
from tests.bot.server import text
from tests.renderers.pdfs import pdf_text, pictures_by_page


def kinds(message):
    return [file.filename.rpartition(".")[2] for file in message.attachments]


async def end_early(server, table, who):
    await server.press(who, await server.slash(who, "table end", table.channel), "End")


async def alone_at_dusk(server):
    """A night that Ann can end without a vote."""
    return await server.game(server.ann, game="camp-blood", computers=2)


async def owe(server, table, destination):
    async with server.bot.host.writing() as batch:
        batch.owe(table.id, destination)
    await server.deliver()


def test_the_book_has_the_markdowns_story_with_chapters_pictures_and_the_cast():
    night = nights.night(3)
    story, _ = keepsake(night).text.split("## Cast")
    _, *blocks = story.strip().split("\n\n")

    pdf = book(night).make()

    told = pdf_text(pdf)
    assert " ".join(block.lstrip("# ") for block in blocks) in told
    assert re.search(r"Cast \w+ Played by Bob\. (Killed by|Escaped) .* Jason Played by Ann\.", told)
    chapters = [each.get_title() for each in PdfDocument(pdf).get_toc()]
    assert chapters == [*re.findall("^## (.*)", story, re.MULTILINE), "Cast", "Supporting Cast"]
    on_the_cover, *inside = pictures_by_page(pdf)
    assert (on_the_cover, sum(inside)) == (1, story.count("\n### "))
    assert {(round(w), round(h)) for w, h in (p.get_size() for p in PdfDocument(pdf))} == {
        (255, 454)
    }
    assert len(pdf) < 1_000_000


@pytest.mark.long
def test_a_night_without_a_premise_is_named_for_its_table():
    night = nights.night(5, players=3)
    rows = [
        row
        for row in night.words.rows
        if row.key.startswith(("line", "name"))
        and row.key not in (NARRATORS_NOTES, f"name {TITLE}")
    ]
    night = replace(night, words=Words(rows))

    told = pdf_text(book(night).make())

    assert film(night).title == f"The Night of the {night.table.name}"
    assert told.startswith(f"{film(night).title} Search the cabins.")
    assert "Supporting Cast" not in told


@pytest.mark.long
async def test_a_finished_night_leaves_one_poster_and_its_book_beside_the_markdown(server):
    table = await alone_at_dusk(server)
    await table.finish()
    await server.restart()

    (poster,) = table.posters
    assert poster.content.startswith(f"## {(await table.view()).words.names[TITLE]}\n")
    assert kinds(poster) == ["png"]
    assert "Game over" in text(table.story[-1])
    assert kinds(table.story[-1])[-2:] == ["md", "pdf"]
    assert kinds(await server.press(server.dan, poster, "The story")) == ["md", "pdf"]


async def test_a_poster_that_is_owed_again_is_edited_and_a_deleted_one_stays_deleted(server):
    table = await alone_at_dusk(server)
    await owe(server, table, destinations.POSTER)
    assert table.posters == []
    await end_early(server, table, server.ann)
    (poster,), since = table.posters, server.mark

    await owe(server, table, destinations.POSTER)
    assert len(server.requests(since, "PATCH", rf"/channels/\d+/messages/{poster.id}")) == 1
    await poster.delete()
    await owe(server, table, destinations.POSTER)

    assert server.requests(since) == []


async def test_last_words_and_a_new_name_after_the_end_reach_the_poster_and_both_files(
    server, night, monkeypatch
):
    async def words_only(book):
        return repr(book.make.args).encode()

    table, _, tina, *_ = await night(cabins=[["js", "3h"]], dead=[2, 3], scenes="off")
    monkeypatch.setattr(server.renderer, "pdf", words_only)
    await server.press(tina, table.story[-1], "1 ·")
    result, (poster,) = table.story[-1], table.posters

    async def is_everywhere(words, since):
        _, *files = [await each.read() for each in server.current(result).message.attachments]
        edits = server.requests(since, "PATCH", rf"/channels/\d+/messages/{poster.id}")
        return bool(edits) and [words in file for file in files] == [True, True]

    since = server.mark
    await (await server.open_form(tina, result, "Last words"))(characters="Tell Rex I tried.")
    assert await is_everywhere(b"Tell Rex I tried.", since)
    since = server.mark
    await give_names(server.bot.host, table.id, tina.id, lambda _: {"character 1": "Zelda"})
    await server.deliver()
    assert await is_everywhere(b"Zelda", since)


async def test_the_result_and_the_poster_do_not_wait_for_a_book_that_fails(
    server, monkeypatch, caplog
):
    async def broken(book):
        raise ValueError

    table = await alone_at_dusk(server)
    with monkeypatch.context() as patch:
        patch.setattr(server.renderer, "pdf", broken)
        await end_early(server, table, server.ann)
        assert (kinds(table.story[-1])[-1], len(table.posters)) == ("md", 1)
        assert kinds(await server.press(server.dan, table.card, "The story")) == ["md"]

    assert "table 1: book failed; will try again" in caplog.messages
    caplog.clear()
    await server.restart()

    assert (kinds(table.story[-1])[-2:], len(table.posters)) == (["md", "pdf"], 1)


@pytest.mark.parametrize(("http", "code", "place"), [(503, 0, "channel"), (403, 50001, "thread")])
async def test_a_poster_outlasts_an_outage_or_a_closed_channel(
    server, monkeypatch, http, code, place
):
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 400)
    table = await alone_at_dusk(server)
    path = f"/channels/{table.channel.id}/messages"
    server.env.inject_error("POST", path, status=http, code=code)

    await end_early(server, table, server.ann)
    assert table.posters == []
    await server.restart()

    post = (await table.view()).posts[destinations.POSTER]
    assert post.channel_id == getattr(table, place).id
    assert len(table.posters) == (place == "channel")


async def test_the_book_has_a_message_of_its_own_if_the_last_cannot_be_read(server):
    table = await alone_at_dusk(server)
    server.env.inject_error(
        "GET", f"/channels/{table.thread.id}/messages/*", status=403, code=50001
    )

    await end_early(server, table, server.ann)
    await server.restart()

    result, files = table.story[-2:]
    assert ("Game over" in text(result), kinds(files)) == (True, ["md", "pdf"])


@pytest.mark.long
@pytest.mark.drawn
async def test_a_night_ended_early_has_a_real_book_with_each_telling_after_its_scene(server, night):
    table, *players = await night(cabins=[["3h", "8h"]], names={"character 1": "Tina_B."})
    await server.press(players[1], table.story[-1], "1 ·")
    await server.slash(players[1], "blood tell", text="Oh no - not *you*!")
    async with server.bot.host.change(table.id) as change:
        await status.end(server.bot.host, change)
    await server.deliver()

    *_, markdown, pdf = [await file.read() for file in table.story[-1].attachments]
    assert ", dead in the boathouse.\n\n**Tina_B.:**\n\n> Oh no - not `*you*!`" in markdown.decode()
    assert ", dead in the boathouse. Tina_B. Oh no - not *you*!" in pdf_text(pdf)
    assert "\\" not in markdown.decode() + pdf_text(pdf)
    assert "as Tina_B.: Still in camp" in table.posters[0].attachments[0].description
