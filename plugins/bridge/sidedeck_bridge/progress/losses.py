"""Where the person's points went on one hand, in IMPs against the best with all four hands seen."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sidedeck import Problem
from sidedeck_bridge import solver
from sidedeck_bridge.progress import log
from sidedeck_bridge.progress.trend import RECENT, Trend, trend, unjudged
from sidedeck_bridge.rules import Board, imps, side, tricks_of
from sidedeck_bridge.rules.records import UNREADABLE, board_from


def judge(path: Path, entry: Mapping[str, Any]) -> None:
    """Add its losses to a hand's entry in the log. If that fails, `caught_up` will try again."""
    if solver.available():
        with suppress(OSError, Problem, *UNREADABLE):
            found = losses(board_from(entry["board"]), entry["player"], **entry["chose"])
            log.add(path, {"id": entry["id"], **found})


def caught_up(path: Path) -> Trend:
    """The trend, after judging the latest hands whose game was closed before they could be."""
    for entry in unjudged(log.entries(path))[-RECENT:]:
        judge(path, entry)
    return trend(path)


def losses(board: Board, player: int, seats: Collection[int], calls: bool, lead: bool) -> dict[str, int]:
    """The person chose the cards of `seats`. `calls` and `lead` say whether those were theirs to choose.

    `par` is the whole result against par. `bidding` is how far the contract, best played, falls short of it.
    """
    contract, found = board.contract, {}

    def ours(tricks: int | None) -> int:
        return board._replace(result=tricks).score_for(side(player))

    trace = solver.trace(board.hands, contract.strain, contract.declarer, board.cards) if contract else []
    if calls:
        north_south = solver.par(solver.table(board.hands), board.dealer, board.vul).score
        par = -north_south if side(player) else north_south
        found["bidding"] = max(0, imps(par - ours(trace[0] if trace else None)))
        if board.finished:
            found["par"] = imps(ours(board.result) - par)
    if contract and board.result is not None:
        part = "declarer" if side(contract.declarer) == side(player) else "defence"
        found |= {"leads": 0, part: max(0, imps(ours(trace[-1]) - ours(board.result)))}  # given up in a claim
        order = [seat for trick in tricks_of(contract, board.cards) for seat, _ in trick.plays]
        for place, seat in enumerate(order):
            if seat in seats and (place or lead):
                found[part if place else "leads"] += imps(ours(trace[place]) - ours(trace[place + 1]))
    return found
