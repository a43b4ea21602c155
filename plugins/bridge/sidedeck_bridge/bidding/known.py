"""What a player's calls have told the table about the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from sidedeck_bridge.bidding.meaning import SACRIFICE, USUAL, Meaning
from sidedeck_bridge.bidding.needs import Need

Span = tuple[int, int]


def _narrow(old: Span, least: int, most: int) -> Span:
    """Where two calls disagree, the later is believed, as nearly as can be."""
    if least > old[1]:
        return least, least
    if most < old[0]:
        return max(most, 0), max(most, 0)
    return max(old[0], least), min(old[1], most)


def _either(spans: Sequence[Span]) -> Span:
    return min(span[0] for span in spans), max(span[1] for span in spans)


class Known(NamedTuple):
    strength: Span = (0, 37)  # in whichever kind of points the calls counted
    hcp: Span = (0, 37)
    least: tuple[int, ...] = (0, 0, 0, 0)  # lengths, clubs first
    most: tuple[int, ...] = (13, 13, 13, 13)
    balanced: bool = False
    stoppers: frozenset[int] = frozenset()

    @property
    def likely(self) -> int:
        """The strength that partner reckons on: little over the minimum, unless that is next to nothing."""
        least, most = self.strength
        if least < 5:
            return max(least, min(5, (least + most) // 2))
        return least + (2 <= most - least <= 5 or least < 10 <= most)

    @property
    def spare(self) -> int:
        """How much stronger than that the hand may be."""
        return self.strength[1] - self.likely

    def after(self, meanings: Sequence[Meaning]) -> "Known":
        """What is known after a call that has these meanings."""
        if len(meanings) == 1:
            return self._meeting(meanings[0].needs) if meanings[0].needs else self
        usual = [meaning for meaning in meanings if meaning.use in (USUAL, SACRIFICE)] or meanings
        ways = [self._meeting(meaning.needs) for meaning in usual]
        if len(ways) == 1:
            return ways[0]
        strengths, hcps, leasts, mosts, balanced, stoppers = zip(*ways, strict=True)
        least, most = tuple(map(min, *leasts)), tuple(map(max, *mosts))
        return Known(
            _either(strengths), _either(hcps), least, most, all(balanced), frozenset.intersection(*stoppers)
        )

    def _meeting(self, needs: Sequence[Need]) -> "Known":
        strength, hcp, shortest, longest, balanced, stoppers = self
        least, most = list(shortest), list(longest)
        for measure, suit, low, high in needs:
            match measure:
                case "hcp":
                    strength, hcp = _narrow(strength, low, high), _narrow(hcp, low, high)
                case "points":
                    strength, hcp = _narrow(strength, low, high), _narrow(hcp, low - 2, high)
                case "support":
                    strength, hcp = _narrow(strength, low, high), _narrow(hcp, low - 3, high + 1)
                case "length":
                    least[suit], most[suit] = _narrow((least[suit], most[suit]), low, high)
                case "balanced" if low and max(least) <= 5 and min(most) >= 2:
                    balanced = True
                    least, most = [max(n, 2) for n in least], [min(n, 5) for n in most]
                case "stopper":
                    stoppers |= {suit}
        spare = 13 - sum(least)
        if spare < 0:  # more than thirteen cards have been promised
            return Known(strength, hcp)._meeting(needs)
        most = [min(high, low + spare) for low, high in zip(least, most, strict=True)]
        return Known(strength, hcp, tuple(least), tuple(most), balanced, stoppers)
