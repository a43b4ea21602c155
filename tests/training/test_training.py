"""Each training program runs on a few examples, and must learn something from them."""

from random import Random

import numpy as np

from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.tendencies import suit_qualities
from tests.bridge.cardplay.boards import board_of, random_board
from training import bidding_judgement, bidding_tricks, cardplay, people, spite, tendencies
from training.optimiser import Optimiser, save


def test_the_optimiser_finds_a_minimum_and_its_weights_can_be_saved(tmp_path):
    start = {"w": np.zeros(2, np.float32)}
    optimiser = Optimiser(start, lambda weights, aim: ((weights["w"] - aim) ** 2).sum(), decay=0)
    for step in range(200):
        optimiser.step(np.array([1, -2], np.float32), rate=0.1 * (1 - step / 200), averaging=0.1)
    save(tmp_path / "weights.npz", optimiser.average)
    with np.load(tmp_path / "weights.npz") as saved:
        assert np.allclose(saved["w"], [1, -2], atol=0.02)
    assert not start["w"].any()


def test_card_play_learns_from_its_own_games():
    games = [cardplay.self_play(cardplay.low_card, Random(seed)) for seed in range(2)]
    examples = [decision for game in games for decision in cardplay.decisions(game, imitation=1)]
    early, late = (cardplay.fit(examples, epochs, held_out=5, batch=16) for epochs in (1, 12))
    assert sum(cardplay.losses(late, examples)) < 0.8 * sum(cardplay.losses(early, examples))


def test_the_model_of_people_learns_from_records():
    examples = [choice for seed in range(3) for choice in people.choices(random_board(seed, 30))]
    untrained, trained = (people.fit(examples, epochs, batch=16) for epochs in (0, 10))
    assert people.loss(trained, examples) < 0.8 * people.loss(untrained, examples)


def test_a_tendency_is_learned_from_a_bidder_who_always_has_it():
    hands = "753.862.K742.Q63 J96.T93.QT9.T854 A8.AKQ754.A63.K2 KQT42.J.J85.AJ97"
    facts, weights = tendencies.measure([board_of(hands, "1H Pass Pass Pass")] * 4)
    five, six = suit_qualities(np.array([0b11111, 0b111111])) @ weights[facts.index("suit: major opened")]
    assert six > five


def test_spite_learns_from_its_own_games(monkeypatch):
    monkeypatch.setattr(spite, "GAMES", 16)
    monkeypatch.setattr(spite, "MEMORY", 5000)
    random = np.random.default_rng(0)
    learner, play = spite.Learner(spite.untrained(random)), spite.SelfPlay(random, spite.Examples())
    for _ in range(6):
        play.step(learner.steady)
    examples = play.examples.sample(random)
    errors = [learner.learn(examples, rate=0.003, averaging=0) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


def test_the_trick_network_learns_from_solved_deals(tmp_path):
    rows = bidding_tricks.solved(tmp_path / "solved.txt", 6)
    examples = bidding_tricks.inputs_of(rows, [0, 1, 2, 3]), rows[:, -1]
    early, late = (bidding_tricks.surprise(bidding_tricks.train(rows, n), *examples) for n in (50, 900))
    assert late < 0.8 * early


def test_judgement_learns_from_its_own_auctions():
    random = np.random.default_rng(0)
    weights = bidding_judgement.beginning(random)
    unseen = bidding_judgement.lessons(weights, Conditions(), 10, random)
    *_, (_, trained) = bidding_judgement.train(weights, 100, random, deals=40)
    assert bidding_judgement.loss(trained, unseen) < bidding_judgement.loss(weights, unseen)
