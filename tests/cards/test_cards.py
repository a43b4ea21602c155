from collections import Counter

import pytest

from sidedeck import Card, Chance, deck


def test_a_card_knows_itself():
    assert [(card.rank, card.suit, card.label) for card in map(Card, ["AS", "TH", "XR"])] == [
        (1, "S", "A♠"),
        (10, "H", "10♥"),
        (0, "", "Joker"),
    ]
    with pytest.raises(ValueError, match="'1S' is not a card"):
        Card("1S")


def test_three_decks_with_jokers():
    counts = Counter(deck(3, jokers=True))
    assert (len(counts), set(counts.values())) == (54, {3})


def test_a_seed_deals_the_same_cards_on_every_python():
    assert " ".join(Chance("1/0").shuffled(deck())[:8]) == "8S TH KC KH JD 4C KD AD"


def test_every_order_is_as_likely():
    chance = Chance(5)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
