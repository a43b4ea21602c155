"""Blackjack odds the slow and obvious way, sharing no code with the coach: deal each card in its turn.

A shoe is the number of aces, twos, ... tens in it.
"""

from functools import cache


def points(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def with_card(hand, card):
    return tuple(sorted((*hand, card)))


def next_cards(shoe):
    cards = sum(shoe)
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / cards, (*shoe[:index], count - 1, *shoe[index + 1 :])


class PlainOdds:
    """Values against one upcard. Where there is a hole card, it is known to make no blackjack."""

    def __init__(self, house, upcard):
        self.house, self.upcard = house, upcard
        self.against, self.stand, self.play_on = map(cache, (self.against, self.stand, self.play_on))

    def blackjack_chance(self, unseen):
        return sum(p for card, p, _ in next_cards(unseen) if {card, self.upcard} == {1, 10})

    def holes(self, unseen):
        """Each hand that the dealer may hold while the player acts, its chance, and the shoe behind it."""
        if not self.house.hole_card:
            return [((self.upcard,), 1, unseen)]
        possible = [draw for draw in next_cards(unseen) if {draw[0], self.upcard} != {1, 10}]
        whole = sum(p for _, p, _ in possible)
        return [(with_card((self.upcard,), hole), p / whole, rest) for hole, p, rest in possible]

    def against(self, mine, dealer, shoe):
        theirs = points(dealer)
        if dealer == (1, 10):
            return -1
        if theirs < 17 or (self.house.h17 and theirs == 17 != sum(dealer)):
            return sum(p * self.against(mine, with_card(dealer, c), rest) for c, p, rest in next_cards(shoe))
        return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)

    def stand(self, hand, unseen):
        return sum(p * self.against(points(hand), dealer, rest) for dealer, p, rest in self.holes(unseen))

    def draw(self, hand, unseen, then):
        value, holes = 0, self.holes(unseen)
        for card, _, after in next_cards(unseen):
            chance = sum(p * rest[card - 1] / sum(rest) for _, p, rest in holes)
            if chance:
                value += chance * (-1 if sum(hand) + card > 21 else then(with_card(hand, card), after))
        return value

    def play_on(self, hand, unseen):
        if points(hand) == 21:
            return self.stand(hand, unseen)
        return max(self.stand(hand, unseen), self.draw(hand, unseen, self.play_on))

    def values(self, hand, unseen):
        return {
            "stand": self.stand(hand, unseen),
            "hit": self.draw(hand, unseen, self.play_on),
            "double": 2 * self.draw(hand, unseen, self.stand),
        }


def plain_values(decision):
    return PlainOdds(decision.house, decision.upcard).values(decision.hand, decision.unseen)
