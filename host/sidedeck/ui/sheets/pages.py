"""Pages to read: help, and anything else too long for a dialog."""

import re
import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_WIDTH, _PAGE_HEIGHT = 760, 440
_WIDEST_TERM = 0.25  # the most of the width that the left column of a list takes
_GAP = 20  # between a term and its meaning
_LONGEST_BLOCK = 700  # characters, which fit on a page of the narrowest table
_BACK_KEYS = ("Left", "Up", "Prior", "WheelUp")
_NEXT_KEYS = ("Right", "Down", "Next", "space", "WheelDown")


class _Block(NamedTuple):
    text: str
    term: str = ""
    heading: bool = False


class _Placed(NamedTuple):
    block: _Block
    indent: float
    y: float


class Pages(Sheet):
    """Blank lines part paragraphs. A line `# Title` is a heading, and `term | meaning` is a row of a list."""

    stops_timers = True

    def __init__(self, title: str, text: str) -> None:
        self._title, self._page = title, 0
        self._blocks = []
        for part in re.split(r"\n\s*\n|^(# .*|.* \| .*)$", textwrap.dedent(text), flags=re.MULTILINE):
            if words := " ".join((part or "").split()):
                term, _, meaning = words.partition(" | ")
                if meaning:
                    self._blocks.append(_Block(meaning, term))
                else:
                    pieces = textwrap.wrap(words.removeprefix("# "), _LONGEST_BLOCK)
                    self._blocks += (_Block(piece, heading=words.startswith("# ")) for piece in pieces)

    def draw(self, table: Table) -> None:
        width = self.room(table, _WIDTH)
        pages, height = self._paginate(table, width)
        self._page = min(self._page, len(pages) - 1)
        left, top = self.frame(table, self._title, width, height + 56)
        for block, indent, y in pages[self._page]:
            if block.heading:
                table.text(block.text, left, top + y, 19, Colour.ACCENT, bold=True, anchor="nw", fit=width)
            else:
                table.text(block.term, left, top + y, bold=True, anchor="nw", fit=_WIDEST_TERM * width - _GAP)
                table.text(block.text, left + indent, top + y, anchor="nw", wrap=width - indent)
        y = top + height + 35
        self.close_button(table, left + width, y)
        table.key("F1", self.cancel)
        if len(pages) > 1:
            self._draw_page_buttons(table, left, y, min(110, (width - 210) / 2), len(pages))

    def _draw_page_buttons(self, table: Table, left: float, y: float, width: float, count: int) -> None:
        table.text(f"{self._page + 1} of {count}", left + width + 40, y, 16, Colour.MUTED, fit=74)
        back = ("Back", width / 2, self._page - 1, _BACK_KEYS)
        onward = ("Next", 1.5 * width + 80, self._page + 1, _NEXT_KEYS)
        for label, x, page, keys in back, onward:
            turn = partial(setattr, self, "_page", page) if 0 <= page < count else None
            table.button(label, left + x, y, turn, keys[0], width=width)
            if turn:
                for key in keys:
                    table.key(key, turn)

    def _indented(self, table: Table, width: float) -> Iterator[tuple[_Block, float]]:
        """Each block, with where its text starts. A list's meanings line up just past its longest term."""
        for is_list, run in groupby(self._blocks, lambda block: bool(block.term)):
            blocks, indent = list(run), 0.0
            if is_list:
                longest = max(table.measure(block.term, bold=True)[0] for block in blocks)
                indent = min(longest + _GAP, _WIDEST_TERM * width)
            yield from ((block, indent) for block in blocks)

    def _paginate(self, table: Table, width: float) -> tuple[list[list[_Placed]], float]:
        """Each page's blocks, and the height that a page needs."""
        pages: list[list[_Placed]] = [[]]
        y = 0.0
        for block, indent in self._indented(table, width):
            y += 10 * (block.heading and y > 0)
            height = table.measure(block.text, wrap=width - indent)[1]
            if y and y + height + 90 * block.heading > _PAGE_HEIGHT:  # a heading stays with what follows it
                pages.append([])
                y = 0
            pages[-1].append(_Placed(block, indent, y))
            y += height + (5 if block.term else 11)
        return pages, _PAGE_HEIGHT if len(pages) > 1 else y
