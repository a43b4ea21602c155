"""Cards, decks and shuffling."""

from sidedeck.cards.card import Card, deck
from sidedeck.cards.chance import Chance

__all__ = ["Card", "Chance", "deck"]
