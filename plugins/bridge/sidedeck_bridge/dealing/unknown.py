"""Dealing the hands that a file leaves out."""

from random import Random

from sidedeck import IllegalMove
from sidedeck_bridge.rules import PACK, Board, Deal, sort_hand, tricks_of

_TRIES = 200


def complete(board: Board, random: Random) -> Board:
    """The board with all four hands. Each holds the cards that it is recorded as playing."""
    if all(board.hands):
        return board
    for _ in range(_TRIES):
        if (hands := _dealt(board, random)) and _allows_play(dealt := board._replace(hands=hands)):
            return dealt
    # No deal allows the record, as when an unknown hand revokes. Any deal allows its first card.
    return complete(board._replace(cards=board.cards[:1], card_notes=()), random)


def _dealt(board: Board, random: Random) -> Deal | None:
    hands = [list(hand) for hand in board.hands]
    voids: list[set[str]] = [set() for _ in hands]
    for trick in tricks_of(board.contract, board.cards) if board.contract else ():
        for seat, card in trick.plays:
            if not board.hands[seat]:
                hands[seat].append(card)
                voids[seat] |= {trick.cards[0].suit} - {card.suit}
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
