"""How fast the narrator's voice is made, and the memory that it adds, on a real night's lines."""

import asyncio
import time
from contextlib import closing
from random import Random

import psutil

from benchmarks.figures import milliseconds, print_table
from bot.model.words import LONGEST_TELLING
from bot.speech.pool import SpeechPool
from bot.speech.synthesiser import Codec

_SECONDS_A_PACKET = {Codec.OPUS: 0.02, Codec.MP3: 576 / 22_050}
_ONE_LONG_SENTENCE = ("and then the door opened " * 100)[:LONGEST_TELLING]
_SAMPLE = 15  # lines for each codec
_TICK = 0.005  # seconds


class _Watch:
    """Samples the workers' memory, and how late the event loop runs."""

    def __init__(self) -> None:
        self.peak = 0
        self.delays: list[float] = []

    async def run(self) -> None:
        workers = psutil.Process().children()
        while True:
            self.peak = max(self.peak, sum(each.memory_info().rss for each in workers))
            began = time.perf_counter()
            await asyncio.sleep(_TICK)
            self.delays.append(time.perf_counter() - began - _TICK)


def _cpu_seconds() -> float:
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children())


async def _row(pool: SpeechPool, name: str, texts: list[str], codec: Codec) -> list[object]:
    watching = asyncio.create_task((watch := _Watch()).run())
    began, cpu, packets = time.perf_counter(), _cpu_seconds(), 0
    for text in texts:
        packets += len(await pool.speak(text, codec))
    taken, cpu = time.perf_counter() - began, _cpu_seconds() - cpu
    watching.cancel()
    spoken = packets * _SECONDS_A_PACKET[codec]
    speeds = (f"{spoken / seconds:.1f}" for seconds in (taken, cpu))
    return [name, f"{spoken:.0f}", *speeds, round(watch.peak / 1e6), milliseconds(watch.delays, 99)]


async def main() -> None:
    # Not at the top, as the worker imports this module too, and would be weighed with them.
    from bot.games.camp_blood.narration.speech import spoken_lines
    from tests.bot.games.camp_blood.nights import night

    table_view = night(1)
    lines = [line for each in table_view.chapters for line in spoken_lines(table_view, each)]
    any_lines = Random(1).sample([line.text for line in lines], _SAMPLE)
    big = [line.text for line in lines if line.is_big][:_SAMPLE]
    with closing(SpeechPool()) as pool:
        began = time.perf_counter()
        await pool.speak("Ready.", Codec.OPUS)
        print(f"The first word took {time.perf_counter() - began:.1f} seconds.\n")
        rows = [
            await _row(pool, "Lines at random, as Opus", any_lines, Codec.OPUS),
            await _row(pool, "The opening and big moments, as MP3", big, Codec.MP3),
            await _row(
                pool, "The longest telling, with no stops", [_ONE_LONG_SENTENCE], Codec.OPUS
            ),
        ]
    headings = [
        "Speech",
        "Spoken, s",
        "Times faster",
        "By CPU time",
        "Peak MB",
        "Loop late, p99 ms",
    ]
    print_table(headings, rows)


if __name__ == "__main__":
    asyncio.run(main())
