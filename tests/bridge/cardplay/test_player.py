from random import Random
from threading import Event

import pytest

from sidedeck import Problem
from sidedeck_bridge import cardplay, solver
from sidedeck_bridge.cardplay import evaluation, play_evidence, player
from sidedeck_bridge.rules import sort_hand
from sidedeck_bridge.solver import library
from tests.bridge.cardplay.boards import board_of, random_board, view_of


def choice(board, level="expert", seed=0):
    return cardplay.choose(view_of(board), Random(seed), level, timed=False)


def with_hidden_cards_swapped(board):
    """Another deal that looks the same from the chooser's seat: two hands trade within each suit."""
    first, second = (seat for seat in range(4) if view_of(board).hands[seat] is None)
    trades = {}
    for suit in "SHDC":
        ours, theirs = (
            [card for card in board.remaining(seat) if card.suit == suit] for seat in (first, second)
        )
        for one, other in zip(ours, theirs, strict=False):
            trades |= {one: other, other: one}
    return board._replace(
        hands=tuple(sort_hand(trades.get(card, card) for card in hand) for hand in board.hands)
    )


@pytest.mark.parametrize("cards", (21, 22, 23, 24, 26, 30))
def test_a_robot_sees_only_its_own_view(cards):
    """The hint shows the odds behind the card, so the least leak would change it."""
    board = random_board(cards, cards)
    other = with_hidden_cards_swapped(board)
    assert other.hands != board.hands
    play_evidence._tables.cache_clear()
    hint = cardplay.advise(view_of(board), Random(1))
    assert cardplay.advise(view_of(other), Random(1)) == hint
    assert choice(other) == choice(board)
    # Nor does it use hands that it is shown by mistake, or what it worked out for another seat.
    assert cardplay.advise(view_of(board)._replace(hands=board.hands), Random(1)) == hint
    play_evidence._tables.cache_clear()
    for earlier in range(cards - 4, cards):
        choice(board._replace(cards=board.cards[:earlier]), "expert")
    assert cardplay.advise(view_of(board), Random(1)) == hint


@pytest.mark.parametrize("level", cardplay.LEVELS)
def test_every_level_plays_legal_cards_and_a_seed_repeats_them(level):
    def played():
        board = random_board(7, cards=24)
        while not board.finished:
            board = board.play(choice(board, level, seed=len(board.cards)))
        return board.cards

    assert played() == played()


def test_a_search_that_never_ends_does_not_hold_up_the_card(monkeypatch):
    released = Event()
    monkeypatch.setattr(player, "TIME_LIMIT", 0.05)
    monkeypatch.setattr(evaluation, "_solved", lambda *_: released.wait())
    board = random_board(1, cards=0)
    try:
        assert cardplay.choose(view_of(board), Random(0)) in view_of(board).legal_cards
    finally:
        released.set()


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(library, "_load", lambda: None)


@pytest.mark.usefixtures("no_solver")
def test_with_no_solver_robots_play_by_rules_of_thumb_and_say_so():
    board = random_board(1, cards=0)
    assert "rule of thumb" in cardplay.advise(view_of(board), Random(0)).reason
    assert "without the double-dummy solver" in cardplay.check_claim(board, 0, 13, Random(0)).reason
    with pytest.raises(Problem, match="No double-dummy solver"):
        solver.table(board.hands)
    while not board.finished:
        board = board.play(choice(board))


@pytest.mark.usefixtures("no_solver")
@pytest.mark.parametrize("seed", range(30))
def test_an_opening_lead_is_never_the_lower_of_touching_honours_or_from_under_an_ace(seed):
    board = random_board(3 * seed + 1, cards=0)
    card = choice(board)
    above = [held[0] for held in board.hands[board.turn] if held.suit == card.suit and held != card]
    assert dict(zip("KQJT", "AKQJ", strict=True)).get(card[0]) not in above
    assert "A" not in above or card.suit == board.contract.strain


SOLID = "K73.862.K742.Q63 96.T93.QT9.JT854 AQJ842.A74.A6.K2 T5.KQJ5.J853.A97"


@pytest.mark.parametrize(
    ("cards", "natural"),
    [
        pytest.param("KH 2H 3H AH", "AS QS JS 2S", id="draw trumps"),
        pytest.param("KH 2H 3H AH AS 5S 3S 6S QS TS 7S 9S AD", "3D 5D", id="throw no honour away"),
        pytest.param("KH 2H 3H AH AS 5S 3S 6S QS TS 7S 9S 2C", "7C 9C", id="second hand low"),
    ],
)
def test_it_looks_like_bridge(cards, natural):
    assert choice(board_of(SOLID, "1S Pass 2S Pass 4S Pass Pass Pass", cards)) in natural.split()
