"""Working back from an auction to the hands that would have bid it. Importing this brings in numpy."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from sidedeck_bridge.bidding.book import path
from sidedeck_bridge.bidding.card import PRESETS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.judgement.fit import Chances, fit_of_call
from sidedeck_bridge.bidding.judgement.measures import measured
from sidedeck_bridge.holdings import Ints
from sidedeck_bridge.rules import Deal, Hand, Vulnerability, sort_hand
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, PACK_MASK, SUITS_UP, holding_in, mask, numbers

_SHUFFLES, _KEPT = 8000, 8  # deals tried at a time, and how many of them are used


def log_likelihood(holdings: Ints, seat: int, auction: Sequence[str], conditions: Conditions) -> Chances:
    """How well each hand fits all of one seat's calls: 0 for a perfect fit, and less for a worse one.

    `holdings` has the shape (suit, hand), clubs first.
    """
    history, hands = path(auction, conditions)[-1].position.history, measured(holdings.T)
    fit = np.zeros(holdings.shape[1])
    for turn in range((seat - conditions.dealer) % 4, len(auction), 4):
        fit += np.log(fit_of_call(history[turn], hands))
    return fit


def deals_fitting(
    known: Sequence[Hand], auction: Sequence[str], dealer: int, vulnerable: Vulnerability, random: Random
) -> Iterator[Deal]:
    """Whole deals without end, likely to have given an auction in some natural system.

    `known` has the cards that each seat must hold, which may be all thirteen, a few or none.
    """
    generator = np.random.default_rng(random.getrandbits(64))
    held = np.array([mask(hand) for hand in known])
    unseen = 1 << np.array(numbers(PACK_MASK & ~int(held.sum())), np.int64)
    owners = np.repeat(np.arange(4), [13 - len(hand) for hand in known])
    systems = [Conditions(dealer, vulnerable, (card, card)) for card in PRESETS.values()]
    while True:
        shuffled = generator.permuted(np.tile(unseen, (_SHUFFLES, 1)), axis=1)
        hands = [held[seat] + shuffled[:, owners == seat].sum(axis=1) for seat in range(4)]
        holdings = np.array([[holding_in(hand, suit) for suit in SUITS_UP] for hand in hands])
        fits = np.array(
            [[log_likelihood(holdings[seat], seat, auction, each) for seat in range(4)] for each in systems]
        )  # (system, seat, deal)
        by_side = (fits[:, :2] + fits[:, 2:]).max(axis=0)
        # Adding Gumbel noise and taking the best draws deals in proportion to their likelihood.
        for best in np.argsort(-by_side.sum(axis=0) - generator.gumbel(size=_SHUFFLES))[:_KEPT]:
            yield tuple(sort_hand(NUMBERED_CARDS[n] for n in numbers(int(hand[best]))) for hand in hands)
