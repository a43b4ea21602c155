"""Cards that look wasteful: they crash honours, or throw away or strand a winner.

The solver often finds that such a card costs nothing, since there are tricks to spare or a later guess
will put it right. A robot plays one only where it gains.
"""

from collections.abc import Sequence
from functools import lru_cache

from sidedeck_bridge.cardplay.position import Position, is_master
from sidedeck_bridge.rules.encoding import JACK, SUIT_MASKS, SUITS_UP, numbers

ENDING_TRICKS = 8  # earlier than this, counting what can be cashed takes too long


def _squanders(position: Position, hands: Sequence[int], card: int, rivals: int) -> bool:
    """True if the card is spent for nothing on this trick, when a less valuable one could be played."""
    hand, suit = hands[position.turn], card // 13
    lower = numbers(hand & SUIT_MASKS[suit] & (1 << card) - 1)
    master, honour = is_master(card, rivals), card % 13 >= JACK
    has_small = bool(lower) and (rivals & (1 << card) - (1 << lower[0]) != 0)
    if not position.trick:
        opposite = numbers(hands[position.partner] & SUIT_MASKS[suit] * position.declaring)
        return honour and has_small and bool(opposite) and opposite[0] % 13 >= JACK
    best = position.trick[position.winning]
    partners_trick = position.partner_winning and (len(position.trick) == 3 or is_master(best, rivals))
    if position.follows(card):
        loses = not position.winners(suit) >> card % 13 & 1
        crashes = position.partner_winning and honour and best % 13 >= JACK
        return has_small and (crashes or ((honour or master) and (loses or partners_trick)))
    losers = [other for other in numbers(hand & ~position.trumps) if not is_master(other, rivals)]
    if suit == position.trump:
        return bool(losers) and partners_trick
    return bool(losers) and master


def _top_and_bottom(cards: int) -> set[int]:
    return {cards.bit_length() - 1, (cards & -cards).bit_length() - 1} if cards else set()


def _cashed_by_trick(led: int, reply: int, leader: int, other: int, rivals: int, trump: int) -> int:
    """The tricks that can be cashed, this one first; 0 if this one is not sure to be won."""
    theirs = rivals & SUIT_MASKS[led // 13]
    overtakes = reply > led if reply // 13 == led // 13 else reply // 13 == trump
    if not is_master(reply if overtakes else led, rivals):
        return 0
    leader, other = leader & ~(1 << led), other & ~(1 << reply)
    if overtakes:
        leader, other = other, leader
    # At worst one opponent holds the whole suit, and follows with the lowest card.
    return 1 + cashable(leader, other, rivals ^ (theirs & -theirs), trump)


def _cashed_by_lead(led: int, leader: int, other: int, rivals: int, trump: int) -> int:
    replies = _top_and_bottom(other & SUIT_MASKS[led // 13]) or {
        numbers(cards)[0] for suit in SUITS_UP if (cards := other & SUIT_MASKS[suit])
    }
    return max(_cashed_by_trick(led, reply, leader, other, rivals, trump) for reply in replies)


@lru_cache(maxsize=1 << 15)
def cashable(leader: int, other: int, rivals: int, trump: int) -> int:
    """The tricks that two hands can take at once, however the `rivals` lie. None of those is a trump."""
    most = 0
    for led in (card for suit in SUITS_UP for card in _top_and_bottom(leader & SUIT_MASKS[suit])):
        most = max(most, _cashed_by_lead(led, leader, other, rivals, trump))
        if most == leader.bit_count():
            break
    return most


def _stranding(position: Position, hands: Sequence[int], cards: Sequence[int], rivals: int) -> set[int]:
    """Of declarer's cards, those after which fewer winners can be reached."""
    hand, other, trump = hands[position.turn], hands[position.partner], position.trump
    if not position.trick:
        cashed = {card: _cashed_by_lead(card, hand, other, rivals, trump) for card in cards}
        has_winner = any(is_master(card, rivals) for card in numbers(hand))
        cut_off = has_winner and cashable(other, hand, rivals, trump) < max(cashed.values())
    elif len(position.trick) == 2 and (position.partner_winning or position.follows(position.trick[1])):
        led, second = position.trick
        rivals |= position.follows(second) << second
        cashed = {card: _cashed_by_trick(led, card, other, hand, rivals, trump) for card in cards}
        cut_off = False
    else:
        return set()
    # Giving up a trick is wasteful only if it leaves winners in this hand with no way back to them.
    return {card for card, count in cashed.items() if count < max(cashed.values()) and (count or cut_off)}


def wasteful_cards(position: Position, hands: Sequence[int], cards: Sequence[int]) -> set[int]:
    """Those of `cards` that look wasteful. `hands` are the cards still held, as far as they are seen."""
    ours = hands[position.turn] | hands[position.partner] * position.declaring
    unplayed = position.live & ~position.gone & ~ours
    rivals = unplayed | sum(1 << card for card in position.trick[::-1][::2])  # with theirs on the table
    found = {card for card in cards if _squanders(position, hands, card, rivals)}
    no_ruffs = not unplayed & position.trumps
    if position.declaring and no_ruffs and position.tricks_left <= ENDING_TRICKS:
        found |= _stranding(position, hands, cards, unplayed)
    return found
