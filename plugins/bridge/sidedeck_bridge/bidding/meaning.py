"""A rule is one row of the table of agreements. A call's meaning is all the rules that make that call."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.needs import ANY, VALUATIONS, Need

# How hard a call pushes partner.
STOP, FREE, INVITE, FORCING, GAME_FORCE = range(5)

# When a rule is used. The explanation allows for the first four, and partner expects the first.
USUAL = 0
RARE = 1  # the textbook's exception, such as a raise on three trumps
JUDGED = 2  # made only by an expert who finds it better than the textbook's call
RESORT = 3  # for a hand that is not near any other rule
UNTRUE = 4  # for a hand that the agreements have overlooked, which must still call something


class Rule(NamedTuple):
    call: int
    name: str
    guide: Need  # the textbook's valuation of the hand
    strength: Need  # the high-card points that are promised
    shape: tuple[Need, ...]  # the other promises
    force: int
    kind: str  # what sort of call it is, which chooses partner's table of replies
    suit: int | None  # the suit that a convention is about
    artificial: bool
    use: int
    leeway: int  # by how many points judgement may stray from the guide; 0 leaves it no say at all

    @property
    def number(self) -> int:
        """The least that its first promise of shape allows: a suit's length, or an answer's count of aces."""
        return self.shape[0][2]


_ANY_STRENGTH: Need = ("hcp", 0, 0, ANY)


def say(
    call: int,
    name: str,
    *needs: Need,
    force: int = FREE,
    kind: str = "",
    suit: int | None = None,
    artificial: bool = False,
    use: int = USUAL,
    leeway: int = 2,
) -> Rule:
    """Make a rule. Given only a valuation, a bid promises about that many high cards, and a pass none."""
    guide = strength = None
    shape = []
    for need in needs:
        if need[0] == "hcp":
            strength = need
        elif need[0] in VALUATIONS:
            guide = need
        else:
            shape.append(need)
    if guide and not strength and call != PASS:
        below, above = VALUATIONS[guide[0]]
        strength = ("hcp", 0, guide[2] - below, guide[3] + above)
    strength = strength or _ANY_STRENGTH
    guide = guide or ("about" if leeway else "hcp", 0, strength[2], strength[3])
    return Rule(call, name, guide, strength, tuple(shape), force, kind, suit, artificial, use, leeway)


class Meaning:
    """The first rule names the call and says how to reply. The others are more ways to qualify for it."""

    __slots__ = ("artificial", "call", "force", "kind", "name", "rules", "suit")

    def __init__(self, rules: Sequence[Rule]) -> None:
        first = rules[0]
        self.rules = rules
        self.call, self.name, self.force, self.kind = first.call, first.name, first.force, first.kind
        self.suit, self.artificial = first.suit, first.artificial

    @property
    def usual_rules(self) -> Sequence[Rule]:
        """Those that partner expects."""
        if len(self.rules) == 1:
            return self.rules
        commonest = min(rule.use for rule in self.rules)
        return [rule for rule in self.rules if rule.use == commonest]


SILENCE = Meaning([say(PASS, "Nothing")])
