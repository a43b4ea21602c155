"""A hand is a tuple of cards: spades, hearts, diamonds, clubs, each from the top down."""

from collections.abc import Iterable, Sequence

from sidedeck import Card

SUITS = "SHDC"
RANKS = "AKQJT98765432"
SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

PACK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
CARDS: dict[str, Card] = {card: card for card in PACK}
HEIGHT: dict[str, int] = {card: 14 - RANKS.index(card[0]) for card in PACK}  # a two is 2, an ace 14
_ORDER: dict[str, int] = {card: place for place, card in enumerate(PACK)}

Hand = tuple[Card, ...]
Deal = tuple[Hand, ...]  # by seat


def sort_hand(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def suit_first(card: str) -> str:
    """A card as bridge players and their files write it: `SA` for the ace of spades."""
    return card[::-1]


def deal_out(pack: list[Card]) -> Deal:
    return tuple(sort_hand(pack[seat::4]) for seat in range(4))


def is_whole_deal(hands: Sequence[Hand]) -> bool:
    return list(map(len, hands)) == [13] * 4 and len(set().union(*hands)) == 52


def holding(hand: Iterable[Card], suit: str) -> Hand:
    return tuple(card for card in hand if card[1] == suit)


def points(hand: Iterable[Card]) -> int:
    """High-card points, 4-3-2-1."""
    return sum(max(HEIGHT[card] - 10, 0) for card in hand)


def format_hand(hand: Iterable[Card]) -> str:
    cards = sort_hand(hand)
    return ".".join("".join(card[0] for card in holding(cards, suit)) for suit in SUITS)
