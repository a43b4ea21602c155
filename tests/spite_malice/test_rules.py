from collections import Counter
from itertools import islice, product

import pytest

from sidedeck import Chance, IllegalMove, MalformedMove, Result, deck
from sidedeck_spite_malice.rules import PLACES, best_stack, fits, strength
from tests.spite_malice.positions import RULES, after, cards, player, position, random_game


def everything(state):
    heaps = [state.stock, state.leftovers, *state.centre]
    for pile, hand, discards in state.players:
        heaps += [pile, filter(None, hand), *discards]
    return Counter(card for heap in heaps for card in heap)


def test_the_deal_and_the_higher_pile_card_starts():
    starters_on_a_tie = set()
    for seed in range(80):
        state = RULES.start(Chance(seed))
        assert [(len(p.pile), len(p.hand), p.discards) for p in state.players] == [(25, 5, ((),) * 4)] * 2
        assert len(state.stock) == 102
        starter, other = (strength(state.players[seat].pile[-1]) for seat in (state.turn, 1 - state.turn))
        assert starter >= other
        starters_on_a_tie |= {state.turn} if starter == other else set()
    assert starters_on_a_tie == {0, 1}


@pytest.mark.parametrize(("seed", "eagerness"), [*product(range(3), (0.1, 0.9))])
def test_every_game_ends_with_every_card_in_order(seed, eagerness):
    for state in random_game(seed, eagerness):
        assert everything(state) == Counter(deck(3, jokers=True))
        assert any(state.players[state.turn].hand)
        for stack in state.centre:
            assert len(stack) < 12
            assert all(fits(card, stack[:height]) for height, card in enumerate(stack))
    assert RULES.result(state).finished


@pytest.mark.parametrize("pile", [10, 15, 20, 25])
def test_a_pile_of_any_length_is_played_to_the_end(pile):
    first, *_, last = random_game(1, pile=pile, compulsory_aces=True)
    assert [len(each.pile) for each in first.players] == [pile, pile]
    assert everything(last) == Counter(deck(3, jokers=True))
    assert RULES.result(last).finished


@pytest.mark.parametrize("first", [player("9 A"), player(hand="Q A"), player(discards="|5 A")])
def test_a_compulsory_ace_must_be_played_before_the_discard_if_a_stack_is_empty(first):
    with pytest.raises(IllegalMove, match="Aces are compulsory"):
        after(position(first, heights=(2, 0, 2, 2), aces=True), "h1-d1")
    assert after(position(first, heights=(2, 2, 2, 2), aces=True), "h1-d1").turn == 1
    assert after(position(first, heights=(2, 0, 2, 2)), "h1-d1").turn == 1


def test_neither_a_wild_card_nor_a_buried_ace_is_compulsory():
    assert after(position(player("K", "Q X", "A 5"), aces=True), "h1-d1").turn == 1


@pytest.mark.parametrize("aces", [False, True])
def test_the_listed_moves_are_exactly_those_accepted(aces):
    for state in islice(random_game(5, compulsory_aces=aces), 0, None, 20):
        accepted = set()
        for move in map("-".join, product(PLACES, PLACES)):
            try:
                after(state, move)
            except IllegalMove:
                continue
            accepted.add(move)
        assert accepted == set(RULES.moves(state))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("h1-c1", "needs an ace, not an eight"),
        ("p-d1", "pile card can only go to the centre"),
        ("d1-d2", "discard can only go to the centre"),
        ("c2-c1", "stays there"),
        ("h2-c1", "no card"),
        ("h1-p", "to the centre or to a discard pile"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(position(player(hand="8", discards="4"), heights=(0, 3, 0, 0)), move)


@pytest.mark.parametrize("move", ["", "p", "h6-c1", "p-c1-c2", "hit"])
def test_other_text_is_no_move(move):
    with pytest.raises(MalformedMove):
        RULES.play(position(), move, Chance(0))


def test_wilds_stand_for_any_rank_and_a_finished_stack_is_cleared():
    state = after(position(player(hand="K X 5"), heights=(11, 0, 0, 0)), "h1-c1 h2-c1")
    assert state.leftovers == cards("A 2 3 4 5 6 7 8 9 T J K")
    assert state.centre[0] == cards("X")


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "stack"),
    [("5", "9", "9", 1), ("7", "9", "9", None), ("K", "9", "2", 2), ("K", "8", "2", 0), ("K", "K", "5", 1)],
)
def test_a_wild_card_is_best_played_towards_ones_own_pile_card(card, mine, theirs, stack):
    centre = position(heights=(1, 4, 7, 10)).centre
    assert best_stack(cards(card)[0], centre, *cards(f"{mine} {theirs}")) == stack


def test_a_hand_is_refilled_when_played_out_and_when_its_turn_begins():
    state = after(position(player(hand="A"), player(hand="3 4")), "h1-c1")
    assert (state.turn, state.players[0].hand) == (0, cards("J J J J J"))
    state = after(state, "h2-d1")
    assert (state.turn, state.players[1].hand) == (1, cards("3 4 J J J"))
    assert state.players[0].hand[1] is None


def test_the_leftovers_are_reused_when_the_stock_runs_out():
    state = after(position(player(hand="A"), stock="9", leftovers="2 3 4 5 6 7"), "h1-c1")
    assert state.players[0].hand[0] == "9S"
    assert sorted(state.players[0].hand[1:] + state.stock) == list(cards("2 3 4 5 6 7"))
    assert not state.leftovers


def test_with_nothing_to_draw_the_buried_discards_are_reused():
    state = position(player(hand="A", discards="2 3 4 5|6"), player(discards="7 8 9 T"), stock="")
    state = after(state, "h1-c1")
    assert [p.discards[:2] for p in state.players] == [(cards("5"), cards("6")), (cards("T"), ())]
    assert sorted(state.players[0].hand + state.stock) == list(cards("2 3 4 7 8 9"))


def test_a_game_in_which_nobody_builds_ends_on_the_count():
    *_, state = random_game(1, eagerness=0)
    assert RULES.result(state) == Result(finished=True, winner=None)
    assert RULES.result(state._replace(players=(player("2 3"), player("2")))).winner == 1


def test_playing_out_the_pile_wins():
    state = after(position(player(pile="A")), "p-c3")
    assert RULES.result(state) == Result(finished=True, winner=0)
    with pytest.raises(IllegalMove, match="over"):
        after(state, "h1-d1")


@pytest.mark.parametrize(
    ("first", "moves", "line"),
    [
        (player(), "", "Level at 3 each, after 0 turns"),
        (player("9 9 9 9"), "h1-d1", "Player 2 leads, with 3 left to 4, after 1 turn"),
        (player("A"), "h1-d1 h1-d1 p-c1", "Player 1 won, with 0 left to 3, after 2 turns"),
    ],
)
def test_the_summary_says_how_the_game_stands(first, moves, line):
    assert RULES.summary(after(position(first), moves)) == line
