"""Making speech in a worker process, so that no table waits for it."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from bot.speech import extra
from bot.speech.synthesiser import Codec, SpeechFailed
from bot.workers import SPARE_TIME, worker_pool


class SpeechPool:
    """One worker process for all tables. It starts when the first of them has something to say."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def speak(self, text: str, codec: Codec) -> list[bytes]:
        """Return the packets of a text read aloud, or raise :class:`SpeechFailed`."""
        pool = self._pool = self._pool or worker_pool(1, niceness=SPARE_TIME)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _speak, text, codec)
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise SpeechFailed("The voice's process died. Memory may have run out.") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def pool_if_installed() -> SpeechPool | None:
    """Return a pool, or nothing without the ``voice`` extra."""
    return SpeechPool() if extra.is_installed() else None


def _speak(text: str, codec: Codec) -> list[bytes]:
    # ONNX Runtime reports to its maker unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from bot.speech.synthesis import speak
    except ImportError as error:
        raise SpeechFailed(f"The voice extra is broken: {error}. Run: {extra.INSTALL}") from None
    return speak(text, codec)
