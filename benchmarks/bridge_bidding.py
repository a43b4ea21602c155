"""A duplicate match of bidding alone, scored double dummy.

    python benchmarks/bridge_bidding.py --system modern --set final --deals 2000
    python benchmarks/bridge_bidding.py --against club
    python benchmarks/bridge_bidding.py --against HEAD~1

Our robots hold North-South at one table and East-West at the other. The opponent is Bid for Game, our own
robots at a level, or our robots as they were at a git revision. Bid for Game claims to need Python 3.10.17,
and runs on later ones:

    pip install --ignore-requires-python --no-deps bfgbidding==0.1.9 bfgdealer bridgeobjects
    pip install appdirs icecream python-dotenv structlog termcolor

Changes are tried on the tuning set. The final set is only for the published figures.
"""

import argparse
import json
import os
import sys
import time
from contextlib import contextmanager, nullcontext
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from subprocess import PIPE, Popen, check_output
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sidedeck_bridge import solver
from sidedeck_bridge.bidding import LEVELS, SYSTEMS, Conditions, both_play
from sidedeck_bridge.bidding.choice import choose
from sidedeck_bridge.rules import (
    PACK,
    PASS,
    SEATS,
    VULNERABILITIES,
    auction_over,
    contract_of,
    deal_out,
    duplicate_score,
    format_hand,
    imps,
    legal_calls,
    parse_call,
    vulnerability_name,
)

REPOSITORY = Path(__file__).parent.parent
makeable = cache(solver.makeable)


class Robot:
    def __init__(self, system, level):
        self.system, self.level, self.seconds = system, level, []

    def __call__(self, hand, calls, dealer, vulnerable):
        start = time.process_time()
        conditions = Conditions(dealer, vulnerable, both_play(self.system))
        call = choose(hand, calls, conditions, Random(f"{hand} {calls}"), self.level).call
        self.seconds.append(time.process_time() - start)
        return call


class BidForGame:
    """Where it fails or makes an illegal call, it is taken to pass, and the lapse is counted."""

    lapses = 0

    def __call__(self, hand, calls, dealer, vulnerable):
        from bfgbidding import Hand, Player
        from bridgeobjects import Board

        board = Board()
        board.bid_history = [{PASS: "P", "X": "D", "XX": "R"}.get(call, call) for call in calls]
        try:
            call = parse_call(Player(board, Hand(list(map(str, hand))), len(calls) % 4).make_bid().name)
        except Exception:
            call = None
        if call in legal_calls(calls):
            return call
        self.lapses += 1
        return PASS


@contextmanager
def robot_of(revision, system, level):
    """That revision's `sidedeck bridge call -`, run from a temporary copy."""
    packages = "host", "plugins/bridge"
    archive = check_output(["git", "archive", "--format=zip", revision, *packages], cwd=REPOSITORY)
    command = [sys.executable, "-m", "sidedeck", "bridge", "call", "-", "--system", system, "--level", level]
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        path = {"PYTHONPATH": os.pathsep.join(str(Path(folder, package)) for package in packages)}
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=os.environ | path) as child:

            def call(hand, calls, dealer, vulnerable):
                table = {"dealer": SEATS[dealer], "vul": vulnerability_name(vulnerable)}
                question = {"hand": format_hand(hand), "auction": calls, **table}
                print(json.dumps(question), file=child.stdin, flush=True)
                return json.loads(child.stdout.readline())["call"]

            yield call


def opponent(name, system, level):
    if name == "bfg":
        return nullcontext(BidForGame())
    return nullcontext(Robot(system, name)) if name in LEVELS else robot_of(name, system, level)


def board(name, number):
    """The hands, the dealer and the vulnerability."""
    hands = deal_out(Random(f"{name} {number}").sample(PACK, 52))
    return hands, number % 4, list(VULNERABILITIES.values())[number // 4 % 4]


def auction(hands, dealer, vulnerable, pairs):
    calls = []
    while not auction_over(calls):
        seat = (dealer + len(calls)) % 4
        calls.append(pairs[seat % 2](hands[seat], calls, dealer, vulnerable))
    return calls


def score(hands, dealer, vulnerable, calls):
    """North-South's."""
    contract = contract_of(dealer, calls)
    if contract is None:
        return 0
    side, tricks = contract.declarer % 2, makeable(hands, contract.strain, contract.declarer)
    return duplicate_score(contract, tricks, vulnerable[side]) * (-1) ** side


def swing(deal, one, other):
    """The IMPs that North-South's first auction gains over their second."""
    if contract_of(deal[1], one) == contract_of(deal[1], other):
        return 0
    return imps(score(*deal, one) - score(*deal, other))


def interval(swings):
    error = stdev(swings) / len(swings) ** 0.5
    return f"{fmean(swings):+.2f} ± {1.96 * error:.2f} IMPs a board over {len(swings):,} deals"


def show_worst(results, count):
    for gain, (hands, dealer, vulnerable), *auctions in sorted(results, key=lambda result: result[0])[:count]:
        print(gain, *map(format_hand, hands), SEATS[dealer], vulnerability_name(vulnerable))
        for calls in auctions:
            print("   ", *calls, f"({score(hands, dealer, vulnerable, calls):+})")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", choices=SYSTEMS, default="classic")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--against", default="bfg", help="bfg, a level, or a git revision")
    parser.add_argument("--set", choices=["tuning", "final"], default="tuning")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--worst", type=int, default=0, help="print this many of the worst boards")
    options = parser.parse_args()
    us = Robot(options.system, options.level)
    results = []
    with opponent(options.against, options.system, options.level) as them:
        for number in range(options.deals):
            deal = board(options.set, number)
            tables = auction(*deal, (us, them)), auction(*deal, (them, us))
            results.append((swing(deal, *tables), deal, *tables))
    show_worst(results, options.worst)
    print(f"{options.system} {options.level} against {options.against}: {interval([r[0] for r in results])}")
    mean, slow, slowest = fmean(us.seconds), quantiles(us.seconds, n=20)[-1], max(us.seconds)
    print(f"CPU a call: mean {mean * 1e3:.0f} ms, 95th percentile {slow * 1e3:.0f}, most {slowest * 1e3:.0f}")
    if options.against == "bfg":
        print(f"Calls on which Bid for Game failed or was illegal: {them.lapses}")


if __name__ == "__main__":
    main()
