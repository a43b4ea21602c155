"""The cards and bets of a round."""

from collections.abc import Hashable

from sidedeck import Colour, Place, Table
from sidedeck_blackjack.rules import Hand, Outcome, Phase, Round, View
from sidedeck_blackjack.rules.dealing import blackjack_possible
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.chips import draw_stack
from sidedeck_blackjack.screen.layout import ASPECT, Layout
from sidedeck_blackjack.screen.timing import Timing, dealer_tags, hand_tags

# The step from one card of a hand to the next, in card widths.
_FAN = 0.55  # across, when there is room
_LEAST_FAN, _DROP = 0.27, 0.34  # the least that shows each card's rank: across, and downwards
_BETWEEN = 18  # the least gap between hands


def gain_colour(amount: float) -> str:
    return Colour.GOOD if amount > 0 else Colour.BAD if amount < 0 else Colour.TEXT


def fan(count: int, x: float, y: float, width: float, room: tuple[float, float]) -> list[Place]:
    """Places for a hand of cards within `room`, which is a width and a height.

    A hand with too little width to show each rank also steps downwards.
    """
    gaps = max(1, count - 1)
    across = min(_FAN * width, (room[0] - width) / gaps)
    down = min(_DROP * width, (room[1] - ASPECT * width) / gaps) if across < _LEAST_FAN * width - 0.5 else 0
    return [
        (x + across * (place - (count - 1) / 2), y + down * (place - (count - 1) / 2))
        for place in range(count)
    ]


def draw_dealer(table: Table, layout: Layout, view: View, timing: Timing) -> None:
    """The hole card lies under the upcard. The row grows to the right, so it gives nothing away early."""
    round = view.round
    tags, card, (left, right) = dealer_tags(view), layout.dealer_card, layout.dealer_room
    first = left + card / 2 if layout.menu is None else layout.x - _FAN * card / 2
    if len(tags) > 3 and layout.menu is not None:
        first = max(left + card / 2, layout.x - _FAN * card)
    step = min(_FAN * card, (right - card / 2 - first) / max(1, len(tags) - 1))
    order = [1, 0, *range(2, len(tags))] if view.house.hole_card else range(len(tags))
    for place, index in enumerate(order):
        shown, tag = round.dealer[index] if index < len(round.dealer) else None, tags[index]
        at = first + step * place, layout.dealer
        with table.later(timing.start(tag)):
            table.card(shown, *at, card, tag=tag, origin=layout.shoe, exit=layout.discards)
    with table.later(timing.landed(tags)):
        x, y = layout.dealer_badge
        label = words.dealer_label(round)
        if layout.menu is None:
            table.text("Dealer", x, y - 30, 16, Colour.MUTED, tag=(round.number, "caption"))
        else:
            label = f"Dealer: {label}"
        draw_badge(table, label, x, y, (round.number, "dealer"))
    if round.insurance:
        _draw_insurance(table, layout, view, timing)


def draw_hands(table: Table, layout: Layout, round: Round, timing: Timing) -> None:
    count = len(round.hands)
    room = min(3.3 * layout.card, layout.width / count)
    for index, (hand, tags) in enumerate(zip(round.hands, hand_tags(round), strict=True)):
        x = layout.x + room * (index - (count - 1) / 2)
        in_play = round.phase is not Phase.BET and index == round.active
        card = _card_width(layout, round, hand, room)
        places = fan(len(tags), x, layout.hands, card, (room - _BETWEEN, ASPECT * layout.card))
        if (in_play and count > 1) or hand.outcome is Outcome.BLACKJACK:
            with table.later(timing.end if hand.outcome else timing.start(tags[-1])):
                _draw_ring(table, (x, layout.hands), places, card, (round.number, "ring"))
        for shown, tag, at in zip(hand.cards, tags, places, strict=True):
            with table.later(timing.start(tag)):
                table.card(shown, *at, card, tag=tag, origin=layout.shoe, exit=layout.discards)
        name = (round.number, index)
        with table.later(timing.end if hand.outcome else timing.landed(tags)):
            lit = Colour.ACCENT if in_play else Colour.GOOD if hand.won > 0 else ""
            draw_badge(table, words.hand_label(hand), x, layout.badges, name, lit, room - 4)
        _draw_bet(table, layout, hand, (x, room), name, timing)


def _draw_ring(table: Table, at: Place, cards: list[Place], card: float, tag: Hashable) -> None:
    """An outline round a hand whose middle is `at`. `card` is the width of one card."""
    (left, top), (right, bottom) = cards[0], cards[-1]
    size, weight = (card + right - left + 12, ASPECT * card + bottom - top + 12), 2 if table.plain else 4
    table.panel(*at, *size, "", outline=Colour.ACCENT, weight=weight, radius=12, tag=tag)


