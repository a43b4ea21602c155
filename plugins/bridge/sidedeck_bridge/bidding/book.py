"""Reading an auction by the table of agreements. Auctions form a tree, with a node after each call."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from sidedeck_bridge.bidding import agreements
from sidedeck_bridge.bidding.calls import NUMBERS, PASS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.meaning import UNTRUE, Meaning, Rule
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.bidding.wording import describe


class Node:
    """One auction so far, with the rules for its next call."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.packed: tuple[bytes, bytes, bytes] | None = None  # `judgement/options.py` keeps its form here

    @cached_property
    def special(self) -> list[Rule]:
        """The rules agreed for this very sort of position. Where there are none, general principles apply."""
        return agreements.special(self.position)

    @cached_property
    def rules(self) -> list[Rule]:
        """The robot's choices, best first. Every hand fits one of them."""
        if self.special:
            return self.special + agreements.overlooked(self.position, self.special)
        return self._general

    @cached_property
    def _general(self) -> list[Rule]:
        return agreements.general(self.position)

    def meaning(self, call: int) -> Meaning:
        """What a legal call means. There is always an answer, since a person may call anything."""
        rules = [rule for rule in self.special if rule.call == call]
        if not rules and not self.special:
            rules = [rule for rule in self._general if rule.call == call and rule.use != UNTRUE]
        return Meaning(rules or [agreements.guess(self.position, call)])

    def explain(self, call: int) -> str:
        return describe(self.meaning(call), self.position)

    def after(self, call: int) -> "Node":
        return child(self, call)


# Recent nodes are kept, since the four players and their simulations come to the same ones.
@lru_cache(maxsize=1024)
def child(node: Node, call: int) -> Node:
    at = node.position
    if call == PASS and at.forced and at.top is at.heard and at.top.artificial:
        at = _taken_as_natural(at)
    return Node(Position(at.conditions, at, node.meaning(call)))


def _taken_as_natural(at: Position) -> Position:
    """A pair that stops in what we would play as a convention does not play that convention."""
    assert at.before and at.before.before
    again = Position(at.conditions, at.before.before, Meaning([agreements.natural(at.bid)]))
    return Position(at.conditions, again, at.right)


@lru_cache(maxsize=16)
def root(conditions: Conditions) -> Node:
    return Node(Position(conditions))


def forget() -> None:
    """Give back the memory of the nodes that are kept."""
    child.cache_clear()
    root.cache_clear()


def path(auction: Sequence[str], conditions: Conditions) -> list[Node]:
    """The node before each call, and then the one after the last."""
    nodes = [root(conditions)]
    for call in auction:
        nodes.append(nodes[-1].after(NUMBERS[call]))
    return nodes
