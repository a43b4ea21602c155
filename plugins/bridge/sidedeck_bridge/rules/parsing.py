"""Hands, cards, calls, seats and vulnerability, in the ways that people type them.

The window, the commands and the file readers all use these. Each raises `Problem` with the cause.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from sidedeck import Card, IllegalMove, MalformedMove, Problem
from sidedeck_bridge.rules.auction import (
    BID_RANK,
    CALLS,
    DOUBLE,
    PASS,
    REDOUBLE,
    Contract,
    auction_over,
    check_call,
)
from sidedeck_bridge.rules.hands import CARDS, PACK, SUIT_NAMES, SUITS, Hand, holding, sort_hand
from sidedeck_bridge.rules.seats import SEAT_NAMES, SEATS, Vulnerability, side

SPELLINGS = (
    {call.upper(): call for call in CALLS}
    | {f"{level}N": f"{level}NT" for level in range(1, 8)}
    | dict.fromkeys(("P", "NB", "NOBID"), PASS)
    | dict.fromkeys(("D", "DB", "DBL", "DBLE", "DOUBLE"), DOUBLE)
    | dict.fromkeys(("R", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE)
)

_LONGEST_HAND = 120  # characters
# U+FE0E and U+FE0F follow a suit sign that was copied from a web page or a chat.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧–—−×", "SHDCSHDC---X", "\ufe0e\ufe0f")
_STRAIN_WORD = re.compile(r"(S)PADES?|(H)EARTS?|(D)IAMONDS?|(C)LUBS?|(N)O[- ]?TRUMPS?")
_CALL = re.compile(
    r"[1-7] ?(?:NT|[CDHSN])|ALL ?PASS|AP|NO ?BID|"
    + "|".join(sorted((word for word in SPELLINGS if word.isalpha()), key=len, reverse=True))
    + r"|[^\s,;:/()\-]+"
)
_TRICKS = re.compile(r"(NS|EW)? *([0-9]{1,2})(?: *(?:NS|EW) *[0-9]{1,2})?")
_OVER_OR_UNDER = re.compile(r"=|[+-][0-9]{1,2}")
_SUIT_THEN_RANKS = re.compile(r"([SHDC])([^SHDC]*)")
_PUNCTUATION = re.compile(r"[\s.,:;/|]+")
_SEATS = {name: seat for seat in range(4) for name in (SEATS[seat], SEAT_NAMES[seat].upper())}
_VULNERABILITIES: dict[str, Vulnerability] = {
    **dict.fromkeys(("", "O", "0", "NONE", "NIL", "NEITHER", "NOBODY", "LOVE", "LOVEALL"), (False, False)),
    **dict.fromkeys(("N", "NS", "NORTHSOUTH"), (True, False)),
    **dict.fromkeys(("E", "EW", "EASTWEST"), (False, True)),
    **dict.fromkeys(("B", "ALL", "BOTH", "GAMEALL"), (True, True)),
}


def plain_letters(text: str) -> str:
    """The text in capitals, with a letter for each suit sign or name of a strain."""
    return _STRAIN_WORD.sub(lambda word: word[word.lastindex or 0], text.upper().translate(_SYMBOLS))


def parse_seat(text: str) -> int:
    """`S` or `south`."""
    try:
        return _SEATS[text.strip().upper()]
    except KeyError:
        raise Problem(f"{text[:20]!r} is not a seat. Write N, E, S or W.") from None


def parse_vulnerability(text: str) -> Vulnerability:
    """`None`, `love all`, `NS`, `e/w`, `both` and the like."""
    try:
        return _VULNERABILITIES[re.sub(r"[\s/&-]", "", text.upper().translate(_SYMBOLS))]
    except KeyError:
        raise Problem(f"{text[:20]!r} is not a vulnerability. Write None, NS, EW or All.") from None


def parse_call(text: str) -> str:
    """`2n`, `1♠`, `3 no trumps`, `P`, `dbl`."""
    call = SPELLINGS.get(text) or SPELLINGS.get("".join(plain_letters(text).split()))
    if call is None:
        raise MalformedMove(f"{text[:20]!r} is not a call. Calls look like 2N, 6S, P, D or R.")
    return call


def split_calls(text: str) -> list[str]:
    """The word for each call, whether they are spaced, punctuated or run together."""
    return _CALL.findall(plain_letters(text))


def parse_calls(text: str) -> tuple[str, ...]:
    """A legal auction from its first call: `1♠ pass 2♥`, `1S-P-2H`, `1sp2h` or `1NT, all pass`."""
    calls: list[str] = []
    for word in split_calls(text):
        if word == "AP" or word.replace(" ", "") == "ALLPASS":
            while not auction_over(calls):
                calls.append(PASS)
        else:
            check_call(calls, call := parse_call(word))
            calls.append(call)
    if "-" in plain_letters(text) and len(calls) > 1 and PASS not in calls:
        # 1NT-2C is how books write a pair's own calls, with the opponents' passes left out.
        raise MalformedMove(f"{text[:40]!r} may leave out passes. Write every call, with spaces between.")
    return tuple(calls)


def parse_contract(text: str, declarer: int) -> Contract:
    """`4S`, `3nx`, `4♠ doubled` or `6NTXX`."""
    written = plain_letters(text).replace(" ", "").replace("REDOUBLED", "XX").replace("DOUBLED", "X")
    bid = written.rstrip("X*")
    call, doubled = SPELLINGS.get(bid, ""), len(written) - len(bid)
    if call not in BID_RANK or doubled > 2:
        raise MalformedMove(f"{text[:20]!r} is not a contract. Contracts look like 4S, 3N or 5DX.")
    return Contract(int(call[0]), call[1:], declarer, doubled)


def parse_tricks(text: str, contract: Contract) -> int:
    """Declarer's tricks, from `9`, `EW 4`, `+1` or `=`."""
    if stated := _TRICKS.fullmatch(text):
        defenders = stated[1] == ("EW", "NS")[side(contract.declarer)]
        tricks = 13 - int(stated[2]) if defenders else int(stated[2])
    elif _OVER_OR_UNDER.fullmatch(text):
        tricks = contract.target + int(text.replace("=", "0"))
    else:
        raise Problem(f"{text[:20]!r} is not a number of tricks")
    if not 0 <= tricks <= 13:
        raise Problem(f"declarer cannot take {tricks} tricks")
    return tricks


