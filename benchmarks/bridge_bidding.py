"""Bidding alone, scored double dummy: a duplicate match, or one of our robots in one seat beside a stranger.

    python benchmarks/bridge_bidding.py --system modern --against f911c8d --set final --deals 500
    python benchmarks/bridge_bidding.py --system benji --against modern --no-simulation
    python benchmarks/bridge_bidding.py --system modern --beside bfg

In a match our robots hold North-South at one table and East-West at the other. With --beside, the stranger
bids all four hands; then one of ours takes each seat in turn, and its side is credited with the difference.

The other bidder is `bfg`, our own robots at a level or with another preset, or ours as they were at a git
revision. Bid for Game (`bfg`) claims to need Python 3.10.17, and runs on later ones:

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
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from subprocess import PIPE, Popen, check_output
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sidedeck_bridge import solver
from sidedeck_bridge.bidding import LEVELS, PRESETS, Conditions, choice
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
WITHOUT_SIMULATION = (
    "import runpy, sidedeck_bridge.bidding.choice as choice; choice.RIVALS = 0;"
    "runpy.run_module('sidedeck', run_name='__main__')"
)
solved = {}  # tricks, by deal, strain and declarer


class Robot:
    def __init__(self, system, level, opposing=None):
        self.cards, self.level, self.seconds = (PRESETS[system], PRESETS[opposing or system]), level, []
        self.beside_a_person = False

    def __call__(self, hand, calls, dealer, vulnerable):
        start, seat = time.process_time(), (dealer + len(calls)) % 4
        natural = frozenset([seat] * (self.beside_a_person and not self.cards[0].partner_asks))
        conditions = Conditions(dealer, vulnerable, self.cards[::-1] if seat % 2 else self.cards, natural)
        call = choice.choose(hand, calls, conditions, Random(f"{hand} {calls}"), self.level).call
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
    start = ["-m", "sidedeck"] if choice.RIVALS else ["-c", WITHOUT_SIMULATION]
    command = [sys.executable, *start, "bridge", "call", "-", "--system", system, "--level", level]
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


def other_bidder(name, system, level):
    if name == "bfg":
        return nullcontext(BidForGame())
    if name in PRESETS:
        return nullcontext(Robot(name, level, opposing=system))
    return nullcontext(Robot(system, name)) if name in LEVELS else robot_of(name, system, level)


def board(name, number):
    """The hands, the dealer and the vulnerability."""
    hands = deal_out(Random(f"{name} {number}").sample(PACK, 52))
    return hands, number % 4, list(VULNERABILITIES.values())[number // 4 % 4]


def auction(hands, dealer, vulnerable, players):
    """`players` is four bidders from North round, or one for each side."""
    calls = []
    while not auction_over(calls):
        seat = (dealer + len(calls)) % 4
        calls.append(players[seat % len(players)](hands[seat], calls, dealer, vulnerable))
    return calls


def score(hands, dealer, vulnerable, calls):
    """North-South's."""
    contract = contract_of(dealer, calls)
    if contract is None:
        return 0
    key, side = (
        " ".join([*map(format_hand, hands), contract.strain, SEATS[contract.declarer]]),
        contract.declarer % 2,
    )
    if key not in solved:
        solved[key] = solver.makeable(hands, contract.strain, contract.declarer)
    return duplicate_score(contract, solved[key], vulnerable[side]) * (-1) ** side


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


def match(deal, us, them):
    tables = auction(*deal, (us, them)), auction(*deal, (them, us))
    return swing(deal, *tables), deal, *tables


def one_seat(deal, us, them):
    """The mean gain over the four seats, which share a deal's luck and so count as one result."""
    usual = auction(*deal, [them])
    tables = [auction(*deal, [us if other == seat else them for other in range(4)]) for seat in range(4)]
    gains = (swing(deal, calls, usual) * (-1) ** seat for seat, calls in enumerate(tables))
    return fmean(gains), deal, usual, *tables


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", choices=PRESETS, default="classic")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--against", default="bfg", help="bfg, a level, a preset, or a git revision")
    other.add_argument("--beside", help="likewise")
    parser.add_argument(
        "--no-simulation", action="store_true", help="an Expert trusts its network, for speed"
    )
    parser.add_argument("--set", choices=["tuning", "final"], default="tuning")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--solved", type=Path, help="a file in which to keep the solver's results")
    parser.add_argument("--worst", type=int, default=0, help="print this many of the worst boards")
    options = parser.parse_args()
    if options.no_simulation:
        choice.RIVALS = 0
    if options.solved and options.solved.exists():
        solved.update(json.loads(options.solved.read_text()))
    name, play = (options.beside, one_seat) if options.beside else (options.against, match)
    us = Robot(options.system, options.level, opposing=name if name in PRESETS else None)
    us.beside_a_person = bool(options.beside)
    with other_bidder(name, options.system, options.level) as them:
        results = [play(board(options.set, number), us, them) for number in range(options.deals)]
    if options.solved:
        options.solved.write_text(json.dumps(solved))
    show_worst(results, options.worst)
    how = "beside" if options.beside else "against"
    print(f"{options.system} {options.level} {how} {name}: {interval([result[0] for result in results])}")
    mean, slow, slowest = fmean(us.seconds), quantiles(us.seconds, n=20)[-1], max(us.seconds)
    print(f"CPU a call: mean {mean * 1e3:.0f} ms, 95th percentile {slow * 1e3:.0f}, most {slowest * 1e3:.0f}")
    if name == "bfg":
        print(f"Calls on which Bid for Game failed or was illegal: {them.lapses}")


if __name__ == "__main__":
    main()
