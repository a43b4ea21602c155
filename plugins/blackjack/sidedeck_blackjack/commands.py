"""`sidedeck blackjack odds` and `sidedeck blackjack edge`."""

import json
import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable

from sidedeck_blackjack.coach.decision import Decision, best
from sidedeck_blackjack.notation import read_hand
from sidedeck_blackjack.rules import PRESETS, Blackjack, House
from sidedeck_blackjack.rules.hand import could_make_blackjack

_TABLES = dict(
    zip(("classic", "strip", "downtown", "atlantic-city", "european"), PRESETS.values(), strict=True)
)


def odds(parser: ArgumentParser) -> Callable[[Namespace], None]:
    parser.add_argument(
        "cards", nargs="+", metavar="CARDS", help="your hand, then the dealer's upcard: A7 9, or A♠ 7♥ vs 9♦"
    )
    _add_rules(parser)
    return _print_odds


def edge(parser: ArgumentParser) -> Callable[[Namespace], None]:
    _add_rules(parser)
    return _print_edge


def _print_odds(arguments: Namespace) -> None:
    house = _house(arguments)
    decision = Decision.from_full_shoe(house, *read_hand(arguments.cards))

    from sidedeck_blackjack.coach.exact import advise  # numpy is slow to load: not for --help or a mistake

    values = advise(decision)
    if arguments.json:
        print(json.dumps(values))
        return
    print(f"{decision}: the expected gain on a bet of 1\n{_describe(house)}")
    if could_make_blackjack(decision.upcard) and not decision.dealer_checked:
        print("the dealer may yet have blackjack, and these values allow for that")
    print()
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
    rules.add_argument(
        "--table", choices=_TABLES, default="classic", type=_table_name, help="default: classic"
    )
    rules.add_argument("--decks", type=int, metavar="N", help="1 to 8")
    rules.add_argument("--h17", action="store_true", default=None, help="the dealer hits soft 17")
    rules.add_argument(
        "--s17", action="store_false", default=None, dest="h17", help="the dealer stands on it"
    )
    rules.add_argument("--pays", choices=("3:2", "6:5"), type=_payout, help="what blackjack pays")
    rules.add_argument(
        "--double", choices=("any", "9-11", "10-11"), type=_totals, help="the hard totals that may be doubled"
    )
    rules.add_argument("--hands", type=int, metavar="N", help="the most hands after splitting, 1 to 4")
    for name, meaning in {
        "--hole-card": "without one, doubles and splits lose to the dealer's blackjack",
        "--das": "double after a split",
        "--hit-split-aces": "split aces may draw, and double if others may",
        "--resplit-aces": "aces may be split again",
        "--surrender": "late surrender",
        "--early-surrender": "surrender before the dealer checks for blackjack",
    }.items():
        rules.add_argument(name, action=BooleanOptionalAction, help=meaning)


def _house(arguments: Namespace) -> House:
    given = {
        name: value for name, value in vars(arguments).items() if name in House._fields and value is not None
    }
    return Blackjack(_TABLES[arguments.table]._asdict() | given).house


def _table_name(text: str) -> str:
    """The name on the felt is accepted too, as in "Atlantic City"."""
    return re.sub(r"[\s_]+", "-", text.strip().lower()).removeprefix("las-").removeprefix("vegas-")


def _payout(text: str) -> str:
    """Reads `6:5`, `6/5`, `6-5`, `6 to 5` or `1.2`."""
    return {"1.5": "3:2", "1.2": "6:5"}.get(text) or ":".join(re.findall("[0-9]+", text)) or text


def _totals(text: str) -> str:
    """Reads `9-11`, `9–11`, `9,10,11` or `10 or 11`."""
    numbers = re.findall("[0-9]+", text)
    return f"{numbers[0]}-{numbers[-1]}" if numbers else text.lower()


def _describe(house: House) -> str:
    dealer = "dealer hits soft 17" if house.h17 else "dealer stands on soft 17"
    return ", ".join([*house.terms(), dealer, f"blackjack pays {house.pays}"]).lower()
