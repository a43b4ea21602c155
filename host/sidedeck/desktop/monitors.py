"""Where the window belongs, among the monitors that exist now."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def parse(cls, geometry: str) -> "Rect | None":
        found = re.fullmatch(r"([1-9]\d{0,3})x([1-9]\d{0,3})\+(-?\d{1,5})\+(-?\d{1,5})", geometry)
        return cls(*map(int, found.group(3, 4, 1, 2))) if found else None

    @property
    def geometry(self) -> str:
        """For `wm geometry`, where "+-5" is left of the screen and "-5" would count from the right."""
        return f"{self.width}x{self.height}+{self.x}+{self.y}"

    def overlap(self, other: "Rect") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def covers(self, other: "Rect") -> bool:
        """Nine tenths will do: a strip that shows beside a panel is not a game that can be seen."""
        return 10 * self.overlap(other) >= 9 * other.width * other.height


def centred(width: int, height: int, monitor: Rect) -> Rect:
    width, height = min(width, monitor.width), min(height, monitor.height)
    x, y = monitor.x + (monitor.width - width) // 2, monitor.y + (monitor.height - height) // 2
    return Rect(x, y, width, height)


def on_screen(window: Rect, monitors: Sequence[Rect]) -> Rect:
    """The same place if a quarter of the window still shows there, else the middle of the first monitor."""
    if 4 * sum(window.overlap(monitor) for monitor in monitors) >= window.width * window.height:
        return window
    return centred(window.width, window.height, monitors[0])
