"""What standing, hitting and doubling are worth, for a hand and for all that it can grow into.

When the dealer has checked for blackjack, the player learns something about the hole card, and so about
the next draw. The simplest way to allow for that is to let a dealer's blackjack count as a gain of 0
here, and to divide at the very end by the chance that there is none.
"""

from typing import NamedTuple

import numpy as np

from sidedeck_blackjack.coach.exact.card_sets import MOST_PIPS, RANK_PIPS, Floats, Ints, card_sets
from sidedeck_blackjack.coach.exact.dealer import STANDING_TOTALS, dealer_totals

# [player's points, dealer's total]: how many bets short of a win the hand falls. A push is 1, a loss 2.
_SHORTFALL = 1.0 - np.sign(np.arange(MOST_PIPS + 1)[:, None] - STANDING_TOTALS)


class HandValues(NamedTuple):
    """Gains in bets, as [set, removed].

    `set` is what the hand has drawn. `removed` is how many more cards like the hand's first have gone
    to other split hands.
    """

    no_blackjack: Floats  # the chance that the dealer has none
    stand: Floats
    hit: Floats
    double: Floats
    next_card: Floats  # [set, removed, rank]: the chance of drawing each rank


def hand_values(
    shoe: Ints | Floats, held: tuple[int, ...], upcard: int, h17: bool, most_removed: int = 0
) -> HandValues:
    """`shoe` is [rank], without `held` and the upcard. After a hit, play is the best for none removed."""
    max_pips, pivot = MOST_PIPS - sum(held), held[0] if most_removed else 1
    sets = card_sets(max_pips)
    points, _ = sets.totals(held)

    removed = np.arange(most_removed + 1)[:, None] * (pivot == RANK_PIPS)  # [removed, rank]
    next_card = np.maximum((shoe - sets.counts)[:, None] - removed, 0.0)
    next_card /= np.maximum(next_card @ np.ones(len(RANK_PIPS)), 1)[:, :, None]  # quicker than sum()
    no_blackjack = 1 - next_card @ _makes_blackjack(upcard)

    # Until the last line, a value includes the stake. So a bust, which is the extra last row, is worth 0.
    # In the subscripts, s is the set, k the number removed, t the dealer's total and r the rank.
    stand = np.zeros((len(points) + 1, most_removed + 1))
    dealer = dealer_totals(shoe, upcard, h17, max_pips, pivot, most_removed)
    stand[:-1] = 2 * no_blackjack - np.einsum("skt,st->sk", dealer, _SHORTFALL[points])
    best, hit = stand.copy(), np.empty_like(no_blackjack)
    for level in reversed(sets.by_pips):
        hit[level] = np.einsum("skr,srk->sk", next_card[level], best[sets.after[level]])
        np.copyto(best[level], hit[level], where=hit[level, :1] > stand[level, :1])
    one_card = np.einsum("skr,srk->sk", next_card, stand[sets.after])

    stake = no_blackjack
    return HandValues(no_blackjack, stand[:-1] - stake, hit - stake, 2 * (one_card - stake), next_card)


def _makes_blackjack(upcard: int) -> Floats:
    """[rank]: 1 for the second card that would give the dealer blackjack."""
    return np.array([{upcard, second} == {1, 10} for second in RANK_PIPS.tolist()], float)
