"""One frame as it is being described: its sprites, in pixels, and what it answers to."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from sidedeck.ui.canvas import card_items
from sidedeck.ui.canvas.backdrop import Backdrop
from sidedeck.ui.canvas.felt import shade_at
from sidedeck.ui.canvas.fonts import Fonts
from sidedeck.ui.canvas.inputs import Inputs, Place
from sidedeck.ui.canvas.listener import Listener
from sidedeck.ui.canvas.pictures import Picture
from sidedeck.ui.canvas.scene import SHEET, TABLE, Name, Recipe, Sprite
from sidedeck.ui.canvas.viewport import Style, Viewport

_make = tuple.__new__  # twice as quick as calling a named tuple's class
_SIMILAR = 0.12  # how far a card's width may be out during a resize, as a share of it


class Frame:
    def __init__(self, viewport: Viewport, style: Style, fonts: Fonts, listener: Listener) -> None:
        self.viewport, self.style, self.fonts, self.listener = viewport, style, fonts, listener
        self.sprites: dict[Name, Sprite] = {}  # from the bottom up
        self.inputs = Inputs()
        self.unknown_keys: list[str] = []
        self.delay = 0.0
        self.layer = TABLE
        self._dragged: list[Name] = []
        self._repeats: dict[Name, int] = {}
        self.backdrop = Backdrop(style.plain)
        self.card_widths: set[int] = set()  # in pixels
        self.reuses_card_widths = False

    @property
    def dimmed(self) -> bool:
        """True while a sheet is open, so the table is drawn dimmed."""
        return self.layer == SHEET

    def put(
        self,
        maker: Callable[..., Any],
        arguments: tuple[Any, ...],
        x: float,
        y: float,
        tag: Hashable = None,
        origin: Place | None = None,
        exit: Place | None = None,
        dragged: bool = False,
    ) -> None:
        """A sprite is named by its tag or, if it has none, by how it looks and where it is."""
        point = self.viewport.point
        recipe, at = _make(Recipe, (maker, arguments, self.layer)), point(x, y)
        if tag is None and not (origin or exit):
            sprite = _make(Sprite, (recipe, at, False, None, None, self.delay))
        else:
            start, end = origin and point(*origin), exit and point(*exit)
            sprite = _make(Sprite, (recipe, at, not dragged, start, end, 0 if dragged else self.delay))
        name: Name = (recipe, at) if tag is None else (self.layer, tag)
        if self.sprites.setdefault(name, sprite) is not sprite:  # a twin, or a tag that was used twice
            self._repeats[name] = repeat = self._repeats.get(name, 0) + 1
            self.sprites[name := (recipe, (name, repeat))] = sprite
        if dragged:
            self._dragged.append(name)

    def card_width(self, pixels: int) -> int:
        """The width to paint a card at. During a resize, one that is painted already will do."""
        if self.reuses_card_widths and pixels not in self.card_widths:
            nearest = min(self.card_widths, key=lambda width: abs(width - pixels), default=pixels)
            if abs(nearest - pixels) < _SIMILAR * pixels:
                pixels = nearest
        self.card_widths.add(pixels)
        return pixels

    def felt_at(self, y: float) -> str:
        """The colour of the felt this many pixels down, or "" if a card drawn now casts no shadow."""
        return "" if self.style.plain or self.layer == SHEET else shade_at(y / self.viewport.size[1])

    def cover(self) -> None:
        """What has been drawn so far lies dimmed behind a sheet, and answers to nothing."""
        self.layer, self.inputs = SHEET, Inputs()
        self.backdrop = Backdrop(self.style.plain)

    def finish(self) -> None:
        """Put what is being dragged on top of everything."""
        self.inputs.check()
        for name in self._dragged:
            sprite = self.sprites.pop(name)
            if sprite.recipe.maker is card_items.card:  # its shadow now falls on another part of the felt
                look, felt = sprite.recipe.arguments
                felt = felt and self.felt_at(sprite.at[1] + look.width * card_items.ASPECT / 2)
                sprite = sprite._replace(recipe=sprite.recipe._replace(arguments=(look, felt)))
            self.sprites[name] = sprite

    def pictures(self) -> Iterator[Picture]:
        """The pictures that showing this frame will need."""
        for sprite in self.sprites.values():
            for item in sprite.recipe.items():
                if isinstance(item.ink, Picture):
                    yield item.ink
                    if self.dimmed and sprite.recipe.layer == TABLE:
                        yield item.ink._replace(brightness=self.style.dim)
