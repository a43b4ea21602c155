from random import Random

import pytest

from sidedeck import Card, Chance, IllegalMove, Match, deck
from sidedeck.testing import Player, application, check_game
from sidedeck_klondike.advice import advise, finishing_move, played_out, stuck, winnable_seed
from sidedeck_klondike.layout import CARD_HEIGHT, Layout
from sidedeck_klondike.rules import COLUMNS, SUITS, Klondike, State

RULES = Klondike()


def position(*columns, draw=1, **others):
    """Each pile is written from the bottom up, with a face-down card in small letters."""
    written = dict.fromkeys(("stock", "waste", *SUITS, *COLUMNS), "") | others
    written |= zip(COLUMNS, columns, strict=False)
    piles = {name: tuple(map(Card, cards.split())) for name, cards in written.items()}
    return State(piles, frozenset(Card(card) for card in " ".join(columns).split() if card.islower()), draw)


def after(state, *moves):
    for move in moves:
        state = RULES.play(state, move, Chance(0))
    return state


def advised(seed, until):
    """The moves that the hints make in a deal, until `until(state)`."""
    match = Match("klondike", RULES, seed)
    while not until(match.state):
        match.play(advise(match.state).move)
    return match.moves


@pytest.fixture
def player():
    with application() as root, Player(root, "klondike", seed=3) as player:
        yield player


def test_it_keeps_the_hosts_promises():
    check_game("klondike", {"draw": 3})


def test_a_run_moves_as_one_and_turns_over_the_card_under_it():
    state = after(position("2c 8H 7S", "9C"), "8H 2")
    assert (state.piles["2"], state.face_down) == (("9C", "8H", "7S"), set())


@pytest.mark.parametrize(
    ("move", "why"),
    [("8H 2", "red and black"), ("8H 3", "Only a king"), ("7S up", "from the ace"), ("AC up", "not free")],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        after(position("ac 8H 7S", "9D"), move)


def test_drawing_three_goes_round_in_the_same_order():
    state = position(draw=3, stock="2C 3C 4C 5C")
    assert after(state, "draw").piles["waste"] == ("5C", "4C", "3C")
    assert after(state, "draw", "draw", "draw").piles == state.piles


def test_no_card_is_lost_in_random_play():
    match, random = Match("klondike", RULES, 1), Random(1)
    for _ in range(300):
        match.play(random.choice([move for move in RULES.moves(match.state) if move != "resign"]))
        assert sorted(card for pile in match.state.piles.values() for card in pile) == sorted(deck())


def test_a_game_is_stuck_only_if_no_card_that_can_be_reached_helps():
    assert not stuck(position("9C", waste="2C 8H 4C"))
    assert stuck(position("9C", waste="2C 8H 4C", draw=3))


def test_a_hint_brings_a_card_down_when_that_frees_another():
    state = position("6S", "9d 4C", H="AH 2H 3H 4H 5H")
    assert advise(state).move == "5H 1"
    assert advise(after(state, "5H 1")).move == "4C 1"


@pytest.mark.parametrize("draw", [1, 3])
def test_a_winnable_deal_is_won(draw):
    assert played_out(draw, winnable_seed(draw, 100)).cards_up == 52


def test_the_longest_column_fits_the_smallest_table():
    state = position("2c 3c 4c 5c 6c 7c KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
    assert Layout(960, 600).places(state, "1")[-1][1] + CARD_HEIGHT / 2 < 600


def test_a_double_click_sends_one_card_up_and_undo_and_redo_follow(player):
    player.double_click("AD")
    assert player.screen.view.cards_up == 1
    player.press("z")
    assert player.screen.view.cards_up == 0
    player.press("y")
    assert player.screen.view.cards_up == 1


def test_a_run_is_dragged_by_its_first_card(player):
    player.drag("8H", "4C")
    assert "red and black" in player.text
    player.drag("4D", "5C")
    player.drag("5C", "4C")
    assert player.screen.view.piles["6"][-2:] == ("5C", "4D")


def test_a_hint_is_explained(player):
    player.press("h")
    player.wait(lambda: "The A♦ can go up." in player.text)


def test_it_finishes_by_itself(player):
    seed = winnable_seed(1, 0)
    player.screen.start(seed=seed, moves=advised(seed, finishing_move))
    player.wait(lambda: "You won" in player.text)
    player.press("F4")
    assert "Won" in player.text


def test_giving_up_is_a_loss(player):
    seed = next(seed for seed in range(99) if played_out(1, seed).resigned)
    player.screen.start(seed=seed, moves=advised(seed, stuck))
    player.click("Give up")
    player.press("F4")
    assert "Lost" in player.text


def test_the_clock_starts_with_the_first_move_and_a_restart_deals_the_same_cards(player):
    dealt = player.screen.view
    player.click("stock")
    player.wait(lambda: "0:01" in player.text)
    player.press("r", "Enter")
    assert player.screen.view == dealt
    assert "0:00" in player.text


def test_the_deal_of_the_day_can_be_won(player):
    player.click("Daily")
    player.wait(lambda: "day" in player.screen.notes)
    assert played_out(1, player.screen.seed).cards_up == 52
