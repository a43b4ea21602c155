"""The leads and signals of docs/bridge-robots.md."""

from random import Random

import pytest

from sidedeck_bridge.cardplay.carding import Role, Situation, agreed, agreed_cards, among_equals
from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import (
    CARD_NUMBER,
    HEARTS,
    NOTRUMP,
    NUMBERED_CARDS,
    SPADES,
    holding_in,
    mask,
    numbers,
)


def spades(ranks):
    return mask(rank + "S" for rank in ranks)


def ranks_of(cards):
    return "".join(NUMBERED_CARDS[card][0] for card in reversed(numbers(cards)))


def after(cards, leader, trump=NOTRUMP):
    """South declares, so North is dummy."""
    position = Position(trump, 2, 9, ((),) * 4, leader)
    for card in cards.split():
        position = position.after(CARD_NUMBER[card])
    return position


@pytest.mark.parametrize(
    ("held", "against_suit", "against_no_trump"),
    [
        ("AK", "A", "A"),
        ("AK4", "A", "A"),
        ("AKJ74", "A", "A"),
        ("AK742", "A", "A4"),
        ("KQ5", "K", "K"),
        ("KQT5", "K", "K"),
        ("KQ65", "K", "K5"),
        ("QJT", "Q", "Q"),
        ("JT93", "J", "J"),
        ("T94", "T", "T"),
        ("KJT4", "J", "J"),
        ("QT93", "T", "T"),
        ("AQJ62", "A", "Q"),
        ("A8642", "A", "4"),
        ("KJ7532", "5", "5"),
        ("Q83", "3", "3"),
        ("8532", "5", "5"),
        ("864", "6", "6"),
        ("Q4", "Q", "Q"),
        ("72", "7", "7"),
    ],
)
def test_leads(held, against_suit, against_no_trump):
    assert ranks_of(agreed(holding_in(spades(held), SPADES), Situation(Role.LEAD_SIDE_SUIT))) == against_suit
    assert (
        ranks_of(agreed(holding_in(spades(held), SPADES), Situation(Role.LEAD_NO_TRUMP))) == against_no_trump
    )


@pytest.mark.parametrize(
    ("position", "held", "expected"),
    [
        pytest.param(after("AS 3S", 3), "Q82", "8", id="encourage"),
        pytest.param(after("AS 3S", 3), "982", "2", id="discourage"),
        pytest.param(after("AS 3S", 3), "82", "2", id="a doubleton is no use at no-trump"),
        pytest.param(after("AS 3S", 3, trump=HEARTS), "82", "8", id="ask for a ruff"),
        pytest.param(after("AS", 2), "8642", "6", id="even"),
        pytest.param(after("AS", 2), "862", "2", id="odd"),
        pytest.param(after("AS", 2), "J2", "2", id="never with an honour"),
        pytest.param(after("AS", 2, trump=SPADES), "82", "2", id="never in trumps"),
        pytest.param(after("AH", 2), "K862", "8", id="discard from strength"),
        pytest.param(after("AH", 2), "J862", "2", id="discard from weakness"),
        pytest.param(after("4S 3S", 3), "K82", "K", id="third hand high"),
        pytest.param(after("4S 3S", 3), "KQJ2", "J", id="with the lowest of equals"),
        pytest.param(after("4S 3S 9S", 2), "AQT2", "T", id="fourth hand wins cheaply"),
        pytest.param(after("4S 3S KS 2S", 3), "85", "8", id="return the higher of two"),
        pytest.param(after("4S 3S KS 2S", 3), "865", "5", id="and the lowest of three"),
    ],
)
def test_signals_and_following(position, held, expected):
    assert ranks_of(agreed_cards(position, spades(held), dummy=0)) == expected


def test_third_hand_keeps_an_honour_over_dummys():
    assert ranks_of(agreed_cards(after("4S 3S", 3), spades("KJ2"), dummy=spades("Q5"))) == "J"


def test_touching_honours_fall_at_random_but_win_from_the_bottom():
    def choices(position):
        run = numbers(spades("QJ"))
        return {NUMBERED_CARDS[among_equals(position, run, 0, Random(seed))] for seed in range(20)}

    assert choices(after("AS", 2)) == {"QS", "JS"}
    assert choices(after("4S 3S", 3)) == {"JS"}
