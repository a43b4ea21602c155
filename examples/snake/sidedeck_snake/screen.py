"""The field, at 60 frames a second."""

from functools import partial
from pathlib import Path
from random import Random

from sidedeck import Colour, Place, Result, Screen, Table, Timer
from sidedeck_snake import art
from sidedeck_snake.snake import COLUMNS, DOWN, LEFT, RIGHT, ROWS, UP, Snake, Square

APPLE, CRUNCH = Path(__file__).with_name("apple.png"), Path(__file__).with_name("crunch.wav")
KEYS = {"Left": LEFT, "Right": RIGHT, "Up": UP, "Down": DOWN, "a": LEFT, "d": RIGHT, "w": UP, "s": DOWN}
FRAME = 1 / 60  # seconds
SLOWEST, FASTEST, GAIN = 6, 13, 0.15  # squares a second, and what each apple adds
HEADER, MARGIN = 60, 20
GRID = Colour.mix(Colour.PANEL, Colour.LINE, 0.25)


def between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class SnakeScreen(Screen[None]):
    help = """
        Eat the apples. Each makes the snake longer and faster. Keep off the walls, and off yourself.

        Arrows, or W A S D | Steer
        Hold Space | Go twice as fast
        P | Pause
    """

    def opened(self) -> None:
        self.snake = Snake(Random())
        self.progress = 1.0  # how far the head has slid into its square
        self.ticker: Timer | None = None  # only while it moves, so that a still game costs nothing
        self.begun = self.hurrying = False

    @property
    def result(self) -> Result:
        return Result(self.snake.over, 0 if self.snake.apple is None else None, self.snake.eaten)

    def draw(self, table: Table) -> None:
        size = min((table.width - 2 * MARGIN) / COLUMNS, (table.height - HEADER - MARGIN) / ROWS)
        width, height = size * COLUMNS, size * ROWS
        left, top = (table.width - width) / 2, (table.height + HEADER - MARGIN - height) / 2

        def place(square: Square) -> Place:
            return left + size * (square[0] + 0.5), top + size * (square[1] + 0.5)

        snake, best = self.snake, self.preferences.get("best", 0)
        table.text(f"Apples {snake.eaten}", left, top - 30, 24, bold=True, anchor="w")
        table.text(f"Best {best}", left + width, top - 30, 20, Colour.MUTED, anchor="e")
        table.panel(left + width / 2, top + height / 2, width + 8, height + 8, outline=Colour.LINE, weight=3)
        for column in range(1, COLUMNS):
            table.line([(left + size * column, top), (left + size * column, top + height)], GRID)
        for row in range(1, ROWS):
            table.line([(left, top + size * row), (left + width, top + size * row)], GRID)
        # An apple that is being eaten stays until the head has slid over it.
        if apple := snake.body[0] if snake.growing else snake.apple:
            if table.plain:  # a picture from a file keeps its colours, which would catch the boss's eye
                table.panel(*place(apple), size * 0.6, size * 0.6, Colour.ACCENT, outline=Colour.ACCENT)
            else:
                table.picture(APPLE, *place(apple), size, size)
        self.draw_snake(table, [place(each) for each in (*snake.body, snake.vacated)], size)
        if not self.ticker:
            away_from_head = 0.75 if snake.body[0][1] < ROWS // 2 else 0.25
            self.draw_notice(table, table.width / 2, top + height * away_from_head)
        for key, to in KEYS.items():
            table.key(key, partial(self.steer, to))
        table.key("p", self.pause if self.ticker else self.go)
        self.hurrying = table.held("Space")

    def draw_snake(self, table: Table, path: list[Place], size: float) -> None:
        """`path` runs from the head's square to the one that the tail is leaving."""
        head, tail = between(path[1], path[0], self.progress), between(path[-1], path[-2], self.progress)
        colour, girth = Colour.FAINT if self.snake.crashed else Colour.GOOD, size * 0.7
        table.line([head, *path[1:-1], tail], colour, girth)
        table.picture(art.tail, *tail, girth, girth, colour)
        table.picture(art.head, *head, size, size, colour, self.snake.heading)

    def draw_notice(self, table: Table, x: float, y: float) -> None:
        table.panel(x, y, 440, 124, Colour.CONTROL, outline=Colour.LINE, radius=16)
        if self.snake.over:
            words = "Game over" if self.snake.crashed else "You filled the field!"
            table.text(words, x, y - 28, 26, bold=True)
            table.button("Play again", x, y + 24, self.start, "Enter", primary=True)
        else:
            table.text("Paused" if self.begun else "Ready?", x, y - 22, 26, bold=True)
            table.text("Press an arrow to go. Hold Space to hurry.", x, y + 22, 17, Colour.MUTED)

    def steer(self, to: Square) -> None:
        self.snake.turn(to)
        self.go()

    def go(self) -> None:
        if not (self.ticker or self.snake.over):
            self.ticker, self.begun = self.every(FRAME, self.tick), True

    def pause(self) -> None:
        if self.ticker:
            self.ticker.cancel()
        self.ticker = None

    def hidden(self) -> None:
        """The host would stop the timer anyway. This keeps it stopped until the player is ready."""
        self.pause()

    def tick(self) -> None:
        snake = self.snake
        self.progress += FRAME * min(FASTEST, SLOWEST + GAIN * snake.eaten) * (2 if self.hurrying else 1)
        if self.progress < 1:
            return
        snake.step()
        self.progress = 1 if snake.over else self.progress - 1
        if snake.growing:
            self.sound(CRUNCH)
            self.preferences["best"] = max(snake.eaten, self.preferences.get("best", 0))
        if snake.over:
            self.pause()
            self.sound("lose" if snake.crashed else "win")
            self.record("lost" if snake.crashed else "won")
