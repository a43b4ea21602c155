"""What a rule asks of a hand. Each need is a range for one measure, which `judgement/measures.py` takes.

Most needs are promises: no robot makes the call without them. The three valuations (`about`, `points` and
`support`) are only the textbook's guide, from which judgement may stray within the promised high cards.
"""

from sidedeck_bridge.rules.encoding import NOTRUMP

Need = tuple[str, int, int, int]  # a measure, the suit or suits that it looks at, the least and the most

ANY = 40
BALANCED: Need = ("balanced", 0, 1, 1)
UNBALANCED: Need = ("balanced", 0, 0, 0)
HAS_SHORTAGE: Need = ("shortest", 0, 0, 1)  # a singleton or void somewhere
NO_SHORTAGE: Need = ("shortest", 0, 2, 3)
NOT_FLAT: Need = ("shortest", 0, 0, 2)  # anything but 4-3-3-3
HAS_VOID: Need = ("shortest", 0, 0, 0)
NO_VOID: Need = ("shortest", 0, 1, 3)

# For each valuation: how far below and above its range the promised high cards reach, unless a rule says.
VALUATIONS = {"about": (1, 1), "points": (1, 0), "support": (2, 1)}


def hcp(least: int, most: int = ANY) -> Need:
    """High-card points: 4, 3, 2 and 1 for ace, king, queen and jack."""
    return ("hcp", 0, least, most)


def about(least: int, most: int = ANY) -> Need:
    """High-card points as a valuation, for no-trumps and for defence."""
    return ("about", 0, least, most)


def points(least: int, most: int = ANY) -> Need:
    """High-card points, one for each card over eight in the two longest suits, and one for each over six."""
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


def honours(suit: int, least: int, most: int = 5) -> Need:
    """How many of the top five cards."""
    return ("honours", suit, least, most)


def losers(suit: int, least: int, most: int = 3) -> Need:
    """Of a suit's first three cards, how many are not the ace, king or queen."""
    return ("losers", suit, least, most)


def feature(suit: int) -> Need:
    """The ace, or a guarded king."""
    return ("feature", suit, 1, 1)


def stopper(suit: int) -> Need:
    """A, Kx, Qxx or Jxxx."""
    return ("stopper", suit, 1, 1)


def control(suit: int) -> Need:
    """The ace or king, a singleton or a void."""
    return ("control", suit, 1, 2)


def first_round_control(suit: int) -> Need:
    """The ace or a void."""
    return ("control", suit, 2, 2)


def playing_tricks(least: int) -> Need:
    return ("playing_tricks", 0, least, 13)


def key_cards(trumps: int, least: int, most: int = 5) -> Need:
    """The aces and the king of trumps. In no-trumps they are just the aces."""
    return ("key_cards", trumps, least, most)


def aces(least: int, most: int = 4) -> Need:
    return key_cards(NOTRUMP, least, most)


def kings(trumps: int, least: int, most: int = 4) -> Need:
    """Not counting the king of trumps."""
    return ("kings", trumps, least, most)


def king(suit: int) -> Need:
    return ("king", suit, 1, 1)


def queen(suit: int, held: bool = True) -> Need:
    return ("queen", suit, held, held)
