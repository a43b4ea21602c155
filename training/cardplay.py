"""Train the bridge robots' policy network, from self-play alone.

    python -m training.cardplay FOLDER

Random deals are bid by our own bidder and played in stages, each by the network of the stage before.
The games are kept in FOLDER, so an interrupted run goes on where it stopped. It takes about 20 minutes.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from sidedeck import Card
from sidedeck_bridge.bidding import SYSTEMS, Conditions, both_play
from sidedeck_bridge.bidding.choice import choose as choose_call
from sidedeck_bridge.cardplay import policy_network
from sidedeck_bridge.cardplay.evaluation import Effort
from sidedeck_bridge.cardplay.features import describe_hand
from sidedeck_bridge.cardplay.heuristics import candidates
from sidedeck_bridge.cardplay.player import Level, play
from sidedeck_bridge.cardplay.seat_view import seat_view_of
from sidedeck_bridge.rules import PACK, Board, deal_out
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS, mask, numbers
from sidedeck_bridge.solver.search import BEST_CARDS, solve
from training.optimiser import Optimiser, random_layer, save

HIDDEN = (128, 48)
BATCH = 256  # decisions
QUICK = Level(Effort(least=2, most=24, nodes=120_000, price=0.3))


def low_card(board, position, hands, safe, random):
    """With no network yet: any safe card, mostly a low one."""
    return min(numbers(safe), key=lambda card: card % 13 * bool(position.trick) + 4 * random.random())


def peeking(board, position, hands, safe, random):
    """The natural card among those that cost nothing: much like a robot's, for a hundredth of the work."""
    options = candidates(position, hands, random)
    if not position.opening_lead:
        options = [option for option in options if safe >> option.card & 1]
    return max(options, key=lambda option: option.merit + random.gauss(0, 0.02)).card


def robot(board, position, hands, safe, random):
    return play(seat_view_of(board.view(board.chooser)), random, QUICK)


class Stage(NamedTuple):
    player: object
    boards: int
    imitation: float  # how much its choices count as examples of a robot's
    epochs: int


STAGES = [Stage(low_card, 400, 0.01, 6), Stage(peeking, 4000, 0.3, 6), Stage(robot, 300, 3.0, 14)]


def bid_board(random):
    while True:
        vul = (random.random() < 0.5, random.random() < 0.5)
        board = Board(deal_out(random.sample(PACK, 52)), random.randrange(4), vul)
        conditions = Conditions(board.dealer, vul, both_play(random.choice(list(SYSTEMS))))
        while not (board.contract or board.passed_out):
            board = board.call(
                choose_call(board.hands[board.turn], board.calls, conditions, random, "club").call
            )
        if board.contract:
            return board


def opening(board):
    """The position before the lead, and the four hands as bit sets."""
    return seat_view_of(board.view(board.chooser)).position, tuple(map(mask, board.hands))


def advance(position, hands, card):
    return position.after(card), tuple(hand & ~(1 << card) for hand in hands)


def self_play(player, random):
    board = bid_board(random)
    position, hands = opening(board)
    safe_cards = []
    for _ in range(48):
        safe = position.legal(hands[position.turn])
        if len(position.equal_runs(hands[position.turn])) > 1:
            best = solve(hands, position.trump, position.leader, position.trick, BEST_CARDS).tricks
            safe = sum(1 << card for card in best)
        card = player(board, position, hands, safe, random)
        safe_cards.append(safe)
        board = board._replace(cards=(*board.cards, NUMBERED_CARDS[card]))
        position, hands = advance(position, hands, card)
    game = {name: getattr(board, name) for name in ("hands", "dealer", "vul", "calls", "cards")}
    return game | {"safe": safe_cards}


def games(stage, folder):
    path = folder / f"{stage.player.__name__}.jsonl"
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        for number in range(len(file.readlines()), stage.boards):
            print(json.dumps(self_play(stage.player, Random(f"{path.stem} {number}"))), file=file)
    return map(json.loads, path.read_text().splitlines())


def decisions(game, imitation):
    """For each real choice, a row a card: its features, then whether it cost, was played, and the weight."""
    board = Board(tuple(tuple(map(Card, hand)) for hand in game["hands"]), game["dealer"], game["vul"])
    for call in game["calls"]:
        board = board.call(call)
    position, hands = opening(board)
    for name, safe in zip(game["cards"], game["safe"], strict=True):
        if position.legal(hands[position.turn]).bit_count() > 1:
            rows = describe_hand(position, hands)
            cards = 13 * rows.suit + rows.rank
            labels = [~safe >> cards & 1, cards == CARD_NUMBER[name], np.full(len(cards), imitation)]
            yield np.column_stack([rows.features, *labels]).astype(np.float16)
        position, hands = advance(position, hands, CARD_NUMBER[name])


def log_chances(preference, batch):
    """(card,): the log of each card's chance among those of its own decision."""
    sizes = [len(decision) for decision in batch]
    belongs = np.eye(len(batch), dtype=np.float32).repeat(sizes, axis=1)  # (decision, card)
    return preference - anp.log(belongs @ anp.exp(preference)) @ belongs


def losses(layers, batch):
    """A logistic loss on whether each card cost a trick, and a softmax loss on which card was played."""
    rows = np.concatenate(batch).astype(np.float32)  # (card, feature or label)
    cost, played, weight = rows[:, -3:].T
    risk, preference = policy_network.outputs(layers, rows[:, :-3]).T
    on_cost = anp.sum(anp.logaddexp(0, risk) - cost * risk)
    on_choice = -anp.sum(weight * played * log_chances(preference, batch))
    return on_cost / len(batch), on_choice / len(batch)


def fit(examples, epochs, held_out=2000, batch=BATCH):
    """Train from random weights. The first examples are left out, to show any overfitting."""
    generator = np.random.default_rng(0)
    unseen, examples = examples[:held_out], examples[held_out:]
    widths = [examples[0].shape[1] - 3, *HIDDEN, 2]
    layers = [random_layer(before + 1, after, generator) for before, after in pairwise(widths)]
    optimiser = Optimiser(layers, lambda layers, batch: sum(losses(layers, batch)), decay=0.1)
    batches = len(examples) // batch
    for epoch in range(epochs):
        for chosen in generator.permutation(len(examples))[: batches * batch].reshape(batches, batch):
            rate = 0.006 * (1 - optimiser.steps / (epochs * batches))
            optimiser.step([examples[index] for index in chosen], rate=rate)
        risk, choice = losses(optimiser.weights, unseen)
        print(f"epoch {epoch + 1}: held-out loss {risk:.4f} on cost, {choice:.4f} on choice", flush=True)
    return optimiser.weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    examples = []
    for stage in STAGES:
        print(f"{stage.boards} boards by {stage.player.__name__}", flush=True)
        examples[:0] = (
            decision for game in games(stage, folder) for decision in decisions(game, stage.imitation)
        )
        save(policy_network.WEIGHTS, fit(examples, stage.epochs))
        policy_network.layers.cache_clear()


if __name__ == "__main__":
    main()
