"""A hint's reason, read from the plan that the hinted move begins."""

from collections.abc import Sequence

from sidedeck_spite_malice.rules import (
    CENTRE,
    DISCARDS,
    HAND,
    PILE,
    QUEEN,
    View,
    a_rank,
    blocked,
    distance,
    is_wild,
)


def explain(view: View, plan: Sequence[str]) -> str:
    sources, targets = zip(*(move.split("-") for move in plan), strict=True)
    if targets[0] in DISCARDS:
        return _why_discard(view, sources[0], targets[0])
    if sources[0] == PILE:
        return "Your pile card fits."
    if sources[-1] == PILE:
        return f"Your pile card can go in {len(plan)} moves."
    if sources[0] in view.aces_due:
        return "Aces are compulsory."
    if targets[-1] in CENTRE:
        return "Play out your hand, to draw five more."
    before = [len(stack) for stack in view.centre]
    after = [(height + targets.count(place)) % QUEEN for place, height in zip(CENTRE, before, strict=True)]
    if blocked(view.theirs.top, before, after):
        return "It helps to block the other pile card."
    if distance(view.mine.top, after) < distance(view.mine.top, before):
        return "It brings a stack nearer to your pile card."
    return "It makes room to draw another card." if sources[0] in HAND else "It clears your discards."


def _why_discard(view: View, source: str, target: str) -> str:
    card, under = view.available[source], view.available.get(target)
    if is_wild(card):
        return "It stays wild there, and you draw one more."
    if under is None:
        return "An empty discard pile buries nothing."
    if under.rank == card.rank:
        return f"On its own rank, it leaves {a_rank(card.rank)} on top."
    if not is_wild(under) and (under.rank - card.rank) % QUEEN == 1:
        return "The two will come off in order."
    return "This discard does the least harm."
