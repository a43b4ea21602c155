"""Pages to read: help, and anything else too long for a dialog."""

import re
import textwrap
from functools import partial
from typing import NamedTuple

from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_WIDTH, _ROOM = 760, 440
_TERM = 0.25  # the share of the width that the left column of a list takes
_LONGEST_BLOCK = 700  # characters, which fit on a page of the narrowest table


class _Block(NamedTuple):
    text: str
    term: str = ""
    heading: bool = False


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
        for block, y in pages[self._page]:
            if block.heading:
                table.text(block.text, left, top + y, 19, Colour.ACCENT, bold=True, anchor="nw", fit=width)
            else:
                indent = _TERM * width * bool(block.term)
                table.text(block.term, left, top + y, bold=True, anchor="nw", fit=_TERM * width - 14)
                table.text(block.text, left + indent, top + y, anchor="nw", wrap=width - indent)
        y = top + height + 35
        self.close_button(table, left + width, y)
        table.key("F1", self.cancel)
        if len(pages) > 1:
            button = min(110, (width - 210) / 2)
            table.text(f"{self._page + 1} of {len(pages)}", left + button + 40, y, 16, Colour.MUTED, fit=74)
            for label, x, by, keys in (
                ("Back", button / 2, -1, "Left Up Prior WheelUp"),
                ("Next", 1.5 * button + 80, 1, "Right Down Next space WheelDown"),
            ):
                turn = (
                    partial(setattr, self, "_page", self._page + by)
                    if 0 <= self._page + by < len(pages)
                    else None
                )
                table.button(label, left + x, y, turn, keys.split()[0], width=button)
                if turn:
                    for key in keys.split():
                        table.key(key, turn)

    def _paginate(self, table: Table, width: float) -> tuple[list[list[tuple[_Block, float]]], float]:
        pages: list[list[tuple[_Block, float]]] = [[]]
        y = 0.0
        for block in self._blocks:
            y += 10 * (block.heading and y > 0)
            height = table.measure(block.text, wrap=width - _TERM * width * bool(block.term))[1]
            if y and y + height + 90 * block.heading > _ROOM:  # a heading stays with what follows it
                pages.append([])
                y = 0
            pages[-1].append((block, y))
            y += height + (5 if block.term else 11)
        return pages, _ROOM if len(pages) > 1 else y
