"""The errors with which a table refuses a request."""

from bot.model import Table
from engines import GAMES, AnyGame


class Refused(Exception):
    """A request was refused, and nothing changed.

    The message tells the person why, and any user's text in it is escaped.
    """


class Stale(Refused):
    """The control answered a question that is no longer open."""

    def __init__(self) -> None:
        super().__init__("That control was out of date, so nothing changed.")


class NotSeated(Refused):
    """The person has no seat at the table."""

    def __init__(self) -> None:
        super().__init__("You aren't at this table. `/play` opens one of your own.")


class SeatHeldByAnother(Refused):
    """The person has left their seat to a computer or a stand-in, and may take it back."""

    def __init__(self) -> None:
        super().__init__("Someone else has your seat. `/table replace by:me` takes it back.")


class NotYourTurn(Refused):
    """The game is not asking this seat to move."""

    def __init__(self) -> None:
        super().__init__("It isn't your turn.")


class Damaged(Refused):
    """The table's saved game cannot be loaded."""

    def __init__(self) -> None:
        super().__init__("This game's save is damaged, so it can't go on. `/table end` closes it.")


class GameNotInstalled(Damaged):
    """The table is of a game that this installation no longer has."""

    def __init__(self, table: Table) -> None:
        ending = ", so it can't go on. `/table end` closes it." if table.is_open else "."
        Refused.__init__(self, f"This table's game is no longer installed{ending}")


def require_game(table: Table) -> AnyGame:
    """Return a table's rules, or raise :class:`GameNotInstalled`."""
    if table.game not in GAMES:
        raise GameNotInstalled(table)
    return GAMES[table.game]
