"""A concession does not give away a trick that no legal play could lose."""

from itertools import count

from sidedeck_bridge.cardplay.position import Position
from sidedeck_bridge.rules.encoding import numbers

MOST_POSITIONS = 20_000  # a third of a second; a trick that takes longer to prove is left conceded


def _sure_trumps(hand: int, theirs: int) -> int:
    """The trumps in `hand` that must win a trick, since each of `theirs` can beat only one."""
    sure = higher = 0
    for card in reversed(numbers(hand | theirs)):
        if theirs >> card & 1:
            higher += 1
        elif higher:
            higher -= 1
        else:
            sure += 1
    return sure


def unlosable_tricks(start: Position, dealt: list[int], seat: int) -> int:
    """Of the tricks left, how many `seat`'s side must take however all four hands are played."""
    declaring = (seat - start.declarer) % 2 == 0
    failed: set[tuple[int, int, int]] = set()
    budget = MOST_POSITIONS

    def can_be_held(position: Position, total: int) -> bool:
        """True if some legal play holds the side to `total` tricks, or the search gives up."""
        nonlocal budget
        spare, unplayed = total - position.tricks_won(declaring), ~position.gone
        if spare >= position.tricks_left:
            return True
        # In mid-trick a trump on the table is left out, which can only make too few look sure.
        ours, left, partners, right = (dealt[(seat + step) % 4] & position.trumps for step in range(4))
        theirs = (left | right) & position.live
        if spare < max(_sure_trumps(hand & unplayed, theirs) for hand in (ours, partners)):
            return False
        if (key := (unplayed, position.leader, spare)) in failed and not position.trick:
            return False
        budget -= 1
        runs = position.equal_runs(dealt[position.turn] & unplayed)
        if budget < 0 or any(can_be_held(position.after(run[0]), total) for run in runs):
            return True
        if not position.trick:
            failed.add(key)
        return False

    return next(tricks for tricks in count() if can_be_held(start, start.tricks_won(declaring) + tricks))
