"""The weights of judgement."""

import numpy as np

from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.bidding.book import root
from sidedeck_bridge.bidding.judgement import tricks
from sidedeck_bridge.bidding.judgement.measures import measured
from sidedeck_bridge.bidding.judgement.network import regrets
from sidedeck_bridge.bidding.judgement.scoring import ERRORS, imps_between, scores
from sidedeck_bridge.bidding.judgement.simulation import Auctions
from sidedeck_bridge.bidding.judgement.weights import saved
from sidedeck_bridge.rules import STRAINS
from training.bidding_judgement import random_deals


def table(deals, conditions, judging_side):
    """North-South's scores, when one side uses judgement and the other keeps to the book."""
    hands = measured(deals.reshape(-1, 4))
    auctions = Auctions([root(conditions)] * len(deals), np.arange(len(deals)), hands)
    while auctions.going:
        found, holders = auctions.options()
        judged = found.least(regrets(saved("network"), found, hands, holders))
        auctions.call(found.calls[judged if auctions.seat % 2 == judging_side else found.by_book].tolist())
    results = np.zeros((len(ERRORS), len(deals)), np.int64)
    for number, node in enumerate(auctions.nodes):
        if contract := node.position.contract:
            estimate = tricks.estimate(deals[[number]], STRAINS.index(contract.strain), contract.declarer)
            results[:, [number]] = scores(contract, conditions, *estimate)
    return results


def test_judgement_beats_the_book():
    """If this fails after a change to the agreements, train the judgement again."""
    deals, conditions = random_deals(1000, np.random.default_rng(1)), Conditions()
    assert imps_between(table(deals, conditions, 0), table(deals, conditions, 1)).mean() > 0.15
