"""The rubber's score, as it is kept on paper."""

from itertools import accumulate

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge.rules.rubber import Entry, Rubber

WIDTH = 520
WE, THEY = 0, 1  # in a rubber, the player is always South
_PENCIL, _RULE = Colour.mix(Colour.INK, Colour.PAPER, 0.33), Colour.mix(Colour.INK, Colour.PAPER, 0.77)
_MARK = Colour.mix(Colour.ACCENT, Colour.PAPER, 0.55)
_HEAD, _FOOT, _MOST_ROWS = 36, 62, 13
_LEAST_ABOVE = 6  # rows: one hand can make five entries, and the rest are brought forward


def draw_sheet(table: Table, rubber: Rubber, marked: int, x: float, top: float, height: float) -> None:
    """The entries of hand number `marked` stand out."""
    left, right, foot = x - WIDTH / 2 + 14, x + WIDTH / 2 - 14, top + height - _FOOT
    edges = {WE: left, THEY: x + 14}
    table.panel(x, top + height / 2, WIDTH, height, Colour.PAPER)
    games = [[_entries(rubber, pair, game) for pair in (0, 1)] for game in range(4)]
    games = [game for game in games if any(game)]
    below = sum(max(map(len, game)) for game in games)
    above = [
        _shortened(_entries(rubber, pair, None), max(_LEAST_ABOVE, _MOST_ROWS - below)) for pair in (0, 1)
    ]
    rows = max(1, *map(len, above)), max(1, below)
    room = foot - top - _HEAD - 16
    step = min(27, room / sum(rows))
    line = top + _HEAD + 8 + step * rows[0] + (room - step * sum(rows)) / 2
    starts = list(accumulate((step * max(map(len, game)) for game in games), initial=line + 3))
    for pair, edge in edges.items():
        placed = [(entry, line - 3 - step * (row + 0.5)) for row, entry in enumerate(above[pair])]
        for start, game in zip(starts, games, strict=False):
            placed += [(entry, start + step * (row + 0.5)) for row, entry in enumerate(game[pair])]
        for entry, y in placed:
            _draw_entry(table, entry, entry.hand == marked, edge, y, step)
        _draw_sums(table, rubber, pair, edge, top, foot)
    rules = [(top + _HEAD, _RULE, 1), (line, Colour.INK, 3), (foot, Colour.INK, 1)]
    for y, ink, weight in rules + [(end, _PENCIL, 1) for end in starts[1 : 1 + sum(rubber.games)]]:
        table.line([(left, y), (right, y)], ink, weight)
    table.line([(x, top + 8), (x, top + height - 8)], Colour.INK, 2)


def _draw_sums(table: Table, rubber: Rubber, pair: int, left: float, top: float, foot: float) -> None:
    name = ("We" if pair == WE else "They") + " (vulnerable)" * (rubber.vul[pair] and not rubber.finished)
    table.text(name, left + WIDTH / 4 - 14, top + 19, 18, Colour.INK, bold=True)
    rows = (18, f"This {rubber.noun}", rubber.points), (42, f"All {rubber.noun}s", rubber.totals)
    for y, label, sums in rows:
        table.text(label, left + 18, foot + y, 16, _PENCIL, anchor="w")
        table.text(f"{sums[pair]:,}", left + WIDTH / 2 - 36, foot + y, 17, Colour.INK, bold=True, anchor="e")


def _entries(rubber: Rubber, pair: int, game: int | None) -> list[Entry]:
    return [entry for entry in rubber.entries if entry.side == pair and entry.game == game]


def _shortened(entries: list[Entry], rows: int) -> list[Entry]:
    """A long rubber's oldest entries are brought forward as one."""
    if len(entries) <= rows:
        return entries
    old, recent = entries[: 1 - rows], entries[1 - rows :]
    return [
        old[0]._replace(points=sum(entry.points for entry in old), reason="Brought forward", hand=0),
        *recent,
    ]


def _draw_entry(table: Table, entry: Entry, marked: bool, left: float, y: float, step: float) -> None:
    width, size = WIDTH / 2 - 28, min(17, step * 0.8)
    if marked:
        table.panel(left + width / 2, y, width, step - 3, _MARK, radius=0)
        table.text("►", left + 9, y, size * 0.7, Colour.INK)
    ink = Colour.INK if marked else _PENCIL
    table.text(entry.reason, left + 18, y, size - 1, ink, bold=marked, anchor="w", fit=width - 84)
    table.text(f"{entry.points:,}", left + width - 8, y, size, Colour.INK, bold=marked, anchor="e")


class ScoreSheet(Sheet):
    def __init__(self, rubber: Rubber, marked: int) -> None:
        self._rubber, self._marked = rubber, marked

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, self._rubber.title, WIDTH, 476)
        draw_sheet(table, self._rubber, self._marked, left + WIDTH / 2, top, 420)
        self.close_button(table, left + WIDTH, top + 455)
