"""A rectangle, for laying out a table or a sheet."""

from typing import NamedTuple


class Box(NamedTuple):
    """`x` and `y` are its middle, which is how pieces are placed."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def inset(self, top: float = 0, bottom: float = 0) -> "Box":
        return Box(self.left, self.top + top, self.width, self.height - top - bottom)

    def ending_at(self, right: float) -> "Box":
        return self._replace(width=right - self.left)
