"""`sidedeck bridge convert IN OUT`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from sidedeck_bridge.commands.boards import add_source, add_target, check_target, load, store


def setup(parser: ArgumentParser) -> Callable[[Namespace], None]:
    add_source(parser)
    add_target(parser)
    return run


def run(arguments: Namespace) -> None:
    check_target(arguments.target, arguments.source)
    store(arguments.target, load(arguments.source))
