"""How a table is shown: its size in the window, and its style."""

from typing import NamedTuple

from sidedeck.ui.canvas.inputs import Place

WIDTH, HEIGHT = 960, 600  # units: the least that a game gets, unless it asks for less
BAR = 48  # the host's own strip, above y = 0

Point = tuple[int, int]  # in pixels


class Viewport(NamedTuple):
    size: Point = (0, 0)
    scale: float = 1.0  # pixels to a unit, for places
    zoom: float = 1.0  # the same for the pieces themselves. It lags behind `scale` during a resize.
    bar: int = BAR

    @property
    def width(self) -> float:
        return self.size[0] / self.scale

    @property
    def height(self) -> float:
        return self.size[1] / self.scale - self.bar

    def pixels(self, units: float) -> int:
        return round(units * self.zoom) if units * self.zoom > 1 else 1

    def point(self, x: float, y: float) -> Point:
        return round(x * self.scale), round((y + self.bar) * self.scale)

    def place(self, x: float, y: float) -> Place:
        return x / self.scale, y / self.scale - self.bar


class Style(NamedTuple):
    four_colour: bool = False
    plain: bool = False

    @property
    def dim(self) -> float:
        """How much of its brightness the table keeps behind a sheet."""
        return 0.8 if self.plain else 0.33
