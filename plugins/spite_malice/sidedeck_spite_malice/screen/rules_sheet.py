"""The rules, which are read aloud for as long as they show."""

from collections.abc import Callable

from sidedeck import Sheet, Table
from sidedeck_spite_malice.screen.wording import RULES

_WIDTH = 800
PARAGRAPHS = [" ".join(paragraph.split()) for paragraph in RULES.split("\n\n")]


class RulesSheet(Sheet):
    def __init__(self, hush: Callable[[], object]) -> None:
        self._hush = hush

    def draw(self, table: Table) -> None:
        heights = [table.measure(paragraph, wrap=_WIDTH)[1] + 11 for paragraph in PARAGRAPHS]
        left, y = self.frame(table, "The rules", _WIDTH, sum(heights) + 56)
        for paragraph, height in zip(PARAGRAPHS, heights, strict=True):
            table.text(paragraph, left, y, anchor="nw", wrap=_WIDTH)
            y += height
        table.button("Shut up!", left + _WIDTH - 195, y + 35, self._hush, "x", width=130)
        self.close_button(table, left + _WIDTH, y + 35)

    def close(self) -> None:
        self._hush()
        super().close()
