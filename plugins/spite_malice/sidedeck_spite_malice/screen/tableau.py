"""Drawing the cards, and the labels around them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple

from sidedeck import Box, Card, Colour, Place, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE, QUEEN, View, is_wild
from sidedeck_spite_malice.screen.layout import LABEL, LEFTOVERS, STOCK, Layout, Spot
from sidedeck_spite_malice.screen.tags import CardTags

Hands = Mapping[int, Sequence[Card | None]]  # the cards to show face up, by seat

_INDEXES = ("★", "A", *map(str, range(2, 11)), "J", "Q", "K")  # by rank
_KEY_CAPTIONS = {(PILE,): "key {}", HAND: "Hand: keys 1 to 5", DISCARDS: "Discards: keys {}"}
_LIFT = 8  # how far a picked card rises


class Marks(NamedTuple):
    """What the cards do when clicked, and which are movable, picked up, lit or labelled with a key."""

    touch: Callable[[Spot], object] = lambda spot: None
    play: Callable[[Spot], object] = lambda spot: None  # a double or right click
    movable: Collection[Spot] = ()
    raised: Spot | None = None
    lit: Collection[Spot] = ()
    keys: Mapping[Spot, str] = {}


class _Piece(NamedTuple):
    spot: Spot
    depth: int
    face: Card | None
    at: Place
    top: bool = True


def draw_middle(table: Table, layout: Layout) -> None:
    """A darker band sets the shared cards apart from the players' own."""
    band, shade = layout.middle, Colour.mix(Colour.WELL, Colour.PANEL, 0.4)
    table.panel(band.x, band.y, band.width + 4, band.height, shade, radius=0)
    if table.plain:
        for y in band.top, band.bottom:
            table.line([(band.left, y), (band.right, y)])


class Tableau:
    def __init__(self) -> None:
        self._tags = CardTags()

    def draw(self, table: Table, layout: Layout, view: View, hands: Hands, marks: Marks) -> None:
        _draw_centre(table, layout, view, marks)
        for seat in range(2):
            _draw_side(table, layout, view, marks, seat)
        pieces = list(_pieces(layout, view, hands))
        tags = self._tags.follow({piece[:2]: piece.face for piece in pieces})
        origins = {Spot(place, seat): layout[Spot(STOCK)] for place in HAND for seat in range(2)}
        if last := view.last:
            origins[landed := Spot.of(last.target, last.seat)] = layout[Spot(last.source, last.seat)]
            pieces.sort(key=lambda piece: piece.spot == landed)  # so that it flies over the rest
        for piece in pieces:
            origin = origins.get(piece.spot) if piece.top else None
            _draw_card(table, layout, piece, marks, tags[piece[:2]], origin)
        _draw_keys(table, layout, marks)
        if last and last.block:
            _draw_pill(table, "Blocked", *layout[Spot(PILE, 1 - last.seat)], layout.card + 4, Colour.BAD)


def _pieces(layout: Layout, view: View, hands: Hands) -> Iterator[_Piece]:
    if view.leftovers:
        yield _Piece(Spot(LEFTOVERS), len(view.leftovers), view.leftovers[-1], layout[Spot(LEFTOVERS)])
    if view.stock:
        yield _Piece(Spot(STOCK), 0, None, layout[Spot(STOCK)])
    for place, stack in zip(CENTRE, view.centre, strict=True):
        for depth in range(len(stack))[-2:]:  # the second shows while the top one is still in the air
            yield _Piece(Spot(place), depth, stack[depth], layout[Spot(place)], depth == len(stack) - 1)
    for seat, side in enumerate(view.sides):
        for place, heap in zip(DISCARDS, side.discards, strict=True):
            cards = layout.fan(spot := Spot(place, seat), len(heap)).cards
            for depth, at in enumerate(cards, len(heap) - len(cards)):
                yield _Piece(spot, depth, heap[depth], at, depth == len(heap) - 1)
        if side.top:
            yield _Piece(Spot(PILE, seat), side.left, side.top, layout[Spot(PILE, seat)])
        faces = dict(zip(HAND, hands.get(seat, [None] * 5), strict=True))
        held = list(compress(HAND, side.held))
        shown_at = held if seat == layout.near else HAND  # the far hand closes up its gaps
        for place, slot in zip(held, shown_at, strict=False):
            yield _Piece(Spot(place, seat), 0, faces[place], layout[Spot(slot, seat)])


def _draw_card(
    table: Table, layout: Layout, piece: _Piece, marks: Marks, tag: int, origin: Place | None
) -> None:
    spot, depth, face, (x, y), top = piece
    small = spot.place in HAND and spot.seat != layout.near
    if small and face:  # too small for its own index to be read
        width, height = layout.small_card, layout.far_hand.height
        _draw_tab(table, Box(x - width / 2, y - height / 2, width, height), face, 0.45 * height)
        return
    movable = top and spot in marks.movable
    if top and spot == marks.raised:
        y += _LIFT if spot.place in DISCARDS else -_LIFT  # a discard would cover the one under it
    table.card(
        face,
        x,
        y,
        layout.small_card if small else layout.card,
        tag=("card", tag),
        origin=origin,
        glow=top and spot in marks.lit,
        faded=spot.place == LEFTOVERS,
        click=partial(marks.touch, spot) if movable else None,
        right=partial(marks.play, spot) if movable else None,
        double=partial(marks.play, spot) if movable else None,
        drag=spot if movable else None,
    )
    if face and is_wild(face) and spot.place in CENTRE:
        size, ring = 0.62 * layout.card, Colour.LINE if table.plain else Colour.INK
        with table.later(0.2):  # when the card has landed
            disc = x, y, size, size
            table.panel(*disc, Colour.PAPER, outline=ring, weight=2, radius=size, tag=("wild", tag))
            table.text(_INDEXES[depth + 1], x, y, 0.58 * size, Colour.INK, bold=True, tag=("rank", tag))


