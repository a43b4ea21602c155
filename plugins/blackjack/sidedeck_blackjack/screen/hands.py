"""The cards and bets of a round."""

from collections.abc import Hashable

from sidedeck import Colour, Table
from sidedeck_blackjack.rules import Hand, Outcome, Phase, Round
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.chips import draw_stack
from sidedeck_blackjack.screen.layout import CARD, Layout
from sidedeck_blackjack.screen.timing import Timing, dealer_tags, hand_tags

_WIDEST_HAND = 320
_FAN = 54  # from one card to the next, where there is room
_BESIDE = 150  # from the middle of the table to the dealer's total


def gain_colour(amount: float) -> str:
    return Colour.GOOD if amount > 0 else Colour.BAD if amount < 0 else Colour.TEXT


def draw_dealer(table: Table, layout: Layout, round: Round, timing: Timing) -> None:
    """The hole card lies under the upcard. The row grows to the right, so it gives nothing away early."""
    tags = dealer_tags(round)
    first, step = layout.x - _FAN / 2, min(_FAN, 180 / (len(tags) - 1))
    for place, index in enumerate((1, 0, *range(2, len(tags)))):
        card, tag = round.dealer[index] if index < len(round.dealer) else None, tags[index]
        with table.later(timing.start(tag)):
            table.card(
                card,
                first + step * place,
                layout.dealer,
                CARD,
                tag=tag,
                origin=layout.shoe,
                exit=layout.discards,
            )
    with table.later(timing.landed(tags)):
        x = layout.x - _BESIDE
        table.text("Dealer", x, layout.dealer - 30, 16, Colour.MUTED, tag=(round.number, "caption"))
        _badge(table, words.dealer_label(round), x, layout.dealer, (round.number, "dealer"))


def draw_hands(table: Table, layout: Layout, round: Round, timing: Timing) -> None:
    room = min(_WIDEST_HAND, (layout.right - layout.left) / len(round.hands))
    for index, (hand, tags) in enumerate(zip(round.hands, hand_tags(round), strict=True)):
        x = layout.x + room * (index - (len(round.hands) - 1) / 2)
        in_play = round.phase is not Phase.BET and index == round.active
        step = min(_FAN, (room - CARD - 20) / max(1, len(tags) - 1))
        if (in_play and len(round.hands) > 1) or hand.outcome is Outcome.BLACKJACK:
            size, ring = (CARD + step * (len(tags) - 1) + 12, 1.4 * CARD + 12), (round.number, "ring")
            with table.later(timing.end if hand.outcome else timing.start(tags[-1])):
                table.panel(x, layout.hands, *size, "", outline=Colour.ACCENT, weight=4, radius=12, tag=ring)
        for place, (card, tag) in enumerate(zip(hand.cards, tags, strict=True)):
            at = x + step * (place - (len(tags) - 1) / 2), layout.hands
            with table.later(timing.start(tag)):
                table.card(card, *at, CARD, tag=tag, origin=layout.shoe, exit=layout.discards)
        name = (round.number, index)
        with table.later(timing.end if hand.outcome else timing.landed(tags)):
            lit = Colour.ACCENT if in_play else Colour.GOOD if hand.won > 0 else ""
            _badge(table, words.hand_label(hand), x, layout.hands + 94, name, lit)
        _draw_bet(table, layout, hand, x, name, timing)
    if round.insurance:
        _draw_insurance(table, layout, round, timing)


def draw_wager(table: Table, layout: Layout, amount: int, number: int) -> None:
    """The bet for round `number`, while it is being made."""
    for side in (-1, 1):
        table.slot(layout.x + side * (CARD / 2 + 5), layout.dealer, CARD)
    at = layout.x, layout.hands + 22
    table.panel(*at, 124, 124, Colour.WELL, outline=Colour.MARKING, weight=2, radius=62)
    if amount:
        draw_stack(table, amount, at, ((number, 0), "bet"), (layout.x, layout.dock), layout.bankroll, size=72)
        table.text(dollars(amount), layout.x, at[1] + 88, 24, bold=True)
    else:
        table.text("BET", *at, 19, Colour.MARKING, bold=True)


def _draw_bet(table: Table, layout: Layout, hand: Hand, x: float, name: Hashable, timing: Timing) -> None:
    """A losing bet goes to the dealer, and a winning one is joined by its winnings."""
    place, lost = (x - 28, layout.bets), hand.won < 0
    with table.later(timing.end if lost else 0):
        at, exit = (layout.rack, None) if lost else (place, layout.bankroll)
        draw_stack(table, hand.bet, at, (name, "bet"), place if lost else layout.bankroll, exit)
    with table.later(timing.end if hand.outcome else 0):
        if hand.won > 0:
            draw_stack(table, hand.won, (x - 78, layout.bets), (name, "won"), layout.rack, layout.bankroll)
        amount = dollars(hand.won, signed=True) if hand.won else dollars(hand.bet)
        across, anchor = (x, "center") if lost else (x + 2, "w")
        ink, tag = gain_colour(hand.won), (name, "sum")
        table.text(amount, across, layout.bets, 19, ink, bold=True, anchor=anchor, fit=104, tag=tag)


def _draw_insurance(table: Table, layout: Layout, round: Round, timing: Timing) -> None:
    with table.later(timing.end):
        amount = dollars(round.insurance_won, signed=True)
        x, y = layout.x - _BESIDE, layout.dealer + 34
        table.text(f"Insurance {amount}", x, y, 15, gain_colour(round.insurance_won), fit=124)


def _badge(table: Table, text: str, x: float, y: float, name: Hashable, lit: str = "") -> None:
    fill, ink = (lit, Colour.INK) if lit else (Colour.PANEL, Colour.TEXT)
    width = max(48, table.measure(text, 18, bold=True)[0] + 26)
    table.panel(x, y, width, 30, fill, radius=15, tag=(name, "badge"))
    table.text(text, x, y, 18, ink, bold=True, tag=(name, "total"))
