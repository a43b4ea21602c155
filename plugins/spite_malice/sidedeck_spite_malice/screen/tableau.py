"""Drawing the cards."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sidedeck import Card, Colour, Place, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE, QUEEN, View, is_wild
from sidedeck_spite_malice.screen.layout import LEFTOVERS, STOCK, Layout, Spot
from sidedeck_spite_malice.screen.tags import CardTags

Hands = Mapping[int, Sequence[Card | None]]  # the cards to show face up, by seat

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q")
_GAP = Colour.mix(Colour.FELT, Colour.MARKING, 0.3)  # marks where a card of the hand was


class Marks(NamedTuple):
    """What the cards do when clicked, and which are movable, picked up, lit or labelled with a key."""

    touch: Callable[[Spot], object] = lambda spot: None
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
            place = piece.spot.place
            if place not in CENTRE or piece.depth >= len(view.centre[CENTRE.index(place)]) - 2:
                origin = origins.get(piece.spot) if piece.top else None
                _draw_card(table, layout, piece, marks, tags[piece[:2]], origin)
        for spot, key in marks.keys.items():
            if spot != marks.raised:
                _draw_key(table, layout, spot, key)


def _pieces(layout: Layout, view: View, hands: Hands) -> Iterator[_Piece]:
    if view.leftovers:
        yield _Piece(Spot(LEFTOVERS), len(view.leftovers), view.leftovers[-1], layout[Spot(LEFTOVERS)])
    if view.stock:
        yield _Piece(Spot(STOCK), 0, None, layout[Spot(STOCK)])
    for place, stack in zip(CENTRE, view.centre, strict=True):
        for depth, card in enumerate(stack):
            yield _Piece(Spot(place), depth, card, layout[Spot(place)], depth == len(stack) - 1)
    for seat, side in enumerate(view.sides):
        for place, heap in zip(DISCARDS, side.discards, strict=True):
            x, y = layout[spot := Spot(place, seat)]
            for depth, down in enumerate(layout.fan(len(heap))):
                yield _Piece(spot, depth, heap[depth], (x, y + down), depth == len(heap) - 1)
        if side.top:
            yield _Piece(Spot(PILE, seat), side.left, side.top, layout[Spot(PILE, seat)])
        for place, held, face in zip(HAND, side.held, hands.get(seat, [None] * 5), strict=True):
            if held:
                yield _Piece(Spot(place, seat), 0, face, layout[Spot(place, seat)])


def _draw_card(
    table: Table, layout: Layout, piece: _Piece, marks: Marks, tag: int, origin: Place | None
) -> None:
    spot, depth, face, (x, y), top = piece
    movable = top and spot in marks.movable
    if top and spot == marks.raised:
        y += 10 if spot.place in DISCARDS or (spot.place in HAND and spot.seat != layout.near) else -10
    table.card(
        face,
        x,
        y,
        layout.card,
        tag=("card", tag),
        origin=origin,
        glow=top and spot in marks.lit,
        faded=spot.place == LEFTOVERS,
        click=partial(marks.touch, spot) if movable else None,
        drag=spot if movable else None,
    )
    if face and is_wild(face) and spot.place in CENTRE:
        size = 0.62 * layout.card
        with table.later(0.2):  # when the card has landed
            table.panel(
                x, y, size, size, Colour.ACCENT, outline=Colour.INK, weight=2, radius=size, tag=("wild", tag)
            )
            table.text(_RANKS[depth], x, y, 0.58 * size, Colour.INK, bold=True, tag=("rank", tag))


def _draw_key(table: Table, layout: Layout, spot: Spot, key: str) -> None:
    x, y = layout[spot]
    at_the_top = spot.place in HAND and spot.seat != layout.near
    y += (layout.tall / 2 + 14) * (1 if at_the_top else -1)
    table.panel(x, y, 22, 20, Colour.PANEL, outline=Colour.LINE, radius=5)
    table.text(key.upper(), x, y, 14, Colour.MUTED, bold=True)


def _draw_centre(table: Table, layout: Layout, view: View, marks: Marks) -> None:
    below = layout.tall / 2 + 15
    for place, stack in zip(CENTRE, view.centre, strict=True):
        x, y = layout[spot := Spot(place)]
        table.slot(x, y, layout.card, "A", glow=not stack and spot in marks.lit)
        wanted = f"next {_RANKS[len(stack)]}" if len(stack) < QUEEN else "done"
        table.text(wanted, x, y + below, 15, Colour.MUTED)
    x, y = layout[Spot(STOCK)]
    table.slot(x, y, layout.card)
    table.text(f"Stock {view.stock}", x, y + below, 15, Colour.MUTED, fit=layout.step)
    if view.leftovers:  # they lie under the stock
        table.text(f"{len(view.leftovers)} left over", x, y - below, 15, Colour.MUTED, fit=layout.step + 8)


def _draw_side(table: Table, layout: Layout, view: View, marks: Marks, seat: int) -> None:
    side = view.sides[seat]
    for place, heap in zip(DISCARDS, side.discards, strict=True):
        spot = Spot(place, seat)
        table.slot(*layout[spot], layout.card, glow=not heap and spot in marks.lit)
        table.text("Discards", *layout[spot], 15, Colour.MARKING)
    for place, held in zip(HAND, side.held, strict=True):
        if not held:
            table.panel(*layout[Spot(place, seat)], layout.card, layout.tall, "", outline=_GAP, radius=6)
    x, y = layout[Spot(PILE, seat)]
    table.slot(x, y, layout.card)
    for under in reversed(range(1, 1 + (side.left + 6) // 8)):
        table.card(None, x + 3 * under, y + 3 * under, layout.card)
    table.text(str(side.left), x + 3, y + layout.tall / 2 + 36, 34, bold=True)
    table.text("in the pile", x + 3, y + layout.tall / 2 + 64, 15, Colour.MUTED)
