"""Dealing the hands that a file leaves out. Importing this brings in numpy."""

from itertools import chain, islice
from random import Random

from sidedeck import IllegalMove
from sidedeck_bridge.bidding.inference import deals_fitting
from sidedeck_bridge.rules import PACK, Board, Deal, Hand, sort_hand, tricks_of

_FITTED_TRIES, _PLAIN_TRIES = 24, 200


def complete(board: Board, random: Random) -> Board:
    """The board with all four hands. They allow its recorded play, and suit its auction if they can."""
    if all(board.hands):
        return board
    known, voids = _shown_by_play(board)
    fitted = deals_fitting(known, board.calls, board.dealer, board.vul, random) if board.calls else iter(())
    plain = (_dealt(known, voids, random) for _ in range(_PLAIN_TRIES))
    for hands in chain(islice(fitted, _FITTED_TRIES), plain):
        if hands and _allows_play(dealt := board._replace(hands=hands)):
            return dealt
    # No deal allows the record, as when an unknown hand revokes. Any deal allows its first card.
    return complete(board._replace(cards=board.cards[:1], card_notes=()), random)


def _shown_by_play(board: Board) -> tuple[list[Hand], list[set[str]]]:
    """By seat: the cards that are known to be there, and the suits of which there can be no more."""
    known = list(board.hands)
    voids: list[set[str]] = [set() for _ in known]
    for trick in tricks_of(board.contract, board.cards) if board.contract else ():
        for seat, card in trick.plays:
            if not board.hands[seat]:
                known[seat] += (card,)
                voids[seat] |= {trick.cards[0].suit} - {card.suit}
    return known, voids


def _dealt(known: list[Hand], voids: list[set[str]], random: Random) -> Deal | None:
    hands = [list(hand) for hand in known]
    rest = [card for card in PACK if not any(card in hand for hand in hands)]
    random.shuffle(rest)
    # The suits with the fewest homes go first.
    for card in sorted(rest, key=lambda card: -sum(card.suit in suits for suits in voids)):
        room = [(13 - len(hand)) * (card.suit not in suits) for hand, suits in zip(hands, voids, strict=True)]
        if not any(room):
            return None
        random.choices(hands, room)[0].append(card)
    return tuple(map(sort_hand, hands))


def _allows_play(board: Board) -> bool:
    replay = board.before_play()
    try:
        for card in board.cards:
            replay = replay.play(card)
    except IllegalMove:
        return False
    return True
