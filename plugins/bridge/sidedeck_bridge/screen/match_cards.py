"""The convention cards of a match. They are kept in its notes, and a new match starts with the last ones."""

from contextlib import suppress
from typing import Any, NamedTuple

from sidedeck import Notes, Problem, Store
from sidedeck_bridge.bidding import ConventionCard, parse_convention_card
from sidedeck_bridge.rules import PASS, format_hand, side
from sidedeck_bridge.rules.in_play import BoardInPlay
from sidedeck_bridge.rules.records import UNREADABLE
from sidedeck_bridge.rules.state import MatchState
from sidedeck_bridge.settings import SYSTEM

_CARDS = "cards"  # the note, and the preference
_EARLIER = "earlier cards"  # the note, by deal, of the cards that were in force when its bidding began


class Cards(NamedTuple):
    ours: ConventionCard
    theirs: ConventionCard | None = None  # None while the opponents play whatever we do

    @property
    def data(self) -> list[str]:
        return [self.ours.text, self.theirs.text if self.theirs else ""]


class MatchCards:
    """A change of card never alters the meaning of a bid that has been made."""

    def __init__(self, notes: Notes, preferences: Store, state: MatchState) -> None:
        self._notes, self._preferences = notes, preferences
        cards = _read(notes.get(_CARDS))
        if cards is None:
            older_save = not state.session and (state.number > 1 or state.scored.progress > 0)
            cards = _before_cards(preferences) if older_save else self.for_new_match
            notes[_CARDS] = cards.data
        self.chosen = cards
        earlier = notes.get(_EARLIER)
        self._earlier: dict[str, Any] = earlier if isinstance(earlier, dict) else {}

    @property
    def for_new_match(self) -> Cards:
        return _read(self._preferences.get(_CARDS)) or _before_cards(self._preferences)

    def choose(self, cards: Cards, state: MatchState) -> None:
        hands = (state.scored, state.last, *(state.session.hands if state.session else ()))
        bid = [_deal(hand) for hand in hands if hand and _has_bid(hand)]
        self._keep_earlier({deal: self._earlier.get(deal, self.chosen.data) for deal in bid})
        self.chosen = cards
        self._notes[_CARDS] = self._preferences[_CARDS] = cards.data

    def undone(self, state: MatchState) -> None:
        """A hand whose bids have all been taken back is bid by the new cards."""
        if not _has_bid(state.scored) and (deal := _deal(state.scored)) in self._earlier:
            self._keep_earlier({other: cards for other, cards in self._earlier.items() if other != deal})

    def of(self, hand: BoardInPlay, replay: bool = False) -> Cards:
        bid_again = replay and hand.taken and not hand.given
        earlier = self._earlier and not bid_again and self._earlier.get(_deal(hand))
        return (earlier and _read(earlier)) or self.chosen

    def systems(self, hand: BoardInPlay, replay: bool = False) -> tuple[str, str]:
        """North-South's card and East-West's, as text."""
        ours, theirs = self.of(hand, replay).data
        if hand.robots_bid or not theirs:  # the person may then take over on either side
            return ours, ours
        return (theirs, ours) if side(hand.player) else (ours, theirs)

    def _keep_earlier(self, earlier: dict[str, Any]) -> None:
        self._notes[_EARLIER] = self._earlier = earlier


def _deal(hand: BoardInPlay) -> str:
    return format_hand(hand.board.hands[0])


def _has_bid(hand: BoardInPlay) -> bool:
    return any(call != PASS for call in hand.board.calls)


def _read(data: Any) -> Cards | None:
    with suppress(Problem, *UNREADABLE):
        ours, theirs = data
        return Cards(parse_convention_card(ours), parse_convention_card(theirs) if theirs else None)
    return None


def _before_cards(preferences: Store) -> Cards:
    """Up to 0.2.0 there were two preferences for every match, which are no longer written."""
    card = parse_convention_card(preferences[SYSTEM.name])
    return Cards(card.choosing("partner_asks", True) if preferences.get("conventions") is True else card)
