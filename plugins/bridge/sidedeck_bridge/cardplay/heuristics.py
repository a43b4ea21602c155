"""Rules of thumb. They choose among cards that do equally well, and alone where there is no solver."""

from random import Random
from typing import NamedTuple

from sidedeck_bridge.cardplay.carding import agreed_cards, among_equals
from sidedeck_bridge.cardplay.features import describe_hand
from sidedeck_bridge.cardplay.policy_network import predict
from sidedeck_bridge.cardplay.position import Position, is_master
from sidedeck_bridge.cardplay.waste import wasteful_cards
from sidedeck_bridge.rules.encoding import ACE, KING, NOTRUMP, TEN, holding_in

# What each habit is worth, in tricks.
DRAWING_TRUMPS = 0.06
PARTNERS_SUIT = 0.05
LONG_SUIT_AT_NO_TRUMP = 0.03
UNSUPPORTED_ACE = -0.05
AGREED_LEAD = {True: 0.01, False: 0.1}  # by whether declarer's side is playing
AGREED_FOLLOW = {True: 0.06, False: 0.15}
WASTED_HONOUR = WASTED_MASTER = -0.06
WASTED_RANK = -0.002
WASTED_TRUMP = -0.1


class Candidate(NamedTuple):
    """A card worth trying, with what is thought of it before any search."""

    card: int
    risk: float  # the policy network's chance that it costs a trick
    habit: float  # how natural it is, counted in tricks
    wasteful: bool = False  # it crashes honours, or throws away or strands a winner

    @property
    def merit(self) -> float:
        return self.habit - self.risk


def trumps_out(position: Position, hands: tuple[int, ...]) -> int:
    """How many trumps are neither played nor in a hand that the chooser sees."""
    return (position.trumps & ~position.gone & ~hands[position.chooser] & ~hands[position.dummy]).bit_count()


def draws_trumps(position: Position, hands: tuple[int, ...], suit: int) -> bool:
    ours = max((hands[seat] & position.trumps).bit_count() for seat in (position.declarer, position.dummy))
    return position.declaring and suit == position.trump and 0 < trumps_out(position, hands) <= ours + 1


def returns_suit(position: Position, suit: int) -> bool:
    return not position.declaring and position.leaders[suit][:1] == (position.partner,)


def _lead_habit(position: Position, hands: tuple[int, ...], card: int) -> float:
    suit, rank = divmod(card, 13)
    if position.declaring:
        return DRAWING_TRUMPS * draws_trumps(position, hands, suit)
    cards = holding_in(hands[position.turn], suit)
    bare_ace = rank == ACE and not cards >> KING & 1 and not position.leaders[suit]
    partners = returns_suit(position, suit) or suit in position.suits_bid[position.partner]
    long = position.trump == NOTRUMP and cards.bit_count() >= 4 and position.opening_lead
    return PARTNERS_SUIT * partners + LONG_SUIT_AT_NO_TRUMP * long + UNSUPPORTED_ACE * bare_ace


def _habit(position: Position, hands: tuple[int, ...], card: int, is_agreed: bool) -> float:
    suit, rank = divmod(card, 13)
    if not position.trick:
        return _lead_habit(position, hands, card) + is_agreed * AGREED_LEAD[position.declaring]
    wins = position.winners(suit) >> rank & 1
    wasted = not wins or position.partner_winning
    master = is_master(card, position.live)
    # Even a card that cannot matter is not thrown away while there is a lower one.
    waste = wasted * (WASTED_HONOUR * (rank >= TEN) + WASTED_MASTER * master + WASTED_RANK * rank)
    if suit == position.trump != position.trick[0] // 13:
        waste += WASTED_TRUMP * wasted
    return is_agreed * AGREED_FOLLOW[position.declaring] + waste


def candidates(
    position: Position, hands: tuple[int, ...], random: Random, *, any_lead: bool = False
) -> list[Candidate]:
    """One card from each run of equals, the most promising first.

    Partner must be able to trust an opening lead, so it is the agreed card of its suit, unless `any_lead`.
    """
    hand = hands[position.turn]
    agreed_set = agreed_cards(position, hand, hands[position.dummy])
    rows = describe_hand(position, hands)
    risks = dict(zip(rows.cards, predict(rows.features).risk.tolist(), strict=True))
    found = []
    for run in position.equal_runs(hand):
        is_agreed = any(agreed_set >> card & 1 for card in run)
        card = among_equals(position, run, agreed_set, random)
        if is_agreed or any_lead or not position.opening_lead:
            found.append(Candidate(card, risks[card], _habit(position, hands, card, is_agreed)))
    wasteful = wasteful_cards(position, hands, [each.card for each in found])
    found = [each._replace(wasteful=each.card in wasteful) for each in found]
    return sorted(found, key=lambda candidate: -candidate.merit)


def tempts_a_novice(position: Position, hands: tuple[int, ...], card: int) -> bool:
    """Whether a novice would be drawn to this card: it cashes a winner, grabs a trick or covers an honour."""
    suit, rank = divmod(card, 13)
    master = is_master(card, position.live & ~hands[position.turn])
    if not position.trick:
        return master
    covers = position.trick[position.winning] % 13 >= TEN or suit != position.trick[0] // 13
    return bool(position.winners(suit) >> rank & 1) and not position.partner_winning and (master or covers)
