"""Every set of cards that a hand can draw without going bust."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

PIPS = np.arange(1, 11)
_PLACES = 32 ** np.arange(10)  # packs a set's ten counts into one number


class Draws(NamedTuple):
    """Sets of cards in order of their pips, the empty set first."""

    counts: Ints  # [set, rank]
    pips: Ints
    after: Ints  # [set, rank]: the set with one more such card, or the number of sets if that is bust
    levels: list[slice]  # the sets of 0 pips, of 1 pip, ...

    def totals(self, held: tuple[int, ...]) -> tuple[Ints, NDArray[np.bool_]]:
        """The total of `held` with each set, and whether it is soft."""
        hard = self.pips + sum(held)
        soft = (hard <= 11) & ((self.counts[:, 0] > 0) | (1 in held))
        return hard + 10 * soft, soft


@cache
def draws(room: int) -> Draws:
    """The sets of at most `room` pips."""
    counts, pips, after, levels = _all_draws()
    size = levels[room].stop
    return Draws(counts[:size], pips[:size], np.minimum(after[:size], size), levels[: room + 1])


@cache
def without(room: int, rank: int) -> tuple[Ints, Ints]:
    """The sets that hold no card of `rank`, and which of them each set is once such cards are taken out."""
    counts = draws(room).counts
    rest = counts * (rank != PIPS)
    _, first, which = np.unique(rest @ _PLACES, return_index=True, return_inverse=True)
    return rest[first], which


@cache
def _all_draws() -> Draws:
    by_pips = [np.zeros(1, np.int64)]
    for pips in range(1, 22):
        grown = [by_pips[pips - card] + _PLACES[card - 1] for card in range(1, min(pips, 10) + 1)]
        by_pips.append(np.unique(np.concatenate(grown)))
    keys = np.concatenate(by_pips)
    counts = keys[:, None] // _PLACES % 32
    totals = counts @ PIPS
    order = np.argsort(keys)
    after = order[np.searchsorted(keys[order], keys[:, None] + _PLACES) % len(keys)]
    after[totals[:, None] + PIPS > 21] = len(keys)
    starts = np.searchsorted(totals, range(23)).tolist()
    return Draws(counts, totals, after, [slice(*starts[pips : pips + 2]) for pips in range(22)])
