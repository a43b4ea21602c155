"""Make the weights with which the bridge robots judge between the calls that their agreements allow.

    python -m training.bidding_judgement --lessons 1200000

Four robots bid random deals. At a turn with a choice, another call is tried as well and the auction is
finished from there. The network learns the difference in IMPs, with tricks estimated by `tricks.py`, and
the robots bid by what it has learned so far. A million lessons take about 20 minutes and 5 GB.
After a change to the agreements, --resume goes on from the weights in the package.
"""

import argparse
import gc
from collections import defaultdict
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from autograd.tracer import getval

from sidedeck_bridge.bidding import Conditions, book, both_play, judgement, networks, tricks
from sidedeck_bridge.bidding.features import Features, features
from sidedeck_bridge.bidding.hands import measured
from sidedeck_bridge.bidding.scoring import ERRORS, imps_between, scores
from sidedeck_bridge.bidding.simulation import Auctions
from sidedeck_bridge.rules import STRAINS, VULNERABILITIES
from training.optimiser import Optimiser, random_layer, save

WIDTHS = (64, 64, 96, 48)
DEALS = 2000  # bid at a time
MEMORY, REPLAYS, BATCH = 1_000_000, 20, 512  # lessons kept, how often each is studied, and how many at once
WAVERING, CURIOSITY = 0.2, 1.5  # in IMPs: how loosely a call is chosen, and the other that is tried


class Lessons(NamedTuple):
    """Each is a turn and two of its options. The first six fields are as in `Features`."""

    strains: np.ndarray
    general: np.ndarray
    calls: np.ndarray
    own: np.ndarray
    present: np.ndarray
    stakes: np.ndarray
    gains: np.ndarray  # of the first option over the second
    tricks: np.ndarray  # by strain, for us and for them


