"""Make the weights with which the bridge robots estimate tricks while they bid.

    python scripts/train_bidding.py solved.txt

Random deals are solved double dummy, one contract each, and kept in the named file so that a second
run only trains. Solving takes about 20 ms a deal, and training about 20 s.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from sidedeck import Card
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import tricks
from sidedeck_bridge.bidding.calls import NOTRUMP, SPADES
from sidedeck_bridge.bidding.hands import RANKS, holdings_of
from sidedeck_bridge.rules import STRAINS, holding, points

PACK = [Card(rank + suit) for suit in STRAINS[:NOTRUMP] for rank in RANKS]
WIDTHS = (96, 48, 64)
HELD_OUT = 2000
BATCH = 256


def problem(number):
    """A deal on which North might well declare, and the strain. Spades stand for any trump suit."""
    random = Random(f"tricks {number}")
    strain = NOTRUMP if random.random() < 0.3 else SPADES
    while True:
        cards = random.sample(PACK, 52)
        hands = [cards[start : start + 13] for start in range(0, 52, 13)]
        strength, trumps = points(hands[0] + hands[2]), len(holding(hands[0] + hands[2], "S"))
        if strain == NOTRUMP:
            odds = 1.25 ** (strength - 27)
        else:
            odds = min(1, 1.1 ** (strength - 28)) * min(1, 3 ** (trumps - 8.5))
        if random.random() < odds:
            return hands, strain


def solved(path, deals):
    """A row for each deal: sixteen holdings, the strain and the tricks."""
    path.touch()
    with path.open("a") as file:
        for number in range(len(path.read_text().splitlines()), deals):
            hands, strain = problem(number)
            holdings = np.concatenate([holdings_of(hand) for hand in hands])
            print(*holdings, strain, solver.makeable(hands, STRAINS[strain], 0), file=file)
    return np.loadtxt(path, np.int64)[:deals]


def inputs_of(rows, seats):
    deals = rows[:, :16].reshape(-1, 4, 4)[:, seats]
    notrump = rows[:, 16, None, None] == NOTRUMP
    return np.where(notrump, tricks.features(deals, NOTRUMP), tricks.features(deals, SPADES))


def gradients(weights, inputs, answers):
    suits, first, second, whole, third, guesses = tricks.layers(weights, inputs)
    error = np.clip(guesses - answers, -1, 1)[:, None] / len(answers)
    at_third = error @ weights["w3"].T * (third > 0)
    at_second = np.repeat(at_third @ weights["w2"].T, 4, axis=0) * (second > 0)
    at_first = at_second @ weights["w1"].T * (first > 0)
    steps = zip((suits, first, whole, third), (at_first, at_second, at_third, error), strict=True)
    for number, (values, slope) in enumerate(steps):
        yield f"w{number}", values.T @ slope
        yield f"b{number}", slope.sum(axis=0)


def train(rows, epochs):
    """Adam with weight decay. Turning the table round seldom changes the tricks, so it adds examples."""
    random = np.random.default_rng(0)
    views = np.stack([inputs_of(rows, seats) for seats in ([0, 1, 2, 3], [2, 3, 0, 1])])
    answers = rows[:, 17].astype(np.float32)
    weights = {}
    sizes = (views.shape[-1], *WIDTHS, 1)
    for number in range(4):
        weights[f"w{number}"] = random.normal(0, sizes[number] ** -0.5, sizes[number : number + 2]).astype(
            np.float32
        )
        weights[f"b{number}"] = np.zeros(sizes[number + 1], np.float32)
    weights["b3"] += answers.mean()
    means, squares = dict.fromkeys(weights, 0), dict.fromkeys(weights, 1e-3)
    steps = epochs * len(rows) // BATCH
    for step in range(steps):
        left = 1 - step / steps
        rate, batch = 0.004 * left, random.integers(len(rows), size=BATCH)
        turned = (random.random(BATCH) < min(0.5, left)).astype(int)
        for name, slope in list(gradients(weights, views[turned, batch], answers[batch])):
            means[name] = 0.9 * means[name] + 0.1 * slope
            squares[name] = 0.99 * squares[name] + 0.01 * slope**2 + 1e-16
            decay = 0.15 * weights[name] * name.startswith("w")
            weights[name] -= rate * (means[name] / np.sqrt(squares[name]) + decay)
            weights[name][abs(weights[name]) < 1e-8] = 0  # tiny numbers slow the processor down
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("solved", type=Path)
    parser.add_argument("--deals", type=int, default=33_000)
    parser.add_argument("--epochs", type=int, default=100)
    options = parser.parse_args()
    rows = solved(options.solved, options.deals)
    unseen, weights = rows[:HELD_OUT], train(rows[HELD_OUT:], options.epochs)
    errors = tricks.layers(weights, inputs_of(unseen, [0, 1, 2, 3]))[-1] - unseen[:, 17]
    for name, strain in (("suits", SPADES), ("no-trumps", NOTRUMP)):
        print(f"Error on unseen deals in {name}: {errors[unseen[:, 16] == strain].std():.2f} tricks")
    halves = {name: values.astype(np.float16) for name, values in weights.items()}
    np.savez_compressed(Path(tricks.__file__).with_suffix(".npz"), **halves)


if __name__ == "__main__":
    main()
