"""What fits on a centre stack, and how far a card is from fitting."""

from collections.abc import Iterable, Sequence

from sidedeck import Card

ACE = 1
QUEEN = 12  # the rank that finishes a stack, and so the number of cards in a finished one
NEAR = 3  # a stack is near a pile card when it is at most this many cards short of it

_RANK_NAMES = "joker ace two three four five six seven eight nine ten jack queen king"


def is_wild(card: Card) -> bool:
    return card[0] in "KX"


def fits(card: Card, stack: Sequence[Card]) -> bool:
    return is_wild(card) or card.rank == len(stack) + 1


def strength(card: Card) -> int:
    """The rank, with both kinds of wild card highest."""
    return card.rank or 13


def distance(card: Card | None, heights: Iterable[int]) -> int:
    """How many cards must be built on the nearest of these stacks before this one fits."""
    return min((card.rank - 1 - height) % QUEEN for height in heights) if card and not is_wild(card) else 0


def best_stack(
    card: Card, centre: Sequence[Sequence[Card]], mine: Card | None, theirs: Card | None
) -> int | None:
    """Where a card is best played, if it fits at all.

    Only a wild card has a real choice. It goes where it leaves the stacks nearest to the player's own pile
    card and, failing that, furthest from the other's.
    """

    def cost(chosen: int) -> tuple[int, int]:
        heights = [(len(stack) + (at == chosen)) % QUEEN for at, stack in enumerate(centre)]
        return distance(mine, heights), -distance(theirs, heights)

    return min((at for at, stack in enumerate(centre) if fits(card, stack)), key=cost, default=None)


def blocked(card: Card | None, before: Iterable[int], after: Iterable[int]) -> bool:
    """Whether a stack was near this pile card, and was built past it. `before` and `after` are heights."""
    return distance(card, after) > distance(card, before) <= NEAR


def rank_name(rank: int) -> str:
    return _RANK_NAMES.split()[rank]


def a_rank(rank: int) -> str:
    """`an ace`, `a seven`."""
    name = rank_name(rank)
    return f"an {name}" if name[0] in "ae" else f"a {name}"
