from collections import Counter
from random import Random

import pytest

from sidedeck_blackjack.coach.chart import ROWS, Row
from sidedeck_blackjack.coach.decision import Decision
from sidedeck_blackjack.coach.drills import Count, CountingShoe, WeakHands
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.rules import CLASSIC
from sidedeck_blackjack.rules.hand import PIPS, hi_lo, total
from tests.blackjack.stacked import Dealt

SIXTEEN = Decision.from_full_shoe(CLASSIC, (10, 6), 10)
VALUES = {"stand": -0.54, "hit": -0.51, "double": -1.01}


def test_a_mistake_costs_the_difference_times_the_bet():
    ledger = Ledger({})
    assert ledger.add_decision(SIXTEEN, VALUES, "hit", 10_000) is None
    for action in ("stand", "double", "stand"):
        ledger.add_decision(SIXTEEN, VALUES, action, 10_000)
    assert (ledger["right"], ledger["decisions"]) == (1, 4)
    assert ledger.costliest == [
        ("Doubled 16 against 10; hit was best", 5000),
        ("Stood on 16 against 10; hit was best", 600),
    ]


def test_luck_is_what_the_edge_and_the_mistakes_leave_unexplained():
    ledger = Ledger({})
    ledger.add_decision(SIXTEEN, VALUES, "stand", 10_000)
    ledger.add_round(Dealt("TT66 T", "stand", bet="100").view)
    assert ledger.shares(edge=0.005) == pytest.approx((-50, -300, 10_350))


def test_the_graph_spans_a_long_game_in_a_fixed_space():
    ledger, view = Ledger({}), Dealt("A9K9").view
    for number in range(1, 10_001):
        ledger.add_round(view._replace(bankroll=number, round=view.round._replace(number=number)))
    assert ledger.graph == [(number, number) for number in range(128, 10_001, 128)]
    assert ledger["rounds"] == ledger["blackjacks"] == 10_000


@pytest.mark.parametrize("junk", [None, "text", [1], {"rounds": "x", "one": float("nan"), "2": [3]}])
def test_damaged_notes_are_no_obstacle(junk):
    ledger = Ledger(dict.fromkeys(["totals", "graph", "mistakes"], junk))
    ledger.add_round(Dealt("A9K9").view)
    assert (ledger["rounds"], ledger.graph, ledger.costliest) == (1, [(1, 501_500)], [])


@pytest.mark.parametrize("kind", ROWS)
def test_a_drill_deals_the_hand_that_it_asks_about(kind):
    decisions, random, question = WeakHands({}), Random(1), None
    for _ in range(100):
        last, question = question, decisions.ask(ROWS[kind], random, question)
        first, second = (PIPS[card] for card in question.cards)
        if kind == "pair":
            assert first == second == question.row.number
        else:
            assert first != second
            assert total(question.cards) == (question.row.number, kind == "soft")
        assert not last or last.cell != question.cell


def test_drills_favour_a_missed_hand_until_it_is_learned():
    decisions, cell = WeakHands({}), (Row("hard", 12), 3)

    def times_asked():
        random = Random(1)
        return Counter(decisions.ask(ROWS["hard"], random).cell for _ in range(400))[cell]

    decisions.mark(*cell, right=False)
    assert times_asked() > 40
    decisions.mark(*cell, right=True)
    assert times_asked() < 12


def test_the_counting_drill_counts_from_each_shuffle():
    shoe, seen, shuffles = CountingShoe(1, Random(1)), [], 0
    for _ in range(20):
        seen = shoe.dealt if shoe.fresh else seen + shoe.dealt
        assert shoe.count == (sum(map(hi_lo, seen)), 52 - len(seen))
        shuffles += shoe.fresh
        shoe.deal()
    assert shuffles == 4


def test_a_true_count_may_be_rounded_either_way():
    assert [true for true in range(9) if Count(5, 104).allows(true)] == [2, 3]
    assert [true for true in range(-9, 9) if Count(-4, 104).allows(true)] == [-2]
