"""The things that lie on a table: cards, words, panels and pictures."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import Any, TypedDict, Unpack

from PIL.Image import Image

from sidedeck.cards import Card
from sidedeck.ui import art
from sidedeck.ui.canvas import card_items, items
from sidedeck.ui.canvas.card_items import ASPECT, CardLook
from sidedeck.ui.canvas.frame import Frame
from sidedeck.ui.canvas.inputs import Action, Place, Region
from sidedeck.ui.canvas.pictures import read_image
from sidedeck.ui.colour import Colour, plain_fill, plain_ink


class Behaviour(TypedDict, total=False):
    """What any piece may be given: how it moves, and how it answers to the pointer."""

    tag: Hashable
    origin: Place | None
    exit: Place | None
    click: Action | None
    right: Action | None
    double: Action | None
    drag: Any  # the value that an area's `drop` gets
    tip: str


_POINTER_KEYWORDS = frozenset({"click", "right", "double", "drag", "tip"})
_MOTION_KEYWORDS = frozenset({"tag", "origin", "exit"})
_ALL_KEYWORDS = _POINTER_KEYWORDS | _MOTION_KEYWORDS
_THICK = 8  # units; a thinner panel or line is a mark, on which nothing else is drawn
_BOARD = 10_000  # square units; pieces may lie on a picture that is larger than this
_SUIT_LETTERS = {
    spelling: name[0].upper()
    for name, sign in {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}.items()
    for spelling in (name, name[0], sign)
}
_SLOT_EDGE = Colour.mix(Colour.WELL, Colour.MARKING, 0.5)
_PLAIN_WHITES = {plain_fill(Colour.PANEL), plain_fill(Colour.PAPER)}


def _suit_letter(suit: str) -> str:
    if suit.lower() not in _SUIT_LETTERS:
        raise ValueError(f"{suit!r} is not a suit: write S, H, D or C")
    return _SUIT_LETTERS[suit.lower()]


class _Stack:
    """Pieces that are dragged along with any that was drawn before them."""

    def __init__(self) -> None:
        self.leader: Hashable = None  # the name of the latest piece that can be dragged
        self.followers = 0  # how many untagged pieces have been drawn since the leader
        self.offset: Place | None = None  # how far they have been dragged


class Pieces:
    """The half of `Table` that draws."""

    def __init__(self, frame: Frame) -> None:
        self._frame, self._viewport, self._pointer = frame, frame.viewport, frame.listener.pointer
        self._fonts, self._zoom = frame.fonts, frame.viewport.zoom
        self._stack: _Stack | None = None
        self.width: float = frame.viewport.width
        self.height: float = frame.viewport.height
        self.top: float = -frame.viewport.bar  # the window's upper edge
        self.four_colour: bool = frame.style.four_colour
        self.plain: bool = frame.style.plain

    def card(
        self,
        card: str | None,
        x: float,
        y: float,
        width: float = 90,
        *,
        glow: bool | str = False,
        faded: bool = False,
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """A card, 1.4 times as tall as it is wide; None is face down."""
        name = card if card is None or isinstance(card, Card) else Card(card)
        colour = self._ink(Colour.ACCENT if glow is True else glow) if glow else ""
        frame, height = self._frame, width * ASPECT
        pixels = frame.card_width(max(16, self._viewport.pixels(width)))
        felt = frame.felt_at((y + height / 2 - self.top) * self._viewport.scale)
        arguments = CardLook(name, pixels, frame.style, colour, faded), felt
        self._put(card_items.card, arguments, x, y, (x, y, width, height), name, behaviour)
        frame.backdrop.note_fill(x, y, width, height)

    def slot(
        self,
        x: float,
        y: float,
        width: float = 90,
        label: str = "",
        *,
        glow: bool = False,
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """An empty place for a card."""
        outline = Colour.ACCENT if glow else Colour.LINE if self.plain else _SLOT_EDGE
        weight = (2 if glow else 1) if self.plain else 3 if glow else 1.5
        shape = (x, y, width, width * ASPECT, Colour.WELL)
        self.panel(*shape, outline=outline, weight=weight, radius=width * 0.07, **behaviour)
        if label:
            self.text(label, x, y, width * 0.3, Colour.MARKING, bold=True, fit=width - 14)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 17,
        colour: str = Colour.TEXT,
        *,
        bold: bool = False,
        anchor: str = "center",
        wrap: float = 0,
        fit: float = 0,
        angle: float = 0,
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """`anchor` is a compass point. `wrap` breaks lines at a width; `fit` shrinks, then cuts, to one."""
        if fit and text:
            text, size = self._fitted(text, size, bold, fit)
        if self.plain:
            colour = self._frame.backdrop.readable(plain_ink(colour), x, y)
        box = (x, y, 0.0, 0.0)
        if behaviour and not _POINTER_KEYWORDS.isdisjoint(behaviour):
            width, height = self.measure(text, size, bold=bold, wrap=wrap)
            side = "" if anchor == "center" else anchor
            across, down = ("w" in side) - ("e" in side), ("n" in side) - ("s" in side)
            box = (x + across * width / 2, y + down * height / 2, width, height)
        font = self._fonts.font(size * self._zoom, bold)
        arguments = (text, font, colour, anchor, wrap and self._viewport.pixels(wrap), angle)
        self._put(items.text, arguments, x, y, box, text, behaviour)

    def _fitted(self, text: str, size: float, bold: bool, room: float) -> tuple[str, float]:
        """The text and size that fit in `room`. It shrinks as far as is legible, and is then cut short."""
        if (width := self.measure(text, size, bold=bold)[0]) <= room:
            return text, size
        least, size = size * 0.62, size * room / width
        while size > least and self.measure(text, size, bold=bold)[0] > room:  # fonts come in whole pixels
            size -= 1 / self._zoom
        size = max(size, least)
        while len(text) > 1 and (width := self.measure(text, size, bold=bold)[0]) > room:
            text = text[: min(len(text) - 2, int(len(text) * room / width))] + "…"
        return text, size

    def measure(self, text: str, size: float = 17, *, bold: bool = False, wrap: float = 0) -> Place:
        """The width and height that `text` would take."""
        zoom = self._zoom
        width, height = self._fonts.measure(text, size * zoom, bold, round(wrap * zoom) if wrap else 0)
        return width / zoom, height / zoom

    def panel(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str = Colour.PANEL,
        *,
        outline: str = "",
        weight: float = 1,
        radius: float = 10,
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """A rounded rectangle, or a disc if `radius` is large enough. An empty `fill` leaves it open."""
        frame, pixels = self._frame, self._viewport.pixels
        if self.plain:
            # A thin or tiny panel is a line or a mark, and needs an ink's strength.
            mark = min(width, height) < _THICK or max(width, height) < 2 * _THICK
            fill, outline = (plain_ink if mark else plain_fill)(fill), plain_ink(outline)
            if not outline and fill in _PLAIN_WHITES and min(width, height) >= _THICK:
                outline = plain_ink(Colour.LINE)  # a white panel would be lost on the pale table
            if 2 * radius < min(width, height):
                radius = min(radius, 4)
        sizes = (pixels(width), pixels(height), round(radius * self._zoom))
        arguments = (*sizes, fill, outline, pixels(weight), frame.backdrop.behind(x, y, width, height))
        self._put(items.panel, arguments, x, y, (x, y, width, height), None, behaviour)
        if fill:
            frame.backdrop.note_fill(x, y, width, height, fill)

    def line(self, points: Sequence[Place], colour: str = Colour.LINE, weight: float = 1) -> None:
        if len(points) > 1:
            if isinstance(points[0], int | float):
                raise TypeError("A line's points are pairs, as in [(0, 0), (90, 40)].")
            viewport = self._viewport
            flat = tuple(value for point in points for value in viewport.point(*point))
            arguments = (flat, self._ink(colour), viewport.pixels(weight))
            self._frame.put(items.line, arguments, 0, -viewport.bar)
            if weight >= _THICK:  # pieces may lie on it, and their edges must not be blended with the felt
                (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*points, strict=True))
                box = (left + right) / 2, (top + bottom) / 2, right - left + weight, bottom - top + weight
                self._frame.backdrop.note_fill(*box)

    def picture(
        self,
        painter: Callable[..., Image] | str | PathLike[str],
        x: float,
        y: float,
        width: float,
        height: float,
        *arguments: Hashable,
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """Your own art: an image file, or `painter(pixels wide, pixels high, *arguments)`.

        A painter gives an RGB or RGBA Pillow image. It is called once for each size and arguments, so pass
        the same function each time, not a lambda.
        """
        if not callable(painter):
            painter, arguments = read_image, (painter,)
        elif self.plain:
            arguments = tuple(plain_ink(each) if isinstance(each, str) else each for each in arguments)
        size = self._viewport.pixels(width), self._viewport.pixels(height)
        box = (x, y, width, height)
        self._put(items.picture, (painter, *size, *arguments), x, y, box, arguments, behaviour)
        if width * height > _BOARD:
            self._frame.backdrop.note_fill(*box)

    def chip(
        self,
        label: str,
        x: float,
        y: float,
        size: float = 56,
        colour: str = "#c8372d",
        **behaviour: Unpack[Behaviour],
    ) -> None:
        """A casino chip."""
        with self.stack():
            behind = self._frame.backdrop.behind(x, y, size, size)
            self.picture(items.chip, x, y, size, size, colour, self.plain, behind, **behaviour)
            if label:
                tag = None if behaviour.get("tag") is None else (behaviour["tag"], "label")
                motion: Behaviour = {
                    "tag": tag,
                    "origin": behaviour.get("origin"),
                    "exit": behaviour.get("exit"),
                }
                self.text(label, x, y, size * 0.3, Colour.INK, bold=True, fit=size * 0.54, **motion)

    def suit(
        self, suit: str, x: float, y: float, size: float, colour: str, **behaviour: Unpack[Behaviour]
    ) -> None:
        """The deck's own pip for `S`, `H`, `D` or `C`."""
        suit = _suit_letter(suit)
        if self.plain:
            colour = self._frame.backdrop.readable(plain_ink(colour), x, y)
        behind = self._frame.backdrop.behind(x, y, size, size)
        self.picture(items.pip, x, y, size, size, suit, colour, behind, **behaviour)

    def suit_colour(self, suit: str) -> str:
        """The ink of a suit on paper, in the deck that the player chose."""
        return (art.plain_ink_of if self.plain else art.ink_of)(_suit_letter(suit), self.four_colour)

    def bubble(
        self,
        text: str,
        x: float,
        y: float,
        *,
        anchor: str = "center",
        wrap: float = 560,
        size: float = 17,
        width: float = 0,
        height: float = 0,
    ) -> None:
        """Words on a slip of paper, kept inside the window. `anchor` is `n`, `s` or `center`.

        The slip is at least `width` by `height`, so that it can cover what lies under it.
        """
        wrap = min(wrap, self.width - 40)
        across, down = self.measure(text, size, wrap=wrap)
        width, height = max(width, across + 28), max(height, down + 16)
        x = min(max(x, width / 2 + 6), self.width - width / 2 - 6)
        y += {"n": height / 2, "s": -height / 2}.get(anchor, 0)
        y = min(max(y, height / 2 + self.top), self.height - height / 2 - 4)
        self.panel(x, y, width, height, Colour.PAPER, outline=Colour.FAINT if self.plain else Colour.INK)
        self.text(text, x, y, size, Colour.INK, wrap=wrap)

    @contextmanager
    def later(self, seconds: float) -> Iterator[None]:
        """What is drawn in here appears, changes or moves after a wait. Its keys and clicks work at once."""
        before, self._frame.delay = self._frame.delay, seconds
        yield
        self._frame.delay = before

    @contextmanager
    def stack(self) -> Iterator[None]:
        """Dragging a piece in here takes along those drawn after it in here, like a run of cards."""
        outer, self._stack = self._stack, self._stack or _Stack()
        yield
        self._stack = outer

    def _ink(self, colour: str) -> str:
        return plain_ink(colour) if self.plain else colour

    def _put(
        self,
        maker: Callable[..., Any],
        arguments: tuple[Any, ...],
        x: float,
        y: float,
        box: tuple[float, float, float, float],
        caption: Hashable,
        behaviour: Behaviour,
    ) -> None:
        """Add a piece to the frame. `maker(*arguments)` gives its canvas items.

        `box` is the centre and size of the region in which it answers to the pointer. `caption` is what it
        shows, by which a second click can tell whether it has landed on the same thing.
        """
        stack = self._stack
        if not (behaviour or stack):
            return self._frame.put(maker, arguments, x, y)
        tag, origin, exit = behaviour.get("tag"), behaviour.get("origin"), behaviour.get("exit")
        if not stack and _MOTION_KEYWORDS.issuperset(behaviour):  # the usual case on a large grid
            return self._frame.put(maker, arguments, x, y, tag, origin, exit)
        if not _ALL_KEYWORDS.issuperset(behaviour):
            raise TypeError(f"A piece takes no argument {min(behaviour.keys() - _ALL_KEYWORDS)!r}.")
        offset = stack.offset if stack else None
        drag, tip = behaviour.get("drag"), behaviour.get("tip", "")
        clicks = behaviour.get("click"), behaviour.get("right"), behaviour.get("double")
        name = (x, y) if tag is None else tag
        if any(clicks) or drag is not None or tip:
            self._frame.inputs.regions.append(Region(name, *box, *clicks, drag, None, tip, caption))
        if drag is not None:
            tag, carried = name, self._pointer.carried
            if carried and carried.name == name and not offset:
                offset = carried.x - box[0], carried.y - box[1]
            if stack:
                stack.leader, stack.followers, stack.offset = name, 0, offset
        elif tag is None and stack and stack.leader is not None:  # so that it glides with its leader
            stack.followers += 1
            tag = (stack.leader, "follower", stack.followers)
        if offset:
            x, y = x + offset[0], y + offset[1]
        return self._frame.put(maker, arguments, x, y, tag, origin, exit, bool(offset))