def parse_card(text: str) -> Card:
    """`HJ`, `jh`, `H10` or `10♥`."""
    letters = "".join(plain_letters(text).split()).replace("10", "T")
    card = CARDS.get(letters) or CARDS.get(letters[::-1])
    if card is None:
        raise MalformedMove(f"{text[:20]!r} is not a card. Cards look like HJ or H10.")
    return card


def typed_card(text: str, held: Hand, seat: int) -> Card:
    """A card for `seat` to play. A suit alone means the lowest that is held."""
    suit = plain_letters(text).strip()
    if suit not in SUIT_NAMES:
        return parse_card(text)
    if not holding(held, suit):
        raise IllegalMove(f"{SEAT_NAMES[seat]} has no {SUIT_NAMES[suit]}s.")
    return holding(held, suit)[-1]


@lru_cache(maxsize=4 << 13)  # every holding of every suit
def parse_holding(suit: str, ranks: str) -> Hand:
    """The cards of one suit from text such as `KQ103`. A void is empty, or a dash."""
    try:
        return sort_hand(CARDS[rank + suit] for rank in ranks.upper().replace("10", "T").strip("-"))
    except KeyError as error:
        raise Problem(f"{error.args[0][0]!r} is not the rank of a card") from None


def parse_cards(text: str, spare: Collection[Card] = ()) -> Hand:
    """Any number of cards: `KQ3.AJ4.Q982.K72`, `KQ3 - Q982 K72` or `♠ K Q 3 ♦ Q 9 8 2`.

    Each `x` stands for the lowest of the `spare` cards in its suit.
    """
    cards: list[Card] = []
    for suit, ranks in _holdings(text):
        cards += parse_holding(suit, ranks.replace("X", "") if spare else ranks)
        for _ in range(ranks.count("X")):
            small = [card for card in holding(PACK, suit)[5:] if card in spare and card not in cards]
            if not small:
                raise Problem(f"no small {SUIT_NAMES[suit]} is left for an x to stand for")
            cards.append(small[-1])
    if len(set(cards)) != len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise Problem(f"the hand {text.strip()!r} holds the {twice.label} twice")
    return sort_hand(cards)


def parse_hand(text: str) -> Hand:
    """Thirteen cards, as `parse_cards` reads them."""
    hand = parse_cards(text, PACK)
    if len(hand) != 13:
        raise Problem(f"the hand {text.strip()!r} has {len(hand)} cards, not 13")
    return hand


def _holdings(text: str) -> list[tuple[str, str]]:
    """Each suit with the text of its ranks."""
    letters = plain_letters(text[:_LONGEST_HAND]).replace("VOID", "-").strip()
    packed = _PUNCTUATION.sub("", letters)
    if len(text) <= _LONGEST_HAND and packed:
        if packed[0] in SUITS:
            return _SUIT_THEN_RANKS.findall(packed)
        if packed[-1] in SUITS:  # each suit follows its ranks
            return [(suit, ranks) for ranks, suit in re.findall(r"([^SHDC]*)([SHDC])", packed)]
        suits = re.split("[.,;/|]", letters)
        if len(suits) == 5 and not suits[4]:
            suits.pop()
        for parts in (suits, _PUNCTUATION.split(letters), letters.split("-")):
            if len(parts) == 4:
                return [(suit, "".join(ranks.split())) for suit, ranks in zip(SUITS, parts, strict=True)]
    raise Problem(f"{text[:40]!r} is not a hand: write four suits, spades first, as in KQ3.AJ4.Q982.K72")
