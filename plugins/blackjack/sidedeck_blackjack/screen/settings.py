"""The coach's settings."""

from sidedeck import Option, Store
from sidedeck_blackjack.coach.counting import RAMPS
from sidedeck_blackjack.rules.money import dollars

_STANDARDS = {"chart": "The chart", "index": "Chart and indices", "exact": "Exact play"}
_COUNTS = {"hidden": "Hidden", "shown": "Shown", "quiz": "Quiz me"}
_RAMPS = {"off": "Off"} | {ramp: f"{ramp.replace('-', ' to ')} units" for ramp in RAMPS}
_UNITS = {0: "Table minimum"} | {unit: dollars(100 * unit) for unit in (5, 10, 25, 50, 100)}

SETTINGS = (
    Option("odds", "Always show the odds", False),
    Option("mistakes", "Point out mistakes", False),
    Option("standard", "Grade by", "chart", _STANDARDS),
    Option("count", "Hi-Lo count", "hidden", _COUNTS),
    Option("ramp", "Grade bets by a ramp", "off", _RAMPS),
    Option("unit", "Betting unit", 0, _UNITS),
)

SPEEDS = (30, 45, 60, 90, 120, 150, 180, 240, 300)
DRILL_SPEED = Option("speed", "Cards a minute in the counting drill", 60, SPEEDS)


def practice_ramp(preferences: Store) -> str:
    """The ramp to learn, which is needed even while bets at the table are not graded."""
    return "1-8" if preferences["ramp"] == "off" else str(preferences["ramp"])
