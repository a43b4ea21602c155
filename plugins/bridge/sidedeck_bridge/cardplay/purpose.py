"""What a player would say that a card is for."""

from sidedeck_bridge.cardplay.carding import Role, agreed_cards, situation_in
from sidedeck_bridge.cardplay.heuristics import draws_trumps, returns_suit
from sidedeck_bridge.cardplay.position import is_master
from sidedeck_bridge.cardplay.seat_view import SeatView
from sidedeck_bridge.rules import STRAINS, SUIT_NAMES
from sidedeck_bridge.rules.encoding import SUIT_MASKS, TEN, holding_in


def _is_master(seat_view: SeatView, card: int, partners: int = 0) -> bool:
    return is_master(card, seat_view.position.live & ~seat_view.hand & ~partners)


def _declarers_lead(seat_view: SeatView, card: int, name: str) -> str:
    position, suit = seat_view.position, card // 13
    opposite = seat_view.hands[position.partner]
    if draws_trumps(position, seat_view.hands, suit):
        return "Draw trumps."
    if _is_master(seat_view, card, opposite):
        return f"Cash a {name} winner."
    if not opposite & SUIT_MASKS[suit] and opposite & position.trumps:
        return f"Lead a {name} that the other hand can ruff."
    top = (opposite & SUIT_MASKS[suit]).bit_length() - 1
    if top > card and top % 13 >= TEN:
        return f"Lead towards the high {name}s opposite."
    return f"Play on {name}s."


def _defenders_lead(seat_view: SeatView, card: int, name: str) -> str:
    position, (suit, rank) = seat_view.position, divmod(card, 13)
    cards = holding_in(seat_view.hand, suit)
    if returns_suit(position, suit):
        return "Return partner's suit."
    if suit == position.trump:
        return "Lead a trump."
    if position.leaders[suit]:
        return f"Cash a {name} winner." if _is_master(seat_view, card) else f"Play another {name}."
    if suit in position.suits_bid[position.partner]:
        return "Lead the suit that partner bid."
    if rank >= TEN and cards >> rank - 1 & 1:
        return "Lead the higher of touching honours."
    if cards.bit_count() == 1:
        return f"Lead the singleton {name}."
    if (cards >> rank).bit_count() == 4:
        return f"Lead the fourth-highest {name}."
    return f"Lead a {name}."


def _signal(seat_view: SeatView, card: int, name: str) -> str | None:
    position, suit, dummy = seat_view.position, card // 13, seat_view.hands[seat_view.position.dummy]
    if not agreed_cards(position, seat_view.hand, dummy) >> card & 1:
        return None
    role, high = situation_in(position, suit, dummy).role, seat_view.hand & SUIT_MASKS[suit] & (1 << card) - 1
    if role is Role.COUNT and high:
        return f"Play high, then low, to show an even number of {name}s."
    if role is Role.ATTITUDE and high:
        return f"Encourage {name}s with a high card."
    if role is Role.DISCARD and high:
        return f"Discard a high {name} to show strength there."
    return None


def purpose(seat_view: SeatView, card: int) -> str:
    position, (suit, rank) = seat_view.position, divmod(card, 13)
    name, place = SUIT_NAMES[STRAINS[suit]], len(position.trick)
    if not place:
        return (_declarers_lead if position.declaring else _defenders_lead)(seat_view, card, name)
    able = position.winners(suit) & holding_in(seat_view.hand, suit)
    beats = able >> rank & 1
    if suit != position.trick[0] // 13:
        if beats:
            return "Overruff." if position.trick[position.winning] // 13 == suit else "Ruff."
        return _signal(seat_view, card, name) or f"Discard a {name}."
    if not beats and able and place == 3 and not position.partner_winning:
        return "Hold up: let them have this trick."
    if beats and position.partner_winning and position.trick[0] % 13 >= TEN and place == 2:
        return "Overtake."
    if beats and not position.partner_winning and (place == 3 or _is_master(seat_view, card)):
        return "Win the trick."
    if beats and place == 1 and position.trick[0] % 13 >= TEN:
        return "Cover the honour."
    if beats and place == 2:
        highest = is_master(position.equals(seat_view.hand, card)[-1], seat_view.hand)
        return "Third hand high." if highest else "Finesse." if rank >= TEN else "Play just high enough."
    if signal := _signal(seat_view, card, name):
        return signal
    if seat_view.hand & SUIT_MASKS[suit] & (1 << card) - 1 and rank >= TEN:
        return "Play high." if beats else "Unblock."
    return "Second hand low." if place == 1 else "Follow suit."
