"""Holding back what nobody pressed for while the bot is busy, so that presses go first."""

from bot.delivery.messages import Urgency
from bot.delivery.sender import Sender
from bot.jobs.waiting_line import WaitingLine
from bot.model import destinations

_RANKS = {
    destinations.PANEL: 0,
    destinations.STORY: 1,
    destinations.CARD: 2,
    **dict.fromkeys((destinations.RECAP, destinations.REVISION, *destinations.AFTER_THE_END), 3),
}
"""By kind of outbox item. The other kinds are cheap, or are moves, and never wait."""
_MOST_TRANSACTIONS = 5
_MOST_PICTURES = 6


class Backlog:
    """Makes deliveries wait while the database or the renderer has a queue.

    A delivery reads its table only afterwards, so all the changes that it waited through cost one.
    """

    def __init__(self, sender: Sender) -> None:
        self._store, self._renderer = sender.host.store, sender.renderer
        self._line = WaitingLine(self._has_room)
        self._store.done_listeners.append(self._line.advance)
        self._renderer.listeners.append(self._line.advance)

    async def wait(self, kind: str) -> None:
        if kind in _RANKS:
            await self._line.wait(_RANKS[kind])

    def _has_room(self, rank: int) -> bool:
        """Return whether a delivery can begin. A panel can with any queue of pictures."""
        if self._store.transactions >= _MOST_TRANSACTIONS:
            return False
        return rank == 0 or self._renderer.waiting(Urgency.PUBLIC) < _MOST_PICTURES
