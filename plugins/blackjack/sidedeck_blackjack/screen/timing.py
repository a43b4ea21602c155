"""A move is over at once, but is shown card by card. This says when each thing appears."""

from collections import Counter
from collections.abc import Hashable

from sidedeck import Card
from sidedeck_blackjack.rules import Phase, Round, View

_SHUFFLE, _DEAL, _DRAW, _LANDING = 0.35, 0.12, 0.36, 0.2  # seconds


def hand_tags(round: Round) -> list[list[Hashable]]:
    """A tag for each of the player's cards, which stays with it when it is split off."""
    seen: Counter[Card] = Counter()

    def tag(card: Card) -> Hashable:
        seen[card] += 1
        return round.number, card, seen[card]

    return [[tag(card) for card in hand.cards] for hand in round.hands]


def dealer_tags(view: View) -> list[Hashable]:
    """A tag for each of the dealer's cards, including a hole card that has not been turned."""
    cards = max(len(view.round.dealer), 1 + view.house.hole_card)
    return [(view.round.number, "dealer", place) for place in range(cards)]


class Timing:
    """When each new card is dealt (`cards`, by tag) and when the last has landed (`end`).

    Times are in seconds after the move. A card that was on the felt already does not wait.
    """

    def __init__(self, before: View, after: View) -> None:
        old, new = before.round, after.round
        mine, dealers = [tag for tags in hand_tags(new) for tag in tags], dealer_tags(after)
        self.shuffled = new.number != old.number and before.shuffle_due
        self.cards: dict[Hashable, float] = {}
        if new.number != old.number:
            order = [mine[0], dealers[0], mine[1], *dealers[1:]]
            self.cards = {tag: _SHUFFLE * self.shuffled + _DEAL * place for place, tag in enumerate(order)}
        elif new != old and new.hands:
            shown = {tag for tags in hand_tags(old) for tag in tags}
            order = [tag for tag in mine if tag not in shown]
            if new.phase is Phase.BET:  # the round is over, so the dealer has played
                order += dealers[1:]
            self.cards = {tag: _DRAW * place for place, tag in enumerate(order)}
        self.end = self.landed(list(self.cards))

    def start(self, tag: Hashable) -> float:
        return self.cards.get(tag, 0)

    def landed(self, tags: list[Hashable]) -> float:
        return max((self.cards[tag] + _LANDING for tag in tags if tag in self.cards), default=0)
