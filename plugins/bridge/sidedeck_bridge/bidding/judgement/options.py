"""The calls that are true of a hand, worked out for many queries at once.

Each query pairs one hand with the rules for one auction. An option is one call that a query may make.
A node's rules are packed into bytes, so that numpy can try every rule of every query in one go.
"""

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sidedeck_bridge.bidding.book import Node
from sidedeck_bridge.bidding.calls import NAMES, PASS
from sidedeck_bridge.bidding.judgement.measures import FIRST_ROW, Hands, Small
from sidedeck_bridge.bidding.judgement.position_facts import packed_facts
from sidedeck_bridge.bidding.meaning import JUDGED, RESORT, UNTRUE, Rule
from sidedeck_bridge.bidding.needs import hcp
from sidedeck_bridge.holdings import Ints

# A packed need is its measure's row, the least and the most. A rule has the guide first, then its promises.
GUIDE, STRENGTH, NEEDS = 0, 1, 10
_FIELDS = "call", "leeway", "use", "force", "artificial", "has_kind"
_PACKED_RULE = np.dtype([*((name, np.int8) for name in _FIELDS), ("needs", np.int8, (NEEDS, 3))])
_PACK = Struct(f"{_PACKED_RULE.itemsize}b").pack
_NO_NEED = [FIRST_ROW["hcp"], *hcp(0)[2:]]

# The textbook's call is by the true rule that costs least: 2 for each point that the hand lies outside its
# guide, and this much for the rule's use. So a last resort comes after a miss of two points.
_COST_OF_USE = np.zeros(UNTRUE + 1, np.int64)
_COST_OF_USE[[RESORT, UNTRUE, JUDGED]] = 5, 100, 200

_SHAPELY = 3  # points by which a hand may be too good for a raise's guide, at no cost

PackedRules = NDArray[np.void]


class Options(NamedTuple):
    """Each array but the last has an entry for each option, in order of query."""

    queries: Ints
    rules: PackedRules  # the rule that allows the call
    chiefs: PackedRules  # the first rule of the call's meaning, by which partner will take it
    special: NDArray[np.bool_]  # whether the rule was agreed for this very sort of position
    by_book: NDArray[np.bool_]  # whether it is the textbook's call
    misses: Small  # by how many points the hand lies outside the rule's guide
    facts: Small  # (query, fact), as `position_facts` gives them

    @property
    def calls(self) -> Small:
        return self.rules["call"]

    def least(self, values: NDArray[np.floating]) -> Ints:
        """For each query, the option that has the least value."""
        return _least_of_each(self.queries, values)

    def of(self, wanted: NDArray[np.bool_]) -> "Options":
        """The options of some of the queries, which are numbered afresh."""
        kept, numbers = np.flatnonzero(wanted[self.queries]), np.cumsum(wanted) - 1
        by_option = (array.take(kept) for array in self[1:-1])
        return Options._make([numbers[self.queries[kept]], *by_option, self.facts[wanted]])


def starts(groups: Ints) -> Ints:
    """Where each run of equal numbers starts."""
    return np.flatnonzero(np.concatenate([[True], groups[1:] != groups[:-1]]))


def _least_of_each(groups: Ints, values: NDArray[np.number]) -> Ints:
    """The place of each group's first least value. `groups` counts up from 0, and leaves no number out."""
    best = np.flatnonzero(values == np.minimum.reduceat(values, starts(groups))[groups])
    return best[starts(groups[best])]


@lru_cache(maxsize=8192)
def _packed_rule(rule: Rule) -> bytes:
    values = [rule.call, rule.leeway, rule.use, rule.force, rule.artificial, bool(rule.kind)]
    for measure, suit, least, most in (rule.guide, rule.strength, *rule.shape):
        values += FIRST_ROW[measure] + suit, least, most
    return _PACK(*values, *_NO_NEED * (NEEDS - 2 - len(rule.shape)))


def _packed_node(node: Node) -> tuple[bytes, bytes, bytes]:
    """The rules, for each the number of the first rule with the same call, and the position's facts."""
    if not node.packed:
        firsts: dict[int, int] = {}
        chiefs = bytes([firsts.setdefault(rule.call, number) for number, rule in enumerate(node.rules)])
        node.packed = b"".join(map(_packed_rule, node.rules)), chiefs, packed_facts(node.position)
    return node.packed


def _outside(rules: PackedRules, hands: Hands, holders: Ints) -> Small:
    """How far each hand lies outside each need of its rule, or at most 0. The shape is (need, rule)."""
    rows, least, most = np.ascontiguousarray(rules["needs"].T)
    values = hands.measures.take(rows * np.int64(len(hands.holdings)) + holders)
    outside: Small = np.maximum(least - values, values - most)
    return outside


def options(nodes: Sequence[Node], at: Ints, hands: Hands, holders: Ints) -> Options:
    """`at` and `holders` give each query's node and hand, by number.

    Unless the textbook's rule leaves judgement no say, a hand may make any other call whose promises it
    keeps and whose guide it is near.
    """
    packed, chief_numbers, facts = zip(*map(_packed_node, nodes), strict=True)
    table = np.frombuffer(b"".join(packed), _PACKED_RULE)  # every node's rules, end to end
    sizes = np.array(list(map(len, chief_numbers)))
    first_rules, sizes = (np.cumsum(sizes) - sizes)[at], sizes[at]

    # Every query is paired with every rule of its node, and the pairs whose promises hold are kept.
    queries = np.repeat(np.arange(len(at)), sizes)
    places = np.arange(len(queries)) + (first_rules - np.cumsum(sizes) + sizes)[queries]  # in `table`
    outside = _outside(table.take(places), hands, holders[queries])
    true = np.flatnonzero(outside[STRENGTH:].max(axis=0) <= 0)
    queries, places, misses = queries[true], places[true], np.maximum(outside[GUIDE, true], 0)
    rules = table.take(places)

    # A shapely hand with too few high cards for the stronger raises still makes a weaker one.
    row, _, most = rules["needs"][:, GUIDE].T
    raises = (row >= FIRST_ROW["support"]) & (rules["call"] >= 0)
    forgiven = _SHAPELY * (raises & (hands.measures[row, holders[queries]] > most))
    costs = _COST_OF_USE[rules["use"]] + 2 * np.maximum(misses - forgiven, 0)
    books = _least_of_each(queries, costs)
    by_book = np.zeros(len(queries), np.bool_)
    by_book[books] = True
    # Passing is rarely the way to show a good hand, so its guide is stretched by one point at most.
    leeway = np.where(rules["call"] == PASS, np.minimum(rules["leeway"], 1), rules["leeway"])
    free = (leeway[books][queries] > 0) & (leeway > 0) & (misses <= leeway) & (rules["use"] < RESORT)

    # One rule stands for each call: the textbook's, or else the nearest and then the most usual.
    allowed = np.flatnonzero(by_book | free)
    calls = (len(NAMES) * queries + rules["call"])[allowed]
    order = np.lexsort((rules["use"][allowed], misses[allowed], ~by_book[allowed], calls))
    kept = allowed[order[starts(calls[order])]]
    queries = queries[kept]
    chiefs = first_rules[queries] + np.frombuffer(b"".join(chief_numbers), np.uint8)[places[kept]]
    return Options(
        queries,
        rules.take(kept),
        table.take(chiefs),
        np.array([bool(node.special) for node in nodes])[at[queries]],
        by_book[kept],
        misses[kept],
        np.frombuffer(b"".join(facts), np.int8).reshape(len(nodes), -1)[at],
    )
