from collections import Counter
from random import Random

import pytest

from sidedeck_blackjack.coach.chart import ROWS, Row
from sidedeck_blackjack.coach.counting import Count, grade_bet
from sidedeck_blackjack.coach.drills import Countdown, CountingShoe, WeakHands
from sidedeck_blackjack.rules import House, Round, View
from sidedeck_blackjack.rules.hand import PIPS, hi_lo, total
from tests.blackjack.stacked import MemoryStore


@pytest.mark.parametrize("kind", ROWS)
def test_a_drill_deals_the_hand_that_it_asks_about(kind):
    weak_hands, random, question = WeakHands({}), Random(1), None
    for _ in range(100):
        last, question = question, weak_hands.ask(ROWS[kind], random, question)
        first, second = (PIPS[card] for card in question.cards)
        if kind == "pair":
            assert first == second == question.row.number
        else:
            assert first != second
            assert total(question.cards) == (question.row.number, kind == "soft")
        assert not last or last.cell != question.cell


def test_drills_favour_a_missed_hand_until_it_is_learned():
    weak_hands, cell = WeakHands(MemoryStore()), (Row("hard", 12), 3)

    def times_asked():
        random = Random(1)
        return Counter(weak_hands.ask(ROWS["hard"], random).cell for _ in range(400))[cell]

    weak_hands.mark(*cell, right=False)
    assert times_asked() > 40
    weak_hands.mark(*cell, right=True)
    assert times_asked() < 12


def test_the_counting_drill_counts_from_each_shuffle():
    shoe, seen, shuffles = CountingShoe(1, Random(1)), [], 0
    for _ in range(20):
        while not shoe.run_over:
            shoe.deal()
        seen = shoe.run if shoe.fresh else seen + shoe.run
        assert shoe.count == (sum(map(hi_lo, seen)), 52 - len(seen), 1)
        assert len(seen) <= 39
        shuffles += shoe.fresh
        shoe.begin_run()
    assert shuffles > 4


def test_a_true_count_may_come_from_a_fair_estimate_rounded_either_way():
    assert [true for true in range(9) if Count(5, 104, 2).allows(true)] == [2, 3]
    assert [true for true in range(-9, 9) if Count(-12, 156, 6).allows(true)] == [-5, -4, -3]
    assert [true for true in range(-9, 9) if Count(0, 156, 6).allows(true)] == [0]


def test_the_countdowns_clock_runs_from_the_first_card_to_after_the_last_and_stops_for_a_pause():
    now = 0
    countdown = Countdown(Random(1), lambda: now)
    now += 60
    for card in range(1, 51):
        countdown.turn()
        if card == 10:
            countdown.pause()
            now += 600
            countdown.turn()
        assert countdown.turned == card
        now += 0.5
    countdown.turn()
    assert (countdown.over, countdown.seconds) == (True, 25)
    assert countdown.count.running == -sum(map(hi_lo, countdown.held_back))


@pytest.mark.parametrize(
    ("running", "bankroll", "unit", "right"),
    [
        (-6, 5000, 0, [10]),
        (5, 5000, 0, [20, 30, 40]),  # +2.5, which may be taken for +3
        (8, 5000, 0, [40, 50, 60]),  # +4, on the boundary
        (14, 5000, 0, [80]),
        (14, 5000, 25, [100]),  # the table's limit
        (14, 50, 0, [50]),
    ],
)
def test_a_bet_is_graded_against_the_ramp(running, bankroll, unit, right):
    unseen = (8, 8 - running // 2, 8, 8, 8, 8, 8, 8, 8 - running % 2, 32 + running // 2 + running % 2)
    view = View(House(decks=6, min_bet=10, max_bet=100), 100 * bankroll, Round(), (), unseen)
    assert Count.of(view)[:2] == (running, 104)
    grades = {bet: grade_bet(view, 100 * bet, "1-8", unit) for bet in range(10, 101, 10)}
    assert [bet for bet, grade in grades.items() if grade.right] == right
