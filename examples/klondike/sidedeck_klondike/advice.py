"""Which move to make. It never looks at a card that is face down in a column."""

from collections.abc import Iterator
from itertools import count
from random import Random

from sidedeck import Bot, Hint, Match
from sidedeck_klondike.rules import (
    COLUMNS,
    SUITS,
    UP,
    Klondike,
    Pile,
    State,
    destinations,
    drawn,
    goes_on,
    refusal,
    runs,
)


class Adviser(Bot[State]):
    """In a solo game the bot only gives hints."""

    def choose(self, view: State, random: Random) -> str:
        return advise(view).move

    def hint(self, view: State, random: Random) -> Hint:
        return advise(view)


def advise(state: State) -> Hint:
    if useful := list(useful_moves(state)):
        return max(useful)[1]
    if stuck(state):
        return Hint("resign", "No move helps.")
    return Hint("draw", "Draw from the stock." if state.piles["stock"] else "Turn the waste over.")


def stuck(state: State) -> bool:
    """Whether the stock has run out, and another pass through it would not help."""
    if state.piles["stock"] or any(useful_moves(state)):
        return False
    state = drawn(state)
    while state.piles["stock"]:
        state = drawn(state)
        if any(useful_moves(state)):
            return False
    return True


def useful_moves(state: State) -> Iterator[tuple[float, Hint]]:
    """The moves that make progress, each with its worth."""
    for source, run in runs(state):
        for to in destinations(state, run):
            if judged := judge(state, source, run, to):
                yield judged[0], Hint(f"{run[0]} {to}", judged[1])


def judge(state: State, source: str, run: Pile, to: str) -> tuple[float, str] | None:
    """A move's worth and its reason, or None if it leads nowhere."""
    card, under = run[0], state.piles[source][: -len(run)]
    if to == UP and card.rank <= 2 + min(len(state.piles[suit]) for suit in SUITS):
        return 6, f"The {card.label} can go up."
    if under and under[-1] in state.face_down:
        return 5 + len(under) / 10, f"Moving the {card.label} turns a card over."
    if to == UP:
        return 3, f"The {card.label} can go up."
    if source == "waste":
        return 4, f"The {card.label} can come into play."
    if source in SUITS:
        needed = card.rank > 2 + min(len(state.piles[suit]) for suit in SUITS) and any(
            goes_on(other[0], card) and is_in_the_way(state, name, other) for name, other in runs(state)
        )
        return (1, f"Bring the {card.label} down, to build on it.") if needed else None
    if not under:
        return (2, f"Moving the {card.label} makes room for a king.") if card.rank < 13 else None
    if not refusal(state, under[-1:], UP):
        return 2, f"Moving the {card.label} lets the {under[-1].label} go up."
    return None


def is_in_the_way(state: State, source: str, run: Pile) -> bool:
    """Whether it lies on the waste, or straight on a card that is face down."""
    under = state.piles[source][: -len(run)]
    return source == "waste" or (source in COLUMNS and bool(under) and under[-1] in state.face_down)


def finishing_move(state: State) -> str | None:
    """The next move, once the game can no longer be lost."""
    if state.face_down or (state.draw > 1 and len(state.piles["stock"] + state.piles["waste"]) > 1):
        return None
    ready = [run[0] for _, run in runs(state) if not refusal(state, run, UP)]
    return f"{min(ready, key=lambda card: card.rank)} {UP}" if ready else "draw"


def winnable_seed(draw: int, first: int) -> int:
    """The first seed from `first` on whose deal is won by following the hints."""
    return next(seed for seed in count(first) if played_out(draw, seed).cards_up == 52)


def played_out(draw: int, seed: int) -> State:
    match = Match("klondike", Klondike({"draw": draw}), seed)
    while not match.result.finished:
        match.play(finishing_move(match.state) or advise(match.state).move)
    return match.state
