from random import Random

import pytest

from sidedeck import Card, Problem
from sidedeck_bridge import solver
from sidedeck_bridge.rules import PACK, STRAINS, legal_cards, parse_hand, winning_place
from sidedeck_bridge.solver import Par, ParContract

A_SUIT_EACH = [parse_hand("." * seat + "AKQJT98765432" + "." * (3 - seat)) for seat in range(4)]


def cards(text):
    return [Card(name) for name in text.split()]


def by_brute_force(hands, trump, leader, trick):
    """North-South's tricks after each legal card."""
    seat, values = (leader + len(trick)) % 4, {}
    for card in legal_cards(hands[seat], trick):
        left = [tuple(held for held in hand if held != card) for hand in hands]
        first, table, won = leader, (*trick, card), 0
        if len(table) == 4:
            first, table = (leader + winning_place(table, trump)) % 4, ()
            won = first % 2 == 0
        best = min if (first + len(table)) % 2 else max
        values[card] = won + best(by_brute_force(left, trump, first, table).values(), default=0)
    return values


@pytest.mark.parametrize("seed", range(40))
def test_card_values_agree_with_brute_force_in_endings(seed):
    random = Random(seed)
    pack = random.sample(PACK[:6] + PACK[13:19] + PACK[39:43], 12)
    hands, strain, leader = (
        [tuple(pack[seat::4]) for seat in range(4)],
        STRAINS[seed % 5],
        random.randrange(4),
    )
    trick = ()
    for seat in range(leader, leader + seed % 4):
        trick += (random.choice(legal_cards(hands[seat % 4], trick)),)
        hands[seat % 4] = tuple(card for card in hands[seat % 4] if card not in trick)
    expected = by_brute_force(hands, strain, leader, trick)
    if (leader + len(trick)) % 2:
        expected = {card: 3 - tricks for card, tricks in expected.items()}
    assert solver.card_values(hands, strain, leader, trick) == expected


def test_the_table_goes_by_strain_and_then_seat():
    north_south, east_west = (13, 0, 13, 0), (0, 13, 0, 13)
    assert solver.table(A_SUIT_EACH) == {
        "S": north_south,
        "H": east_west,
        "D": north_south,
        "C": east_west,
        "NT": (0, 0, 0, 0),
    }
    assert [solver.makeable(A_SUIT_EACH, "H", seat) for seat in range(4)] == list(east_west)


@pytest.mark.parametrize(
    ("vulnerable", "expected"),
    [
        ((False, False), Par(300, (ParContract("4S", True, (1, 3), -2),))),
        ((True, False), Par(300, (ParContract("4S", True, (1, 3), -2),))),
        ((False, True), Par(420, (ParContract("4H", False, (0, 2), 0),))),
        ((True, True), Par(500, (ParContract("4S", True, (1, 3), -2),))),
    ],
)
def test_par_sacrifices_only_when_it_pays(vulnerable, expected):
    table = dict.fromkeys(STRAINS, (6, 6, 6, 6)) | {"H": (10, 3, 10, 3), "S": (5, 8, 5, 8)}
    assert solver.par(table, 0, vulnerable) == expected


def test_par_passes_a_deal_that_nobody_makes():
    assert solver.par(dict.fromkeys(STRAINS, (6, 6, 6, 6)), 0, (False, False)) == Par(0, ())


def test_a_missed_finesse_costs_the_card_that_missed_it():
    hands = [cards("AS QS 2H"), cards("5S 4S 3H"), cards("3S 2S AH"), cards("KS JS 4H")]
    played = cards("4H 2H 3H AH 2S JS AS 4S QS 5S 3S KS")
    assert solver.trace(hands, "NT", 2, played) == [3] * 7 + [2] * 6
    assert solver.costs(hands, "NT", 2, played) == [0] * 6 + [1] + [0] * 5
    for count in range(len(played)):
        assert solver.trace(hands, "NT", 2, played[:count]) == ([3] * 7 + [2] * 6)[: count + 1]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: solver.table([A_SUIT_EACH[0]] * 4), "A♠ is in it twice"),
        (lambda: solver.table([hand[:5] for hand in A_SUIT_EACH]), "whole deal"),
        (lambda: solver.makeable([*A_SUIT_EACH[:3], A_SUIT_EACH[3][1:]], "S", 0), "equal length"),
        (lambda: solver.card_values([[], [], [], []], "S", 0), "equal length"),
        (lambda: solver.trace(A_SUIT_EACH, "S", 0, cards("AS")), "East does not hold the A♠"),
    ],
)
def test_a_bad_deal_is_refused_before_the_solver_can_dump_it(ask, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Problem, match=message):
        ask()
    assert not list(tmp_path.iterdir())
