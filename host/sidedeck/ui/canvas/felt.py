"""The cloth: rings that darken towards the edge. An image of a 4K window would take many frames to make."""

import tkinter as tk
from math import cos, sin, tau

from sidedeck.ui.canvas.pictures import dimmed
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.colour import Colour, blend, plain_fill

_RINGS = 36  # one for each level of green, so no band shows
_CIRCLE = [(cos(tau * step / 40), sin(tau * step / 40)) for step in (*range(40), 0)]
_SHADES = [blend(Colour.FELT, Colour.FELT_EDGE, number / _RINGS) for number in range(_RINGS)]


def background(style: Style) -> str:
    """The canvas's own colour, which shows while the rings are hidden."""
    return plain_fill(Colour.FELT) if style.plain else _SHADES[_RINGS // 2]


class Felt:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._rings: list[int] = []
        self._size = (0, 0)

    def restyle(self, style: Style) -> None:
        """The plain look has one flat ring, which is there only to be dimmed."""
        canvas, self._size = self._canvas, (0, 0)
        canvas.configure(background=background(style))
        canvas.delete("felt")
        self._rings = [
            canvas.create_polygon(
                0, 0, 0, 0, fill=shade, disabledfill=dimmed(shade, style.dim), tags="felt table fine"
            )
            for shade in ([background(style)] if style.plain else _SHADES)
        ]

    def lay(self, width: int, height: int) -> None:
        if (width, height) == self._size:
            return
        self._size = width, height
        inner: list[tuple[int, int]] = []
        for number, ring in enumerate(self._rings, 1):
            reach = 0.74 * (number / len(self._rings)) ** 0.6
            outer = [
                (round(width * (0.5 + x * reach)), round(height * (0.5 + y * reach))) for x, y in _CIRCLE
            ]
            self._canvas.coords(ring, [value for point in outer + inner[::-1] for value in point])
            inner = outer
