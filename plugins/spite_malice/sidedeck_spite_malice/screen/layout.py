"""Where things lie: the centre stacks in the middle, and a player on either side of them.

On a wide table the near player's pile, hand and discards share a row. On a narrow one the hand has a row
of its own. `layout_for` takes whichever gives the larger cards.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sidedeck import Box, Place
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE

STOCK, LEFTOVERS = "stock", "leftovers"
SMALLEST = 630, 600

ASPECT = 1.4  # a card's height, in widths
INDEX = 0.3  # how much of a covered card must show for its rank to be read, in widths
TAB = 20  # the least height and width of a tab, which stands for a deeply buried discard
LABEL = 24  # the height of the line under a row of cards
PLATE = 34  # the height of a name plate or a button

_MARGIN = 8
_GAP = 18  # above the centre stacks
_FAN_GAP = 8  # the part of a fan's room that stays clear
_ALWAYS_SHOWN = 12  # there is always room for this many buried discards


class Spot(NamedTuple):
    """One of the rules' places, such as `h2`, and whose it is. A shared place has no seat."""

    place: str
    seat: int | None = None

    @classmethod
    def of(cls, place: str, seat: int) -> "Spot":
        return cls(place, None if place in CENTRE else seat)


class Fan(NamedTuple):
    """How a discard pile is shown, from its deepest card: some left out, then tabs, then whole cards."""

    omitted: int
    tabs: list[Box]
    cards: list[Place]


