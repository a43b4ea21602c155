"""How well hands fit what a call means. No hand is ruled out, since anyone may err."""

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding.judgement.measures import FIRST_ROW, Hands, Small
from sidedeck_bridge.bidding.meaning import Meaning, Rule

Chances = NDArray[np.float64]

# How readily a call is believed to come from a hand that lies so many points outside its guide.
_BY_MISS = np.array([1, 0.45, 0.2, 0.08, 0.03, 0.01, 0.003])
# What breaking its promises does to that: for each point of strength, and for any part of the shape.
_FOR_A_POINT, _FOR_THE_SHAPE, _LEAST = 0.4, 0.02, 0.003
_BY_USE = np.array([1, 0.4, 0.25, 0.1])  # and what the rarity of the rule does


def _fit_of_rule(rule: Rule, hands: Hands) -> Chances:
    def outside(measure: str, suit: int, least: int, most: int) -> Small:
        values = hands.measures[FIRST_ROW[measure] + suit]
        distance: Small = np.maximum(np.maximum(least - values, values - most), 0)
        return distance

    fit: Chances = _BY_MISS.take(outside(*rule.guide), mode="clip") * _FOR_A_POINT ** outside(*rule.strength)
    for need in rule.shape:
        fit[outside(*need) > 0] *= _FOR_THE_SHAPE
    return fit


def fit_of_call(meaning: Meaning, hands: Hands) -> Chances:
    """How well each hand fits what a call means, from 1 down to nearly 0."""
    usual = _BY_USE[min(rule.use for rule in meaning.rules)]
    fits = [_fit_of_rule(rule, hands) * (_BY_USE[rule.use] / usual) for rule in meaning.rules]
    best: Chances = np.maximum(np.max(fits, axis=0), _LEAST)
    return best
