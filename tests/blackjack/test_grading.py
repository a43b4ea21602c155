"""The three standards, and the index plays."""

import pytest

from sidedeck import Chance
from sidedeck_blackjack.coach.chart import Row, plan, total_row
from sidedeck_blackjack.coach.decision import Decision, full_shoe
from sidedeck_blackjack.coach.exact import consult, index_plays
from sidedeck_blackjack.coach.grading import Standard
from sidedeck_blackjack.rules import CLASSIC, PRESETS, Blackjack, House, State
from sidedeck_blackjack.screen import corrections

SHOE = PRESETS["Atlantic City"]
NO_SURRENDER = SHOE._replace(surrender=False)

# From Don Schlesinger's Blackjack Attack, for a shoe where the dealer stands on soft 17.
ILLUSTRIOUS_18 = {
    "insure Insurance": 3,
    "stand 16 against 10": 0,
    "stand 15 against 10": 4,
    "split 10,10 against 5": 5,
    "split 10,10 against 6": 4,
    "double 10 against 10": 4,
    "stand 12 against 3": 2,
    "stand 12 against 2": 3,
    "double 11 against A": 1,
    "double 9 against 2": 1,
    "double 10 against A": 4,
    "double 9 against 7": 3,
    "stand 16 against 9": 5,
    "stand 13 against 2": -1,
    "stand 12 against 4": 0,
    "stand 12 against 5": -2,
    "stand 12 against 6": -1,
    "stand 13 against 3": -2,
}
FAB_4 = {
    "surrender 14 against 10": 3,
    "surrender 15 against 10": 0,
    "surrender 15 against 9": 2,
    "surrender 15 against A": 1,
}


def indices(house):
    return {f"{play.action} {play.name}": play.threshold for play in index_plays(house)}


def at_count(house, hand, upcard, true):
    """Four decks are left, with this true count."""
    unseen = list(full_shoe(4))
    for traded in range(abs(2 * true)):
        unseen[1 + traded % 5] -= true // abs(true)
    unseen[9] += 2 * true
    return consult(Decision.from_full_shoe(house, hand, upcard)._replace(unseen=tuple(unseen)))


def test_the_computed_indices_are_the_published_ones():
    assert indices(SHOE) == pytest.approx(ILLUSTRIOUS_18 | FAB_4, abs=1)
    assert ILLUSTRIOUS_18.items() <= indices(SHOE).items()


def test_the_indices_follow_the_tables_rules():
    european = indices(PRESETS["European"]._replace(double="10-11", insurance=False))
    assert not [name for name in european if name.startswith(("double", "surrender", "insure"))]


def read_off_the_chart(decision, column):
    """As a person would, from the letters and the note."""
    first, *others = decision.hand
    rows = [Row("pair", first)] * (others == [first]) + [total_row(decision.hand)]
    return next(action for row in rows for action in plan(column[row]) if action in decision.actions)


@pytest.mark.parametrize("house", [CLASSIC, SHOE, House(hands=1, hole_card=False, early_surrender=True)])
def test_playing_by_the_chart_is_never_a_mistake(house):
    rules, state, chance = Blackjack(), State(10**8, house=house), Chance(1)
    departures = 0
    for _ in range(400):
        view, move = rules.view(state, 0), f"bet {house.min_bet}"
        if view.actions:
            advice = consult(decision := Decision.facing(view))
            move = "decline" if decision.insuring else read_off_the_chart(decision, advice.column)
            assert advice.mistake(move, Standard.CHART) is None
            assert all(advice.mistake(advice.action(each), each) is None for each in Standard)
            departures += advice.mistake(move, Standard.EXACT) is not None
        state = rules.play(state, move, chance)
    assert departures


@pytest.mark.parametrize(
    ("house", "hand", "upcard", "true", "action"),
    [
        (NO_SURRENDER, (10, 6), 10, 1, "stand"),
        (NO_SURRENDER, (10, 6), 10, -1, "hit"),
        (NO_SURRENDER, (8, 8), 10, 5, "split"),
        (NO_SURRENDER, (5, 5), 10, 5, "double"),
        (NO_SURRENDER, (2, 3, 5), 10, 5, "hit"),
        (NO_SURRENDER, (10, 10), 6, 5, "split"),
        (SHOE, (10, 6), 10, 1, "surrender"),
        (SHOE, (10, 5), 10, -2, "hit"),
        (SHOE, (10, 4), 10, 4, "surrender"),
        (SHOE, (10, 3, 2), 10, 5, "stand"),
    ],
)
def test_a_counter_leaves_the_chart_at_the_index(house, hand, upcard, true, action):
    assert at_count(house, hand, upcard, true).action(Standard.INDEX) == action


@pytest.mark.parametrize(
    ("hand", "upcard", "true", "played", "standard", "beginning"),
    [
        ((10, 9), 10, 0, "hit", "exact", "Blunder! The chart says stand on 19 against 10. Hitting cost $"),
        ((10, 4), 7, 0, "stand", "index", "Mistake. The chart says hit 14 against 7. Standing cost $"),
        ((10, 2), 3, 3, "hit", "index", "Fine point. Index play: stand on 12 against 3 at +2 or more. The"),
        ((10, 2), 2, 0, "stand", "index", "Mistake. Index play: stand on 12 against 2 at +3 or more. The"),
        ((1, 8), 6, 2, "stand", "exact", "Fine point. Exact play: with the cards left, double soft 19"),
        (
            (10, 2),
            3,
            3,
            "stand",
            "chart",
            "The chart says hit 12 against 3. Standing happened to cost nothing",
        ),
    ],
)
def test_a_correction_says_how_bad_it_was_and_by_which_standard(
    hand, upcard, true, played, standard, beginning
):
    mistake = at_count(NO_SURRENDER, hand, upcard, true).mistake(played, Standard(standard))
    assert corrections.for_move(mistake, 1000).startswith(beginning)


def test_either_play_is_right_at_the_edge_of_an_index():
    advice = at_count(NO_SURRENDER, (10, 2), 3, 2)
    assert [advice.mistake(action, Standard.INDEX) for action in ("hit", "stand")] == [None, None]
