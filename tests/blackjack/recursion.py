"""Blackjack odds the slow and obvious way, sharing no code with the coach: name the hole card, then deal."""

from functools import cache


def points(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def next_cards(shoe):
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / sum(shoe), (*shoe[:index], count - 1, *shoe[index + 1 :])


def plain_values(decision):
    def holes(unseen):
        possible = [draw for draw in next_cards(unseen) if {draw[0], decision.upcard} != {1, 10}]
        return [(hole, chance / sum(draw[1] for draw in possible), rest) for hole, chance, rest in possible]

    @cache
    def against(mine, dealer, shoe):
        theirs = points(dealer)
        if theirs < 17 or (decision.house.h17 and theirs == 17 != sum(dealer)):
            return sum(
                p * against(mine, tuple(sorted((*dealer, c))), rest) for c, p, rest in next_cards(shoe)
            )
        return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)

    def stand(hand, unseen):
        return sum(
            p * against(points(hand), (decision.upcard, hole), rest) for hole, p, rest in holes(unseen)
        )

    def draw(hand, unseen, then):
        value = 0
        for card, _, after in next_cards(unseen):
            chance = sum(p * rest[card - 1] / sum(rest) for _, p, rest in holes(unseen))
            if chance:
                value += chance * (-1 if sum(hand) + card > 21 else then(tuple(sorted((*hand, card))), after))
        return value

    @cache
    def play_on(hand, unseen):
        return max(stand(hand, unseen), draw(hand, unseen, play_on))

    return {
        "stand": stand(decision.hand, decision.unseen),
        "hit": draw(decision.hand, decision.unseen, play_on),
        "double": 2 * draw(decision.hand, decision.unseen, stand),
    }
