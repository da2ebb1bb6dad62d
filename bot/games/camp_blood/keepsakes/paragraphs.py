"""A night's passages set out as headings, paragraphs and quotations, for reading afterwards."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.games.camp_blood.narration.passages import HEADING, Passage, Quotation

_LEAD_INS = {"nothing", "threat", "jason"}
_CONSEQUENCES = {"fight", "distract", "intrusion", "fight-jason", "refusal", "lucky", "fortitude"}
_ALONE = {HEADING, "premise", "thread", "payoff", "survivors", "guesses", "omen", "silent-answer"}


@dataclass(slots=True)
class Paragraph:
    """Passages that are read together. Any quotations follow its text."""

    passages: list[Passage] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return self.passages[0].kind == HEADING

    @property
    def caption(self) -> str:
        """What happened, if this is a big moment. It stands above the text."""
        return self.passages[0].happened if self.passages[0].is_big else ""

    @property
    def text(self) -> str:
        if self.caption:
            return self.passages[0].narration
        parts = (part for each in self.passages for part in (each.happened, each.narration))
        return " ".join(filter(None, parts))

    @property
    def quotations(self) -> list[Quotation]:
        return [quotation for each in self.passages for quotation in each.quotations]


def paragraphs(passages: Iterable[Passage]) -> list[Paragraph]:
    """Group passages: a search with what leads to it and what comes of it, a big moment alone."""
    grouped: list[Paragraph] = []
    for passage in passages:
        if not grouped or not _follows_on(grouped[-1].passages[-1], passage):
            grouped.append(Paragraph())
        grouped[-1].passages.append(passage)
    return grouped


def _follows_on(last: Passage, passage: Passage) -> bool:
    if last.quotations or any(each.is_big or each.kind in _ALONE for each in (last, passage)):
        return False
    if last.beat is None or passage.beat is None:
        return False
    leads_in = last.kind == "round" or (
        last.kind in _LEAD_INS and last.beat.who == passage.beat.who
    )
    return leads_in or passage.kind in _CONSEQUENCES
