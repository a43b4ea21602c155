"""Taking the measures of many hands at once.

A set of hands is one integer with a bit for each, so that trying a row of the agreements on
thousands of hands costs little more than trying it on one.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from sidedeck import Card
from sidedeck_bridge.bidding.calls import NOTRUMP
from sidedeck_bridge.bidding.meaning import JUDGED, Meaning
from sidedeck_bridge.bidding.needs import Need
from sidedeck_bridge.rules import STRAINS

Ints = NDArray[np.int64]

# A holding is a suit's thirteen bits, the two lowest. These tables are indexed by holding.
RANKS = "23456789TJQKA"
CARDS = np.arange(1 << 13)[:, None] >> np.arange(13) & 1
_TEN, _JACK, _QUEEN, _KING, _ACE = CARDS.T[8:]
LENGTH = CARDS.sum(axis=1)
HCP = 4 * _ACE + 3 * _KING + 2 * _QUEEN + _JACK
_TOP_THREE = _ACE + _KING * (LENGTH > 1) + _QUEEN * (LENGTH > 2)
_PLAYING_HALVES = (
    2 * (_TOP_THREE + np.maximum(LENGTH - 3, 0))
    - (1 - _ACE) * (_TOP_THREE > 0) * (1 - _JACK)  # honours with no ace or jack beside them may lose
    - ((LENGTH == 4) | (LENGTH == 5)) * (_TOP_THREE < 3)  # and a long card may not be set up
)
# What a holding is worth in a trump contract beyond its high-card points, in tenths of a point. The
# figures are rounded from a fit to the double-dummy tricks of random deals.
_BARE = (LENGTH == 1) * (_KING + _QUEEN)
_AS_SIDE_SUIT = 8 * _ACE - 2 * _KING - 6 * _QUEEN - 3 * _JACK + 2 * _TEN - 10 * _BARE
_AS_TRUMPS = (
    9 * _ACE + 4 * _KING - _QUEEN + 4 * _TEN + np.array([-25, -15, -8, -3, 0, 5, 10, *[15] * 7])[LENGTH]
)
_RUFFS = np.array([38, 23, 9, *[0] * 11])
_BY_SUIT = {
    "length": LENGTH,
    "honours": _TEN + _JACK + _QUEEN + _KING + _ACE,
    "stopper": np.minimum(_TOP_THREE + _JACK * (LENGTH > 3), 1),
    "control": _ACE | _KING | (LENGTH < 2),
    "queen": _QUEEN,
}


def holdings_of(hand: Iterable[Card]) -> Ints:
    """A hand's four holdings, clubs first."""
    holdings = np.zeros(4, np.int64)
    for card in hand:
        holdings[STRAINS.index(card.suit)] |= 1 << RANKS.index(card[0])
    return holdings


class Hands:
    def __init__(self, holdings: Ints, misjudged: int = 0) -> None:
        """`holdings` has a row for each hand. `misjudged` is an error in counting their points."""
        self._suits = np.ascontiguousarray(holdings.T)
        self._lengths = LENGTH[self._suits]
        self._hcp = np.maximum(HCP[self._suits].sum(axis=0) + misjudged, 0)
        self._measures: dict[tuple[str, int], Ints] = {}
        self._meeting: dict[Need, int] = {}
        self.count = len(holdings)
        self.all = (1 << self.count) - 1

    def measure(self, name: str, suit: int = 0) -> Ints:
        if (name, suit) not in self._measures:
            self._measures[name, suit] = np.asarray(self._take(name, suit), np.int64)
        return self._measures[name, suit]

    def _take(self, name: str, suit: int) -> object:
        suits, lengths = self._suits, self._lengths
        match name:
            case "hcp":
                return self._hcp
            case "points":
                return self._hcp + np.maximum(np.sort(lengths, axis=0)[2:].sum(axis=0) - 8, 0)
            case "support":
                others = [other for other in range(4) if other != suit]
                ruffs = _RUFFS[lengths[others]].sum(axis=0) * np.minimum(lengths[suit], 4) * 3 // 11
                tenths = _AS_TRUMPS[suits[suit]] + _AS_SIDE_SUIT[suits[others]].sum(axis=0) + ruffs
                return np.maximum(self._hcp + (tenths - 8) // 10, 0)
            case "balanced":
                return lengths.prod(axis=0) >= 90  # only 4333, 4432 and 5332
            case "longest":
                return lengths[suit] == lengths.max(axis=0)
            case "longer":
                return lengths[suit // 4] - lengths[suit % 4]
            case "playing_tricks":
                return _PLAYING_HALVES[suits].sum(axis=0) // 2
            case "aces":
                return _ACE[suits].sum(axis=0)
            case "kings":
                return _KING[suits].sum(axis=0) - (0 if suit == NOTRUMP else _KING[suits[suit]])
            case "key_cards":
                return _ACE[suits].sum(axis=0) + _KING[suits[suit]]
        return _BY_SUIT[name][suits[suit]]

    def meeting(self, needs: Iterable[Need], among: int) -> int:
        """Those of a set of hands that meet every need."""
        for need in needs:
            found = self._meeting.get(need)
            if found is None:
                name, suit, least, most = need
                values = self.measure(name, suit)
                bits = np.packbits((least <= values) & (values <= most), bitorder="little")
                found = self._meeting[need] = int.from_bytes(bits.tobytes(), "little")
            among &= found
            if not among:
                break
        return among

    def sort(self, rows: Iterable[Meaning], among: int) -> Iterator[tuple[Meaning, int]]:
        """Share out a set of hands: each goes to the first row that it fits."""
        for row in rows:
            if row.use < JUDGED and (fitting := self.meeting(row.needs, among)):
                yield row, fitting
                among ^= fitting
                if not among:
                    return

    def mask(self, chosen: int) -> NDArray[np.bool_]:
        packed = np.frombuffer(chosen.to_bytes((self.count + 7) // 8, "little"), np.uint8)
        return np.unpackbits(packed, count=self.count, bitorder="little").view(np.bool_)
