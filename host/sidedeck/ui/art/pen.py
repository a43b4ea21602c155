"""Smooth shapes from Pillow, which has no curves and no anti-aliasing of its own.

A path is written as in SVG, with absolute M, L, Q and C only: "M0 0 L4 0 Q4 4 0 4".
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Self

from PIL import Image, ImageDraw, ImagePath

from sidedeck.ui.art.inks import shade

# Points are complex numbers, so that moving, scaling and turning are each one operation.
Curve = tuple[complex, ...]
Outline = tuple[float, ...]  # x and y by turns, as Pillow takes them


class Pen:
    """Draws on an enlarged image, which `finish` shrinks. `unit` is the pixels in one unit of a path."""

    def __init__(self, mode: str, size: tuple[int, int], ground: str | int, unit: float) -> None:
        self._zoom = 6 if max(size) < 40 else 4 if max(size) < 128 else 3 if max(size) < 256 else 2
        self._image = Image.new(mode, (size[0] * self._zoom, size[1] * self._zoom), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._origin = 0j
        self._across = complex(unit * self._zoom)
        self._down = self._across * 1j

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Self:
        """A pen on the same sheet with its origin at x, y, turned clockwise by `turn` degrees."""
        pen, across = self._twin(), scale * 1j ** (turn / 90)
        pen._origin = self._origin + self._step(complex(x, y))
        pen._across, pen._down = self._step(across), self._step(across * 1j)
        return pen

    @property
    def sides(self) -> tuple[Self, Self]:
        """This pen and its mirror image, for whatever comes in pairs."""
        mirror = self._twin()
        mirror._across = -self._across
        return self, mirror

    def fill(self, colour: str, path: str) -> None:
        for outline in _outlines(path):
            self._polygon(colour, outline)

    def fold(self, colour: str, path: str) -> None:
        """A symmetrical shape from its right half, lit from the left."""
        right, left = self.sides
        right.fill(shade(colour), path)
        left.fill(colour, path)

    def line(self, colour: str, width: float, path: str) -> None:
        """A stroke with round ends and corners."""
        for curve, ribbon in _ribbons(path, width):
            self._polygon(colour, ribbon)
            for end in curve[0], curve[-1]:
                self.dot(colour, end.real, end.imag, width / 2)

    def dot(self, colour: str, x: float, y: float, radius: float) -> None:
        centre = self._origin + self._step(complex(x, y))
        reach = max(radius * abs(self._across) - 0.5, 0)  # Pillow paints the boundary too
        box = centre.real - reach, centre.imag - reach, centre.real + reach, centre.imag + reach
        self._draw.ellipse(box, colour)

    def finish(self) -> Image.Image:
        image = self._image.reduce(self._zoom)
        return image.convert("RGBA") if image.mode == "RGBa" else image

    def _twin(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def _step(self, point: complex) -> complex:
        return point.real * self._across + point.imag * self._down

    def _polygon(self, colour: str, outline: Outline) -> None:
        origin, across, down = self._origin, self._across, self._down
        path = ImagePath.Path(outline)
        path.transform((across.real, down.real, origin.real, across.imag, down.imag, origin.imag))
        self._draw.polygon(path, colour)


def _strokes(path: str) -> list[list[Curve]]:
    """The curves of each stroke, which is what follows one M."""
    strokes: list[list[Curve]] = []
    here = 0j
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in text.split()]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        if command == "M":
            strokes.append([])
        elif command == "L":
            strokes[-1] += pairwise([here, *points])
        elif command == "Q":
            bend, end = points
            strokes[-1].append(_bezier(here, (here + 2 * bend) / 3, (end + 2 * bend) / 3, end))
        else:
            strokes[-1].append(_bezier(here, *points))
        here = points[-1]
    return strokes


def _bezier(a: complex, b: complex, c: complex, d: complex) -> Curve:
    steps = min(4 + round(abs(b - a) + abs(c - b) + abs(d - c)) // 2, 16)
    return tuple([p * a + q * b + r * c + s * d for p, q, r, s in _weights(steps)])


@cache
def _weights(steps: int) -> list[tuple[float, float, float, float]]:
    """How much each of a Bezier curve's four points counts, at each step along it."""
    times = [step / steps for step in range(steps + 1)]
    return [((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3) for t in times]


def _flat(points: Iterable[complex]) -> Outline:
    return tuple([value for point in points for value in (point.real, point.imag)])


@lru_cache(maxsize=256)
def _outlines(path: str) -> list[Outline]:
    strokes = _strokes(path)
    return [_flat([curves[0][0], *(point for curve in curves for point in curve[1:])]) for curves in strokes]


@lru_cache(maxsize=128)
def _ribbons(path: str, width: float) -> list[tuple[Curve, Outline]]:
    return [(curve, _flat(_ribbon(curve, width))) for curves in _strokes(path) for curve in curves]


def _ribbon(curve: Curve, width: float) -> Curve:
    ahead = [after - before for before, after in zip(curve[:1] + curve, curve[1:] + curve[-1:], strict=False)]
    edges = [(point, 0.5j * width * way / abs(way)) for point, way in zip(curve, ahead, strict=True)]
    return (*(point + side for point, side in edges), *(point - side for point, side in reversed(edges)))
