"""Where each pile and card lies."""

from sidedeck import Place
from sidedeck_klondike.rules import COLUMNS, SUITS, State

CARD_WIDTH, CARD_HEIGHT = 104, 146
SIDE = 132  # the width of the clock and the buttons, to the right of the cards
TOP_ROW, SECOND_ROW = 14 + CARD_HEIGHT / 2, 32 + CARD_HEIGHT * 1.5
FAN = 30  # from card to card on the waste
FACE_UP_STEP, FACE_DOWN_STEP = 48, 12  # from card to card down a column
SUIT_DEPTH = 44  # how much of a card must show for its suit to be seen


class Layout:
    def __init__(self, width: float, height: float) -> None:
        self.height = height
        self.pitch = min(132, (width - SIDE - 24) / 7)  # from column to column
        left = (width - SIDE - 8 - 6 * self.pitch) / 2
        across = [left + self.pitch * column for column in range(7)]
        self.middle, self.side = across[3], across[6] + (self.pitch + SIDE) / 2 + 6
        top_row = zip(("stock", "waste", *SUITS), across[:2] + across[3:], strict=True)
        self.piles: dict[str, Place] = {name: (x, TOP_ROW) for name, x in top_row}
        self.piles |= {name: (x, SECOND_ROW) for name, x in zip(COLUMNS, across, strict=True)}

    def places(self, state: State, name: str) -> list[Place]:
        """Where each card of a pile lies."""
        (x, y), pile = self.piles[name], state.piles[name]
        if name not in COLUMNS:
            fanned = state.draw if name == "waste" else 1
            first = max(0, len(pile) - fanned)
            return [(x + FAN * max(0, index - first), y) for index in range(len(pile))]
        # A long column closes up: first its backs, then its faces.
        backs = len(state.face_down.intersection(pile))
        faces, room = len(pile) - backs - 1, self.height - 8 - CARD_HEIGHT / 2 - y
        back = min(FACE_DOWN_STEP, max(4, (room - faces * FACE_UP_STEP) / max(1, backs)))
        face = min(FACE_UP_STEP, (room - backs * back) / max(1, faces))
        return [(x, y + back * min(row, backs) + face * max(0, row - backs)) for row in range(len(pile))]
