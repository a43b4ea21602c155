"""Rounds dealt from a stacked shoe."""

from sidedeck import Card, Chance, deck
from sidedeck_blackjack.rules import STAKE, Blackjack, State


def shoe(ranks):
    """Player, upcard, player, hole, then the draws; two decks lie beneath."""
    return (*(Card(rank + "S") for rank in ranks.replace(" ", "")), *deck(2))


class Dealt:
    def __init__(self, ranks, *moves, bet="10", bankroll=STAKE, **options):
        self.rules = Blackjack(options)
        self.state = State(bankroll, shoe=shoe(ranks))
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
