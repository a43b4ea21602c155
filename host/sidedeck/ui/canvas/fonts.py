"""Typefaces by size, with no named fonts, which would belong to the whole interpreter."""

import tkinter as tk
from typing import Any

Font = str  # as Tk describes one: a list of family, size and weight

_FAMILIES = ("Inter", "Segoe UI", "Noto Sans", "Cantarell", "Ubuntu", "Roboto", "Liberation Sans")
_SAMPLE = "The dealer stands on 17, and blackjack pays 3 to 2"
_SAMPLE_EMS = 23.6  # how wide layouts expect it to be
_REMEMBERED = 4000


class Fonts:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        call = canvas.tk.call
        installed = {str(family) for family in canvas.tk.splitlist(call("font", "families"))}
        default = str(call("font", "configure", "TkDefaultFont", "-family"))
        self._family = next((family for family in _FAMILIES if family in installed), default)
        # A wide face is set smaller, so that what fits on one desktop fits on all.
        width = int(call("font", "measure", (self._family, -100), _SAMPLE))
        self._squeeze = min(1.0, _SAMPLE_EMS * 100 / max(width, 1))
        self._fonts: dict[tuple[float, bool], Font] = {}
        self._rulers: dict[Font, int] = {}
        self._sizes: dict[tuple[str, float, bool, int], tuple[int, int]] = {}

    def font(self, pixels: float, bold: bool) -> Font:
        if font := self._fonts.get((pixels, bold)):
            return font
        font = f"{{{self._family}}} {-max(1, round(pixels * self._squeeze))} {'bold' if bold else 'normal'}"
        if font not in self._rulers:
            # An item off the table to measure with. It also keeps the font loaded, which is slow to do again.
            self._rulers[font] = self._canvas.create_text(-9999, -9999, font=font, anchor="se", tags="ruler")
        _remember(self._fonts, (pixels, bold), font)
        return font

    def measure(self, text: str, pixels: float, bold: bool, wrap: int) -> tuple[int, int]:
        if size := self._sizes.get(key := (text, pixels, bold, wrap)):
            return size
        ruler = self._rulers[self.font(pixels, bold)]
        call, path = self._canvas.tk.call, str(self._canvas)
        call(path, "itemconfigure", ruler, "-text", text, "-width", wrap)
        left, top, right, bottom = self._canvas.bbox(ruler)
        _remember(self._sizes, key, size := (right - left - 2, bottom - top))
        return size

    def forget(self) -> None:
        self._canvas.delete("ruler")
        self._rulers.clear()
        self._fonts.clear()


def _remember(cache: dict[Any, Any], key: object, value: object) -> None:
    if len(cache) > _REMEMBERED:
        cache.clear()
    cache[key] = value
