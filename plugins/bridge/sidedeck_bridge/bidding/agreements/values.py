"""The arithmetic of natural bidding: what two hands need, less what partner has shown."""

from collections.abc import Iterable

from sidedeck_bridge.bidding.needs import Need, length, longer
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import MAJORS, NOTRUMP

# The points that a partnership needs.
FOR_GAME, FOR_MINOR_GAME, FOR_SLAM, FOR_NOTRUMP_SLAM, FOR_GRAND_SLAM = 25, 28, 32, 33, 37


def game_values(at: Position) -> int:
    """The points that I need for game. An invitation is accepted with two more than I have shown."""
    if at.game_force or at.in_game:
        return 0
    needed = FOR_GAME - at.partner.minimum + at.forced_a_reply
    if at.invited:
        least, most = at.me.points
        return min(max(needed - 1, least + 2), max(most, needed - 3))
    return needed


def invitation_values(at: Position) -> int:
    """The points that I need to invite game. They are those for game itself if there is nothing to ask."""
    game = game_values(at)
    if at.invited or not game:
        return game
    return game - min(at.partner.spare, 3 if at.partner.minimum < 8 else 2)


def _extras(at: Position) -> int:
    """What partner's cue bids and long suit, and a huge fit, add to the points shown."""
    partner = at.partner
    long_cards = max(max(partner.least) - 5, 0) * (1 + (partner.hcp[1] < 12))
    return min(len(partner.controls), 2) + long_cards + (at.trumps is not None and at.fit(at.trumps) > 9)


def slam_values(at: Position) -> int:
    """The points that I need for a slam with a fit. It takes one more once partner has settled for game."""
    return FOR_SLAM - at.partner.likely - _extras(at) + at.in_game


def grand_slam_values(at: Position) -> int:
    return FOR_GRAND_SLAM - 1 - at.partner.likely - _extras(at)


def slam_hopes(at: Position) -> int:
    """The points with which a slam is likely if partner has something to spare."""
    return FOR_SLAM - at.partner.likely - min(at.partner.points[1] - at.partner.likely, 3)


def no_major_fit(at: Position) -> list[Need]:
    shown = at.partner.least
    return [
        length(suit, 0, 7 - shown[suit]) for suit in MAJORS if 4 - (suit in at.named[ME]) <= shown[suit] <= 6
    ]


def preferred_to(suit: int, others: Iterable[int]) -> list[Need]:
    """The suit is the longest of these, and the higher of two that are equal."""
    return [longer(suit, other, int(other > suit)) for other in others if other != suit]


def fourth_suit(at: Position) -> int | None:
    """The one suit that we have not bid, while the opponents are silent and nobody has bid no-trumps."""
    notrump = NOTRUMP in at.named[ME] + at.named[PARTNER]
    return at.unbid[0] if len(at.unbid) == 1 and not at.theirs and not notrump else None
