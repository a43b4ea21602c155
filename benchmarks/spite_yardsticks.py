"""Two fixed Spite and Malice players to measure against, and a table to seat them at."""

import time
from collections import deque
from random import Random

from sidedeck import Bot, Chance
from sidedeck_spite_malice.rules import (
    CENTRE,
    DISCARDS,
    HAND,
    PILE,
    QUEEN,
    SpiteRules,
    fits,
    is_wild,
    strength,
)

RULES = SpiteRules()
WILD = 13


class Greedy(Bot):
    """Plays its pile card when it fits, otherwise any card that fits, and then discards its highest."""

    def choose(self, view, random):
        for source, _, target, _ in fitting(view):
            return f"{source}-{target}"
        return f"{highest_first(view)[0]}-{shortest(view)}"


class Planner(Bot):
    """Takes the shortest way to its pile card. With none, plays what is safe and discards tidily."""

    def choose(self, view, random):
        return (
            self.towards_pile_card(view) or self.safe_play(view) or self.due_ace(view) or self.discard(view)
        )

    def towards_pile_card(self, view):
        """The first move of the shortest way, found breadth first, with natural cards tried before wilds."""
        goal, places = strength(view.mine.top), HAND + DISCARDS
        heaps = [*([card] if card else [] for card in view.hand), *view.mine.discards]
        start = tuple(tuple(map(strength, heap)) for heap in heaps), tuple(map(len, view.centre))
        queue, seen = deque([(*start, None)]), set()
        while queue:
            heaps, heights, first = queue.popleft()
            for stack, height in enumerate(heights):
                if goal in (WILD, height + 1):
                    return first or f"{PILE}-{CENTRE[stack]}"
            for top, source in sorted((heap[-1], source) for source, heap in enumerate(heaps) if heap):
                for stack, height in enumerate(heights):
                    if top in (WILD, height + 1):
                        rest = (*heaps[:source], heaps[source][:-1], *heaps[source + 1 :])
                        built = (*heights[:stack], (height + 1) % QUEEN, *heights[stack + 1 :])
                        key = (*sorted(rest[:5]), *rest[5:], *sorted(built))
                        if key not in seen:
                            seen.add(key)
                            queue.append((rest, built, first or f"{places[source]}-{CENTRE[stack]}"))
        return None

    def safe_play(self, view):
        for source, card, target, stack in fitting(view):
            if not is_wild(card) and (len(stack) + 1) % QUEEN + 1 != view.theirs.top.rank:
                return f"{source}-{target}"
        return None

    def due_ace(self, view):
        return view.aces_due and f"{view.aces_due[0]}-{CENTRE[view.centre.index(())]}"

    def discard(self, view):
        available, order = view.available, highest_first(view)
        for step in (0, 1):
            for source in order:
                for target in DISCARDS:
                    card, under = available[source], available.get(target)
                    if under and not is_wild(card) and not is_wild(under) and under.rank == card.rank + step:
                        return f"{source}-{target}"
        return f"{order[0]}-{shortest(view)}"  # an empty pile, if there is one


def fitting(view):
    """Plays to the centre: the pile card's first, then the hand's, then the discards'."""
    for source, card in view.available.items():
        for target, stack in zip(CENTRE, view.centre, strict=True):
            if fits(card, stack):
                yield source, card, target, stack


def highest_first(view):
    """The places of the hand, with wilds last."""
    held = {place: card for place, card in zip(HAND, view.hand, strict=True) if card}
    return sorted(held, key=lambda place: (is_wild(held[place]), -held[place].rank))


def shortest(view):
    return min(zip(map(len, view.mine.discards), DISCARDS, strict=True))[1]


def turn(bot, state, chance, random):
    """Plays one turn. Returns the state before, the state after and the seconds of thought."""
    before, thought = state, 0.0
    while state.turn == before.turn and not RULES.result(state).finished:
        view, start = RULES.view(state, state.turn), time.process_time()
        move = bot.choose(view, random)
        thought += time.process_time() - start
        state = RULES.play(state, move, chance)
    return before, state, thought


def games(bot, rival, count, seed, options=None):
    """Plays each deal from both seats. Yields `bot`'s seat, whether it won, and the game's turns."""
    for game in range(count):
        deal, seat = divmod(game, 2)
        chance, random = Chance(f"{seed}/{deal}"), Random(f"bots {seed}/{deal}")
        state, turns = SpiteRules(options).start(chance), []
        while not RULES.result(state).finished:
            turns.append(turn(bot if state.turn == seat else rival, state, chance, random))
            state = turns[-1][1]
        yield seat, RULES.result(state).winner == seat, turns
