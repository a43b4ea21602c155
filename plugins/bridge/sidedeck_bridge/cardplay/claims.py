"""Checking a claim. It must hold as the cards lie, by a line that needs no luck and no sight of them."""

from random import Random
from typing import NamedTuple

from sidedeck_bridge import solver
from sidedeck_bridge.cardplay.concessions import unlosable
from sidedeck_bridge.cardplay.manners import candidates
from sidedeck_bridge.cardplay.player import EXPERT, imagine
from sidedeck_bridge.cardplay.playout import perfect_card
from sidedeck_bridge.cardplay.sight import Sight, sight_of
from sidedeck_bridge.cardplay.weighing import Effort, weigh
from sidedeck_bridge.rules import Board, side
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, mask
from sidedeck_bridge.solver.search import ONE_CARD, solve

SURE = 0.95  # a line that fails only on a freak break is no gamble
EFFORT = Effort(least=80, most=80, nodes=600_000, price=0)
_BY_THE_CARDS_ALONE = EXPERT._replace(hears_auction=False, reads_play=False)


class Ruling(NamedTuple):
    tricks: int | None  # that the claimers are given; None if play goes on
    reason: str = ""  # why it goes on


def _sure_card(sight: Sight, total: int, random: Random) -> int | None:
    options = candidates(sight.position, sight.hands, random)
    if len(options) == 1:
        return options[0].card
    weighing = weigh(sight, options, imagine(sight, random, _BY_THE_CARDS_ALONE), EFFORT)
    odds = weighing._replace(needed=total).odds
    return options[odds.argmax()].card if odds.max() >= SURE else None


def _is_sure(board: Board, declaring: bool, tricks: int, random: Random) -> bool:
    """The claim is played out against perfect opponents."""
    sight = sight_of(board.view(board.chooser))
    total = sight.position.tricks_won(declaring) + tricks
    while sight.position.tricks_won(declaring) < total:
        position = sight.position
        hands = [mask(board.remaining(holder)) for holder in range(4)]
        best = max(solve(hands, position.trump, position.leader, position.trick, ONE_CARD).tricks.values())
        claimers = position.declaring == declaring
        if position.tricks_won(declaring) + (best if claimers else position.tricks_left - best) < total:
            return False
        if position.tricks_left == 1:
            break
        card = _sure_card(sight, total, random) if claimers else perfect_card(position, hands)
        if card is None:
            return False
        board = board.play(NUMBERED_CARDS[card])
        sight = sight_of(board.view(board.chooser))
    return True


def check_claim(board: Board, seat: int, tricks: int, random: Random) -> Ruling:
    """Rule on the claim by `seat` that its side takes `tricks` of those left, the current one included.

    A refusal says nothing of where the cards lie.
    """
    position = sight_of(board.view(board.chooser)).position
    given = unlosable(position, list(map(mask, board.hands)), seat)
    if tricks <= given:
        return Ruling(given)
    if not solver.available():
        return Ruling(None, "A claim cannot be checked without the double-dummy solver. Please play on.")
    if _is_sure(board, side(seat) == side(position.declarer), tricks, random):
        return Ruling(tricks)
    return Ruling(None, "Those tricks are not certain yet. Please play on.")
