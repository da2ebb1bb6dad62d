"""Turning what a trial raises into a finding."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.delivery import faults
from bot.screens.pages.server import Finding
from bot.screens.text import escaped
from bot.tables.errors import Refused

TRIAL_TEXT = "This is a checkup by Camp Counselor. It will be gone in a moment."


@contextmanager
def trying(what: str, findings: list[Finding], advice: str = "") -> Iterator[None]:
    """Add a finding for the block: that it worked, or why not and then ``advice``."""
    try:
        yield
    except Refused as refusal:
        findings.append(Finding(what, str(refusal)))
    except faults.DISCORD_FAULTS as error:
        advice = "Try again in a while." if faults.may_pass(error) else advice
        findings.append(Finding(what, f"{_cause(error)} {advice}".strip()))
    else:
        findings.append(Finding(what))


def _cause(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"Discord said “{escaped(error.text[:200])}” ({error.status}, code {error.code})."
    return "Discord did not answer."
