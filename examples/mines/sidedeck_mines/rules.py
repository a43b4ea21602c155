"""The rules. Moves are `open COLUMN ROW` and `flag COLUMN ROW`, counted from 0."""

from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from sidedeck import Chance, IllegalMove, MalformedMove, Option, Problem, Result, Rules

Square = tuple[int, int]
LEVELS = {"Beginner": (9, 9, 10), "Intermediate": (16, 16, 40), "Expert": (30, 16, 99)}
OPENING = 9  # the first square and its neighbours are kept clear


class State(NamedTuple):
    columns: int
    rows: int
    total: int  # of mines
    counts: dict[Square, int]  # for each open square, the mines beside it
    mines: frozenset[Square] = frozenset()  # laid by the first move
    flags: frozenset[Square] = frozenset()
    blasts: frozenset[Square] = frozenset()  # the mines that were opened

    @property
    def squares(self) -> list[Square]:
        return list(product(range(self.columns), range(self.rows)))

    def around(self, square: Square) -> set[Square]:
        """The square and its neighbours."""
        x, y = square
        across = range(max(0, x - 1), min(self.columns, x + 2))
        down = range(max(0, y - 1), min(self.rows, y + 2))
        return set(product(across, down))


class Mines(Rules[State]):
    undo = False
    offers = (
        Option("level", "Level", "Beginner", (*LEVELS, "Custom")),
        Option("columns", "Columns", 20, range(5, 31)),
        Option("rows", "Rows", 12, range(5, 17)),
        Option("mines", "Mines", 40, range(1, 400)),
    )

    def __init__(self, options: Mapping[str, Any] | None = None) -> None:
        super().__init__(options)
        custom = self.options["columns"], self.options["rows"], self.options["mines"]
        columns, rows, mines = LEVELS.get(self.options["level"], custom)
        if mines > columns * rows - OPENING:
            raise Problem(f"A field of {columns} by {rows} holds {columns * rows - OPENING} mines at most.")
        self.field = State(columns, rows, mines, {})

    def start(self, chance: Chance) -> State:
        return self.field

    def moves(self, state: State) -> list[str]:
        if self.result(state).finished:
            return []
        opens = [f"open {x} {y}" for x, y in state.squares if targets(state, (x, y))]
        return opens + [f"flag {x} {y}" for x, y in state.squares if (x, y) not in state.counts]

    def play(self, state: State, move: str, chance: Chance) -> State:
        match move.split():
            case ["open" | "flag" as verb, x, y] if x.isdecimal() and y.isdecimal():
                square = int(x), int(y)
            case _:
                raise MalformedMove(f"{move!r} is not a move in Mines.")
        if square not in state.around(square):
            raise IllegalMove("That square is off the field.")
        if verb == "flag":
            if square in state.counts:
                raise IllegalMove("That square is already open.")
            return state._replace(flags=state.flags ^ {square})
        if not (chosen := targets(state, square)):
            raise IllegalMove("There is nothing to open there.")
        if not state.mines:
            opening = state.around(square)
            mines = chance.shuffled(each for each in state.squares if each not in opening)[: state.total]
            state = state._replace(mines=frozenset(mines))
        return opened(state, chosen)

    def result(self, state: State) -> Result:
        won = not state.blasts and len(state.counts) == state.columns * state.rows - state.total
        return Result(finished=won or bool(state.blasts), winner=0 if won else None, score=len(state.counts))

    def summary(self, state: State) -> str:
        return f"{state.columns} by {state.rows}, {state.total} mines: {len(state.counts)} squares open"


def targets(state: State, square: Square) -> set[Square]:
    """What a click opens: a covered square, or the rest round a number that has all its flags."""
    if square not in state.counts:
        return {square} - state.flags
    around = state.around(square)
    if len(around & state.flags) != state.counts[square]:
        return set()
    return {each for each in around - state.flags if each not in state.counts}


def opened(state: State, squares: set[Square]) -> State:
    """A square with no mine beside it opens its neighbours too."""
    counts, waiting = dict(state.counts), list(squares - state.mines)
    while waiting:
        if (square := waiting.pop()) not in counts:
            around = state.around(square)
            counts[square] = len(around & state.mines)
            if not counts[square]:
                waiting += around
    return state._replace(counts=counts, flags=state.flags.difference(counts), blasts=state.mines & squares)
