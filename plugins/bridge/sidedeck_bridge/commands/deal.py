"""`sidedeck bridge deal OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from sidedeck import Problem
from sidedeck_bridge.commands.boards import add_target, check_target, store
from sidedeck_bridge.dealing.orders import EXAMPLE, TOPICS
from sidedeck_bridge.rules import SEAT_NAMES, SOUTH

_MOST = 100_000


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    add_target(parser)
    parser.add_argument("--count", type=int, default=16, metavar="N", help="boards to deal (default: 16)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same number gives the same boards")
    for name in SEAT_NAMES:
        about = f"such as {EXAMPLE}" if name == "North" else f"for {name}"
        parser.add_argument(f"--{name.lower()}", nargs="+", metavar="ORDER", help=about)
    parser.add_argument("--topic", choices=list(TOPICS), help="ready-made orders, for South to practise")
    parser.add_argument("--notrump", default="12-14", metavar="RANGE", help="a topic's 1NT (default: 12-14)")
    return run


def run(arguments: Namespace) -> None:
    from sidedeck_bridge.dealing.to_order import boards_to_order  # only now: --help needs no numpy

    if not 1 <= arguments.count <= _MOST:
        raise Problem(f"The count must be from 1 to {_MOST:,}.")
    check_target(arguments.target)
    ready = TOPICS[arguments.topic].by_dealer(SOUTH, arguments.notrump) if arguments.topic else [[""] * 4] * 4
    given = [" ".join(getattr(arguments, name.lower()) or ()) for name in SEAT_NAMES]
    orders = [[own or usual for own, usual in zip(given, by_seat, strict=True)] for by_seat in ready]
    store(arguments.target, boards_to_order(orders, arguments.count, arguments.seed))
