"""Turns one frame into the next by the fewest changes to the canvas, and glides what has moved."""

import tkinter as tk
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import cycle
from operator import add
from time import monotonic
from typing import Any, NamedTuple

from sidedeck.ui.canvas.items import Item
from sidedeck.ui.canvas.pictures import Picture, Pictures, dimmed
from sidedeck.ui.canvas.viewport import Point

GLIDE = 0.24  # seconds for a piece to reach its new place
FRAME = 0.012  # seconds between two steps of an animation

TABLE, SHEET = "table", "sheet"  # the two layers, which are also canvas tags

_NOTHING = Item("line", (0, 0, 0, 0), "", ())


class Recipe(NamedTuple):
    """How to make the canvas items of a piece. Pieces with equal recipes look the same."""

    maker: Callable[..., Iterable[Item]]
    arguments: tuple[Any, ...]
    layer: str

    def items(self) -> Iterable[Item]:
        return self.maker(*self.arguments)


Name = tuple[Recipe | str, Hashable]  # a layer and a tag, or a recipe and a place


class Sprite(NamedTuple):
    """One piece of a frame."""

    recipe: Recipe
    at: Point
    glides: bool = False
    origin: Point | None = None
    exit: Point | None = None
    delay: float = 0


class _Piece:
    """A sprite as it stands on the canvas, perhaps on its way to where the frame wants it."""

    def __init__(self, sprite: Sprite) -> None:
        self.sprite = sprite
        # Items are named by their ids. To find a tag Tk looks at every item, and it never frees a tag's name.
        self.items: list[int] = []
        self.inks: list[str | Picture] = []  # of each item
        self.has_shadow = False
        self.recipe: Recipe | None = None  # of the items that it has now
        self.at = self.start = sprite.origin or sprite.at
        self.begins = self.ends = 0.0
        self.rank = -1  # its place in the stacking order, or -1 while it is new
        self.leaving = False
        self.inked: set[bool] = set()  # the states that its items have inks for: True is dimmed

    def lacks_inks(self, dimmed: bool) -> bool:
        return dimmed not in self.inked and self.recipe is not None and self.recipe.layer == TABLE


