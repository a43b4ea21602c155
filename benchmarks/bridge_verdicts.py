"""Times the post-mortem's verdicts: python -m benchmarks.bridge_verdicts [--hands 30] [--seed N] [--blunders]

Beginner robots bid and play new deals, since they slip as often and as early as people do. Each card that
cost a trick is then judged as the window has it judged: quickly first, and then to the end if need be.
With --blunders, declarer's first lead that can cost a trick does so. Those verdicts are the slowest.
"""

import argparse
import time
from itertools import count, islice

from benchmarks.timing import report
from sidedeck import Chance
from sidedeck_bridge import postmortem, solver
from sidedeck_bridge.duplicate.field import other_room
from sidedeck_bridge.duplicate.robot_table import bid_and_play
from sidedeck_bridge.rules import PACK, Board, deal_out
from sidedeck_bridge.settings import conditions, settings_for

TABLE = other_room(settings_for(("classic", "classic"), "beginner"))
CLOCKS = {"wall": time.perf_counter, "CPU": time.process_time}


def played(seed):
    for number in count():
        dealt = Board(deal_out(Chance(f"{seed}/{number}").shuffled(PACK)), number % 4)
        if (board := bid_and_play(dealt, TABLE, "imps", seed)).contract:
            yield board


def with_a_blunder(board):
    """The board up to declarer's first chance of a costly lead, and that lead; None if there is no chance."""
    for place in range(4, len(board.cards), 4):
        before = board._replace(cards=board.cards[:place], result=None)
        if before.chooser == board.contract.declarer:
            hands = [before.remaining(seat) for seat in range(4)]
            values = solver.card_values(hands, board.contract.strain, before.turn)
            if min(values.values()) < max(values.values()):
                return before.play(min(values, key=values.get))
    return None


def stopwatch():
    """Returns a function that gives the milliseconds since now, by each clock."""
    began = {name: clock() for name, clock in CLOCKS.items()}
    return lambda: {name: (clock() - began[name]) * 1000 for name, clock in CLOCKS.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--blunders", action="store_true")
    arguments = parser.parse_args()
    boards = played(arguments.seed)
    if arguments.blunders:
        boards = filter(None, map(with_a_blunder, boards))
    plays, analyses, odds, verdicts, play_outs = [], [], [], [], 0
    for board in islice(boards, arguments.hands):
        agreed, elapsed = conditions(board.view(0), TABLE.settings), stopwatch()
        slips = postmortem.analyse_play(board).slips
        plays.append(elapsed())
        postmortem.analyse(board)
        analyses.append(elapsed())
        for slip in slips[-1:] if arguments.blunders else slips:
            elapsed = stopwatch()
            final = postmortem.verdict(board, slip.place, agreed, quick=True).final
            odds.append(elapsed())
            if not final:
                postmortem.verdict(board, slip.place, agreed)
                play_outs += 1
            verdicts.append(elapsed())
    print(f"{len(analyses)} hands, {len(verdicts)} costly cards, {play_outs} with a play-out")
    stages = {"the costly cards": plays, "the analysis": analyses, "the odds": odds, "the verdict": verdicts}
    for clock in CLOCKS:
        baseline = [each[clock] for each in analyses]
        for name, times in stages.items():
            report(f"until {name}, {clock}", [each[clock] for each in times], baseline, "the analysis")


if __name__ == "__main__":
    main()
