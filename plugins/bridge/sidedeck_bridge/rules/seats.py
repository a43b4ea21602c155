"""Seats count clockwise from North. A side is 0 for North-South and 1 for East-West."""

NORTH, EAST, SOUTH, WEST = range(4)
SEATS = "NESW"
SEAT_NAMES = ("North", "East", "South", "West")
SIDE_NAMES = ("North-South", "East-West")
AUCTION_COLUMNS = (WEST, NORTH, EAST, SOUTH)  # as an auction is written

Vulnerability = tuple[bool, bool]  # by side
VULNERABILITIES: dict[str, Vulnerability] = {
    "None": (False, False),
    "NS": (True, False),
    "EW": (False, True),
    "All": (True, True),
}


def side(seat: int) -> int:
    return seat % 2


def partner(seat: int) -> int:
    return (seat + 2) % 4


def left_of(seat: int) -> int:
    """The next seat to call or play."""
    return (seat + 1) % 4


def standard_conditions(number: int) -> tuple[int, Vulnerability]:
    """The dealer and vulnerability of the duplicate board with this number."""
    rounds, dealer = divmod(number - 1, 4)
    return dealer, list(VULNERABILITIES.values())[(rounds + dealer) % 4]


def vulnerability_name(vul: Vulnerability) -> str:
    return list(VULNERABILITIES)[vul[0] + 2 * vul[1]]


def vulnerability_label(vul: Vulnerability) -> str:
    return ("Neither", *SIDE_NAMES, "Both")[vul[0] + 2 * vul[1]] + " vulnerable"
