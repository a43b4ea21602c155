"""`sidedeck bridge call HAND [CALL ...]`, and `sidedeck bridge call -` for lines of JSON."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from sidedeck import Problem
from sidedeck_bridge.bidding import shown
from sidedeck_bridge.commands.robot_options import add_robot, robot_settings
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import (
    GAME,
    SUITS,
    View,
    auction_over,
    parse_calls,
    parse_hand,
    parse_seat,
    parse_vulnerability,
    partner,
    side,
)
from sidedeck_bridge.settings import conditions

_LONGEST_LINE = 100_000
_OPTIONS = ("dealer", "vul", "partner", "partscore", "scoring")  # the arguments give a line its defaults
_KEYS = ("hand", "auction", *_OPTIONS)


def setup(parser: ArgumentParser) -> Callable[[Namespace], int]:
    parser.usage = "%(prog)s HAND [CALL ...] [options]"
    parser.add_argument(
        "words",
        metavar="HAND [CALL ...]",
        nargs="*",
        help="a hand such as KQ3.AJ4.Q982.K72, or - to read lines of JSON; then the calls from the dealer's",
    )
    # argparse takes a hand with a spade void, such as -.AKQ32.K432.5432, for this option and its value.
    parser.add_argument("-.", dest="after_void", help=SUPPRESS)
    parser.add_argument("--dealer", default="N", help="N, E, S or W (default: N)")
    parser.add_argument("--vul", default="None", help="None, NS, EW or All (default: None)")
    parser.add_argument("--partner", default="robot", help="robot or human (default: robot)")
    parser.add_argument("--partscore", type=int, metavar="N", help="the caller's, at rubber bridge")
    parser.add_argument("--scoring", default="imps", help="imps or matchpoints (default: imps)")
    add_robot(parser)
    return run


def run(arguments: Namespace) -> int:
    robot = Robot(robot_settings(arguments))
    void_first = [f"-.{arguments.after_void}"] if arguments.after_void else []
    hand, auction = _hand_and_calls(void_first + arguments.words)
    given = {name: getattr(arguments, name) for name in _OPTIONS} | {"auction": auction}

    def answer(question: Mapping[str, Any]) -> dict[str, Any]:
        view = _view(given | dict(question))
        choice = robot.call(view, Random(arguments.seed))
        told = shown((*view.calls, choice.call), conditions(view, robot.settings))[view.seat]
        shows = {"hcp": told.points} | {suit: told.lengths[suit] for suit in SUITS}
        return {"call": choice.call, "meaning": choice.meaning, "shows": shows}

    if hand != "-":
        print("{call}: {meaning}".format_map(answer({"hand": hand})))
        return 0
    status = 0
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE), b""), 1):
        if len(line) == _LONGEST_LINE:
            raise Problem(f"Line {number} is over the limit of {_LONGEST_LINE:,} bytes.")
        if line.strip():
            try:
                reply = answer(_question(line))
            except Problem as problem:
                reply, status = {"error": f"Line {number}: {problem}"}, 1
            print(json.dumps(reply), flush=True)
    return status


def _hand_and_calls(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """A hand typed without quotes is several words, which end at the first call."""
    if not words:
        raise Problem("Give a hand, as in KQ3.AJ4.Q982.K72, or - to read lines of JSON.")
    whole = words[0].count(".") >= 3 or " " in words[0]
    hand = [words[0], *([] if whole else takewhile(lambda word: not _starts_auction(word), words[1:]))]
    return " ".join(hand), words[len(hand) :]


def _starts_auction(word: str) -> bool:
    try:
        return bool(parse_calls(word))
    except Problem:
        return False


def _question(line: bytes) -> Mapping[str, Any]:
    try:
        question = json.loads(line)
    except (ValueError, RecursionError):
        raise Problem("it is not JSON.") from None
    if not isinstance(question, dict) or not isinstance(question.get("hand"), str):
        raise Problem('it must be an object with a hand, as in {"hand": "KQ3.AJ4.Q982.K72"}.')
    for key in question:
        if key not in _KEYS:
            raise Problem(f"{key[:20]!r} is not a key. The keys are {', '.join(_KEYS)}.")
    return {name: value for name, value in question.items() if value is not None}


def _one_of(question: Mapping[str, Any], name: str, choices: Sequence[str]) -> str:
    word = str(question[name]).strip().lower()
    if word not in choices:
        raise Problem(f"{name} must be {' or '.join(choices)}, not {question[name]!r:.20}.")
    return word


def _view(question: Mapping[str, Any]) -> View:
    hand, auction = parse_hand(question["hand"]), question["auction"]
    calls = parse_calls(" ".join(map(str, auction if isinstance(auction, list) else [auction])))
    if auction_over(calls):
        raise Problem("The auction is over.")
    dealer = parse_seat(str(question["dealer"]))
    seat = (dealer + len(calls)) % 4
    return View(
        seat,
        tuple(hand if holder == seat else None for holder in range(4)),
        dealer,
        parse_vulnerability(str(question["vul"])),
        calls,
        partscore=_partscore(question["partscore"], seat),
        humans=(partner(seat),) if _one_of(question, "partner", ("robot", "human")) == "human" else (),
        scoring=_one_of(question, "scoring", ("imps", "matchpoints")),
    )


def _partscore(given: Any, seat: int) -> tuple[int, int] | None:
    if given is None:
        return None
    if isinstance(given, dict) and given.keys() <= {"NS", "EW"}:
        given = [given.get("NS", 0), given.get("EW", 0)]
    elif not isinstance(given, list):
        given = [0, given] if side(seat) else [given, 0]
    if len(given) != 2 or any(type(points) is not int or not 0 <= points < GAME for points in given):
        raise Problem('A partscore is from 0 to 99: the caller\'s own, or both as in {"NS": 40, "EW": 60}.')
    return given[0], given[1]
