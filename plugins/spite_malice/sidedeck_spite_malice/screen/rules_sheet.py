"""The rules, which are read aloud for as long as they show."""

from collections.abc import Callable, Sequence

from sidedeck import Sheet, Table


class RulesSheet(Sheet):
    stops_timers = True  # reading the rules is not being slow to move

    def __init__(self, paragraphs: Sequence[str], hush: Callable[[], object]) -> None:
        self._paragraphs, self._hush = paragraphs, hush

    def draw(self, table: Table) -> None:
        width = self.room(table, 800)
        for size in (17, 16, 15):
            heights = [table.measure(paragraph, size, wrap=width)[1] + 10 for paragraph in self._paragraphs]
            needed = sum(heights) + 56  # with the row of buttons
            if self.headroom(table, needed) == needed:
                break
        left, y = self.frame(table, "The rules", width, needed)
        for paragraph, height in zip(self._paragraphs, heights, strict=True):
            table.text(paragraph, left, y, size, anchor="nw", wrap=width)
            y += height
        table.button("Shut up!", left + width - 195, y + 35, self._hush, "x", width=130)
        self.close_button(table, left + width, y + 35)

    def close(self) -> None:
        self._hush()
        super().close()
