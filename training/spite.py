"""Teach the Spite and Malice network by self-play, and write its weights.

    OPENBLAS_NUM_THREADS=1 python -m training.spite --minutes 25 weights.npz

Hundreds of games run side by side on an endless deck. Each position that a player chooses learns
from the next one that the same player chooses, and from the pile cards played in between.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from sidedeck_spite_malice.opponent import positions as pos
from sidedeck_spite_malice.opponent.features import WORD_BITS, describe
from sidedeck_spite_malice.opponent.network import LEAD, THREAT, Network
from sidedeck_spite_malice.opponent.search import Effort, appraise, best_in_groups, search
from training.optimiser import Optimiser, random_layer, save

GAMES = 512
HIDDEN = (96, 32)
EFFORT = Effort(width=8, shortlist=2, margin=0.25)
EXPLORATION = 0.02  # noise on every judgement, so that near misses are tried too
WIN = 2.0  # what winning is worth, in pile cards
DISCOUNT = 0.97  # for each round of turns
MEMORY = 3_000_000  # examples
DISCARD_SHARE = 0.3  # of the discards that a search tries, the share that become examples
PILE_SIZE = 25
BATCH = 512
BATCHES_PER_MOVE = 8  # batches learned for each move of all the games
DECK = np.repeat(np.arange(1, 14), [12] * 12 + [18])  # three decks: twelve of each rank, and eighteen wilds
WORDS = describe(np.zeros((pos.ROWS, 1), np.int64)).shape[1]


class Examples:
    """A position's outputs should be `gain + carry * outputs of the position after`."""

    def __init__(self):
        kinds = [(name, np.int16, WORDS) for name in ("before", "after")]
        self.rows = np.zeros(MEMORY, kinds + [(name, np.float32, 2) for name in ("gain", "carry")])
        self.count = 0

    def add(self, *columns):
        places = (self.count + np.arange(len(columns[0]))) % MEMORY
        for name, column in zip(self.rows.dtype.names, columns, strict=True):
            self.rows[name][places] = column
        self.count += len(places)

    def sample(self, random):
        """A batch from the later half of the examples, since earlier play was worse."""
        return self.rows.take(
            (self.count - 1 - random.integers(min(self.count // 2, MEMORY), size=BATCH)) % MEMORY
        )


class Learner:
    """`steady` is a running average of the weights: it plays, sets the targets and is kept."""

    def __init__(self, network):
        self.optimiser = Optimiser(list(network), squared_error, decay=0.1)

    @property
    def steady(self):
        return Network(*self.optimiser.average)

    def learn(self, examples, rate, averaging):
        targets = examples["gain"] + examples["carry"] * self.steady.judge(examples["after"])
        return self.optimiser.step(examples["before"], targets, rate=rate, averaging=averaging)


def squared_error(weights, words, targets):
    return ((Network(*weights).judge(words) - targets) ** 2).sum() / len(words)


class SelfPlay:
    """Arrays with a first axis of two hold the player to move, then the other."""

    def __init__(self, random, examples):
        self.random, self.examples = random, examples
        self.games = np.zeros((pos.ROWS, GAMES), np.int64)
        self.other_hand = np.zeros((5, GAMES), np.int64)
        self.chosen = np.zeros((2, GAMES, WORDS), np.int16)  # the position that awaits its example
        self.stage = np.zeros((2, GAMES), np.int64)  # and its stage, or PLAYING if there is none yet
        self.gain = np.zeros((2, GAMES, 2), np.float32)  # for each output, what has happened since
        self.expected = np.zeros(GAMES, np.float32)  # the lead that the last choice promised
        self.finished = 0
        self.deal(np.arange(GAMES))
        # The first piles differ in size, so that the games end at different times.
        self.games[[pos.LEFT, pos.THEIR_LEFT]] = random.integers(5, PILE_SIZE + 1, GAMES)

    def deal(self, which):
        self.games[:, which] = self.other_hand[:, which] = self.stage[:, which] = 0
        self.games[pos.LEFT, which] = self.games[pos.THEIR_LEFT, which] = PILE_SIZE
        self.games[pos.THEIR_PILE, which] = self.random.choice(DECK, len(which))
        self.games[pos.START_HEIGHTS, which] = 1

    def step(self, network):
        self.draw()

        def judge(positions):
            noise = self.random.standard_normal(positions.shape[1], np.float32)
            return appraise(network, positions) + EXPLORATION * noise

        tree = search(self.games, judge, EFFORT, hold_back=True)
        self.teach_discards(tree)
        self.games = tree.positions.take(tree.best, axis=1)
        self.teach_choices(network)
        self.pass_turn(np.flatnonzero(self.games[pos.STAGE] == pos.DISCARDED))
        won = np.flatnonzero(self.games[pos.LEFT] == 0)
        self.finished += len(won)
        self.deal(won)

    def draw(self):
        hand, pile = self.games[pos.HAND], self.games[pos.PILE]
        empty = (hand == 0) & ((self.stage[0] <= pos.DISCARDED) | ~hand.any(axis=0))
        hand[empty] = self.random.choice(DECK, empty.sum())
        pile[pile == 0] = self.random.choice(DECK, (pile == 0).sum())

    def teach_discards(self, tree):
        """A position before the discard is worth as much as its best discard."""
        ends = np.flatnonzero(tree.positions[pos.STAGE] == pos.DISCARDED)
        ends = ends[best_in_groups(tree.positions[pos.PARENT, ends], tree.worth[ends])]
        after = tree.positions[:, ends[self.random.random(len(ends)) < DISCARD_SHARE]]
        self.examples.add(describe(tree.positions[:, after[pos.PARENT]]), describe(after), 0, 1)

    def teach_choices(self, network):
        """Each player's last choice learns from the one just made, or from the end of the game."""
        words = describe(self.games)
        scored, won = self.games[pos.STAGE] == pos.TURNING, self.games[pos.LEFT] == 0
        lead = np.where(won, WIN, network.judge(words)[:, LEAD])
        new_turn, mid_turn = self.stage[0] == pos.DISCARDED, self.stage[0] > pos.DISCARDED

        self.gain[0, :, LEAD] += scored + WIN * won
        carry = np.array([np.where(new_turn, DISCOUNT, 1), mid_turn]).T * ~won[:, None]
        due = new_turn | mid_turn
        self.examples.add(self.chosen[0, due], words[due], self.gain[0, due], carry[due])

        # Luck in the middle of a turn averages nothing, so it is left out of the other's example.
        self.gain[1, :, LEAD] += (scored + lead - self.expected) * mid_turn - scored - WIN * won
        self.gain[1, scored, THREAT] = 1
        lost = won & (self.stage[1] == pos.DISCARDED)
        self.examples.add(self.chosen[1, lost], words[lost], self.gain[1, lost], 0)
        self.chosen[0], self.stage[0], self.gain[0], self.expected = words, self.games[pos.STAGE], 0, lead

    def pass_turn(self, which):
        was, now = self.games[:, which], self.games[:, which]
        for mine, theirs in (
            (pos.PILE, pos.THEIR_PILE),
            (pos.DISCARDS, pos.THEIR_DISCARDS),
            (pos.LEFT, pos.THEIR_LEFT),
        ):
            now[mine], now[theirs] = was[theirs], was[mine]
        now[pos.HAND], self.other_hand[:, which] = self.other_hand[:, which], was[pos.HAND]
        now[pos.THEIR_HAND] = (was[pos.HAND] > 0).sum(axis=0)
        now[pos.START_HEIGHTS] = np.bitwise_or.reduce(1 << was[pos.CENTRE])
        self.games[:, which] = now
        for pair in self.chosen, self.stage, self.gain:
            pair[:, which] = pair[::-1, which]


def untrained(random):
    shapes = list(pairwise((WORD_BITS * WORDS, *HIDDEN, 2)))
    return Network(
        [random_layer(*shape, random) / 2 for shape in shapes],
        [np.zeros(shape[1], np.float32) for shape in shapes],
    )


def train(learner, play, seconds, rate):
    """Yields the mean squared error now and then. Time is the processor's, not the clock's."""
    start, errors = time.process_time(), []
    while (done := (time.process_time() - start) / seconds) < 1:
        play.step(learner.steady)
        averaging = max(0.003 * (1.07 - done), 20 / (learner.optimiser.steps + 200))
        for _ in range(BATCHES_PER_MOVE if play.examples.count > BATCH else 0):
            errors.append(learner.learn(play.examples.sample(play.random), rate * (1.05 - done), averaging))
        if len(errors) >= 4000:
            yield np.mean(errors)
            errors.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("weights", type=Path, help="the .npz file to write")
    parser.add_argument("--minutes", type=float, default=25, help="of processor time")
    parser.add_argument("--rate", type=float, default=0.001, help="the learning rate at the start")
    parser.add_argument("--resume", action="store_true", help="start from the package's weights")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    random = np.random.default_rng(args.seed)
    learner = Learner(Network.trained() if args.resume else untrained(random))
    play = SelfPlay(random, Examples())

    def keep():
        save(args.weights, learner.steady.weights + learner.steady.biases)

    for error in train(learner, play, 60 * args.minutes, args.rate):
        print(f"{time.process_time():5.0f} s {play.finished:9,} games, error {error:.3f}", flush=True)
        keep()
    keep()


if __name__ == "__main__":
    main()
