"""The rules that differ from one casino's table to the next."""

import json
from typing import NamedTuple

from sidedeck import Option

_DOUBLING_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}


class House(NamedTuple):
    """A table's rules. The defaults are the classic game; the limits are in dollars."""

    decks: int = 1
    cut: int = 50  # how much of the shoe is dealt before a shuffle, in percent
    h17: bool = False  # the dealer hits soft 17
    pays: str = "3:2"
    das: bool = True  # doubling is allowed after a split
    hands: int = 2  # the most that splitting may make
    hit_split_aces: bool = True
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    min_bet: int = 1
    max_bet: int = 1000
    hole_card: bool = True  # without one, the dealer's second card comes after the player has acted
    double: str = "any"  # or the hard totals that may be doubled
    early_surrender: bool = False  # half the bet is saved even from a blackjack; it outranks `surrender`

    @property
    def odds(self) -> tuple[int, int]:
        """What a blackjack pays."""
        return (3, 2) if self.pays == "3:2" else (6, 5)

    @property
    def name(self) -> str:
        return next((name for name, house in PRESETS.items() if house == self), "Custom")

    @property
    def code(self) -> str:
        """The rules that differ from Classic's, as JSON. It names the table in moves and in stored data."""
        changed = {name: value for name, value in self._asdict().items() if value != getattr(CLASSIC, name)}
        return json.dumps(changed, separators=(",", ":"))

    @property
    def allows_surrender(self) -> bool:
        return self.surrender or self.early_surrender

    def allows_double(self, points: int) -> bool:
        """Whether two cards of this total may be doubled. No soft total is as low as 11."""
        return self.double == "any" or points in _DOUBLING_TOTALS[self.double]

    def most_hands(self, pair: int) -> int:
        """How many hands a pair of this value may become."""
        return min(self.hands, 2) if pair == 1 and not self.resplit_aces else self.hands

    def terms(self) -> list[str]:
        """Each rule in a few words, except the payout, the dealer's 17 and the limits."""
        terms = ["1 deck" if self.decks == 1 else f"{self.decks} decks"]
        if not self.hole_card:
            terms.append("No hole card")
        if self.double != "any":
            terms.append(f"Double on {self.double.replace('-', '–')} only")
        if self.hands == 1:
            terms.append("No splitting")
        else:
            terms.append("Split once" if self.hands == 2 else f"Split to {self.hands} hands")
            terms.append("Double after split" if self.das else "No double after split")
            terms.append("Split aces may draw" if self.hit_split_aces else "One card to split aces")
        if self.most_hands(1) > 2:
            terms.append("Resplit aces")
        if self.allows_surrender:
            terms.append("Early surrender" if self.early_surrender else "Late surrender")
        return terms


CLASSIC = House()
_CASINO = House(cut=75, hands=4, hit_split_aces=False, insurance=True)
PRESETS = {
    "Classic": CLASSIC,
    "Las Vegas Strip": _CASINO._replace(decks=4, min_bet=10, max_bet=5000),
    "Downtown": _CASINO._replace(decks=2, cut=65, h17=True, min_bet=5, max_bet=1000),
    "Atlantic City": _CASINO._replace(decks=8, surrender=True, min_bet=15, max_bet=2500),
    "European": _CASINO._replace(decks=6, hole_card=False, double="9-11", min_bet=5, max_bet=500),
}

OPTIONS = (
    Option("decks", "Decks", CLASSIC.decks, range(1, 9)),
    Option("cut", "Dealt before a shuffle", CLASSIC.cut, range(91)),
    Option("h17", "Dealer hits soft 17", CLASSIC.h17),
    Option("hole_card", "Dealer's hole card", CLASSIC.hole_card),
    Option("pays", "Blackjack pays", CLASSIC.pays, ("3:2", "6:5")),
    Option(
        "double",
        "Double on",
        CLASSIC.double,
        {"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11"},
    ),
    Option("das", "Double after split", CLASSIC.das),
    Option("hands", "Most split hands", CLASSIC.hands, range(1, 5)),
    Option("hit_split_aces", "Split aces may draw", CLASSIC.hit_split_aces),
    Option("resplit_aces", "Aces may be split again", CLASSIC.resplit_aces),
    Option("surrender", "Late surrender", CLASSIC.surrender),
    Option("early_surrender", "Early surrender", CLASSIC.early_surrender),
    Option("insurance", "Insurance", CLASSIC.insurance),
    Option("min_bet", "Minimum bet", CLASSIC.min_bet, range(1, 1001)),
    Option("max_bet", "Maximum bet", CLASSIC.max_bet, range(1, 100_001)),
)
