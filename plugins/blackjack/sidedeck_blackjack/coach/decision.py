"""A decision, as it is put to the coach."""

from typing import NamedTuple, Self

from sidedeck import Problem
from sidedeck_blackjack.rules import House, View
from sidedeck_blackjack.rules.hand import PIPS, add_up

Values = dict[str, float]  # each action's expected gain, in bets
RANKS = "A23456789T"


class Decision(NamedTuple):
    """Cards are their pips. `unseen` counts the aces, twos, ... tens in the shoe or the hole."""

    house: House
    hand: tuple[int, ...]
    upcard: int
    unseen: tuple[int, ...]
    actions: tuple[str, ...]
    hands: int = 1  # on the felt, this one included
    waiting: int = 0  # split hands still to get their second card

    @classmethod
    def facing(cls, view: View) -> Self:
        """The decision that faces the player. A short bankroll rules out later splits and doubles."""
        round, house = view.round, view.house
        hands, bets_left = len(round.hands), view.bankroll // round.bet
        house = house._replace(hands=min(house.hands, hands + bets_left), das=house.das and bets_left > 1)
        pips = tuple(PIPS[card] for card in round.hand.cards)
        return cls(
            house, pips, PIPS[round.dealer[0]], view.unseen, view.actions, hands, hands - round.active - 1
        )

    @classmethod
    def from_full_shoe(cls, house: House, hand: tuple[int, ...], upcard: int) -> Self:
        """This hand, dealt from a full shoe. Raises `Problem` if there is no such hand."""
        if len(hand) < 2:
            raise Problem("A hand has two or more cards, as in A7, 88 or T42.")
        if sum(hand) > 21:
            raise Problem(f"That hand is already bust, with {sum(hand)}.")
        shoe, dealt = full_shoe(house.decks), (*hand, upcard)
        for pips, held in enumerate(shoe, 1):
            if dealt.count(pips) > held:
                raise Problem(
                    f"The hand and upcard take {dealt.count(pips)} cards of rank {RANKS[pips - 1]}, "
                    f"and the shoe holds {held}."
                )
        first = len(hand) == 2
        allowed = {
            "stand": True,
            "hit": True,
            "double": first,
            "split": first and hand[0] == hand[1] and house.hands > 1,
            "surrender": first and house.surrender,
        }
        unseen = tuple(held - dealt.count(pips) for pips, held in enumerate(shoe, 1))
        return cls(house, hand, upcard, unseen, tuple(action for action in allowed if allowed[action]))

    @property
    def insuring(self) -> bool:
        return "insure" in self.actions

    def __str__(self) -> str:
        held = (
            f"{pip_name(self.hand[0])},{pip_name(self.hand[1])}"
            if "split" in self.actions
            else add_up(self.hand)
        )
        return f"{held} against {pip_name(self.upcard)}"


def full_shoe(decks: int) -> tuple[int, ...]:
    return (4 * decks,) * 9 + (16 * decks,)


def pip_name(pips: int) -> str:
    return "A" if pips == 1 else str(pips)


def best(values: Values) -> str:
    return max(values, key=values.__getitem__)
