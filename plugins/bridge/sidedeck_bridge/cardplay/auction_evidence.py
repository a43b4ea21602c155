"""How well hands fit an auction. Every clue is soft, since any call may be a convention or a mistake."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.bidding import Conditions, shown
from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.natural_calls import signs
from sidedeck_bridge.cardplay.natural_ranges import MEANINGS
from sidedeck_bridge.holdings import HCP, LENGTH, Ints
from sidedeck_bridge.rules import STRAINS
from sidedeck_bridge.rules.encoding import SUITS_DOWN

ROBOT_DOUBT, HUMAN_DOUBT = 0.02, 0.05  # how often a hand lies outside what its calls promise
NATURAL_WEIGHT = 0.5  # how much the natural reading counts where we also know the agreements
_TOTALS = np.arange(80)  # every total that a measure can reach
LENGTH_BLUR, POINTS_BLUR = 0.3, 0.8  # how softly a range ends, in cards and in points


class Clue(NamedTuple):
    """A measure, added up over some seats and suits, and the log-likelihood of each total."""

    measure: Ints  # (holding,): such as LENGTH or HCP
    seats: tuple[int, ...]
    suits: tuple[int, ...]
    curve: Floats  # (total,)

    def fit(self, holdings: Ints) -> Floats:
        """Each layout's log-likelihood. `holdings` is (seat, suit, layout), as dealt."""
        total = sum(self.measure[holdings[seat, suit]] for seat in self.seats for suit in self.suits)
        fit: Floats = self.curve[total]
        return fit


def curve(measure: Ints, least: float, most: float, doubt: float) -> Floats:
    """Each total's log-likelihood: 0 well inside the range, falling smoothly to log(doubt) outside it."""
    blur = LENGTH_BLUR if measure is LENGTH else POINTS_BLUR
    inside = 1 + np.tanh((most + 0.5 - _TOTALS) / blur / 2)
    inside *= 1 + np.tanh((_TOTALS - least + 0.5) / blur / 2) if least else 2
    likelihood: Floats = np.log(doubt + (1 - doubt) * inside / 4)
    return likelihood


def _natural(dealer: int, calls: Sequence[str]) -> Iterator[Clue]:
    for sign in signs(dealer, calls)[0]:
        measure, *limits = MEANINGS[sign.meaning]
        yield Clue(measure, sign.seats, sign.suits, curve(measure, *limits))


def _promised(calls: Sequence[str], conditions: Conditions, humans: Sequence[int]) -> Iterator[Clue]:
    for seat, hand in enumerate(shown(calls, conditions)):
        doubt = HUMAN_DOUBT if seat in humans else ROBOT_DOUBT
        yield Clue(HCP, (seat,), SUITS_DOWN, curve(HCP, *hand.points, doubt))
        for suit in SUITS_DOWN:
            yield Clue(LENGTH, (seat,), (suit,), curve(LENGTH, *hand.lengths[STRAINS[suit]], doubt))


@lru_cache(maxsize=4)
def auction_clues(
    dealer: int, calls: Sequence[str], conditions: Conditions | None, humans: Sequence[int]
) -> list[Clue]:
    """With `conditions`, the calls are read by our own agreements first and as natural calls second."""
    natural = list(_natural(dealer, calls))
    if conditions is None or not calls:
        return natural
    hints = (clue._replace(curve=NATURAL_WEIGHT * clue.curve) for clue in natural)
    return [*_promised(calls, conditions, humans), *hints]
