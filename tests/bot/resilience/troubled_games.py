"""A game between people through the real bot, while lasting faults come and go and time passes."""

from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from random import Random
from unittest.mock import patch

from bot.delivery import alerts
from bot.jobs import scheduler
from bot.jobs.outbox import worker as outbox
from bot.model import Ping, Status
from bot.store.queries.tables import TableQueries
from bot.tables.people.preferences import set_preferences
from tests.bot.resilience.oracle import DAY, HOUR, MINUTE, Oracle
from tests.bot.resilience.persistent import next_command
from tests.bot.resilience.troubles import Troubles
from tests.bot.server import open_server

_WAITS = {
    "live": [2 * MINUTE, 2 * MINUTE, 4 * MINUTE, 8 * MINUTE, 20 * MINUTE, HOUR],
    "daily": [10 * MINUTE, HOUR, HOUR, 6 * HOUR, 22 * HOUR, 30 * HOUR, 3 * DAY],
}
_RETRY = {"live": 2 * MINUTE, "daily": HOUR}  # shorter ones make days slow to simulate
_HEARTBEAT = {"live": scheduler.HEARTBEAT, "daily": 6 * HOUR}
_SETTLE = 25  # seconds. SimCord really waits for any timer nearer than this.
_MOST_ROUNDS = 3000


async def play_with_troubles(folder, game, seed):
    """Returns counts of what happened. The seed picks the pace, the people and their settings."""
    random = Random(f"{game} {seed}")
    pace = ("daily", "live")[seed % 2]
    async with troubled_table(folder, game, pace, random) as (table, people, troubles, oracle):
        counts = await _Run(table, people, pace, troubles, oracle, random).play()
    return counts + oracle.counts + troubles.counts + Counter(faults=troubles.counts.total())


@asynccontextmanager
async def troubled_table(folder, game, pace, random, *, plain=False):
    """Yields a game just started, its people, its ``Troubles`` and the ``Oracle`` that watches.

    At a ``plain`` table everyone keeps the default settings.
    """
    with (
        patch.multiple(outbox, FIRST_DELAY=_RETRY[pace], LONGEST_DELAY=_RETRY[pace], _GRACE=0.01),
        patch.multiple(scheduler, HEARTBEAT=_HEARTBEAT[pace], _RETRY_DELAY=_RETRY[pace]),
        patch.object(alerts, "_RETRY", _RETRY["daily"]),
    ):
        async with open_server(folder, random.getrandbits(32), drawn=False) as server:
            server.env.settle_timeout = _SETTLE
            await server.wait(seconds=-server.now % DAY + random.randrange(24) * HOUR)
            people = [server.ann, server.bob, server.cat][: random.randint(2, 3)]
            troubles = Troubles(server, people, random)
            quiet_hours = {} if plain else await _choose_settings(server, people, random)
            oracle = Oracle(server, troubles, pace, quiet_hours)
            with troubles.installed(oracle.accepted, oracle.catch_up), _watching(oracle, troubles):
                yield await server.game(*people, game=game, pace=pace), people, troubles, oracle


async def _choose_settings(server, people, random):
    """Some want their pings by DM, and some have quiet hours, which are returned."""
    quiet_hours = {}
    for who in people:
        settings = {"ping": random.choice([Ping.THREAD, Ping.THREAD, Ping.DM])}
        if random.random() < 1 / 3:
            first = random.randrange(24)
            _, last = quiet_hours[who.id] = first, (first + 8) % 24
            settings |= {"zone": "UTC", "quiet_from": first * 60, "quiet_until": last * 60}
        await set_preferences(server.bot.host, who.id, **settings)
    return quiet_hours


@contextmanager
def _watching(oracle, troubles):
    save = TableQueries.save

    async def watched(queries, table, *rest):
        result = await save(queries, table, *rest)
        if not troubles.disk_is_full:  # or the write, which waits for the commit, will fail
            oracle.saved(table)
        return result

    with patch.object(TableQueries, "save", watched):
        yield


class _Run:
    def __init__(self, table, people, pace, troubles, oracle, random):
        self._table, self._server, self._people, self._pace = table, table.server, people, pace
        self._troubles, self._oracle, self._random = troubles, oracle, random
        self._counts = Counter()

    async def play(self):
        acts = {
            self._troubles.begin_one: 3,
            self._troubles.clear_one: 2,
            self._wait: 4,
            self._take_a_turn: 4,
            self._follow_advice: 3,
        }
        for _ in range(_MOST_ROUNDS):
            if not (await self._saved()).is_open:
                break
            (act,) = self._random.choices(list(acts), list(acts.values()))
            await act()
            self._oracle.check()
            self._oracle.advised &= not self._troubles.channel_is_open  # that advice has lapsed
        assert (await self._saved()).status is Status.FINISHED
        await self._wait()
        self._oracle.check()
        await self._troubles.clear_all()
        await self._server.wait(hours=10)  # past anyone's quiet hours
        self._oracle.check_the_end()
        return self._counts

    async def _saved(self):
        async with self._server.bot.host.store.read() as tx:
            return await tx.tables.get(self._table.id)

    async def _wait(self):
        await self._server.wait(seconds=self._random.choice(_WAITS[self._pace]))

    async def _take_a_turn(self):
        """Someone plays until it is another's turn. Few look in without having been told."""
        seats = [seat for seat in (await self._saved()).seats if seat.awaited and seat.user_id]
        if not seats or self._troubles.disconnected:
            return
        who = self._server.members[self._random.choice(seats).user_id]
        if not (self._oracle.is_told(who.id) or self._random.random() < 0.2):
            return
        table_view = await self._table.view(who)
        while table_view.table.seats[table_view.seat].awaited:
            command, options = next_command(table_view)
            if self._troubles.host_is_well:
                self._oracle.saw_for_themselves(who.id)
            await self._server.slash(who, command, self._troubles.home or "dm", **options)
            before, table_view = table_view, await self._table.view(who)
            if table_view.table.version == before.table.version:
                assert not self._troubles.host_is_well, f"/{command} {options} was refused"
                return
            self._counts["moves"] += 1

    async def _follow_advice(self):
        """Move a table whose channel is lost, if the bot has said to. That must need no vote."""
        troubles = self._troubles
        if not troubles.channel_is_open and self._oracle.advised and troubles.host_is_well:
            new = self._server.guild.create_text_channel("games")
            await self._server.env.settle()
            table = await self._saved()  # the computer may have taken the seats of the absent
            seated = [each for each in self._people if table.seat_of(each.id) is not None]
            who = self._random.choice(seated or self._people)
            answer = await self._server.slash(who, "table move", new)
            moved_to = (await self._saved()).place.channel_id
            assert moved_to == new.id, f"the advice did not work: {answer.content}"
            troubles.home, self._oracle.advised = new, False
            self._counts["moved"] += 1