def _card_width(layout: Layout, round: Round, hand: Hand, room: float) -> float:
    """Cards shrink after a split, and in a hand so long that `fan` could not otherwise show each rank."""
    gaps = len(hand.cards) - 1
    legible = max((room - _BETWEEN) / (1 + _LEAST_FAN * gaps), ASPECT * layout.card / (ASPECT + _DROP * gaps))
    after_split = max(0.56 * room, min(0.7 * room, 0.6 * layout.card))
    return min(layout.card, legible, after_split if len(round.hands) > 1 else room)


def draw_wager(table: Table, layout: Layout, amount: int, number: int) -> None:
    """The bet for round `number`, while it is being made."""
    card = min(layout.dealer_card, layout.dealer_room[1] - layout.x - 5)
    for side in (-1, 1):
        table.slot(layout.x + side * (card / 2 + 5), layout.dealer, card)
    if table.plain:
        table.panel(layout.x, layout.hands, 2 * card + 10, 76, outline=Colour.LINE)
        table.text("Amount", layout.x, layout.hands - 16, 15, Colour.MUTED)
        table.text(dollars(amount), layout.x, layout.hands + 12, 21, bold=True)
        return
    size = min(1.27 * layout.card, 160)
    at = layout.x, layout.hands + (4 if layout.narrow else 22)
    table.panel(*at, size, size, Colour.WELL, outline=Colour.MARKING, weight=2, radius=size / 2)
    if amount:
        tag = (number, 0), "bet"
        draw_stack(table, amount, at, tag, (layout.x, layout.dock), layout.bankroll, 0.58 * size)
        table.text(dollars(amount), layout.x, at[1] + size / 2 + 26, 24, bold=True)
    else:
        table.text("BET", *at, 19, Colour.MARKING, bold=True)


def _draw_bet(
    table: Table, layout: Layout, hand: Hand, column: tuple[float, float], name: Hashable, timing: Timing
) -> None:
    """A losing bet goes to the dealer, and a winning one is joined by its winnings.

    `column` is the middle of the hand and its width. Without the width for chips, or in the plain look,
    the sum stands alone.
    """
    (x, room), y, lost = column, layout.bets, hand.won < 0
    chip = 28 if layout.narrow else 42
    has_chips = room > 5.4 * chip and not table.plain
    if has_chips:
        place = x - 7 - chip / 2, y
        with table.later(timing.end if lost else 0):
            at, exit = (layout.rack, None) if lost else (place, layout.bankroll)
            draw_stack(table, hand.bet, at, (name, "bet"), place if lost else layout.bankroll, exit, chip)
    with table.later(timing.end if hand.outcome else 0):
        if hand.won > 0 and has_chips:
            at = x - 15 - 1.5 * chip, y
            draw_stack(table, hand.won, at, (name, "won"), layout.rack, layout.bankroll, chip)
        amount = dollars(hand.won, signed=True) if hand.won else dollars(hand.bet)
        across, anchor = (x + 2, "w") if has_chips and not lost else (x, "center")
        ink, tag = gain_colour(hand.won), (name, "sum")
        table.text(amount, across, y, 19, ink, bold=True, anchor=anchor, fit=104, tag=tag)


def _draw_insurance(table: Table, layout: Layout, view: View, timing: Timing) -> None:
    round = view.round
    undecided = round.phase is not Phase.BET and blackjack_possible(view.house, round)
    amount = dollars(round.insurance) if undecided else dollars(round.insurance_won, signed=True)
    x, y = layout.dealer_badge
    x, y = (x, y + 34) if layout.menu is None else (layout.left + 66, y + 12)
    ink = gain_colour(0 if undecided else round.insurance_won)
    with table.later(timing.end):
        table.text(f"Insurance {amount}", x, y, 15, ink, fit=116)


def draw_badge(
    table: Table, text: str, x: float, y: float, name: Hashable, lit: str = "", room: float = 240
) -> None:
    fill, ink = (lit, Colour.INK) if lit else (Colour.PANEL, Colour.TEXT)
    width = min(room, max(48, table.measure(text, 18, bold=True)[0] + 26))
    outline = Colour.LINE if table.plain else ""
    table.panel(x, y, width, 30, fill, outline=outline, radius=15, tag=(name, "badge"))
    table.text(text, x, y, 18, ink, bold=True, fit=width - 12, tag=(name, "total"))
