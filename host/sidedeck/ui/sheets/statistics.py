"""The statistics page."""

from collections.abc import Iterable

from sidedeck.play.statistics import Row
from sidedeck.ui.colour import Colour
from sidedeck.ui.sheets.sheet import Sheet
from sidedeck.ui.table import Table

_ORDER = ("won", "lost", "drawn")


class StatisticsSheet(Sheet):
    stops_timers = True

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = sorted(rows, key=lambda row: row[:2])
        seen = {outcome for row in self._rows for outcome in row.outcomes}
        self._outcomes = [each for each in _ORDER if each in seen] + sorted(seen - set(_ORDER))

    def draw(self, table: Table) -> None:
        width, step = self.room(table, 720), min(38, 440 / (len(self._rows) + 1))
        height = step * (len(self._rows) + 1)
        left, top = self.frame(table, "Statistics", width, height + 60)
        if not self._rows:
            table.text("Nothing has been played to the end yet.", left, top + 16, anchor="w")
        else:
            lines = [["", "Played", *(each.capitalize() for each in self._outcomes)]]
            for category, assisted, outcomes in self._rows:
                played = sum(outcomes.values())
                counts = (outcomes.get(each, 0) for each in self._outcomes)
                name = (category or "All games") + ", assisted" * assisted
                shares = (f"{count:,}" + f" ({count / played:.0%})" * (width > 600) for count in counts)
                lines.append([name, f"{played:,}", *shares])
            column = min(130, 0.66 * width / (len(self._outcomes) + 1))
            for number, (name, *cells) in enumerate(lines):
                y, colour = top + step * (number + 0.5), Colour.TEXT if number else Colour.MUTED
                _draw_name(table, name, left, y, width - column * len(cells), step)
                for place, cell in enumerate(reversed(cells)):
                    table.text(cell, left + width - column * place, y, 16, colour, anchor="e", fit=column - 8)
                table.line([(left, y + step / 2), (left + width, y + step / 2)], Colour.CONTROL)
        self.close_button(table, left + width, top + height + 39)


def _draw_name(table: Table, name: str, left: float, y: float, width: float, height: float) -> None:
    """A long name takes two small lines if its row has the room, since one would be too small to read."""
    if table.measure(name, 14)[0] > width and table.measure(name, 14, wrap=width)[1] <= height:
        table.text(name, left, y, 14, anchor="w", wrap=width)
    else:
        table.text(name, left, y, anchor="w", fit=width)
