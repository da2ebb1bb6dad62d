"""After a seat changes hands, what each holder did stays theirs."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import create_engine

from bot.delivery.recap import recap_of
from bot.games.camp_blood.keepsakes.storybook import keepsake
from bot.games.registry import screens_of
from bot.model import Motion, MotionKind
from bot.screens.table.thread.story import told
from bot.store.migrations import upgrade
from bot.tables.people import votes
from bot.tables.view_loader import load_view
from renderers.seats import SEATS
from tests.bot.saved.contents import awaited_view, play_out, play_step
from tests.bot.saved.fixtures import unpack
from tests.bot.saved.make import names_a_character, play_until
from tests.bot.server import text

pytestmark = pytest.mark.usefixtures("rare_heartbeat")


def name(who):
    return who.user.global_name


async def leave(server, who):
    await server.press(who, await server.slash(who, "table leave"), "Leave the game")


@contextmanager
def nothing_sent(server):
    """All that is owed meanwhile waits for ``server.deliver()``."""
    changes = server.bot.host.changes
    wake, changes.outbox_listeners = changes.outbox_listeners, []
    yield
    changes.outbox_listeners = wake


async def take_over(table, new, old):
    """By a vote of everyone at the table. Nothing is sent yet."""
    server, players = table.server, await table.players()
    motion = Motion(MotionKind.REPLACE, players.index(old), new.id, name(new))
    with nothing_sent(server):
        for who in (new, *filter(None, players)):
            if await votes.propose(server.bot.host, table.id, who.id, motion):
                break
    assert new in await table.players()


async def chapters(table):
    """The whole public log, a chapter at a time."""
    table_view = await load_view(table.server.bot.host, table.id, whole_log=True)
    return [told(screens_of(table_view), table_view, each) for each in table_view.chapters]


async def play(table, steps):
    host = table.server.bot.host
    for _ in range(steps):
        await play_step(host, await awaited_view(host, table.id))


@pytest.mark.long
async def test_the_log_stays_as_it_was_as_a_seat_changes_hands_twice_and_goes_back(server, game):
    table = await server.game(server.ann, server.bob, game=game)
    with nothing_sent(server):
        await play(table, 3)
    first = await table.awaited()
    colour = SEATS[(await table.players()).index(first)]
    seat = f"the {colour.emoji} {colour.name} seat"

    for old, new, notice in [
        (first, server.cat, f"**Cat** took over {seat} from **{name(first)}**."),
        (server.cat, server.dan, f"**Dan** took over {seat} from **Cat**."),
        (server.dan, first, f"**{name(first)}** took {seat} back from **Dan**."),
    ]:
        past = await chapters(table)
        await take_over(table, new, old)
        await server.deliver()
        assert "\n".join(await chapters(table)).startswith("\n".join(past))
        assert notice in "\n".join(map(text, table.story))
        assert notice in text(await server.slash(new, "log"))
        with nothing_sent(server):
            await play(table, 2)


async def test_a_turn_that_changes_hands_is_split_between_its_two_players(server):
    table = await server.game(server.ann, server.bob)
    first, other = await table.players()
    await server.slash(first, "summer snack")
    await take_over(table, server.dan, first)
    await table.pass_turn()

    for shown in (text(await server.slash(other, "log")), text(await table.panel(other))):
        before, after = shown.split("**Dan** took over")
        assert (f"**{name(first)}**" in before, "Dan" in before) == (True, False)
        assert "**Dan**" in after


async def test_a_chapter_that_is_told_late_names_who_played_it(server, game):
    table = await server.game(server.ann, server.bob, game=game, pace="daily")
    first, already = await table.awaited(), len(table.story)
    with nothing_sent(server):
        await play(table, 4)
        await take_over(table, server.dan, first)
    assert len(table.story) == already

    await server.deliver()

    before, _ = "\n".join(map(text, table.story[already:])).split("**Dan** took over")
    assert (name(first) in before, "Dan" in before) == (True, False)


@pytest.mark.long
async def test_a_night_keeps_each_holders_tellings_in_its_storybook_and_recap(server):
    table = await server.game(server.ann, server.bob, game="camp-blood")
    teller = await play_until(table, names_a_character)
    await server.slash(teller, "blood tell", names="Tina, Rex", text="I run the kitchen.")
    await take_over(table, server.dan, teller)
    log = text(await server.slash(server.dan, "log"))
    assert "**Tina:**\n> I run the kitchen." in log
    assert f"{name(teller)} is **Tina**" in log

    with nothing_sent(server):
        await play_out(server.bot.host, table.id)

    whole = await load_view(server.bot.host, table.id, whole_log=True)
    book = keepsake(whole).text
    assert "**Tina:**\n\n> I run the kitchen." in book
    assert f"**Tina** ({name(teller)}, then Dan)" in book
    recap = await recap_of(server.bot.host, await table.view())
    assert f"{name(teller)}, then Dan" in repr(recap.picture)
    first, last = repr(recap.inset.film[0]), repr(recap.inset.film[-1])
    assert (f"'{name(teller)}'" in first, "'Dan'" in first) == (True, False)
    assert (f"'{name(teller)}'" in last, "'Dan'" in last) == (False, True)


async def test_the_late_player_is_named_even_after_they_have_left(server):
    table = await server.game(server.ann, server.bob, pace="daily")
    slow = await table.awaited()
    other = server.ann if slow is server.bob else server.bob
    await server.wait(days=1)
    await server.press(other, table.story[-1], "Have the computer")
    await take_over(table, server.dan, slow)
    await server.deliver()

    notice = f"The computer answered for {name(slow)}, who was late."
    assert any(notice in message.content for message in table.story)
    assert notice in text(await server.slash(other, "log"))


async def test_someone_late_to_tell_a_computer_jasons_scene_is_the_one_named(server):
    table = await server.game(server.ann, server.bob, game="camp-blood", pace="daily")
    assert (await table.players())[0] is None
    with nothing_sent(server):
        slow = await play_until(table, lambda v: v.decisions[0].kind == "search")
    state = await table.state()
    number, cabin = next((n, each) for n, each in enumerate(state.cabins, 1) if "js" in each)
    cabin.sort(key=lambda card: card != "js")
    await table.arrange(state)
    await server.slash(slow, "blood search", cabin=str(number))
    other = server.ann if slow is server.bob else server.bob
    await server.wait(days=1)
    await server.press(other, table.story[-1], "Have the computer")

    notices = [line for each in await chapters(table) for line in each.split("\n") if "🤖" in line]
    assert notices == [f"-# 🤖 The computer answered for {name(slow)}, who was late."]


async def test_replace_lists_the_seats_and_accepts_each_of_its_own_suggestions(server):
    people = [server.member(each) for each in ("Robin", "Robin", "Red", "Bob (Red)")]
    table = await server.game(*people)
    asker = people[0]
    offered = await asker.autocomplete(server.channel, "table replace", "seat", "")
    assert len(offered) == 4

    question = text(await server.slash(server.dan, "table replace", by="me"))
    assert question.startswith("Which seat")
    for seat, choice in enumerate(offered):
        assert choice["name"] in question
        for typed in {choice["name"], choice["value"]}:
            await server.slash(server.dan, "table replace", by="me", seat=typed)
            motion = (await table.view()).table.motion
            assert motion.seat == seat
            await votes.oppose(server.bot.host, table.id, server.dan.id, motion.version)


async def test_games_offers_a_seat_back_from_the_computer_or_by_a_vote(server):
    table = await server.game(server.ann, server.bob, server.cat)
    await leave(server, server.bob)
    listing = await server.slash(server.bob, "games", "dm")
    assert "the computer has your seat, and you can take it back" in text(listing)
    await server.press(server.bob, listing, "Rejoin")
    assert server.bob in await table.players()

    await take_over(table, server.dan, server.bob)
    listing = await server.slash(server.bob, "games")
    assert "Dan has your seat, and you can ask for it back" in text(listing)
    assert "It is proposed, by **Bob**" in text(await server.press(server.bob, listing, "Rejoin"))


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("notes", "holders"),
    [
        (["volunteered"], [""]),
        (["vacated", "returned"], ["Bob", ""]),
        (["volunteered", "returned", "vacated", "returned"], ["Bob", "", "Bob", ""]),
        # The seat may have begun as a computer's, with Bob as the volunteer.
        (["volunteered", "vacated", "returned"], ["", "", ""]),
    ],
)
def test_an_upgrade_credits_past_moves_only_to_someone_known_to_have_made_them(
    tmp_path, notes, holders
):
    path = unpack("schema-0006", tmp_path / "games.db")
    entries = [["paused"], *([note, "1"] for note in notes)]
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO log VALUES (1, ?, 'note', 0, NULL, 1, ?, '{}')",
            enumerate(map(json.dumps, entries), 100),
        )

    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        upgrade(connection)
        query = "SELECT version, key, text, author FROM words WHERE table_id = 1 ORDER BY version"
        rows = connection.exec_driver_sql(query).all()
        bob = connection.exec_driver_sql("SELECT user_id FROM seats WHERE name = 'Bob'").scalar()
    engine.dispose()

    assert rows == [
        (version, "holder 1", holder, bob if holder else None)
        for version, holder in enumerate(holders, 101)
    ]
