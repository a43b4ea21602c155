"""The options of the commands that seat robots."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from sidedeck_bridge.bidding import LEVELS, PRESETS
from sidedeck_bridge.card_file import read_card
from sidedeck_bridge.settings import LEVEL, SYSTEM, settings_for


def add_robot(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for the robots' sampling (default: 0)"
    )
    parser.add_argument(
        "--system",
        default=SYSTEM.default,
        help=f"{', '.join(PRESETS)}, or a convention card's file (default: {SYSTEM.default})",
    )
    parser.add_argument("--ew-system", metavar="SYSTEM", help="East-West's, if it differs from North-South's")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=list(LEVELS),
        default=LEVEL.default,
        help=f"the robots' level (default: {LEVEL.default})",
    )


def robot_settings(arguments: Namespace) -> dict[str, Any]:
    north_south = _system(arguments.system)
    east_west = _system(arguments.ew_system) if arguments.ew_system else north_south
    return settings_for((north_south, east_west), arguments.level)


def _system(given: str) -> str:
    return given.lower() if given.lower() in PRESETS else read_card(Path(given)).text
