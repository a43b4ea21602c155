"""Where the person's points went on one hand, in IMPs against the best with all four hands seen."""

from collections.abc import Collection

from sidedeck_bridge import solver
from sidedeck_bridge.rules import Board, imps, side, tricks_of


def losses(board: Board, player: int, played: Collection[int], bid: bool, lead_given: bool) -> dict[str, int]:
    """`played` is the seats whose cards the person chose, and `bid` whether the auction was theirs.

    `par` is the whole result against par. `bidding` is how far the contract, best played, falls short of it.
    """
    if not solver.available():
        return {}
    contract, found = board.contract, {}

    def ours(tricks: int | None) -> int:
        return board._replace(result=tricks).score_for(side(player))

    trace = solver.trace(board.hands, contract.strain, contract.declarer, board.cards) if contract else []
    if bid:
        par = solver.par(solver.table(board.hands), board.dealer, board.vul).score * (
            -1 if side(player) else 1
        )
        found["bidding"] = max(0, imps(par - ours(trace[0] if trace else None)))
        if board.finished:
            found["par"] = imps(ours(board.result) - par)
    if contract and board.result is not None:
        part = "declarer" if side(contract.declarer) == side(player) else "defence"
        found |= {"leads": 0, part: max(0, imps(ours(trace[-1]) - ours(board.result)))}  # given up in a claim
        seats = [seat for trick in tricks_of(contract, board.cards) for seat, _ in trick.plays]
        for place, seat in enumerate(seats):
            if seat in played and (place or not lead_given):
                found[part if place else "leads"] += imps(ours(trace[place]) - ours(trace[place + 1]))
    return found
