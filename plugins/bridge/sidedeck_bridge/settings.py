"""How the robots are set, and the agreements that follow from it."""

from collections.abc import Mapping
from typing import Any

from sidedeck import Option
from sidedeck_bridge.bidding import LEVELS, SYSTEMS, Conditions
from sidedeck_bridge.rules import View, partner

SYSTEM = Option("system", "Bidding system", "classic", SYSTEMS)
LEVEL = Option("level", "Robots' level", "expert", LEVELS)
CONVENTIONS = Option("conventions", "Partner starts Stayman and Blackwood", False)


def conditions(view: View, settings: Mapping[str, Any]) -> Conditions:
    natural = frozenset(map(partner, view.humans)).difference(view.humans)
    return Conditions(
        dealer=view.dealer,
        vulnerable=view.vul,
        system=settings.get(SYSTEM.name, SYSTEM.default),
        natural=frozenset() if settings.get(CONVENTIONS.name) else natural,
        partscore=view.partscore,
    )
