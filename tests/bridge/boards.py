"""Boards for the tests."""

from random import Random

from sidedeck import Chance
from sidedeck_bridge.rules import CARDS, PACK, PASS, Board, deal_out, legal_calls, parse_hand

# South has eleven top tricks in spades, and a twelfth from the club finesse, which works.
HANDS = tuple(
    map(parse_hand, ("432.AK2.K432.AQ2", "65.QJT9.QJT.J987", "AKQJT9.43.A65.43", "87.8765.987.KT65"))
)


def bid(calls, dealer=2, hands=HANDS, **more):
    board = Board(hands, dealer, **more)
    for call in calls.split():
        board = board.call(call)
    return board


def played(board, cards):
    for card in cards.split():
        board = board.play(CARDS[card])
    return board


def played_out(board, random, cards=52):
    while len(board.cards) < cards:
        board = board.play(random.choice(board.view(board.chooser).legal_cards))
    return board


def random_board(seed):
    """A legal board, stopped anywhere between the deal and the last card."""
    random = Random(seed)
    vul = (random.random() < 0.5, random.random() < 0.5)
    board = Board(deal_out(Chance(seed).shuffled(PACK)), random.randrange(4), vul, number=str(seed))
    while (calls := legal_calls(board.calls)) and random.random() > 0.02:
        board = board.call(PASS if random.random() < 0.55 else random.choice(calls[:6]))
    if board.contract:
        board = played_out(board, random, random.choice((52, random.randrange(52))))
    return board
