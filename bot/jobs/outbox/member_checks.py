"""Checking that a player is still in the server, before they are sent a panel or an alert."""

from bot.community.moderation import former_members
from bot.delivery.alerts import deliver_alert
from bot.delivery.faults import Postponed
from bot.delivery.members import TRUSTED_FOR, Access
from bot.delivery.panels import deliver_panel
from bot.delivery.sender import Sender
from bot.model import OutboxItem, destinations


async def check_and_deliver_panel(sender: Sender, item: OutboxItem) -> None:
    """Deliver a panel to a member. One who is timed out gets it afterwards."""
    access = await _access(sender, item)
    if access.timed_out_until:
        raise Postponed(TRUSTED_FOR)  # and not until its end, as a moderator can lift it
    if access.allowed:
        await deliver_panel(sender, item)


async def check_and_deliver_alert(sender: Sender, item: OutboxItem) -> None:
    """Deliver an alert, unless the check gives its seat to the computer."""
    await _access(sender, item)
    await deliver_alert(sender, item)


async def _access(sender: Sender, item: OutboxItem) -> Access:
    seat = destinations.seat_in(item.destination)
    holder = await former_members.holder_of(sender.host, item.table_id, seat)
    return await sender.members.access(*holder) if holder else Access()
