"""What the network is told about a position: 38 words of twelve bits, each bit one input.

Sets of ranks are rotated to count from a pile card or from a stack, so what is learned about one rank
holds for all. The trained weights depend on every bit here: after a change, train them again.

In the shapes below, n is the number of positions, and a first axis of 2 is `ME` and then `THEM`.
"""

import numpy as np

from sidedeck_spite_malice.opponent import positions as pos
from sidedeck_spite_malice.opponent import rank_sets as sets
from sidedeck_spite_malice.opponent.positions import CARD_BITS, RANKS, TOP, WILD, Bools, Ints
from sidedeck_spite_malice.opponent.rank_sets import OF_CARD, SIZE, TOP_FOUR, rotate, union
from sidedeck_spite_malice.rules import NEAR

ME, THEM = 0, 1
WORD_BITS = 12
_HALF = WORD_BITS // 2
_ENDGAME = 6  # the network is told a pile's size only if it has this many cards or fewer
_WINDOWS = CARD_BITS * np.array([0, 3, 6]).reshape(3, 1, 1, 1)  # shifts to three depths of a heap
_PAIRS = [0, 0, 0, 1, 1, 2], [1, 2, 3, 2, 3, 3]  # every two of the four stacks


def describe(positions: Ints) -> Ints:
    """The words for each position: (n, 38)."""
    heights, hand = positions[pos.CENTRE], positions[pos.HAND]  # (4, n), (5, n)
    goals = positions[[pos.PILE, pos.THEIR_PILE]]  # (2, n): the pile cards
    heaps = np.array([positions[pos.DISCARDS], positions[pos.THEIR_DISCARDS]])  # (2, 4, n)
    fours = heaps & TOP_FOUR

    # Sets of ranks. `tops`, `seconds` and `thirds` are the discards at each depth: (2, n). The rest are (n,).
    tops, seconds, thirds = (union(OF_CARD[fours >> CARD_BITS * depth & TOP], 1) for depth in range(3))
    stacks, held = union(1 << heights), union(OF_CARD[hand])
    twin_stacks = union(1 << heights[_PAIRS[0]] & 1 << heights[_PAIRS[1]])

    # Counts of cards.
    in_hand, wilds_in_hand = (hand > 0).sum(axis=0), (hand == WILD).sum(axis=0)  # (n,)
    wilds_on_top = (fours & TOP == WILD).sum(axis=1)  # (2, n)
    wilds_second = (fours[ME] >> CARD_BITS & TOP == WILD).sum(axis=0)  # (n,)
    wilds = wilds_in_hand + wilds_on_top[ME]
    # (2, n): looks ten cards deep, in three windows of four that overlap by one.
    out_of_order = sets.OUT_OF_ORDER[heaps >> _WINDOWS & TOP_FOUR].sum(axis=(0, 2))

    # (2, 4, n): the ranks that each player can be seen to have for each stack, counted from that stack.
    supply = union(sets.RUNS[fours[:, :, None] + (heights << sets.TOP_FOUR_BITS)].astype(np.int64), 1)
    supply[ME] |= rotate(heights, held)
    # (4, n): how many different heights the stacks have or can be built to. The first three rows use my
    # cards: with no wilds, with the wilds that I can play, and with one more. The last uses their discards,
    # with the wilds on top and one more.
    spare = np.minimum(np.array([0 * wilds, wilds, wilds + 1, wilds_on_top[THEM] + 1]), sets.MOST_WILDS)
    reach = SIZE[union(rotate(RANKS - heights, sets.REACH[spare[:, None], supply[[ME, ME, ME, THEM]]]), 1)]

    # The way to each pile card from the nearest stack: all (2, n).
    natural = OF_CARD[goals] > 0  # neither wild nor still face down
    distance = sets.distance(goals, stacks)
    nearest = (goals - 1 - distance) % RANKS
    lacking = ~union(supply * (heights == nearest[:, None]), 1) & _unary(distance)  # a set of ranks
    missing = SIZE[lacking]
    as_bits = np.array([_unary(distance), lacking, _unary(missing, _HALF)]) * natural
    distance_bits, lacking_bits, missing_bits = as_bits
    their_start = sets.distance(goals[THEM], positions[pos.START_HEIGHTS])  # (n,)

    common = [stacks, twin_stacks, held, tops[ME], seconds[ME], tops[THEM]]
    from_my_goal = rotate(goals[ME], np.array([*common, thirds[ME], OF_CARD[goals[THEM]]])) * natural[ME]
    from_their_goal = rotate(goals[THEM], np.array([*common, seconds[THEM]])) * natural[THEM]
    # (4, n): six bits for each of these sets. Bit k says that the set has the rank which some stack will
    # need after k more cards.
    ahead = union(rotate(heights, np.array([held, tops[ME], tops[THEM], stacks])[:, None]), 1)
    ahead &= (1 << _HALF) - 1
    endgame = _unary(np.maximum(_ENDGAME + 1 - positions[[pos.LEFT, pos.THEIR_LEFT]], 0), _ENDGAME)  # (2, n)

    words = [
        *from_my_goal,
        *from_their_goal,
        *distance_bits,
        *lacking_bits,
        *_unary(reach),
        *np.sort(sets.SHAPE[fours[ME]], axis=0),
        *(ahead[:2] | ahead[2:] << _HALF),
        # The rest each hold several small facts, as (bits, width).
        _pack((missing_bits[ME], 6), (_unary(np.maximum(missing[ME] - wilds + 2, 0), 6) * natural[ME], 6)),
        _pack(
            (missing_bits[THEM], 6),
            _count(their_start, 4),
            (distance[THEM] < their_start, 1),
            (distance[THEM] > their_start, 1),
        ),
        _pack(_count(in_hand, 5), _count(wilds_in_hand, 3), (1 << positions[pos.STAGE], 4)),
        _pack(
            _count(positions[pos.THEIR_HAND], 4),
            _count(wilds_on_top[ME], 3),
            _count(wilds_on_top[THEM], 3),
            (goals[ME] == WILD, 1),
            (goals[THEM] == WILD, 1),
        ),
        # My different ranks, and the duplicates in my hand.
        _pack(_count(SIZE[held | tops[ME]], 9), _count(in_hand - wilds_in_hand - SIZE[held], 3)),
        _pack(
            _count(SIZE[held & tops[ME]], 3),  # cards that can be discarded on their own rank
            _count(SIZE[held & rotate(1, tops[ME])], 3),  # or on the next rank up
            _count(SIZE[tops[ME]], 4),
            _count(wilds_second, 2),
        ),
        _unary(out_of_order[ME]),
        _pack(
            _count((out_of_order[THEM] + 1) // 2, 5),  # halved, so that five bits count up to ten
            _count(SIZE[tops[THEM]], 4),  # the different ranks on top of their discards
            _count(SIZE[stacks] - 1, 3),  # the stacks' different heights, of which there is at least one
        ),
        _pack((endgame[ME], _ENDGAME), (endgame[THEM], _ENDGAME)),
    ]
    return np.array(words).T


def blocking(positions: Ints) -> Bools:
    """(n,): whether the turn so far has blocked the other's pile card, as `blocked` in the rules has it."""
    goal = positions[pos.THEIR_PILE]
    before = sets.distance(goal, positions[pos.START_HEIGHTS])
    after = sets.distance(goal, union(1 << positions[pos.CENTRE]))
    blocks: Bools = (goal != WILD) & (before <= NEAR) & (after > before)
    return blocks


def _unary(count: Ints, most: int = WORD_BITS) -> Ints:
    """A number as that many set bits, so that neighbouring numbers look alike to the network."""
    return (1 << np.minimum(count, most)) - 1


def _count(count: Ints, most: int) -> tuple[Ints, int]:
    """A number as a field for `_pack`."""
    return _unary(count, most), most


def _pack(first: tuple[Ints, int], *rest: tuple[Ints | Bools, int]) -> Ints:
    """Fields side by side in one word, the first in the lowest bits."""
    word, shift = first
    for bits, width in rest:
        word = word | bits << shift
        shift += width
    return word
