"""``/server`` and ``/checkup``."""

from unittest.mock import AsyncMock

import discord
import pytest

from tests.bot.server import menu


@pytest.fixture
def manager(server):
    role = server.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return server.member("Mo", roles=[role])


async def allow_channels(server, manager, *channels):
    panel = await server.slash(manager, "server")
    chosen = menu(panel, "Any channel").custom_id
    await manager.select(panel, channels, custom_id=chosen)
    return server.current(panel)


async def test_a_game_can_be_switched_off_and_one_under_way_carries_on(server, manager):
    night = await server.game(server.ann, server.bob, game="camp-blood")
    lobby = await server.lobby(server.cat, server.dan, game="camp-blood")
    panel = await server.slash(manager, "server")

    panel = await server.pick(manager, panel, "Games", "Summer Camp", "Happy Camper")

    assert "**Games:** Summer Camp and Happy Camper" in panel.content
    off = "Camp Blood is switched off in this server. You can play Summer Camp or Happy Camper."
    assert (await server.slash(server.ann, "play", game="camp-blood")).content == off
    assert (await server.press(server.cat, lobby.card, "Start")).content == off
    await night.pass_turn()
    await server.press(manager, await server.slash(manager, "table end", night.thread), "End")
    assert (await server.press(server.ann, night.card, "Rematch")).content == off
    assert "You have a seat" in (await server.slash(server.ann, "play", game="summer-camp")).content


async def test_games_are_kept_to_the_chosen_channels_and_their_threads(server, manager):
    general = server.guild.create_text_channel("general")
    table = await server.game(server.ann, server.bob)

    panel = await allow_channels(server, manager, server.channel)

    assert f"**Channels:** <#{server.channel.id}>" in panel.content
    refusal = f"This server's games are played in <#{server.channel.id}>."
    assert (await server.slash(server.cat, "play", general, game="summer-camp")).content == refusal
    assert (await server.slash(server.ann, "table move", general)).content == refusal
    in_thread = await server.slash(server.cat, "play", table.thread, game="summer-camp")
    assert "You have a seat" in in_thread.content
    assert "**Channels:** any" in (await allow_channels(server, manager)).content
    assert (
        "have a seat"
        in (await server.slash(server.dan, "play", general, game="camp-blood")).content
    )


async def test_a_manager_who_is_one_no_longer_changes_nothing(server, manager):
    panel = await server.slash(manager, "server")
    server.env.backend.get_member(server.guild.id, manager.id).role_ids.clear()

    refusal = await server.pick(manager, panel, "Games", "Summer Camp")

    assert refusal.content == "That takes the Manage Server permission."


@pytest.mark.drawn
async def test_a_checkup_tries_each_kind_of_call_and_tidies_up(server, manager):
    report = (await server.slash(manager, "checkup")).content

    assert (report.count("✅"), report.count("❌")) == (13, 0)
    assert report.endswith("All is well. `/play` opens a table.")
    (edit,) = server.requests(method="PATCH", path=r"/channels/\d+/messages/\d+")
    assert edit.json["attachments"]
    assert len(server.dms(manager)) == 1
    assert not [m for m in server.channel.history() if "checkup" in m.content]
    assert len(server.requests(method="POST", path=".*/scheduled-events")) == 1
    assert not await server.bot.get_guild(server.guild.id).fetch_scheduled_events()
    assert len(server.requests(method="DELETE", path=r".*/thread-members/\d+")) == 1


@pytest.mark.parametrize(
    ("call", "code", "failed"),
    [
        (("PATCH", "/channels/*/messages/*"), 50013, "Uploading a picture in an edit"),
        (("POST", "/channels/*/messages/*/threads"), 160006, "Opening a thread and posting in it"),
        (("GET", "/channels/*/messages"), 50001, "Finding my old messages"),
        (("PUT", "/channels/*/thread-members/*"), 50001, "Private tables"),
        (("GET", "/guilds/*/members/*"), 50001, "Checking who is still a member"),
        (("POST", "/guilds/*/scheduled-events"), 30038, "Listing game nights"),
        (("POST", "/users/@me/channels"), 50007, "Sending you a DM"),
    ],
)
async def test_a_checkup_names_what_discord_refused(server, manager, call, code, failed):
    server.env.inject_error(*call, status=403, code=code, message="No")

    report = (await server.slash(manager, "checkup")).content

    assert f"❌ **{failed}:** Discord said “No” (403, code {code})." in report
    assert (report.count("❌"), "All is well" in report) == (1, False)


@pytest.mark.parametrize(
    ("permission", "said"),
    [("attach_files", "Attach Files"), ("create_public_threads", "I need Create Public Threads")],
)
async def test_a_checkup_names_a_missing_permission(server, manager, permission, said):
    report = await server.slash(manager, "checkup", server.channel_without(permission))
    assert said in report.content


@pytest.mark.parametrize(("work", "failed"), [("animation", "a replay"), ("pdf", "a book")])
async def test_a_checkup_names_a_worker_that_fails(
    server, manager, monkeypatch, caplog, work, failed
):
    monkeypatch.setattr(server.bot.renderer, work, AsyncMock(side_effect=MemoryError))

    report = (await server.slash(manager, "checkup")).content

    assert f"❌ **Making {failed}:** It failed." in report
    assert report.count("❌") == 1
    assert "MemoryError" in caplog.text
    caplog.clear()
