"""What standing, hitting and doubling are worth, for a hand and for all that it can grow into.

When the dealer has checked for blackjack, the player learns something about the hole card, and so about
the next draw. The simplest way to allow for that is to let a dealer's blackjack count as a gain of 0
here, and to divide at the very end by the chance that there is none.

With no hole card, the odds are the same as if the dealer had one and never looked at it. A blackjack
then takes whatever the player has staked, and that loss is counted here.
"""

from typing import NamedTuple

import numpy as np

from sidedeck_blackjack.coach.decision import Values
from sidedeck_blackjack.coach.exact.card_sets import MOST_PIPS, RANK_PIPS, Floats, Ints, card_sets
from sidedeck_blackjack.coach.exact.dealer import STANDING_TOTALS, dealer_totals
from sidedeck_blackjack.rules import House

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

    def of(self, drawn: int) -> Values:
        """The gains once the set with this index has been drawn, with no cards removed."""
        return {"stand": self.stand[drawn, 0], "hit": self.hit[drawn, 0], "double": self.double[drawn, 0]}


def hand_values(
    house: House, shoe: Ints | Floats, held: tuple[int, ...], upcard: int, most_removed: int = 0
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
    dealer = dealer_totals(shoe, upcard, house.h17, max_pips, pivot, most_removed)
    stand[:-1] = 2 * no_blackjack - np.einsum("skt,st->sk", dealer, _SHORTFALL[points])
    best, hit = stand.copy(), np.empty_like(no_blackjack)
    for level in reversed(sets.by_pips):
        hit[level] = np.einsum("skr,srk->sk", next_card[level], best[sets.after[level]])
        np.copyto(best[level], hit[level], where=hit[level, :1] > stand[level, :1])
    one_card = np.einsum("skr,srk->sk", next_card, stand[sets.after])

    at_risk = no_blackjack if house.hole_card else 1  # the chance that the stake is played for
    return HandValues(no_blackjack, stand[:-1] - at_risk, hit - at_risk, 2 * (one_card - at_risk), next_card)


def overall_gains(house: House, played: Values, no_blackjack: float) -> Values:
    """Each action's gain before anyone knows of a dealer's blackjack, with surrender's added.

    `played` holds gains as `hand_values` and `split_value` give them.
    """
    blackjack = 1 - no_blackjack
    lost_at_the_check = blackjack if house.hole_card else 0
    gains = {action: float(gain - lost_at_the_check) for action, gain in played.items()}
    return gains | {"surrender": -0.5 if house.early_surrender else -0.5 - blackjack / 2}


def once_checked(gains: Values, no_blackjack: float) -> Values:
    """What `overall_gains` become when the dealer has looked, and has no blackjack."""
    checked = {action: (gain + 1 - no_blackjack) / no_blackjack for action, gain in gains.items()}
    return checked | {"surrender": -0.5}


def _makes_blackjack(upcard: int) -> Floats:
    """[rank]: 1 for the second card that would give the dealer blackjack."""
    return np.array([{upcard, second} == {1, 10} for second in RANK_PIPS.tolist()], float)