class Layout:
    """The top card of every pile lies in its row. Buried discards stick out above it."""

    card: float  # a card's width
    step: float  # from one column to the next
    fan_room: float  # the height above a discard pile's top card
    middle: Box  # the band across the table in which the centre stacks lie
    far_plate: Box
    far_hand: Box
    speech: Box
    hush: Box  # the Shut up! button
    dock: Box  # has the buttons, and beside them the near plate or, with no `status` box, the status
    status: Box | None

    def __init__(self, near: int) -> None:
        self.near = near  # the seat at the bottom
        self._places: dict[Spot, Place] = {}

    def __getitem__(self, spot: Spot) -> Place:
        """The centre of the top card at this spot."""
        return self._places[spot]

    @property
    def tall(self) -> float:
        """The height of a card."""
        return ASPECT * self.card

    @property
    def small_card(self) -> float:
        """The width of a card in the far hand."""
        return self.far_hand.height / ASPECT

    def fan(self, spot: Spot, count: int) -> Fan:
        """As many whole cards as there is room for. The deeper ones are tabs, in rows that read like text."""
        x, y = self[spot]
        if count <= 1:
            return Fan(0, [], [(x, y)] * count)
        buried, room, sliver = count - 1, self.fan_room - _FAN_GAP, INDEX * self.card
        columns = self._tab_columns
        width, height = self.card / columns, max(TAB, min(self.card / 4, room // (_ALWAYS_SHOWN / columns)))
        fitting = (n for n in range(buried + 1) if n * sliver + ceil((buried - n) / columns) * height <= room)
        slivers = max(fitting, default=0)
        tabs = min(buried - slivers, columns * int(room // height))
        left = x - self.card / 2
        top = y - self.tall / 2 - slivers * sliver - ceil(tabs / columns) * height - 3
        cells = (divmod(n, columns) for n in range(tabs))
        boxes = [Box(left + column * width, top + row * height, width, height) for row, column in cells]
        cards = [(x, y - n * sliver) for n in range(slivers, -1, -1)]
        return Fan(buried - slivers - tabs, boxes, cards)

    def _lay(self, places: Sequence[str], seat: int | None, left: float, y: float) -> None:
        """Put these places side by side."""
        for column, place in enumerate(places):
            self._places[Spot(place, seat)] = left + (column + 0.5) * self.step, y

    def _lay_far_hand(self) -> None:
        box, width = self.far_hand, self.small_card
        for column, place in enumerate(HAND):
            x = box.left + width / 2 + column * (box.width - width) / (len(HAND) - 1)
            self._places[Spot(place, 1 - self.near)] = x, box.y

    def _lay_middle(self, width: float, y: float) -> None:
        self.middle = Box(0, y - self.tall / 2 - _GAP / 2, width, self.tall + _GAP / 2 + LABEL + 1)

    def _fit(self, column: float, height: float, rows: int) -> float:
        """Size the cards so that `rows` of them and two fans fit. Returns the top margin."""
        for columns in (4, 3, 2):  # a smaller card has fewer tabs across it, so needs more above it
            least = ceil(_ALWAYS_SHOWN / columns) * TAB + _FAN_GAP
            self.card = min(column / 1.09, (height - 2 * least) / (rows * ASPECT))
            if self.card >= columns * TAB:
                break
        self._tab_columns = columns
        self.step = min(column, 1.4 * self.card)
        spare = height - rows * self.tall
        self.fan_room = max(least, min(spare / 2, 5 * INDEX * self.card))
        return _MARGIN + (spare - 2 * self.fan_room) / 2


class _Wide(Layout):
    _COLUMNS = 10.5  # the pile, the hand and the discards, with a quarter of a column between them

    def __init__(self, width: float, height: float, near: int, hand: Sequence[str]) -> None:
        super().__init__(near)
        fixed = _MARGIN + _GAP + 2 * LABEL + 4
        top, step = self._fit((width - 2 * _MARGIN) / self._COLUMNS, height - fixed, rows=3), self.step
        left = (width - self._COLUMNS * step) / 2
        far_y = top + self.fan_room + self.tall / 2
        centre_y = far_y + self.tall + _GAP
        near_y = centre_y + self.tall + LABEL + self.fan_room
        for seat, y in (1 - near, far_y), (near, near_y):
            self._lay([PILE], seat, left, y)
            self._lay(DISCARDS, seat, left + 6.5 * step, y)
        self._lay(hand, near, left + 1.25 * step, near_y)
        self._lay([STOCK, LEFTOVERS], None, left, centre_y)
        self._lay(CENTRE, None, width / 2 - 2 * step, centre_y)

        inset = (step - self.card) / 2
        self.far_plate = plate = Box(left + 1.25 * step + inset, top, 5 * step - 2 * inset, PLATE)
        self.far_hand = Box(plate.left, plate.bottom + 8, min(190, plate.width - 124), 46)
        self.hush = Box(plate.right - 116, self.far_hand.y - PLATE / 2, 116, PLATE)
        below = self.far_hand.bottom + 8
        self.speech = Box(plate.left, below, plate.width, min(120, far_y + self.tall / 2 - below))
        self.dock = plate._replace(top=near_y - self.tall / 2 - 16 - PLATE)
        beside = width / 2 + 2 * step + 14
        self.status = Box(beside, centre_y - self.tall / 2, width - left - inset - beside, self.tall + LABEL)
        self._lay_far_hand()
        self._lay_middle(width, centre_y)


class _Narrow(Layout):
    _SPEECH, _DOCK = 44, 44  # heights

    def __init__(self, width: float, height: float, near: int, hand: Sequence[str]) -> None:
        super().__init__(near)
        head = PLATE + self._SPEECH + 4
        fixed = _MARGIN + head + _GAP + 3 * LABEL + self._DOCK + 2
        top, step = self._fit((width - _MARGIN) / 5, height - fixed, rows=4), self.step
        left = (width - 5 * step) / 2
        far_y = top + head + self.fan_room + self.tall / 2
        centre_y = far_y + self.tall + _GAP
        near_y = centre_y + self.tall + LABEL + self.fan_room
        hand_y = near_y + self.tall + LABEL
        self._lay([PILE, *DISCARDS], 1 - near, left, far_y)
        self._lay([STOCK, *CENTRE], None, left, centre_y)
        self._lay([LEFTOVERS], None, left, centre_y)  # under the stock
        self._lay([PILE, *DISCARDS], near, left, near_y)
        self._lay(hand, near, left, hand_y)

        across = max(4 * step + self.card, SMALLEST[0] - 4 * _MARGIN)
        row = Box((width - across) / 2, top, across, PLATE)
        self.far_hand = Box(row.right - 134, top, 134, PLATE)
        self.far_plate = row.ending_at(self.far_hand.left - 10)
        self.speech = Box(row.left, row.bottom + 4, across, self._SPEECH)
        self.hush = Box(row.right - 116, self.speech.y - PLATE / 2, 116, PLATE)
        self.dock = Box(row.left, hand_y + self.tall / 2 + LABEL, across, self._DOCK)
        self.status = None
        self._lay_far_hand()
        self._lay_middle(width, centre_y)


@lru_cache(1)  # every frame asks
def layout_for(width: float, height: float, near: int = 0, hand: tuple[str, ...] = HAND) -> Layout:
    """`hand` is the near hand's places, from left to right."""
    return max((kind(width, height, near, hand) for kind in (_Wide, _Narrow)), key=lambda each: each.card)
