"""Honours are not crashed, nor winners stranded, even where that is free."""

import numpy as np
import pytest

from sidedeck import Card
from sidedeck_bridge.cardplay.evaluation import Evaluation
from sidedeck_bridge.cardplay.heuristics import Candidate
from sidedeck_bridge.cardplay.payoff import Payoff
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.cardplay.waste import wasteful_cards
from sidedeck_bridge.rules import SOUTH, STRAINS
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS, PACK_MASK, mask, numbers


def cards_of(hand):
    return [Card(rank + suit) for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks]


@pytest.mark.parametrize(
    ("strain", "ending", "trick", "wasteful"),
    [
        pytest.param("NT", "K3...2 Q9...8 A4...3 J8...9", "AS 8S", "KS", id="a king under the ace"),
        pytest.param("NT", "K...32 Q9...8 A4...4 J8...9", "", "AS", id="an ace on to a bare king"),
        pytest.param("NT", ".A.2.2 9.9..9 A..3.3 8..9.8", "AS 8S", "AH", id="a winner thrown away"),
        pytest.param("H", ".2..32 9..8.9 A.A..4 8..9.8", "AS 8S", "2H", id="partner's winner ruffed"),
        pytest.param("NT", "AK2...2 98...98 Q3...43 76...76", "", "3S", id="the short hand's honour first"),
        pytest.param("NT", "..2.32 98...8 A.A..4 76...9", "", "4C", id="the lead given up, with no way back"),
        pytest.param("NT", "AQ...2 98...8 32...3 K7...9", "2S 7S", "", id="a finesse"),
    ],
)
def test_what_looks_wasteful(strain, ending, trick, wasteful):
    """South declares and is on lead. The hands go from North round to West."""
    hands = [mask(cards_of(hand)) for hand in ending.split()]
    played = (PACK_MASK & ~sum(hands), 0, 0, 0)
    position = Position(STRAINS.index(strain), SOUTH, 7, ((),) * 4, SOUTH, played=played)
    for card in trick.split():
        position = position.after(CARD_NUMBER[card])
    seen = [0 if seat % 2 else hand & ~position.gone for seat, hand in enumerate(hands)]
    found = wasteful_cards(position, seen, numbers(position.legal(seen[position.turn])))
    assert {NUMBERED_CARDS[card] for card in found} == set(wasteful.split())


@pytest.mark.parametrize(("tricks", "best"), [([9, 9], 1), ([10, 9], 0)])
def test_a_wasteful_card_is_played_only_where_it_gains(tricks, best):
    options = [Candidate(12, risk=0, habit=0.1, wasteful=True), Candidate(0, risk=0.1, habit=0)]
    assert Evaluation(options, [], np.array([[9, 9], tricks]), Payoff(9)).best == best
