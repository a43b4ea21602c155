"""No hole card, limited doubling and early surrender: the game that is dealt is the game that is computed."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from statistics import fmean

import pytest

from sidedeck import Card, Chance
from sidedeck_blackjack.coach.chart import Row, plan
from sidedeck_blackjack.coach.decision import Decision, best
from sidedeck_blackjack.coach.exact import advise, analyse
from sidedeck_blackjack.coach.exact.strategy import chart_column
from sidedeck_blackjack.rules import PRESETS, Blackjack, House, Phase, State
from sidedeck_blackjack.rules.hand import PIPS

RULES = Blackjack()
VARIANTS = [
    House(hole_card=False),
    House(hole_card=False, surrender=True, double="9-11"),
    House(hole_card=False, early_surrender=True, double="10-11"),
    House(early_surrender=True, double="10-11"),
]


def play(state, move):
    return RULES.play(state, move, Chance(0))


def every_deal(house, hand, upcard):
    """This hand, over each order of a shoe of an ace, a two, a three and six tens."""
    for places in permutations(range(9), 3):
        rest = (dict(zip(places, "A23", strict=True)).get(place, "T") for place in range(9))
        shoe = tuple(Card(rank + "S") for rank in (hand[0], upcard, hand[1], *rest))
        yield play(State(shoe=shoe, house=house), "bet 1")


def best_mean(states, move):
    """The mean gain of a move through the real rules, playing on as well as the player's view allows."""
    alike = defaultdict(list)
    for state in (play(state, move) for state in states):
        alike[RULES.view(state, 0)].append(state)
    gains = [
        max(best_mean(group, action) for action in view.actions) if view.actions else view.round.won / 100
        for view, group in alike.items()
    ]
    return fmean(gains, [len(group) for group in alike.values()])


@pytest.mark.parametrize("house", VARIANTS)
@pytest.mark.parametrize(("hand", "upcard"), [("65", "T"), ("54", "A")])
def test_each_action_is_worth_what_the_real_rules_pay(house, hand, upcard):
    states = list(every_deal(house, hand, upcard))
    view = RULES.view(states[0], 0)
    dealt = {action: best_mean(states, action) for action in view.actions}
    assert advise(Decision.facing(view)) == pytest.approx(dealt, abs=1e-12)


@pytest.mark.parametrize("house", VARIANTS)
@pytest.mark.parametrize(("hand", "upcard"), [("88", "T"), ("77", "6")])
def test_a_split_is_worth_what_the_real_rules_pay(house, hand, upcard):
    states = list(every_deal(house, hand, upcard))
    first = Decision.facing(RULES.view(states[0], 0))

    @cache
    def choice(cards, actions):
        """A split hand is played without regard to the other's draws."""
        pips = tuple(PIPS[card] for card in cards)
        unseen = tuple(count - pips[1:].count(each) for each, count in enumerate(first.unseen, 1))
        return best(advise(first._replace(hand=pips, unseen=unseen, actions=actions, hands=2)))

    def gain(state):
        state = play(state, "split")
        while state.round.phase is Phase.PLAY:
            state = play(state, choice(state.round.hand.cards, tuple(RULES.moves(state))))
        return state.round.won / 100

    assert advise(first)["split"] == pytest.approx(fmean(map(gain, states)), abs=1e-12)


def test_the_edge_agrees_with_a_plain_recursion():
    """The figure is from benchmarks/blackjack_variants.py."""
    house = House(hole_card=False, hit_split_aces=False, double="9-11", early_surrender=True)
    assert 100 * analyse(house).edge == pytest.approx(-0.529352, abs=1e-6)


def test_the_european_chart_risks_no_more_against_a_ten_or_an_ace():
    ten, ace = (chart_column(PRESETS["European"], upcard) for upcard in (10, 1))
    rows = Row("hard", 11), Row("pair", 8), Row("pair", 1)
    assert [plan(ten[row])[0] for row in rows] == ["hit", "hit", "split"]
    assert [plan(ace[row])[0] for row in rows] == ["hit", "hit", "hit"]


def test_early_surrender_gives_up_the_well_known_hands_against_an_ace():
    cells = chart_column(House(decks=6, early_surrender=True), 1)
    given_up = " ".join(str(row) for row, values in cells.items() if best(values) == "surrender")
    assert given_up == "≤7 12 13 14 15 16 17 3,3 6,6 7,7 8,8"
