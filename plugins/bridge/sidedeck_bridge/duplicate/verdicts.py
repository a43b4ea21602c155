"""Judging the person's auction in bidding practice. Importing this brings in numpy."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import Any

from sidedeck_bridge import solver
from sidedeck_bridge.bidding.inference import deals_fitting
from sidedeck_bridge.call_review import review_calls
from sidedeck_bridge.duplicate.field import other_room
from sidedeck_bridge.duplicate.robot_table import bid_only
from sidedeck_bridge.postmortem import analyse
from sidedeck_bridge.rules import Board, Contract, call_label, counted, side
from sidedeck_bridge.settings import conditions

_LAYOUTS = 16


def judge_auction(board: Board, player: int, scoring: str, settings: Mapping[str, Any]) -> dict[str, Any]:
    """JSON data: declarer's `tricks` with best play, and the verdicts as paragraphs of `text`."""
    board = bid_only(board, other_room(settings), scoring, 0)
    agreed = conditions(board.view(player, humans=(player,))._replace(scoring=scoring), settings)
    on_calls = (f"{call}. {verdict}" for call, verdict in review_calls(board, player, agreed))
    return {"tricks": board.result, "text": [*on_calls, *_on_contract(board, player)]}


def _on_contract(board: Board, player: int) -> Iterator[str]:
    if not solver.available():
        yield "With no solver, the result is what the robots make by rules of thumb."
        return
    if board.contract and board.result is not None:
        made = counted(_times_made(board, board.contract, player), "time")
        yield (
            f"With best play, {board.contract.label} takes {counted(board.result, 'trick')}. With your "
            f"opponents' cards dealt again to fit the auction, it makes {made} in {_LAYOUTS}."
        )
    yield f"Par, with all four hands seen: {analyse(board).par(call_label)}."


def _times_made(board: Board, contract: Contract, player: int) -> int:
    ours = [hand if side(seat) == side(player) else () for seat, hand in enumerate(board.hands)]
    deals = islice(deals_fitting(ours, board.calls, board.dealer, board.vul, Random(0)), _LAYOUTS)
    return sum(solver.makeable(deal, contract.strain, contract.declarer) >= contract.target for deal in deals)
