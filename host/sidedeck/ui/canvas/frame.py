"""One frame as it is being described: its pieces, in pixels, and what it answers to."""

from __future__ import annotations

import tkinter as tk
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any

from sidedeck.ui.canvas.inputs import Inputs
from sidedeck.ui.canvas.pictures import Picture
from sidedeck.ui.canvas.scene import Look, Point, Sprite
from sidedeck.ui.colour import Colour

if TYPE_CHECKING:
    from sidedeck.ui.canvas.fonts import Font
    from sidedeck.ui.canvas.surface import Surface

WIDTH, HEIGHT = 960, 600  # units: the least that a game gets
BAR = 48  # the host's own strip, above y = 0

Place = tuple[float, float]


class Frame:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.pieces: dict[Hashable, Sprite] = {}
        self.inputs = Inputs()
        self.delay = 0.0
        self.lifted: Hashable = None  # the tag of the card being dragged
        self._pale: list[tuple[float, float, float, float, str]] = []
        self._repeats: Counter[Hashable] = Counter()
        self._layer = "table"

    @property
    def dimmed(self) -> bool:
        """Whether the table is, behind a sheet."""
        return self._layer == "sheet"

    def put(
        self,
        maker: Callable[..., Any],
        arguments: tuple[Any, ...],
        x: float,
        y: float,
        tag: Hashable = None,
        origin: Place | None = None,
        exit: Place | None = None,
    ) -> None:
        name: Hashable = (self._layer, tag)
        if tag is None or name in self.pieces:
            self._repeats[kind := (self._layer, maker, arguments)] += 1
            name = (kind, self._repeats[kind])
        glides = tag != self.lifted if tag is not None else bool(origin or exit)
        ends = origin and self.point(origin), exit and self.point(exit)
        self.pieces[name] = Sprite(
            Look(maker, arguments, self._layer), self.point((x, y)), glides, *ends, self.delay
        )

    def finish(self) -> None:
        """The dragged card goes on top of everything."""
        if (name := (self._layer, self.lifted)) in self.pieces:
            self.pieces[name] = self.pieces.pop(name)._replace(delay=0)

    def cover(self) -> None:
        """What has been drawn so far lies dimmed behind a sheet, and answers to nothing."""
        self._layer, self.inputs, self._pale = "sheet", Inputs(), []

    def pictures(self) -> Iterator[Picture]:
        """Those that showing it will need."""
        for want in self.pieces.values():
            for item in want.look.items():
                if isinstance(item.ink, Picture):
                    yield item.ink
                    if self.dimmed and want.look.layer == "table":
                        yield item.ink._replace(dim=True)

    def clipboard(self) -> str:
        try:
            return self.surface.canvas.clipboard_get()
        except tk.TclError:  # it is empty, or not text
            return ""

    def backdrop(self, x: float, y: float, width: float, height: float) -> str:
        """The colour to blend smooth edges with, or none if it varies. All our dark colours are alike."""
        for other_x, other_y, other_width, other_height, colour in reversed(self._pale):
            across, down = 2 * abs(x - other_x), 2 * abs(y - other_y)
            if across < other_width + width and down < other_height + height and width <= 2 * other_width:
                return colour if across <= other_width - width and down <= other_height - height else ""
        return Colour.WELL

    def pale(self, x: float, y: float, width: float, height: float, colour: str = "") -> None:
        """Note something pale, which has one `colour` or many. The last and the widest are kept."""
        self._pale = [*sorted(self._pale, key=lambda each: each[2])[-1:], (x, y, width, height, colour)]

    def pixels(self, units: float) -> int:
        return max(1, round(units * self.surface.zoom))

    def point(self, place: Place) -> Point:
        scale = self.surface.scale
        return round(place[0] * scale), round((place[1] + BAR) * scale)

    def font(self, size: float, bold: bool) -> Font:
        return self.surface.fonts.font(size * self.surface.zoom, bold)
