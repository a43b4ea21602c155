"""Make the weights with which the bridge robots judge between the calls that are true of a hand.

    OPENBLAS_NUM_THREADS=1 python -m training.bidding_judgement --lessons 1000000 --resume

Four players bid random deals, under cards and scores that keep changing. At a robot's turn with a choice,
another call is tried as well and the auction is finished from there. The network learns the difference in
IMPs, with tricks estimated by `tricks.py`, and the robots bid by what it has learned so far.

A robot's partner is a person, so many of the other seats are not robots: some keep to the textbook, some
misvalue their hands, and some miscount, so that their calls are untrue.

After a change to the agreements, --resume goes on from the weights in the package.
"""

import argparse
import gc
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from autograd.tracer import getval

from sidedeck_bridge.bidding import CHOICES, PRESETS, Conditions, ConventionCard, book
from sidedeck_bridge.bidding.judgement import network, tricks
from sidedeck_bridge.bidding.judgement.features import STRAIN_COUNT, Features, features
from sidedeck_bridge.bidding.judgement.measures import measured
from sidedeck_bridge.bidding.judgement.scoring import ERRORS, imps_between, scores
from sidedeck_bridge.bidding.judgement.simulation import Auctions
from sidedeck_bridge.bidding.judgement.weights import saved
from sidedeck_bridge.rules import STRAINS, VULNERABILITIES
from training.optimiser import Optimiser, random_layer, save

