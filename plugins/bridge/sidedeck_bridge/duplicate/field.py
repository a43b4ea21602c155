"""Who sits at the other tables."""

from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any, NamedTuple

from sidedeck_bridge.bidding import PRESETS
from sidedeck_bridge.settings import EAST_WEST_SYSTEM, LEVEL, SYSTEM, settings_for

# North-South's level, then East-West's. Most of a club is in the middle.
_LEVELS = (
    ("club", "club"),
    ("expert", "club"),
    ("club", "beginner"),
    ("club", "expert"),
    ("beginner", "club"),
    ("expert", "expert"),
    ("club", "club"),
    ("beginner", "beginner"),
)


class RobotTable(NamedTuple):
    name: str
    settings: Mapping[str, Any]  # as a robot's
    levels: tuple[str, str]  # by side

    @property
    def systems(self) -> tuple[str, str]:
        return self.settings[SYSTEM.name], self.settings[EAST_WEST_SYSTEM]


def club_field() -> list[RobotTable]:
    """Eight tables that differ in level and in system."""
    names = list(PRESETS)
    tables = []
    for number, (ours, levels) in enumerate(zip(islice(cycle(names), len(_LEVELS)), _LEVELS, strict=True)):
        theirs = names[(number + number // len(names)) % len(names)]
        name = f"{ours.title()} ({levels[0]}) v {theirs.title()} ({levels[1]})"
        tables.append(RobotTable(name, settings_for((ours, theirs)), levels))
    return tables


def other_room(settings: Mapping[str, Any]) -> RobotTable:
    """The same systems and level as at the person's table, so that only the person differs."""
    level = settings[LEVEL.name]
    return RobotTable(f"{level.title()} robots", dict(settings), (level, level))
