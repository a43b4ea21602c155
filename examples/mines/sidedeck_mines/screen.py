"""The field."""

from functools import partial

from sidedeck import Colour, Result, Screen, Table
from sidedeck_mines import art
from sidedeck_mines.rules import LEVELS, Square, State

HEADER, MARGIN, LARGEST_SQUARE = 72, 16, 56
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
COVER = Colour.mix(Colour.CONTROL, Colour.MARKING, 0.55)
HOT_COVER = Colour.mix(COVER, Colour.TEXT, 0.25)
# By the number. The palette's colours and their mixtures follow the look.
INKS = (Colour.TEXT, Colour.GOOD, Colour.ACCENT, Colour.BAD, Colour.mix(Colour.BAD, Colour.TEXT, 0.5))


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
        state = self.view
        room = table.width - 2 * MARGIN, table.height - HEADER - 2 * MARGIN
        size = min(LARGEST_SQUARE, room[0] / state.columns, room[1] / state.rows)
        width, height = size * state.columns, size * state.rows
        left, top = (table.width - width) / 2, (table.height + HEADER - height - MARGIN / 2) / 2
        self.draw_header(table, top - HEADER / 2 - 4, max(width, 640))
        table.panel(left + width / 2, top + height / 2, width + 12, height + 12)
        over = self.result.finished
        for square in state.squares:
            x, y = left + size * (square[0] + 0.5), top + size * (square[1] + 0.5)
            self.draw_square(table, square, x, y, size, over)
        if self.cursor and not over:
            x, y = left + size * (self.cursor[0] + 0.5), top + size * (self.cursor[1] + 0.5)
            table.panel(x, y, size + 2, size + 2, "", outline=Colour.ACCENT, weight=3, radius=6)
        for key, step in ARROWS.items():
            table.key(key, partial(self.move_cursor, *step))
        table.key("Space", partial(self.at_cursor, "open"))
        table.key("f", partial(self.at_cursor, "flag"))

    def draw_square(self, table: Table, square: Square, x: float, y: float, size: float, over: bool) -> None:
        state = self.view
        count = state.counts.get(square)
        if count == 0:
            return
        click, right = partial(self.click, "open", square), partial(self.click, "flag", square)
        hot = not over and table.area(x, y, size, size, click=click, right=right, tag=square)
        if count:
            table.text(str(count), x, y, size * 0.6, INKS[min(count, len(INKS)) - 1], bold=True, tag=square)
            return
        mark, face, ink = "", HOT_COVER if hot else COVER, Colour.TEXT
        if square in state.flags or (over and not state.blasts):
            mark = "wrong flag" if over and square not in state.mines else "flag"
        elif over and square in state.mines:
            mark = "mine"
            face, ink = (Colour.BAD, Colour.INSET) if square in state.blasts else (Colour.CONTROL, ink)
        table.picture(art.square, x, y, size, size, mark, Colour.PANEL, face, ink, Colour.ACCENT, tag=square)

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
        self.play(f"{verb} {square[0]} {square[1]}")

    def at_cursor(self, verb: str) -> None:
        x, y = self.move_cursor(0, 0)
        self.play(f"{verb} {x} {y}")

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