WEIGHTS = Path(network.__file__).with_name("network.npz")
WIDTHS = (64, 64, 96, 48)
INPUTS = {"strain": 45, "general": 112, "call": 52}
DEALS = 1500  # bid at a time
MEMORY, REPLAYS, BATCH = 600_000, 5, 512  # lessons kept, how often each is studied, and how many at once
WAVERING, CURIOSITY = 0.2, 1.5  # in IMPs: how loosely a call is chosen, and the other that is tried
BRANCHING = 0.7  # how readily a branch forks again, which costs less than a fresh deal
PEOPLE = 0.3  # the share of seats that are not robots
MISVALUATIONS, MISCOUNTS = (-2, -1, 0, 0, 0, 1, 2), (-1, 0, 0, 0, 1, 1, 2)  # theirs, in points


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
    """Holdings with the shape (deal, seat, suit)."""
    holders = random.permuted(np.tile(np.arange(52) // 13, (number, 1)), axis=1).reshape(number, 4, 13)
    return np.stack([((holders == seat) << np.arange(13)).sum(axis=2) for seat in range(4)], axis=1)


def one_of(items, random):
    return list(items)[random.integers(len(items))]


def random_card(random):
    card = ConventionCard()
    for field, choice in CHOICES.items():
        card = card.choosing(field, one_of(choice.options, random))
    return card


def random_conditions(random):
    """Mostly presets at duplicate. North always deals."""
    systems = ("classic", "classic", "modern", "modern", "standard", "benji", None)
    cards = [PRESETS.get(one_of(systems, random)) or random_card(random) for _ in range(2)]
    partscore = one_of([(60, 0), (0, 40), (70, 30), (30, 60)], random) if random.random() < 0.12 else None
    natural = frozenset(
        seat for seat in range(4) if not cards[seat % 2].partner_asks and random.random() < 0.3
    )
    return Conditions(0, one_of(VULNERABILITIES.values(), random), tuple(cards), natural, partscore)


def explore(weights, conditions, deals, random):
    """The auctions, of which the first are the deals' own and the rest branch from them, and the forks."""
    people = random.random(4 * len(deals)) < PEOPLE
    by_textbook = people & (random.random(len(people)) < 0.7)
    errors = (people * random.choice(errors, len(people)) for errors in (MISVALUATIONS, MISCOUNTS))
    hands, forks = measured(deals.reshape(-1, 4), *errors), []
    auctions = Auctions([book.root(conditions)] * len(deals), np.arange(len(deals)), hands)
    while auctions.going:
        going, seat = np.array(auctions.going), auctions.seat
        found, holders = auctions.options()
        regrets = network.regrets(weights, found, hands, holders)
        wavering = regrets - WAVERING * random.gumbel(size=len(regrets))
        made = found.least(np.where(by_textbook[holders][found.queries], ~found.by_book, wavering))
        regrets[made] = 1000
        other = found.least(regrets - CURIOSITY * random.gumbel(size=len(regrets)))
        interest = (0.15 + 1.5 * np.exp(-regrets[other] / 2.5)) * np.where(going < len(deals), 1, BRANCHING)
        tried = ~people[holders] & (other != made) & (random.random(len(going)) < interest)
        if tried.any():
            given = features(found.of(tried), hands, holders[tried])
            pairs = (np.cumsum(tried[found.queries]) - 1)[np.column_stack([other, made])[tried]]
            strains = given.own[pairs] % STRAIN_COUNT, given.present[pairs] % STRAIN_COUNT
            by_option = given.calls[pairs], *strains, given.stakes[pairs]
            forks.append((*given[:2], *by_option, going[tried], np.full(len(pairs), seat % 2)))
            auctions.nodes += [auctions.nodes[stem] for stem in going[tried]]
            auctions.going += range(len(auctions.dealt), len(auctions.nodes))
            auctions.dealt = np.append(auctions.dealt, auctions.dealt[going[tried]])
        auctions.call(found.calls[np.append(made, other[tried])].tolist())
    return auctions, map(np.concatenate, zip(*forks, strict=True))


def lessons(weights, conditions, number, random):
    deals = random_deals(number, random)
    auctions, (*given, stems, sides) = explore(weights, conditions, deals, random)
    # (strain, declarer, tricks or spread, deal)
    estimates = np.array([[tricks.estimate(deals, strain, seat) for seat in range(4)] for strain in range(5)])
    results, ends = np.zeros((len(ERRORS), len(auctions.nodes)), np.int64), defaultdict(list)
    for auction, node in enumerate(auctions.nodes):
        ends[node.position.contract].append(auction)
    ends.pop(None, None)
    for contract, these in ends.items():
        estimate = estimates[STRAINS.index(contract.strain), contract.declarer]
        results[:, these] = scores(contract, conditions, *estimate[:, auctions.dealt[these]])
    gains = imps_between(results[:, number:], results[:, stems]) * (1 - 2 * sides)
    by_side = np.minimum((estimates[:, :2, 0] + estimates[:, 2:, 0]) / 2, 13).T
    dealt = auctions.dealt[stems]
    return Lessons(*given, gains, np.stack([by_side[dealt, sides], by_side[dealt, 1 - sides]], axis=2))


def loss(weights, batch):
    """The network also learns to guess the tricks. How far out it was on a deal is luck, and the part of
    a gain that luck explains is set aside, so that the rest is less noisy.
    """
    size = len(batch.gains)
    own, present = (strains.astype(int) + STRAIN_COUNT * np.arange(size)[:, None] for strains in batch[3:5])
    calls, stakes = batch.calls.reshape(2 * size, -1), batch.stakes.reshape(2 * size, -1).astype(int)
    given = Features(batch.strains, batch.general, calls, own.ravel(), present.ravel(), stakes)
    summaries, guesses = network.strain_layers(weights, given)
    options = network.call_layers(weights, given, summaries, getval(guesses))
    miscount = guesses - batch.tricks.reshape(-1, 2)
    luck = np.hstack([getval(miscount)[given.own], getval(miscount)[given.present]]).clip(-3, 3)
    explained = options @ weights["worth"] + (options @ weights["luck"] * luck).sum(axis=1)
    error = explained[::2] - explained[1::2] - batch.gains
    return ((error**2).sum() + 3 * (miscount**2).sum()) / size


def beginning(random):
    """Weights that find every call as good as any other, so that the robots keep to the textbook."""
    first, second, third, fourth = WIDTHS
    shapes = {
        "strain": (INPUTS["strain"], first),
        "general": (INPUTS["general"], first),
        "first": (first, second),
        "whole": (first, second),
        "tricks": (second, 2),
        "joined": (2 * second + INPUTS["call"], third),
        "third": (third, fourth),
    }
    weights = {name: random_layer(*shape, random) for name, shape in shapes.items()}
    weights["whole"] /= 4
    zeros = {"b1": first, "b2": second, "b3": third, "b4": fourth, "worth": fourth, "luck": (fourth, 4)}
    return weights | {name: np.zeros(shape, np.float32) for name, shape in zeros.items()}


def train(weights, wanted, random, rate=0.002, deals=DEALS):
    """Bid and study in turn. The robots bid by a running average of the weights, which is yielded."""
    optimiser = Optimiser(weights, loss, decay=0.05)
    memory, learned, room = None, 0, min(MEMORY, wanted)
    while learned < wanted:
        new = lessons(optimiser.average, random_conditions(random), deals, random)
        memory = memory or [np.zeros((room, *field.shape[1:]), np.float16) for field in new]
        for kept, field in zip(memory, new, strict=True):
            kept[(learned + np.arange(len(field))) % room] = field
        learned += len(new.gains)
        now = rate * np.interp(learned / wanted, [0, 0.1, 0.4, 1], [0.2, 1, 1, 0.1])
        for _ in range(REPLAYS * len(new.gains) // BATCH):
            chosen = random.integers(min(learned, room), size=BATCH)
            batch = Lessons(*(kept[chosen].astype(np.float32) for kept in memory))
            optimiser.step(batch, rate=now, averaging=0.003)
        yield learned, optimiser.average


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lessons", type=int, default=1_000_000)
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--rate", type=float, default=0.002, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    # Making nodes is most of the work, so far more are kept than a game keeps. They hold no cycles.
    book.child = lru_cache(60_000)(book.child.__wrapped__)
    gc.disable()
    random = np.random.default_rng(options.seed)
    start = dict(saved("network")) if options.resume else beginning(random)
    for learned, weights in train(start, options.lessons, random, options.rate):
        save(options.out, weights)
        print(f"{learned:,} lessons", end="\r", flush=True)


if __name__ == "__main__":
    main()