def random_deals(number, random):
    holders = random.permuted(np.tile(np.arange(52) // 13, (number, 1)), axis=1).reshape(number, 4, 13)
    return np.stack([((holders == seat) << np.arange(13)).sum(axis=2) for seat in range(4)], axis=1)


def conditions_of(number):
    """Mostly modern Acol at duplicate. North always deals."""
    vulnerable = list(VULNERABILITIES.values())[number % 4]
    if number % 11 == 10:
        return Conditions(0, vulnerable, partscore=[(60, 0), (0, 40), (70, 30)][number % 3])
    if number % 7 == 6:
        return Conditions(0, vulnerable, natural=frozenset({number // 7 % 5} - {4}))
    return Conditions(0, vulnerable, both_play("modern"))


def explore(weights, conditions, deals, random):
    """The auctions, of which the first are the deals' own and the rest branch from them, and the forks."""
    hands, forks = measured(deals.reshape(-1, 4)), []
    auctions = Auctions([book.first_page(conditions)] * len(deals), np.arange(len(deals)), hands)
    while auctions.going:
        going, seat = np.array(auctions.going), auctions.seat
        found, holders = auctions.options()
        regrets = judgement.regrets(weights, found, hands, holders)
        made = found.least(regrets - WAVERING * random.gumbel(size=len(regrets)))
        regrets[made] = 1000
        other = found.least(regrets - CURIOSITY * random.gumbel(size=len(regrets)))
        interest = 0.1 + 1.5 * np.exp(-regrets[other] / 2.5)
        tried = (going < len(deals)) & (other != made) & (random.random(len(going)) < interest)
        if tried.any():
            given = features(found.of(tried), hands, holders[tried])
            pairs = (np.cumsum(tried[found.turns]) - 1)[np.column_stack([other, made])[tried]]
            by_option = (
                given.calls[pairs],
                given.own[pairs] % 5,
                given.present[pairs] % 5,
                given.stakes[pairs],
            )
            forks.append((*given[:2], *by_option, going[tried], np.full(len(pairs), seat % 2)))
            auctions.pages += [auctions.pages[stem] for stem in going[tried]]
            auctions.going += range(len(auctions.dealt), len(auctions.pages))
            auctions.dealt = np.append(auctions.dealt, going[tried])
        auctions.call(found.calls[np.append(made, other[tried])].tolist())
    return auctions, map(np.concatenate, zip(*forks, strict=True))


def lessons(weights, conditions, number, random):
    deals = random_deals(number, random)
    auctions, (*given, stems, sides) = explore(weights, conditions, deals, random)
    estimates = np.array([[tricks.estimate(deals, strain, seat) for seat in range(4)] for strain in range(5)])
    results, ends = np.zeros((len(ERRORS), len(auctions.pages)), np.int64), defaultdict(list)
    for auction, page in enumerate(auctions.pages):
        ends[page.position.contract].append(auction)
    ends.pop(None, None)
    for contract, these in ends.items():
        estimate = estimates[STRAINS.index(contract.strain), contract.declarer]
        results[:, these] = scores(contract, conditions, *estimate[:, auctions.dealt[these]])
    gains = imps_between(results[:, number:], results[:, stems]) * (1 - 2 * sides)
    by_side = np.minimum((estimates[:, :2, 0] + estimates[:, 2:, 0]) / 2, 13).T
    return Lessons(*given, gains, np.stack([by_side[stems, sides], by_side[stems, 1 - sides]], axis=2))


def loss(weights, batch):
    """The network also learns to guess the tricks. How far out it was on a deal is luck, and the part of
    a gain that luck explains is set aside, so that the rest is less noisy.
    """
    size = len(batch.gains)
    own, present = (strains.astype(int) + 5 * np.arange(size)[:, None] for strains in batch[3:5])
    calls, stakes = batch.calls.reshape(2 * size, -1), batch.stakes.reshape(2 * size, -1).astype(int)
    given = Features(batch.strains, batch.general, calls, own.ravel(), present.ravel(), stakes)
    summaries, guesses = judgement.strain_layers(weights, given)
    options = judgement.call_layers(weights, given, summaries, getval(guesses))
    miscount = guesses - batch.tricks.reshape(-1, 2)
    luck = np.hstack([getval(miscount)[given.own], getval(miscount)[given.present]]).clip(-3, 3)
    explained = options @ weights["worth"] + (options @ weights["luck"] * luck).sum(axis=1)
    error = explained[::2] - explained[1::2] - batch.gains
    return ((error**2).sum() + 3 * (miscount**2).sum()) / size


def beginning(random):
    """Weights that find every call as good as any other, so that the robots keep to the book."""
    first, second, third, fourth = WIDTHS
    shapes = {
        "strain": (45, first),
        "general": (108, first),
        "first": (first, second),
        "whole": (first, second),
        "tricks": (second, 2),
        "joined": (2 * second + 52, third),
        "third": (third, fourth),
    }
    weights = {name: random_layer(*shape, random) for name, shape in shapes.items()}
    weights["whole"] /= 4
    zeros = {"b1": first, "b2": second, "b3": third, "b4": fourth, "worth": fourth, "luck": (fourth, 4)}
    return weights | {name: np.zeros(shape, np.float32) for name, shape in zeros.items()}


def train(weights, wanted, random, deals=DEALS):
    """Bid and study in turn. The robots bid by a running average of the weights, which is the result."""
    optimiser = Optimiser(weights, loss, decay=0.05)
    memory, learned, room = None, 0, min(MEMORY, wanted)
    rounds = count()
    while learned < wanted:
        new = lessons(optimiser.average, conditions_of(next(rounds)), deals, random)
        memory = memory or [np.zeros((room, *field.shape[1:]), np.float32) for field in new]
        for kept, field in zip(memory, new, strict=True):
            kept[(learned + np.arange(len(field))) % room] = field
        learned += len(new.gains)
        recent = min(room, max(min(learned, 50_000), int(0.7 * learned)))
        rate = float(np.interp(learned / wanted, [0.5, 1], [0.002, 0.0002]))
        for _ in range(REPLAYS * len(new.gains) // BATCH):
            chosen = (learned - 1 - random.integers(recent, size=BATCH)) % room
            averaging = min(0.05, max(0.002, 3000 / learned))
            optimiser.step(Lessons(*(kept[chosen] for kept in memory)), rate=rate, averaging=averaging)
        print(f"{learned:,} lessons", end="\r", flush=True)
    return optimiser.average


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lessons", type=int, default=1_200_000)
    parser.add_argument("--resume", action="store_true")
    options = parser.parse_args()
    # Turning pages is most of the work, so far more are kept than a game keeps. They hold no cycles.
    book.turn = lru_cache(300_000)(book.turn.__wrapped__)
    gc.disable()
    random = np.random.default_rng(0)
    weights = dict(networks.saved("judgement")) if options.resume else beginning(random)
    save(Path(judgement.__file__).with_name("judgement.npz"), train(weights, options.lessons, random))


if __name__ == "__main__":
    main()
