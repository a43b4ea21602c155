"""What the coach keeps: a game's ledger and history, and the lifetime figures."""

import json
from collections import Counter

import pytest

from sidedeck_blackjack.coach.decision import Decision
from sidedeck_blackjack.coach.grading import Mistake, Standard
from sidedeck_blackjack.coach.history import ROUNDS_KEPT, History, PlayedRound, Step, Verdict
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.lifetime import Lifetime, amounts_of
from sidedeck_blackjack.rules import CLASSIC, House
from tests.blackjack.stacked import Dealt, MemoryStore

SIXTEEN = Decision.from_full_shoe(CLASSIC, (10, 6), 10)
STOOD = Mistake(SIXTEEN, "stand", "hit", Standard.CHART, 0.03)
JUNK = [None, "text", [1], {"rounds": "x", "one": float("nan"), "2": [3]}]


def played(number=1, right=True, hand="16 against 10"):
    game = Dealt("TT66 T")
    step = Step(game.view, "stand", False, Verdict(hand, right))
    return PlayedRound(number, CLASSIC, None, (step,), game.play("stand").view.round)


def lifetime_after(rounds, preferences):
    totals = Counter()
    for round in rounds:
        totals.update(amounts_of(round))
        Lifetime(totals, preferences).extend_trends()
    return Lifetime(totals, preferences)


def test_a_mistake_costs_its_loss_times_the_bet():
    ledger = Ledger({})
    for mistake in (None, STOOD, STOOD._replace(played="double", loss=0.5), STOOD):
        ledger.add_decision(mistake, 10_000)
    assert (ledger["right"], ledger["decisions"]) == (1, 4)
    assert ledger.costliest == [
        ("Doubled 16 against 10; the chart says hit", 5000),
        ("Stood on 16 against 10; the chart says hit", 600),
    ]


def test_luck_is_what_each_tables_edge_and_the_mistakes_leave_unexplained():
    ledger = Ledger({})
    ledger.add_decision(STOOD, 10_000)
    ledger.add_round(Dealt("TT66 T", "stand", bet="100").view)
    ledger.add_round(Dealt("TT88", "stand", bet="200", decks=6).view)
    assert ledger.shares({CLASSIC: 0.005, House(decks=6): 0.01}) == pytest.approx((-250, -300, 10_550))


def test_a_blackjack_counts_even_if_the_dealer_has_one_too():
    (ledger := Ledger({})).add_round(Dealt("AKKA").view)
    assert (ledger["blackjacks"], ledger["won"]) == (1, 0)


def test_the_graph_spans_a_long_game_in_a_fixed_space():
    ledger, view = Ledger({}), Dealt("A9K9").view
    for number in range(1, 3001):
        ledger.add_round(view._replace(bankroll=number, round=view.round._replace(number=number)))
    assert ledger.graph == {number: number for number in range(32, 3001, 32)}
    assert ledger["rounds"] == ledger["blackjacks"] == 3000


@pytest.mark.parametrize("junk", JUNK)
def test_damaged_notes_and_preferences_are_no_obstacle(junk):
    ledger = Ledger(dict.fromkeys(["totals", "graph", "mistakes", "wagers"], junk))
    ledger.add_round(Dealt("A9K9").view)
    assert (ledger["rounds"], ledger.graph, ledger.costliest) == (1, {1: 501_500}, [])
    assert ledger.wagers == {CLASSIC: 1000}
    preferences = MemoryStore.fromkeys(["lifetime", "won trend", "decisions trend", "right trend"], junk)
    assert lifetime_after([], preferences).accuracy_trend == {}
    lifetime = lifetime_after([played()], preferences)
    assert (lifetime.money_trend, lifetime.accuracy_trend, lifetime.weakest) == ({0: 0, 1: 1000}, {1: 1}, [])


def test_the_history_keeps_the_latest_rounds_through_a_save():
    notes = {}
    for number in range(1, 81):
        History(notes).put(played(number))
    assert len(notes) == ROUNDS_KEPT
    assert History(json.loads(json.dumps(notes))).up_to(80) == [played(number) for number in range(31, 81)]


@pytest.mark.parametrize("part", ["table", "steps", "end"])
@pytest.mark.parametrize("junk", JUNK[1:])
def test_a_damaged_round_is_left_out_of_the_history(part, junk):
    notes = {}
    History(notes).put(played())
    notes["round 1"][part] = junk
    assert History(notes).up_to(1) == History(notes).ungraded(1) == []


def test_the_trend_shows_a_player_improving_and_the_weakest_hands_come_first():
    rounds = [played(0, False, "12 against 4"), *(played(number, number >= 60) for number in range(1, 120))]
    lifetime = lifetime_after(rounds, MemoryStore())
    assert lifetime.accuracy_trend == {20: 0, 40: 0, 60: 0, 80: 1, 100: 1, 120: 1}
    assert lifetime.weakest == [("16 against 10", 59, 119), ("12 against 4", 1, 1)]
