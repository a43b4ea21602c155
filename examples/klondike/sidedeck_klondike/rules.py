"""The rules. Moves are `draw`, `resign`, and a card with where it goes: `7H 3` to a column, or `AS up`."""

from collections.abc import Iterator
from typing import NamedTuple

from sidedeck import Card, Chance, IllegalMove, MalformedMove, Option, Result, Rules, deck

Pile = tuple[Card, ...]  # from the bottom up
COLUMNS = ("1", "2", "3", "4", "5", "6", "7")
SUITS = ("S", "H", "C", "D")  # each also names its foundation
UP = "up"


class State(NamedTuple):
    piles: dict[str, Pile]  # "stock", "waste", the columns and the foundations
    face_down: frozenset[Card]  # in the columns
    draw: int  # cards at a time
    moves: int = 0
    resigned: bool = False

    @property
    def cards_up(self) -> int:
        return sum(len(self.piles[suit]) for suit in SUITS)


class Klondike(Rules[State]):
    offers = (Option("draw", "Draw", 1, {1: "One card", 3: "Three cards"}),)

    def start(self, chance: Chance) -> State:
        cards = chance.shuffled(deck())
        columns = {name: tuple(cards.pop() for _ in range(int(name))) for name in COLUMNS}
        face_down = frozenset(card for column in columns.values() for card in column[:-1])
        piles = {"stock": tuple(cards), **dict.fromkeys(("waste", *SUITS), ()), **columns}
        return State(piles, face_down, self.options["draw"])

    def moves(self, state: State) -> list[str]:
        if self.result(state).finished:
            return []
        stock, waste = state.piles["stock"], state.piles["waste"]
        moves = [f"{run[0]} {to}" for _, run in runs(state) for to in destinations(state, run)]
        return moves + ["draw"] * bool(stock or waste) + ["resign"] * (not stock)

    def play(self, state: State, move: str, chance: Chance) -> State:
        match move.split():
            case ["draw"]:
                if not (state.piles["stock"] or state.piles["waste"]):
                    raise IllegalMove("There are no cards left to draw.")
                return drawn(state)
            case ["resign"]:
                if state.piles["stock"]:
                    raise IllegalMove("Look through the stock before you give up.")
                return state._replace(resigned=True)
            case [card, to] if to in (UP, *COLUMNS):
                for source, run in runs(state):
                    if run[0] == card:
                        if why := refusal(state, run, to):
                            raise IllegalMove(why)
                        return shifted(state, source, run, to)
                raise IllegalMove("That card is not free to move.")
        raise MalformedMove(f"{move!r} is not a move in Klondike.")

    def result(self, state: State) -> Result:
        won = state.cards_up == 52
        return Result(finished=won or state.resigned, winner=0 if won else None, score=state.cards_up)

    def summary(self, state: State) -> str:
        return f"Draw {state.draw}: {state.cards_up} cards up in {state.moves} moves"


def runs(state: State) -> Iterator[tuple[str, Pile]]:
    """All that can be picked up, each with the name of its pile."""
    for name in ("waste", *COLUMNS, *SUITS):
        pile = state.piles[name]
        for start, card in enumerate(pile):
            if card not in state.face_down and (name in COLUMNS or card == pile[-1]):
                yield name, pile[start:]


def destinations(state: State, run: Pile) -> list[str]:
    """Where the run may go."""
    return [to for to in (UP, *COLUMNS) if not refusal(state, run, to)]


def refusal(state: State, run: Pile, to: str) -> str:
    """Why the run may not go there, if it may not."""
    card = run[0]
    if to == UP:
        fits = len(run) == 1 and card.rank == len(state.piles[card.suit]) + 1
        return "" if fits else "A foundation is built up in suit from the ace, a card at a time."
    if column := state.piles[to]:
        return "" if goes_on(card, column[-1]) else "A column is built down, red and black in turn."
    return "" if card.rank == 13 else "Only a king can fill an empty column."


def goes_on(card: Card, under: Card) -> bool:
    return card.rank == under.rank - 1 and (card.suit in "HD") != (under.suit in "HD")


def shifted(state: State, source: str, run: Pile, to: str) -> State:
    target = run[0].suit if to == UP else to
    left = state.piles[source][: -len(run)]
    piles = state.piles | {source: left, target: state.piles[target] + run}
    return state._replace(piles=piles, face_down=state.face_down - set(left[-1:]), moves=state.moves + 1)


def drawn(state: State) -> State:
    """With no stock left, the waste is turned over to make a new one."""
    stock, waste = state.piles["stock"], state.piles["waste"]
    if stock:
        stock, waste = stock[: -state.draw], waste + stock[-state.draw :][::-1]
    else:
        stock, waste = waste[::-1], ()
    return state._replace(piles=state.piles | {"stock": stock, "waste": waste}, moves=state.moves + 1)
