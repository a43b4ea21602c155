"""What a player's calls have told the table about the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.meaning import Rule
from sidedeck_bridge.rules.encoding import SUITS_UP

Span = tuple[int, int]

MOST_POINTS = 37


def _narrowed(old: Span, least: int, most: int) -> Span:
    """Where two calls disagree, the later is believed, as nearly as can be."""
    if least > old[1]:
        return least, least
    if most < old[0]:
        return max(most, 0), max(most, 0)
    return max(old[0], least), min(old[1], most)


class Known(NamedTuple):
    points: Span = (0, MOST_POINTS)  # by whichever valuation the calls used
    hcp: Span = (0, MOST_POINTS)
    least: tuple[int, ...] = (0, 0, 0, 0)  # lengths, by suit
    most: tuple[int, ...] = (13, 13, 13, 13)
    balanced: bool = False
    stoppers: frozenset[int] = frozenset()
    controls: frozenset[int] = frozenset()  # suits with the ace or a void

    @property
    def minimum(self) -> int:
        """The points that partner counts on. A hand that has promised nothing still has a few."""
        least, most = self.points
        return max(least, min(4, (least + most) // 2))

    @property
    def likely(self) -> int:
        """The best single guess at the points."""
        least, most = self.points
        if least < 5:
            return max(least, min(5, (least + most) // 2))
        return least + (2 <= most - least <= 5 or least < 10 <= most)

    @property
    def spare(self) -> int:
        """How much stronger than its minimum the hand may be."""
        return self.points[1] - self.minimum

    @property
    def limited(self) -> bool:
        return self.spare <= 4

    def admits(self, rule: Rule) -> bool:
        """False if no hand that is known to be like this could keep the rule's promises."""
        if max(rule.strength[2], self.hcp[0]) > min(rule.strength[3], self.hcp[1]):
            return False
        extra = 0
        for measure, suit, low, high in rule.shape:
            if measure == "length":
                if low > self.most[suit] or high < self.least[suit]:
                    return False
                extra += max(low - self.least[suit], 0)
            elif measure == "balanced" and (max(self.least) > 5 if low else self.balanced):
                return False
        return extra + sum(self.least) <= 13

    def after(self, rules: Sequence[Rule]) -> "Known":
        """What is known once the hand has kept the promises of one of these rules, we know not which."""
        if len(rules) == 1:
            return self._keeping(rules[0])
        points, hcps, leasts, mosts, balanced, stoppers, controls = zip(
            *map(self._keeping, rules), strict=True
        )
        return Known(
            (min(points)[0], max(span[1] for span in points)),
            (min(hcps)[0], max(span[1] for span in hcps)),
            tuple(map(min, *leasts)),
            tuple(map(max, *mosts)),
            all(balanced),
            frozenset.intersection(*stoppers),
            frozenset.intersection(*controls),
        )

    def _keeping(self, rule: Rule) -> "Known":
        points = _narrowed(self.points, rule.guide[2], rule.guide[3])
        hcp = _narrowed(self.hcp, rule.strength[2], rule.strength[3])
        balanced, stoppers, controls = self.balanced, self.stoppers, self.controls
        if not rule.shape:
            return Known(points, hcp, self.least, self.most, balanced, stoppers, controls)
        least, most = list(self.least), list(self.most)
        no_longer = []  # (suit, the suit that is at least `by` cards longer, by)
        for measure, suit, low, high in rule.shape:
            if measure == "length":
                least[suit], most[suit] = _narrowed((least[suit], most[suit]), low, high)
            elif measure == "balanced" and low and max(least) <= 5 and min(most) >= 2:
                balanced = True
                least, most = [max(cards, 2) for cards in least], [min(cards, 5) for cards in most]
            elif measure == "shortest" and low <= min(most):
                least = [max(cards, low) for cards in least]
            elif measure == "longest":
                no_longer += [(other, suit, 0) for other in SUITS_UP if other != suit]
            elif measure == "longer":
                no_longer.append((suit % 4, suit // 4, low))
            elif measure == "stopper":
                stoppers |= {suit}
            elif measure == "control" and low == 2:
                controls |= {suit}
            elif measure == "playing_tricks":  # a trick is worth about two and a half points
                points = max(points[0], 5 * low // 2), max(points[1], 5 * low // 2)
        unplaced = 13 - sum(least)
        if unplaced < 0:  # more than thirteen cards have been promised, so the earlier calls are forgotten
            return Known(points, hcp)._keeping(rule) if any(self.least) else Known(points, hcp)
        for shorter, suit, by in no_longer:
            shared = unplaced + least[shorter] + least[suit]
            most[shorter] = max(least[shorter], min(most[shorter], most[suit] - by, (shared - by) // 2))
        most = [min(high, low + unplaced) for low, high in zip(least, most, strict=True)]
        return Known(points, hcp, tuple(least), tuple(most), balanced, stoppers, controls)
