"""Entering a deal from a newspaper, by clicking its cards or typing its hands."""

from collections.abc import Callable
from functools import partial
from random import Random

from sidedeck import Card, Colour, Problem, Sheet, Table
from sidedeck_bridge.rules import (
    EAST,
    NORTH,
    PACK,
    SEAT_NAMES,
    SEATS,
    SOUTH,
    VULNERABILITIES,
    WEST,
    Board,
    Hand,
    counted,
    left_of,
    parse_cards,
    sort_hand,
    vulnerability_label,
)
from sidedeck_bridge.screen.widgets import diagram
from sidedeck_bridge.screen.widgets.controls import button_row, stepper
from sidedeck_bridge.screen.widgets.tiles import card_tile

_WIDTH, _ACROSS, _DOWN = 832, 64, 40
_LONGEST = 60  # characters typed for one hand


class HandEntry(Sheet):
    """`then` is given the board, a seat whose hand was given, and how many cards were dealt at random."""

    def __init__(self, then: Callable[[Board, int, int], object]) -> None:
        self._then = then
        self._holders: dict[Card, int] = {}
        self._small: set[Card] = set()  # those that stand for an x, and give way to a card that is named
        self._seat = self._dealer = NORTH
        self._vul = 0
        self._typed = self._error = ""

    def _hand(self, seat: int) -> Hand:
        return sort_hand(card for card, holder in self._holders.items() if holder == seat)

    @property
    def _name(self) -> str:
        return SEAT_NAMES[self._seat]

    @property
    def _free(self) -> list[Card]:
        return [card for card in PACK if card not in self._holders]

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Enter a hand", _WIDTH, 450)
        for seat in range(4):
            x, y = left + diagram.WIDTH / 2 + (diagram.WIDTH + 8) * seat, top + diagram.HEIGHT / 2 + 2
            hand = self._hand(seat)
            table.area(x, y, diagram.WIDTH, diagram.HEIGHT, click=partial(self._turn_to, seat))
            about = "" if len(hand) == 13 else f"{len(hand)} of 13"
            diagram.draw_hand(table, hand, seat, x, y, about, lit=seat == self._seat)
        x, vul = left + _WIDTH - 98, list(VULNERABILITIES.values())[self._vul]
        dealer = f"Dealer {SEAT_NAMES[self._dealer]}"
        stepper(table, dealer, x, top + 28, 196, self._step_dealer, ("Left", "Right"))
        stepper(table, vulnerability_label(vul), x, top + 82, 196, self._step_vul, ("Up", "Down"))
        self._draw_pack(table, left, top + 126)
        self._draw_typing(table, left, top + 320)
        done = ("Take the hand", self._take_typed) if self._typed else ("Done", self._finish)
        buttons = [(*done, "Return"), ("Cancel", self.cancel, "Escape")]
        button_row(table, buttons, left + _WIDTH, top + 428, 1, "Return")
        keys = "Tab: next hand.  ← →: dealer.  ↑ ↓: vulnerability."
        table.text(keys, left, top + 428, 15, Colour.MUTED, anchor="w")
        table.key("Tab", partial(self._turn_to, left_of(self._seat)))
        table.key("Ctrl+v", lambda: self._type(" ".join(table.clipboard[: 2 * _LONGEST].split())))
        table.typing(self._type)

    def _draw_pack(self, table: Table, left: float, top: float) -> None:
        for place, card in enumerate(PACK):
            x, y = left + _ACROSS * (place % 13 + 0.5), top + _DOWN * (place // 13 + 0.5)
            hot = table.area(x, y, _ACROSS, _DOWN, click=partial(self._click, card), tag=("enter", card))
            holder = self._holders.get(card)
            if holder is None or holder == self._seat:
                fill = Colour.PAPER if holder is None else Colour.ACCENT
                if hot:
                    fill = Colour.mix(fill, Colour.ACCENT, 0.3)
                card_tile(table, card, x, y, _ACROSS - 5, _DOWN - 5, fill)
            else:
                table.panel(x, y, _ACROSS - 5, _DOWN - 5, Colour.CONTROL if hot else Colour.WELL, radius=5)
                table.text(card.label, x - 4, y, 16, Colour.MUTED)
            if holder is not None:
                ink = Colour.INK if holder == self._seat else Colour.TEXT
                table.text(SEATS[holder], x + _ACROSS / 2 - 11, y + 9, 12, ink, bold=True)

    def _draw_typing(self, table: Table, left: float, y: float) -> None:
        table.panel(left + _WIDTH / 2, y, _WIDTH, 38, Colour.INSET, outline=Colour.ACCENT, radius=8)
        invitation = f"Click {self._name}'s cards, or type them: KQ3 AJ4 Q98x K72, with - for a void"
        ink = Colour.TEXT if self._typed else Colour.MUTED
        table.text(self._typed or invitation, left + 14, y, 17, ink, anchor="w", fit=_WIDTH - 28)
        chance = self._left_to_chance()
        note = f"{counted(chance, 'card')} will be dealt at random." if chance and self._holders else ""
        ink = Colour.BAD if self._error else Colour.MUTED
        table.text(self._error or note, left, y + 42, 16, ink, anchor="w", fit=_WIDTH)

    def _left_to_chance(self) -> int:
        short = sum(len(self._hand(seat)) < 13 for seat in range(4))
        return len(self._free) if short > 1 else 0

    def _step_dealer(self, by: int) -> None:
        self._dealer = (self._dealer + by) % 4

    def _step_vul(self, by: int) -> None:
        self._vul = (self._vul + by) % 4

    def _type(self, typed: str) -> None:
        self._typed = (self._typed[:-1] if typed == "\b" else self._typed + typed).lstrip()[:_LONGEST]
        self._error = ""

    def _turn_to(self, seat: int) -> None:
        if self._typed:
            self._take_typed()
        if not self._typed:
            self._seat = seat

    def _click(self, card: Card) -> None:
        self._error = ""
        self._small.discard(card)
        if self._holders.get(card) == self._seat:
            del self._holders[card]
        elif len(self._hand(self._seat)) == 13:
            self._error = f"{self._name} has 13 cards. Click one to take it back, or choose another hand."
        else:
            self._holders[card] = self._seat
            if len(self._hand(self._seat)) == 13:
                self._go_on()

    def _go_on(self) -> None:
        later = ((self._seat + turn) % 4 for turn in range(1, 4))
        self._seat = next((seat for seat in later if len(self._hand(seat)) < 13), self._seat)

    def _take_typed(self) -> None:
        holders = {card: seat for card, seat in self._holders.items() if seat != self._seat}
        small = self._small & holders.keys()
        try:
            named = parse_cards(self._typed.upper().replace("X", "-"))
            for card in holders.keys() & named:
                if card not in small:
                    raise Problem(f"{SEAT_NAMES[holders[card]]} holds the {card.label}")
                [other] = parse_cards(f"{card.suit}x", set(PACK).difference(holders, named))
                holders[other] = holders.pop(card)
                small ^= {card, other}
            hand = parse_cards(self._typed, set(PACK).difference(holders))
            if len(hand) > 13:
                raise Problem(f"that is {len(hand)} cards")
        except Problem as problem:
            self._error = f"{str(problem)[0].upper()}{str(problem)[1:]}."
            return
        self._holders = holders | dict.fromkeys(hand, self._seat)
        self._small = small | set(hand).difference(named)
        self._typed = ""
        if len(hand) == 13:
            self._go_on()
        else:
            self._error = f"{self._name} has only {counted(len(hand), 'card')}."

    def _finish(self) -> None:
        if not self._holders:
            self._error = "Enter at least one hand."
            return
        rest = self._free
        Random().shuffle(rest)
        hands = [list(self._hand(seat)) for seat in range(4)]
        deal = tuple(sort_hand(hand + [rest.pop() for _ in range(13 - len(hand))]) for hand in hands)
        self.close()
        vul = list(VULNERABILITIES.values())[self._vul]
        at_random, player = self._left_to_chance(), SOUTH
        if at_random:  # the person takes a hand that was given
            player = max((SOUTH, WEST, EAST, NORTH), key=lambda seat: len(hands[seat]))
        self._then(Board(deal, self._dealer, vul, number="1"), player, at_random)
