"""Pillow's images as Tk images: painted on first use, and deleted by us, never by the garbage collector."""

import struct
import tkinter as tk
import zlib
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any

from PIL import Image

Painter = Callable[..., Image.Image]

DIM = 0.42  # what is left of the table behind a dialog
_KEPT = 140  # pixels across: the largest art that outlasts a table, so at most about 10 MB does
_SPARE = 3_000_000  # pixels kept though not on the table


class Pictures:
    def __init__(self, canvas: tk.Canvas, reopens: bool) -> None:
        """A program that `reopens` tables keeps a little of the host's own art from one to the next."""
        self._reopens = reopens
        self._tk = canvas.tk
        self._made: dict[Hashable, tuple[str, int]] = {}
        self._fresh = 0  # pixels made since the last sweep

    def get(self, painter: Painter, arguments: tuple[Any, ...], dim: bool) -> str:
        """The name of the Tk image of `painter(*arguments)`."""
        key = (painter, arguments, dim)
        if key not in self._made:
            kind, data, pixels = self._paint(painter, arguments, dim)
            name = self._tk.call("image", "create", "photo", "-format", kind, "-data", data)
            self._made[key] = str(name), pixels
            self._fresh += pixels
        return self._made[key][0]

    def _paint(self, painter: Painter, arguments: tuple[Any, ...], dim: bool) -> tuple[str, bytes, int]:
        sizes = (each for each in arguments if isinstance(each, int))
        ours = getattr(painter, "__module__", "").startswith("sidedeck.")
        kept = self._reopens and ours and not dim and max(sizes, default=0) <= _KEPT
        return (_painted_before if kept else _painted)(painter, arguments, dim)

    def tidy(self) -> None:
        if self._fresh > _SPARE:
            self.sweep()

    def sweep(self) -> None:
        """Delete every image that is not on the table."""
        self._fresh = 0
        for key, (name, _) in list(self._made.items()):
            if not self._tk.getboolean(self._tk.call("image", "inuse", name)):
                self._tk.call("image", "delete", name)
                del self._made[key]

    def close(self) -> None:
        self._tk.call("image", "delete", *(name for name, _ in self._made.values()))
        self._made.clear()


def _painted(painter: Painter, arguments: tuple[Any, ...], dim: bool) -> tuple[str, bytes, int]:
    image = darken(painter(*arguments), DIM) if dim else painter(*arguments)
    return "png" if image.mode == "RGBA" else "ppm", encode(image), image.width * image.height


_painted_before = lru_cache(160)(_painted)


def encode(image: Image.Image) -> bytes:
    """As Tk reads it fastest: PPM, or for transparency an uncompressed PNG.

    Pillow's own writers would add a twentieth to the launch.
    """
    if image.mode != "RGBA":
        return b"P6 %d %d 255\n" % image.size + image.convert("RGB").tobytes()
    pixels, stride = image.tobytes(), 4 * image.width
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    chunks = [
        b"IHDR" + struct.pack(">2I5B", *image.size, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 0),
        b"IEND",
    ]
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def darken(image: Image.Image, share: float) -> Image.Image:
    return image.point(_levels(share, image.mode))


@cache
def _levels(share: float, mode: str) -> list[int]:
    return [round(level * share) for level in range(256)] * 3 + list(range(256)) * (mode == "RGBA")
