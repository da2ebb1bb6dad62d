"""Opening a round within Discord's rate limits, counted against the simulator's clock."""

import re
from collections import defaultdict
from unittest.mock import patch

import pytest
from simcord.http import router

from bot.jobs.outbox import worker as outbox
from tests.bot.community.leagues.seasons import open_season, paced

SLOWED = 100
"""The gaps are stretched by this much, and the times at which calls were made are divided by it."""


def busiest(times, seconds):
    return max(sum(first <= at < first + seconds for at in times) for first in times)


@pytest.mark.long
@pytest.mark.parametrize(("people", "table_size", "threads"), [(32, 4, True), (12, 2, False)])
async def test_a_round_opens_within_the_limits_though_the_bot_restarts(
    server, people, table_size, threads
):
    server.bot.host.threads = threads
    season = await open_season(server, people, start=False, table_size=table_size)
    dispatch, made = router.dispatch, defaultdict(list)

    def noting(backend, method, path, **request):
        for kind in ("all", f"{method} {path}"):
            made[kind].append(server.now / SLOWED)
        return dispatch(backend, method, path, **request)

    with paced(SLOWED), patch.object(router, "dispatch", noting):
        await server.press(server.ann, season.card, "Start")
        await server.restart()
        assert len(await season.tables()) == 1
        await server.wait(seconds=6 * SLOWED * people // table_size)

    tables = await season.tables()
    assert len(tables) == people // table_size
    assert not threads or all(f"<#{each.thread.id}>" in season.news.content for each in tables)
    assert "Round 1 of 4 has begun" in season.news.content
    assert busiest(made["all"], 1) <= 40
    assert busiest(made["POST /users/@me/channels"], 5) <= table_size
    sends = [at for kind, at in made.items() if re.fullmatch(r"POST /channels/\d+/messages", kind)]
    assert max(busiest(times, 5) for times in sends) <= 5


async def test_no_table_opens_while_the_last_one_s_card_is_failing(server, monkeypatch):
    monkeypatch.setattr(outbox, "FIRST_DELAY", 1800)
    monkeypatch.setattr(outbox, "LONGEST_DELAY", 1800)
    season = await open_season(server, 4, start=False, table_size=2)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503)

    with paced(SLOWED):
        await server.press(server.ann, season.card, "Start")
        await server.wait(seconds=1200)
        assert [bool(match.table_id) for match in (await season.saved()).matches] == [True, False]
        await server.wait(seconds=1200)

    assert len(await season.tables()) == 2
