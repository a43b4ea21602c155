"""Reference figures are from Eric Farmer's analyzer 7.6 (github.com/possibly-wrong/blackjack)."""

from itertools import product
from math import perm
from random import Random

import pytest

from sidedeck import Card, Chance
from sidedeck_blackjack.coach.chart import ROWS, UPCARDS, Row, plan, row_of
from sidedeck_blackjack.coach.decision import Decision, best, full_shoe
from sidedeck_blackjack.coach.exact import advise, analyse
from sidedeck_blackjack.rules import CLASSIC, PRESETS, Blackjack, House, Phase, State
from tests.blackjack.recursion import plain_values
from tests.blackjack.stacked import Dealt

ONE_CARD = House(hit_split_aces=False)


@pytest.mark.parametrize(
    ("house", "hand", "upcard", "expected"),
    [
        (CLASSIC, (10, 6), 10, {"stand": -0.542951853825, "hit": -0.506929242579, "double": -1.013858485158}),
        (CLASSIC, (1, 7), 1, {"stand": -0.101014601648, "hit": -0.108385604522, "double": -0.357778420089}),
        (CLASSIC, (1, 1, 1, 1, 2), 7, {"stand": -0.416546222006, "hit": -0.008895010712}),
        (CLASSIC, (7, 7, 7), 1, {"stand": 0.926163977104, "hit": -1}),
        (CLASSIC, (1, 1), 1, {"split": 0.638165065457}),
        (ONE_CARD, (1, 1), 1, {"split": 0.223931403109}),
        (CLASSIC, (7, 7), 10, {"split": -0.610730307302}),
        (House(h17=True), (6, 6), 2, {"stand": -0.254572848413, "split": -0.112744234413}),
        (House(decks=6, h17=True), (10, 10), 6, {"stand": 0.676589938359, "split": 0.555804952572}),
    ],
)
def test_values_agree_with_the_reference(house, hand, upcard, expected):
    values = advise(Decision.from_full_shoe(house, hand, upcard))
    assert {action: values[action] for action in expected} == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(
    ("house", "percent"),
    [
        (CLASSIC, -0.29521611),
        (PRESETS["Atlantic City"], 0.35476284),
        (ONE_CARD._replace(h17=True, das=False, hands=4, pays="6:5"), 1.54651443),
    ],
)
def test_the_edge_agrees_with_the_reference(house, percent):
    assert 100 * analyse(house).edge == pytest.approx(percent, abs=1e-4)


@pytest.mark.parametrize("seed", range(12))
def test_values_in_a_depleted_shoe_agree_with_a_plain_recursion(seed):
    random = Random(seed)
    cards = [pips for pips, count in enumerate(full_shoe(1), 1) for _ in range(count)]
    first, second, *left = random.sample(cards, 19)
    unseen = tuple(left.count(pips) for pips in range(1, 11))
    house, upcard = House(h17=seed % 2 == 0, hole_card=seed < 8), (1, 10, 6)[seed % 3]
    decision = Decision(house, (first, second), upcard, unseen, ("stand", "hit", "double"), hands=2)
    assert advise(decision) == pytest.approx(plain_values(decision), abs=1e-12)


def dealt_average(rules, pair):
    """The mean result through the real rules, over every order of six of the pair and nine tens.

    The player has the pair against a 7, splits whenever allowed, and otherwise stands.
    """
    mean = 0.0
    for order in product(pair + "T", repeat=8):
        shoe = [Card(rank + "S") for rank in (pair, "7", pair, *order, *"T" * 60)]
        state = rules.play(State(shoe=tuple(shoe), house=rules.house), "bet 1", Chance(0))
        while state.round.phase is Phase.PLAY:
            state = rules.play(state, "split" if "split" in rules.moves(state) else "stand", Chance(0))
        mean += perm(6, order.count(pair)) * perm(9, order.count("T")) / perm(15, 8) * state.round.won / 100
    return mean


@pytest.mark.parametrize("hands", [2, 3, 4])
@pytest.mark.parametrize(("pair", "pips"), [("8", 8), ("A", 1)])
def test_the_split_that_is_computed_is_the_split_that_is_dealt(hands, pair, pips):
    rules = Blackjack({"hands": hands, "hit_split_aces": False, "resplit_aces": True})
    unseen = tuple({pips: 6, 10: 9}.get(each, 0) for each in range(1, 11))
    decision = Decision(rules.house, (pips, pips), 7, unseen, ("split",))
    assert advise(decision)["split"] == pytest.approx(dealt_average(rules, pair), abs=1e-12)


def test_splitting_again_is_charged_for_the_room_that_it_takes():
    game = Dealt("8686 8", "split", decks=6, hands=4)
    decision = Decision.facing(game.view)
    assert (decision.hands, decision.waiting) == (2, 1)
    assert (
        advise(decision)["stand"] < advise(decision)["split"] < advise(decision._replace(waiting=0))["split"]
    )


def test_a_short_bankroll_lowers_the_value_of_a_split():
    rich, poor = (advise(Decision.facing(Dealt("2626", bankroll=money).view)) for money in (10_000, 2000))
    assert poor["split"] < rich["split"]
    assert poor["hit"] == rich["hit"]


@pytest.mark.parametrize(("tens", "choice"), [(9, "decline"), (11, "insure")])
def test_insurance_pays_once_a_third_of_the_cards_are_tens(tens, choice):
    decision = Decision(CLASSIC, (9, 9), 1, (4, 4, 4, 4, 4, 0, 0, 0, 0, tens), ("insure", "decline"))
    assert best(advise(decision)) == choice


def test_the_chart_is_basic_strategy():
    """The well-known chart for eight decks, standing on soft 17, with doubles after splits and surrender."""
    chart = analyse(PRESETS["Atlantic City"]).chart
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    lines = {
        kind: " ".join("".join(letters[plan(chart[up][row])[0]] for up in UPCARDS) for row in rows)
        for kind, rows in ROWS.items()
    }
    assert lines == {
        "hard": "HHHHHHHHHH HHHHHHHHHH HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH SSSSSHHHHH SSSSSHHHHH "
        "SSSSSHHHRH SSSSSHHRRR SSSSSSSSSS SSSSSSSSSS",
        "soft": "HHHDDHHHHH HHHDDHHHHH HHDDDHHHHH HHDDDHHHHH HDDDDHHHHH SDDDDSSHHH SSSSSSSSSS SSSSSSSSSS",
        "pair": "PPPPPPHHHH PPPPPPHHHH HHHPPHHHHH DDDDDDDDHH PPPPPHHHHH PPPPPPHHHH PPPPPPPPPP PPPPPSPPSS "
        "SSSSSSSSSS PPPPPPPPPP",
    }
    assert plan(chart[4][Row("soft", 18)]) == ("double", "stand")


@pytest.mark.parametrize(
    ("hand", "row"),
    [((2, 3), "≤7"), ((10, 4, 2), "16"), ((1, 2, 4), "A,6"), ((1, 1), "A,A"), ((10, 9), "18+")],
)
def test_every_hand_has_its_row(hand, row):
    assert str(row_of(Decision.from_full_shoe(CLASSIC, hand, 5), analyse(CLASSIC).chart[5])) == row
