"""**Review my game**: asking for a review, following its progress, and turning its pages."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from bot.commands.request import Request
from bot.commands.responder import Answer, Responder
from bot.delivery.faults import DISCORD_FAULTS
from bot.games.registry import screens_of
from bot.jobs.review_queue import ReviewJob
from bot.screens.controls import Control
from bot.screens.parts import Screen
from bot.screens.table import review as screens
from bot.screens.table.panels.text_only import as_text_only
from bot.store import StoreError
from bot.tables.errors import Refused
from bot.tables.people.preferences import preferences_of
from bot.tables.play import reviews

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_EDITS = 2.0
_LONGEST_WATCH = 14 * 60  # seconds, as Discord takes no edit after 15 minutes


async def route(responder: Responder, interaction: discord.Interaction, control: Control) -> None:
    """Answer with a page of a kept review, or begin one and show its progress until it is made."""
    page = int(control.argument) if control.argument.isdecimal() else None
    begun: list[ReviewJob] = []

    async def show_or_begin(request: Request) -> Screen:
        if kept := await _kept_page(request, page or 0):
            return kept
        if page is not None:
            raise Refused("That review is no longer kept. Press **Review my game** for a new one.")
        order = await reviews.order(request.host, request.table_id, request.user_id)
        job = responder.reviews.ask(request.table_id, request.user_id, order)
        job.watcher = interaction.id
        begun.append(job)
        return _progress(responder, job)

    where = Answer.NEW if page is None else Answer.IN_PLACE
    await responder.answer(interaction, show_or_begin, where, control.table)
    for job in begun:  # outside the answer, which the outbox waits for
        try:
            await _follow(responder, responder.request(interaction, control.table), job)
        except (*DISCORD_FAULTS, StoreError) as error:
            log.warning("table %d: a review went unshown: %r", control.table, error)


async def _kept_page(request: Request, page: int) -> Screen | None:
    reviewed = await reviews.find(request.host, request.table_id, request.user_id)
    if reviewed is None:
        return None
    screen = screens.page(screens_of(reviewed.table_view), reviewed, page)
    return as_text_only(screen) if reviewed.text_only else screen


def _progress(responder: Responder, job: ReviewJob) -> Screen:
    return screens.progress(job.table_id, responder.reviews.ahead_of(job), job.percent)


async def _follow(responder: Responder, request: Request, job: ReviewJob) -> None:
    """Edit the answer as the job goes on, and at last into the review or why there is none."""
    interaction, shown = request.interaction, _progress(responder, job)

    async def show(screen: Screen) -> None:
        message = await responder.sender.render(screen)
        if screen.fresh:
            await message.send(partial(interaction.followup.send, ephemeral=True))
        else:
            await message.edit(interaction.edit_original_response)

    last = screens.still_waiting(job.table_id)
    for _ in range(int(_LONGEST_WATCH / _SECONDS_BETWEEN_EDITS)):
        await asyncio.wait([job.task], timeout=_SECONDS_BETWEEN_EDITS)
        if job.task.cancelled():
            return
        if job.watcher != interaction.id or job.task.done():
            is_latest = job.watcher == interaction.id
            last = await _outcome(request, job) if is_latest else screens.SHOWN_BELOW
            break
        if (now := _progress(responder, job)) != shown:
            with suppress(*DISCORD_FAULTS):  # the next edit makes up for it
                await show(shown := now)
    await show(last)
    if last.fresh:
        await show(screens.SHOWN_BELOW)


async def _outcome(request: Request, job: ReviewJob) -> Screen:
    """Return a finished job's review, or why there is none."""
    try:
        if not (why_not := job.task.result()) and (kept := await _kept_page(request, 0)):
            return kept
    except Refused as refusal:
        why_not = str(refusal)
    why_not = why_not or "You are no longer among that game's players, so I kept no review."
    return Screen(why_not, fresh=(await preferences_of(request.host, request.user_id)).text_only)
