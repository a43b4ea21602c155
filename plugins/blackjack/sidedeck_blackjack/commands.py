"""`sidedeck blackjack odds` and `sidedeck blackjack edge`."""

import json
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable

from sidedeck import Problem
from sidedeck_blackjack.coach.spot import RANKS, Spot, best
from sidedeck_blackjack.rules import PRESETS, Blackjack, House

_TABLES = dict(zip(("classic", "strip", "downtown", "atlantic-city"), PRESETS.values(), strict=True))
_PIPS = {rank: pips for pips, rank in enumerate(RANKS, 1)} | dict.fromkeys("JQK", 10)


def odds(parser: ArgumentParser) -> Callable[[Namespace], None]:
    parser.add_argument("hand", metavar="HAND", help="two or more cards, as in A7, 88 or T42")
    parser.add_argument("upcard", metavar="UPCARD", help="the dealer's card")
    _add_rules(parser)
    return _print_odds


def edge(parser: ArgumentParser) -> Callable[[Namespace], None]:
    _add_rules(parser)
    return _print_edge


def _print_odds(arguments: Namespace) -> None:
    house, hand, upcard = _house(arguments), _cards(arguments.hand), _cards(arguments.upcard)
    if len(upcard) != 1:
        raise Problem(f"The upcard is one card, such as A, 7 or 10, not {arguments.upcard!r}.")
    spot = Spot.off_the_top(house, hand, upcard[0])

    from sidedeck_blackjack.coach.exact import advise  # numpy is slow to load: not for --help or a mistake

    values = advise(spot)
    if arguments.json:
        print(json.dumps(values))
        return
    print(f"{spot}: the expected gain on a bet of 1\n{_describe(house)}\n")
    for action, value in values.items():
        print(f"{action:<10}{value:+.6f}{'  best' if action == best(values) else ''}")


def _print_edge(arguments: Namespace) -> None:
    house = _house(arguments)

    from sidedeck_blackjack.coach.exact import analyse

    percent = 100 * analyse(house).edge
    if arguments.json:
        print(json.dumps({"edge_percent": percent}))
    else:
        print(
            f"House edge {percent:.4f}%{' (the player is ahead)' if percent < 0 else ''}\n{_describe(house)}"
        )


def _add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print unrounded values as JSON")
    rules = parser.add_argument_group("rules", "Each is as at the chosen table unless given.")
    rules.add_argument("--table", choices=_TABLES, default="classic", type=str.lower, help="default: classic")
    rules.add_argument("--decks", type=int, metavar="N", help="1 to 8")
    rules.add_argument("--h17", action="store_true", default=None, help="the dealer hits soft 17")
    rules.add_argument(
        "--s17", action="store_false", default=None, dest="h17", help="the dealer stands on it"
    )
    rules.add_argument("--pays", choices=("3:2", "6:5"), help="what blackjack pays")
    rules.add_argument("--hands", type=int, metavar="N", help="the most hands after splitting, 1 to 4")
    for name, meaning in {
        "--das": "double after a split",
        "--hit-split-aces": "split aces may draw, and double if others may",
        "--resplit-aces": "aces may be split again",
        "--surrender": "late surrender",
    }.items():
        rules.add_argument(name, action=BooleanOptionalAction, help=meaning)


def _house(arguments: Namespace) -> House:
    given = {
        name: value for name, value in vars(arguments).items() if name in House._fields and value is not None
    }
    return Blackjack(_TABLES[arguments.table]._asdict() | given).house


def _cards(text: str) -> tuple[int, ...]:
    ranks = "".join(text.upper().replace("10", "T").replace(",", " ").split())
    for rank in ranks:
        if rank not in _PIPS:
            raise Problem(f"{rank!r} is not a card. Write A, 2 to 10, T, J, Q or K, with no suit.")
    return tuple(_PIPS[rank] for rank in ranks)


def _describe(house: House) -> str:
    dealer = "dealer hits soft 17" if house.h17 else "dealer stands on soft 17"
    return ", ".join([*house.terms(), dealer, f"blackjack pays {house.pays}"]).lower()
