"""The cloth: rings that darken towards the edge. An image of a 4K window would take many frames to make."""

import tkinter as tk
from math import cos, sin, tau

from sidedeck.ui.canvas.looks import dimmed
from sidedeck.ui.colour import Colour

_RINGS = 36  # one for each level of green, so no band shows
_CIRCLE = [(cos(tau * step / 40), sin(tau * step / 40)) for step in (*range(40), 0)]


class Felt:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._rings = [canvas.create_polygon(0, 0, 0, 0, tags="felt") for _ in range(_RINGS)]
        self._size: tuple[int, int] | None = None
        self._dim: bool | None = None

    def lay(self, width: int, height: int, dim: bool) -> None:
        if (width, height) != self._size:
            self._size = width, height
            inner: list[tuple[int, int]] = []
            for number, ring in enumerate(self._rings, 1):
                reach = 0.74 * (number / _RINGS) ** 0.6
                outer = [
                    (round(width * (0.5 + x * reach)), round(height * (0.5 + y * reach))) for x, y in _CIRCLE
                ]
                self._canvas.coords(ring, [value for point in outer + inner[::-1] for value in point])
                inner = outer
        if dim != self._dim:
            self._dim = dim
            for number, ring in enumerate(self._rings):
                colour = Colour.mix(Colour.FELT, Colour.FELT_EDGE, number / _RINGS)
                self._canvas.itemconfigure(ring, fill=dimmed(colour) if dim else colour)
