"""Checking a claim. It must succeed as the cards lie, by a line that needs no finesse or guess."""

from random import Random
from typing import NamedTuple

from sidedeck_bridge import solver
from sidedeck_bridge.cardplay.concessions import unlosable_tricks
from sidedeck_bridge.cardplay.evaluation import Effort, evaluate
from sidedeck_bridge.cardplay.heuristics import candidates
from sidedeck_bridge.cardplay.player import EXPERT, sample_layouts
from sidedeck_bridge.cardplay.seat_view import SeatView, seat_view_of
from sidedeck_bridge.cardplay.single_dummy import perfect_card
from sidedeck_bridge.rules import Board, side
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, mask
from sidedeck_bridge.solver.search import ONE_CARD, solve

SURE = 0.95  # the share of layouts in which a line must work; it may fail on a freak break
EFFORT = Effort(least=80, most=80, nodes=600_000, price=0)
_BY_THE_CARDS_ALONE = EXPERT._replace(reads_auction=False, reads_play=False)


class Ruling(NamedTuple):
    tricks: int | None  # that the claimers are given; None if play goes on
    reason: str = ""  # why it goes on


def _sure_card(seat_view: SeatView, total: int, random: Random) -> int | None:
    """A card that keeps `total` tricks in nearly every possible layout, if there is one."""
    options = candidates(seat_view.position, seat_view.hands, random)
    if len(options) == 1:
        return options[0].card
    evaluation = evaluate(seat_view, options, sample_layouts(seat_view, random, _BY_THE_CARDS_ALONE), EFFORT)
    odds = evaluation.odds(total)
    return options[odds.argmax()].card if odds.max() >= SURE else None


def _is_sure(board: Board, declaring: bool, tricks: int, random: Random) -> bool:
    """Play the claim out against perfect opponents, with the claimer unable to see their cards."""
    seat_view = seat_view_of(board.view(board.chooser))
    total = seat_view.position.tricks_won(declaring) + tricks
    while seat_view.position.tricks_won(declaring) < total:
        position = seat_view.position
        hands = [mask(board.remaining(holder)) for holder in range(4)]
        best = max(solve(hands, position.trump, position.leader, position.trick, ONE_CARD).tricks.values())
        claimers = position.declaring == declaring
        if position.tricks_won(declaring) + (best if claimers else position.tricks_left - best) < total:
            return False
        if position.tricks_left == 1:
            break
        card = _sure_card(seat_view, total, random) if claimers else perfect_card(position, hands)
        if card is None:
            return False
        board = board.play(NUMBERED_CARDS[card])
        seat_view = seat_view_of(board.view(board.chooser))
    return True


def check_claim(board: Board, seat: int, tricks: int, random: Random) -> Ruling:
    """Rule on the claim by `seat` that its side takes `tricks` of those left, the current one included.

    A refusal says nothing of where the cards lie.
    """
    position = seat_view_of(board.view(board.chooser)).position
    given = unlosable_tricks(position, list(map(mask, board.hands)), seat)
    if tricks <= given:
        return Ruling(given)
    if not solver.available():
        return Ruling(None, "A claim cannot be checked without the double-dummy solver. Please play on.")
    if _is_sure(board, side(seat) == side(position.declarer), tricks, random):
        return Ruling(tricks)
    return Ruling(None, "Those tricks are not certain yet. Please play on.")
