"""Posting what people add beside a game, in order with its chapters, and the verdict at its end."""

from dataclasses import replace
from functools import partial

from bot.delivery.narrated.narrated_story import close_last_message
from bot.delivery.sender import Sender
from bot.delivery.story_channel import say, tell
from bot.games.registry import screens_of
from bot.model import OutboxItem, Post, destinations
from bot.model.community.revisions import Part
from bot.screens.parts import Screen
from bot.screens.table.thread.play_along import contributed, story_buttons
from bot.screens.table.thread.story import ending, section_messages
from bot.screens.words.shown import as_shown, section_digest
from bot.tables.posts import record_contribution
from bot.tables.view import TableView
from bot.tables.view_loader import load_view


def untold(table_view: TableView) -> list[int]:
    """Return the versions of the contributions that have yet to be posted."""
    told = table_view.posts.get(destinations.CONTRIBUTIONS, Post()).version
    versions = {word.version for word in table_view.words.contributions if word.version > told}
    return sorted(versions) if table_view.view else []


async def tell_contribution(
    sender: Sender, table_view: TableView, version: int, *, latest: bool
) -> None:
    """Post a contribution. The ``latest`` takes over the story's controls, not to bury them."""
    screens, takes_over = screens_of(table_view), latest and not table_view.is_over
    if takes_over:
        end = replace(ending(screens, table_view, table_view.table.version, latest=True), ping=())
    else:
        end = Screen("", rows=[story_buttons(screens, table_view, latest=True)] * latest)
    section = contributed(screens, table_view, version)
    messages = partial(section_messages, table_view, section, end)
    posts = await tell(sender, table_view, messages, f"contribution {version}")
    digest = section_digest(table_view, section, version, ends=takes_over)
    shown = as_shown(posts, Part.CONTRIBUTION, (version - 1, version), digest)
    post = replace(posts[-1], version=version)
    await record_contribution(sender.host, table_view, post, takes_over, shown)
    if takes_over:
        await close_last_message(sender, table_view)


async def tell_verdict(sender: Sender, table_view: TableView) -> None:
    """Say how a finished game's guesses and votes came out, if there were any, or correct that."""
    screens, table_id = screens_of(table_view).play_along, table_view.table.id
    if not (screens and table_view.result and table_view.words.has_choices):
        return
    verdict = Screen(screens.verdict(await load_view(sender.host, table_id, whole_log=True)))
    if posted := table_view.posts.get(destinations.VERDICT):
        await sender.edit(posted, replace(verdict, text=verdict.text or "-# …"))
    elif verdict.text:
        post = await say(sender, table_view, verdict, destinations.VERDICT)
        await sender.remember(OutboxItem(table_id, destinations.VERDICT), post)
