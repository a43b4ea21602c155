"""Pillow's images as Tk images: painted on first use, and deleted by us, never by the garbage collector."""

import struct
import tkinter as tk
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from os import PathLike, fspath
from typing import Any, NamedTuple

from PIL import Image

from sidedeck.problem import Problem
from sidedeck.ui.colour import blend

Painter = Callable[..., Image.Image]

_SPARE = 3_000_000  # pixels that may be painted before the images not in use are deleted, at the least
_KEPT, _KEPT_PIXELS = 160, 30_000  # how many pictures of what size are kept for the next guest: 10 MB


class Picture(NamedTuple):
    painter: Painter
    arguments: tuple[Any, ...]
    brightness: float = 1  # less for the table behind a sheet


class _Painted(NamedTuple):
    format: str
    data: bytes
    pixels: int


_kept: dict[Picture, _Painted] = {}  # oldest first


class Pictures:
    def __init__(self, canvas: tk.Canvas, reopens: bool) -> None:
        """`reopens` is true for a guest. Then some of the host's art is kept, for the next one to reuse."""
        self._reopens = reopens
        self._tk = canvas.tk
        self._names: dict[Picture, str] = {}
        self._fresh = 0  # pixels made since the last sweep

    def get(self, picture: Picture) -> str:
        """The name of its Tk image."""
        if picture not in self._names:
            painted = _kept.get(picture) or self._paint(picture)
            name = self._tk.call("image", "create", "photo", "-format", painted.format, "-data", painted.data)
            self._tk.call(name, "configure", "-data", "")  # or Tk would keep that too
            self._names[picture] = str(name)
            self._fresh += painted.pixels
        return self._names[picture]

    def _paint(self, picture: Picture) -> _Painted:
        if not isinstance(image := picture.painter(*picture.arguments), Image.Image):
            raise TypeError(f"{picture.painter!r} must return a Pillow image, not {image!r:.60}.")
        image = darken(image, picture.brightness)
        kind = "png" if image.mode == "RGBA" else "ppm"
        painted = _Painted(kind, encode(image), image.width * image.height)
        ours = getattr(picture.painter, "__module__", "").startswith("sidedeck.")
        if self._reopens and ours and picture.brightness == 1 and painted.pixels <= _KEPT_PIXELS:
            _kept[picture] = painted
            if len(_kept) > _KEPT:
                del _kept[next(iter(_kept))]
        return painted

    def sweep_if_full(self, window_pixels: int) -> None:
        if self._fresh > max(_SPARE, window_pixels):
            self.sweep()

    def sweep(self) -> None:
        """Delete every image that is not on the table."""
        self._fresh = 0
        for picture, name in list(self._names.items()):
            if not self._tk.getboolean(self._tk.call("image", "inuse", name)):
                self._tk.call("image", "delete", name)
                del self._names[picture]

    def close(self) -> None:
        self._tk.call("image", "delete", *self._names.values())
        self._names.clear()


def read_image(width: int, height: int, path: str | PathLike[str]) -> Image.Image:
    """A painter for an image file, which it fits into the size without changing its shape."""
    from PIL import ImageOps

    try:
        with Image.open(path) as file:
            image = file.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or "it is not an image, or it is damaged"
        raise Problem(f"The picture {fspath(path)} cannot be read: {reason}.") from None
    image = ImageOps.pad(image, (width, height), Image.Resampling.LANCZOS)
    return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image


def encode(image: Image.Image) -> bytes:
    """The image in the form that Tk reads fastest: PPM or, with transparency, an uncompressed PNG.

    Importing Pillow's own writers would make the launch 5% longer.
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


@lru_cache(256)
def dimmed(colour: str, brightness: float) -> str:
    return colour and blend("#000000", colour, brightness)


def darken(image: Image.Image, share: float) -> Image.Image:
    return image if share == 1 else image.point(_levels(share, image.mode))


@cache
def _levels(share: float, mode: str) -> list[int]:
    return [round(level * share) for level in range(256)] * 3 + list(range(256)) * (mode == "RGBA")
