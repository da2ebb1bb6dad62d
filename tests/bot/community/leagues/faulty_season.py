"""A whole season through the real bot, with restarts, while one call to Discord in five fails.

Its standings are checked against a count that reads only the games, and none of the league's code.
"""

import asyncio
import re
from collections import Counter, defaultdict
from contextvars import copy_context
from fractions import Fraction
from itertools import combinations
from random import Random
from unittest.mock import patch

from bot.jobs.outbox import worker as outbox
from bot.tables.view_loader import load_view
from tests.bot.community.leagues.seasons import Season, crowd, paced
from tests.bot.resilience.outages import failing_calls
from tests.bot.resilience.persistent import next_command
from tests.bot.server import open_server, text

_DELAY = 600  # far past the simulator's time-out, so it passes only on the simulator's own clock
_TRIES = 200
_LINE = re.compile(r"\d+\. \*\*(.+)\*\*.*: (\d+) points, won (\d+) of (\d+)")


async def play_season(folder, game, seed, people, rounds, table_size, moves_to_a_restart):
    """Returns counts of what happened."""
    delays = {"FIRST_DELAY": _DELAY, "LONGEST_DELAY": _DELAY, "_GRACE": 0.01}
    with patch.multiple(outbox, _RESUMED_A_SECOND=1000, **delays), paced(100):
        async with open_server(folder, seed, drawn=False) as server:
            run = _Run(server, Random(seed), moves_to_a_restart)
            with failing_calls(seed) as calls:
                run.calls = calls
                await run.sign_up(people, game=game, rounds=rounds, table_size=table_size)
                played = [await run.play_round(table_size) for _ in range(rounds)]
                (final,) = await run.play_round(table_size, final=True)
                await run.wait_for_the_end()
            await _check(run.season, played, final)
    faults = calls.total() - calls[None]
    return run.counts + Counter(calls=calls.total(), faults=faults)


class _Run:
    def __init__(self, server, random, moves_to_a_restart):
        self.server, self.random, self.counts = server, random, Counter()
        self._moves_to_a_restart = moves_to_a_restart

    async def wait(self):
        await self.server.env.advance_time(_DELAY)

    async def wait_for_the_end(self):
        """Until the league owes nothing more."""
        for _ in range(_TRIES):
            async with self.server.bot.host.store.read() as tx:
                if not await tx.server_outbox.all():
                    return
            await self.wait()
        raise AssertionError("the league never came to its end")

    async def restart(self):
        """Logging in is spared the faults, as a bot that cannot log in is only started again.

        The simulator gives a start five seconds, so what is owed is taken up afterwards.
        """
        held = []

        async def hold(worker, shards):
            held.append((worker, shards, copy_context()))  # in which timers are the simulator's

        with (
            patch("tests.bot.resilience.outages.SHARE", 0),
            patch.object(outbox.OutboxWorker, "resume", hold),
        ):
            await self.server.restart()
        worker, shards, context = held[0]
        context.run(asyncio.create_task, worker.resume(shards))
        await self.server.env.settle()
        self.counts["restarts"] += 1

    async def insist(self, attempt):
        for _ in range(_TRIES):
            if (await attempt()).acknowledged:
                return
        raise AssertionError("never acknowledged")

    async def sign_up(self, people, **options):
        server, channel = self.server, self.server.channel
        await self.insist(
            lambda: server.ann.slash(channel, "league open", pace="relaxed", **options)
        )
        while not channel.last_message:
            await self.wait()
        season = self.season = Season(server, channel.last_message, crowd(server, people))
        for who in season.people:
            await self.insist(lambda who=who: who.click(season.card, label="Join"))
        await self.restart()
        await self.insist(lambda: server.ann.click(season.card, label="Start"))

    async def play_round(self, table_size, *, final=False):
        """Returns each game's ranks by person: higher is better."""
        people = len(self.season.people)
        expected = min(table_size, people) if final else people - (table_size == 2 and people % 2)
        await self.restart()  # while the round's tables are opening
        for _ in range(_TRIES):
            async with self.server.bot.host.store.read() as tx:
                tables = await tx.tables.open_on(self.server.guild.id)
            if sum(len(table.seats) for table in tables) >= expected:
                break
            await self.wait()
        seated = [seat.user_id for table in tables for seat in table.seats]
        assert len(seated) == len(set(seated)) == expected
        self.counts["games"] += len(tables)
        playing, ranks = [table.id for table in tables], []
        while playing:
            table_id = self.random.choice(playing)
            view = await load_view(self.server.bot.host, table_id)
            if view.result is None:
                await self._move(view.table)
                continue
            playing.remove(table_id)
            ranks.append(
                {
                    self.server.members[seat.user_id]: (n in view.result.winners, score)
                    for n, (seat, score) in enumerate(
                        zip(view.table.seats, view.result.scores, strict=True)
                    )
                }
            )
        return ranks

    async def _move(self, table):
        who = self.server.members[next(seat.user_id for seat in table.seats if seat.awaited)]
        command, options = next_command(await load_view(self.server.bot.host, table.id, who.id))
        await self.insist(lambda: who.slash(self.server.channel, command, **options))
        self.counts["moves"] += 1
        if self.random.random() < 1 / self._moves_to_a_restart:
            await self.restart()


async def _check(season, rounds, final):
    points, wins, met = Counter(), Counter(), defaultdict(list)
    for games in rounds:
        for who in set(season.people).difference(*games):
            points[who] += 6
        for game in games:
            for a, b in combinations(game, 2):
                stake = Fraction(12, len(game) - 1)
                to_a = stake / 2 if game[a] == game[b] else stake * (game[a] > game[b])
                points.update({a: to_a, b: stake - to_a})
                met[a].append(b)
                met[b].append(a)
            wins.update(a for a in game if all(game[a] > game[b] for b in game if b is not a))

    def merit(who):
        return (
            points[who],
            wins[who],
            Fraction(sum(points[b] for b in met[who]), len(met[who]) or 1),
        )

    ranked = sorted(season.people, key=merit, reverse=True)
    assert set(final) == set(ranked[: len(final)])
    ranked[: len(final)] = sorted(ranked[: len(final)], key=final.get, reverse=True)
    played = Counter(who for games in rounds for game in games for who in game)
    expected = [(who.user.global_name, points[who], wins[who], played[who]) for who in ranked]

    server = season.server
    shown = text(await server.slash(server.ann, "league standings", text=True))
    assert [(name, *map(int, numbers)) for name, *numbers in _LINE.findall(shown)] == expected
    for message in (season.card, season.news):
        assert f"**{expected[0][0]}** is the champion" in message.content
    async with server.bot.host.store.read() as tx:
        assert not await tx.tables.open_on(server.guild.id)
