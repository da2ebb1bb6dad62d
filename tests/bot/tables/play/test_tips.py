"""A first game explains itself."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.registry import SCREENS
from bot.screens.table.panels.tips import tips_of
from bot.tables import sample_view
from engines import GAMES
from engines.simulation import asking_order
from tests.bot.players import turn_by_controls
from tests.bot.server import text


def tips_in(message):
    return [line for line in text(message).splitlines() if "🎓" in line]


def positions(game, seed):
    random, level = Random(seed), "random" if game.id == "happy-camper" else "normal"
    state = game.start(3, seed, {"activities": "random"} if game.id == "summer-camp" else {})
    while game.result(state) is None:
        yield state
        for seat in asking_order(game.decisions(state)):
            if step := game.computers[level](game.view(state, seat), random):
                game.apply_all(state, seat, step)
                break


def test_every_tip_comes_up_in_play_and_is_a_line_or_two(game):
    rules, come_up = GAMES[game], set()
    empty = replace(sample_view.empty_table(rules, rules.components, "ABC"), can_undo=True)
    for state in (state for seed in range(30) for state in positions(rules, seed)):
        for seat in range(3):
            table_view = sample_view.seen_from(empty, rules.view(state, seat), ())
            come_up.update(SCREENS[game].help.tip_keys(table_view))
        if come_up >= set(tips_of(game)):
            break
    assert come_up == set(tips_of(game))
    assert max(map(len, tips_of(game).values())) <= 180


@pytest.mark.parametrize("game", ["summer-camp", "happy-camper"])
@pytest.mark.long
async def test_tips_come_two_at_a_time_and_once_each_across_restarts(server, game):
    table = await server.game(server.ann, game=game, computers=1)
    first = server.dms(server.ann)[-1]
    assert tips_of(game)["goal"] in text(first)
    assert "`/settings tips:False`" in text(first)
    assert tips_in(await table.panel(server.ann)) == tips_in(first)  # looking uses none up
    since = server.mark

    for _ in range(3):
        await turn_by_controls(table, server.ann, server.dms(server.ann)[-1])
        await server.restart()

    sent = [r.json for r in server.env.http_requests[since:] if isinstance(r.json, dict)]
    panels = [e["description"] for body in sent for e in body.get("embeds") or []]
    seen = Counter(line for panel in panels for line in panel.splitlines() if "🎓" in line)
    assert len(seen) >= 5
    assert set(seen.values()) == {1}
    assert max(panel.count("🎓") for panel in panels) == 2


async def test_someone_who_plays_in_the_thread_gets_their_tips_privately(server):
    table = await server.game(server.ann, server.bob, game="camp-blood")
    who = await table.awaited()

    answer = await server.press(who, table.story[-1], "♥")

    assert answer.ephemeral
    assert tips_of("camp-blood")["goal"] in answer.content
    assert not [message for message in table.story if "🎓" in text(message)]


@pytest.mark.long
async def test_tips_can_be_switched_off_and_end_with_the_first_game(server):
    ann, bob = server.ann, server.bob
    await server.slash(bob, "settings", tips=False)
    first = await server.game(ann, bob, game="camp-blood")
    assert [bool(tips_in(await first.panel(who))) for who in (ann, bob)] == [True, False]

    await first.finish()

    second = await server.game(ann, bob, game="camp-blood")
    assert not tips_in(await second.panel(ann))
    assert tips_in(await (await server.game(ann, bob)).panel(ann))
    await server.slash(ann, "settings", tips=True)
    assert tips_in(await second.panel(ann))
