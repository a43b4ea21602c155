"""The value of each action in one decision."""

import numpy as np

from sidedeck_blackjack.coach.decision import Decision, Values
from sidedeck_blackjack.coach.exact.card_sets import EMPTY
from sidedeck_blackjack.coach.exact.player import hand_values, once_checked, overall_gains
from sidedeck_blackjack.coach.exact.split import split_value
from sidedeck_blackjack.rules.hand import add_up


def advise(decision: Decision) -> Values:
    """Each legal action's expected gain, in bets, given all that the player knows.

    The values of insurance are those of the side bet alone.
    """
    house, hand, shoe = decision.affordable_house, decision.hand, np.array(decision.unseen)
    if decision.insuring:
        tens = decision.unseen[-1] / sum(decision.unseen)
        return {"insure": (3 * tens - 1) / 2, "decline": 0.0}  # half a bet, paid at 2 to 1
    values = hand_values(house, shoe, hand, decision.upcard)
    no_blackjack = float(values.no_blackjack[EMPTY, 0])
    played = values.of(EMPTY)
    if "split" in decision.actions:
        played["split"] = split_value(house, shoe, hand[0], decision.upcard, decision.hands, decision.waiting)
    gains = overall_gains(house, played, no_blackjack)
    if decision.dealer_checked:
        gains = once_checked(gains, no_blackjack)
    if decision.hands == 1 and len(hand) == 2 and add_up(hand).points == 21:
        gains["stand"] = house.odds[0] / house.odds[1] * (1 if decision.dealer_checked else no_blackjack)
    return {action: gains[action] for action in decision.actions}
