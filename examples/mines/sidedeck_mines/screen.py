"""The field."""

from functools import partial
from math import dist

from sidedeck import Colour, Place, Result, Screen, Table
from sidedeck_mines import art
from sidedeck_mines.rules import LEVELS, Square, State

HEADER, MARGIN, LARGEST_SQUARE = 72, 16, 56
WAVE_SPEED = 30  # squares a second
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
# The inks of the numbers from 1 up. The palette's colours, and mixtures of them, follow the look.
INKS = (Colour.TEXT, Colour.GOOD, Colour.ACCENT, Colour.BAD, Colour.mix(Colour.BAD, Colour.TEXT, 0.5))


class Grid:
    """Where the squares lie, on a table of this size."""

    def __init__(self, width: float, height: float, columns: int, rows: int) -> None:
        self.size = min(LARGEST_SQUARE, (width - 2 * MARGIN) / columns, (height - HEADER - 2 * MARGIN) / rows)
        self.width, self.height = self.size * columns, self.size * rows
        self.centre = x, y = width / 2, (height + HEADER) / 2 - 4
        self.left, self.top = x - self.width / 2, y - self.height / 2

    def place(self, square: Square) -> Place:
        return self.left + self.size * (square[0] + 0.5), self.top + self.size * (square[1] + 0.5)

    def square_at(self, place: Place | None) -> Square:
        x, y = place or (0, 0)  # which is off the field
        return int((x - self.left) // self.size), int((y - self.top) // self.size)


def final_looks(state: State) -> dict[Square, art.Look]:
    if not state.blasts:
        return dict.fromkeys(state.mines, art.FLAG)
    flags = {square: art.FLAG if square in state.mines else art.WRONG_FLAG for square in state.flags}
    return dict.fromkeys(state.mines, art.MINE) | flags | dict.fromkeys(state.blasts, art.BLAST)


class MinesScreen(Screen[State]):
    help = """
        Open every square that has no mine. A number counts the mines in the eight squares round it.
        The first square is always safe.

        Click, Space | Open a square. On a number that has all its flags, open the rest round it.
        Right-click, F | Plant a flag, or take it away
        Arrows | Choose a square for Space and F
    """

    def opened(self) -> None:
        self.cursor: Square | None = None  # shown once a key has been used
        if self.view.counts:
            self.start_clock()

    def draw(self, table: Table) -> None:
        grid = Grid(table.width, table.height, self.view.columns, self.view.rows)
        self.draw_header(table, grid.top - HEADER / 2 - 4, max(grid.width, 540))
        table.panel(*grid.centre, grid.width + 12, grid.height + 12)
        # One area for the whole field costs much less than one for each square.
        pointed = grid.square_at(table.pointer)
        click, right = partial(self.click, "open", pointed), partial(self.click, "flag", pointed)
        table.area(*grid.centre, grid.width, grid.height, click=click, right=right)
        if self.result.finished:
            self.draw_squares(table, grid, final_looks(self.view))
            return
        self.draw_squares(table, grid, {pointed: art.HOVERED} | dict.fromkeys(self.view.flags, art.FLAG))
        if self.cursor:
            side = grid.size + 2
            table.panel(*grid.place(self.cursor), side, side, "", outline=Colour.ACCENT, weight=3, radius=6)
        for key, step in ARROWS.items():
            table.key(key, partial(self.move_cursor, *step))
        table.key("Space", lambda: self.play_at("open", self.move_cursor(0, 0)))
        table.key("f", lambda: self.play_at("flag", self.move_cursor(0, 0)))

    def draw_squares(self, table: Table, grid: Grid, looks: dict[Square, art.Look]) -> None:
        """With their tags, the host touches only the squares that have changed."""
        counts, size, blast = self.view.counts, grid.size, min(self.view.blasts, default=None)
        for square in self.view.squares:
            x, y = grid.place(square)
            if blast and square in looks:  # the mines appear in a wave
                with table.later(dist(square, blast) / WAVE_SPEED):
                    table.picture(art.square, x, y, size, size, *looks[square], tag=square)
            elif square not in counts:
                table.picture(art.square, x, y, size, size, *looks.get(square, art.COVERED), tag=square)
            elif count := counts[square]:
                ink = INKS[min(count, len(INKS)) - 1]
                table.text(str(count), x, y, size * 0.6, ink, bold=True, tag=square)

    def draw_header(self, table: Table, y: float, width: float) -> None:
        state, result, best = self.view, self.result, self.preferences.get(self.level)
        middle, left, right = table.width / 2, (table.width - width) / 2, (table.width + width) / 2
        unflagged = 0 if result.winner == 0 else state.total - len(state.flags)
        table.text(str(unflagged), left, y - 9, 28, bold=True, anchor="w")
        table.text("Mines left", left, y + 18, 15, Colour.MUTED, anchor="w")
        table.text(f"{self.notes.get('seconds', 0)} s", right, y - 9, 28, bold=True, anchor="e")
        table.text("Time" if best is None else f"Best {best} s", right, y + 18, 15, Colour.MUTED, anchor="e")
        if result.finished:
            words, colour = ("Cleared!", Colour.GOOD) if result.winner == 0 else ("A mine!", Colour.BAD)
            table.text(words, middle - 44, y, 26, colour, bold=True, anchor="e")
            table.button("Play again", middle + 74, y, self.start, "Enter", primary=True)
        else:
            table.button(self.level, middle, y, self.new_game, "l", tip="Choose another level")

    def click(self, verb: str, square: Square) -> None:
        self.cursor = None
        self.play_at(verb, square)

    def play_at(self, verb: str, square: Square) -> None:
        self.play(f"{verb} {square[0]} {square[1]}")

    def move_cursor(self, across: int, down: int) -> Square:
        state = self.view
        x, y = self.cursor or (state.columns // 2, state.rows // 2)
        self.cursor = (x + across) % state.columns, (y + down) % state.rows
        return self.cursor

    def new_game(self) -> None:
        self.form(
            "New game",
            self.rules.offers,
            self.start,
            self.rules.options,
            ok="Start",
            applies=lambda name, values: name == "level" or values["level"] not in LEVELS,
        )

    @property
    def level(self) -> str:
        state, level = self.view, str(self.rules.options["level"])
        return level if level in LEVELS else f"{state.columns} by {state.rows}, {state.total} mines"

    def start_clock(self) -> None:
        self.after(1, self.tick)

    def tick(self) -> None:
        if not self.result.finished:
            self.notes["seconds"] = self.notes.get("seconds", 0) + 1
            self.start_clock()

    def moved(self, move: str, seat: int, before: State) -> None:
        self.sound("chip" if move.startswith("flag") else "click")
        if self.view.counts and not before.counts:
            self.start_clock()

    def refused(self, move: str, reason: str) -> None:
        """A click that does nothing needs no words."""

    def finished(self, result: Result) -> None:
        won, seconds = result.winner == 0, self.notes.get("seconds", 0)
        self.record("won" if won else "lost", self.level)
        self.sound("win" if won else "lose")
        if won:
            self.preferences[self.level] = min(seconds, self.preferences.get(self.level, seconds))
