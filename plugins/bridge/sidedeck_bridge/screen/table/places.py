"""Where things go: the felt on the left, and a column of facts on the right."""

from sidedeck import Place, Table
from sidedeck_bridge.rules import SOUTH

BOTTOM, LEFT, TOP, RIGHT = range(4)
COLUMN = 228  # the width that the column can be written on
WING = 216  # the room for a hand at the side
_GUTTER = 14
_OWN_NAME = 204  # the room that the player's own name takes
_OUTWARDS = {TOP: (0, -1), RIGHT: (1, 0), BOTTOM: (0, 1), LEFT: (-1, 0)}


class Places:
    """The table is turned so that `player` sits at the bottom."""

    def __init__(self, table: Table, player: int = SOUTH) -> None:
        self.player = player
        self.width = table.width - COLUMN - 2 * _GUTTER  # of the felt
        self.height = table.height
        self.x, self.y = self.width / 2, table.height / 2 - 14  # the middle of the felt
        self.left, self.right = self.width + _GUTTER, table.width - _GUTTER  # of the column
        self.column = (self.left + self.right) / 2
        self.prompt = table.height - 156  # the line above the player's hand

    def position(self, seat: int) -> int:
        """Where a seat is drawn: `BOTTOM`, `LEFT`, `TOP` or `RIGHT`."""
        return (seat - self.player) % 4

    def seat(self, seat: int) -> Place:
        """The middle of a hand."""
        reach = min(self.x - WING / 2 - 10, 310)
        return {
            TOP: (self.x, 64),
            RIGHT: (self.x + reach, self.y),
            BOTTOM: (self.x, self.height - 70),
            LEFT: (self.x - reach, self.y),
        }[self.position(seat)]

    def played(self, seat: int) -> Place:
        """A card in the trick."""
        across, down = _OUTWARDS[self.position(seat)]
        return self.x + 78 * across, self.y + 4 + 58 * down

    def tell(self, table: Table, text: str, size: float = 16) -> None:
        """Words over the prompt. They leave the player's name in sight, and grow upwards."""
        width = self.width - _OWN_NAME
        x, y = self.width - 8 - width / 2, self.prompt + 19
        table.bubble(text, x, y, anchor="s", wrap=width - 28, size=size, width=width, height=36)

    def is_short(self, table: Table, text: str) -> bool:
        """Whether `tell` would need only one line, and so leave the bidding box clear."""
        return table.measure(text, 16)[0] <= self.width - _OWN_NAME - 28

    def tell_aside(self, table: Table, text: str, bottom: float, size: float = 15) -> None:
        """Words in the column, where they hide nothing on the felt."""
        table.bubble(text, self.column, bottom, anchor="s", wrap=COLUMN - 28, size=size, width=COLUMN)
