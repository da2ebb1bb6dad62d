"""``/help``: what a newcomer needs, with a button for each further topic."""

from collections.abc import Mapping

from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import Button, Screen
from bot.screens.text import lines
from engines import GAMES

_START, _MOVES, _LONG_GAMES, _ORGANISING, _MODERATING = _TOPICS = (
    "Getting started",
    "Playing",
    "Long games",
    "Organising",
    "Moderating",
)
_PAGES = {
    _LONG_GAMES: (
        "`/games` lists your tables, those waiting for you first",
        "`/settings` has your time zone, quiet hours, pings and invitations",
        "Someone is late: `/table nudge`, `/table replace`, `/table autoplay`",
        "You must go: `/table leave` for now, or `/table resign` for good",
        "For the table: `/table pause`, `/table resume`, `/table move`, `/table end`",
        "`/history` has finished games, and `/stats` wins and the leaderboard",
        "`/forget-me` shows what I keep about you, and deletes it",
    ),
    _ORGANISING: (
        "With `/play`, `invite:` asks a friend, `who:` keeps strangers out, "
        "and `starts:` plans a game night",
        "`/league open` begins a season for up to 32",
        "Its players: `/league join`, `/league standings`, `/league leave`",
        "Its organiser: `/league start`, `/league close-round`, `/league remove`, "
        "`/league rename`, `/league move`, `/league cancel`",
    ),
    _MODERATING: (
        "`/table remove` takes a player from a table for good",
        "Keeping someone from every table: `/moderate bar`, `/moderate unbar`, `/moderate bars`",
        "`/moderate stalled` lists the tables that are not moving",
        "`/moderate words` takes out a telling, and `/moderate name` a player's name",
        "With Manage Server: `/server` picks games, channels, roles and a log channel, "
        "and `/checkup` tests a channel",
    ),
}


def help_page(every_game: Mapping[str, AnyScreens], topic: str = "") -> Screen:
    """Return a topic's page, or the first."""
    pages = {_START: _getting_started(every_game), _MOVES: _playing(every_game), **_PAGES}
    topic = topic if topic in pages else _START
    others = tuple(
        Button(each, Control(Action.HELP, argument=each)) for each in _TOPICS if each != topic
    )
    heading = "Camp Counselor" if topic == _START else topic
    return Screen(lines(f"### {heading}", *pages[topic]), rows=(others[:2], others[2:]))


def _getting_started(every_game: Mapping[str, AnyScreens]) -> tuple[str, ...]:
    return (
        "`/play` opens a table. Friends press **Join**, or you add computers; then **Start**.",
        "On your turn I mention you and send your moves by DM. Games are saved as you go.",
        "`/find` lists tables that you can join",
        "`/rules` explains a game, or any card",
        "Alone? Try `/daily`, or `/play` in a DM with me",
        *(f"{s.emoji} **{GAMES[game].title}.** {s.blurb}" for game, s in every_game.items()),
    )


def _playing(every_game: Mapping[str, AnyScreens]) -> tuple[str, ...]:
    return (
        "`/seat` shows your hand or secrets, and a control for every move",
        "`/undo` takes back your last step",
        "`/board` shows the board, and `/log` all that has happened",
        "After a board game, **Review my game** finds your costliest decisions",
        "`/words` edits or withdraws what you wrote in a story",
        "Moves can be typed too, and `/choose` answers a follow-up question:",
        *(
            f"{each.emoji} " + ", ".join(f"`/{each.command} {verb.name}`" for verb in each.verbs)
            for each in every_game.values()
        ),
    )
