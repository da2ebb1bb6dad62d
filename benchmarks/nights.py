"""How long Camp Blood's nights are, how they end, and whether their stories hold together."""

from statistics import fmean

from benchmarks.figures import print_table
from bot.games.camp_blood.keepsakes.storybook import keepsake
from engines import GAMES
from engines.camp_blood.events import PutBack, TurnedUp
from tests.bot.games.camp_blood.continuity import faults
from tests.bot.games.camp_blood.nights import night

NIGHTS = 1000


def measured(players: int, seed: int, heard: dict[str, int]) -> tuple[int, int, int, int]:
    """Play a night. Return its searches, survivors, words, and breaks in continuity."""
    table_view = night(seed, players, heard, ("off", "all")[seed % 2])
    events = [event for chapter in table_view.chapters for event in chapter.events]
    for fault in (found := faults(table_view)):
        print(f"{players} seats, seed {seed}: {fault}")
    return (
        sum(isinstance(event, PutBack | TurnedUp) for event in events),
        sum(table_view.result.scores[1:]),
        len(keepsake(table_view).text.split()),
        len(found),
    )


def row(players: int) -> list[object]:
    """Return the row of figures for one table size. Its nights are one server's, in turn."""
    heard: dict[str, int] = {}
    nights = (measured(players, seed, heard) for seed in range(NIGHTS))
    searches, survivors, words, breaks = zip(*nights, strict=True)
    lengths = f"{fmean(searches):.0f} ({min(searches)} to {max(searches)})"
    survival = f"{fmean(survivors) / (players - 1):.0%}"
    return [players, lengths, survival, f"{fmean(words):,.0f}", sum(breaks)]


if __name__ == "__main__":
    print_table(
        ["Seats", "Searches a night", "Counselors who survive", "Words", "Breaks in continuity"],
        map(row, GAMES["camp-blood"].players),
    )