def _draw_tab(table: Table, box: Box, card: Card | None, size: float, tucked: float = 0) -> None:
    """A card as only its rank. `tucked` is how much more of it lies under what is drawn next."""
    edge = Colour.mix(Colour.PAPER, Colour.INK, 0.3 if table.plain else 0.55)
    y, height = box.y + tucked / 2, box.height + tucked
    table.panel(box.x, y, box.width, height, Colour.PAPER, outline=edge, radius=4)
    if card is None:
        table.text("…", box.x, box.y, size, Colour.INK, bold=True)
    else:
        ink = table.suit_colour(card.suit) if card.rank else Colour.INK
        table.text(_INDEXES[card.rank], box.x, box.y + 0.5, size, ink, bold=True, fit=box.width - 2)


def _draw_pill(table: Table, words: str, x: float, y: float, room: float, fill: str) -> None:
    width = min(room, table.measure(words, 15, bold=True)[0] + 18)
    table.panel(x, y, width, 21, fill, radius=2 if table.plain else 11)
    table.text(words, x, y, 15, Colour.INK, bold=True, fit=width - 8)


def _label_place(layout: Layout, spot: Spot) -> Place:
    x, y = layout[spot]
    return x, y + (layout.tall + LABEL) / 2 + 1


def _draw_keys(table: Table, layout: Layout, marks: Marks) -> None:
    """Keys are named in words, never as a bare letter or digit that could be taken for a rank.

    While a card is picked or hinted at, each lit place has its own key. Otherwise a row has one caption.
    """
    if marks.raised:
        for spot in marks.lit:
            x, y = _label_place(layout, spot)
            _draw_pill(table, f"key {marks.keys[spot]}", x, y, layout.step, Colour.ACCENT)
    elif marks.keys:
        for places, caption in _KEY_CAPTIONS.items():
            spots = [Spot(place, layout.near) for place in places]
            labels = [_label_place(layout, spot) for spot in spots]
            (left, y), (right, _) = min(labels), max(labels)
            keys = " ".join(marks.keys[spot] for spot in spots)
            table.text(caption.format(keys), (left + right) / 2, y, 15, Colour.MUTED)


def _draw_centre(table: Table, layout: Layout, view: View, marks: Marks) -> None:
    for place, stack in zip(CENTRE, view.centre, strict=True):
        spot = Spot(place)
        table.slot(*layout[spot], layout.card, "Ace", glow=not stack and spot in marks.lit)
        if stack and not (marks.raised and spot in marks.lit):
            wanted = f"next {_INDEXES[len(stack) + 1]}" if len(stack) < QUEEN else "done"
            table.text(wanted, *_label_place(layout, spot), 15, Colour.MUTED)
    table.slot(*layout[Spot(STOCK)], layout.card)
    labels = {STOCK: f"Stock {view.stock}"}
    if view.leftovers and layout[Spot(LEFTOVERS)] == layout[Spot(STOCK)]:
        labels[STOCK] += f" + {len(view.leftovers)}"
    elif view.leftovers:
        words = f"{len(view.leftovers)} left over"
        labels[LEFTOVERS] = words if table.measure(words, 13)[0] < layout.step else f"+ {len(view.leftovers)}"
    for place, label in labels.items():
        table.text(label, *_label_place(layout, Spot(place)), 15, Colour.MUTED, fit=layout.step - 2)


def _draw_side(table: Table, layout: Layout, view: View, marks: Marks, seat: int) -> None:
    side = view.sides[seat]
    for place, heap in zip(DISCARDS, side.discards, strict=True):
        spot = Spot(place, seat)
        table.slot(*layout[spot], layout.card, glow=not heap and spot in marks.lit)
        table.text("Discards", *layout[spot], 15, Colour.MARKING, fit=layout.card - 8)
        fan = layout.fan(spot, len(heap))
        for number, box in enumerate(fan.tabs):
            card = None if fan.omitted and number == 0 else heap[fan.omitted + number]
            _draw_tab(table, box, card, 0.75 * box.height, tucked=9)
    for place, held in zip(HAND, side.held, strict=True):
        if seat == layout.near and not held:
            outline = Colour.mix(Colour.FELT, Colour.MARKING, 0.3)
            table.panel(*layout[Spot(place, seat)], layout.card, layout.tall, "", outline=outline, radius=6)
    x, y = layout[Spot(PILE, seat)]
    table.slot(x, y, layout.card)
    for under in reversed(range(1, 1 + (side.left + 6) // 8)):  # the pile looks as thick as it is
        table.card(None, x + 2.5 * under, y + 1.5 * under, layout.card)
    top = y - layout.tall / 2
    table.text(str(side.left), x, top - 42, 22 if table.plain else 30, bold=True)
    table.text("in the pile", x, top - 18, 15, Colour.MUTED, fit=layout.step)
