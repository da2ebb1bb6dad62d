"""What an earlier version saved opens, shows and plays on in this one."""

from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.games.registry import screens_of
from bot.model import Motion, MotionKind, Status
from bot.model.community.daily import day_of
from bot.model.timing import DAY
from bot.screens.table.card import card
from bot.screens.table.panels.panel import panel
from bot.store import Store, migrations
from bot.tables.clocks import alarms
from bot.tables.host import Host
from bot.tables.people import votes
from bot.tables.play import reviews
from bot.tables.view_loader import load_seat_view, load_view
from engines import GAMES
from tests.bot.saved.contents import awaited_view, contents, play_step
from tests.bot.saved.fixtures import FIXTURES, as_far_as, expected, unpack

MOST_STEPS = 2000
QUICK = ("release-a888092", FIXTURES[-1])


@asynccontextmanager
async def hosting(path, now):
    host = Host(Store(f"sqlite:///{path}"), clock=lambda: now)
    host.random = Random(1)
    try:
        await host.store.open()
        yield host
    finally:
        await host.store.close()


def restored(name, folder):
    now = max(each["table"]["active_at"] for each in expected(name))
    return hosting(unpack(name, folder / "games.db"), now)


def test_todays_schema_has_a_fixture_that_holds_something_of_every_kind():
    head = ScriptDirectory(Path(migrations.__file__).parent).get_current_head()
    saved = expected(f"schema-{head}")
    for each in saved:
        assert any(seat["level"] for seat in each["table"]["seats"])
        assert any(seat["clock"] and seat["clock"]["since"] for seat in each["table"]["seats"])
        assert any(person["zone"] for person in each["people"])
    assert any(each["table"]["motion"] for each in saved)
    assert any(word["key"] == "notes" for each in saved for word in each["words"])
    written = {word["key"].split()[0] for each in saved for word in each["words"] if word["author"]}
    assert written >= {"name", "telling"}


@pytest.mark.parametrize("name", FIXTURES)
async def test_all_that_was_saved_is_there(name, tmp_path):
    saved = expected(name)
    async with restored(name, tmp_path) as host:
        found = await contents(host, [each["table"]["id"] for each in saved])
    assert as_far_as(saved, found) == saved


@pytest.mark.parametrize("name", [each for each in FIXTURES if each >= "schema-0018"])
async def test_what_spans_tables_is_there(name, tmp_path):
    guild_id = expected(name)[0]["table"]["place"]["guild_id"]
    async with restored(name, tmp_path) as host, host.store.read() as tx:
        (league,) = [await tx.leagues.get(each.id) for each in await tx.leagues.on(guild_id)]
        (night,) = await tx.game_nights.open_on(guild_id)
        (past,) = (await tx.history.get([4])).values()
        (invitation,) = await tx.lobbies.invitations(5)
        attempt = await tx.daily.try_of(day_of(host.clock()), "summer-camp", invitation.user_id)

    assert (league.name, [each.name for each in league.entrants]) == ("Winter Cup", ["Cat", "Dan"])
    assert (night.game, [each.name for each in night.attendees]) == ("camp-blood", ["Dan"])
    assert [(p.name, p.part) for p in past.players] == [("Cat", "played"), ("Dan", "forfeited")]
    assert (invitation.name, invitation.state) == ("Dan", "pending")
    assert attempt.score is None


@pytest.mark.parametrize("name", [each for each in FIXTURES if each >= "schema-0020"])
async def test_a_review_and_a_rematchs_order_are_there(name, tmp_path):
    async with restored(name, tmp_path) as host:
        async with host.store.read() as tx:
            finished = await tx.tables.get(8)
            rematch = await tx.tables.get(finished.rematch)
        assert await reviews.find(host, finished.id, rematch.host_id)
    assert list(rematch.turn_order) == [seat.user_id for seat in reversed(finished.seats)]


