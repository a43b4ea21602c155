"""Make the weights with which the bridge robots estimate tricks while they bid.

    python -m training.bidding_tricks solved.txt

Random deals are solved double dummy, one contract each, and kept in the named file so that a second
run only trains. Solving takes about 20 ms a deal, and training about 20 s.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from random import Random

import autograd.numpy as anp
import numpy as np

from sidedeck_bridge import solver
from sidedeck_bridge.bidding.judgement import tricks
from sidedeck_bridge.bidding.judgement.measures import holdings_of
from sidedeck_bridge.rules import STRAINS, holding, points
from sidedeck_bridge.rules.encoding import NOTRUMP, NUMBERED_CARDS, SPADES
from training.optimiser import Optimiser, random_layer, save

WIDTHS = (96, 48, 64)
HELD_OUT = 2000
BATCH, DECAY = 256, 0.15


def problem(number):
    """A deal on which North might well declare, and the strain. Spades stand for any trump suit."""
    random = Random(f"tricks {number}")
    strain = NOTRUMP if random.random() < 0.3 else SPADES
    while True:
        cards = random.sample(NUMBERED_CARDS, 52)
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


def surprise(weights, inputs, answers):
    """The negative log-likelihood of the answers, if tricks are a logistic variable, rounded."""
    guess, log_spread = tricks.outputs(weights, inputs).T
    edges = np.stack([answers - 0.5, np.where(answers < 13, answers + 0.5, 99)])  # (lower or upper, deal)
    below = (1 + anp.tanh((edges - guess) / anp.exp(log_spread) / 2)) / 2
    return -anp.mean(anp.log(below[1] - below[0] + 1e-4))


def train(rows, epochs):
    """Turning the table round seldom changes the tricks, so it adds examples."""
    random = np.random.default_rng(0)
    views = np.stack([inputs_of(rows, seats) for seats in ([0, 1, 2, 3], [2, 3, 0, 1])])
    answers = rows[:, 17].astype(np.float32)
    weights = {}
    for number, (inputs, outputs) in enumerate(pairwise((views.shape[-1], *WIDTHS, 2))):
        weights[f"w{number}"] = random_layer(inputs, outputs, random)
        weights[f"b{number}"] = np.zeros(outputs, np.float32)
    weights["w3"] /= 10
    weights["b3"][0] = answers.mean()
    optimiser, steps = Optimiser(weights, surprise, DECAY), epochs * len(rows) // BATCH
    for step in range(steps):
        left, batch = 1 - step / steps, random.integers(len(rows), size=BATCH)
        turned = (random.random(BATCH) < min(0.5, left)).astype(int)
        optimiser.step(views[turned, batch], answers[batch], rate=0.004 * left)
    return optimiser.weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("solved", type=Path)
    parser.add_argument("--deals", type=int, default=44_563)
    parser.add_argument("--epochs", type=int, default=60)
    options = parser.parse_args()
    rows = solved(options.solved, options.deals)
    unseen, weights = rows[:HELD_OUT], train(rows[HELD_OUT:], options.epochs)
    guesses = tricks.outputs(weights, inputs_of(unseen, [0, 1, 2, 3]))
    errors = np.minimum(guesses[:, 0], 13) - unseen[:, 17]
    for name, strain in (("suits", SPADES), ("no-trumps", NOTRUMP)):
        print(f"Error on unseen deals in {name}: {errors[unseen[:, 16] == strain].std():.2f} tricks")
    save(Path(tricks.__file__).with_name("tricks.npz"), weights)


if __name__ == "__main__":
    main()
