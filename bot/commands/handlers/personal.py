"""``/games``, ``/stats``, ``/settings`` and ``/forget-me``."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bot.commands.handlers.words import out_of_reach
from bot.commands.request import Request
from bot.community import forgetting
from bot.community.game_nights import records as game_nights
from bot.community.standings import standings, standings_in_server
from bot.games.registry import SCREENS
from bot.model import Person
from bot.parsing import times, zones
from bot.screens.controls import Action, Control
from bot.screens.game_nights.listing import with_game_nights
from bot.screens.pages import personal
from bot.screens.pages.stats import others_stats_screen, stats_screen
from bot.screens.parts import Form, Screen
from bot.screens.words.pages import forgotten
from bot.tables.errors import Refused
from bot.tables.people import my_games, preferences
from engines import GAMES


async def games(request: Request, page: int = 0) -> Screen:
    listing, timing = await my_games.games_of(request.host, request.user_id)
    allowed = {table.id for table in await request.accessible([table for table, _ in listing])}
    listing = [(table, card) for table, card in listing if table.id in allowed]
    nights = await game_nights.planned_for(request.host, request.user_id)
    screen = personal.games(listing, timing, request.user_id, page)
    return with_game_nights(screen, nights, timing.now)


async def show_stats(request: Request, game: str | None, player: Person | None = None) -> Screen:
    """Return one's own stats or a ``player``'s. One game named shows more of its leaderboard."""
    user_id, guild_id = request.user_id, request.interaction.guild_id
    titles, leaders = ([game], 20) if game else (list(GAMES), 5)
    if player and player.id != user_id:
        if guild_id is None:
            raise Refused("Type `/stats player:` in a server to see how someone has done there.")
        theirs = await standings_in_server(request.host, player.id, guild_id, titles)
        return others_stats_screen(SCREENS, theirs, player.name)
    found = await standings(request.host, user_id, guild_id, titles, leaders)
    return stats_screen(SCREENS, found, user_id, in_a_server=guild_id is not None)


async def hours_form(request: Request) -> tuple[Form, Control]:
    return personal.HOURS_FORM, Control(Action.SET_HOURS)


async def settings(
    request: Request,
    zone: str | None = None,
    quiet: str | None = None,
    away: str | None = None,
    **switches: str | bool | None,
) -> Screen:
    """Change and show a person's settings.

    All that can be read is saved. The rest is shown as it was typed, with the reason.
    """
    host, now = request.host, request.host.clock()
    mine = await preferences.preferences_of(host, request.user_id)
    changes: dict[str, Any] = {name: value for name, value in switches.items() if value is not None}
    if changes.get("tips"):
        changes["taught"] = ()  # asking for them starts them afresh
    unread: list[personal.Unread] = []
    if zone:
        with _noting(unread, "Time zone", zone):
            changes["zone"] = await asyncio.to_thread(zones.read_zone, zone)
    if quiet:
        with _noting(unread, "Quiet hours", quiet):
            hours = (None, None) if times.means_off(quiet) else times.read_quiet_hours(quiet)
            changes["quiet_from"], changes["quiet_until"] = hours
    if away and times.means_off(away):
        changes["away_until"] = None
    elif away:
        with _noting(unread, "Away until", away):
            if zone and "zone" not in changes and not times.is_span(away):
                raise Refused("A date depends on your time zone, so give the two together.")
            changes["away_until"] = times.read_return(away, now, changes.get("zone", mine.zone))
    if changes:
        mine = await preferences.set_preferences(host, request.user_id, **changes)
    return personal.settings(mine, now, unread)


@contextmanager
def _noting(unread: list[personal.Unread], setting: str, typed: str) -> Iterator[None]:
    """Add a setting to ``unread`` if the block refuses it."""
    try:
        yield
    except Refused as refusal:
        unread.append(personal.Unread(setting, typed, str(refusal)))


async def ask_to_forget(request: Request) -> Screen:
    return personal.really_forget(request.host.keep_days)


async def forget(request: Request) -> Screen:
    channels = await forgetting.forget(request.host, request.user_id)
    return forgotten(await out_of_reach(request, channels), request.host.keep_days)
