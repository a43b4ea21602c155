"""What the pointer is doing: hovering, clicking, double-clicking or dragging. Places are in table units."""

from functools import partial
from types import FunctionType
from typing import NamedTuple

from sidedeck.ui.canvas.inputs import Action, Inputs, Place, Region

_SLACK = 5  # how far a click may slip before it is a drag
_DOUBLE_CLICK = 0.5  # seconds from one press to the next, as in Tk and on Windows
_DOUBLE_CLICK_SLACK = 12


class _Press(NamedTuple):
    region: Region
    at: Place
    time: float

    def distance_to(self, place: Place) -> float:
        return abs(place[0] - self.at[0]) + abs(place[1] - self.at[1])

    def is_soon_after(self, first: "_Press") -> bool:
        """Whether the two are close enough, in time and place, to be a double click."""
        quick = 0 <= self.time - first.time < _DOUBLE_CLICK
        return quick and first.distance_to(self.at) < _DOUBLE_CLICK_SLACK


class Pointer:
    def __init__(self) -> None:
        self.at: Place | None = None
        self.over: Region | None = None
        self.carried: Region | None = None  # the piece being dragged, where it is now
        self.target: Region | None = None  # what it would be dropped on
        self._press: _Press | None = None  # while the button is down
        self._last_click: _Press | None = None

    def follow(self, inputs: Inputs) -> bool:
        """Find what is under the pointer in this frame. True if that changes how the table is drawn."""
        before = self._visible_state()
        x, y = self.at or (-9999, -9999)
        if (press := self._press) and press.region.drag is not None:
            region = press.region
            if self.carried or press.distance_to((x, y)) > _SLACK:
                self.carried = region._replace(x=region.x + x - press.at[0], y=region.y + y - press.at[1])
        self.over = self.target = None
        if carried := self.carried:
            if not any(each.name == carried.name and each.drag == carried.drag for each in inputs.regions):
                self.let_go()  # the game has moved on
            elif targets := [each for each in inputs.regions if each.drop and each.overlap(carried)]:
                self.target = max(targets, key=carried.overlap)
        elif self.at:
            under = (each for each in reversed(inputs.regions) if each.holds(x, y))
            self.over = next((each for each in under if each.clickable or not each.drop), None)
        return self._visible_state() != before

    def _visible_state(self) -> tuple[object, ...]:
        over, carried, target = self.over, self.carried, self.target
        return over and over.name, carried and (carried.name, carried.x, carried.y), target and target.name

    def press(self, time: float) -> None:
        self._press = _Press(self.over, self.at, time) if self.over and self.at else None

    def release(self, inputs: Inputs) -> Action | None:
        """What the click or the drop should do."""
        press, carried, target, over = self._press, self.carried, self.target, self.over
        self.let_go()
        if carried:
            self._last_click = None
            drop = target.drop if target else inputs.missed
            return partial(drop, carried.drag) if drop else None
        if not (press and over and over.name == press.region.name):
            return None
        first = self._last_click
        if first and press.is_soon_after(first):
            if not _same_target(first.region, over):
                return None  # it was aimed at what the first click has since taken away
            if over.double:
                return over.double
        self._last_click = press if over.click or over.double else None
        return over.click

    def forget_table(self) -> None:
        """Let go of the game's actions. A second click is still noticed, as one on something new."""
        self.let_go()
        self.over = None
        if self._last_click:
            self._last_click = self._last_click._replace(region=Region(object(), 0, 0, 0, 0))

    def let_go(self) -> None:
        self._press = self.carried = self.target = None


def _same_target(first: Region, second: Region) -> bool:
    """Whether it is still the same thing, or something that does the same, like the next card of a stock."""
    if (first.name, first.caption) == (second.name, second.caption):
        return True
    try:
        return first.click is not None and bool(_meaning(first.click) == _meaning(second.click))
    except ValueError:  # an array among the arguments, or a variable that has no value yet
        return False


def _meaning(action: object) -> object:
    """A value that is equal for two partials or lambdas that would make the same call."""
    if isinstance(action, partial):
        return _meaning(action.func), action.args, action.keywords
    if isinstance(action, FunctionType):
        return action.__code__, action.__defaults__, [cell.cell_contents for cell in action.__closure__ or ()]
    return action
