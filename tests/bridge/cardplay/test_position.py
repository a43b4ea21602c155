import pytest

from sidedeck import Problem
from sidedeck_bridge.cardplay.seat_view import seat_view_of
from sidedeck_bridge.rules import tricks_won
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, mask
from tests.bridge.cardplay.boards import GRAND_SLAM, TWO_WAY, board_of, random_board, view_of


@pytest.mark.parametrize("seed", range(51))
def test_bit_sets_agree_with_the_rules(seed):
    board = random_board(seed, cards=seed)
    seat_view = seat_view_of(view_of(board))
    position = seat_view.position
    assert (position.turn, position.chooser) == (board.turn, board.chooser)
    assert (position.tricks_won(True), position.tricks_won(False)) == tricks_won(board.contract, board.cards)
    assert position.legal(seat_view.hand) == mask(view_of(board).legal_cards)
    assert not any(position.voids[seat] & mask(board.remaining(seat)) for seat in range(4))


def test_a_card_on_the_table_parts_equals_until_its_trick_is_over():
    def runs(cards):
        seat_view = seat_view_of(view_of(board_of(TWO_WAY, GRAND_SLAM, cards)))
        return [
            [NUMBERED_CARDS[card] for card in run] for run in seat_view.position.equal_runs(seat_view.hand)
        ]

    assert runs("5C")[1:] == [["KC", "AC"]]
    assert runs("4S KS QS") == [["3S"], ["JS"], ["AS"]]
    assert runs("4S KS QS 3S 2S 6S") == [["JS", "AS"]]


def test_a_seat_cannot_choose_for_another():
    with pytest.raises(Problem, match="not this seat's turn"):
        seat_view_of(board_of(TWO_WAY, GRAND_SLAM).view(0))
