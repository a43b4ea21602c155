"""The robots replay recorded boards in all four seats, and each card is judged double dummy.

    python benchmarks/bridge_cardplay.py FOLDER --set held-out --boards 400 --results results.jsonl

FOLDER holds PBN or LIN files with auctions. A checksum of the deal puts each board in the tuning set or
the held-out one, so the tables that played one deal are never split between them. With --results the run
can be stopped and resumed. With --shadow the robots do not play: at each card of the record they say what
they would have played, which tests them among people whose leads and signals are not their own.
On a busy machine the robots' time limit cuts their thinking short: --untimed lifts it, so that a run repeats.
"""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from tempfile import TemporaryFile
from time import perf_counter, process_time
from zlib import crc32

from sidedeck_bridge import cardplay, files, solver
from sidedeck_bridge.rules import auction_over, contract_of, format_hand, tricks_of

SETS = ("tuning", "held-out")


def deal_name(board):
    return " ".join(sorted(map(format_hand, board.hands)))


def chosen_boards(folder, name):
    """One table for each deal of the set, in a fixed random order."""
    boards = [board for path in sorted(folder.rglob("*.*")) for board in files.read(path).boards]
    Random(0).shuffle(boards)
    deals = {
        deal_name(board): board
        for board in boards
        if board.contract
        and auction_over(board.calls)
        and contract_of(board.dealer, board.calls) == board.contract
    }
    return [board for deal, board in deals.items() if SETS[crc32(deal.encode()) % 2] == name]


def roles(board):
    """Who is charged for each card played: the opening lead, declarer or the defence."""
    seats = [seat for trick in tricks_of(board.contract, board.cards) for seat, _ in trick.plays]
    return ["lead", *(("declarer", "defence")[(seat - board.contract.declarer) % 2] for seat in seats[1:])]


def timed_choice(board, choose, seconds, humans=()):
    view, random = board.view(board.chooser, humans=humans), Random(f"{deal_name(board)} {len(board.cards)}")
    started = perf_counter()
    card = choose(view, random)
    seconds.append(round(perf_counter() - started, 4))
    return card


def replay(board, choose):
    """The robots play the whole board."""
    board, seconds = board.before_play(), []
    while not board.finished:
        board = board.play(timed_choice(board, choose, seconds))
    contract = board.contract
    costs = solver.costs(board.hands, contract.strain, contract.declarer, board.cards)
    return {"cards": board.cards, "roles": roles(board), "costs": costs, "seconds": seconds}


def shadow(board, choose):
    """At each card of the record, what the robot's card would have cost, and what the player's did."""
    contract, costs, seconds = board.contract, [], []
    for place in range(len(board.cards)):
        before = board._replace(cards=board.cards[:place], result=None)
        hands = [before.remaining(seat) for seat in range(4)]
        values = solver.card_values(hands, contract.strain, before.trick.leader, before.trick.cards)
        costs.append(
            max(values.values()) - values[timed_choice(before, choose, seconds, humans=(0, 1, 2, 3))]
        )
    recorded = solver.costs(board.hands, contract.strain, contract.declarer, board.cards)
    return {"roles": roles(board)[: len(costs)], "costs": costs, "recorded": recorded, "seconds": seconds}


def interval(values, digits=2):
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def lost(result, role, column="costs", cards=slice(None)):
    return sum(
        cost for cost, by in zip(result[column][cards], result["roles"][cards], strict=True) if by == role
    )


def report(results):
    print(f"{len(results)} boards; ± is a 95% interval")
    for column, who in (("costs", "robots"), ("recorded", "the record")):
        if column in results[0]:
            leads = interval([100 * (lost(result, "lead", column) > 0) for result in results], 1)
            declarer, defence = (
                interval([lost(result, role, column) for result in results])
                for role in ("declarer", "defence")
            )
            print(
                f"{who}: costly leads {leads}%; tricks lost by declarer {declarer}, by the defence {defence}"
            )
    for role in ("declarer", "defence"):
        tricks = (slice(start, start + 4) for start in range(0, 48, 4))
        losses = (fmean(lost(result, role, cards=trick) for result in results) for trick in tricks)
        print(f"{role}, by trick:", *(f"{loss:.3f}" for loss in losses))
    cards = [seconds for result in results for seconds in result["seconds"]]
    cpu = fmean(result["cpu"] for result in results)
    print(
        f"Seconds: a board {sum(cards) / len(results):.2f} ({cpu:.2f} of CPU, the judging included); "
        f"a card at the 95th percentile {quantiles(cards, n=20)[-1]:.2f}, at most {max(cards):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--set", choices=SETS, default="tuning")
    parser.add_argument("--boards", type=int, default=400)
    parser.add_argument("--level", choices=cardplay.LEVELS, default="expert")
    parser.add_argument("--shadow", action="store_true")
    parser.add_argument("--untimed", action="store_true")
    parser.add_argument("--results", type=Path)
    arguments = parser.parse_args()
    choose = partial(cardplay.choose, level=arguments.level, timed=not arguments.untimed)
    boards = chosen_boards(arguments.folder, arguments.set)[: arguments.boards]
    with arguments.results.open("a+", buffering=1) if arguments.results else TemporaryFile("w+") as file:
        file.seek(0)
        results = [json.loads(line) for line in file][: len(boards)]
        for board in boards[len(results) :]:
            started = process_time()
            result = (shadow if arguments.shadow else replay)(board, choose)
            results.append(result | {"cpu": round(process_time() - started, 3)})
            print(json.dumps(results[-1]), file=file)
            print(f"{len(results)} of {len(boards)}", end="\r", file=sys.stderr)
    report(results)


if __name__ == "__main__":
    main()
