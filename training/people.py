"""Teach a network how people choose their cards, for the bridge robots to read them by.

    python -m training.people FOLDER

FOLDER holds PBN or LIN files. Only the card-play benchmark's tuning set is used, so that its held-out set
stays a fair test. The records are few, so the network starts as a copy of the robots' own policy network.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.bridge_cardplay import boards_of_set
from sidedeck_bridge.cardplay import people, policy_network
from sidedeck_bridge.cardplay.features import describe_hand
from sidedeck_bridge.rules.encoding import CARD_NUMBER
from training.cardplay import advance, log_chances, opening
from training.optimiser import Optimiser, save

EPOCHS, BATCH, RATE, DECAY = 6, 128, 0.004, 0.3  # chosen by cross-validation
LAST_TRICKS = 3  # these are left out: a record's last cards are often thrown in carelessly


def choices(board):
    """For each real choice, a row a legal card: the network's inputs, then whether it was played."""
    position, hands = opening(board.before_play())
    for card in map(CARD_NUMBER.get, board.cards):
        if position.legal(hands[position.turn]).bit_count() > 1 and position.tricks_left > LAST_TRICKS:
            cards = describe_hand(position, hands)
            played = 13 * cards.suit + cards.rank == card
            yield np.column_stack([people.inputs(position, cards), played])
        position, hands = advance(position, hands, card)


def loss(layers, batch):
    rows = np.concatenate(batch)
    preference = policy_network.outputs(layers, rows[:, :-1])[:, 0]
    return -(rows[:, -1] * log_chances(preference, batch)).sum() / len(batch)


def fit(examples, epochs=EPOCHS, batch=BATCH):
    generator = np.random.default_rng(0)
    first, *middle, last = policy_network.layers()
    traits = np.zeros((examples[0].shape[1] - len(first), first.shape[1]), np.float32)
    # People are less predictable than robots, so the preferences start half as strong.
    layers = [np.vstack([first[:-1], traits, first[-1:]]), *middle, last[:, 1:] / 2]
    optimiser, batches = Optimiser(layers, loss, DECAY), len(examples) // batch
    for _ in range(epochs):
        for chosen in generator.permutation(len(examples))[: batches * batch].reshape(batches, batch):
            rate = RATE * (1 - optimiser.steps / (epochs * batches))
            optimiser.step([examples[index] for index in chosen], rate=rate)
    return optimiser.weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    boards = boards_of_set(parser.parse_args().folder, "tuning")
    save(people.WEIGHTS, fit([choice for board in boards for choice in choices(board)]))


if __name__ == "__main__":
    main()