@pytest.mark.parametrize(
    ("name", "table_id"),
    [
        pytest.param(
            name,
            each["table"]["id"],
            id=f"{name} {each['table']['game']}",
            marks=[] if name in QUICK else [pytest.mark.long],
        )
        for name in FIXTURES
        for each in expected(name)
    ],
)
async def test_a_saved_game_is_shown_and_played_to_its_end(name, table_id, tmp_path):
    async with restored(name, tmp_path) as host:
        public = await load_view(host, table_id)
        screens = screens_of(public)
        assert public.table.name in card(screens, public).text
        assert ("It is proposed" in card(screens, public).text) == bool(public.table.motion)
        assert card(screens, public).picture()
        for number, seat in enumerate(public.table.seats):
            shown = panel(screens, await load_seat_view(host, table_id, number))
            assert shown.inset or (shown.picture and not seat.question)
            assert (f"question={seat.question}," in repr(shown.rows)) == bool(seat.question)

        for _ in range(MOST_STEPS):
            if not (table_view := await awaited_view(host, table_id)):
                break
            await play_step(host, table_view)

        ended = await load_view(host, table_id, whole_log=True)
        assert ended.table.status is Status.FINISHED
        assert ended.result


def write_second_schema(path, game, state, changed_at):
    """Ann is to move, and Bob has asked to end the game."""
    table = {"id": 1, "name": "Sleepy Otter", "game": game.id, "guild_id": 5, "channel_id": 6}
    table |= {"threads": 1, "opened_at": 1, "changed_at": changed_at, "options": "{}"}
    table |= {"status": "playing", "version": 4, "end_proposed": 4, "snapshot": game.dump(state)}
    table |= {"rules_version": game.rules_version, "components": game.components.digest}
    seats = [
        (1, 0, "Ann", 10, None, 3, True, False),
        (1, 1, "Bob", 11, None, None, False, True),
        (1, 2, "Cat", 12, None, None, False, False),
    ]
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        migrations.upgrade(connection, "0002")
        run = connection.exec_driver_sql
        run(
            "INSERT INTO component_sets VALUES (?, ?)",
            (table["components"], game.components.to_json()),
        )
        run(f"INSERT INTO tables ({', '.join(table)}) VALUES (:{', :'.join(table)})", table)
        run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seats)
        run(
            "INSERT INTO log VALUES (1, 3, 'start', 1, NULL, 1, '[]', ?, NULL, NULL)",
            (game.events.dump([]),),
        )
        run("INSERT INTO posts VALUES (1, 'card', 6, 7, 4, 0)")
    engine.dispose()


async def test_a_game_of_the_second_schema_keeps_its_vote_and_gains_a_clock(tmp_path):
    game, now = GAMES["summer-camp"], 1_800_000_000
    state = game.start(players=3, seed=7)
    write_second_schema(tmp_path / "old.db", game, state, changed_at=now - 5 * DAY)

    async with hosting(tmp_path / "old.db", now) as host:
        async with host.store.read() as tx:
            assert await tx.tables.next_wakes(5) == [(1, 0)]
        await alarms.wake(host, 1)

        table_view = await load_view(host, 1, 10, whole_log=True)
        table = table_view.table
        assert (table.name, table.status) == ("Sleepy Otter", Status.PLAYING)
        assert [(s.name, s.user_id) for s in table.seats] == [("Ann", 10), ("Bob", 11), ("Cat", 12)]
        assert (table_view.view, table_view.question) == (game.view(state, 0), 3)
        assert (len(table_view.chapters), table_view.posts["card"].message_id) == (1, 7)
        assert table.motion == Motion(MotionKind.END, version=4, votes=(11,))
        deadlines = [table_view.timing.deadline(table, seat) for seat in table.seats]
        assert deadlines == [now + DAY, None, None]

        assert await votes.agree(host, 1, 12, 4, manager=False)
        assert (await load_view(host, 1)).table.status is Status.ENDED
