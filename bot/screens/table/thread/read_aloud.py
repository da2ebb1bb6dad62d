"""The words and controls of a table whose story is read aloud."""

from enum import StrEnum

from bot.model import Pace
from bot.model.read_aloud import Extent, read_aloud_in
from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import Button, Recording, Screen
from bot.speech.extra import INSTALL
from bot.tables.view import TableView

NOT_INSTALLED = (
    "I have no voice yet. Whoever runs me can add one, free and with no account: "
    f"in my folder, run `{INSTALL}` and `counselor setup`, and start me again."
)
NO_SPEECH = Screen(
    "-# 🔇 I couldn't read that aloud, and will try again with the next scene. "
    "Whoever runs me can find out why with `counselor doctor`."
)

_EXTENTS = {
    Extent.BIG_MOMENTS: "the opening, the big moments and the dawn",
    Extent.EVERY_LINE: "every line",
}


class Obstacle(StrEnum):
    """Why a voice channel cannot be used, as the players are told."""

    NOT_LIVE = ""
    NOT_SEATED = "Whoever chose **Read aloud** has left the table."
    NOT_IN_A_CHANNEL = "Whoever chose **Read aloud** is in no voice channel that I can see."
    NO_PERMISSION = "In the voice channel, I need View Channel, Connect and Speak."
    FULL = "The voice channel is full."
    MUTED = "I am muted in the voice channel."
    IN_USE = "I am reading to another table in this server."
    DISCONNECTED = "I have no connection to the voice channel, and will try again in a few minutes."


def extent_of(screens: AnyScreens, table_view: TableView) -> Extent:
    """Return how much is read. Every line is read only while the narrator tells them all."""
    choice = read_aloud_in(table_view.words)
    if choice is None or screens.speech is None:
        return Extent.NOTHING
    tells_all = screens.speech.narrator_tells_all(table_view.table.options)
    return choice.extent if tells_all else Extent.BIG_MOMENTS


def lobby_line(screens: AnyScreens, table_view: TableView) -> str:
    """Return what the lobby says is read aloud and where, if anything is."""
    table, choice = table_view.table, read_aloud_in(table_view.words)
    if choice is None:
        return ""
    in_voice = table.pace is Pace.LIVE and table.seat_of(choice.chooser) is not None
    where = f"in <@{choice.chooser}>'s voice channel" if in_voice else "as audio in the thread"
    return f"**Read aloud:** {_EXTENTS[extent_of(screens, table_view)]}, {where}"


def lobby_buttons(screens: AnyScreens, table_view: TableView) -> list[Button]:
    """Return up to two buttons that change how much is read aloud."""
    if screens.speech is None:
        return []
    table, now = table_view.table, extent_of(screens, table_view)
    offers = {Extent.NOTHING: "Don't read aloud"}
    if now is Extent.NOTHING:
        offers = {Extent.BIG_MOMENTS: "Read aloud"}
    elif now is Extent.EVERY_LINE:
        offers[Extent.BIG_MOMENTS] = "Read big moments"
    elif screens.speech.narrator_tells_all(table.options):
        offers[Extent.EVERY_LINE] = "Read every line"
    return [
        Button(label, Control(Action.READ_ALOUD, table.id, argument=extent))
        for extent, label in offers.items()
    ]


def skip_buttons(table_view: TableView) -> list[Button]:
    """Return the story's Skip button, if the table may be read to in a voice channel."""
    table = table_view.table
    if table.pace is not Pace.LIVE or read_aloud_in(table_view.words) is None:
        return []
    return [Button("Skip reading", Control(Action.SKIP_READING, table.id), emoji="⏭️")]


def recording(version: int, mp3: bytes, obstacle: Obstacle) -> Screen:
    """Return the message that carries the story's audio, up to a table version."""
    return Screen(
        f"-# 🔊 The story above, read aloud. {obstacle}".strip(),
        recording=Recording(f"narrator-{version}.mp3", "The story above, read aloud", mp3),
    )
