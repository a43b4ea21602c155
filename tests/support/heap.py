"""A small game for testing the host: two players take one to three cards, and the last card wins."""

import os
import time
from typing import NamedTuple

from sidedeck import Bot, Game, Hint, IllegalMove, MalformedMove, Option, Problem, Result, Rules, deck


class State(NamedTuple):
    cards: tuple
    turn: int = 0


class Heap(Rules):
    offers = (Option("size", "Cards", 21, range(1, 53)),)

    def start(self, chance):
        return State(tuple(chance.shuffled(deck())[: self.options["size"]]))

    def turn(self, state):
        return state.turn

    def moves(self, state):
        return ["1", "2", "3"][: len(state.cards)]

    def play(self, state, move, chance):
        if not move.isdecimal():
            raise MalformedMove("Say how many.")
        if move not in self.moves(state):
            raise IllegalMove(f"You cannot take {move}.")
        return State(state.cards[int(move) :], 1 - state.turn)

    def result(self, state):
        return Result(True, 1 - state.turn, 0) if not state.cards else Result(score=len(state.cards))


class Dice(Rules):
    """Endless, with a checkpoint after each roll."""

    def start(self, chance):
        return (0, 0)

    def moves(self, state):
        return ["roll", "wait"]

    def play(self, state, move, chance):
        if move not in self.moves(state):
            raise MalformedMove("Roll or wait.")
        return (state[0] + chance.roll(1000), 0) if move == "roll" else (state[0], state[1] + 1)

    def result(self, state):
        return Result(score=state[0])

    def checkpoint(self, state):
        return None if state[1] else state[0]

    def restore(self, data):
        return (data + 0, 0)


class Taker(Bot):
    def choose(self, view, random):
        print("Noise on standard output must do no harm.")
        return self.settings.get("says", "1")

    def hint(self, view, random):
        return Hint("2", "It is lucky.")


class Reporter(Bot):
    def choose(self, view, random):
        return f"{self.seat} {self.moves}"


class Signer(Bot):
    def choose(self, view, random):
        return str(os.getpid())


class Ponderer(Bot):
    """Ponders without end, and then says whether it was given the luck that it now has."""

    foreseen = None

    def ponder(self, view, random):
        self.foreseen = random.random()
        while not self.settings.get("fails"):
            yield time.sleep(0.001)
        raise ValueError("Lost in thought.")

    def choose(self, view, random):
        return f"{self.seat} {self.foreseen == random.random()}"


def nap(seconds):
    time.sleep(seconds)
    return os.getpid()


def refuse():
    raise Problem("Not today.")


HEAP = Game("heap", "Heap", "tests.support.heap_screen:HeapScreen", f"{__name__}:Heap", f"{__name__}:Taker")
SOLO = HEAP._replace(bot=None)
