"""What standing, hitting and doubling are worth, for a hand and for all that it can grow into.

The dealer has peeked, which tells the player something about the hole card and so about the next draw.
The neat way to allow for that is to let a dealer's blackjack count for nothing, and to divide at the
very end by the chance that there is none.
"""

from typing import NamedTuple

import numpy as np

from sidedeck_blackjack.coach.exact.dealer import finishes
from sidedeck_blackjack.coach.exact.draws import PIPS, Floats, Ints, draws

# [player's total, dealer's 17 to 21]: how far short of a win the hand falls, in bets.
_SHORTFALL = 1.0 - np.sign(np.arange(22)[:, None] - np.arange(17, 22))


class Prospects(NamedTuple):
    """Arrays of [set drawn, k], where k more cards like the hand's first have left the shoe unseen."""

    live: Floats  # the chance that the dealer has no blackjack
    stand: Floats
    hit: Floats
    double: Floats
    next_card: Floats  # [set drawn, k, rank]


def prospects(shoe: Ints, held: tuple[int, ...], upcard: int, h17: bool, extra: int = 0) -> Prospects:
    """`shoe` has already lost `held` and the upcard. After a hit, play is the best for k = 0."""
    room, pivot = 21 - sum(held), held[0] if extra else 1
    sets = draws(room)
    points, _ = sets.totals(held)

    left = (shoe - sets.counts)[:, None] - np.arange(extra + 1)[:, None] * (pivot == PIPS)
    next_card = np.maximum(left, 0.0)
    next_card /= np.maximum(next_card @ np.ones(10), 1)[:, :, None]
    live = 1 - next_card @ _completes(upcard)

    # These count the stake too, so that a bust, the last row, is worth nothing.
    stand = np.zeros((len(points) + 1, extra + 1))
    dealer = finishes(shoe, upcard, h17, room, pivot, extra)
    stand[:-1] = 2 * live - np.einsum("skt,st->sk", dealer, _SHORTFALL[points])
    best, hit = stand.copy(), np.empty_like(live)
    for level in reversed(sets.levels):
        hit[level] = np.einsum("skr,srk->sk", next_card[level], best[sets.after[level]])
        np.copyto(best[level], hit[level], where=hit[level, :1] > stand[level, :1])
    one_card = np.einsum("skr,srk->sk", next_card, stand[sets.after])
    return Prospects(live, stand[:-1] - live, hit - live, 2 * (one_card - live), next_card)


def _completes(upcard: int) -> Floats:
    """Marks the hole card that would make blackjack."""
    return np.array([{upcard, hole} == {1, 10} for hole in range(1, 11)], float)
