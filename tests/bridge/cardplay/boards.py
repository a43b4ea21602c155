"""Boards for the card-play tests."""

from random import Random

from sidedeck import Card
from sidedeck_bridge.rules import PACK, SOUTH, Board, deal_out, parse_hand

AUCTIONS = [
    "1NT Pass 3NT Pass Pass Pass",
    "1S Pass 2S Pass 4S Pass Pass Pass",
    "1D 1H X 2H Pass Pass X Pass Pass Pass",
]


def bid(board, auction):
    for call in auction.split():
        board = board.call(call)
    return board


def board_of(hands, auction, cards=""):
    """`hands` go from North round to West. South deals."""
    board = bid(Board(tuple(map(parse_hand, hands.split())), SOUTH), auction)
    assert len({card for hand in board.hands for card in hand}) == 52
    for card in cards.split():
        board = board.play(Card(card))
    return board


def random_board(seed, cards):
    """A deal, an auction that has nothing to do with it, and random legal cards."""
    random = Random(seed)
    board = bid(Board(deal_out(random.sample(PACK, 52)), seed % 4), AUCTIONS[seed % len(AUCTIONS)])
    for _ in range(cards):
        board = board.play(random.choice(view_of(board).legal_cards))
    return board


def view_of(board, **more):
    return board.view(board.chooser, **more)


# South is in 7NT with twelve top tricks, and can finesse against the queen of spades either way.
TWO_WAY = "KT2.KQ2.KQ32.AK2 Q76.JT98.876.876 AJ3.A43.AJ54.QJ4 9854.765.T9.T953"
GRAND_SLAM = "7NT Pass Pass Pass"
