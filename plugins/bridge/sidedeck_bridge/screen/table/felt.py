"""The four hands, their names, and the trick between them."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from sidedeck import Card, Colour, Table
from sidedeck_bridge.rules import SEAT_NAMES, SUITS, Hand, Trick, View, counted, holding, points
from sidedeck_bridge.screen.table.places import BOTTOM, TOP, WING, Places

# Trumps lie on the left, and the colours alternate.
_SUIT_ORDERS = {"H": "HSDC", "D": "DSHC", "C": "CHSD"}
_FAN_WIDTHS = {TOP: 78, BOTTOM: 86}
_ROW_WIDTH, _BACK_WIDTH = 56, 54
_ROW_STEP = 50  # which leaves room for three lines of words below


class Felt(NamedTuple):
    """One frame of a deal."""

    table: Table
    places: Places
    deal: View
    turn: int | None = None  # the seat whose name is lit
    play: Callable[[Card], object] | None = None  # given while the player is to play from that seat
    lit: Collection[Card] = ()

    def draw_hands(self) -> None:
        played = [seat for trick in self.deal.tricks for seat, _ in trick.plays]
        for seat in range(4):
            if self.deal.hands[seat] is None:
                self._backs(seat, 13 - played.count(seat))
            else:
                self._faces(seat)
            self._name(seat)

    def draw_trick(self, trick: Trick) -> None:
        whole = len(trick.cards) == 4
        for seat, card in trick.plays:
            self.table.card(
                card,
                *self.places.played(seat),
                76,
                tag=self._tag(card),
                origin=self.places.seat(seat),
                exit=self.places.seat(trick.winner) if whole else None,
                glow=whole and seat == trick.winner,
            )

    def _tag(self, *piece: object) -> tuple[object, ...]:
        """A new deal has new pieces, so that they are dealt and do not slide over from the last."""
        return self.deal.hands[self.places.player], *piece

    def _backs(self, seat: int, held: int) -> None:
        (x, y), origin = self.places.seat(seat), (self.places.x, self.places.y)
        fanned = self.places.position(seat) in _FAN_WIDTHS
        for index in range(held):
            along = index - (held - 1) / 2
            place = (x + 16 * along, y - 18) if fanned else (x + 5 * along, y)
            self.table.card(None, *place, _BACK_WIDTH, tag=self._tag(seat, index), origin=origin)

    def _faces(self, seat: int) -> None:
        table, hand = self.table, self.deal.remaining(seat)
        order = _SUIT_ORDERS.get(self.deal.contract.strain if self.deal.contract else "", "SHCD")
        suits = [holding(hand, suit) for suit in order]
        play = self.play if seat == self.turn else None
        legal = self.deal.legal_cards if play else hand
        position = self.places.position(seat)
        width = _FAN_WIDTHS.get(position, _ROW_WIDTH)
        origin = self.places.seat(seat) if self.deal.cards else (self.places.x, self.places.y)
        for card, x, y in self._fan(seat, suits) if position in _FAN_WIDTHS else self._rows(seat, suits):
            hot = play and table.area(x, y, width, width * 1.4, click=partial(play, card), tag=card)
            if card in legal and (hot or card in self.lit):
                y -= 10 if position == BOTTOM else 5
            glow, faded = card in self.lit, card not in legal
            table.card(card, x, y, width, tag=self._tag(card), origin=origin, glow=glow, faded=faded)

    def _fan(self, seat: int, suits: list[Hand]) -> Iterator[tuple[Card, float, float]]:
        """Each suit is a fan of its own."""
        suits = [suit for suit in suits if suit]
        between = _FAN_WIDTHS[self.places.position(seat)] + 9
        step = min(44, (self.places.width - 16 - 4 * (_FAN_WIDTHS[BOTTOM] + 9)) / 9)
        x, y = self.places.seat(seat)
        x -= (sum(len(suit) - 1 for suit in suits) * step + (len(suits) - 1) * between) / 2
        for suit in suits:
            for index, card in enumerate(suit):
                yield card, x + step * index, y
            x += step * (len(suit) - 1) + between

    def _rows(self, seat: int, suits: list[Hand]) -> Iterator[tuple[Card, float, float]]:
        """Each suit is a row, and the rows keep their left edge as cards are played."""
        longest = max(len(holding(self.deal.hands[seat] or (), suit)) for suit in SUITS)
        span = min(WING - _ROW_WIDTH, 30 * (longest - 1))
        x, y = self.places.seat(seat)
        for row, suit in enumerate(suits):
            step = min(30, span / max(1, len(suit) - 1))
            for index, card in enumerate(suit):
                yield card, x - span / 2 + step * index, y - 91 + _ROW_STEP * row

    def _name(self, seat: int) -> None:
        table, places, deal = self.table, self.places, self.deal
        hand, contract = deal.hands[seat], deal.contract
        about = ""
        if contract and (deal.cards or self.turn is not None):
            about = {contract.declarer: "declarer", contract.dummy: "dummy"}.get(seat, "")
        elif hand:
            about = counted(points(hand), "point")
        name = ("► " if seat == self.turn else "") + SEAT_NAMES[seat]
        widths = table.measure(name, 16, bold=True)[0], table.measure(about, 15)[0] + 7 if about else 0
        width = sum(widths) + 26
        x, y = places.seat(seat)
        if places.position(seat) == BOTTOM:
            x, y = 14 + width / 2, places.prompt
        elif places.position(seat) == TOP:
            y = 138 if hand else 103
        else:
            y -= 148 if hand else 58
        fill, ink, note = Colour.PANEL, Colour.TEXT, Colour.MUTED
        if seat == self.turn:
            fill, ink, note = Colour.ACCENT, Colour.INK, Colour.INK
        table.panel(x, y, width, 27, fill, radius=14)
        table.text(name, x - width / 2 + 13, y, 16, ink, bold=True, anchor="w")
        table.text(about, x + width / 2 - 13, y, 15, note, anchor="e")
