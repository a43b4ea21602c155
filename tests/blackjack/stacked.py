"""Rounds dealt from a stacked shoe."""

from sidedeck import Card, Chance, deck
from sidedeck_blackjack.rules import STAKE, Blackjack, State


def shoe(ranks, beneath=""):
    """Player, upcard, player, any hole card, then the draws. Other ranks lie beneath, or two decks."""
    return (*(Card(rank + "S") for rank in ranks.replace(" ", "") + beneath), *deck(0 if beneath else 2))


class Dealt:
    def __init__(self, ranks, *moves, bet="10", bankroll=STAKE, **options):
        self.rules = Blackjack(options)
        self.state = State(bankroll, shoe=shoe(ranks), house=self.rules.house)
        self.play(f"bet {bet}", *moves)

    def play(self, *moves):
        for move in moves:
            self.state = self.rules.play(self.state, move, Chance(0))
        return self

    @property
    def view(self):
        return self.rules.view(self.state, 0)

    @property
    def gain(self):
        return (self.state.bankroll - STAKE) / 100

    @property
    def outcomes(self):
        return [hand.outcome for hand in self.state.round.hands]


class MemoryStore(dict):
    """Stands in for a game's preferences."""

    def edit(self, change):
        change(self)
