"""One frame as it is being described: its sprites, in pixels, and what it answers to."""

from collections.abc import Callable, Hashable, Iterator
from operator import itemgetter
from typing import Any

from sidedeck.ui.canvas import card_items
from sidedeck.ui.canvas.fonts import Fonts
from sidedeck.ui.canvas.inputs import Inputs, Place
from sidedeck.ui.canvas.listener import Listener
from sidedeck.ui.canvas.pictures import Picture
from sidedeck.ui.canvas.scene import SHEET, TABLE, Name, Recipe, Sprite
from sidedeck.ui.canvas.viewport import Style, Viewport
from sidedeck.ui.colour import Colour, lightness, plain_fill

_WIDTH = itemgetter(2)  # of a patch
_RECENT_FILLS = 6
_LARGE_FILL = 60_000  # square units; a panel this large is remembered for the whole frame

_Patch = tuple[float, float, float, float, str]  # a centre, a size, and a colour, or "" if it has many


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
        # The well's colour lies between the felt's and a panel's, so an edge blended with it suits both.
        self._ground = plain_fill(Colour.FELT) if style.plain else Colour.WELL
        self._standing_out: list[_Patch] = []  # fills that are much lighter or darker than the table
        self._large_fills: list[_Patch] = []
        self._recent_fills: list[_Patch] = []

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
        recipe, at = Recipe(maker, arguments, self.layer), point(x, y)
        if tag is None and not (origin or exit):
            sprite = Sprite(recipe, at, False, None, None, self.delay)
        else:
            ends = origin and point(*origin), exit and point(*exit)
            sprite = Sprite(recipe, at, not dragged, *ends, 0 if dragged else self.delay)
        name: Name = (recipe, at) if tag is None else (self.layer, tag)
        if self.sprites.setdefault(name, sprite) is not sprite:  # a twin, or a tag that was used twice
            self._repeats[name] = repeat = self._repeats.get(name, 0) + 1
            self.sprites[name := (recipe, (name, repeat))] = sprite
        if dragged:
            self._dragged.append(name)

    def cover(self) -> None:
        """What has been drawn so far lies dimmed behind a sheet, and answers to nothing."""
        self.layer, self.inputs, self._standing_out = SHEET, Inputs(), []

    def finish(self) -> None:
        """Put what is being dragged on top of everything, and trim shadows that would fall on each other."""
        self.inputs.check()
        for name in self._dragged:
            self.sprites[name] = self.sprites.pop(name)
        cards = [(name, each) for name, each in self.sprites.items() if each.recipe.maker is card_items.card]
        shadows = card_items.shadows([(each.at, each.recipe.arguments[0].width) for _, each in cards])
        for (name, sprite), shadow in zip(cards, shadows, strict=True):
            recipe = Recipe(card_items.card, (*sprite.recipe.arguments, shadow), sprite.recipe.layer)
            self.sprites[name] = Sprite(recipe, *sprite[1:])

    def pictures(self) -> Iterator[Picture]:
        """The pictures that showing this frame will need."""
        for sprite in self.sprites.values():
            for item in sprite.recipe.items():
                if isinstance(item.ink, Picture):
                    yield item.ink
                    if self.dimmed and sprite.recipe.layer == TABLE:
                        yield item.ink._replace(brightness=self.style.dim)

    # What lies behind a new piece

    def note_fill(self, x: float, y: float, width: float, height: float, colour: str = "") -> None:
        """Remember a filled panel of one `colour`, or a card."""
        patch = (x, y, width, height, colour)
        if not colour or abs(lightness(colour) - lightness(self._ground)) > 0.25:
            # Only the latest and the widest are kept, so that a frame's cost grows with its size.
            self._standing_out = [max(self._standing_out, key=_WIDTH, default=patch), patch]
        if self.style.plain:
            if width * height > _LARGE_FILL:
                self._large_fills.append(patch)
            self._recent_fills = [*self._recent_fills[1 - _RECENT_FILLS :], patch]

    def backdrop(self, x: float, y: float, width: float, height: float) -> str:
        """The colour to blend a piece's smooth edges with, or "" if several colours lie behind it.

        Colours close to the table's own count as that one.
        """
        for other_x, other_y, other_width, other_height, colour in reversed(self._standing_out):
            across, down = 2 * abs(x - other_x), 2 * abs(y - other_y)
            if across < other_width + width and down < other_height + height and width <= 2 * other_width:
                return colour if across <= other_width - width and down <= other_height - height else ""
        return self._ground

    def readable(self, ink: str, x: float, y: float) -> str:
        """In the plain look: black or white in place of an ink that would be lost against what is there."""
        behind = self._ground
        for left, top, width, height, colour in reversed(self._large_fills + self._recent_fills):
            if abs(x - left) <= width / 2 and abs(y - top) <= height / 2:
                behind = colour or "#ffffff"
                break
        if abs(lightness(ink) - lightness(behind)) > 0.22:
            return ink
        return "#24292f" if lightness(behind) > 0.5 else "#ffffff"
