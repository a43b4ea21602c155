"""Pillow's images as Tk images: painted on first use, and deleted by us, never by the garbage collector."""

import tkinter as tk
from collections.abc import Callable, Hashable
from io import BytesIO
from typing import Any

from PIL import Image

Painter = Callable[..., Image.Image]

DIM = 0.42  # what is left of the table behind a dialog
_SPARE = 3_000_000  # pixels kept though not on the table


class Pictures:
    def __init__(self, canvas: tk.Canvas) -> None:
        self._tk = canvas.tk
        self._made: dict[Hashable, tuple[str, int]] = {}
        self._fresh = 0  # pixels made since the last sweep

    def get(self, painter: Painter, arguments: tuple[Any, ...], dim: bool) -> str:
        """The name of the Tk image of `painter(*arguments)`."""
        key = (painter, arguments, dim)
        if key not in self._made:
            image = painter(*arguments)
            if dim:
                image = darken(image, DIM)
            # Tk reads PPM many times faster, but only PNG has transparency.
            kind = "png" if image.mode == "RGBA" else "ppm"
            image.save(data := _Named(kind), compress_level=0)
            name = self._tk.call("image", "create", "photo", "-format", kind, "-data", data.getvalue())
            self._made[key] = str(name), image.width * image.height
            self._fresh += image.width * image.height
        return self._made[key][0]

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


class _Named(BytesIO):
    """Given a file name, Pillow imports only that format's plugin."""

    def __init__(self, kind: str) -> None:
        self.name = f"picture.{kind}"


def darken(image: Image.Image, share: float) -> Image.Image:
    return image.point(_levels(share) * 3 + list(range(256)) * (image.mode == "RGBA"))


def _levels(share: float) -> list[int]:
    return [round(level * share) for level in range(256)]
