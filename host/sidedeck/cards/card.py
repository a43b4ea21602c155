"""A playing card is its two-letter name, so it goes into a move or a save as it is."""

from typing import Self

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKERS = ("XR", "XB")

_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_LETTERS = str.maketrans("♠♥♦♣", SUITS)
_RANK = {rank + suit: RANKS.index(rank) + 1 for suit in SUITS for rank in RANKS} | dict.fromkeys(JOKERS, 0)


class Card(str):
    """Rank then suit, as in `AS`, `TH` or `7C`. The red and black jokers are `XR` and `XB`."""

    __slots__ = ()

    def __new__(cls, name: str) -> Self:
        """It also takes small letters, `10` and suit signs, as in `10♥`."""
        if name not in _RANK:
            spelled, name = name, str(name).strip().upper().replace("10", "T").translate(_LETTERS)
            if name not in _RANK:
                raise ValueError(f"{spelled!r} is not a card: write the rank, then the suit, as in AS or TH")
        return super().__new__(cls, name)

    @property
    def rank(self) -> int:
        """1 for an ace up to 13 for a king; 0 for a joker."""
        return _RANK[self]

    @property
    def suit(self) -> str:
        """`S`, `H`, `D` or `C`; empty for a joker."""
        return self[1] if self.rank else ""

    @property
    def label(self) -> str:
        """The card as a player reads it: `10♥`, `Joker`."""
        return self[0].replace("T", "10") + _SIGNS[self[1]] if self.rank else "Joker"


_DECK = [Card(name) for name in _RANK]


def deck(count: int = 1, *, jokers: bool = False) -> list[Card]:
    """`count` decks in order, with two jokers each if asked."""
    return _DECK[: 54 if jokers else 52] * count
