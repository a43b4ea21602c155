"""The cloth: the canvas's own colour, with bands that darken towards the top and the bottom.

An image of a 4K window would take many frames to make, and oval rings would double the cost of a repaint.
"""

import tkinter as tk
from bisect import bisect

from sidedeck.ui.canvas.pictures import dimmed
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.colour import Colour, blend, plain_fill

_CENTRE = blend(Colour.FELT, Colour.FELT_EDGE, 1 / 6)
_BANDS = 20  # one for each level of green, so that no step shows
_SHADES = [blend(_CENTRE, Colour.FELT_EDGE, (_BANDS - number) / 30) for number in range(_BANDS)]
_DEPTH = 0.36  # how far in the shading reaches, as a share of the window's height
# How far in each band reaches. They are thin at the edge and wide inside, as a shadow fades.
_REACHES = [_DEPTH * (1 - (1 - number / _BANDS) ** 0.7) for number in range(1, _BANDS + 1)]
_FAR = 30_000  # pixels; beyond the edge of any window


def background(style: Style) -> str:
    return plain_fill(Colour.FELT) if style.plain else _CENTRE


def shade_at(depth: float) -> str:
    """The felt's colour at this share of the window's height."""
    band = bisect(_REACHES, min(depth, 1 - depth))
    return _SHADES[band] if band < _BANDS else _CENTRE


class Felt:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._bands: list[tuple[int, int]] = []  # an upper and a lower one of each shade, from the outside in
        self._height = 0

    def restyle(self, style: Style) -> None:
        canvas, self._height = self._canvas, 0

        def rectangle(size: int, shade: str, fill: str) -> int:
            dim = dimmed(shade, style.dim)
            return canvas.create_rectangle(
                0, 0, size, size, width=0, fill=fill, disabledfill=dim, tags="felt floor table"
            )

        canvas.configure(background=background(style))
        canvas.delete("felt")
        rectangle(_FAR, background(style), fill="")  # the background itself cannot be dimmed
        shades = [] if style.plain else _SHADES
        self._bands = [(rectangle(0, shade, shade), rectangle(0, shade, shade)) for shade in shades]

    def lay(self, height: int) -> None:
        if height == self._height:
            return
        self._height, outer = height, 0
        call, path = self._canvas.tk.call, str(self._canvas)
        for reach, (upper, lower) in zip(_REACHES, self._bands, strict=False):
            inner = round(reach * height)
            call(path, "coords", upper, 0, outer, _FAR, inner)
            call(path, "coords", lower, 0, height - inner, _FAR, height - outer)
            outer = inner
