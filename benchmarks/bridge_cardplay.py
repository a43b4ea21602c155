"""The robots replay recorded boards in all four seats, and each card is judged double dummy.

    python benchmarks/bridge_cardplay.py FOLDER --set held-out --boards 400 --results results.jsonl

FOLDER holds PBN or LIN files with auctions. A checksum of the deal puts each board in the tuning set or
the held-out one, so the tables that played one deal are never split between them. With --results the run
can be stopped and resumed. With --shadow the robots do not play: at each card of the record they say what
they would have played, which tests them among people whose leads and signals are not their own.
On a busy machine the robots' time limit cuts their thinking short: --untimed lifts it, so that a run repeats.
--quick gives --shadow's tricks lost in less time. It leaves out the opening lead, and does not ask
the robots where every card does equally well, so its seconds are not those of a whole board.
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


def boards_of_set(folder, name):
    """Every table that bid a deal of the set to a contract, in a fixed random order."""
    boards = [board for path in sorted(folder.rglob("*.*")) for board in files.read(path).boards]
    Random(0).shuffle(boards)
    return [
        board
        for board in boards
        if board.contract
        and auction_over(board.calls)
        and contract_of(board.dealer, board.calls) == board.contract
        and SETS[crc32(deal_name(board).encode()) % 2] == name
    ]


def chosen_boards(folder, name):
    """One table for each deal of the set."""
    return list({deal_name(board): board for board in boards_of_set(folder, name)}.values())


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


def shadow(board, choose, quick=False):
    """At each card of the record, what the robot's card would have cost, and what the player's did."""
    contract, costs, seconds = board.contract, [], []
    for place in range(len(board.cards)):
        before = board._replace(cards=board.cards[:place], result=None)
        hands = [before.remaining(seat) for seat in range(4)]
        values = solver.card_values(hands, contract.strain, before.trick.leader, before.trick.cards)
        best = max(values.values())
        if quick and (not place or min(values.values()) == best):
            costs.append(0)
        else:
            costs.append(best - values[timed_choice(before, choose, seconds, humans=(0, 1, 2, 3))])
    recorded = solver.costs(board.hands, contract.strain, contract.declarer, board.cards)
    charged = ["left out", *roles(board)[1:]] if quick else roles(board)
    return {"roles": charged[: len(costs)], "costs": costs, "recorded": recorded, "seconds": seconds}


def interval(values, digits=2):
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def lost(result, role, column="costs", cards=slice(None)):
    return sum(
        cost for cost, by in zip(result[column][cards], result["roles"][cards], strict=True) if by == role
    )


def share_of_record(results, role):
    """The robots' loss as a share of the players'. Its interval allows for their sharing the boards."""
    ours, theirs = ([lost(result, role, column) for result in results] for column in ("costs", "recorded"))
    if not any(theirs):
        return "unknown"
    share, usual = sum(ours) / sum(theirs), fmean(theirs)
    return interval([share + (our - share * their) / usual for our, their in zip(ours, theirs, strict=True)])


def report(results):
    print(f"{len(results)} boards; ± is a 95% interval")
    for column, who in (("costs", "robots"), ("recorded", "the record")):
        if column in results[0]:
            leads = interval([100 * (lost(result, "lead", column) > 0) for result in results], 1)
            leads = f"costly leads {leads}%; " * any("lead" in result["roles"] for result in results)
            declarer, defence = (
                interval([lost(result, role, column) for result in results])
                for role in ("declarer", "defence")
            )
            print(f"{who}: {leads}tricks lost by declarer {declarer}, by the defence {defence}")
    for role in ("declarer", "defence"):
        if "recorded" in results[0]:
            print(f"{role}, as a share of the record's loss: {share_of_record(results, role)}")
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
    parser.add_argument("--quick", action="store_true")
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
            result = shadow(board, choose, arguments.quick) if arguments.shadow else replay(board, choose)
            results.append(result | {"cpu": round(process_time() - started, 3)})
            print(json.dumps(results[-1]), file=file)
            print(f"{len(results)} of {len(boards)}", end="\r", file=sys.stderr)
    report(results)


if __name__ == "__main__":
    main()
