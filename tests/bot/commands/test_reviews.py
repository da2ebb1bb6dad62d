"""**Review my game**. Mostly, a thread with a hasty coach stands in for the worker."""

import asyncio
import multiprocessing.connection
import os
import pickle
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import partial

import discord
import pytest
from sqlalchemy import select

from bot.games.registry import screens_of
from bot.jobs import review_queue, review_worker
from bot.screens.table import review as review_screens
from bot.store import StoreError
from bot.store.schema import reviews as kept_reviews
from bot.tables.errors import Refused
from bot.tables.people import erasure
from bot.tables.play import reviews
from bot.tables.play.review_data import ReviewOrder
from engines.coaches import COACHES
from engines.reviews import mistakes
from tests.bot.server import labels, text
from tests.bot.solo import newest_table
from tests.engines.reviews.games import every_move, recorded

BUTTON = "Review my game"
MANAGES = discord.Permissions(manage_guild=True)
REAL_TROUBLE = review_queue.ReviewQueue.trouble


@pytest.fixture
def worker(monkeypatch):
    """Lists the reviews that are begun. Every step that is tried in them counts as better."""
    begun = []

    async def in_a_thread(work):
        begun.append(work)
        return await asyncio.to_thread(work)

    hasty = {game: replace(coach, work=400) for game, coach in COACHES.items()}
    monkeypatch.setattr(review_queue, "in_its_own_process", in_a_thread)
    monkeypatch.setattr(review_worker, "COACHES", hasty)
    monkeypatch.setattr("engines.coaching.chances.PLAYOUTS_A_TURN", 1)
    monkeypatch.setattr(mistakes._Trial, "is_clear", lambda trial: True)
    return begun


async def finished(server, game="summer-camp"):
    table = await server.game(server.ann, server.bob, game=game)
    await table.finish()
    return table


async def reviewed(server, who, message):
    """Press the button, and return its answer once the review is made."""
    return server.current(await server.press(who, message, BUTTON))


async def rows(server):
    async with server.bot.host.store.database.read() as db:
        return (await db.execute(select(kept_reviews.c.user_id))).scalars().all()


@pytest.mark.long
async def test_a_player_gets_a_private_review_that_is_kept_until_they_are_forgotten(server, worker):
    table = await finished(server)
    mark = server.mark

    answer = await reviewed(server, server.ann, table.recap)

    assert answer.ephemeral
    assert not server.requests(mark)
    edits = server.requests(mark, "PATCH", ".*")
    assert "Reviewing your game" in edits[0].json["content"]
    assert "These three decisions cost you most" in answer.content
    assert len(answer.attachments) == 1
    page = await server.press(server.ann, answer, "2. Round")
    assert page.id == answer.id
    assert all(part in page.content for part in ("You chose:", "Better:", "Why:", "The cost:"))
    assert "Chances" in labels(page)

    await server.restart()
    again = await server.press(server.ann, table.recap, BUTTON)
    assert (len(worker), "These three" in again.content) == (1, True)

    assert "those who played" in (await server.press(server.cat, table.recap, BUTTON)).content
    await erasure.forget(server.bot.host, server.ann.id)
    assert await rows(server) == []
    await reviews.keep(server.bot.host, table.id, server.ann.id, "made too late")
    assert await rows(server) == []


async def test_the_last_panel_offers_a_review_and_stays_as_it_is(server, worker):
    await finished(server, "happy-camper")
    panel = server.dms(server.ann)[-1]

    answer = await reviewed(server, server.ann, panel)

    assert "Your review of" in answer.content
    assert labels(server.current(panel)) == ["Rematch", BUTTON]


@pytest.mark.long
async def test_history_offers_a_review_which_text_only_players_get_in_words(server, worker):
    await finished(server, "happy-camper")
    await server.slash(server.ann, "settings", text_only=True)
    for who in (server.cat, server.ann):
        game = await server.pick(who, await server.slash(who, "history"), "", "")
        recap = await server.press(who, game, "Recap")
        assert (BUTTON in labels(game), BUTTON in labels(recap)) == (who is server.ann,) * 2

    await reviewed(server, server.ann, recap)
    answer = await server.press(server.ann, game, BUTTON)
    page = await server.press(server.ann, answer, "1. ")

    assert "Ann (you): " in text(answer)
    assert all(part in text(page) for part in ("Better:", "Backpack", "The map"))
    assert (answer.attachments, page.attachments) == ([], [])


@pytest.mark.long
async def test_only_the_moves_that_a_person_made_are_theirs_to_review(server):
    table = await server.game(server.ann, server.bob, server.cat)
    leaver = await table.pass_turn()
    await server.press(leaver, await server.slash(leaver, "table leave"), "Leave")
    await table.finish()
    host = server.bot.host

    order = await reviews.order(host, table.id, leaver.id)

    assert [order.moves[place] for place in order.own] == [(0, "end")]


@pytest.mark.long
async def test_a_game_that_was_ended_early_or_has_no_coach_is_refused(server):
    for game, why in (("summer-camp", "played to its end"), ("camp-blood", "has no coach")):
        table = await server.game(server.ann, game=game, computers=2)
        await server.press(server.ann, await server.slash(server.ann, "table end"), "End")
        with pytest.raises(Refused, match=why):
            await reviews.order(server.bot.host, table.id, server.ann.id)


