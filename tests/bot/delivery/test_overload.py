"""When drawing falls behind, play goes on and the pictures catch up."""

import asyncio
from contextlib import asynccontextmanager

from bot.delivery.messages import Urgency
from bot.jobs.render_pool import RenderPool
from renderers.picture import Picture
from tests.bot.server import labels, text


@asynccontextmanager
async def behind(server, monkeypatch, *, only=tuple(Urgency)):
    """The renderer reports a long queue, and draws nothing, until the block ends."""
    renderer, caught_up, drawn = server.renderer, asyncio.Event(), []
    draw = renderer.picture

    async def picture(drawing, table_id=0, urgency=Urgency.PUBLIC):
        if urgency in only:
            await server.env.external_wait(caught_up.wait(), reason="the queue of pictures")
        drawn.append(urgency)
        return await draw(drawing, table_id, urgency)

    with monkeypatch.context() as patch:
        patch.setattr(renderer, "picture", picture)
        patch.setattr(renderer, "waiting", lambda urgency: 99 * (urgency in only))
        yield drawn
        patch.setattr(renderer, "waiting", lambda urgency: 0)
        caught_up.set()
        await RenderPool.picture(renderer, lambda: Picture(b"", ""))  # the last of the queue
        await server.env.settle()


async def test_text_and_controls_come_at_once_and_the_picture_follows(server, game, monkeypatch):
    table = await server.game(server.ann, server.bob, game=game)
    who = await table.awaited()
    usual = await table.panel(who)

    async with behind(server, monkeypatch):
        panel = await table.panel(who)
        assert "The picture follows" in text(panel)
        assert (labels(panel), panel.attachments) == (labels(usual), [])

    panel = server.current(panel)
    assert (text(panel), len(panel.attachments)) == (text(usual), 1)


async def test_a_picture_that_another_press_overtakes_is_never_drawn(server, arrange, monkeypatch):
    table, me, _ = await arrange(hand=["smores"])
    panel = await table.panel(me)

    async with behind(server, monkeypatch) as drawn:
        for label in ("Play all", "Undo"):
            panel = await server.press(me, panel, label)

    assert drawn == [Urgency.PANEL]
    assert "You took back" in text(server.current(panel))
    assert server.current(panel).attachments


async def test_the_card_and_the_thread_wait_and_the_card_catches_up_in_one_edit(
    server, monkeypatch
):
    table = await server.game(server.ann, server.bob, server.cat)
    told, since = len(table.story), server.mark
    wait_turn = server.bot.background.outbox.wait_turn
    monkeypatch.setattr(
        server.bot.background.outbox,
        "wait_turn",
        lambda kind: server.env.external_wait(wait_turn(kind), reason="the backlog"),
    )

    async with behind(server, monkeypatch, only=[Urgency.PUBLIC]):
        for _ in range(2):
            await table.pass_turn()
        last = await table.awaited()
        assert "Your turn" in text(server.dms(last)[-1])
        assert len(table.story) == told

    assert len(server.requests(since, "PATCH", rf"/channels/\d+/messages/{table.card.id}")) == 1
    assert f"**{last.user.global_name}**" in table.card.content
    assert (len(table.story), server.pings(since)) == (told + 2, [last])


async def test_a_late_chapter_that_a_newer_has_overtaken_goes_without_its_board(
    server, game, monkeypatch
):
    table = await server.game(server.ann, server.bob, game=game, pace="daily")
    changes = server.bot.host.changes
    wake, changes.outbox_listeners = changes.outbox_listeners, []  # nothing goes out
    for _ in range(2):
        await table.pass_turn()
    await server.wait(seconds=10)
    monkeypatch.setattr(server.renderer, "waiting", lambda urgency: 1)

    changes.outbox_listeners, since = wake, server.mark
    await server.deliver()

    posted = server.requests(since, "POST", rf"/channels/{table.thread.id}/messages")
    assert [len(each.json.get("attachments", ())) for each in posted] == [0, 1]
