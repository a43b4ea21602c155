"""What a call asks of a hand: each need is a range for one measure.

`hands.py` takes the measures, and `wording.py` puts them into words.
"""

from sidedeck_bridge.rules.encoding import NOTRUMP

Need = tuple[str, int, int, int]  # a measure, the suit or suits that it looks at, the least and the most

ANY = 40
STRENGTHS = ("hcp", "points", "support")
BALANCED: Need = ("balanced", 0, 1, 1)
UNBALANCED: Need = ("balanced", 0, 0, 0)


def hcp(least: int, most: int = ANY) -> Need:
    """High-card points: 4, 3, 2 and 1 for ace, king, queen and jack."""
    return ("hcp", 0, least, most)


def points(least: int, most: int = ANY) -> Need:
    """High-card points, and one for each card over eight in the two longest suits."""
    return ("points", 0, least, most)


def support(trumps: int, least: int, most: int = ANY) -> Need:
    """High-card points once a fit is found: more for aces, trumps and short suits, less for queens."""
    return ("support", trumps, least, most)


def length(suit: int, least: int, most: int = 13) -> Need:
    return ("length", suit, least, most)


def longest(suit: int) -> Need:
    """No other suit is longer."""
    return ("longest", suit, 1, 1)


def longer(suit: int, than: int, by: int = 1) -> Need:
    return ("longer", 4 * suit + than, by, 13)


def honours(suit: int, least: int) -> Need:
    """How many of the top five cards."""
    return ("honours", suit, least, 5)


def stopper(suit: int) -> Need:
    """A, Kx, Qxx or Jxxx."""
    return ("stopper", suit, 1, 1)


def control(suit: int) -> Need:
    """The ace or king, a singleton or a void."""
    return ("control", suit, 1, 1)


def playing_tricks(least: int) -> Need:
    return ("playing_tricks", 0, least, 13)


def aces(least: int, most: int) -> Need:
    return ("aces", 0, least, most)


def kings(least: int, most: int, trumps: int = NOTRUMP) -> Need:
    """Not counting the king of trumps."""
    return ("kings", trumps, least, most)


def key_cards(trumps: int, least: int, most: int) -> Need:
    """The aces and the king of trumps."""
    return ("key_cards", trumps, least, most)


def queen(suit: int, held: bool = True) -> Need:
    return ("queen", suit, held, held)
