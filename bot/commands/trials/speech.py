"""Trying the narrator's voice."""

from bot.commands.request import Request
from bot.delivery.sender import Sender
from bot.delivery.voice_channels import Audience, Disconnected
from bot.screens.pages.server import Finding
from bot.screens.table.thread.read_aloud import Obstacle
from bot.speech.synthesiser import Codec, SpeechFailed, Synthesiser

_SPOKEN = "This is the checkup. If you can hear me, all is well."
_NO_SPEECH = "Whoever runs me can find out why it failed with `counselor doctor`."
_NO_CONNECTION = "The connection failed. My host must allow outgoing UDP."


async def try_speech(
    sender: Sender, synthesiser: Synthesiser, request: Request, findings: list[Finding]
) -> None:
    """Make a sentence, and say it in the person's voice channel if they are in one."""
    channels, key = sender.voice_channels, request.interaction.id  # in place of a table's id
    try:
        await synthesiser.speak(_SPOKEN, Codec.MP3)
    except SpeechFailed:
        findings.append(Finding("Making speech", _NO_SPEECH))
        return
    findings.append(Finding("Making speech"))
    audience = channels.find(key, request.interaction.guild_id or 0, request.user_id)
    if audience is Obstacle.NOT_IN_A_CHANNEL:
        return
    fault = audience.value if isinstance(audience, Obstacle) else ""
    try:
        if isinstance(audience, Audience):
            await channels.read(audience, synthesiser, [_SPOKEN])
    except Disconnected as error:
        fault = error.obstacle if error.obstacle is Obstacle.MUTED else _NO_CONNECTION
    except SpeechFailed:
        fault = _NO_SPEECH
    finally:
        await channels.leave(key)
    findings.append(Finding("Speaking in your voice channel", fault))
