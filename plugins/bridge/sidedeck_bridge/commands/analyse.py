"""`sidedeck bridge analyse FILE`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import Any

from sidedeck import Problem
from sidedeck_bridge import solver
from sidedeck_bridge.commands.batch import add_jobs, each
from sidedeck_bridge.commands.boards import add_source, load, warn
from sidedeck_bridge.postmortem import Analysis, analyse
from sidedeck_bridge.rules import (
    SEAT_NAMES,
    SEATS,
    STRAINS,
    Board,
    counted,
    format_hand,
    suit_first,
    vulnerability_name,
)


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    add_source(parser, "FILE")
    parser.add_argument("--json", action="store_true", help="write a JSON list, an object for each board")
    add_jobs(parser)
    return run


def run(arguments: Namespace) -> None:
    given = load(arguments.source)
    boards = [board for board in given if all(board.hands)]
    if not boards:
        raise Problem("Analysis needs all four hands, and no board gives them.")
    if len(boards) < len(given):
        warn(f"Analysis needs all four hands, so it leaves out {counted(len(given) - len(boards), 'board')}.")
    if not solver.available():
        raise Problem(solver.MISSING)
    analyses = zip(boards, each(analyse, boards, arguments.jobs), strict=True)
    if arguments.json:
        print("[\n" + ",\n".join(json.dumps(_data(*pair)) for pair in analyses) + "\n]")
    else:
        for board, analysis in analyses:
            print(*_lines(board, analysis), sep="\n", end="\n\n", flush=True)


def _data(board: Board, analysis: Analysis) -> dict[str, Any]:
    contract = board.contract
    return {
        "board": board.number,
        "deal": "N:" + " ".join(map(format_hand, board.hands)),
        "dealer": SEATS[board.dealer],
        "vul": vulnerability_name(board.vul),
        "makeable": {
            name: {strain: analysis.makeable[strain][seat] for strain in STRAINS}
            for seat, name in enumerate(SEATS)
        },
        "par": {"score": analysis.par_score, "contracts": analysis.par_names()},
        "contract": contract and contract.name,
        "declarer": contract and SEATS[contract.declarer],
        "tricks": board.result,
        "score": board.score if board.finished else None,
        "double_dummy": analysis.trace[0] if analysis.trace else None,
        "costly": [
            {"trick": slip.trick, "seat": SEATS[slip.seat], "card": suit_first(slip.card), "cost": slip.cost}
            for slip in analysis.slips
        ],
    }


def _lines(board: Board, analysis: Analysis) -> Iterator[str]:
    name = f"Board {board.number}".strip()
    yield f"{name}: dealer {SEAT_NAMES[board.dealer]}, vulnerable {vulnerability_name(board.vul)}"
    yield " " * 26 + "".join(f"{strain:>4}" for strain in STRAINS)
    for seat, hand in enumerate(board.hands):
        tricks = "".join(f"{analysis.makeable[strain][seat]:4}" for strain in STRAINS)
        yield f"  {SEAT_NAMES[seat]:7}{format_hand(hand):17}{tricks}"
    yield f"  Par: {analysis.par()}"
    if contract := board.contract:
        taken = "" if board.result is None else f", {board.outcome}"
        best = counted(analysis.trace[0], "trick")
        yield f"  Contract: {contract.name} by {SEAT_NAMES[contract.declarer]}{taken}; {best} double dummy"
    for slip in analysis.slips:
        cost = counted(slip.cost, "trick")
        yield f"  Trick {slip.trick}: {SEAT_NAMES[slip.seat]}'s {suit_first(slip.card)} cost {cost}"
