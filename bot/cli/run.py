"""``counselor run``."""

import gc
import logging
from functools import partial

from bot.cli.console import fail
from bot.cli.logs import start_logging
from bot.cli.readiness.disks import wiped_disk_warning
from bot.cli.readiness.token import TOKEN_STEPS, token_problem

log = logging.getLogger(__name__)

_SHARDING_REQUIRED = 4011
# The default sets off several collections a press. At 20,000, sent pictures pile up as garbage.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 3000


def run() -> None:
    """Connect to Discord and host games until stopped."""
    import asyncio

    import aiohttp
    import discord

    from bot.app import create_bot
    from bot.components import BadComponents, load_components
    from bot.jobs.render_pool import RenderProcesses
    from bot.model import ShardSet
    from bot.serve import serve
    from bot.settings import BadSettings, load_settings
    from bot.speech.pool import pool_if_installed
    from bot.store import Store, StoreError

    try:
        settings = load_settings()
        token = settings.discord_token.get_secret_value()
        if problem := token_problem(token):
            fail(f"{problem}\n{TOKEN_STEPS}")
        start_logging(settings.counselor_log_level, secret=token)
        if (path := Store(settings.database_url).path) and (warning := wiped_disk_warning(path)):
            log.warning("\n%s", warning)
        folder, count = settings.counselor_components, settings.counselor_shards or 1
        new_bot = partial(
            create_bot,
            settings.database_url,
            components=load_components(folder) if folder else None,
            shards=ShardSet(count, settings.counselor_shard_ids or tuple(range(count))),
            keep_days=settings.counselor_keep_days,
            renderer=RenderProcesses(),
            synthesiser=pool_if_installed(),
        )
        gc.freeze()  # or each full collection goes through every library, and holds up presses
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        asyncio.run(serve(new_bot, token))
    except (BadSettings, BadComponents, StoreError) as error:
        fail(str(error))
    except discord.LoginFailure:
        fail(f"Discord refused DISCORD_TOKEN.\n{TOKEN_STEPS}")
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        if getattr(error, "code", None) == _SHARDING_REQUIRED:
            fail("This bot is in too many servers for its shards. Set, or raise, COUNSELOR_SHARDS.")
        fail(f"Could not connect to Discord: {error}")