class Scene:
    def __init__(self, canvas: tk.Canvas, pictures: Pictures) -> None:
        self._call, self._path, self._pictures = canvas.tk.call, str(canvas), pictures
        self._pieces: dict[Name, _Piece] = {}
        self._moving: dict[_Piece, None] = {}
        self.dimmed = False
        self.brightness = 1.0  # of the table when it is dimmed

    def show(self, frame: Mapping[Name, Sprite], tempo: float, delays: bool, resized: bool = False) -> None:
        """`tempo` stretches every animation; at 0 there is none. Without `delays`, no sprite waits."""
        now, tempo = monotonic(), 0 if resized else tempo
        old = self._pieces
        pieces = self._match(frame, old, resized)
        self._pieces = dict(zip(frame, pieces, strict=True))
        in_order = _still_in_order([piece.rank for piece in pieces])
        # New items are made on top of the canvas, which is already their place if nothing old is above them.
        last_old = max((rank for rank, piece in enumerate(pieces) if piece.rank >= 0), default=-1)
        below: int | str = "floor"  # the felt, and the shadows on it
        for rank, (piece, sprite) in enumerate(zip(pieces, frame.values(), strict=True)):
            if piece.rank < 0 or piece.sprite.at != sprite.at or piece.sprite.recipe != sprite.recipe:
                self._retarget(piece, sprite, now, tempo, delays)
            if piece.rank not in in_order and rank <= last_old:
                self._stack(piece, below)
            piece.sprite, piece.rank, below = sprite, rank, piece.items[-1]
        self._remove(old.values(), now, tempo)
        if not tempo:
            self.finish()

    def _match(self, frame: Mapping[Name, Sprite], old: dict[Name, _Piece], resized: bool) -> list[_Piece]:
        """The piece for each sprite: one taken out of `old`, or a new one."""
        same = [old.pop(name, None) for name in frame]
        spare: dict[Recipe | str, list[Name]] = {}  # what has no tag, and is no longer wanted where it was
        for name in reversed(old):
            if isinstance(name[0], Recipe):
                spare.setdefault(name[0], []).append(name)

        def lookalike(name: Name, sprite: Sprite) -> _Piece:
            # Only these must be the same piece as before. Any other is simply made anew.
            if (resized or sprite.glides or sprite.delay) and (names := spare.get(name[0])):
                return old.pop(names.pop())
            return _Piece(sprite)

        return [piece or lookalike(*entry) for piece, entry in zip(same, frame.items(), strict=True)]

    def _remove(self, pieces: Iterable[_Piece], now: float, tempo: float) -> None:
        gone: list[int] = []
        for piece in pieces:
            if tempo and (exit := piece.sprite.exit):
                piece.leaving = True
                self._retarget(piece, piece.sprite._replace(at=exit, delay=0), now, tempo, delays=False)
            else:
                self._moving.pop(piece, None)
                gone += piece.items
        if gone:
            self._call(self._path, "delete", *gone)

    def _stack(self, piece: _Piece, below: int | str) -> None:
        for item in piece.items[piece.has_shadow :]:
            self._call(self._path, "raise", item, below)
            below = item

    def _retarget(self, piece: _Piece, sprite: Sprite, now: float, tempo: float, delays: bool) -> None:
        """Start a piece towards its new place and appearance."""
        if not tempo:
            self._moving.pop(piece, None)
            piece.sprite = sprite
            self._place(piece, sprite.at)
            return
        waiting = piece.recipe is None and piece.begins > now
        if piece.rank < 0 or sprite.at != piece.sprite.at or piece not in self._moving:
            piece.start = piece.at
            if not waiting:
                # It starts one frame in, so that the first frame already answers the input.
                wait = sprite.delay * tempo if delays and sprite.delay else -FRAME
                piece.begins = now + wait
            piece.ends = piece.begins + GLIDE * tempo * (sprite.glides and sprite.at != piece.at)
        piece.sprite = sprite
        self._moving[piece] = None
        self._advance(piece, now)
        if piece.rank < 0 and piece.recipe is None:  # holds its place in the stack until it is shown
            piece.items = [
                self._call(
                    self._path, "create", "line", 0, 0, 0, 0, "-fill", "", "-tags", sprite.recipe.layer
                )
            ]

    def point_of(self, name: Name) -> Point | None:
        """Where the last frame put the sprite with this name, if it had one."""
        piece = self._pieces.get(name)
        return piece.sprite.at if piece else None

    def tick(self) -> float | None:
        """Advance every animation. Returns the seconds until the next tick, if one is needed."""
        now = monotonic()
        for piece in list(self._moving):
            self._advance(piece, now)
        return self.next_tick

    @property
    def next_tick(self) -> float | None:
        return max(FRAME, min(piece.begins for piece in self._moving) - monotonic()) if self._moving else None

    def hurry(self) -> None:
        """Start whatever is waiting its turn: a new move does not queue behind the last one."""
        now = monotonic()
        for piece in list(self._moving):
            if piece.begins > now:
                piece.begins, piece.ends = now, now + piece.ends - piece.begins
                self._advance(piece, now)

    def finish(self) -> None:
        for piece in list(self._moving):
            self._advance(piece, piece.ends)

    def clear(self) -> None:
        """By tags, since a painter that failed in mid-frame has left items that no piece holds."""
        self._call(self._path, "delete", f"({TABLE} || {SHEET}) && !felt")
        self._pieces, self._moving = {}, {}

    def _advance(self, piece: _Piece, now: float) -> None:
        if now < piece.begins:
            return
        at = piece.sprite.at
        if now < piece.ends:
            left = ((piece.ends - now) / (piece.ends - piece.begins)) ** 3
            at = (
                round(at[0] + (piece.start[0] - at[0]) * left),
                round(at[1] + (piece.start[1] - at[1]) * left),
            )
        else:
            del self._moving[piece]
            if piece.leaving:
                self._call(self._path, "delete", *piece.items)
                return
        self._place(piece, at)

    def _place(self, piece: _Piece, at: Point) -> None:
        if piece.recipe != piece.sprite.recipe:
            self._build(piece, at)
        elif at != piece.at:
            across, down = at[0] - piece.at[0], at[1] - piece.at[1]
            for item in piece.items:
                self._call(self._path, "move", item, across, down)
        piece.at = at

    def _build(self, piece: _Piece, at: Point) -> None:
        call, path = self._call, self._path
        recipe = piece.recipe = piece.sprite.recipe
        old, piece.items, piece.inks, piece.inked = piece.items, [], [], {False}
        items = list(recipe.items()) or [_NOTHING]
        for kind, coordinates, ink, options, is_shadow in items:
            placed = list(map(add, coordinates, cycle(at)))
            inked = ("-fill", ink) if isinstance(ink, str) else ("-image", self._pictures.get(ink))
            tags = f"{recipe.layer} floor" if is_shadow else recipe.layer
            piece.items.append(call(path, "create", kind, placed, "-tags", tags, *inked, *options))
            piece.inks.append(ink)
        piece.has_shadow = items[0].is_shadow
        if piece.has_shadow:
            call(path, "raise", piece.items[0], "felt")
        self._add_inks(piece)
        if old:
            self._stack(piece, old[-1])
            call(path, "delete", *old)

    # A dimmed item is a disabled one. So it keeps both its inks, and one command changes the whole table.

    @property
    def _state(self) -> str:
        return "disabled" if self.dimmed else "normal"

    def dim(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self._call(self._path, "itemconfigure", TABLE, "-state", self._state)
            for piece in {*self._pieces.values(), *self._moving}:
                self._add_inks(piece)

    def dim_pictures(self) -> list[Picture]:
        """The pictures that dimming the table will need."""
        inks = (ink for piece in self._pieces.values() if piece.lacks_inks(True) for ink in piece.inks)
        return [ink._replace(brightness=self.brightness) for ink in inks if isinstance(ink, Picture)]

    def drop_unseen_pictures(self) -> None:
        """Let go of the table's dim pictures or, while it is dimmed, of its bright ones."""
        for piece in self._pieces.values():
            if len(piece.inked) == 2:
                piece.inked = {self.dimmed}
                option = "-image" if self.dimmed else "-disabledimage"
                for item, ink in zip(piece.items, piece.inks, strict=True):
                    if isinstance(ink, Picture):
                        self._call(self._path, "itemconfigure", item, option, "")

    def _add_inks(self, piece: _Piece) -> None:
        """Give its items the inks that they need to show, dimmed or not as the table is."""
        if not piece.lacks_inks(self.dimmed):
            return
        piece.inked.add(self.dimmed)
        for item, ink in zip(piece.items, piece.inks, strict=True):
            if not self.dimmed:
                inked = ("-image", self._pictures.get(ink)) if isinstance(ink, Picture) else ("-fill", ink)
            elif isinstance(ink, Picture):
                inked = "-disabledimage", self._pictures.get(ink._replace(brightness=self.brightness))
            else:
                inked = "-disabledfill", dimmed(ink, self.brightness)
            self._call(self._path, "itemconfigure", item, "-state", self._state, *inked)


def _still_in_order(ranks: list[int]) -> set[int]:
    """The most of these old ranks that are still in order. Restacking only the others repaints the least."""
    ranks = [rank for rank in ranks if rank >= 0]
    if ranks == sorted(ranks):
        return set(ranks)
    tails: list[int] = []  # the lowest rank that ends a rising run of each length
    before: dict[int, int] = {}
    for rank in ranks:
        length = bisect_left(tails, rank)
        before[rank] = tails[length - 1] if length else -1
        tails[length : length + 1] = [rank]
    run, rank = set(), tails[-1]
    while rank >= 0:
        run.add(rank)
        rank = before[rank]
    return run
