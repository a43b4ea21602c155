"""A decision, as it is put to the coach."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sidedeck import Problem
from sidedeck_blackjack.rules import House, View
from sidedeck_blackjack.rules.hand import PIPS, add_up, running_count

Values = dict[str, float]  # each action's expected gain, in bets
RANKS = "A23456789T"
_MOST_SPARE_BETS = 7  # enough for four doubled hands


class Decision(NamedTuple):
    """Cards are their pips. `unseen` counts the aces, twos, ... tens in the shoe or the hole."""

    house: House
    hand: tuple[int, ...]
    upcard: int
    unseen: tuple[float, ...]  # whole numbers, except in the average shoes that give index plays
    actions: tuple[str, ...]
    hands: int = 1  # on the felt, this one included
    waiting: int = 0  # split hands still to get their second card
    spare_bets: int = _MOST_SPARE_BETS  # how many more bets of this size the bankroll could cover

    @classmethod
    def facing(cls, view: View) -> Self:
        """The decision that faces the player."""
        round, hands = view.round, len(view.round.hands)
        pips, upcard = tuple(PIPS[card] for card in round.hand.cards), PIPS[round.dealer[0]]
        spare_bets = min(view.bankroll // round.bet, _MOST_SPARE_BETS)
        return cls(
            view.house, pips, upcard, view.unseen, view.actions, hands, hands - round.active - 1, spare_bets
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
            "double": first and house.allows_double(add_up(hand).points),
            "split": first and hand[0] == hand[1] and house.hands > 1,
            "surrender": first and house.allows_surrender,
        }
        unseen = tuple(held - dealt.count(pips) for pips, held in enumerate(shoe, 1))
        return cls(house, hand, upcard, unseen, tuple(action for action in allowed if allowed[action]))

    @property
    def insuring(self) -> bool:
        return "insure" in self.actions

    @property
    def dealer_checked(self) -> bool:
        """True if the dealer has already looked for blackjack, so that the player knows there is none."""
        first_move = self.hands == 1 and len(self.hand) == 2
        return self.house.hole_card and not (self.house.early_surrender and first_move)

    @property
    def true_count(self) -> float:
        return running_count(self.unseen) * 52 / sum(self.unseen)

    @property
    def affordable_house(self) -> House:
        """The table's rules, less the later splits and doubles that a short bankroll rules out."""
        house = self.house
        return house._replace(
            hands=min(house.hands, self.hands + self.spare_bets), das=house.das and self.spare_bets > 1
        )

    def __str__(self) -> str:
        held = ",".join(map(pip_name, self.hand)) if "split" in self.actions else add_up(self.hand)
        return f"{held} against {pip_name(self.upcard)}"


def full_shoe(decks: int) -> tuple[int, ...]:
    return (4 * decks,) * 9 + (16 * decks,)


def pip_name(pips: int) -> str:
    return "A" if pips == 1 else str(pips)


def best(values: Values) -> str:
    return max(values, key=values.__getitem__)


def weighted_mean(weighed: Sequence[tuple[float, Values]]) -> Values:
    """The mean value of each action over some hands, each given with its weight."""
    whole = sum(weight for weight, _ in weighed)
    return {
        action: sum(weight * values[action] for weight, values in weighed) / whole for action in weighed[0][1]
    }
