"""How people choose their cards, which is far less predictably than the robots do.

A small network rates each card from its features and from the traits that players go by, such as being
the lowest of its suit. training/people.py trains it on records of play.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.cardplay import policy_network
from sidedeck_bridge.cardplay.arrays import Floats
from sidedeck_bridge.cardplay.features import HIGHEST, CardFeatures
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.holdings import HCP, LENGTH
from sidedeck_bridge.rules.encoding import ACE, KING, NOTRUMP, SUITS_UP, TEN, holding_in

WEIGHTS = Path(__file__).with_name("people.npz")


def traits(position: Position, cards: CardFeatures) -> dict[str, NDArray[Any]]:
    """Each trait as a (row,) array, for the rows of `cards`."""

    def by_suit(values: list[int]) -> NDArray[Any]:
        return np.array(values)[cards.suit]

    seat, hand, other, card = position.turn, cards.hand, cards.other, 1 << cards.rank
    live = by_suit([holding_in(position.live, suit) for suit in SUITS_UP])
    winners = by_suit([position.winners(suit) for suit in SUITS_UP])
    above, below = live & -2 * card, live & card - 1
    next_above, next_below = above & -above, HIGHEST[below]
    rivals = live & ~hand & ~(other * position.declaring)  # the cards that this side may not hold
    length, place = LENGTH[hand], LENGTH[hand & above]  # place 0 is the holding's highest card
    lowest, highest, honour = place == length - 1, place == 0, cards.rank >= TEN
    wins, master, trump = card & winners > 0, above & rivals == 0, cards.suit == position.trump
    heads_run, in_run = (hand & next_below > 0) & (hand & next_above == 0), hand & next_above > 0
    risk, preference = policy_network.outputs(policy_network.layers(), cards.features).T
    first_leader = by_suit([(leaders[0] - seat) % 4 if leaders else -1 for leaders in position.leaders])
    bid = [by_suit([suit in position.suits_bid[(seat + step) % 4] for suit in SUITS_UP]) for step in range(4)]
    earlier = by_suit([holding_in(position.played[seat], suit) for suit in SUITS_UP])
    fresh, top = earlier == 0, HIGHEST[live]
    best = position.trick[position.winning] % 13 if position.trick else 0
    return {
        "log-odds of costing a trick": risk / 4,
        "chance of costing a trick": 1 / (1 + np.exp(-risk)),
        "a robot's preference": preference / 4,
        "agreed": card & cards.agreed > 0,
        "lowest": lowest,
        "second lowest": place == length - 2,
        "highest": highest,
        "second highest": place == 1,
        "third highest": place == 2,
        "fourth highest": place == 3,
        "lowest, on the first round": lowest & fresh,
        "lowest of an even number": lowest & fresh & (length % 2 == 0),
        "lowest from an honour": lowest & fresh & (HCP[hand] > 1),
        "lowest trump": lowest & trump,
        "higher of two": highest & (length == 2),
        "cards below": LENGTH[below & ~hand] / 4,
        "honour": honour,
        "ace": cards.rank == ACE,
        "king from ace-king": (cards.rank == KING) & in_run,
        "top of touching honours": heads_run & honour,
        "under a touching honour": in_run & honour,
        "above a touching card": hand & next_below > 0,
        "bare honour, not a master": honour & ~master & ~heads_run & ~in_run,
        "master": master,
        "heads the trick": wins,
        "cheapest that heads the trick": wins & (hand & winners & below == 0),
        "cheapest master": master & wins & ((hand & next_below == 0) | (winners & next_below == 0)),
        "overtakes partner": wins & position.partner_winning,
        "wasted honour": honour & ~wins,
        "beats the other hand": card > other,
        "under the top card": (hand & top > 0) & ~master,
        "towards the top card": (other & top > 0) & ~master,
        "trump": trump,
        "trumps still out": trump * np.minimum(LENGTH[rivals], 3) / 3,
        "log of the length": np.log(length),
        "singleton": length == 1,
        "side singleton": (length == 1) & ~trump & (position.trump != NOTRUMP),
        "doubleton": length == 2,
        "five or more": length >= 5,
        "dealt an even number": LENGTH[hand | earlier] % 2 == 0,
        "length as dealt": LENGTH[hand | earlier] / 4,
        "completes a high-low": (LENGTH[earlier] == 1) & (card < earlier),
        "covers an honour": wins & (best >= TEN),
        "rank of the trick's best card": np.full(len(card), best / 12),
        "points in the suit": HCP[hand] / 4,
        "no honour in the suit": HCP[hand] == 0,
        "length in the other hand": LENGTH[other] / 3,
        "length in both hands": LENGTH[hand | other] / 6,
        "longer than the other hand": length > LENGTH[other],
        "void in the other hand": other == 0,
        "points in the other hand": HCP[other] / 4,
        "first led by this hand": first_leader == 0,
        "first led by partner": first_leader == 2,
        "not yet led": first_leader < 0,
        "bid by this hand": bid[0],
        "bid by partner": bid[2],
        "bid by an opponent": bid[1] | bid[3],
    }


def inputs(position: Position, cards: CardFeatures) -> NDArray[np.float32]:
    """(row, input): the policy network's features, and then the traits."""
    return np.column_stack([cards.features, *traits(position, cards).values()]).astype(np.float32)


def preference(position: Position, cards: CardFeatures) -> Floats:
    """(row,): in proportion to the chance that a person plays each card."""
    log_odds = policy_network.outputs(policy_network.layers(WEIGHTS), inputs(position, cards))[:, 0]
    return np.exp(log_odds.astype(np.float64))
