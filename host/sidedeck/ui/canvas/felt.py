"""The cloth: the canvas's own colour, with frames that darken towards its edge.

An image of a 4K window would take many frames to make, and oval rings would double the cost of a repaint.
"""

import tkinter as tk

from sidedeck.ui.canvas.pictures import dimmed
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.colour import Colour, blend, plain_fill

_CENTRE = blend(Colour.FELT, Colour.FELT_EDGE, 1 / 6)
_FRAMES = 24  # one for each level of green, so no band shows
_SHADES = [blend(Colour.FELT_EDGE, _CENTRE, (number + 6) / (_FRAMES + 6)) for number in range(_FRAMES)]
_DEPTH = 0.2  # how far in the shading reaches, as a share of the window's shorter side


def background(style: Style) -> str:
    return plain_fill(Colour.FELT) if style.plain else _CENTRE


class Felt:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._frames: list[int] = []  # from the outside in
        self._size = (0, 0)

    def restyle(self, style: Style) -> None:
        canvas, self._size = self._canvas, (0, 0)
        canvas.configure(background=background(style))
        canvas.delete("felt")
        # The background cannot be dimmed as items are, so this one covers it behind a sheet.
        dim = dimmed(background(style), style.dim)
        canvas.create_rectangle(0, 0, 30_000, 30_000, width=0, disabledfill=dim, tags="felt table")
        self._frames = [
            canvas.create_rectangle(
                0, 0, 0, 0, outline=shade, disabledoutline=dimmed(shade, style.dim), tags="felt table"
            )
            for shade in ([] if style.plain else _SHADES)
        ]

    def lay(self, width: int, height: int) -> None:
        if (width, height) == self._size:
            return
        self._size = width, height
        call, path, outer = self._canvas.tk.call, str(self._canvas), 0
        for number, frame in enumerate(self._frames, 1):
            # Thin at the edge and wide inside, as a shadow fades. Even, since a line has half on each side.
            inner = 2 * round(_DEPTH * min(width, height) * (1 - (1 - number / _FRAMES) ** 0.55) / 2)
            middle, inner = (outer + max(inner, outer + 2)) // 2, max(inner, outer + 2)
            call(path, "coords", frame, middle, middle, width - middle, height - middle)
            call(path, "itemconfigure", frame, "-width", inner - outer)
            outer = inner
