"""What a player would say that a card is for."""

from sidedeck_bridge.cardplay.carding import Duty, agreed_cards, occasion
from sidedeck_bridge.cardplay.manners import draws_trumps, returns_suit
from sidedeck_bridge.cardplay.sight import Sight
from sidedeck_bridge.rules import STRAINS, SUIT_NAMES
from sidedeck_bridge.rules.encoding import SUIT_MASKS, TEN, holding_in


def _is_master(sight: Sight, card: int, partners: int = 0) -> bool:
    return not (sight.position.live & SUIT_MASKS[card // 13] & ~sight.hand & ~partners) >> card


def _declarers_lead(sight: Sight, card: int, name: str) -> str:
    position, suit = sight.position, card // 13
    opposite = sight.hands[(position.turn + 2) % 4]
    if draws_trumps(position, sight.hands, suit):
        return "Draw trumps."
    if _is_master(sight, card, opposite):
        return f"Cash a {name} winner."
    if not opposite & SUIT_MASKS[suit] and opposite & position.trumps:
        return f"Lead a {name} that the other hand can ruff."
    top = (opposite & SUIT_MASKS[suit]).bit_length() - 1
    if top > card and top % 13 >= TEN:
        return f"Lead towards the high {name}s opposite."
    return f"Play on {name}s."


def _defenders_lead(sight: Sight, card: int, name: str) -> str:
    position, (suit, rank) = sight.position, divmod(card, 13)
    cards = holding_in(sight.hand, suit)
    if returns_suit(position, suit):
        return "Return partner's suit."
    if suit == position.trump:
        return "Lead a trump."
    if position.leaders[suit]:
        return f"Cash a {name} winner." if _is_master(sight, card) else f"Play another {name}."
    if suit in position.named[(position.turn + 2) % 4]:
        return "Lead the suit that partner bid."
    if rank >= TEN and cards >> rank - 1 & 1:
        return "Lead the higher of touching honours."
    if cards.bit_count() == 1:
        return f"Lead the singleton {name}."
    if (cards >> rank).bit_count() == 4:
        return f"Lead the fourth-highest {name}."
    return f"Lead a {name}."


def _signal(sight: Sight, card: int, name: str) -> str | None:
    position, suit, dummy = sight.position, card // 13, sight.hands[sight.position.dummy]
    if not agreed_cards(position, sight.hand, dummy) >> card & 1:
        return None
    duty, high = occasion(position, suit, dummy).duty, sight.hand & SUIT_MASKS[suit] & (1 << card) - 1
    if duty is Duty.COUNT and high:
        return f"Play high, then low, to show an even number of {name}s."
    if duty is Duty.ATTITUDE and high:
        return f"Encourage {name}s with a high card."
    if duty is Duty.DISCARD and high:
        return f"Discard a high {name} to show strength there."
    return None


def purpose(sight: Sight, card: int) -> str:
    position, (suit, rank) = sight.position, divmod(card, 13)
    name, place = SUIT_NAMES[STRAINS[suit]], len(position.trick)
    if not place:
        return (_declarers_lead if position.declaring else _defenders_lead)(sight, card, name)
    able = position.winners(suit) & holding_in(sight.hand, suit)
    beats = able >> rank & 1
    if suit != position.trick[0] // 13:
        if beats:
            return "Overruff." if position.trick[position.winning] // 13 == suit else "Ruff."
        return _signal(sight, card, name) or f"Discard a {name}."
    if not beats and able and place == 3 and not position.partner_winning:
        return "Hold up: let them have this trick."
    if beats and position.partner_winning and position.trick[0] % 13 >= TEN and place == 2:
        return "Overtake."
    if beats and not position.partner_winning and (place == 3 or _is_master(sight, card)):
        return "Win the trick."
    if beats and place == 1 and position.trick[0] % 13 >= TEN:
        return "Cover the honour."
    if beats and place == 2:
        highest = (
            next(run for run in position.equals(sight.hand) if card in run)[-1] + 1
            == (sight.hand & SUIT_MASKS[suit]).bit_length()
        )
        return "Third hand high." if highest else "Finesse." if rank >= TEN else "Play just high enough."
    if signal := _signal(sight, card, name):
        return signal
    if sight.hand & SUIT_MASKS[suit] & (1 << card) - 1 and rank >= TEN:
        return "Play high." if beats else "Unblock."
    return "Second hand low." if place == 1 else "Follow suit."
