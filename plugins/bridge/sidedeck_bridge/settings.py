"""How the robots are set, and the agreements that follow from it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sidedeck import Option
from sidedeck_bridge.bidding import LEVELS, SYSTEMS, Conditions, parse_convention_card
from sidedeck_bridge.rules import View, partner, side
from sidedeck_bridge.rules.state import TableView

SYSTEM = Option("system", "Bidding system", "classic", SYSTEMS)
LEVEL = Option("level", "Robots' level", "expert", LEVELS)
EAST_WEST_SYSTEM = "east_west_system"  # in a robot's settings, where the two sides' cards differ


def settings_for(systems: Sequence[str], level: str = str(LEVEL.default)) -> dict[str, str]:
    """A robot's settings. `systems` are North-South's and East-West's."""
    north_south, east_west = systems
    return {SYSTEM.name: north_south, EAST_WEST_SYSTEM: east_west, LEVEL.name: level}


def conditions(view: View, settings: Mapping[str, Any]) -> Conditions:
    """In `settings`, a system is a preset's name or a card's text."""
    system = settings.get(SYSTEM.name, SYSTEM.default)
    cards = parse_convention_card(system), parse_convention_card(settings.get(EAST_WEST_SYSTEM, system))
    partners = frozenset(map(partner, view.humans)).difference(view.humans)
    natural = frozenset(seat for seat in partners if not cards[side(seat)].partner_asks)
    return Conditions(
        dealer=view.dealer,
        vulnerable=view.vul,
        cards=cards,
        natural=natural,
        partscore=view.partscore,
        matchpoints=view.scoring == "matchpoints",
    )


def agreements(view: TableView, settings: Mapping[str, Any]) -> Conditions | None:
    """Those by which the auction on the table was bid; None if it came from a file.

    The person bid only their own hand, whichever seats are taken for a replay.
    """
    return conditions(view.deal._replace(humans=view.bidders), settings) if view.notes is None else None
