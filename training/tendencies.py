"""Measure what people's hands tend to be like after their calls, for the bridge robots to read them by.

    python -m training.tendencies FOLDER

FOLDER holds PBN or LIN files. Only the card-play benchmark's tuning set is used, so that its held-out set
stays a fair test. Two hands of each board are dealt again in many ways that fit the calls' ranges, and a
multinomial logistic regression learns to tell the real deal from those.
"""

import argparse
from collections import Counter
from itertools import islice, product
from pathlib import Path

import numpy as np

from benchmarks.bridge_cardplay import boards_of_set
from sidedeck_bridge.cardplay import tendencies
from sidedeck_bridge.cardplay.auction_evidence import natural_clues
from sidedeck_bridge.cardplay.layouts import layout_pool
from sidedeck_bridge.cardplay.seat_view import seat_view_of
from sidedeck_bridge.rules.encoding import SUITS_UP, holding_in, mask

HIDDEN = ((1, 3), (0, 1), (0, 3), (0, 2))  # the pairs of seats dealt again, counted from declarer
RIVALS = 96  # other deals, for each pair
SHRINKAGE = 140  # the pull of each weight towards zero, chosen by cross-validation
RAREST = 4  # a fact that is met less often is left out
STEPS, RATE, MOMENTUM = 40, 0.1, 0.8


def examples(board, generator):
    """For each hidden pair: the facts of its ten parts, and their qualities by (deal, part, quality)."""
    hands, facts = list(map(mask, board.hands)), tendencies.facts(board.dealer, board.calls)
    seat_view = seat_view_of(board.before_play().view(board.contract.leader))
    clues = list(natural_clues(board.dealer, board.calls))
    for pair in HIDDEN:
        seats = [(board.contract.declarer + step) % 4 for step in pair]
        seen = tuple(0 if seat in seats else hand for seat, hand in enumerate(hands))
        pool = layout_pool(seat_view._replace(dealt=seen), clues, [], generator)
        deals = np.array([hands, *islice(pool.draws(generator), RIVALS)]).T  # the real one first
        holdings = np.stack([holding_in(deals, suit) for suit in SUITS_UP], axis=1)
        parts = list(product(seats, (*SUITS_UP, tendencies.WHOLE_HAND)))
        qualities = np.stack([tendencies.qualities(holdings, *part) for part in parts], axis=1)
        yield [facts[part] for part in parts], (qualities - qualities.mean(axis=0)).astype(np.float32)


def fit(found):
    """The facts, and their weights by (fact, quality)."""
    parts = [facts for example, _ in found for facts in example]
    counts = Counter(fact for facts in parts for fact in facts)
    columns = {fact: n for n, fact in enumerate(sorted(fact for fact in counts if counts[fact] >= RAREST))}
    rows, which = np.array(
        [(n, columns[fact]) for n, facts in enumerate(parts) for fact in facts if fact in columns]
    ).T
    qualities = np.array([each for _, each in found])
    shape = (len(parts), qualities.shape[-1])
    qualities = qualities.reshape(len(found), 1 + RIVALS, -1)  # (example, deal, part and quality)
    weights = np.zeros((len(columns), shape[1]))
    velocity, curvature = np.zeros_like(weights), np.bincount(which)[:, None] / 3 + SHRINKAGE
    for _ in range(STEPS):
        by_part = np.zeros(shape, np.float32)
        np.add.at(by_part, rows, weights[which].astype(np.float32))
        odds = np.exp(qualities @ by_part.reshape(len(found), -1, 1))  # (example, deal, 1)
        expected = (odds / odds.sum(axis=1, keepdims=True)).transpose(0, 2, 1) @ qualities
        slope = -SHRINKAGE * weights
        np.add.at(slope, which, (qualities[:, 0] - expected[:, 0]).reshape(shape)[rows].astype(np.float64))
        velocity = MOMENTUM * velocity + RATE * slope / curvature
        weights += velocity
    return list(columns), weights


def measure(boards):
    generator = np.random.default_rng(0)
    return fit([example for board in boards for example in examples(board, generator)])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    facts, weights = measure(boards_of_set(parser.parse_args().folder, "tuning"))
    np.savez_compressed(tendencies.WEIGHTS, facts=facts, weights=weights.astype(np.float16))


if __name__ == "__main__":
    main()
