"""Where things go, in table units.

A wide table has a column on each side of the cards. A narrow one has a strip above them instead, and
two rows of controls below. The cards take the height that is left.
"""

from typing import NamedTuple

from sidedeck import Place, Table

SMALLEST = (480, 582)  # a window of 320 by 420 pixels
ASPECT = 1.4  # of a card
MIDDLE = 430  # the width between the two side columns
HEADER = 36  # the strip at the top of a narrow table

_WIDE, _MOST_WIDTH = 960, 1180
_TALL = 860  # a narrow table of this height has room for the shoe and the menu above the cards
_LEGEND, _MESSAGE = 54, 64  # heights


class Layout(NamedTuple):
    """A row, such as `dealer` or `message`, is given as the y of its middle."""

    narrow: bool
    x: float  # the middle of the table
    left: float
    right: float
    dock_top: float  # the dock is the strip of controls, which reaches to the bottom
    bottom: float

    shoe: Place
    shoe_card: float  # the width of a card in the shoe
    dealer_card: float  # of one of the dealer's
    card: float  # of one of the player's

    dealer: float
    dealer_room: tuple[float, float]  # the left and right limits of the dealer's cards
    dealer_badge: Place
    legend: float | None  # the two lines printed on the felt, if there is room for them
    message: float
    hands: float
    menu: float | None = None  # a row of buttons on a tall, narrow table

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def dock(self) -> float:
        return (self.dock_top + self.bottom) / 2

    @property
    def badges(self) -> float:
        """On a narrow table, a hand's total overlaps the foot of its cards."""
        return self.hands + ASPECT * self.card / 2 + (0 if self.narrow else 25)

    @property
    def bets(self) -> float:
        return self.badges + (34 if self.narrow else 47)

    @property
    def tray(self) -> Place:
        return self.shoe[0] - 0.5 * self.shoe_card - 28, self.shoe[1] + 2

    @property
    def discards(self) -> Place:
        return -self.card, self.dealer

    @property
    def rack(self) -> Place:
        """Where the dealer keeps chips, which is just above the table."""
        return self.x, -100

    @property
    def bankroll(self) -> Place:
        return (self.right - 60, HEADER / 2) if self.narrow else (self.left + 60, self.dock)


def lay_out(table: Table) -> Layout:
    if table.width < _WIDE - 1:
        return _tall(table) if table.height >= _TALL else _compact(table)
    return _wide(table)


def _wide(table: Table) -> Layout:
    x, half, dock_top = table.width / 2, min(table.width, _MOST_WIDTH) / 2 - 18, table.height - 76
    gaps, below_hand = 13 + 6 + 9, 103  # `below_hand` is the height of its total and its bet
    room = dock_top - gaps - _LEGEND - _MESSAGE - below_hand
    dealer_card = min(room / 2 / ASPECT, 150)
    card = min(room / ASPECT - dealer_card, 210)
    rows = [ASPECT * dealer_card + 6, _LEGEND, _MESSAGE + 9, ASPECT * card + below_hand]
    dealer, legend, message, hands = _spread(rows, 13, dock_top)
    dealer += ASPECT * dealer_card / 2
    return Layout(
        narrow=False,
        x=x,
        left=x - half,
        right=x + half,
        dock_top=dock_top,
        bottom=table.height,
        shoe=(x + half - 34, 58),
        shoe_card=62,
        dealer_card=dealer_card,
        card=card,
        dealer=dealer,
        dealer_room=(x - 0.78 * dealer_card, x + 202),
        dealer_badge=(x - 0.78 * dealer_card - 74, dealer),
        legend=legend + _LEGEND / 2,
        message=message + 20,
        hands=hands + ASPECT * card / 2,
    )


def _compact(table: Table) -> Layout:
    """The dealer's total and the shoe flank the dealer's cards."""
    width, dock_top, below_hand = table.width, table.height - 112, 54
    legend_height = _LEGEND if table.height >= 700 else 0
    room = dock_top - HEADER - 6 - legend_height - _MESSAGE - below_hand
    dealer_card = min(room / 2 / ASPECT, 0.27 * width)
    card = min(room / ASPECT - dealer_card, 0.36 * width)
    rows = [ASPECT * dealer_card, legend_height, _MESSAGE, ASPECT * card + below_hand]
    dealer_top, legend, message, hands = _spread(rows, HEADER + 6, dock_top)
    dealer = dealer_top + ASPECT * dealer_card / 2
    first = max(122, width / 2 - dealer_card)
    return Layout(
        narrow=True,
        x=width / 2,
        left=10,
        right=width - 10,
        dock_top=dock_top,
        bottom=table.height,
        shoe=(width - 31, dealer_top + 31),
        shoe_card=42,
        dealer_card=dealer_card,
        card=card,
        dealer=dealer,
        dealer_room=(first, width - 102),
        dealer_badge=(first - 60, dealer),
        legend=legend + _LEGEND / 2 + 4 if legend_height else None,
        message=message + 19,
        hands=hands + ASPECT * card / 2,
    )


def _tall(table: Table) -> Layout:
    """The dealer's cards have the whole width, and their total overlaps their foot."""
    width, dock_top, top, below_hand = table.width, table.height - 112, HEADER + 122, 54
    room = dock_top - top - 18 - _LEGEND - _MESSAGE - below_hand
    card = min(room / 2 / ASPECT, 0.42 * width)
    rows = [ASPECT * card + 18, _LEGEND, _MESSAGE, ASPECT * card + below_hand]
    dealer, legend, message, hands = _spread(rows, top, dock_top)
    return Layout(
        narrow=True,
        x=width / 2,
        left=10,
        right=width - 10,
        dock_top=dock_top,
        bottom=table.height,
        shoe=(width - 33, HEADER + 38),
        shoe_card=44,
        dealer_card=card,
        card=card,
        dealer=dealer + ASPECT * card / 2,
        dealer_room=(10, width - 10),
        dealer_badge=(width / 2, dealer + ASPECT * card),
        legend=legend + _LEGEND / 2 + 2,
        message=message + 19,
        hands=hands + ASPECT * card / 2,
        menu=top - 26,
    )


def _spread(heights: list[float], top: float, bottom: float) -> list[float]:
    """The top of each row, with any spare height shared out evenly around the rows."""
    gap = (bottom - top - sum(heights)) / (len(heights) + 1)
    return [top + gap * (row + 1) + sum(heights[:row]) for row in range(len(heights))]
