"""What the bot does not spend: work before an acknowledgement, and calls to Discord."""

import pickle

import pytest

from tests.bot.players import turn_by_controls
from tests.bot.store.statements import before_each_statement


async def test_nothing_is_read_before_a_press_or_a_command_is_acknowledged(server, game):
    table = await server.game(server.ann, server.bob, game=game)
    who, queried_at = await table.awaited(), []

    for ask in (lambda: table.panel(who), lambda: server.slash(who, "seat")):
        since = server.mark
        queried_at.clear()
        with before_each_statement(lambda _: queried_at.append(server.mark)):
            await ask()
        assert server.env.http_requests[since].path.endswith("/callback")
        assert min(queried_at) > since


async def test_a_summer_camp_turn_takes_three_calls_that_count_however_many_taps(server):
    table = await server.game(server.ann, server.bob, server.cat)
    taps = []
    for _ in range(6):
        who, since = await table.awaited(), server.mark
        taps.append((await turn_by_controls(table, who, server.dms(who)[-1])).total())
        made = server.env.http_requests[since:]
        counted = [r.method for r in made if not r.path.startswith(("/interactions", "/webhooks"))]
        assert sorted(counted) == ["PATCH", "POST", "POST"]  # the card, the story, the next panel
    assert max(taps) > 2


async def test_whoever_pressed_gets_their_panel_before_the_others_are_told(server):
    table = await server.game(server.ann, server.bob)
    who, since = await table.awaited(), server.mark

    await server.slash(who, "summer end", anyway=True)

    kinds = [request.path.split("/")[1] for request in server.env.http_requests[since:]]
    assert kinds == ["interactions", "webhooks", "channels", "channels", "channels"]


@pytest.mark.sqlite
async def test_a_tap_is_one_transaction_and_reads_nothing(server, arrange):
    table, me, _ = await arrange(hand=["smores"])
    panel, statements = await table.panel(me), []

    for label in ("Play all", "Undo"):
        statements.clear()
        with before_each_statement(statements.append):
            panel = await server.press(me, panel, label)
        assert [each for each in statements if each.startswith(("BEGIN", "SELECT"))] == [
            "BEGIN IMMEDIATE"
        ]


async def test_the_picture_that_is_begun_while_a_move_is_saved_is_the_one_that_is_shown(
    server, game, monkeypatch
):
    table = await server.game(server.ann, server.bob, game=game)
    renderer, begun, shown = server.bot.renderer, [], []
    draw = renderer.picture

    async def picture(drawing, *args, **options):
        shown.append(pickle.dumps(drawing))
        return await draw(drawing, *args, **options)

    monkeypatch.setattr(renderer, "draw_ahead", lambda each, _: begun.append(pickle.dumps(each)))
    monkeypatch.setattr(renderer, "picture", picture)

    for _ in range(3):
        await table.pass_turn()

    assert len(begun) >= 3
    assert set(begun) <= set(shown)