@pytest.mark.long
async def test_a_daily_deal_is_reviewed_only_once_its_day_is_over(server, worker, rare_heartbeat):
    await server.slash(server.ann, "daily", game="summer-camp")
    table = await newest_table(server, server.ann)
    await table.finish()
    with pytest.raises(Refused, match="its review waits until the day ends"):
        await reviews.order(server.bot.host, table.id, server.ann.id)

    await server.wait(days=1)

    game = await server.pick(server.ann, await server.slash(server.ann, "history", "dm"), "", "")
    recap = await server.press(server.ann, game, "Recap")
    assert "Your review" in (await reviewed(server, server.ann, recap)).content
    async with server.bot.host.store.write() as tx:
        await tx.tables.remove(table.id)
    assert await rows(server) == []


@pytest.mark.long
async def test_a_game_that_no_longer_replays_is_refused_with_the_reason(server, worker):
    table = await finished(server)
    recap, state = table.recap, await table.state()
    state.chance.seed += 1  # as if the rules now dealt otherwise
    await table.arrange(state)

    answer = await reviewed(server, server.ann, recap)

    assert "The rules have changed" in answer.content
    assert await rows(server) == []


async def test_reviews_are_made_one_at_a_time_and_the_queue_is_bounded(host, monkeypatch):
    begun, go_on = [], asyncio.Event()

    async def make(job, order):
        begun.append(order)
        await go_on.wait()
        if len(begun) == 1:
            raise BrokenProcessPool
        return ""

    monkeypatch.setattr(review_queue, "_make", make)
    monkeypatch.setattr(review_queue, "LONGEST_QUEUE", 3)
    queue = review_queue.ReviewQueue(host)
    jobs = [queue.ask(1, user, f"order {user}") for user in range(3)]
    await asyncio.sleep(0)

    assert queue.ask(1, 0, "a double tap") is jobs[0]
    assert ([queue.ahead_of(job) for job in jobs], begun) == ([0, 1, 2], ["order 0"])
    with pytest.raises(Refused, match="another game of yours"):
        queue.ask(2, 0, "")
    with pytest.raises(Refused, match="3 reviews are waiting"):
        queue.ask(1, 3, "")
    go_on.set()
    assert [await job.task for job in jobs] == ["", "", ""]
    assert begun == ["order 0", "order 0", "order 1", "order 2"]  # the first worker was killed


@pytest.mark.long
async def test_progress_is_shown_in_the_latest_of_two_answers(server, monkeypatch):
    async def make(job, order):
        await asyncio.sleep(150)
        job._percent = 47
        await asyncio.sleep(150)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(review_queue, "_make", make)
    monkeypatch.setattr("bot.commands.handlers.reviews._SECONDS_BETWEEN_EDITS", 200)
    table = await finished(server)
    first, second = [await server.press(server.ann, table.recap, BUTTON) for _ in range(2)]

    await server.wait(seconds=201)
    assert "newer message" in server.current(first).content
    assert "▰▰▰▰▱▱▱▱▱▱ 40%" in server.current(second).content
    await server.wait(seconds=100)
    assert "couldn't finish your review" in server.current(second).content


@pytest.mark.long
async def test_a_worker_has_the_lowest_priority_and_the_checkup_tries_one(server, monkeypatch):
    monkeypatch.setattr(review_queue.ReviewQueue, "trouble", REAL_TROUBLE)
    manager = server.member("Mo", roles=[server.guild.create_role("Mods", permissions=MANAGES)])

    assert "✅ Reviewing a game" in text(await server.slash(manager, "checkup"))
    assert await review_queue.in_its_own_process(partial(os.nice, 0)) == 19


@pytest.mark.long
async def test_a_worker_reports_its_progress_and_stops_with_the_bot(host):
    record, queue = recorded("summer-camp"), review_queue.ReviewQueue(host)
    setup = record.players, record.seed, {}, record.components.to_json()
    played = record.moves, record.result, 0, frozenset(every_move(record))
    others = set(multiprocessing.active_children())
    job = queue.ask(1, 1, ReviewOrder("summer-camp", record.rules_version, *setup, *played))
    while not job.percent:
        assert not job.task.done()
        await asyncio.sleep(0.05)
    (process,) = set(multiprocessing.active_children()) - others

    await queue.stop()

    assert job.task.cancelled()
    assert await asyncio.to_thread(multiprocessing.connection.wait, [process.sentinel], 120)


@pytest.mark.long
@pytest.mark.drawn
async def test_a_real_worker_reviews_a_game_and_its_pages_are_drawn(server):
    with server.renderer.blank():
        table = await server.game(server.ann, server.bob)
        await table.pass_turn()
        who = (await table.players())[0]
        await table.finish()

    answer = await reviewed(server, who, table.recap)

    assert answer.attachments[0].description.startswith("A chart. The chance of winning")
    found = await reviews.find(server.bot.host, table.id, who.id)
    assert (1, "End your turn") in [(each.round, each.played) for each in found.review.mistakes]
    for number in (0, 1):
        drawing = review_screens.page(screens_of(found.table_view), found, number).picture
        assert pickle.loads(pickle.dumps(drawing))().png
