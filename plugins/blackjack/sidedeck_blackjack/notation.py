"""Reads a hand and an upcard as people type them: `A7 9`, `A♠7♥ 9♦`, `as 7h vs 9`, `ace seven nine`."""

import re
import unicodedata
from collections.abc import Sequence

from sidedeck import Problem

_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PIPS = {
    **{name: pips for pips, name in enumerate(_NAMES, 1)},
    **dict.fromkeys(("jack", "queen", "king", "10", "j", "q", "k"), 10),
    **{rank: pips for pips, rank in enumerate("a23456789t", 1)},
}
_SUIT = r"(?:of\s+)?(?:spade|heart|diamond|club)s?|[shdc♠♥♦♣♤♡♢♧]"
_CARD = re.compile("|".join(sorted(_PIPS, key=len, reverse=True)))
# A pair is named by its plural, in full: "8s" is the eight of spades.
_PAIR = re.compile(rf"(?:pair\s+(?:of\s+)?({_CARD.pattern})(?:'?e?s)?|({'|'.join(_NAMES)})e?s\b)")
_TOKEN = re.compile(rf"\band\b|{_PAIR.pattern}|({_CARD.pattern})|{_SUIT}|[\s,;+&/()\[\]\-–\ufe0e\ufe0f]")
_AGAINST = re.compile(r"against|versus|vs\.?|(?<!se)(?<!fi)v\.?")
_TOTAL = re.compile(r"(?:hard|soft|h|s)?\s*(?:1[1-9]|2[01])|(?:hard|soft)\s*[0-9]+")


def read_hand(words: Sequence[str]) -> tuple[tuple[int, ...], int]:
    """The pips of the player's cards, and of the upcard. The upcard follows "vs", or is the last word."""
    words = [unicodedata.normalize("NFKC", word).lower() for word in words]
    sides = _AGAINST.split(" ".join(words))
    if len(sides) == 1:
        sides = " ".join(words).rsplit(maxsplit=1) if len(words) == 1 else [" ".join(words[:-1]), words[-1]]
    if len(sides) != 2:
        raise Problem("Give your cards and then the dealer's upcard, as in: A7 9.")
    hand, upcard = (side.strip() for side in sides)
    if _TOTAL.fullmatch(hand):
        raise Problem(f"{hand!r} is a total. The odds depend on the cards, so give those, as in T6 or A7.")
    upcards = (1,) if upcard in ("1", "11") else _read_cards(upcard)
    if len(upcards) != 1:
        raise Problem(f"The upcard is one card, such as A, 7 or 10, not {upcard.upper()!r}.")
    return _read_cards(hand), upcards[0]


def _read_cards(text: str) -> tuple[int, ...]:
    """Suits make no difference in blackjack, so they are passed over, as punctuation is."""
    pips: list[int] = []
    suits = position = 0
    while position < len(text):
        token = _TOKEN.match(text, position)
        if not token:
            raise Problem(f"{text[position].upper()!r} is not a card. Write A, 2 to 10, T, J, Q or K.")
        pair, card = token[1] or token[2], token[3]
        pips += [_PIPS[pair]] * 2 if pair else [_PIPS[card]] if card else []
        suits += bool(re.fullmatch(_SUIT, token[0]))
        position = token.end()
    if suits > len(pips):
        raise Problem(
            f"{text.upper()!r} has more suits than ranks. Write A, 2 to 10, T, J, Q or K for each card."
        )
    return tuple(pips)
