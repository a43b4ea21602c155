"""`sidedeck bridge call HAND [CALL ...]`, and `sidedeck bridge call -` for lines of JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from sidedeck import Problem
from sidedeck_bridge.commands.robots import add_robot
from sidedeck_bridge.robot import Robot
from sidedeck_bridge.rules import (
    GAME,
    SEATS,
    VULNERABILITIES,
    View,
    auction_over,
    check_call,
    parse_call,
    parse_hand,
    partner,
    side,
)

_LONGEST_LINE = 100_000
_FIELDS = ("auction", "dealer", "vul", "partner", "partscore")  # the arguments give their defaults


def setup(parser: ArgumentParser) -> Callable[[Namespace], int]:
    parser.add_argument("hand", metavar="HAND", help="as in KQ3.AJ4.Q982.K72, or - to read lines of JSON")
    parser.add_argument("auction", metavar="CALL", nargs="*", help="the calls so far, from the dealer's")
    parser.add_argument("--dealer", default="N", help="N, E, S or W (default: N)")
    parser.add_argument("--vul", default="None", help="None, NS, EW or All (default: None)")
    parser.add_argument("--partner", default="robot", help="robot or human (default: robot)")
    parser.add_argument("--partscore", type=int, metavar="N", help="the caller's, at rubber bridge")
    add_robot(parser)
    return run


def run(arguments: Namespace) -> int:
    robot = Robot({"system": arguments.system, "level": arguments.level})
    given = {name: getattr(arguments, name) for name in _FIELDS}

    def answer(question: Mapping[str, Any]) -> dict[str, str]:
        choice = robot.call(_view(given | dict(question)), Random(arguments.seed))
        return {"call": choice.call, "meaning": choice.meaning}

    if arguments.hand != "-":
        print("{call}: {meaning}".format_map(answer({"hand": arguments.hand})))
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


def _question(line: bytes) -> Mapping[str, Any]:
    try:
        question = json.loads(line)
    except (ValueError, RecursionError):
        raise Problem("it is not JSON.") from None
    if not isinstance(question, dict) or not isinstance(question.get("hand"), str):
        raise Problem('it must be an object with a hand, as in {"hand": "KQ3.AJ4.Q982.K72"}.')
    return {name: value for name, value in question.items() if value is not None}


def _one_of(question: Mapping[str, Any], name: str, choices: list[str]) -> str:
    for choice in choices:
        if choice.lower() == str(question[name]).strip().lower():
            return choice
    raise Problem(f"{name} must be one of {', '.join(choices)}, not {question[name]!r:.20}.")


def _view(question: Mapping[str, Any]) -> View:
    hand, auction = parse_hand(question["hand"]), question["auction"]
    calls: list[str] = []
    for text in " ".join(map(str, auction if isinstance(auction, list) else [auction])).split():
        check_call(calls, call := parse_call(text))
        calls.append(call)
    if auction_over(calls):
        raise Problem("The auction is over.")
    dealer = SEATS.index(_one_of(question, "dealer", list(SEATS)))
    seat = (dealer + len(calls)) % 4
    return View(
        seat,
        tuple(hand if holder == seat else None for holder in range(4)),
        dealer,
        VULNERABILITIES[_one_of(question, "vul", list(VULNERABILITIES))],
        tuple(calls),
        partscore=_partscore(question["partscore"], seat),
        humans=(partner(seat),) if _one_of(question, "partner", ["robot", "human"]) == "human" else (),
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
