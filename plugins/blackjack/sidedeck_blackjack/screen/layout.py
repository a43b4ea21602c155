"""Where things go, in table units."""

from typing import NamedTuple, Self

from sidedeck import Place, Table

CARD = 98
DOCK = 76
MIDDLE = 430  # the width between the two side columns
_LEAST_HEIGHT, _MOST_WIDTH = 600, 1180


class Layout(NamedTuple):
    """In a large window the pieces keep together, in the middle."""

    x: float
    left: float
    right: float
    top: float
    dock: float  # the middle of the strip of controls

    @classmethod
    def of(cls, table: Table) -> Self:
        x, half = table.width / 2, min(table.width, _MOST_WIDTH) / 2 - 18
        return cls(x, x - half, x + half, (table.height - _LEAST_HEIGHT) / 2, table.height - DOCK / 2)

    @property
    def dealer(self) -> float:
        return self.top + 82

    @property
    def legend(self) -> float:
        """The middle of the two lines printed on the felt."""
        return self.top + 183

    @property
    def message(self) -> float:
        return self.top + 230

    @property
    def hands(self) -> float:
        return self.top + 352

    @property
    def bets(self) -> float:
        return self.top + 493

    @property
    def shoe(self) -> Place:
        return self.right - 34, self.top + 58

    @property
    def discards(self) -> Place:
        return -CARD, self.dealer

    @property
    def rack(self) -> Place:
        """The dealer's chips, just out of sight."""
        return self.x, -100

    @property
    def bankroll(self) -> Place:
        return self.left + 60, self.dock
