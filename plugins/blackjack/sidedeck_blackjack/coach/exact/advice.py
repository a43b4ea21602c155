"""The value of each action in one decision."""

import numpy as np

from sidedeck_blackjack.coach.decision import Decision, Values
from sidedeck_blackjack.coach.exact.card_sets import EMPTY
from sidedeck_blackjack.coach.exact.player import hand_values
from sidedeck_blackjack.coach.exact.split import split_value
from sidedeck_blackjack.rules.hand import add_up


def advise(decision: Decision) -> Values:
    """Each legal action's expected gain, in bets, now that the dealer is known to have no blackjack.

    Insurance is offered before that is known, and its values are those of the side bet alone.
    """
    house, hand, shoe = decision.house, decision.hand, np.array(decision.unseen)
    if decision.insuring:
        tens = decision.unseen[-1] / sum(decision.unseen)
        return {"insure": (3 * tens - 1) / 2, "decline": 0.0}  # half a bet, paid at 2 to 1
    played = hand_values(shoe, hand, decision.upcard, house.h17)
    no_blackjack = played.no_blackjack[EMPTY, 0]
    values = {
        "stand": played.stand[EMPTY, 0],
        "hit": played.hit[EMPTY, 0],
        "double": played.double[EMPTY, 0],
        "surrender": -no_blackjack / 2,
    }
    if decision.hands == 1 and len(hand) == 2 and add_up(hand).points == 21:
        values["stand"] = no_blackjack * house.odds[0] / house.odds[1]
    if "split" in decision.actions:
        values["split"] = split_value(house, shoe, hand[0], decision.upcard, decision.hands, decision.waiting)
    return {action: float(values[action] / no_blackjack) for action in decision.actions}
