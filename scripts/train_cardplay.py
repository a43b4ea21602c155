"""Train the bridge robots' first impression of a card, from self-play alone.

    python scripts/train_cardplay.py FOLDER

Random deals are bid by our own bidder and played in stages, each by the network of the stage before.
The games are kept in FOLDER, so an interrupted run goes on where it stopped. It takes about 20 minutes.
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge.bidding import SYSTEMS, Conditions
from sidedeck_bridge.bidding.choice import choose as choose_call
from sidedeck_bridge.cardplay import instinct
from sidedeck_bridge.cardplay.features import describe_hand
from sidedeck_bridge.cardplay.manners import candidates
from sidedeck_bridge.cardplay.player import Level, play
from sidedeck_bridge.cardplay.sight import sight_of
from sidedeck_bridge.cardplay.weighing import Effort
from sidedeck_bridge.rules import PACK, Board, deal_out
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS, mask, numbers
from sidedeck_bridge.solver.search import BEST_CARDS, solve

HIDDEN = (128, 48)
BATCH = 256  # decisions
HASTY = Level(Effort(least=2, most=24, nodes=120_000, price=0.3))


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
    return play(sight_of(board.view(board.chooser)), random, HASTY)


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
        conditions = Conditions(board.dealer, vul, random.choice(list(SYSTEMS)))
        while not (board.contract or board.passed_out):
            board = board.call(
                choose_call(board.hands[board.turn], board.calls, conditions, random, "club").call
            )
        if board.contract:
            return board


def opening(board):
    return sight_of(board.view(board.chooser)).position, tuple(map(mask, board.hands))


def advance(position, hands, card):
    return position.after(card), tuple(hand & ~(1 << card) for hand in hands)


def self_play(player, random):
    board = bid_board(random)
    position, hands = opening(board)
    safe_cards = []
    for _ in range(48):
        safe = position.legal(hands[position.turn])
        if len(position.equals(hands[position.turn])) > 1:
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


def gradients(layers, batch):
    """Of a logistic loss on what each card cost, plus a softmax loss on which card was played."""
    sizes = [len(decision) for decision in batch]
    starts = np.cumsum([0, *sizes[:-1]])
    rows = np.concatenate(batch).astype(np.float32)
    cost, played, weight = rows[:, -3:].T
    inputs = [rows[:, :-3]]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    risk, appeal = (inputs[-1] @ layers[-1][:-1] + layers[-1][-1]).T
    risk = 0.5 + np.tanh(risk / 2) / 2
    chance = np.exp(appeal - np.maximum.reduceat(appeal, starts).repeat(sizes))
    chance /= np.add.reduceat(chance, starts).repeat(sizes)
    losses = [
        -np.log(np.abs(1 - cost - risk) + 1e-7).mean(),
        -(weight * played) @ np.log(chance + 1e-7) / (weight @ played),
    ]
    slope = np.column_stack([risk - cost, weight * (chance - played)]) / len(batch)
    found = []
    for layer, given in zip(layers[::-1], inputs[::-1], strict=True):
        found.insert(0, np.vstack([given.T @ slope, slope.sum(axis=0)]))
        if given is not inputs[0]:
            slope = slope @ layer[:-1].T * (given > 0)
    return found, losses


def fit(examples, epochs):
    """AdamW from random weights. The first examples are left out, to show any overfitting."""
    generator = np.random.default_rng(0)
    held_out, examples = examples[:2000], examples[2000:]
    widths = [examples[0].shape[1] - 3, *HIDDEN, 2]
    layers = [
        generator.normal(0, before**-0.5, (before + 1, after)).astype(np.float32)
        for before, after in pairwise(widths)
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = len(examples) // BATCH
    for epoch in range(epochs):
        order = generator.permutation(len(examples))[: batches * BATCH].reshape(batches, BATCH)
        for step, chosen in enumerate(order, epoch * batches + 1):
            rate = 0.006 * (1 - step / (epochs * batches))
            slopes = gradients(layers, [examples[index] for index in chosen])[0]
            for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-6) + 0.1 * layer)
        risk, choice = gradients(layers, held_out)[1]
        print(f"epoch {epoch + 1}: held-out loss {risk:.4f} on cost, {choice:.4f} on choice", flush=True)
    return layers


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
        np.savez_compressed(
            instinct.WEIGHTS, *(layer.astype(np.float16) for layer in fit(examples, stage.epochs))
        )
        instinct.layers.cache_clear()


if __name__ == "__main__":
    main()
