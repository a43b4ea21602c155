"""How well hands fit an auction. Every clue is soft, since any call may be a convention or a mistake."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sidedeck_bridge.bidding import Conditions, shown
from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.calls import signs
from sidedeck_bridge.cardplay.meanings import MEANINGS
from sidedeck_bridge.holdings import HCP, LENGTH, Ints
from sidedeck_bridge.rules import STRAINS
from sidedeck_bridge.rules.encoding import SUITS_DOWN

ROBOT_DOUBT, HUMAN_DOUBT = 0.02, 0.05  # how often a hand lies outside what its calls promise
COMMON_SENSE = 0.5  # its weight beside agreements that we know
_VALUES = np.arange(80)


class Clue(NamedTuple):
    """A measure, added up over some seats and suits, and the log-likelihood of each total."""

    measure: Ints
    seats: tuple[int, ...]
    suits: tuple[int, ...]
    curve: Floats

    def fit(self, holdings: Ints) -> Floats:
        """`holdings` is by seat, suit and layout, as dealt."""
        total = sum(self.measure[holdings[seat, suit]] for seat in self.seats for suit in self.suits)
        fit: Floats = self.curve[total]
        return fit


def curve(measure: Ints, least: float, most: float, doubt: float) -> Floats:
    blur = 0.3 if measure is LENGTH else 0.8
    inside = 1 + np.tanh((most + 0.5 - _VALUES) / blur / 2)
    inside *= 1 + np.tanh((_VALUES - least + 0.5) / blur / 2) if least else 2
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
    """With `conditions`, the calls are read by our own agreements first and by common sense second."""
    natural = list(_natural(dealer, calls))
    if conditions is None or not calls:
        return natural
    hints = (clue._replace(curve=COMMON_SENSE * clue.curve) for clue in natural)
    return [*_promised(calls, conditions, humans), *hints]
