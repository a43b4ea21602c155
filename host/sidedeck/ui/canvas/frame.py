"""One frame as it is being described: its sprites, in pixels, and what it answers to."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from sidedeck.ui.canvas import card_items
from sidedeck.ui.canvas.fonts import Font, Fonts
from sidedeck.ui.canvas.inputs import Inputs, Place
from sidedeck.ui.canvas.listener import Listener
from sidedeck.ui.canvas.pictures import Picture
from sidedeck.ui.canvas.scene import SHEET, TABLE, Recipe, Sprite
from sidedeck.ui.canvas.viewport import Style, Viewport
from sidedeck.ui.colour import Colour, lightness, plain_fill

_RECENT_FILLS = 6
_LARGE_FILL = 60_000  # square units; a panel this large is remembered for the whole frame

_Patch = tuple[float, float, float, float, str]  # a centre, a size, and a colour, or "" if it has many


class Frame:
    def __init__(self, viewport: Viewport, style: Style, fonts: Fonts, listener: Listener) -> None:
        self.viewport, self.style, self.fonts, self.listener = viewport, style, fonts, listener
        self.sprites: dict[Hashable, Sprite] = {}  # from the bottom up
        self.inputs = Inputs()
        self.unknown_keys: list[str] = []
        self.delay = 0.0
        self.layer = TABLE
        self._dragged: list[Hashable] = []
        self._repeats: dict[Hashable, int] = {}
        self._ground = plain_fill(Colour.FELT) if style.plain else Colour.WELL
        self._standing_out: list[_Patch] = []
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
        """A sprite is matched with the last frame's by its tag or, if it has none, by how it looks."""
        recipe, point = Recipe(maker, arguments, self.layer), self.viewport.point
        name: Hashable = (self.layer, tag)
        if tag is None or name in self.sprites:
            self._repeats[recipe] = repeat = self._repeats.get(recipe, 0) + 1
            name = (recipe, repeat)
        if dragged:
            self._dragged.append(name)
        glides = not dragged and (tag is not None or bool(origin or exit))
        ends = origin and point(*origin), exit and point(*exit)
        self.sprites[name] = Sprite(recipe, point(x, y), glides, *ends, 0 if dragged else self.delay)

    def cover(self) -> None:
        """What has been drawn so far lies dimmed behind a sheet, and answers to nothing."""
        self.layer, self.inputs, self._standing_out = SHEET, Inputs(), []

    def finish(self) -> None:
        """Put what is being dragged on top of everything, and trim shadows that would fall on each other."""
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

    def font(self, size: float, bold: bool) -> Font:
        return self.fonts.font(size * self.viewport.zoom, bold)

    # What lies behind a new piece

    def note_fill(self, x: float, y: float, width: float, height: float, colour: str = "") -> None:
        """Remember a filled panel of one `colour`, or a card."""
        patch = (x, y, width, height, colour)
        if not colour or abs(lightness(colour) - lightness(self._ground)) > 0.25:
            # Only the latest and the widest are kept, so that a frame's cost grows with its size.
            self._standing_out = [*sorted(self._standing_out, key=lambda each: each[2])[-1:], patch]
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
